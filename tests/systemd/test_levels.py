"""systemd/levels against a stand-in for amixer. tests/virtual_pi runs it on real cards."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from hogwarts_unit.device import checkup

LEVELS = Path(__file__).parents[2] / "systemd/levels"
AMIXER = """#!/bin/sh
case "$*" in
    *scontents) echo "$CONTROLS" ;;
    *) echo "${*#-q}" >> "$LOG"; echo "$ANSWER" ;;
esac
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")


@pytest.fixture
def settings_made(tmp_path):
    def run(controls, answer="Mono: Playback 9 [90%] [0.00dB] [on]"):
        (tmp_path / "amixer").write_text(AMIXER)
        (tmp_path / "amixer").chmod(0o755)
        (tmp_path / "log").touch()
        listing = "\n".join(
            f"Simple mixer control '{name}',0\n  Capabilities: {can}" for name, can in controls.items()
        )
        fake = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "LOG": tmp_path / "log"}
        subprocess.run(["bash", LEVELS, "1"], env={**fake, "CONTROLS": listing, "ANSWER": answer}, check=True)
        return [line.partition("sset ")[2] for line in (tmp_path / "log").read_text().splitlines()]

    return run


@pytest.mark.parametrize(
    ("name", "can"),
    [
        ("PCM", "pvolume pswitch"),
        ("Line Out", "pvolume pswitch"),
        ("Audio Output Volume Control", "volume pswitch"),
    ],
)
def test_a_playback_control_of_any_name_goes_to_0_db_unmuted(settings_made, name, can):
    assert settings_made({name: can}) == [f"'{name}',0 playback 0dB", f"'{name}',0 playback unmute"]


def test_a_microphone_and_a_cards_own_switches_are_left_alone(settings_made):
    others = {
        "Mic": "pvolume cvolume pswitch",
        "Digital": "cvolume",
        "Line": "pvolume",
        "Deemphasis": "pswitch",
    }
    assert settings_made(others) == []


@pytest.mark.parametrize(
    "answer", ["", "Mono: Playback 0 [0%] [0.00dB]"], ids=["no decibels", "0 dB is silence"]
)
def test_a_card_with_no_honest_0_db_goes_to_its_top(settings_made, answer):
    assert settings_made({"PCM": "pvolume"}, answer)[-1] == "'PCM',0 playback 100%"


def test_the_doctor_looks_at_the_same_controls():
    assert f"NOT_PLAYBACK='{checkup.NOT_PLAYBACK}'" in LEVELS.read_text()
