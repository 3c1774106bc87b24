"""What the services have in common: runs of duct or pipe, and the hangers that carry them."""

from collections.abc import Sequence
from dataclasses import dataclass

from gltf import Material, Part
from shapes import Outline, Vec, about, blocks, swept, tube
from structure import BEAM_UNDERSIDE

SUPPORT = Material("Support steel", "62666a")


@dataclass
class Service:
    name: str
    material: Material
    outline: Outline
    bend_radius: float
    bore: Outline | None = None
    bends: int = 0

    def run(self, path: Sequence[Vec], *straights: str) -> list[Part]:
        """One part for each named straight, and a numbered one for each bend between them."""
        labels = [straights[0]]
        for straight in straights[1:]:
            self.bends += 1
            labels += [f"bend {self.bends}", straight]
        outsides = list(swept(self.outline, path, self.bend_radius))
        bores = list(swept(self.bore, path, self.bend_radius)) if self.bore else [[] for _ in outsides]
        return [
            Part(f"{self.name}, {label}", self.material, tube(outside, bore))
            for label, outside, bore in zip(labels, outsides, bores, strict=True)
        ]


def trapeze(name: str, seat: Vec, width: float, *, spans_x: bool) -> Part:
    """Hangs from a beam, and carries a load of that width whose underside is at the seat."""
    x, y, z = seat
    opening = width + 120
    frame = (about(x, opening + 40), about(y, 40)) if spans_x else (about(x, 40), about(y, opening + 40))
    gap = about(x, opening), about(y, opening), (z, BEAM_UNDERSIDE)
    return Part(name, SUPPORT, blocks([(*frame, (z - 40, BEAM_UNDERSIDE))], [gap]))
