"""Writes the licences of the packages that some files came from, and where their source code is."""

import argparse
import json
import shutil
import subprocess
from pathlib import Path

# Header-only libraries leave no file of their own in a package.
COMPILED_INTO_CLASHPOINT = ["libcli11-dev", "libglm-dev", "libutfcpp-dev", "nlohmann-json3-dev", "robin-map-dev"]
COMPILED_INTO_IFCCONVERT = ["cgal-cpp", "eigen", "libboost-headers"]
# It holds the licence of libfreetype6.
LICENCE_ONLY = ["freetype"]

DEBIAN_INTRODUCTION = """\
Clashpoint uses these Debian packages. Each folder holds one package's copyright file, which
refers to the texts in /usr/share/common-licenses: they are in common-licenses here too.
On Debian, "apt-get source NAME=VERSION" fetches a package's source code.
"""

CONDA_INTRODUCTION = """\
IfcConvert is a separate program, which Clashpoint runs to mesh IFC files. It is part of IfcOpenShell
(LGPL 3 or later) and holds parts of CGAL (GPL 3 or later), so the program as a whole is under the GPL.
It and its libraries are conda-forge's builds, with their debugging symbols removed.

Each folder holds one package's licences and its recipe. The recipe gives the address and checksum
of the source code, and holds the patches and scripts that it was built with.
"""


def dpkg_query(*arguments: str) -> list[str]:
    return subprocess.run(["dpkg-query", *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()


def copy_debian_notices(folder: Path, files: list[Path]) -> list[str]:
    # dpkg may know a file as being in /lib or in /usr/lib, which are one folder.
    patterns = ["*" + str(file.resolve()).removeprefix("/usr") for file in files]
    owners = {line.split(": ")[0] for line in dpkg_query("--search", *patterns)} if files else set()
    rows = dpkg_query("--show", "--showformat=${Package}\t${source:Package}=${source:Version}\n",
                      *owners, *COMPILED_INTO_CLASHPOINT)
    for row in rows:
        name = row.split("\t")[0]
        (folder / name).mkdir()
        shutil.copyfile(Path("/usr/share/doc", name, "copyright"), folder / name / "copyright")
    if files:
        shutil.copytree("/usr/share/common-licenses", folder / "common-licenses", symlinks=True)
    return rows


def copy_conda_notices(folder: Path, files: list[Path]) -> list[str]:
    environment = files[0].resolve().parents[1]
    unowned = {str(file.resolve().relative_to(environment)) for file in files}
    rows = []
    for record in sorted(environment.glob("conda-meta/*.json")):
        package = json.loads(record.read_text(encoding="utf-8"))
        if unowned.isdisjoint(package["files"]) and package["name"] not in COMPILED_INTO_IFCCONVERT + LICENCE_ONLY:
            continue
        unowned.difference_update(package["files"])
        information = Path(package["extracted_package_dir"], "info")
        shutil.make_archive(str(folder / package["name"] / "recipe"), "gztar", information, "recipe")
        installed = [environment / name for name in package["files"] if name.startswith("share/licenses/")]
        for licence in filter(Path.is_file, [*information.glob("licenses/**/*"), *installed]):
            shutil.copyfile(licence, folder / package["name"] / licence.name)
        rows.append("\t".join([package["name"], package["version"], package["license"]]))
    if unowned:
        raise SystemExit(f"No conda package in {environment} holds {', '.join(sorted(unowned))}.")
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("origin", choices=["debian", "conda"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("files", type=Path, nargs="*", help="for conda, the program and then its libraries")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True)
    if arguments.origin == "debian":
        introduction, rows = DEBIAN_INTRODUCTION, copy_debian_notices(arguments.folder, arguments.files)
    else:
        introduction, rows = CONDA_INTRODUCTION, copy_conda_notices(arguments.folder, arguments.files)
    (arguments.folder / "README").write_text("\n".join([introduction, *rows, ""]).expandtabs(32), encoding="utf-8")


if __name__ == "__main__":
    main()
