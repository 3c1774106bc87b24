import csv

from support import SAMPLE, CliTest


class SampleTest(CliTest):
    def test_the_planted_clashes_are_found_and_nothing_else(self) -> None:
        with (SAMPLE[0].parent / "planted.tsv").open(encoding="utf-8") as file:
            planted = {frozenset((row["a"], row["b"])): row for row in csv.DictReader(file, delimiter="\t")}
        rows = self.check(*SAMPLE, "--clearance", "50mm", "--no-rules")["clashes"]
        found = {frozenset((row["a"]["name"], row["b"]["name"])): row for row in rows if row["kind"] != "touch"}
        self.assertEqual({pair: row["kind"] for pair, row in found.items()},
                         {pair: row["kind"] for pair, row in planted.items()})
        self.assertGreater(len(rows) - len(found), 100)
        for pair, row in planted.items():
            for measure in "depth", "gap":
                if millimetres := float(row[f"{measure}_mm"] or 0):
                    self.assertAlmostEqual(1000 * found[pair][measure], millimetres, delta=0.01 * millimetres + 0.02)
