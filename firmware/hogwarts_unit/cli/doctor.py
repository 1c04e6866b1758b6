"""hogwarts-unit doctor. While a unit runs it holds the pins and the card, so the doctor asks it instead."""

import json
import os
import shlex
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, Literal

from hogwarts_unit.cli import Failure
from hogwarts_unit.cli.inputs import ask_unit
from hogwarts_unit.device import alsa, checkup, pi
from hogwarts_unit.device.console import NO_SWITCH
from hogwarts_unit.device.panel import Panel, choose_back_end
from hogwarts_unit.device.speaker import Speaker, uses_sound_server
from hogwarts_unit.referee.game_files import KINDS, DamagedFile, GameFiles
from hogwarts_unit.settings import choices, settings_file
from hogwarts_unit.settings.settings_file import Settings
from hogwarts_unit.storage.folder import RESERVE, StateFolder
from hogwarts_unit.unit.sounds import Button

Findings = Iterator[tuple[Literal["ok", "note", "FAULT"], str]]


def main(arguments: Namespace) -> int:
    loaded = settings_file.load(arguments.config)
    config, service = loaded.settings, checkup.service()
    state = contacts = None
    unheard = ""
    try:
        state, contacts = ask_unit(arguments, "/api/state"), ask_unit(arguments, "/api/contacts")
    except (Failure, OSError) as error:
        unheard = str(error)
    held = state is not None or service.get("ActiveState") == "active"
    is_shared = uses_sound_server() and config.audio.card.lower() == "auto" and not service
    volume = state["volume"] if state else _saved_volume(config, arguments.state_dir)
    checks = {
        "board": _board(),
        "back end": _back_end(),
        "permissions": _permissions(),
        "settings": _settings(loaded),
        "pin clashes": _clashes(config),
        "buttons": _ask_buttons(contacts, unheard) if held else _try_buttons(config),
        "lights": _lights(config),
        "sound card": _card(config, held, is_shared),
        "mixer level": _mixer(config, volume, is_shared),
        "SD card": _room(arguments.state_dir),
        "own set": _own_set(arguments.state_dir),
        "packages": _packages(service),
        "service": _service(service),
        "running unit": _reported(state),
    }
    found = [(mark, name, text) for name, findings in checks.items() for mark, text in findings]
    if arguments.json:
        rows = [{"check": name, "mark": mark.lower(), "text": text} for mark, name, text in found]
        print(json.dumps({"findings": rows}, ensure_ascii=False))
    else:
        for mark, name, text in found:
            print(f"{mark:<6}{name:<13}{text}".replace("\n", "\n" + " " * 19))
    return int(any(mark == "FAULT" for mark, _, _ in found))


def _board() -> Findings:
    model = pi.model()
    yield ("ok", model) if model else ("note", "Not a Raspberry Pi, so keys and phones stand in for buttons.")


def _back_end() -> Findings:
    try:
        name = choose_back_end()
    except OSError as error:
        yield "FAULT", str(error)
    else:
        if name == "Mock" and pi.model():
            yield "FAULT", "Mock pins, so the real buttons are deaf. Unset GPIOZERO_PIN_FACTORY."
        else:
            yield "ok", name


def _permissions() -> Findings:
    if not pi.model():
        yield "ok", "None needed."
        return
    user, missing = checkup.missing_groups()
    for group in missing:
        yield "FAULT", f"{user} is not in the {group} group. Run sudo adduser {user} {group}, then reboot."
    if not missing:
        yield "ok", f"{user} may use the pins and the speaker."


def _settings(loaded: settings_file.Loaded) -> Findings:
    yield from (("FAULT", problem) for problem in loaded.problems)
    yield from (("note", warning) for warning in loaded.warnings)
    if not loaded.problems:
        yield "ok", "No problems."


def _clashes(config: Settings) -> Findings:
    taken = checkup.pins_taken()
    clashes = {name: pin for name, pin in config.pins_used.items() if pin in taken}
    for name, pin in clashes.items():
        cause = f"The {name}'s GPIO {pin} is taken by {taken[pin]} in {checkup.BOOT_SETTINGS}."
        yield "FAULT", f"{cause} Remove that line, or move the {name} to another pin."
    if not clashes:
        yield "ok", "The boot settings take none of the box's pins."


def _lights(config: Settings) -> Findings:
    listed = ", ".join(f"{sound} on GPIO {pin}" for sound, pin in config.lights.items())
    yield "ok", f"The wiring test lights them: {listed}." if listed else "There are none."


def _try_buttons(config: Settings) -> Findings:
    try:
        with closing(Panel(config, post=lambda _: None)) as panel:
            yield from (("FAULT", problem) for problem in panel.problems)
            yield from _ask_buttons({str(name): closed for name, closed in panel.read().items()}, "")
    except OSError as error:
        yield "FAULT", str(error)


def _ask_buttons(closed: dict[str, bool] | None, unheard: str) -> Findings:
    if closed is None:
        yield "note", f"The service has the pins, but could not be asked. {unheard}"
        return
    stuck = [button for button in Button if closed[button]]
    for button in stuck:
        yield (
            "FAULT",
            f"The {button} button is down. If nobody is holding it, check its wires are on COM and NO.",
        )
    if not stuck:
        yield "ok", "None is stuck."
    if not closed["switch"]:
        yield "note", f"The switch is off, so nothing will play. {NO_SWITCH}"


def _card(config: Settings, held: bool, is_shared: bool) -> Findings:
    found = alsa.present(config.audio.card)
    names = ", ".join(f"{card.name} ({card.kind})" for card in found)
    if not held:
        with closing(Speaker(config.audio.card, config.audio.buffer)) as speaker:
            if fault := speaker.tend(time.monotonic()):
                yield "FAULT", fault
                return
    if is_shared:
        yield "ok", f"Whichever the desktop plays through. The cards are: {names or 'none'}."
    elif found:
        yield "ok", f"In order of choice: {names}."
        if found[0].kind in ("jack", "HDMI") and found[0].name.lower() != config.audio.card.lower():
            cause = f"Sound goes to the {found[0].kind} socket, which plays on even with nothing in it."
            yield "note", f"{cause} If your speaker is USB or an amplifier, the Pi has not found it."
    elif pi.model():
        yield "FAULT", "There is none. Plug in a USB speaker, or set audio.amplifier = true."
    else:
        yield "ok", "The system's default device."


def _saved_volume(config: Settings, state_dir: Path) -> int | None:
    """That with which the unit would start, or None if only the service may read it."""
    if os.access(state_dir, os.F_OK) and not os.access(state_dir, os.R_OK):
        return None
    saved = choices.file_in(StateFolder(state_dir, is_ours=False))
    return min(choices.load(saved, config.choices).volume, config.max_volume)


def _mixer(config: Settings, volume: int | None, is_shared: bool) -> Findings:
    if volume == 0:
        yield "FAULT", "The box's own volume is 0. Raise it on the page, in the menu or in the settings."
    if is_shared:
        yield "ok", "The desktop's volume control sets it."
        return
    found = alsa.present(config.audio.card)
    levels = checkup.levels(found[0]) if found else []
    if not levels:
        yield "ok", "There is no hardware level to set."
    for level in levels:
        if level.is_quiet:
            aim = "0dB" if level.decibels else "100%"
            remedy = f"amixer -c {found[0].name} set {shlex.quote(level.control)} {aim} unmute"
            yield "FAULT", f"{level} The finished box raises it at each boot, or run: sudo {remedy}"
        else:
            yield "ok", str(level)


def _room(state_dir: Path) -> Findings:
    if not os.access(state_dir, os.F_OK):
        yield "ok", "Nothing has been saved yet."
        return
    free = StateFolder(state_dir).free_bytes()
    if os.access(state_dir, os.R_OK) and not os.access(state_dir, os.W_OK):
        yield (
            "FAULT",
            f"Nothing can be saved in {state_dir}. Restart the box. If this stays, use a new SD card.",
        )
    elif free < RESERVE:
        remedy = "Delete some recordings on the page, or use a larger SD card."
        yield (
            "FAULT",
            f"It has no room: {free // 10**6} MB are free, and {RESERVE // 10**6} are needed. {remedy}",
        )
    else:
        yield "ok", f"{free // 10**6:,} MB are free."


def _own_set(state_dir: Path) -> Findings:
    files, damaged = GameFiles(StateFolder(state_dir)), False
    # One that only the service may read is not damaged.
    stored = [name for name in KINDS if os.access(files.path(name), os.R_OK)]
    for name in stored:
        try:
            files.content(name)
        except DamagedFile as damage:
            damaged = True
            yield "FAULT", str(damage)
    if stored and not damaged:
        yield "ok", f"These can be played: {', '.join(stored)}."


def _packages(service: dict[str, str]) -> Findings:
    if "appliance.conf" not in service.get("DropInPaths", ""):
        return
    if missing := checkup.missing_packages():
        listed = "; ".join(f"{name}, for {purpose}" for name, purpose in missing.items())
        remedy = (
            f"The box fetches them once it has the internet, or run: sudo apt install {' '.join(missing)}"
        )
        yield "note", f"Still to be fetched: {listed}. {remedy}"
    else:
        yield "ok", "None is missing."


def _service(service: dict[str, str]) -> Findings:
    if not service:
        yield "note", "Not installed. To boot straight to the game, run sudo systemd/install."
    elif service["ActiveState"] != "active":
        yield (
            "FAULT",
            "Not running. See journalctl -u hogwarts-unit, then sudo systemctl restart hogwarts-unit.",
        )
    elif service["UnitFileState"] != "enabled":
        yield "FAULT", "It will not start at boot. Run sudo systemctl enable hogwarts-unit."
    else:
        yield "ok", f"Running, with {service['NRestarts']} restarts since boot."


def _reported(state: dict[str, Any] | None) -> Findings:
    if state:
        yield ("FAULT", state["fault"]["message"]) if state["fault"] else ("ok", "It reports no fault.")
