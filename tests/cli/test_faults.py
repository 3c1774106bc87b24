import ctypes
import json
import subprocess
import sys
import unittest
from collections.abc import Callable
from pathlib import Path

from support import CLI, CliTest

PROJECT = "p.clashpoint"


def disk_of(size: int) -> Callable[[], None]:
    """Makes writing fail in the child process once a file is this long."""
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def heed_permissions() -> None:
    """Takes from the child process root's right to write anywhere. For other users it does nothing."""
    pr_capbset_drop, cap_dac_override = 24, 1
    ctypes.CDLL(None).prctl(pr_capbset_drop, cap_dac_override, 0, 0, 0)


@unittest.skipIf(sys.platform == "win32", "needs a limit on the size of files")
class Faults(CliTest):
    def test_a_full_disk_loses_no_earlier_file(self) -> None:
        model = self.cubes("a.obj", {f"Block {number}": 0.9 * number for number in range(12)})
        self.check(model, "--save", PROJECT)
        for name in (PROJECT, "r.json", "r.csv", "r.html", "r.xlsx", "r.bcf"):
            option = "--save" if name == PROJECT else "-o"
            self.cli("check", PROJECT, option, name, status=1)
            before = {path: path.read_bytes() for path in self.folder.iterdir()}
            for share in (0.1, 0.5, 0.9):
                with self.subTest(name=name, share=share):
                    limit = disk_of(int(share * len(before[self.folder / name])))
                    message = self.cli("check", PROJECT, option, name, status=2, preexec_fn=limit)
                    self.assertIn(f"{name} cannot be written", message)
                    self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir()}, before)

    def test_killing_a_save_leaves_the_old_project_or_the_new(self) -> None:
        self.check(self.cubes("a.obj", {f"Block {number}": 0.9 * number for number in range(3000)}), "--save", PROJECT)
        project = self.folder / PROJECT
        clashes = json.loads(project.read_bytes())["clashes"]
        for attempt in range(10):
            # It is killed at the first sign of writing, to whichever file.
            before = set(self.folder.iterdir()), project.stat().st_mtime_ns
            with subprocess.Popen([CLI, "review", project, clashes[0]["group"], "--assignee", str(attempt)]) as saving:
                while saving.poll() is None and (set(self.folder.iterdir()), project.stat().st_mtime_ns) == before:
                    pass
                saving.kill()
            self.assertEqual([row["id"] for row in json.loads(project.read_bytes())["clashes"]],
                             [row["id"] for row in clashes])
        self.assertEqual(self.check(PROJECT)["summary"]["statuses"]["active"], 2999)

    @unittest.skipIf(sys.platform != "linux", "needs Linux's capabilities")
    def test_a_read_only_folder_is_named_and_keeps_its_files(self) -> None:
        self.check(self.cubes("a.obj", {"Beam": 0, "Pipe": 0.9}), "--save", PROJECT)
        before = {path: path.read_bytes() for path in self.folder.iterdir()}
        self.folder.chmod(0o555)
        self.addCleanup(self.folder.chmod, 0o755)
        self.environment["CLASHPOINT_CACHE"] = str(self.folder / "cache")
        self.assertIn("1 open clash", self.cli("check", PROJECT, status=1, preexec_fn=heed_permissions))
        for option, name in (("--save", PROJECT), ("-o", "report.json"), ("-o", "new.html")):
            message = self.cli("check", PROJECT, option, name, status=2, preexec_fn=heed_permissions)
            self.assertIn(f"{name} cannot be written: Permission denied", message)
        self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir()}, before)

    def test_a_part_with_nan_coordinates_is_listed_and_fails_the_check(self) -> None:
        model = self.folder / self.cubes("a.obj", {"Beam": 0, "Wall": 2, "Pipe": 4})
        model.write_text(model.read_text().replace("v 4 0 0", "v nan 0 0"))
        summary = self.cli("check", model, status=1)
        self.assertIn("2 of 3 checked", summary)
        self.assertIn("Pipe: Its coordinates are not numbers", summary)

    @unittest.skipUnless(Path("/usr/share/i18n/locales/de_DE").exists(), "needs the sources of locales")
    def test_a_german_locale_changes_no_file(self) -> None:
        model = self.cubes("a.obj", {"Träger": 0.25, "Rohr": 1.125})

        def written() -> list[object]:
            (self.folder / PROJECT).unlink(missing_ok=True)
            report = self.check(model, "--tolerance", "0.5mm", "--no-cache", "-o", "r.csv", "--save", PROJECT)
            return [report["clashes"], (self.folder / "r.csv").read_bytes(), (self.folder / PROJECT).read_bytes()]

        plain = written()
        subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", self.folder.parent / "de_DE"], check=True)
        self.environment.update(LOCPATH=str(self.folder.parent), LC_ALL="de_DE")
        self.assertEqual(subprocess.check_output(["locale", "decimal_point"], env=self.environment), b",\n")
        self.assertEqual(written(), plain)
