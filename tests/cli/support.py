"""Runs clashpoint-cli on small models in a folder of the test's own."""

import itertools
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

CLI = os.environ["CLASHPOINT_CLI"]
SAMPLE = sorted((Path(__file__).resolve().parents[2] / "resources" / "sample").glob("*.glb"))
FACES = ((1, 2, 4, 3), (5, 7, 8, 6), (1, 5, 6, 2), (3, 4, 8, 7), (1, 3, 7, 5), (2, 6, 8, 4))

Json = dict[str, Any]


class CliTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name, "工地 1")
        self.folder.mkdir()
        self.environment = {**os.environ, "CLASHPOINT_CACHE": str(Path(folder.name, "cache"))}

    def cubes(self, name: str, places: dict[str, float]) -> str:
        """Writes an OBJ file of one-metre cubes, each starting at its X."""
        lines = []
        for number, (part, start) in enumerate(places.items()):
            lines.append(f"o {part}")
            lines += [f"v {start + x} {y} {z}" for x, y, z in itertools.product((0, 1), repeat=3)]
            lines += ["f " + " ".join(str(8 * number + corner) for corner in face) for face in FACES]
        (self.folder / name).write_text("\n".join(lines) + "\n", encoding="utf-8")
        return name

    def cli(self, *arguments: str | Path, status: int, **options: Any) -> str:
        """Returns standard error if it is to fail, else standard output."""
        done = subprocess.run([CLI, *arguments], cwd=self.folder, env=self.environment, capture_output=True,
                              encoding="utf-8", timeout=300, check=False, **options)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return str(done.stderr if status == 2 else done.stdout)

    def check(self, *arguments: str | Path, status: int = 1) -> Json:
        self.cli("check", "-o", "report.json", *arguments, status=status)
        report: Json = json.loads((self.folder / "report.json").read_text(encoding="utf-8"))
        return report
