"""Asks OpenSCAD for the castle's parts, and puts them in their places."""

import json
import re
import subprocess
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).parent
HEADER = 80  # a binary STL opens with this many free bytes, and then counts its facets
FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
ADVICE = "Give sizes as castle.scad does: button_hole=24, or 'switch_hole=[19,13]'."

Triangles = NDArray[np.float64]
Place = tuple[str, list[float], list[float]]  # a part, its move and its turn


def stamp() -> bytes:
    """Heads each STL, to tell which version of the model it was made from."""
    model = "".join(path.read_text("utf-8") for path in sorted(FOLDER.glob("*.scad")))
    return f"Hogwarts Unit {sha256(model.encode()).hexdigest()}".encode().ljust(HEADER)


def parameters() -> list[str]:
    names = re.findall(r"^(\w+) = ", (FOLDER / "castle.scad").read_text("utf-8"), re.MULTILINE)
    return [name for name in names if name != "part"]


def openscad(part: str, settings: Sequence[str], kind: str = "binstl") -> bytes:
    with TemporaryDirectory() as folder:
        output = Path(folder, "part")
        defined = [f"-D{setting}" for setting in (*settings, f'part="{part}"')]
        command = ["openscad", "--hardwarnings", f"--export-format={kind}", f"-o{output}", *defined]
        done = subprocess.run([*command, FOLDER / "castle.scad"], capture_output=True, text=True)
        if done.returncode:
            raise SystemExit(f"{done.stderr}OpenSCAD could not make the {part}. {ADVICE}")
        return output.read_bytes()


def places(settings: Sequence[str] = ()) -> list[Place]:
    said = openscad("places", settings, "echo").decode()
    if not said.startswith("ECHO:"):
        raise SystemExit(said + ADVICE)
    return list(json.loads(said.removeprefix("ECHO:")))


def triangles(stl: bytes) -> Triangles:
    return np.frombuffer(stl, FACET, offset=HEADER + 4)["corners"].astype(np.float64)


def indexed(solid: Triangles) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
    """The points, and each triangle as three of their numbers."""
    points, numbers = np.unique(solid.reshape(-1, 3), axis=0, return_inverse=True)
    return points, numbers.reshape(-1, 3)


def placed(solid: Triangles, move: Sequence[float], turn: Sequence[float]) -> Triangles:
    """Parts only ever turn about x."""
    cos, sin = np.cos(np.radians(turn[0])), np.sin(np.radians(turn[0]))
    return np.asarray(solid @ np.array([[1, 0, 0], [0, cos, sin], [0, -sin, cos]]) + move)
