import os
import sys
import unittest
import zipfile

from support import CliTest, Json

PROJECT = "p.clashpoint"


def statuses(report: Json) -> dict[str, str]:
    return {row["b"]["name"]: row["status"] for row in report["clashes"]}


class Project(CliTest):
    def setUp(self) -> None:
        super().setUp()
        self.models = (self.cubes("frame.obj", {"Beam": 0, "Wall": 5}),
                       self.cubes("mep.obj", {"Pipe": 0.97, "Duct": 5.9}))
        self.first = self.check(*self.models, "--tolerance", "2mm", "--save", PROJECT)

    def test_only_a_saved_run_moves_statuses_on(self) -> None:
        self.assertEqual(statuses(self.first), {"Pipe": "new", "Duct": "new"})
        self.cubes("mep.obj", {"Pipe": 2, "Duct": 5.9, "Tray": 4.1})
        saved = (self.folder / PROJECT).read_bytes()
        expected = {"Pipe": "resolved", "Duct": "active", "Tray": "new"}
        self.assertEqual(statuses(self.check(PROJECT)), expected)
        self.assertEqual((self.folder / PROJECT).read_bytes(), saved)
        self.assertEqual(statuses(self.check(PROJECT, "--save", PROJECT)), expected)
        third = self.check(PROJECT)
        self.assertEqual(statuses(third), {**expected, "Tray": "active"})
        self.assertEqual(third["tests"][0]["tolerance"], 0.002)

    def test_approving_by_clash_and_by_group_makes_the_check_pass(self) -> None:
        duct, pipe = self.first["clashes"]
        self.cli("review", PROJECT, duct["id"], "--status", "approved", "--comment", "Sleeved", status=0)
        self.assertEqual(self.check(PROJECT)["summary"]["open"], 1)
        self.cli("review", PROJECT, pipe["group"], "--status", "Approved", "--assignee", "Steel", status=0)
        duct, pipe = self.check(PROJECT, status=0)["clashes"]
        self.assertEqual((duct["comments"][0]["text"], pipe["assignee"]), ("Sleeved", "Steel"))
        self.assertIn("no clash or group", self.cli("review", PROJECT, "0" * 16, "--status", "new", status=2))

    def send_back(self, status: bytes) -> None:
        self.check(PROJECT, "-o", "out.bcf")
        with zipfile.ZipFile(self.folder / "out.bcf") as sent, zipfile.ZipFile(self.folder / "back.bcf", "w") as back:
            for name in sent.namelist():
                back.writestr(name, sent.read(name).replace(b'TopicStatus="Open"', b'TopicStatus="%s"' % status))

    def test_a_closed_topic_is_resolved_only_if_the_clash_is_gone(self) -> None:
        self.send_back(b"Closed")
        self.cubes("mep.obj", {"Pipe": 2, "Duct": 5.9})
        self.assertEqual(statuses(self.check(PROJECT, "--import-bcf", "back.bcf")),
                         {"Pipe": "resolved", "Duct": "active"})

    def test_a_bcf_brings_statuses_back(self) -> None:
        self.send_back(b"Approved")
        summary = self.cli("check", PROJECT, "--import-bcf", "back.bcf", "--save", PROJECT, status=0)
        self.assertIn("2 of 2 topics", summary)
        self.assertEqual(statuses(self.check(PROJECT, status=0)), {"Pipe": "approved", "Duct": "approved"})

    def test_a_model_that_fails_leaves_the_project_untouched(self) -> None:
        saved = (self.folder / PROJECT).read_bytes()
        (self.folder / "mep.obj").unlink()
        self.assertIn("mep.obj", self.cli("check", PROJECT, "--save", PROJECT, status=2))
        self.assertEqual((self.folder / PROJECT).read_bytes(), saved)

    @unittest.skipIf(sys.platform != "linux", "needs names that are not Unicode")
    def test_a_name_that_could_not_be_found_again_is_not_saved(self) -> None:
        model = self.cubes(os.fsdecode(b"l\xfcftung.obj"), {"Beam": 0, "Duct": 0.9})
        self.assertIn("is not UTF-8", self.cli("check", model, "--save", "new.clashpoint", status=2))

    def test_a_new_check_does_not_replace_a_review(self) -> None:
        self.check(*self.models, "--save", PROJECT)
        self.cli("review", PROJECT, self.first["clashes"][0]["id"], "--assignee", "Steel", status=0)
        self.assertIn("holds a review", self.cli("check", *self.models, "--save", PROJECT, status=2))
