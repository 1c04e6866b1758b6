"""Questions to the operating system, for the doctor. None of them needs the pins or the sound card."""

import re
import subprocess
from contextlib import suppress
from pathlib import Path

from hogwarts_unit.device.alsa import Card

SERVICE = "hogwarts-unit"
BOOT_SETTINGS = Path("/boot/firmware/config.txt")
PINS_TAKEN_BY = {  # lines of the boot settings
    r"dtparam=.*\bi2c(_arm)?=on": (2, 3),
    r"dtparam=.*\bspi=on": (7, 8, 9, 10, 11),
    r"enable_uart=1": (14, 15),
    r"dtoverlay=w1-gpio$|dtoverlay=max98357a(?!.*sdmode)": (4,),
    r"dtoverlay=googlevoicehat": (16,),
    r"dtparam=.*\bi2s=on|dtoverlay=(max98357a|googlevoicehat|hifiberry|iqaudio)": (18, 19, 20, 21),
}


def pins_taken() -> dict[int, str]:
    """The pins that the boot settings give to something else, each with the line that does so."""
    try:
        lines = [line.strip() for line in BOOT_SETTINGS.read_text("utf-8", "replace").splitlines()]
    except OSError:
        return {}
    return {
        pin: line
        for line in lines
        for sign, pins in PINS_TAKEN_BY.items()
        if re.match(sign, line)
        for pin in pins
    }


def missing_groups() -> tuple[str, list[str]]:
    """Who runs the unit, and which groups they lack: the service's user if there is one, or else us."""
    user = SERVICE if _output("id", "-u", SERVICE) else _output("id", "-un")
    groups = _output("id", "-Gn", user).split()
    return user, [] if user == "root" else [group for group in ("gpio", "audio") if group not in groups]


def mixer_level(card: Card) -> tuple[str, int] | None:
    """The card's main control and its level, 0 if muted. None if it has none, as an amplifier has none."""
    for control in _output("amixer", "-M", "-c", card.name, "scontents").split("Simple mixer control ")[1:]:
        name, level = control.split("'")[1], re.search(r"Playback [-\d]+ \[(\d+)%\].*", control)
        if level and name in ("Master", "PCM", "Speaker", "Headphone", "Digital"):
            return name, 0 if "[off]" in level[0] else int(level[1])
    return None


def service() -> dict[str, str]:
    """systemd's properties for the service. Empty if it is not installed."""
    shown = _output("systemctl", "show", SERVICE, "--property=LoadState,ActiveState,UnitFileState,NRestarts")
    properties = dict(line.split("=", 1) for line in shown.splitlines() if "=" in line)
    return properties if properties.get("LoadState") == "loaded" else {}


def _output(*command: str) -> str:
    with suppress(OSError, subprocess.SubprocessError):
        return subprocess.run(command, capture_output=True, text=True, timeout=20).stdout.strip()
    return ""
