import json
import math

from support import SAMPLE, CliTest


class Check(CliTest):
    def test_reports_a_hard_clash(self) -> None:
        report = self.check(self.cubes("a.obj", {"Beam": 0}), self.cubes("b.obj", {"Pipe": 0.97}))
        self.assertEqual((report["format"], report["units"]), (1, "m"))
        self.assertEqual([model["triangles"] for model in report["models"]], [12, 12])
        self.assertEqual(report["models"][1]["bounds"], [[0.97, 0, 0], [1.97, 1, 1]])
        (clash,) = report["clashes"]
        self.assertEqual((clash["kind"], clash["status"]), ("hard", "new"))
        self.assertAlmostEqual(clash["depth"], 0.03, delta=0.00032)
        self.assertEqual(clash["b"], {"model": "b.obj", "id": "Pipe", "name": "Pipe", "type": ""})
        self.assertEqual(clash["group"], report["groups"][0]["id"])
        self.assertEqual(report["tests"][0]["tolerance"], 0.00005)
        self.assertEqual(set(report["timing"]), {"load_s", "index_s", "detect_s"})

    def test_a_touch_is_counted_and_listed_on_request_but_open_only_where_asked(self) -> None:
        model = self.cubes("a.obj", {"Beam": 0, "Pipe": 1})
        report = self.check(model, status=0)
        self.assertEqual((report["clashes"], report["summary"]["touches"]), ([], 1))
        for options, status, kind in (("--touches", 0, "touch"), ("--clearance=5mm", 1, "touch"),
                                      ("--contact", 1, "contact")):
            self.assertEqual([row["kind"] for row in self.check(model, options, status=status)["clashes"]], [kind])

    def test_lengths_take_units(self) -> None:
        model = self.cubes("a.obj", {"Beam": 0, "Pipe": 0.99, "Tray": -1.02})
        self.check(model, "--tolerance", "0.5in", status=0)
        self.check(model, "--units", "mm", status=0)
        (near,) = self.check(model, "--clearance", "25 mm", "--set-a", "name = Tray",
                             "--set-b", "all", "--tolerance=15mm")["clashes"]
        self.assertEqual((near["kind"], near["a"]["name"]), ("clearance", "Tray"))
        self.assertAlmostEqual(near["gap"], 0.02)

    def test_a_move_frees_part_a(self) -> None:
        (clash,) = self.check(self.cubes("a.obj", {"Beam": 0, "Pipe": 0.97}), "--moves")["clashes"]
        self.assertLess(math.dist(clash["move"], (-0.03, 0, 0)), 0.0015)

    def test_threads_and_the_order_of_models_change_nothing(self) -> None:
        one = self.check(*SAMPLE, "--threads", "1", "--touches")
        self.assertEqual(one["clashes"], self.check(*SAMPLE, "--threads", "4", "--touches", "--no-cache")["clashes"])
        self.assertEqual({(row["id"], row.get("group")) for row in one["clashes"]},
                         {(row["id"], row.get("group")) for row in self.check(*SAMPLE[::-1], "--touches")["clashes"]})

    def test_mistakes_are_named_and_nothing_is_written(self) -> None:
        model = self.cubes("a.obj", {"Beam": 0, "Pipe": 0.5})
        for arguments, message in (
            (["--tolerance", "1"], "has no unit"),
            (["--tolerance", "-1mm"], "is negative"),
            (["--clearance", "nanmm"], "is not a length"),
            (["--units", "cubits"], "is not a unit"),
            (["--threads", "-2"], "--threads"),
            (["--bcf-version", "4"], "--bcf-version"),
            (["--contact", "--clearance", "1mm"], "excludes"),
            (["--set-a", "name = Duct"], "matches no part"),
            (["missing.obj"], "missing.obj"),
            (["-o", "a.obj"], "a.obj is no report's name"),
            (["--save", "a.obj"], "End it in .clashpoint"),
            (["p.clashpoint"], "Give one project, or only models"),
        ):
            with self.subTest(arguments):
                self.assertIn(message, self.cli("check", model, "-o", "r.json", *arguments, status=2))
                self.assertEqual([path.name for path in self.folder.iterdir()], [model])


class PickAndInfo(CliTest):
    def test_pick_prints_the_nearest_hit_or_null(self) -> None:
        model = self.cubes("a.obj", {"Near": 0, "Far": 3})
        hit = json.loads(self.cli("pick", "--origin", "-2,0.25,0.5", "--direction", "4,0,0", model, status=0))
        self.assertEqual(hit["part"]["name"], "Near")
        self.assertEqual((hit["point"], hit["normal"], hit["distance"]), ([0, 0.25, 0.5], [-1, 0, 0], 2))
        self.assertEqual(self.cli("pick", model, "--origin=-2,0,0", "--direction=-1,0,0", status=0), "null\n")
        for direction in ("0,0,0", "1,0", "nan,0,0"):
            self.assertIn("--direction", self.cli("pick", model, "--origin=0,0,0", "--direction", direction, status=2))

    def test_info_describes_each_model(self) -> None:
        model = self.cubes("a.obj", {"Beam": 0, "Pipe": 999})
        (facts,) = json.loads(self.cli("info", model, "--json", "--units", "mm", status=0))["models"]
        self.assertEqual((facts["parts"], facts["open_parts"], facts["skipped"]), (2, 0, []))
        self.assertEqual(facts["bounds"], [[0, 0, 0], [1, 0.001, 0.001]])
        self.assertRegex(self.cli("info", model, status=0), r"\n  Unit +taken as m\n")
