"""The printed castle, from its STL files and the stand-ins for its parts."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np

from wiring.castle import solids
from wiring.render.studio import BUTTONS, matt, mesh, rgb, shiny

STONE, SLATE, GOLD = matt("#d3c6ad"), shiny("#6a4bc4", 0.3), shiny("#f5b72b", 0.3)
MATERIALS = {"walls": STONE, "keep": STONE, "deck": matt("#35803f"), "banner": matt("#a82238")}
MATERIALS |= {"roof": SLATE, "spire": SLATE, "small-spire": SLATE, "gate": GOLD, "frame": GOLD}
MATERIALS |= {"niche": matt("#141414"), "stone": shiny("#c01818"), "baffle": matt("#555555")}
GILDED_ABOVE = {"deck": 3.1, "banner": 1.7}
# A film that lets a fifth of the light through, and reflects about half.
FILM = {"type": "conductor", "specular_reflectance": rgb((0.55, 0.6, 0.7))}
TWO_WAY_MIRROR = {"type": "blendbsdf", "weight": 0.2, "back": FILM, "through": {"type": "null"}}


@cache
def stand_in(name: str) -> solids.Triangles:
    return solids.triangles(solids.openscad(name, ()))


def _parts(lit: bool, only: tuple[str, ...] = tuple(MATERIALS)) -> Iterator[Any]:
    for name, move, turn in solids.places():
        part = solids.triangles((solids.FOLDER / "stl" / f"{name}.stl").read_bytes())
        whole = solids.placed(part, move, turn)
        gilded = part[:, :, 2].max(axis=1) > GILDED_ABOVE.get(name, np.inf)
        if name == "stone" and lit:
            yield from _glowing(whole)
        elif name in only:
            yield mesh(whole[~gilded], MATERIALS[name])
            yield from [mesh(whole[gilded], GOLD)] if gilded.any() else []


def _glowing(stone: solids.Triangles) -> Iterator[Any]:
    """Each facet's brightness is chosen by the way it faces, and is no measurement."""
    normals = np.cross(stone[:, 1] - stone[:, 0], stone[:, 2] - stone[:, 0])
    shades = np.round(np.exp(2.4 * normals @ (-0.6, -0.3, 0.6) / np.linalg.norm(normals, axis=1)), 1)
    for shade in np.unique(shades):
        yield mesh(
            stone[shades == shade], MATERIALS["stone"], (2.6 + 1.2 * shade, 0.02 * shade**2, 0.02 * shade)
        )


def buttons() -> list[solids.Triangles]:
    row = stand_in("buttons")
    return [row[np.digitize(row[:, 0, 0], (-37, 0, 37)) == number] for number in range(len(BUTTONS))]


def closed(lit: bool) -> list[Any]:
    glass = stand_in("glass")
    return [
        *_parts(lit),
        *(
            mesh(button, shiny(colour), smooth=True)
            for button, colour in zip(buttons(), BUTTONS, strict=True)
        ),
        mesh(glass[glass[:, :, 1].max(axis=1) == glass[:, :, 1].min()], TWO_WAY_MIRROR),
        mesh(stand_in("switch"), shiny("#181818")),
        mesh(stand_in("lamp"), shiny("#60e040"), glow=(0.2, 1, 0.1)),
    ]


def opened() -> list[Any]:
    return list(_parts(lit=False, only=("walls", "gate", "banner", "spire")))
