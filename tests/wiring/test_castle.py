"""The committed STL files can be printed. `python -m wiring.castle` is the slow check for clashes."""

from collections import Counter
from functools import cache

import numpy as np
import pytest

from wiring.castle import solids

FILES = {path.stem: path for path in sorted((solids.FOLDER / "stl").glob("*.stl"))}
BED = 180
every_part = pytest.mark.parametrize("name", FILES)


@cache
def part(name):
    return solids.triangles(FILES[name].read_bytes())


def test_the_guide_lists_every_file_and_there_is_one_for_every_part():
    guide = (solids.FOLDER / "README.md").read_text("utf-8")
    assert [name for name in FILES if f"(stl/{name}.stl)" not in guide] == []
    menu = (solids.FOLDER / "castle.scad").read_text("utf-8").split("[assembled, ")[1].split("]")[0]
    assert set(menu.split(", ")) <= set(FILES)


@every_part
def test_a_part_was_made_from_the_model_as_it_stands(name):
    assert FILES[name].read_bytes().startswith(solids.stamp()), "run python -m wiring.castle"


@every_part
def test_a_part_is_closed_and_right_side_out(name):
    _, faces = solids.indexed(part(name))
    edges = Counter(edge for a, b, c in faces.tolist() for edge in ((a, b), (b, c), (c, a)))
    assert [(a, b) for a, b in edges if (edges[a, b], edges[b, a]) != (1, 1)] == []
    assert np.linalg.det(part(name)).sum() > 0


@every_part
def test_a_part_is_one_solid(name):
    points, faces = solids.indexed(part(name))
    reached, before = np.arange(len(points)) == 0, 0
    while reached.sum() > before:
        before = reached.sum()
        reached[faces[reached[faces].any(axis=1)]] = True
    assert reached.all()


@every_part
def test_a_part_lies_on_the_bed_and_fits_it(name):
    points = part(name).reshape(-1, 3)
    assert points[:, 2].min() == pytest.approx(0, abs=1e-4)
    assert np.ptp(points, axis=0).max() <= BED


@every_part
def test_a_part_never_leans_out_by_more_than_45_degrees(name):
    above_the_bed = part(name)[part(name)[:, :, 2].max(axis=1) > 1e-4]
    a, b, c = above_the_bed.transpose(1, 0, 2)
    normals = np.cross(b - a, c - a) / 2
    areas = np.linalg.norm(normals, axis=1)
    leaning = -normals[:, 2] > areas * np.sin(np.radians(45.5))
    assert areas[leaning].sum() < 1, above_the_bed[leaning][areas[leaning].argmax()]  # square millimetres
