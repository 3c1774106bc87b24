"""The pumps, the tank, the pipework and the cables. Pipes are solid, as building models usually have them."""

from fittings import SUPPORT, Service, trapeze
from gltf import Material, Model, Part
from shapes import ORIGIN, Box, Outline, Solid, Vec, X, Y, Z, about, along, blocks, box, circle, lathe, moved
from structure import BEAM_UNDERSIDE

CHILLED = Material("Chilled water", "79a396")
HEATING = Material("Heating", "a08fa0")
SPRINKLER = Material("Sprinkler", "96827a")
GAS = Material("Gas", "bdb77f")
SPARE = Material("Spare pipe", "8fb56c")
IRON = Material("Cast iron", "59625f")
PUMP_PAINT = Material("Pump paint", "668574")
CLADDING = Material("Cladding", "d5d6cf")
TRAY = Material("Cable tray", "aeb0a6")
SHEATH = Material("Cable sheath", "47484b")

FITTING_LENGTH = 300


def pipe(name: str, material: Material, radius: float) -> Service:
    return Service(name, material, circle(radius), 140)


def flanged(radius: float, belly: float) -> Outline:
    """The profile of a fitting about its middle, with a flange at each end."""
    end = FITTING_LENGTH / 2
    half = [(30, belly), (80, radius), (end - 30, radius), (end - 30, radius + 45), (end, radius + 45)]
    return [*((-distance, r) for distance, r in reversed(half)), *half]


def valve(name: str, centre: Vec, axis: Vec, stem: Vec, radius: float) -> Part:
    handwheel: Outline = [(0, 35), (120, 35), (120, 12), (200, 12), (200, 90), (220, 90)]
    return Part(name, IRON, lathe(centre, axis, flanged(radius, radius + 25)) + lathe(centre, stem, handwheel))


def tee(name: str, centre: Vec, axis: Vec, branch: Vec) -> Part:
    outlet: Outline = [(0, 50), (170, 50), (170, 95), (200, 95)]
    return Part(name, IRON, lathe(centre, axis, flanged(50, 60)) + lathe(centre, branch, outlet))


def pump() -> Solid:
    """About the middle of its casing. The suction flange is 250 mm north, and the discharge 400 mm up."""
    motor: Outline = [(-800, 110), (-760, 160), (-360, 160), (-320, 70), (-120, 70)]
    casing: Outline = [(-90, 190), (-50, 220), (50, 220), (90, 190), (120, 60), (220, 60), (220, 105), (250, 105)]
    feet: list[Box] = [(about(0, 200), span, (-300, -100)) for span in ((-700, -420), (-60, 60))]
    return (
        lathe(ORIGIN, Y, motor + casing)
        + lathe(ORIGIN, Z, [(0, 60), (370, 60), (370, 105), (400, 105)])
        + blocks([(about(0, 460), (-830, 120), (-300, -250)), *feet])
    )


def vessel(base: Vec, radius: float, height: float) -> Solid:
    dome = [(height - radius * drop, radius * r) for drop, r in ((0.4, 1), (0.22, 0.9), (0.08, 0.62), (0, 0.2))]
    return lathe(base, Z, [(0, radius * 0.9), (100, radius * 0.9), (100, radius), *dome])


def pipe_stand(name: str, seat: Vec) -> Part:
    x, y, z = seat
    tiers = (200, (0, 20)), (60, (20, z - 60)), (140, (z - 60, z))
    return Part(name, SUPPORT, blocks([(about(x, width), about(y, width), span) for width, span in tiers]))


def plant() -> list[Part]:
    parts = [Part("Buffer tank", CLADDING, vessel((6600, 4300, 150), 600, 1950))]
    for number, x in enumerate((5600, 6600), 1):
        parts += [
            Part(f"Pump P{number}", PUMP_PAINT, moved(pump(), (x, 1600, 450))),
            valve(f"Pump P{number} suction valve", (x, 2000, 450), Y, Z, 50),
            valve(f"Pump P{number} discharge valve", (x, 1600, 1000), Z, X, 50),
        ]
    expansion = vessel((2500, 600, 0), 230, 800)
    return [*parts, Part("Expansion vessel", CLADDING, expansion), Part("Expansion vessel (copy)", CLADDING, expansion)]


def chilled_water() -> list[Part]:
    suction, supply, back, main = (
        pipe(f"Chilled water {leg}", CHILLED, 50) for leg in ("suction", "supply", "return", "main")
    )
    return [
        *suction.run([(6600, 3700, 450), (6600, 3050, 450)], "tank outlet"),
        tee("Chilled water suction, tee", (6600, 2900, 450), Y, along(ORIGIN, X, -1)),
        *suction.run([(6600, 2750, 450), (6600, 2150, 450)], "to P2"),
        *suction.run([(6400, 2900, 450), (5600, 2900, 450), (5600, 2150, 450)], "branch", "to P1"),
        *supply.run([(5600, 1600, 1150), (5600, 1600, 1900)], "P1 riser"),
        *supply.run([(6600, 1600, 1150), (6600, 1600, 2100), (5750, 1600, 2100)], "P2 riser", "header"),
        tee("Chilled water supply, tee", (5600, 1600, 2100), X, along(ORIGIN, Z, -1)),
        *supply.run(
            [(5450, 1600, 2100), (3100, 1600, 2100), (3100, 1600, 1200), (3100, 2100, 1200)],
            "run", "drop", "coil inlet",
        ),
        trapeze("Chilled water hanger", (4500, 1600, 2050), 100, spans_x=False),
        *back.run([(2800, 2100, 600), (2800, 1300, 600), (3600, 1300, 600)], "coil outlet", "before valve"),
        valve("Chilled water return, valve", (3750, 1300, 600), X, Z, 50),
        *back.run(
            [(3900, 1300, 600), (4800, 1300, 600), (4800, 4300, 600), (6000, 4300, 600)],
            "after valve", "run", "tank inlet",
        ),
        pipe_stand("Pipe stand S1", (3250, 1300, 550)),
        pipe_stand("Pipe stand S2", (4800, 2300, 565)),  # Planted: 15 mm too tall.
        pipe_stand("Pipe stand S3", (4800, 3700, 550)),
        *main.run([(6600, 4300, 2100), (6600, 4300, 2400), (6600, 6400, 2400)], "riser", "through wall"),
        trapeze("Chilled water main hanger", (6600, 5500, 2350), 100, spans_x=True),
    ]


def heating() -> list[Part]:
    parts = [trapeze("Heating hanger", (2950, 5500, 2265), 410, spans_x=True)]
    for leg, x in (("flow", 2780), ("return", 3120)):  # Planted: the return has no opening in the wall.
        service = pipe(f"Heating {leg}", HEATING, 35)
        parts += [
            *service.run([(x, 6400, 2300), (x, 3900, 2300)], "through wall"),
            valve(f"Heating {leg}, valve", (x, 3750, 2300), Y, Z, 35),
            *service.run([(x, 3600, 2300), (x, 2700, 2300), (x, 2700, 1650)], "run", "drop"),
        ]
    return parts


def sprinklers() -> list[Part]:
    head: Outline = [(-110, 30), (-104, 30), (-104, 8), (-60, 8), (-60, 16), (0, 16)]
    return [
        Part("Sprinkler main", SPRINKLER, lathe((7400, 2400, 3450), Y, [(0, 40), (4000, 40)])),
        *(Part(f"Sprinkler head {n}", IRON, lathe((7400, y, 3410), Z, head)) for n, y in enumerate((2600, 4400), 1)),
    ]


def gas() -> list[Part]:
    service = pipe("Gas pipe", GAS, 30)
    return [
        *service.run([(-400, 520, 1300), (1400, 520, 1300), (1400, 520, 900)], "intake", "drop"),
        valve("Gas valve", (1400, 520, 750), Z, X, 30),
        Part("Gas meter", CLADDING, box(about(1400, 480), about(520, 340), (0, 600))),
    ]


def electrical() -> list[Part]:
    # Planted: the east rail is 5 mm into column C6, and the panel 0.5 mm into its plinth.
    rails: list[Box] = [(about(x, 20), (3000, 6000), (2500, 2600)) for x in (8095, 8375)]
    rungs: list[Box] = [((8105, 8365), about(y, 40), (2555, 2570)) for y in range(3100, 6000, 300)]
    doors: list[Box] = [((8420, 8440), about(y, 320), (230, 1330)) for y in (2575, 2925)]
    parts = [
        Part("Cable tray", TRAY, blocks(rails + rungs)),
        Part("Control panel", CLADDING, blocks([((8050, 8420), (2380, 3120), (149.5, 1400)), *doors])),
    ]
    for number, (x, y) in enumerate(((8185, 3400), (8285, 4600)), 1):
        cable = Service(f"Power cable {number}", SHEATH, circle(20), 220)
        parts += cable.run([(x, 6000, 2590), (x, 2750, 2590), (x, 2750, 1400)], "on tray", "drop")
        arm: Box = ((8060, 8515), about(y, 40), (2460, 2500))
        post: Box = (about(8500, 30), about(y, 40), (2500, BEAM_UNDERSIDE))
        parts.append(Part(f"Cable tray hanger {number}", SUPPORT, blocks([arm, post])))
    return parts


def piping_and_cables() -> Model:
    spool: Outline = [(0, 120), (35, 120), (35, 70), (1565, 70), (1565, 120), (1600, 120)]
    return {
        "Plant": plant(),
        "Chilled water": chilled_water(),
        "Heating": heating(),
        "Sprinklers": sprinklers(),
        "Gas": gas(),
        "Electrical": electrical(),
        "Loose items": [
            Part("Spare pipe (drag me)", SPARE, lathe((7000, 0, 3050), Y, spool)),
            Part("Floor drain", IRON, lathe((3500, 650, -200), Z, [(0, 60), (90, 60), (90, 140), (150, 140)])),
        ],
    }
