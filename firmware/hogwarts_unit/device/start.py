"""Builds the unit from its parts, makes the buttons live, and only then starts the table."""

import logging
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from queue import Empty
from random import Random

from msgspec import Struct

from hogwarts_unit.device import keyboard, pi, systemd
from hogwarts_unit.device.autosave import Autosave
from hogwarts_unit.device.background import Background
from hogwarts_unit.device.console import Console
from hogwarts_unit.device.library import Library
from hogwarts_unit.device.loop import Inbox, Loop, Watcher
from hogwarts_unit.device.panel import Panel
from hogwarts_unit.device.speaker import Speaker
from hogwarts_unit.settings import settings_file
from hogwarts_unit.settings.settings_file import Settings
from hogwarts_unit.unit import messages as m
from hogwarts_unit.unit.state import Clips
from hogwarts_unit.unit.status import Fault

log = logging.getLogger(__name__)
OWN_SOUNDS_WAIT = 5  # after which the unit starts on its built-in sounds, and changes over when it can


class Options(Struct, frozen=True):
    config: Path | None
    state_dir: Path
    address: tuple[str, int] | None  # for the page
    extra_port: int | None = None


def run(options: Options, inbox: Inbox, show: Callable[[str], None], chance: Random) -> None:
    """Play until None is put in the inbox. Raises OSError, with its remedy, if there can be no game."""
    # Python lets a busy thread keep the interpreter for 5 ms, which a press would have to wait out.
    sys.setswitchinterval(0.0005)
    loaded = settings_file.load(options.config)
    config = loaded.settings
    library = Library(Path(config.sounds) if config.sounds else None, options.state_dir)
    clips = _first_clips(library, inbox)
    with ExitStack() as parts:
        panel = parts.enter_context(closing(Panel(config, inbox.put)))
        autosave = parts.enter_context(closing(Autosave(options.state_dir, loaded)))
        if panel.is_mock:
            log.warning("Running on mock pins%s, switched on.", "" if pi.model() else ", as this is not a Pi")
        if panel.is_mock and keyboard.is_attached():
            parts.enter_context(keyboard.listening(panel, stop=lambda: inbox.put(None)))
            show(keyboard.HELP)
        for warning in loaded.warnings:
            log.warning(warning)
        inbox.put(m.SetFault.of(Fault.SETTINGS, loaded.problems, "Playing on, with the default for that."))
        inbox.put(m.SetFault.of(Fault.PINS, panel.problems, "Playing on without it."))

        # The speaker is left for the process's end to close: closing a card that has stalled never returns.
        loop = Loop(inbox, panel, Speaker(config.audio.card, config.audio.buffer), library, autosave, chance)
        loop.watchers += [Console(show, config.lights), *_halting(config)]
        loop.boot(config.tuning, clips)
        loop.turn()
        systemd.notify("READY=1")
        log.info("Ready: the buttons are live.")

        if options.address and loop.running:
            from hogwarts_unit.device.supervisor import Supervisor

            told = (options.state_dir, options.config, *options.address, options.extra_port, config.host_name)
            arguments = [str(value or "") for value in told]
            parts.callback(Supervisor(loop, arguments).close)
        while loop.running:
            loop.turn()


def _first_clips(library: Library, inbox: Inbox) -> Clips:
    if library.has_own_sounds:
        library.gather(inbox.put)
        with suppress(Empty):
            first = inbox.get(timeout=OWN_SOUNDS_WAIT)  # or a signal to stop
            inbox.put(first)
            if isinstance(first, m.SetClips):
                return first.clips
    return library.built_in


def _halting(config: Settings) -> list[Watcher]:
    if pi.switch_can_wake(config.pins.switch):
        background = Background("halt")
        return [lambda _, effects: background.add(systemd.power_off) if m.Halt() in effects else None]
    if config.halt_after_minutes:
        log.warning("halt_after_minutes is ignored: only a switch on GPIO 3 of a Pi 1 to 4 could wake it.")
    return []
