"""Reading a request and wording a refusal."""

import re
from collections.abc import Mapping
from itertools import accumulate
from typing import TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from hogwarts_unit.games.catalogue import GAMES
from hogwarts_unit.settings.changes import wrong_shape
from hogwarts_unit.table.parts import Table

T = TypeVar("T")
DEEPEST = 12


def reply(content: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(content), status, headers, media_type="application/json")


def download(content: bytes, name: str, media_type: str) -> Response:
    return Response(
        content, headers={"Content-Disposition": f'attachment; filename="{name}"'}, media_type=media_type
    )


def table_of(request: Request) -> Table:
    table: Table = request.app.state.table
    return table


def body_of(request: Request, kind: type[T]) -> T:
    """The body, which the access middleware has already read, as `kind`."""
    body: bytes = request.state.body
    brackets = re.sub(rb'"(?:[^"\\]|\\.?)*+"?|[^][{}"]+', b"", body, flags=re.DOTALL)
    if max(accumulate(1 if bracket in b"[{" else -1 for bracket in brackets), default=0) > DEEPEST:
        raise HTTPException(400, f"The body is nested more than {DEEPEST} deep. Send the documented shape.")
    try:
        return msgspec.json.decode(body, type=kind)
    except msgspec.ValidationError as error:
        raise HTTPException(422, wrong_shape(error)) from error
    except ValueError as error:
        raise HTTPException(400, f"The body is not JSON in UTF-8: {str(error)[:200]}.") from error


def known_game(name: str) -> str:
    if name not in GAMES:
        raise HTTPException(404, f"There is no such game. Use {' or '.join(GAMES)}.")
    return name
