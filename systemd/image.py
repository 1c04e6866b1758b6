"""The Raspberry Pi OS image that the card's ZIP is built for, as Imager's manifest names it."""

import json
from dataclasses import dataclass, fields
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
MANIFEST = PROJECT / "hogwarts.rpi-imager-manifest"


@dataclass(frozen=True)
class Image:
    """The names are the manifest's. The last two are our own, and Imager ignores them."""

    url: str
    image_download_size: int
    image_download_sha256: str
    extract_size: int
    extract_sha256: str
    python: str
    glibc: str


def read_image(manifest: Path) -> Image:
    (entry,) = json.loads(manifest.read_text("utf-8"))["os_list"]
    return Image(**{field.name: entry[field.name] for field in fields(Image)})


IMAGE = read_image(MANIFEST)
