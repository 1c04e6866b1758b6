"""The installer takes exactly what systemd/requirements.txt lists. After a failure here, run: make lock"""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

PROJECT = Path(__file__).parents[2]
LINES = [
    line.partition("#")[0].strip() for line in (PROJECT / "systemd/requirements.txt").read_text().splitlines()
]
LOCKED = [Requirement(line) for line in LINES if line]


def test_each_line_is_one_version_and_names_no_host():
    assert {(pin.url, *(clause.operator for clause in pin.specifier)) for pin in LOCKED} == {(None, "==")}


def test_every_python_gets_the_same_versions_so_those_tested_are_those_installed():
    assert len({pin.name for pin in LOCKED}) == len(LOCKED)


def test_it_satisfies_everything_that_the_project_asks_for():
    facts = tomllib.loads((PROJECT / "pyproject.toml").read_text())
    project = facts["project"]
    asked = (
        project["dependencies"]
        + project["optional-dependencies"]["print"]
        + facts["build-system"]["requires"]
    )
    for wanted in map(Requirement, asked):
        pins = [pin for pin in LOCKED if pin.name == canonicalize_name(wanted.name)]
        assert pins, f"{wanted} is not locked"
        assert all(clause.version in wanted.specifier for pin in pins for clause in pin.specifier), wanted
