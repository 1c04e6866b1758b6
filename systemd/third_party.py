"""Makes the text of THIRD-PARTY.md from the wheels that the card's ZIP passes on."""

import re
import tomllib
from email import message_from_bytes
from email.message import Message
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from string import Template
from zipfile import ZipFile

from systemd.image import PROJECT

NOTICE = PROJECT / "THIRD-PARTY.md"
BUNDLES = tomllib.loads((PROJECT / "licences/bundled.toml").read_text("utf-8"))
BUNDLED_FILE = re.compile(r"\.libs/.|\.so\.\d|\.(ttf|otf|pfb)$")
LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|GPL)[^/]*$")
SOURCE_LABELS = ("source", "source code", "repository", "code", "homepage")  # the best first
LONGEST_LICENCE_NAME = 30  # some makers put a sentence, or the whole text, in that field


class Unaccounted(Exception):
    """A wheel holds something for which we cannot give the licence and the source."""


def notice(wheels: Path) -> str:
    return page([package_row(wheel) for wheel in sorted(wheels.glob("*.whl"))])


def page(package_rows: list[str]) -> str:
    template = Template((PROJECT / "licences/template.txt").read_text("utf-8"))
    return template.substitute(
        packages="\n".join(package_rows), bundles="\n\n".join(map(bundle_table, BUNDLES))
    )


def bundle_table(package: str) -> str:
    head = [
        f"### In {package}",
        "",
        BUNDLES[package]["about"],
        "",
        "| What | Licence | Source |",
        "|---|---|---|",
    ]
    rows = [row(part["name"], part["licence"], part["source"]) for part in BUNDLES[package]["parts"]]
    return "\n".join(head + rows)


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def package_row(wheel: Path) -> str:
    with ZipFile(wheel) as archive:
        paths = archive.namelist()
        (metadata_path,) = (path for path in paths if re.fullmatch(r"[^/]+\.dist-info/METADATA", path))
        metadata = message_from_bytes(archive.read(metadata_path))
    package, version = metadata["Name"].lower().replace("_", "-"), metadata["Version"]
    check_bundle(package, version, [PurePosixPath(path).name for path in paths if BUNDLED_FILE.search(path)])
    licence, source = licence_of(metadata), source_of(metadata)
    if not (licence and source and any(map(LICENCE_FILE.search, paths))):
        raise Unaccounted(
            f"{wheel.name} lacks its licence's name, its licence's text or a link to its source."
        )
    return row(package, version, licence, source)


def check_bundle(package: str, version: str, files: list[str]) -> None:
    bundle = BUNDLES.get(package, {"version": version, "parts": []})
    if bundle["version"] != version:
        raise Unaccounted(f"What {package} bundles is known for {bundle['version']}, and this is {version}.")
    patterns = [pattern for part in bundle["parts"] for pattern in part["files"]]
    if unknown := [file for file in files if not any(fnmatchcase(file, pattern) for pattern in patterns)]:
        raise Unaccounted(f"{package} bundles {', '.join(unknown)}, of unknown licence.")
    if gone := [pattern for pattern in patterns if not any(fnmatchcase(file, pattern) for file in files)]:
        raise Unaccounted(f"{package} no longer bundles {', '.join(gone)}.")


def licence_of(metadata: Message) -> str:
    stated: str = metadata.get("License-Expression") or metadata.get("License", "")
    if "License-Expression" in metadata or 0 < len(stated) <= LONGEST_LICENCE_NAME:
        return stated
    classifiers = metadata.get_all("Classifier", [])
    return ", ".join(each.split(" :: ")[-1] for each in classifiers if each.startswith("License ::"))


def source_of(metadata: Message) -> str:
    pairs = (link.split(",", 1) for link in metadata.get_all("Project-URL", []))
    links = {label.lower(): url.strip() for label, url in pairs}
    return next((links[label] for label in SOURCE_LABELS if label in links), metadata.get("Home-page", ""))
