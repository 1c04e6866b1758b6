"""Gets the referee's journal onto the disk and back, and says so when it cannot."""

import logging
from contextlib import suppress
from functools import reduce

import msgspec

from hogwarts_unit.referee import journal
from hogwarts_unit.referee.journal import Entry, Match
from hogwarts_unit.referee.saves import Saves

log = logging.getLogger(__name__)


class Autosave:
    """Entries that could not be written are tried again with the next, so a save catches up."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._entries: list[bytes] = []
        self._saved = 0
        self._in_the_way = False  # an unreadable save, which must never be overwritten
        self.warning: str | None = None

    def resume(self) -> Match | None:
        try:
            saved = self._saves.read()
            entries: list[Entry] = [msgspec.json.decode(entry, type=Entry) for entry in saved]
            match: Match | None = reduce(journal.apply, entries, None)
            if match:
                match.game.view(match.setup, match.state)  # damage can leave a state that is well formed
        except Exception as error:  # whatever is wrong with a save, it must not cost the table its page
            self._in_the_way = True
            self._warn(f"The saved game could not be read ({error}). It is kept in the state folder.")
            if not isinstance(error, OSError):  # which may have passed by the next start
                with suppress(OSError):
                    self._clear_the_way()
            return None
        self._entries, self._saved = saved, len(saved)
        return match

    def keep(self, entries: list[Entry], afresh: bool) -> None:
        if afresh:
            self._entries, self._saved = [], 0
        self._entries += map(msgspec.json.encode, entries)
        try:
            self._clear_the_way()
            self._saves.write(self._entries, self._saved)
        except (OSError, ValueError) as error:
            self._in_the_way |= isinstance(error, ValueError)
            remedy = "Play on, but keep the power on. To mend it, free some space or make the disk writable."
            self._warn(f"This game is not being saved ({error}). {remedy}")
        else:
            self._saved, self.warning = len(self._entries), None

    def _clear_the_way(self) -> None:
        if self._in_the_way and self._saves.path.exists():
            log.warning("The unreadable save is now %s.", self._saves.set_aside())
        self._in_the_way = False

    def _warn(self, warning: str) -> None:
        if warning != self.warning:
            log.error(warning)
        self.warning = warning
