"""From the bytes of a TOML file, however an editor saved them, to values that remember their lines."""

import json
import re
import unicodedata
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from hogwarts_unit.settings import slips, statements
from hogwarts_unit.settings.statements import Statement

LARGEST = 64 * 1024
MOST_BAD_LINES = 100
SCREENFUL = 8
SPELLINGS = {"color": "colour", "flavor": "flavour"}
Where = tuple[str | int, ...]


class GivenTwice(Exception):
    pass


class Document:
    def __init__(self, name: str, values: object = None) -> None:
        self.name = name
        self.values: Any = {} if values is None else values
        self.is_unreadable = False  # so that it may have said anything
        self.slips: list[str] = []  # the text of each statement that was left out
        self.faulty: set[Where] = set()
        self._lines: dict[Where, int] = {}
        self._problems: list[str] = []
        self._count = 0

    @property
    def problems(self) -> list[str]:
        """The first few, and a count of the rest."""
        rest = self._count - len(self._problems)
        return self._problems + [f"And {rest} more. Mend these first."] * bool(rest)

    def at(self, where: Where, message: str, line: int | None = None) -> str:
        """A message with the file, line and key that it concerns."""
        where = _folded(where)
        line = line or next(
            filter(None, (self._lines.get(where[:end]) for end in range(len(where), 0, -1))), None
        )
        key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part[:40]}" for part in where)[1:]
        return ": ".join(filter(None, [f"{self.name}, line {line}" if line else self.name, key, message]))

    def complain(
        self,
        where: Where,
        message: str,
        known: Collection[object] = (),
        typed: str = "",
        line: int | None = None,
    ) -> None:
        """With `known` words, the one nearest to what was `typed` is suggested."""
        self._count += 1
        self.faulty.add(_folded(where))
        if self._count <= SCREENFUL:
            self._problems.append(
                self.at(where, f"{message} {suggestion(typed, known)}" if known else message, line)
            )

    def give_up(self, message: str) -> None:
        self.is_unreadable = True
        self.complain((), message)

    def take(self, text: str, most_slips: int) -> None:
        """Statement by statement, so that a slip costs only itself and a repeated heading is merged."""
        table, where = self.values, Where()
        for statement in statements.split(text):
            try:
                parsed = statements.parse(statement.text)
                if statement.is_heading:
                    table, where = self._enter(parsed, statement)
                else:
                    self._put(table, where, parsed, statement)
            except (ValueError, GivenTwice) as error:
                twice = statement.line, "this is given twice. Keep one."
                line, message = slips.explain(statement, error) if isinstance(error, ValueError) else twice
                self.complain((), message, line=line)
                self.slips.append(statement.text)
                self.is_unreadable |= "\0" in statement.text or len(self.slips) >= MOST_BAD_LINES
                if len(self.slips) >= most_slips:
                    break
        with suppress(ValueError):  # where the whole is good TOML, that is the last word
            self.values = statements.parse(text)
            self.slips, self._problems, self._count = [], [], 0

    def _enter(self, heading: Any, statement: Statement) -> tuple[dict[str, Any], Where]:
        table, where = self.values, Where()
        while heading and isinstance(heading, dict):
            ((key, heading),) = heading.items()
            table, where = table.setdefault(key, type(heading)()), (*where, fold(key))
            if isinstance(table, list):
                table += heading if isinstance(heading, list) else []
                table, where = table and table[-1], (*where, len(table) - 1)
            if not isinstance(table, dict):
                raise GivenTwice
            self._lines.setdefault(where, statement.line)
        return table, where

    def _put(self, table: dict[str, Any], where: Where, parsed: dict[str, Any], statement: Statement) -> None:
        for key, value in parsed.items():
            here = (*where, fold(key))
            if key not in table:
                table[key], self._lines[here] = value, statement.line
                if isinstance(value, list):
                    self._lines |= {(*here, at): line for at, line in enumerate(statement.item_lines())}
            elif (
                isinstance(value, dict) and isinstance(table[key], dict) and len(here) < statements.MOST_DOTS
            ):
                self._put(table[key], here, value, statement)
            else:
                raise GivenTwice


def read(path: Path, most_slips: int = 1) -> Document:
    try:
        if path.is_file():  # opening a pipe would wait for ever
            with path.open("rb") as file:
                return parse(file.read(LARGEST + 1), str(path), most_slips)
        cause = "this is not a file" if path.exists() else "there is no such file"
    except OSError as error:
        cause = f"cannot be read ({error.strerror})"
    document = Document(str(path))
    document.give_up(f"{cause}. Check the path and its permissions.")
    return document


def parse(data: bytes, name: str, most_slips: int = 1) -> Document:
    document = Document(name)
    if len(data) > LARGEST:
        document.give_up(f"the file is over {LARGEST // 1024} KiB. Check that it is the right one.")
    else:
        # A stray byte in a comment does no harm. One in a value is reported when the value is read.
        document.take(re.sub(r"\r\n?", "\n", data.decode(json.detect_encoding(data), "replace")), most_slips)
    return document


@lru_cache(maxsize=256)
def fold(word: str) -> str:
    """A key or a fixed word, without the differences that carry no meaning. None is long."""
    word = re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", word[:100]).strip().lower())
    return SPELLINGS.get(word, word)


def suggestion(word: str, words: Iterable[object]) -> str:
    from difflib import get_close_matches  # slow to load, and needed only for a slip

    known = list(map(str, words))
    if close := get_close_matches(fold(word), known, n=1):
        return f'Did you mean "{close[0]}"?'
    return f"Use one of: {', '.join(known)}."


def _folded(where: Where) -> Where:
    return tuple(fold(part) if isinstance(part, str) else part for part in where)
