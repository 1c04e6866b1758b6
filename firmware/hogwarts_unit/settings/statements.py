"""Cuts TOML text into statements, so that each can be parsed alone and knows its line."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

MOST_DOTS = 32  # tomllib's memory grows with the square of a dotted key's length

# A text or a comment. Its end is optional, so that no match fails and has the rest scanned again.
QUOTED = (
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|\'\'\'.*?(?:'{3,5}|\Z)|"(?:\\[^\n]|[^"\n])*"?|'[^'\n]*'?|#[^\n]*'''
)
BEGINS_STATEMENT = re.compile(r"[\w\s.-]+=|\s*\[+[\w\s.-]*\w\s*\]")
OPENS_VALUE = re.compile(r"""[^=#]+=\s*(\[|\{|"{3}|'{3})""")


class Statement(NamedTuple):
    """A heading, or a key and its value."""

    line: int
    text: str

    @property
    def is_heading(self) -> bool:
        return self.text.lstrip().startswith("[")

    def item_lines(self) -> Iterator[int]:
        """The line on which each entry of its list begins."""
        line, depth, awaited = self.line, 0, False
        for sign in re.findall(r"\S|\n", masked(self.text)):
            if awaited and depth == 1 and sign not in "\n]":
                yield line
            if sign != "\n":
                depth += (sign in "[{") - (sign in "]}")
                awaited = depth == 1 and sign in "[,"
            line += sign == "\n"


def split(text: str) -> Iterator[Statement]:
    """A list or a long text runs until the next key or heading, so a lost bracket costs nothing more."""
    lines = text.split("\n")
    at = 0
    while at < len(lines):
        first, at = at, at + 1
        if OPENS_VALUE.match(lines[first]) and not _parses(lines[first]):
            while at < len(lines) and not BEGINS_STATEMENT.match(lines[at]):
                at += 1
        if masked(statement := "\n".join(lines[first:at])).strip():
            yield Statement(first + 1, statement)


def masked(text: str) -> str:
    """With its comments gone and each quoted text cut down to a letter, on the same lines."""
    return re.sub(
        QUOTED, lambda found: "x" * (found[0][0] != "#") + "\n" * found[0].count("\n"), text, flags=re.S
    )


def parse(text: str) -> dict[str, Any]:
    """Raises TOMLDecodeError for a slip, and plain ValueError for what is too deep or long to be one."""
    if any(key.count(".") > MOST_DOTS for key in re.split(r"[][{}=,\n]", masked(text))):
        raise ValueError
    # A no-break space comes with text pasted from a web page, and is no different to the eye.
    text = re.sub(f"\xa0|{QUOTED}", lambda found: " " if found[0] == "\xa0" else found[0], text, flags=re.S)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ValueError from None


def _parses(text: str) -> bool:
    with suppress(ValueError):
        return bool(parse(text))
    return False
