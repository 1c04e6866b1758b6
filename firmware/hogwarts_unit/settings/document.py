"""From the bytes of a TOML file, however an editor saved them, to values that remember their lines."""

import codecs
import re
import tomllib
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

LARGEST = 64 * 1024
MOST_BAD_LINES = 100
MOST_SYNTAX_MESSAGES = 5
MOST_DOTS = 300  # on a line: tomllib's memory grows with the square of a dotted key's length
Where = tuple[str | int, ...]

# Slips that people make, and what to tell them. The first that fits the line is used.
HINTS = {
    r"[\u2018\u2019\u201c\u201d]": 'Use straight quotes (") in place of curly ones.',
    r"^\{\\rtf": "This is rich text. Save it as plain text.",
    r'=\s*"[^"]*\\': "Put a path with backslashes in single quotes, or use forward slashes.",
    r"=\s*\d+,\d": "Write decimals with a point, such as 1.5.",
    r"=\s*(True|TRUE|False|FALSE)\b": "Write true and false in small letters.",
    r"""=\s*[^\s"'\[{#]*[A-Za-z%~]""": 'Put words in quotes, such as preset = "gentle".',
    r"": "Write it as key = value or as a [heading], or start it with # to leave it out.",
}


@dataclass
class Document:
    name: str
    values: object = field(default_factory=dict)
    lines: dict[Where, int] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    bad_lines: set[int | None] = field(default_factory=set)

    def at(self, where: Where, message: str) -> str:
        """A message with the file, line and key that it concerns."""
        line = self._line(where)
        key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{fold(part)}" for part in where)[1:]
        return ": ".join(filter(None, [f"{self.name}, line {line}" if line else self.name, key, message]))

    def complain(self, where: Where, message: str) -> None:
        self.problems.append(self.at(where, message))
        self.bad_lines.add(self._line(where))

    def _line(self, where: Where) -> int | None:
        where = tuple(fold(part) if isinstance(part, str) else part for part in where)
        return next(
            filter(None, (self.lines.get(where[:length]) for length in range(len(where), 0, -1))), None
        )


def fold(word: str) -> str:
    """A key or a fixed word, without the differences that carry no meaning."""
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", word).strip().lower())


def read(path: Path) -> Document:
    try:
        if path.is_file():  # opening a pipe would wait for ever
            with path.open("rb") as file:
                return parse(file.read(LARGEST + 1), str(path))
        cause = "this is not a file" if path.exists() else "there is no such file"
    except OSError as error:
        cause = f"cannot be read ({error.strerror})"
    return Document(str(path), problems=[f"{path}: {cause}. Check the path and its permissions."])


def parse(data: bytes, name: str) -> Document:
    """Keep every line that can be read, so that one slip does not cost the rest of the file."""
    document = Document(name)
    if len(data) > LARGEST:
        document.complain((), f"the file is over {LARGEST // 1024} KiB. Check that it is the right one.")
        return document
    lines = re.split(r"\r\n|\r|\n", _decode(data))
    document.lines = _key_lines(lines)
    for _ in range(MOST_BAD_LINES):
        try:
            if any(line.count(".") > MOST_DOTS for line in lines):
                break
            document.values = tomllib.loads("\n".join(lines))
            return document
        except tomllib.TOMLDecodeError as error:
            _drop_bad_line(document, lines, str(error))
        except (ValueError, RecursionError):
            break
    document.complain(
        (), "none of it is used: it is too deeply nested or too far from TOML. Start from the example."
    )
    return document


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    # A stray byte in a comment does no harm. One in a value is reported when the value is read.
    return data.decode("utf-8-sig", "replace")


def _drop_bad_line(document: Document, lines: list[str], error: str) -> None:
    """Report a syntax error, and blank the line that is to blame."""
    cause, _, place = error.rpartition(" (at ")
    last = max(number for number, line in enumerate(lines, 1) if line.strip())
    number = int(found[0]) if (found := re.search(r"\d+", place)) else last
    if "\xa0" in lines[number - 1]:  # pasted from a web page, and no different to the eye
        lines[number - 1] = lines[number - 1].replace("\xa0", " ")
        return
    if cause == "Unclosed array":  # which is noticed only on some later line
        opens = (at for at in range(number, 0, -1) if re.search(r"=\s*\[", lines[at - 1]))
        number, advice = next(opens, number), f"this list lacks a comma or its closing ], by line {number}."
    elif re.search("overwrite|twice", cause):
        advice = "this is given twice. Keep one."
    else:
        hint = next(hint for slip, hint in HINTS.items() if re.search(slip, lines[number - 1]))
        advice = f"cannot read {lines[number - 1].strip()[:60]!r} ({cause}). {hint}"
    if len(document.problems) < MOST_SYNTAX_MESSAGES:
        document.problems.append(f"{document.name}, line {number}: {advice}")
    document.bad_lines.add(number)
    lines[number - 1] = ""


def _key_lines(lines: list[str]) -> dict[Where, int]:
    """The line of each heading and key. tomllib does not keep them."""

    def split(dotted: str) -> Where:
        return tuple(fold(part.strip(" \t\"'")) for part in dotted.split("."))

    found: dict[Where, int] = {}
    table: Where = ()
    seen: Counter[Where] = Counter()
    for number, line in enumerate(lines, 1):
        if heading := re.match(r"\s*(\[\[?)([^],]+)\]", line):
            table = split(heading[2])
            if heading[1] == "[[":
                seen[table] += 1
                table = (*table, seen[table] - 1)
            found[table] = number
        elif key := re.match(r"([^=#]+)=", line):
            found[table + split(key[1])] = number
    return found
