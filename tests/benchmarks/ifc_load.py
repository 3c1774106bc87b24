#!/usr/bin/env python3
"""Times IFC files to clash list: Clashpoint's first and second opening, beside IfcOpenShell's Python interface."""
import argparse
import importlib
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TOLERANCE = 0.001  # metres
INTERFERENCES = {"hard", "crossing", "contained", "duplicate"}


def run_peer(models: list[Path], threads: int) -> None:
    """Prints the number of parts and of clashes, found the way that IfcClash finds them."""
    ifcopenshell = importlib.import_module("ifcopenshell")
    geom = importlib.import_module("ifcopenshell.geom")
    tree, files, elements = geom.tree(), [], []
    for path in models:
        files.append(ifcopenshell.open(str(path)))
        shapes = geom.iterator(geom.settings(), files[-1], threads, exclude=["IfcSpace", "IfcOpeningElement"])
        more = shapes.initialize()
        while more:
            shape = shapes.get()
            tree.add_element(shape)
            elements.append(files[-1].by_id(shape.id))
            more = shapes.next()
    clashes = tree.clash_intersection_many(elements, elements, tolerance=TOLERANCE, check_all=True)
    print(len(elements), len(clashes))


def time_peer(python: Path, models: list[Path], threads: int) -> tuple[float, int, int]:
    start = time.perf_counter()
    run = subprocess.run([str(python), __file__, "--as-peer", "--threads", str(threads), *map(str, models)],
                         capture_output=True, text=True, check=True)
    parts, clashes = run.stdout.split()[-2:]
    return time.perf_counter() - start, int(parts), int(clashes)


def time_clashpoint(cli: Path, models: list[Path], threads: int, folder: Path) -> tuple[float, int, int]:
    """Keeps its cache in the folder."""
    report = folder / "report.json"
    start = time.perf_counter()
    run = subprocess.run([str(cli), "check", *map(str, models), "--tolerance", f"{TOLERANCE}m", "--no-rules",
                          "--threads", str(threads), "-o", str(report)],
                         env={**os.environ, "CLASHPOINT_CACHE": str(folder / "cache")}, capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if run.returncode not in (0, 1):
        raise SystemExit(run.stderr)
    result = json.loads(report.read_text(encoding="utf-8"))
    return (seconds, sum(model["parts"] for model in result["models"]),
            sum(clash["kind"] in INTERFERENCES for clash in result["clashes"]))


def main() -> int:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", type=Path, nargs="+", help="the IFC files of one building")
    parser.add_argument("--cli", type=Path, default=Path("build/release/bin/clashpoint-cli"))
    parser.add_argument("--python", type=Path, default=cache / "clashpoint/ifcopenshell/bin/python3",
                        help="one that can import ifcopenshell (default: the one that ./dev ifc installs)")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--runs", type=int, default=3, help="the quickest run of each counts")
    parser.add_argument("--as-peer", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.as_peer:
        run_peer(args.models, args.threads)
        return 0

    peers, firsts, seconds = [], [], []
    for _ in range(args.runs):
        peers.append(time_peer(args.python, args.models, args.threads))
        with tempfile.TemporaryDirectory() as folder:
            firsts.append(time_clashpoint(args.cli, args.models, args.threads, Path(folder)))
            seconds.append(time_clashpoint(args.cli, args.models, args.threads, Path(folder)))
    peer, first, second = min(peers), min(firsts), min(seconds)
    for name, (taken, parts, clashes) in ("IfcOpenShell", peer), ("First opening", first), ("Second opening", second):
        print(f"{name:15} {taken:7.3f} s {peer[0] / taken:6.1f} x {parts:7} parts {clashes:7} clashes")
    if first[1:] != second[1:]:
        print("The cache changed the answer.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
