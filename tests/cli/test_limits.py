"""Small files that ask for more than a limit allows are refused by name, in less memory than they ask for."""

import base64
import json
import os
import struct
import sys
import unittest
import zipfile

from support import CliTest, Json

MEMORY = 1_000_000_000
TRIANGLE = "0 3DFACE 10 0 11 1 12 0 22 1 "


def cap_memory() -> None:
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))


@unittest.skipIf(sys.platform != "linux" or "CLASHPOINT_SANITIZED" in os.environ, "needs a limit on memory")
class Limits(CliTest):
    def refusal(self, *arguments: str) -> str:
        (self.folder / "report.json").write_text("earlier")
        message = self.cli("check", *arguments, "-o", "report.json", "--threads", "2", status=2, preexec_fn=cap_memory)
        self.assertIn(arguments[-1], message)
        self.assertEqual((self.folder / "report.json").read_text(), "earlier")
        return message

    def gltf(self, nodes: list[Json], **accessor: object) -> str:
        corners = base64.b64encode(struct.pack("<9f", 0, 0, 0, 1, 0, 0, 0, 1, 0)).decode()
        (self.folder / "a.gltf").write_text(json.dumps({
            "scenes": [{"nodes": [0]}], "nodes": nodes, "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"componentType": 5126, "type": "VEC3", **(accessor or {"count": 3, "bufferView": 0})}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "data:;base64," + corners}]}))
        return "a.gltf"

    def dxf(self, blocks: str, entities: str) -> str:
        text = f"0 SECTION 2 BLOCKS {blocks}0 ENDSEC 0 SECTION 2 ENTITIES {entities}0 ENDSEC 0 EOF "
        (self.folder / "a.dxf").write_text(text.replace(" ", "\n"))
        return "a.dxf"

    def archive(self, name: str, entry: str) -> str:
        """Its directory says that the entry unzips to 4.2 GB."""
        with zipfile.ZipFile(self.folder / name, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(entry, " " * 1000)
        content = (self.folder / name).read_bytes()
        size = content.rindex(b"PK\1\2") + 24
        (self.folder / name).write_bytes(content[:size] + struct.pack("<I", 4_200_000_000) + content[size + 4:])
        return name

    def test_file_size(self) -> None:
        for name in ("a.ifc", "a.stl", "a.clashpoint"):
            with (self.folder / name).open("wb") as file:
                file.truncate(4_000_000_001)
            self.assertIn("limit of 4 GB", self.refusal(name))

    def test_unzipped_size(self) -> None:
        self.assertIn("4,000,000,000 unzipped bytes", self.refusal(self.archive("a.ifczip", "a.ifc")))
        model = self.cubes("a.obj", {"Block": 0})
        self.assertIn("500,000,000 unzipped bytes",
                      self.refusal(model, "--import-bcf", self.archive("a.bcf", "topic/markup.bcf")))

    def test_triangles(self) -> None:
        self.assertIn("200,000,000 triangles", self.refusal(self.gltf([{"mesh": 0}], count=600_000_003)))
        self.assertIn("has no data", self.refusal(self.gltf([{"mesh": 0}], count=599_000_000)))

    def test_parts(self) -> None:
        array = self.dxf(f"0 BLOCK 2 A {TRIANGLE}0 ENDBLK ", "0 INSERT 2 A 70 4000 71 4000 ")
        self.assertIn("10,000,000 parts", self.refusal(array))
        doubling = "".join(f"0 BLOCK 2 B{i} 0 INSERT 2 B{i + 1} 0 INSERT 2 B{i + 1} 0 ENDBLK " for i in range(70))
        self.assertIn("10,000,000 parts",
                      self.refusal(self.dxf(f"{doubling}0 BLOCK 2 B70 {TRIANGLE}0 ENDBLK ", "0 INSERT 2 B0 ")))
        nodes: list[Json] = [{"children": [i + 1, i + 1]} for i in range(70)]
        self.assertIn("10,000,000 parts", self.refusal(self.gltf([*nodes, {"mesh": 0}])))

    def test_nesting(self) -> None:
        nodes: list[Json] = [{"children": [i + 1]} for i in range(100_000)]
        self.assertIn("500 levels", self.refusal(self.gltf([*nodes, {"mesh": 0}])))
        self.assertIn("500 levels", self.refusal(self.dxf("0 BLOCK 2 A 0 INSERT 2 A 0 ENDBLK ", "0 INSERT 2 A ")))
        (self.folder / "a.clashpoint").write_text('{"models":' + "[" * 100_000 + "]" * 100_000 + "}")
        self.refusal("a.clashpoint")

    def test_a_model_within_the_limits_but_beyond_the_memory(self) -> None:
        with (self.folder / "a.stl").open("wb") as file:
            file.truncate(84 + 50 * 30_000_000)
        self.assertIn("does not fit into the memory", self.refusal("--no-cache", "a.stl"))
