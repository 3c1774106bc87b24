"""The air handling unit and its ducts."""

from fittings import SUPPORT, Service, trapeze
from gltf import Material, Model, Part
from shapes import Box, Vec, Z, about, blocks, box, circle, lathe, rectangle
from structure import BEAM_TOP

CASING = Material("Casing", "a9b8ae")
GALVANISED = Material("Galvanised steel", "c9cdcd")
FOIL = Material("Aluminium foil", "b5aebb")

SHEET = 1
# Under twice the default tolerance, so that no point lies deep where two foil ducts cut each other.
FOIL_THICKNESS = 0.05


def air_handling_unit() -> list[Part]:
    parts = []
    for x, section in zip(range(1550, 4000, 700), ("exhaust fan", "filter", "coil", "supply fan")):
        boxes: list[Box] = [(about(x, 700), (2100, 3300), (150, 1650))]
        if section != "coil":
            boxes += [(about(x, 540), (2075, 2100), (300, 1520)), (about(x + 200, 30), (2040, 2075), (820, 1000))]
        parts.append(Part(f"Air handling unit, {section} section", CASING, blocks(boxes)))
    return parts


def rectangular_duct(name: str, width: float, height: float) -> Service:
    return Service(name, GALVANISED, rectangle(width, height), 400, rectangle(width - 2 * SHEET, height - 2 * SHEET))


def foil_branch(number: int, radius: float, path: list[Vec], *straights: str) -> list[Part]:
    duct = Service(f"Foil duct F{number}", FOIL, circle(radius), 200, circle(radius - FOIL_THICKNESS))
    diffuser = lathe(path[-1], Z, [(-130, 220), (-110, 220), (-40, radius + 10), (0, radius + 10)])
    return [*duct.run(path, *straights), Part(f"Diffuser D{number}", GALVANISED, diffuser)]


def ventilation() -> Model:
    supply = rectangular_duct("Supply air duct", 300, 500)
    exhaust = rectangular_duct("Exhaust air duct", 400, 250)
    fresh = Service("Fresh air duct", GALVANISED, circle(200), 320, circle(200 - SHEET))
    return {
        "Air handling unit": air_handling_unit(),
        "Supply air": [
            *supply.run(
                [(3650, 2700, 1650), (3650, 2700, 2800), (5300, 2700, 2800), (5300, 6400, 2800)],
                "riser", "offset", "main",
            ),
            *foil_branch(1, 100, [(5550, 3700, 2800), (7500, 3700, 2800), (7500, 3700, 2500)], "run", "drop"),
            *foil_branch(
                2, 80, [(5550, 4900, 2850), (6800, 4900, 2850), (6800, 2800, 2850), (6800, 2800, 2500)],
                "branch", "run", "drop",
            ),
            trapeze("Supply air hanger 1", (4500, 2700, 2650), 500, spans_x=False),
            trapeze("Supply air hanger 2", (5300, 5500, 2650), 500, spans_x=True),
        ],
        "Exhaust air": [
            *exhaust.run([(1550, 2700, 1650), (1550, 2700, 3825), (1550, 6400, 3825)], "riser", "main"),
            Part("Exhaust air bearer", SUPPORT, box(about(1550, 520), about(5500, 80), (BEAM_TOP, 3700))),
        ],
        "Fresh air": [
            *fresh.run(
                [(2250, 2700, 1650), (2250, 2700, 2500), (2250, 1500, 2500), (-400, 1500, 2500)],
                "riser", "offset", "intake",
            ),
            trapeze("Fresh air hanger", (500, 1500, 2300), 400, spans_x=False),
        ],
    }
