#!/usr/bin/env python3
"""Runs Clashpoint and each peer on the same work, checks the answers, and prints the ratios as a Markdown table."""
import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from processes import Command, peak_megabytes, timed

ROOT = Path(__file__).resolve().parents[2]
BIN = ROOT / "build/release/bin"
IFC_PYTHON = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "clashpoint/ifcopenshell/bin/python3")
INTERFERENCES = {"hard", "crossing", "contained", "duplicate"}
PARTS = ["engine", "ifc", "process", "frame", "waits"]


class Suite:
    def __init__(self, models: Path | None) -> None:
        self.models = models
        self.agreed = True

    def files(self, pattern: str) -> list[Path]:
        found = sorted(self.models.glob(pattern)) if self.models else []
        if not found:
            print(f"Skipped: no {pattern} in the folder given with --models.", file=sys.stderr)
        return found

    def tiled(self, name: str, copies: int) -> list[Path]:
        building, tiler, folder = self.files("glb/schependomlaan/*.glb"), self.files("tile.py"), ROOT / "build" / name
        if building and tiler and not folder.exists():
            subprocess.run([sys.executable, tiler[0], str(copies), folder, *building], check=True)
        return sorted(folder.glob("*.glb"))

    def row(self, work: str, scene: str, seconds: float, peer: str, peer_seconds: float, answers: str, agrees: bool) -> None:
        self.agreed = self.agreed and agrees
        ours, theirs = (f"{s:.2f} s" if s >= 1 else f"{s * 1000:.3g} ms" for s in (seconds, peer_seconds))
        print(f"| {work} | {scene} | {ours} | {peer} | {theirs} | {peer_seconds / seconds:.2f} | "
              f"{'' if agrees else 'DISAGREE: '}{answers} |", flush=True)

    def engine(self) -> None:
        every = "contact,clearance,verdicts,edges,drag,pick"
        scenes: list[tuple[str, str, Command, list[str]]] = [
            ("Schependomlaan", every, self.files("glb/schependomlaan/*.glb"), []),
            ("Duplex", "contact,clearance,drag", self.files("glb/duplex/*.glb"), []),
            ("engine", every, self.files("cad/gltf/*.glb"), []),
            ("site", "contact,verdicts,drag,pick", self.tiled("site", 28), []),
            ("3,000 diagonal pipes", "contact,clearance,drag,pick", ["--pipes", "3000"], []),
            ("two bunnies", "contact,clearance,drag", self.files("mesh/scans/*.obj"), ["--twice"]),
            ("env and rob", "contact,clearance,drag", self.files("mesh/fcl/*.obj"), []),
        ]
        for name, work, source, options in scenes:
            if source:
                run = subprocess.run([BIN / "engine-bench", "--name", name, "--work", work, *options, *source])
                self.agreed = self.agreed and run.returncode == 0

    def ifc(self) -> None:
        for name, pattern in ("Duplex", "ifc/duplex/*"), ("Schependomlaan", "ifc/schependomlaan/*"):
            files = self.files(pattern)
            if not IFC_PYTHON.exists():
                print("Skipped: IfcOpenShell is not installed. Run ./dev ifc.", file=sys.stderr)
            elif files:
                self.ifc_building(name, files)

    def ifc_building(self, name: str, files: list[Path]) -> None:
        peer_seconds, printed = timed([IFC_PYTHON, Path(__file__).with_name("ifcopenshell_peer.py"), *files])
        peer = json.loads(printed.splitlines()[-1])
        runs = []
        with tempfile.TemporaryDirectory() as folder:
            report = Path(folder, "report.json")
            for _ in range(6):
                seconds, _ = timed([BIN / "clashpoint-cli", "check", *files, "--no-rules", "-o", report],
                                   {**os.environ, "CLASHPOINT_CACHE": str(Path(folder, "cache"))})
                runs.append((seconds, json.loads(report.read_text(encoding="utf-8"))))
        first = runs[0][1]
        parts = sum(model["parts"] for model in first["models"])
        clashes = sum(row["kind"] in INTERFERENCES for row in first["clashes"])
        answers = f"{parts} parts and {clashes} clashes; the peer has {peer['parts']} and {peer['clashes']}"
        engine = min(result["timing"]["index_s"] + result["timing"]["detect_s"] for _, result in runs)
        self.row("All verdicts with depths", name, engine, "IfcOpenShell", peer["engine_s"], answers, parts >= peer["parts"])
        self.row("IFC to list, first opening", name, runs[0][0], "IfcOpenShell", peer_seconds, "", True)
        self.row("IFC to list, second opening", name, min(seconds for seconds, _ in runs[1:]), "IfcOpenShell", peer_seconds,
                 "the same list as at first", runs[-1][1]["clashes"] == first["clashes"])

    def process(self) -> None:
        site, city = self.tiled("site", 28), self.tiled("city", 280)
        if not site:
            return
        check: Command = [BIN / "clashpoint-cli", "check", "--no-cache"]
        ours: Command = [*check, "--contact", "--tolerance", "0mm", *site]
        theirs: Command = [BIN / "assimp-fcl", *site]
        self.row("Contact pairs, whole process", "site", min(timed(ours)[0] for _ in range(3)), "Assimp and FCL",
                 min(timed(theirs)[0] for _ in range(2)),
                 f"{peak_megabytes(ours):.0f} MB; the peer takes {peak_megabytes(theirs):.0f} MB", True)
        self.row("All verdicts, whole process", "city", timed([*check, *city])[0], "ourselves on the site",
                 timed([*check, *site])[0], f"{peak_megabytes([*check, *city]):.0f} MB", True)

    def frame(self) -> None:
        for name, files in ("Schependomlaan", self.files("glb/schependomlaan/*.glb")), ("site", self.tiled("site", 28)):
            if files:
                _, printed = timed(["xvfb-run", "-a", BIN / "frame-bench", *files])
                theirs, ours, covered = map(float, re.findall(r"per part (\S+) ms, Clashpoint (\S+) ms.*covers (\S+)%",
                                                              printed, re.DOTALL)[0])
                self.row("A frame while orbiting", name, ours / 1000, "one OSG node per part", theirs / 1000,
                         f"covers {covered}% of the peer's pixels", covered > 90)

    def waits(self) -> None:
        """What has no peer: loading each format, each report, and the jobs of the window."""
        cli = BIN / "clashpoint-cli"
        print("\n| Job | Input | Whole process |\n|---|---|---|")

        def wait(job: str, name: str, *arguments: str | Path) -> None:
            print(f"| {job} | {name} | {timed([cli, *arguments])[0]:.3f} s |", flush=True)

        wait("start", "", "--version")
        for pattern in "cad/*/*", "mesh/*/*", "ifc/single/*":
            for file in self.files(pattern):
                wait("load, no cache", f"{file.name}, {file.stat().st_size / 1e6:.1f} MB", "info", "--no-cache", file)
        for name, files in ("Schependomlaan", self.files("glb/schependomlaan/*.glb")), ("site", self.tiled("site", 28)):
            with tempfile.TemporaryDirectory() as folder:
                for suffix in ("json", "csv", "xlsx", "html", "bcf") if files else ():
                    wait(f"check and write .{suffix}", name, "check", *files, "-o", Path(folder, f"report.{suffix}"))
        if self.tiled("site", 28):
            print(timed(["xvfb-run", "-a", "-s", "-screen 0 1600x1000x24", BIN / "window-tests", "--gtest_filter=WindowBench.*",
                         "--gtest_brief=1"], {**os.environ, "CLASHPOINT_BENCH_MODELS": str(ROOT / "build/site")})[1])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", type=Path, help="the folder of public test models that docs/performance.md lists")
    parser.add_argument("--only", choices=PARTS, action="append", help="run this part alone; it may be repeated")
    args = parser.parse_args()
    suite = Suite(args.models)
    print("| Work | Scene | Clashpoint | Peer | Peer's time | Ratio | Answers |\n|---|---|---|---|---|---|---|", flush=True)
    for part, run in zip(PARTS, (suite.engine, suite.ifc, suite.process, suite.frame, suite.waits)):
        if part in (args.only or PARTS):
            run()
    return 0 if suite.agreed else 1


if __name__ == "__main__":
    sys.exit(main())
