"""A file that the box keeps for itself: the choices, the players' names, the game or the networks.

A change applies at once, and is written as soon as the SD card allows. A file that cannot be read is never
overwritten. It is set aside, as choices.unreadable-1.json, and the box starts afresh.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from hogwarts_unit.storage.folder import START_ALONE, StateFolder

log = logging.getLogger(__name__)
T = TypeVar("T")
PLAY_ON = "Play on, but keep the power on. The SD card may be full, or worn out."


class SaveWarning(NamedTuple):
    cause: str
    advice: str


def worded(*warnings: tuple[str, str] | None) -> str | None:
    """Each cause once, and then each piece of advice once."""
    standing = list(filter(None, warnings))
    sentences = [cause for cause, _ in standing] + [advice for _, advice in standing]
    return " ".join(dict.fromkeys(sentences)) or None


class SavedFile:
    """One thread may call it. Any may read `warning`, which stands until the next write succeeds."""

    def __init__(self, state: StateFolder, name: str, what: str, mode: int = 0o644) -> None:
        """`what` opens the warning: "The names are"."""
        self._state, self._what, self._mode = state, what, mode
        self.path = state.path / name
        self._write: Callable[[], None] | None = None  # that has yet to succeed
        self._is_unreadable = False
        self.warning: SaveWarning | None = None

    @property
    def is_in_the_way(self) -> bool:
        """It could not be read, and has not been set aside."""
        return self._is_unreadable and self.path.exists()

    def read(self, decode: Callable[[bytes], T], lost: SaveWarning) -> T | None:
        """None if there is no file, or if it cannot be read. Then `lost` becomes the warning."""
        return self.read_with(lambda: decode(self.path.read_bytes()), lost)

    def read_with(self, read: Callable[[], T], lost: SaveWarning) -> T | None:
        try:
            content = read()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except MemoryError:
            raise
        except Exception as error:  # whatever is wrong with a file, the box must start
            if self.warning != lost:
                log.warning("Cannot read %s (%s). %s", self.path, error, lost.advice)
            self.warning, self._is_unreadable = lost, True
            if not isinstance(error, OSError):  # which may have passed by the next start
                with suppress(OSError):
                    self._set_aside()
            return None
        if self._is_unreadable:
            self.warning, self._is_unreadable = None, False
        return content

    def keep(self, data: bytes) -> None:
        self.keep_with(lambda: self._state.write(self.path, data, self._mode))

    def keep_with(self, write: Callable[[], None]) -> None:
        """`write` raises OSError for a fault that may pass, or ValueError if it finds the file damaged."""
        self._write = write
        self.retry()

    def retry(self) -> None:
        if self._write is None:
            return
        try:
            self._set_aside()
            self._write()
        except (OSError, ValueError) as error:
            self._is_unreadable |= isinstance(error, ValueError)
            self.warn_not_saved(error)
        else:
            self._write = self.warning = None

    def warn_not_saved(self, error: Exception) -> None:
        if self._state.is_ours:
            reason = getattr(error, "strerror", None) or error
            warning = SaveWarning(f"{self._what} not being saved ({reason}).", PLAY_ON)
        else:
            cause = f"Another unit is using the state folder {self._state.path}, so this one saves nothing."
            warning = SaveWarning(cause, START_ALONE)
        if warning != self.warning:
            log.warning(worded(warning))
        self.warning = warning

    def _set_aside(self) -> None:
        if self.is_in_the_way:
            log.warning("%s is kept as %s.", self.path, self._state.set_aside(self.path, "unreadable").name)
        self._is_unreadable = False
