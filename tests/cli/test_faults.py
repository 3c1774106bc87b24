import json
import subprocess
import sys
import unittest
from collections.abc import Callable

from support import CLI, CliTest

PROJECT = "p.clashpoint"


def disk_of(size: int) -> Callable[[], None]:
    """Makes writing fail in the child process once a file is this long."""
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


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
