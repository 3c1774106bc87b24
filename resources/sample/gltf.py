"""Writes named groups of parts as binary glTF."""

import json
import struct
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from shapes import Solid, Vec, along

Json = dict[str, object]


@dataclass(frozen=True)
class Material:
    name: str
    srgb: str

    def as_json(self) -> Json:
        channels = (byte / 255 for byte in bytes.fromhex(self.srgb))
        linear = [round(c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4, 4) for c in channels]
        surface = {"baseColorFactor": [*linear, 1], "metallicFactor": 0, "roughnessFactor": 0.7}
        return {"name": self.name, "pbrMetallicRoughness": surface}


@dataclass(frozen=True)
class Part:
    name: str
    material: Material
    solid: Solid


Model = dict[str, list[Part]]


def in_gltf_space(point: Vec) -> Vec:
    """From millimetres with Z up to metres with Y up. Rounding lets repeats compare equal."""
    x, y, z = (round(value * 1e4) / 1e7 for value in (point[0], point[2], -point[1]))
    return x, y, z


class Document:
    def __init__(self) -> None:
        self.binary = bytearray()
        self.tables: dict[str, list[Json]] = {}
        self.mesh_numbers: dict[tuple[Material, tuple[Vec, ...]], int] = {}

    def add(self, table: str, entry: Json) -> int:
        entries = self.tables.setdefault(table, [])
        if entry not in entries:
            entries.append(entry)
        return entries.index(entry)

    def add_accessor(self, data: bytes, target: int, description: Json) -> int:
        view: Json = {"buffer": 0, "byteOffset": len(self.binary), "byteLength": len(data), "target": target}
        self.binary += data + bytes(-len(data) % 4)
        return self.add("accessors", {"bufferView": self.add("bufferViews", view), **description})

    def add_mesh(self, material: Material, corners: tuple[Vec, ...]) -> int:
        vertex_buffer, index_buffer, float32, uint16 = 34962, 34963, 5126, 5123
        numbers = {vertex: number for number, vertex in enumerate(dict.fromkeys(corners))}
        packed = struct.pack(f"<{3 * len(numbers)}f", *chain(*numbers))
        columns = list(zip(*struct.iter_unpack("<3f", packed)))
        bounds = {"min": [min(column) for column in columns], "max": [max(column) for column in columns]}
        positions = self.add_accessor(
            packed, vertex_buffer, {"type": "VEC3", "componentType": float32, "count": len(numbers), **bounds}
        )
        indices = self.add_accessor(
            struct.pack(f"<{len(corners)}H", *(numbers[corner] for corner in corners)),
            index_buffer,
            {"type": "SCALAR", "componentType": uint16, "count": len(corners)},
        )
        look = self.add("materials", material.as_json())
        primitive = {"attributes": {"POSITION": positions}, "indices": indices, "material": look}
        return self.add("meshes", {"primitives": [primitive]})

    def add_part(self, part: Part) -> int:
        """Parts that differ only in position share a mesh."""
        origin = part.solid[0][0]
        shape = part.material, tuple(in_gltf_space(along(corner, origin, -1)) for corner in chain(*part.solid))
        if shape not in self.mesh_numbers:
            self.mesh_numbers[shape] = self.add_mesh(*shape)
        node: Json = {"name": part.name, "mesh": self.mesh_numbers[shape], "translation": in_gltf_space(origin)}
        return self.add("nodes", node)


def write_glb(path: Path, model: Model) -> None:
    document = Document()
    groups = [
        document.add("nodes", {"name": name, "children": [document.add_part(part) for part in parts]})
        for name, parts in model.items()
    ]
    document.add("buffers", {"byteLength": len(document.binary)})
    scene = document.add("scenes", {"name": path.stem, "nodes": groups})
    root = {"asset": {"version": "2.0", "generator": "Clashpoint sample"}, "scene": scene, **document.tables}
    text = json.dumps(root, separators=(",", ":")).encode()
    chunks = (b"JSON", text + b" " * (-len(text) % 4)), (b"BIN\0", bytes(document.binary))
    body = b"".join(struct.pack("<I4s", len(data), kind) + data for kind, data in chunks)
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body)
