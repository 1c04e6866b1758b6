"""What can be known of the service without running it. tests/virtual_pi runs it."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

SERVICE = Path(__file__).parents[2] / "systemd" / "hogwarts-unit.service"

needs_systemd = pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd-analyze is missing")


def analyze(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["systemd-analyze", *arguments], capture_output=True, text=True)


@needs_systemd
def test_systemd_understands_every_line(tmp_path):
    # It insists that the command exists.
    unit = tmp_path / SERVICE.name
    unit.write_text(SERVICE.read_text().replace("/usr/local/bin/hogwarts-unit", "/bin/true"))
    verdict = analyze("verify", "--recursive-errors=no", unit)
    assert verdict.returncode == 0, verdict.stderr


@needs_systemd
def test_its_exposure_is_three_or_lower():
    verdict = analyze("security", "--offline=true", "--threshold=30", SERVICE)
    assert verdict.returncode == 0, verdict.stdout + verdict.stderr


def test_it_waits_for_no_network():
    text = SERVICE.read_text()
    assert "\nDefaultDependencies=no\n" in text
    assert not re.search(r"^(After|Wants|Requires)=.*(network|sysinit|basic)", text, re.MULTILINE)


def test_the_installer_watches_a_new_version_for_longer_than_the_watchdog_waits():
    (watchdog,) = re.findall(r"^WatchdogSec=(\d+)$", SERVICE.read_text(), re.MULTILINE)
    (probation,) = re.findall(
        r"^PROBATION_SECONDS=(\d+)", (SERVICE.parent / "installer/changeover.sh").read_text(), re.MULTILINE
    )
    assert int(probation) > int(watchdog)
