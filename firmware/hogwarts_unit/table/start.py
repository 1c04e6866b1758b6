"""Builds the optional half, the referee and the table's server, around a loop that is already running."""

import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import SystemRandom
from threading import Thread

from hogwarts_unit.device.loop import Loop
from hogwarts_unit.referee import game_files
from hogwarts_unit.referee.requests import Sounded
from hogwarts_unit.referee.saves import Saves
from hogwarts_unit.referee.worker import Referee
from hogwarts_unit.settings import table_key
from hogwarts_unit.settings.settings_file import Settings
from hogwarts_unit.table import app, server
from hogwarts_unit.table.box import Box
from hogwarts_unit.table.feed import Feed
from hogwarts_unit.table.links import is_loopback
from hogwarts_unit.unit import messages as m
from hogwarts_unit.unit.state import Unit

log = logging.getLogger(__name__)


def serve(
    loop: Loop,
    config: Settings,
    state_dir: Path,
    address: tuple[str, int],
    on_exit: Callable[[Callable[[], None]], object],
) -> None:
    """Serve until the daemon exits. Raises OSError, with its remedy, if there can be no page."""
    host, port = address
    key = None if is_loopback(host) else _current_key(state_dir)
    listener = server.listen(host, port)

    def game_changed(fanfare: str | None) -> None:
        if fanfare:
            loop.inbox.put(m.Fanfare(fanfare))
        feed.nudge()

    def unit_stepped(_: Unit, effects: list[m.Effect]) -> None:
        for effect in effects:
            if isinstance(effect, m.Drew):
                referee.ask(Sounded(effect.sound))
        feed.nudge()

    referee = Referee(Saves(state_dir), SystemRandom(), game_changed)
    box = Box(
        unit=lambda: loop.unit,
        ask_unit=loop.ask,
        followed=lambda: referee.followed,
        ask_referee=referee.ask,
        game_files=game_files.GameFiles(state_dir / "boards"),
        rules=game_files.rules,
        key=key,
        laugh_setting=config.laugh_hits_room,
    )
    feed = Feed(box)
    web = server.Server(app.build(box, feed), listener)
    Thread(target=referee.run, name="referee", daemon=True).start()
    loop.watchers.append(unit_stepped)
    on_exit(referee.stop)
    on_exit(web.stop)
    if key:
        log.info("The page is on port %d. For its link and QR code, run: hogwarts-unit link", port)
    else:
        log.info("The page is at http://%s:%d/", f"[{host}]" if ":" in host else host, port)
    web.serve_until_stopped()


def _current_key(state_dir: Path) -> Callable[[], str]:
    """Read for each request, so that `link --new` shuts the old link out with no restart."""
    key = table_key.get(state_dir)

    def current() -> str:
        nonlocal key
        with suppress(OSError):
            key = table_key.read(state_dir) or key
        return key

    return current
