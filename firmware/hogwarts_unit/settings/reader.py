"""Fits a document's values to a type. Settings, boards, decks and charts all come through here.

msgspec stops at the first fault and wants exact spelling. People need every fault at once, each with
its line, and should not be troubled over capitals. So the values are first walked beside the type:
what is unambiguous is tidied, and what is wrong is reported and left out. msgspec then builds the rest.
"""

import json
import math
import re
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches
from typing import TypeVar

import msgspec
from msgspec import inspect as shapes

from hogwarts_unit.settings.document import Document, Where, fold

T = TypeVar("T")
VERSION = 1
TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Misfit(Exception):
    """A value that is not of its type. The message completes "<value> ..."."""


def fit(document: Document, kind: type[T]) -> T | None:
    """Build `kind`, with defaults for whatever is reported. None if a part with no default is lost."""
    tidy = _part(document, document.values, shapes.type_info(kind), ())
    try:
        return msgspec.convert(tidy, kind)
    except msgspec.ValidationError as error:
        if not document.problems:
            document.complain((), f"{error}. Compare it with the example in the docs.")
        return None


def suggestion(word: str, known: Iterable[str]) -> str:
    known = list(known)
    if close := get_close_matches(fold(word), known, n=1):
        return f'Did you mean "{close[0]}"?'
    return f"Use one of: {', '.join(known)}."


def _part(document: Document, value: object, shape: shapes.Type, where: Where) -> object:
    """The tidied value, or None once its fault has been reported."""
    try:
        return _tidy(document, value, shape, where)
    except Misfit as misfit:
        document.complain(where, f"{_show(value)} {misfit}")
        return None


def _tidy(document: Document, value: object, shape: shapes.Type, where: Where) -> object:
    match shape:
        case shapes.StructType():
            return _struct(document, _table(document, value, where), shape, where)
        case shapes.DictType():
            pairs = (
                (
                    _part(document, key, shape.key_type, (*where, key)),
                    _part(document, item, shape.value_type, (*where, key)),
                )
                for key, item in _table(document, value, where).items()
            )
            return {key: item for key, item in pairs if key is not None and item is not None}
        case shapes.VarTupleType():
            items = _list(value, shape.min_length or 0, shape.max_length)
            return [_part(document, item, shape.item_type, (*where, at)) for at, item in enumerate(items)]
        case shapes.TupleType():
            items = _list(value, len(shape.item_types), len(shape.item_types))
            return [
                _part(document, item, shape.item_types[at], (*where, at)) for at, item in enumerate(items)
            ]
        case _ if _is_sprawling(value):
            raise Misfit("should be one word or one ordinary number.")
        case _:
            return _plain(value, shape)


def _table(document: Document, value: object, where: Where) -> dict[str, object]:
    if not isinstance(value, dict):
        raise Misfit("should be a table: a [heading] with keys under it.")
    spellings: dict[str, str] = {}
    for key in value:
        if (first := spellings.setdefault(fold(key), key)) != key:
            document.complain((*where, key), f'given twice, as "{first}" and "{key}". Keep one.')
    return {key: value[key] for key in spellings.values()}


def _struct(document: Document, table: dict[str, object], shape: shapes.StructType, where: Where) -> object:
    fields = {fold(field.encode_name): field for field in shape.fields}
    given = {fold(key): value for key, value in table.items()}
    tidy = {}
    for key, value in given.items():
        if key not in fields:
            document.complain((*where, key), _unknown(key, fields, where))
        elif (part := _part(document, value, fields[key].type, (*where, key))) is None:
            continue
        elif key == "version" and part != VERSION:
            document.complain(
                (key,), f"this release reads version {VERSION}. Upgrade, or correct the number."
            )
        else:
            tidy[fields[key].encode_name] = part
    for key, field in fields.items():
        if field.required and key not in given:
            document.complain(where, f'"{key}" is missing. Add it.')
    return tidy


def _unknown(key: str, known: Iterable[str], where: Where) -> str:
    advice = suggestion(key, known)
    # The commonest TOML trap: a line added at the end of a file falls under the last heading.
    if where and advice.startswith("Use"):
        advice += " A key that belongs to no heading must come before the first one."
    return f"unknown key. {advice}"


def _list(value: object, shortest: int, longest: int | None) -> list[object]:
    if not isinstance(value, list):
        raise Misfit("should be a list in [square brackets].")
    if len(value) < shortest:
        raise Misfit(f"has {len(value)} entries. Give at least {shortest}.")
    if longest is not None and len(value) > longest:
        raise Misfit(f"has {len(value)} entries. Give at most {longest}.")
    return value


def _plain(value: object, shape: shapes.Type) -> object:
    match shape:
        case shapes.Metadata(type=inner, extra=extra):
            # A type may list other spellings of its numbers, such as "GPIO17" or "70%".
            extra = extra or {}
            spelt = re.fullmatch(extra.get("spelling", "(.*)"), str(value).strip(), re.IGNORECASE)
            try:
                return _plain(spelt[1] if spelt and isinstance(value, str) else value, inner)
            except Misfit as misfit:
                raise Misfit(extra.get("misfit", str(misfit))) from None
        case shapes.UnionType(types=options):
            misfits = []
            for option in options:
                try:
                    return _plain(value, option)
                except Misfit as misfit:
                    misfits.append(misfit)
            raise misfits[0]
        case shapes.EnumType():
            return _word(value, [member.value for member in shape.cls])
        case shapes.LiteralType():
            return _word(value, shape.values)
        case shapes.IntType() | shapes.FloatType():
            return _number(value, shape)
        case shapes.BoolType() if fold(str(value)) in TRUTHS:
            return TRUTHS[fold(str(value))]
        case shapes.BoolType():
            raise Misfit("should be true or false.")
        case shapes.StrType():
            return _text(value, shape)
        case _:
            raise Misfit("does not belong here. Leave it out.")


def _word(value: object, options: Iterable[object]) -> object:
    words = {fold(str(option)): option for option in options}
    if fold(str(value)) not in words:
        raise Misfit(f"is not known here. {suggestion(str(value), map(str, words.values()))}")
    return words[fold(str(value))]


def _number(value: object, shape: shapes.IntType | shapes.FloatType) -> float:
    whole = isinstance(shape, shapes.IntType)
    low = -math.inf if shape.ge is None else shape.ge
    high = math.inf if shape.le is None else shape.le
    with suppress(ValueError):
        number = float(str(value))
        if math.isfinite(number) and low <= number <= high and (number.is_integer() or not whole):
            return int(number) if whole else number
    limits = "".join(
        f" {word} {limit:g}" for word, limit in (("from", low), ("to", high)) if math.isfinite(limit)
    )
    raise Misfit(f"should be a {'whole' if whole else 'finite'} number{limits}.")


def _text(value: object, shape: shapes.StrType) -> str:
    if not isinstance(value, str):
        raise Misfit("should be text, in quotes.")
    if "\ufffd" in value or "\0" in value:
        raise Misfit("has a character that cannot be read. Save the file as UTF-8.")
    if len(value) < (shape.min_length or 0):
        raise Misfit("is too short. Fill it in.")
    if shape.max_length is not None and len(value) > shape.max_length:
        raise Misfit(f"is too long. Keep it to {shape.max_length} characters.")
    return value


def _is_sprawling(value: object) -> bool:
    """Python refuses to write out the longest numbers and the deepest tables."""
    return isinstance(value, dict | list) or (isinstance(value, int) and value.bit_length() > 4096)


def _show(value: object) -> str:
    if _is_sprawling(value):
        return "this"
    text = json.dumps(value, ensure_ascii=False) if isinstance(value, str | bool | None) else str(value)
    return text if len(text) <= 40 else f"{text[:40]}..."
