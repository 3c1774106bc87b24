"""Writes the sample's models beside this file."""

from pathlib import Path

from gltf import write_glb
from piping import piping_and_cables
from structure import structure
from ventilation import ventilation

if __name__ == "__main__":
    folder = Path(__file__).parent
    write_glb(folder / "structure.glb", structure())
    write_glb(folder / "ventilation.glb", ventilation())
    write_glb(folder / "piping-and-cables.glb", piping_and_cables())
