"""Builds the unit from its parts, makes the buttons live, and only then starts whatever is optional."""

import logging
import sys
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from random import Random
from threading import Thread

from hogwarts_unit.device import keyboard, pi, systemd
from hogwarts_unit.device.console import Reporter
from hogwarts_unit.device.inbox import Inbox
from hogwarts_unit.device.keeper import Keeper
from hogwarts_unit.device.loop import Loop, Message
from hogwarts_unit.device.panel import Panel
from hogwarts_unit.device.speaker import Speaker
from hogwarts_unit.recordings import built_in_sounds
from hogwarts_unit.settings import settings_file
from hogwarts_unit.settings.settings_file import Settings
from hogwarts_unit.unit import messages as m
from hogwarts_unit.unit.state import Clips, Fault

log = logging.getLogger(__name__)
OWN_SOUNDS_WAIT = 5  # after which the unit starts on its built-in sounds, and changes over when it can


@dataclass(frozen=True)
class Options:
    config: Path | None
    state_dir: Path
    address: tuple[str, int] | None  # for the page


def run(options: Options, inbox: Inbox[Message], show: Callable[[str], None], chance: Random) -> None:
    """Play until None is put in the inbox. Raises OSError, with its remedy, if there can be no game."""
    # Python lets a busy thread keep the interpreter for 5 ms, which a press would have to wait out.
    sys.setswitchinterval(0.0005)
    loaded = settings_file.load(options.config)
    config = loaded.settings
    clips = built_in_sounds.clips()
    if config.sounds:
        Thread(target=_own_sounds, args=(config, options, clips, inbox), name="sounds", daemon=True).start()
        inbox.wait(OWN_SOUNDS_WAIT)
    with ExitStack() as parts:
        panel = Panel(config.pins.fitted(), inbox.put)
        parts.callback(panel.close)
        speaker = Speaker(config.audio.card, config.audio.buffer)
        parts.callback(speaker.close)
        keeper = Keeper(options.state_dir, loaded)
        parts.callback(keeper.chores.finish)
        if panel.is_mock:
            log.warning("Running on mock pins%s, switched on.", "" if pi.model() else ", as this is not a Pi")
        if panel.is_mock and keyboard.is_attached():
            parts.enter_context(keyboard.listening(panel, stop=lambda: inbox.put(None)))
            show(keyboard.HELP)
        for warning in loaded.warnings:
            log.warning(warning)
        inbox.put(_fault(Fault.SETTINGS, loaded.problems, "Playing on, with the default for that."))
        inbox.put(_fault(Fault.PINS, panel.problems, "Playing on without it."))

        loop = Loop(inbox, panel, speaker, chance)
        loop.watchers += [Reporter(show), keeper]
        loop.boot(config.tuning, keeper.saved, clips)
        loop.turn()
        systemd.notify("READY=1")
        log.info("Ready: the buttons are live.")

        if options.address:
            Thread(target=_page, args=(loop, config, options, parts), name="page", daemon=True).start()
        while loop.running:
            loop.turn()


def _fault(fault: Fault, problems: list[str], outcome: str) -> m.SetFault:
    message = "\n".join([*problems, outcome]).encode(errors="replace").decode()  # a file's name is any bytes
    return m.SetFault(fault, message if problems else None)


def _own_sounds(config: Settings, options: Options, built_in: Clips, inbox: Inbox[Message]) -> None:
    from hogwarts_unit.recordings import own_sounds
    from hogwarts_unit.recordings.decoder import Decoder

    with Decoder() as decoder:
        own = own_sounds.load(Path(config.sounds), own_sounds.cache_in(options.state_dir), decoder.prepare)
    inbox.put(m.SetClips({**built_in, **own.clips}))
    inbox.put(_fault(Fault.SOUNDS, own.problems, "The built-in sound or another take plays instead."))


def _page(loop: Loop, config: Settings, options: Options, parts: ExitStack) -> None:
    assert options.address
    try:
        from hogwarts_unit.table import start

        start.serve(loop, config, options.state_dir, options.address, on_exit=parts.callback)
    except OSError as error:
        log.error("There is no page, but the buttons work. %s", error)
    except Exception:
        log.exception("The page has failed, but the buttons work. Restart the unit to get it back.")
