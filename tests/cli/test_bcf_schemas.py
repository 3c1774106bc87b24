import os
import subprocess
import unittest
import zipfile
from pathlib import Path

from support import SAMPLE, CliTest

FOLDER = os.environ.get("CLASHPOINT_BCF_DIR", "")
SCHEMAS = {"*/markup.bcf": "markup", "*/viewpoint.bcfv": "visinfo", "bcf.version": "version", "project.bcfp": "project"}


@unittest.skipUnless(FOLDER, "configure with -DCLASHPOINT_BCF_DIR=FOLDER to run these")
class Schemas(CliTest):
    def test_both_versions_validate(self) -> None:
        groups = self.check(*SAMPLE, "--save", "p.clashpoint")["groups"]
        for group, comment in zip(groups, ("<&>\x01", " ")):
            self.cli("review", "p.clashpoint", group["id"], "--comment", comment, "--author", "",
                     "--assignee", "结构", status=0)
        for version, schemas in (("2.1", SCHEMAS), ("3.0", {**SCHEMAS, "extensions.xml": "extensions"})):
            self.check("p.clashpoint", "-o", "r.bcf", "--bcf-version", version)
            with zipfile.ZipFile(self.folder / "r.bcf") as archive:
                archive.extractall(self.folder / version)
            for pattern, schema in schemas.items():
                files = list((self.folder / version).glob(pattern))
                self.assertEqual(len(files), len(groups) if "*" in pattern else 1)
                xsd = Path(FOLDER, f"schemas-{version}", f"{schema}.xsd")
                done = subprocess.run(["xmllint", "--nonet", "--noout", "--schema", xsd, *files],
                                      capture_output=True, check=False)
                self.assertEqual(done.returncode, 0, done.stderr)

    def test_other_programs_files_are_read(self) -> None:
        model = self.cubes("a.obj", {"Beam": 0, "Pipe": 2})
        files = [path for path in Path(FOLDER).rglob("*") if path.suffix in (".bcf", ".bcfzip")]
        self.assertTrue(files)
        for path in files:
            with zipfile.ZipFile(path) as archive:
                topics = sum(name.endswith("markup.bcf") for name in archive.namelist())
            self.assertIn(f"0 of {topics} topic", self.cli("check", model, "--import-bcf", path, status=0))
