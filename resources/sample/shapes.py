"""Closed, outward-facing solids, in millimetres with Z up."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product

Vec = tuple[float, float, float]
Triangle = tuple[Vec, Vec, Vec]
Solid = list[Triangle]
Span = tuple[float, float]
Box = tuple[Span, Span, Span]
Outline = list[tuple[float, float]]
Ring = list[Vec]

X: Vec = (1, 0, 0)
Y: Vec = (0, 1, 0)
Z: Vec = (0, 0, 1)
ORIGIN: Vec = (0, 0, 0)
# Twenty sides put a facet square to each axis, for supports to meet, and a corner on each diagonal, for sleeves.
SIDES = 20
BEND_STEPS = 6


def along(point: Vec, direction: Vec, distance: float = 1) -> Vec:
    x, y, z = (p + d * distance for p, d in zip(point, direction))
    return x, y, z


def cross(a: Vec, b: Vec) -> Vec:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def heading(start: Vec, end: Vec) -> Vec:
    return along(ORIGIN, along(end, start, -1), 1 / math.dist(start, end))


def turned(point: Vec, centre: Vec, axis: Vec, angle: float) -> Vec:
    sideways = cross(axis, along(point, centre, -1))
    return along(along(point, sideways, math.sin(angle)), cross(axis, sideways), 1 - math.cos(angle))


def moved(solid: Solid, offset: Vec) -> Solid:
    return [(along(a, offset), along(b, offset), along(c, offset)) for a, b, c in solid]


def about(middle: float, width: float) -> Span:
    return middle - width / 2, middle + width / 2


def quad(a: Vec, b: Vec, c: Vec, d: Vec) -> Solid:
    return [triangle for triangle in ((a, b, c), (a, c, d)) if len(set(triangle)) == 3]


def blocks(filled: Sequence[Box], cut: Sequence[Box] = ()) -> Solid:
    """The skin of the filled boxes less the cut ones, with no inner faces."""
    spans = [pairwise(sorted({end for box in (*filled, *cut) for end in box[axis]})) for axis in range(3)]

    def within(boxes: Sequence[Box], point: Sequence[float]) -> bool:
        return any(all(low < p < high for p, (low, high) in zip(point, box)) for box in boxes)

    def is_material(point: Sequence[float]) -> bool:
        return within(filled, point) and not within(cut, point)

    skin: Solid = []
    for cell in product(*spans):
        middle = [(low + high) / 2 for low, high in cell]
        if not is_material(middle):
            continue
        for axis, side in product(range(3), range(2)):
            beyond = middle.copy()
            beyond[axis] = cell[axis][side] + (0.01 if side else -0.01)
            if is_material(beyond):
                continue
            corners = []
            for u, v in ((0, 0), (1, 0), (1, 1), (0, 1)):
                x, y, z = (cell[i][(side, u, v)[(i - axis) % 3]] for i in range(3))
                corners.append((x, y, z))
            skin += quad(*(corners if side else corners[::-1]))
    return skin


def box(x: Span, y: Span, z: Span) -> Solid:
    return blocks([(x, y, z)])


def circle(radius: float) -> Outline:
    """The radius is measured to the facets, so that it is exact along the axes."""
    reach = radius / math.cos(math.pi / SIDES)
    angles = ((2 * i + 1) * math.pi / SIDES for i in range(SIDES))
    return [(reach * math.cos(angle), reach * math.sin(angle)) for angle in angles]


def rectangle(width: float, height: float) -> Outline:
    return [(u * width / 2, v * height / 2) for u, v in ((1, 1), (-1, 1), (-1, -1), (1, -1))]


def squared(outline: Outline, width: float, height: float) -> Outline:
    """The outline's points pushed out on to a rectangle, for the outside of a sleeve."""
    right, top = (max(values) for values in zip(*outline))
    scales = (max(abs(u) / right, abs(v) / top) for u, v in outline)
    return [(u / right / s * width / 2, v / top / s * height / 2) for (u, v), s in zip(outline, scales)]


def ring(outline: Outline, centre: Vec, axis: Vec) -> Ring:
    """The outline across a coordinate axis: its width lies along X if it can, else along Y."""
    across = Y if axis[0] else X
    return [along(along(centre, across, u), cross(axis, across), v) for u, v in outline]


def loft(rings: Iterable[Ring]) -> Solid:
    return [
        triangle
        for near, far in pairwise(rings)
        for i in range(len(near))
        for triangle in quad(near[i - 1], near[i], far[i], far[i - 1])
    ]


def tube(outside: list[Ring], bore: list[Ring] | None = None) -> Solid:
    """Joins convex rings, and closes the ends with caps or, given a bore, with rims."""
    if bore:
        return loft([*outside, *reversed(bore), outside[0]])
    first, last = outside[0], outside[-1]
    return loft([[first[0]] * len(first), *outside, [last[0]] * len(last)])


def lathe(start: Vec, axis: Vec, profile: Outline) -> Solid:
    """A body of revolution. The profile lists (distance along the axis, radius)."""
    return tube([ring(circle(radius), along(start, axis, distance), axis) for distance, radius in profile])


def swept(outline: Outline, path: Sequence[Vec], bend_radius: float) -> Iterator[list[Ring]]:
    """The rings of a straight, a bend, a straight... along a path of right angles. Neighbours share a ring."""
    current = ring(outline, path[0], heading(path[0], path[1]))
    position = path[0]
    for corner, following in pairwise(path[1:]):
        before, after = heading(position, corner), heading(corner, following)
        entry = along(corner, before, -bend_radius)
        end = [along(point, along(entry, position, -1)) for point in current]
        yield [current, end]
        centre, axis = along(entry, after, bend_radius), cross(before, after)
        angles = (math.pi / 2 * step / BEND_STEPS for step in range(BEND_STEPS + 1))
        bend = [[turned(point, centre, axis, angle) for point in end] for angle in angles]
        yield bend
        current, position = bend[-1], along(corner, after, bend_radius)
    yield [current, [along(point, along(path[-1], position, -1)) for point in current]]
