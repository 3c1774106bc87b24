"""The room, 9 m by 6 m, and its frame. The south and east walls and the ceiling are cut away."""

from dataclasses import dataclass
from itertools import pairwise, product

from gltf import Material, Model, Part
from shapes import Box, Outline, Solid, Span, Vec, X, Y, Z
from shapes import about, along, blocks, box, circle, lathe, rectangle, ring, squared, tube

CONCRETE = Material("Concrete", "b9b7b0")
PLASTER = Material("Plaster", "e2dfd6")
STEEL = Material("Painted steel", "7b8385")
DARK_STEEL = Material("Dark steel", "565b5e")
TIMBER = Material("Timber", "c4b596")
DOOR_PAINT = Material("Door paint", "85968a")

GRID_X = (500, 4500, 8500)
GRID_Y = (700, 5500)
BEAM_UNDERSIDE = 3300
BEAM_TOP = 3600
COLUMN_WIDTH = 240
DOORWAY: Box = ((6900, 7900), (6000, 6200), (0, 2100))


@dataclass(frozen=True)
class Sleeve:
    """Fills a rectangular opening in a wall, and fits its duct or pipe exactly."""

    service: str
    centre: Vec
    axis: Vec
    bore: Outline

    def size(self) -> tuple[float, float]:
        width, height = (round(2 * max(values)) + 120 for values in zip(*self.bore))
        return width, height

    def opening(self) -> Box:
        (x, y, z), (width, height) = self.centre, self.size()
        return about(x, 200 if self.axis == X else width), about(y, 200 if self.axis == Y else width), about(z, height)

    def part(self) -> Part:
        outside, bore = (
            [ring(outline, along(self.centre, self.axis, reach), self.axis) for reach in (-120, 120)]
            for outline in (squared(self.bore, *self.size()), self.bore)
        )
        return Part(f"Sleeve for {self.service}", DARK_STEEL, tube(outside, bore))


SLEEVES = (
    Sleeve("exhaust air", (1550, 6100, 3825), Y, rectangle(400, 250)),
    Sleeve("heating flow", (2780, 6100, 2300), Y, circle(35)),
    Sleeve("supply air", (5300, 6100, 2800), Y, rectangle(500, 300)),
    Sleeve("chilled water main", (6600, 6100, 2400), Y, circle(50)),
    Sleeve("sprinkler main", (7400, 6100, 3450), Y, circle(40)),
    Sleeve("fresh air", (-100, 1500, 2500), X, circle(200)),
    Sleeve("gas", (-100, 520, 1300), X, circle(30)),
)


def walls() -> list[Part]:
    north = [DOORWAY, *(sleeve.opening() for sleeve in SLEEVES if sleeve.axis == Y)]
    west = [sleeve.opening() for sleeve in SLEEVES if sleeve.axis == X]
    leaf: Box = ((6970, 7830), (6030, 6080), (0, 2030))
    handle: list[Box] = [((7040, 7065), (5970, 6030), (1000, 1025)), ((7040, 7190), (5970, 5990), (1000, 1025))]
    return [
        Part("North wall", PLASTER, blocks([((-200, 9000), (6000, 6200), (0, 4200))], north)),
        Part("West wall", PLASTER, blocks([((-200, 0), (0, 6000), (0, 4200))], west)),
        Part("Door frame", DARK_STEEL, blocks([DOORWAY], [(leaf[0], DOORWAY[1], leaf[2])])),
        Part("Door", DOOR_PAINT, blocks([leaf, *handle], [((7280, 7520), leaf[1], (1300, 1800))])),
    ]


def columns() -> list[Part]:
    parts = []
    for number, (y, x) in enumerate(product(GRID_Y, GRID_X), 1):
        plate = box(about(x, 440), about(y, 440), (0, 60))
        for bolt_x, bolt_y in product(about(x, 340), about(y, 340)):
            plate += lathe((bolt_x, bolt_y, 30), Z, [(0, 22), (60, 22)])
        shaft = box(about(x, COLUMN_WIDTH), about(y, COLUMN_WIDTH), (60, BEAM_TOP))
        parts += [Part(f"Column C{number}", STEEL, shaft), Part(f"Base plate C{number}", DARK_STEEL, plate)]
    return parts


def i_beam(line: float, grid: Span, axis: Vec) -> Solid:
    length = grid[0] + COLUMN_WIDTH / 2, grid[1] - COLUMN_WIDTH / 2

    def plate(width: float, z: Span) -> Box:
        return (length, about(line, width), z) if axis == X else (about(line, width), length, z)

    flanges = (plate(150, about(z, 20)) for z in (BEAM_UNDERSIDE + 10, BEAM_TOP - 10))
    return blocks([plate(12, (BEAM_UNDERSIDE, BEAM_TOP)), *flanges])


def beams() -> list[Part]:
    solids = [i_beam(x, GRID_Y, Y) for x in GRID_X] + [i_beam(y, bay, X) for y in GRID_Y for bay in pairwise(GRID_X)]
    return [Part(f"Beam B{number}", STEEL, solid) for number, solid in enumerate(solids, 1)]


def structure() -> Model:
    return {
        "Floor": [
            Part("Floor slab", CONCRETE, box((-200, 9000), (0, 6200), (-250, 0))),
            Part("Air handling unit plinth", CONCRETE, box((1100, 4100), (2000, 3400), (0, 150))),
            Part("Pump plinth", CONCRETE, box((5200, 7000), (700, 1780), (0, 150))),
            Part("Tank plinth", CONCRETE, box((5900, 7300), (3600, 5000), (0, 150))),
            Part("Control panel plinth", CONCRETE, box((7950, 8520), (2300, 3200), (0, 150))),
        ],
        "Walls": walls(),
        "Sleeves": [sleeve.part() for sleeve in SLEEVES],
        "Columns": columns(),
        "Beams": beams(),
        "Joists": [
            Part(f"Joist J{number}", TIMBER, box((300, 4700), about(y, 80), (BEAM_TOP, BEAM_TOP + 200)))
            for number, y in enumerate(range(3500, 5000, 450), 1)
        ],
    }
