"""Puts a TOML syntax error into words for whoever typed the file: the slip's own line, and its remedy."""

import re
from tomllib import TOMLDecodeError

from hogwarts_unit.settings.statements import Statement, masked

SLASHES = 'Write a path with forward slashes, such as "audio/mine".'
UNQUOTED = r"""([\w-]+)\s*=\s*(?!true\b|false\b)([^\s"'\[{#,]*(?:[^\W\d]|[%~])[^,}#"]*?)\s*([,}#]|$)"""
HINTS = {  # the first that fits the line is used
    r"\x00": "The file is damaged. Type it again, or start from the example.",
    r"[\u2018\u2019\u201c\u201d]": 'Use straight quotes (") in place of curly ones.',
    r"^\{\\rtf": "This is rich text. Save it as plain text.",
    r'=\s*"[^"]*\\': SLASHES,
    r"=\s*\d+,\d": "Write decimals with a point, such as 1.5.",
    r"=\s*(True|TRUE|False|FALSE)\b": "Write true and false in small letters.",
    r"(?:^|[{,])\s*(\w+(?: +\w+)+)\s*=": r'Put a name with blanks in quotes: "\1" = ...',
    UNQUOTED: r'Put words in quotes: \1 = "\2".',
    r"^\s*\[[^],]*$": "A heading ends with ].",
    r'^[^"]*("[^"]*"[^"]*)*"[^"]*$': 'A closing " is missing. Add it.',
    r"(?:\[|,)\s*([^\W\d][\w -]*)(,|\]|$)": r'Put words in quotes: "\1".',
    r"\{|=\s*\[": "Check its commas, quotes and brackets.",
    r"": "Write it as key = value or as a [heading], or start it with # to leave it out.",
}


def explain(statement: Statement, error: ValueError) -> tuple[int, str]:
    if not isinstance(error, TOMLDecodeError):
        return statement.line, "this is too long or too deeply nested to be meant. Take it out."
    cause, _, place = str(error).rpartition(" (at ")
    lines, bare = statement.text.split("\n"), masked(statement.text).split("\n")
    if found := re.match(r"line (\d+), column (\d+)", place):
        row, column = int(found[1]) - 1, int(found[2]) - 1
    else:  # at the end: the last line that says anything
        row = max((at for at, line in enumerate(lines) if masked(line).strip()), default=0)
        column = len(lines[row])
        if opened := re.match(r"""[^=]+=\s*(\[|"{3}|'{3})""", statement.text):
            what, closer = ("list", "]") if opened[1] == "[" else ("text", opened[1])
            return (
                statement.line + row,
                f"the {what} that opens on line {statement.line} needs its closing {closer} here.",
            )
    if cause == "Unclosed array" and not lines[row][:column].strip():  # noticed only at the next entry
        row = max(at for at in range(row) if bare[at].strip())
        return statement.line + row, "a comma is missing at the end of this line. Add it."
    line = lines[row].strip()[:200]
    hint = next(slip.expand(hint) for sign, hint in HINTS.items() if (slip := re.search(sign, line)))
    return statement.line + row, f"cannot read {line[:60]!r} ({cause[:60]}). {hint}"
