"""The table key: the secret in the link that lets a phone on the home network in."""

import re
import secrets
from contextlib import suppress
from pathlib import Path

from hogwarts_unit.settings import files

NAME = "table-key"


def read(state_dir: Path) -> str | None:
    try:
        key = (state_dir / NAME).read_text("ascii", "replace").strip()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise OSError(f"Cannot read the table key in {state_dir} ({error.strerror}). Try sudo.") from error
    return key if re.fullmatch(r"[\w-]{16,}", key) else None


def replace(state_dir: Path) -> str:
    key = secrets.token_urlsafe(16)
    try:
        files.write(state_dir / NAME, f"{key}\n".encode(), mode=0o600)
    except OSError as error:
        remedy = "Try sudo, or give a writable --state-dir."
        raise OSError(f"Cannot keep a table key in {state_dir} ({error.strerror}). {remedy}") from error
    return key


def get(state_dir: Path) -> str:
    return read(state_dir) or replace(state_dir)


class Current:
    """The key, read for each request, so that `link --new` shuts the old link out with no restart."""

    def __init__(self, state_dir: Path) -> None:
        self._state_dir = state_dir
        self._key: str | None = None

    def __call__(self) -> str:
        with suppress(OSError):
            self._key = read(self._state_dir) or self._key
        self._key = self._key or get(self._state_dir)
        return self._key
