"""The followed game on disk: a numbered journal of entries in SQLite, which a power cut cannot tear."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from hogwarts_unit.settings import files

VERSION = 1


class Saves:
    """Raises ValueError if the file is damaged, and OSError for a fault that may pass, like a full disk."""

    def __init__(self, state_dir: Path) -> None:
        self.path = state_dir / "game.sqlite3"

    def read(self) -> list[bytes]:
        if not self.path.exists():
            return []
        with self._transaction() as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            (tables,) = database.execute("SELECT count(*) FROM sqlite_master").fetchone()
            if (version, tables) == (0, 0):  # the power went before the very first save
                return []
            if version != VERSION:
                raise ValueError(f"it is in format {version}, and this release reads format {VERSION}")
            return [entry for (entry,) in database.execute("SELECT entry FROM journal ORDER BY number")]

    def write(self, entries: Sequence[bytes], saved: int) -> None:
        """Make the journal be `entries`, all of it or none. The first `saved` should be there already."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.touch(mode=0o600)  # it holds everyone's hidden cards
        with self._transaction() as database:
            database.execute(
                "CREATE TABLE IF NOT EXISTS journal (number INTEGER PRIMARY KEY, entry BLOB NOT NULL)"
            )
            database.execute(f"PRAGMA user_version = {VERSION}")
            ends = dict(
                database.execute("SELECT number, entry FROM journal WHERE number IN (0, ?)", (saved - 1,))
            )
            if saved and ends != {0: entries[0], saved - 1: entries[saved - 1]}:
                saved = 0  # the file has been deleted, or another unit has written to it
            database.execute("DELETE FROM journal WHERE number >= ?", (saved,))
            database.executemany("INSERT INTO journal VALUES (?, ?)", enumerate(entries[saved:], saved))

    def set_aside(self) -> Path:
        aside = files.set_aside(self.path, "unreadable")
        rollback = self.path.with_name(f"{self.path.name}-journal")
        if rollback.exists():
            rollback.rename(aside.with_name(f"{aside.name}-journal"))
        return aside

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=2, isolation_level=None)) as database:
                # A commit is the removal of the rollback file. Only EXTRA waits for that to reach the card.
                database.execute("PRAGMA synchronous = EXTRA")
                database.execute("BEGIN")
                yield database
                database.execute("COMMIT")
        except sqlite3.OperationalError as error:
            raise OSError(str(error)) from error
        except sqlite3.Error as error:
            raise ValueError(str(error)) from error
