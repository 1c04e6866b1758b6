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
    (tmp_path / "overlays").mkdir()
    (tmp_path / "overlays/max98357a.dtbo").touch()
    return path


def edit(boot_config: Path, script: str) -> str:
    verdict = call(f"sync() {{ :; }}; CARD='{boot_config.parent}'; {script}")
    assert verdict.returncode == 0, verdict.stderr
    return boot_config.read_text()


def test_the_amplifier_is_added_once_and_for_every_model(boot_config):
    text = edit(boot_config, "set_amplifier true; set_amplifier true")
    assert text.startswith(BOOT_CONFIG + "\n")
    assert text.count("\n[all]\ndtoverlay=max98357a,no-sdmode\n") == 1


def test_removing_the_amplifier_keeps_the_lines_before_and_after_it(boot_config):
    text = edit(boot_config, 'set_amplifier true; echo gpu_mem=16 >> "$CARD/config.txt"; set_amplifier false')
    assert text == BOOT_CONFIG + "\ngpu_mem=16\n"


def test_a_boot_config_without_the_amplifier_is_left_alone(boot_config):
    assert edit(boot_config, "set_amplifier false") == BOOT_CONFIG


def test_the_amplifier_is_refused_where_its_overlay_is_missing(boot_config):
    (boot_config.parent / "overlays/max98357a.dtbo").unlink()
    verdict = call(f"CARD='{boot_config.parent}'; set_amplifier true")
    assert "max98357a overlay, which this system lacks" in verdict.stderr
    assert boot_config.read_text() == BOOT_CONFIG


@pytest.mark.parametrize(
    ("appliance", "setting", "is_on"),
    [("true", "False", False), ("true", "None", True), ("false", "False", True)],
)
def test_the_amplifier_is_not_promised_if_the_next_boot_would_undo_it(boot_config, appliance, setting, is_on):
    box = f"sync() {{ :; }}; amplifier_setting() {{ echo {setting}; }}; appliance={appliance}"
    verdict = call(f"{box}; CARD='{boot_config.parent}'; turn_on_amplifier")
    assert ("will work" in verdict.stdout, "max98357a" in boot_config.read_text()) == (is_on, is_on)
    assert ("says amplifier = false" in verdict.stderr) is not is_on


def test_a_full_card_is_refused_with_its_figures():
    verdict = call(r"df() { printf 'Avail\n  212\n'; }; check_space")
    assert (verdict.returncode, "has 212 MB free, and 600 are needed" in verdict.stderr) == (1, True)


@pytest.mark.parametrize(
    ("offline", "clock_unset", "cause"),
    [("true", "true", "could not join"), ("false", "true", "its clock"), ("false", "false", "the internet")],
)
def test_a_failed_download_names_the_wifi_or_the_clock_or_the_internet(offline, clock_unset, cause):
    system = f"is_offline() {{ {offline}; }}; is_clock_unset() {{ {clock_unset}; }}; join_failure() {{ :; }}"
    assert cause in call(f"appliance=true; {system}; download_failed pip").stderr


def test_the_settings_are_found_in_any_capitals(tmp_path):
    (tmp_path / "Hogwarts-Settings.TXT").touch()
    assert call(f"CARD='{tmp_path}'; settings_on_card").stdout == f"{tmp_path}/Hogwarts-Settings.TXT\n"


MIXED, PLAIN = "pair_ccmp group_ccmp psk sae", "pair_ccmp group_ccmp psk"
REFUSED = "state change: config -> need-auth (reason 'supplicant-disconnect', managed-type: 'full')"


def fail_to_join(
    folder,
    seen=f"a:b:{MIXED}",
    log="",
    kernel="6.18.50+rpt-rpi-v8",
    driver="brcmfmac",
    kept="",
    appliance="true",
):
    """What the note says. The card's network is called a:b."""
    (folder / "profile").touch()
    return call(f"""
        appliance={appliance} CARD_PROFILE='{folder}/profile' WPA3_OFF='{folder}/remedy'
        nmcli() {{ case $* in *wireless.ssid*) echo a:b ;; *list) echo '{seen}' ;; esac }}
        xargs() {{ echo {kept}; }}
        journalctl() {{ echo "{log}"; }}
        uname() {{ echo {kernel}; }}
        lsmod() {{ echo {driver} 376832 1; }}
        systemctl() {{ echo "$*" >> '{folder}/reboots'; }}
        sync() {{ :; }}
        no_wifi""").stderr


def test_a_mixed_router_earns_the_remedy_and_one_reboot(tmp_path):
    assert "starting again" in fail_to_join(tmp_path)
    assert "mixes WPA2 and WPA3" in fail_to_join(tmp_path)
    assert (tmp_path / "remedy").read_text() == "options brcmfmac feature_disable=0x2282000\n"
    assert (tmp_path / "reboots").read_text() == "--no-block reboot\n"


@pytest.mark.parametrize(
    ("home", "cause"),
    [
        ({"kernel": "6.12.47+rpt-rpi-v8"}, "mixes WPA2 and WPA3"),
        ({"driver": "rtl8xxxu"}, "mixes WPA2 and WPA3"),
        ({"kept": "sae"}, "mixes WPA2 and WPA3"),
        ({"log": REFUSED}, "did not accept the password"),
        ({"seen": f"a:b:{PLAIN}"}, "Check the network"),
        ({"seen": f"a:b 2:{MIXED}"}, "No network of that name"),
        ({"appliance": "false"}, "on no network"),
    ],
    ids=[
        "another kernel",
        "another radio",
        "WPA3 is in use",
        "wrong password",
        "not mixed",
        "not found",
        "no appliance",
    ],
)
def test_any_other_failure_is_named_and_changes_nothing(tmp_path, home, cause):
    assert cause in fail_to_join(tmp_path, **home)
    assert [path.name for path in tmp_path.iterdir()] == ["profile"]


@pytest.mark.parametrize(("bands", "status"), [("Band 1:", 0), ("Band 1: Band 2:", 1)])
def test_with_no_country_only_a_radio_without_5_ghz_is_turned_on(bands, status):
    assert call(f"CARD_PROFILE=/nowhere; iw() {{ echo {bands}; }}; may_transmit").returncode == status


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
