"""The installer's decisions, tried without changing this machine. tests/virtual_pi runs it for real."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]
INSTALL = PROJECT / "systemd" / "install"
BOOT_CONFIG = "dtparam=audio=on\n\n[cm5]\ndtoverlay=dwc2,dr_mode=host"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the installer is for Linux")


def call(script: str) -> subprocess.CompletedProcess[str]:
    """Run some of the installer's functions, but not the installer."""
    command = ["bash", "-c", f'source "$1"; {script}', "test", INSTALL]
    return subprocess.run(command, capture_output=True, text=True)


def check_system(
    tools: str = "true",
    architecture: str = "arm64",
    python: str = "3.11.2-1+b1",
    root: str = "/dev/mmcblk0p2",
) -> subprocess.CompletedProcess[str]:
    if not shutil.which("dpkg"):
        pytest.skip("dpkg is missing")
    return call(f"""
        has() {{ {tools}; }}
        dpkg() {{ if [[ $1 == --print-architecture ]]; then echo {architecture}; else command dpkg "$@"; fi }}
        apt-cache() {{ printf 'python3:\\n  Installed: (none)\\n  Candidate: {python}\\n'; }}
        findmnt() {{ echo {root}; }}
        check_system""")


@pytest.mark.skipif(not shutil.which("shellcheck"), reason="shellcheck is missing")
def test_the_scripts_pass_shellcheck():
    files = [path for folder in ("systemd", "tests/virtual_pi") for path in (PROJECT / folder).rglob("*")]
    scripts = [path for path in files if path.is_file() and re.match(rb"#!/bin/(ba)?sh", path.read_bytes())]
    verdict = subprocess.run(
        ["shellcheck", "-x", "--check-sourced", *scripts], capture_output=True, text=True
    )
    assert len(scripts) > 10
    assert verdict.returncode == 0, verdict.stdout


@pytest.mark.parametrize(("architecture", "python"), [("arm64", "3.11.2-1+b1"), ("amd64", "3.13.5-1")])
def test_bookworm_and_trixie_are_accepted(architecture, python):
    assert check_system(architecture=architecture, python=python).returncode == 0


@pytest.mark.parametrize(
    ("system", "reason"),
    [
        ({"tools": "false"}, "lacks apt or systemd"),
        ({"architecture": "armhf"}, "not 64-bit"),
        ({"python": "3.9.2-3"}, "no Python 3.11"),
        ({"root": "overlayroot"}, "read-only overlay"),
    ],
)
def test_a_system_that_it_cannot_serve_is_refused_in_one_line(system, reason):
    verdict = check_system(**system)
    assert verdict.returncode == 1
    (line,) = verdict.stderr.splitlines()
    assert reason in line


@pytest.fixture
def boot_config(tmp_path):
    path = tmp_path / "config.txt"
    path.write_text(BOOT_CONFIG)
    return path


def edit(boot_config: Path, script: str) -> str:
    verdict = call(f"sync() {{ :; }}; CARD='{boot_config.parent}'; {script}")
    assert verdict.returncode == 0, verdict.stderr
    return boot_config.read_text()


def test_the_amplifier_is_added_once_and_for_every_model(boot_config):
    text = edit(boot_config, "add_amplifier; add_amplifier")
    assert text.startswith(BOOT_CONFIG + "\n")
    assert text.count("\n[all]\ndtoverlay=max98357a,no-sdmode\n") == 1


def test_removing_the_amplifier_keeps_the_lines_before_and_after_it(boot_config):
    text = edit(boot_config, 'add_amplifier; echo gpu_mem=16 >> "$CARD/config.txt"; remove_amplifier')
    assert text == BOOT_CONFIG + "\ngpu_mem=16\n"


def test_a_boot_config_without_the_amplifier_is_left_alone(boot_config):
    assert edit(boot_config, "remove_amplifier") == BOOT_CONFIG


def test_the_amplifier_is_refused_where_its_overlay_is_missing(boot_config):
    check = f"CARD='{boot_config.parent}'; check_amplifier"
    assert "max98357a overlay, which this system lacks" in call(check).stderr
    (boot_config.parent / "overlays").mkdir()
    (boot_config.parent / "overlays/max98357a.dtbo").touch()
    assert call(check).returncode == 0


def test_a_full_card_is_refused_with_its_figures():
    verdict = call(r"df() { printf 'Avail\n  212\n'; }; check_space")
    assert (verdict.returncode, "has 212 MB free, and 600 are needed" in verdict.stderr) == (1, True)


@pytest.mark.parametrize(
    ("offline", "cause"), [("true", "could not join"), ("false", "reaches the internet")]
)
def test_a_failed_download_says_whether_the_wifi_was_joined(offline, cause):
    assert cause in call(f"is_offline() {{ {offline}; }}; download_failed pip").stderr


@pytest.mark.parametrize(
    ("trial", "trusted"), [(None, "release-new"), ("release-old", "release-old"), ("", "")]
)
def test_a_release_is_not_trusted_until_its_trial_has_ended(tmp_path, trial, trusted):
    (tmp_path / "release-new").mkdir()
    (tmp_path / "current").symlink_to("release-new")
    if trial is not None:
        (tmp_path / "current/on-trial").write_text(trial)
    assert call(f"PREFIX='{tmp_path}'; trusted_release").stdout.strip() == trusted


def test_every_file_that_it_puts_in_place_exists():
    names = call('echo "${!DESTINATIONS[@]}"').stdout.split()
    assert "hogwarts-unit.service" in names
    assert [name for name in names if not INSTALL.with_name(name).is_file()] == []


def test_an_unknown_option_gets_the_usage():
    verdict = call("main --amplifer")
    assert verdict.returncode == 2
    assert "--amplifier" in verdict.stderr
