"""Writes the project as a ZIP with its locked wheels, from which a Pi installs with no network.

It brings THIRD-PARTY.md up to date first, and puts Imager's manifest beside the ZIP. Run it as: make card
"""

import hashlib
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from hatchling.builders.sdist import SdistBuilder

from systemd.image import IMAGE, MANIFEST, PROJECT
from systemd.third_party import NOTICE, Unaccounted, notice

OUTPUT = PROJECT / "dist/hogwarts-card.zip"
TOP = "hogwarts-card"
PYTHON, PROCESSOR = IMAGE.python, "aarch64"


def download_wheels(folder: Path, python: str, processor: str) -> None:
    # Without the lock's markers, which pip would judge by this computer's Python.
    locked = re.findall(r"(?m)^[\w.-]+==\S+", (PROJECT / "systemd/requirements.txt").read_text("utf-8"))
    newest = int(IMAGE.glibc.removeprefix("2."))
    tags = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, newest + 1))]
    options = ["--quiet", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:"]
    options += [f"--python-version={python}", *(f"--platform={tag}_{processor}" for tag in tags)]
    if subprocess.call([sys.executable, "-m", "pip", "download", f"--dest={folder}", *options, *locked]):
        sys.exit("pip could not fetch the wheels. Check this computer's internet, and try again.")


def add_project(archive: ZipFile) -> None:
    """Every file that .gitignore does not name."""
    for file in SdistBuilder(str(PROJECT)).recurse_included_files():
        archive.write(file.path, f"{TOP}/{file.relative_path}")


def add_wheels(archive: ZipFile, wheels: Path, folder: str) -> None:
    """Not under systemd/, in every file of which vendor-data mends the line ends."""
    sums = ""
    for wheel in sorted(wheels.glob("*.whl")):
        archive.write(wheel, f"{folder}/{wheel.name}", ZIP_STORED)
        sums += f"{hashlib.sha256(wheel.read_bytes()).hexdigest()}  {wheel.name}\n"
    archive.writestr(f"{folder}/SHA256SUMS", sums)


def write_card(output: Path, wheels: Path) -> None:
    draft = output.with_suffix(".part")
    output.parent.mkdir(exist_ok=True)
    with ZipFile(draft, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        add_project(archive)
        add_wheels(archive, wheels, f"{TOP}/wheels/python{PYTHON}-{PROCESSOR}")
    draft.replace(output)


def main() -> None:
    with TemporaryDirectory() as scratch:
        wheels = Path(scratch)
        download_wheels(wheels, PYTHON, PROCESSOR)
        try:
            NOTICE.write_text(notice(wheels), "utf-8", newline="\n")
        except Unaccounted as fault:
            sys.exit(f"{fault} Mend licences/bundled.toml from its makers' build, or lock another version.")
        write_card(OUTPUT, wheels)
    shutil.copy(MANIFEST, OUTPUT.parent)
    print(f"Wrote {OUTPUT.relative_to(PROJECT)}, of {OUTPUT.stat().st_size / 1e6:.0f} MB, and the manifest.")


if __name__ == "__main__":
    main()
