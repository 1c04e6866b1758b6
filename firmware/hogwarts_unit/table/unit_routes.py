"""The routes that need no referee."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import aclosing
from typing import Annotated

from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response, StreamingResponse
from starlette.routing import Route

from hogwarts_unit.games.hogwarts.who_goes_where import Mover, who_goes_where
from hogwarts_unit.table import links
from hogwarts_unit.table.feed import Feed
from hogwarts_unit.table.http import body_of, box_of, known_game, reply
from hogwarts_unit.unit import messages as m
from hogwarts_unit.unit.sounds import FANFARES, Button, Sound

MOST_STREAMS = 32


class Volume(Struct, forbid_unknown_fields=True):
    volume: Annotated[int, Meta(ge=0, le=100)]


class Die(Struct, forbid_unknown_fields=True):
    game: str = "hogwarts"


class Dispute(Struct, forbid_unknown_fields=True):
    sound: Sound
    movers: tuple[Mover, ...]


async def state(request: Request) -> Response:
    return Response(request.app.state.feed.json(), media_type="application/json")


async def events(request: Request) -> Response:
    feed: Feed = request.app.state.feed
    if feed.streams >= MOST_STREAMS:
        raise HTTPException(429, f"The limit of {MOST_STREAMS} open pages is reached. Close one.")
    key = box_of(request).key

    async def while_the_key_holds() -> AsyncIterator[bytes]:
        async with aclosing(feed.events()) as stream:
            async for event in stream:
                if key and key() != request.state.key:
                    return
                yield event

    return StreamingResponse(while_the_key_holds(), media_type="text/event-stream")


async def contacts(request: Request) -> Response:
    return reply({name: contact.closed for name, contact in box_of(request).unit().contacts.items()})


async def press(request: Request) -> Response:
    if request.path_params["button"] not in tuple(Button):
        raise HTTPException(404, f"There is no such button. Use one of: {', '.join(Button)}.")
    return await _played(request, m.Press(Button(request.path_params["button"])))


async def fanfare(request: Request) -> Response:
    if request.path_params["name"] not in FANFARES:
        raise HTTPException(404, f"There is no such fanfare. Use one of: {', '.join(FANFARES)}.")
    return await _played(request, m.Fanfare(request.path_params["name"]))


async def replay(request: Request) -> Response:
    return await _played(request, m.Replay())


async def _played(request: Request, event: m.Event) -> Response:
    for effect in await asyncio.wrap_future(box_of(request).ask_unit(event)):
        if isinstance(effect, m.Dropped):
            return reply({"played": False, "why": effect.why})
    return reply({"played": True})


async def volume(request: Request) -> Response:
    box = box_of(request)
    await asyncio.wrap_future(box.ask_unit(m.SetVolume(body_of(request, Volume).volume)))
    return reply({"volume": box.unit().volume})


async def audio(request: Request) -> Response:
    for clip in box_of(request).unit().clips.get(request.path_params["name"], ()):
        if str(clip.take) == request.path_params["take"]:
            return FileResponse(clip.path, media_type="audio/wav")
    raise HTTPException(404, "There is no such sound. Use the address in the state's cue.")


def die(request: Request) -> Response:
    board = box_of(request).game_files.content(f"{known_game(body_of(request, Die).game)}-board")
    return reply({"face": secrets.choice(getattr(board, "die", range(1, 7)))})


async def dispute(request: Request) -> Response:
    asked = body_of(request, Dispute)
    return reply({"moves": who_goes_where(asked.sound, asked.movers, box_of(request).laugh_hits_room)})


def rules(request: Request) -> Response:
    return reply({"rules": box_of(request).rules(known_game(request.path_params["game"]))})


def link(request: Request) -> Response:
    import segno

    host, port = request.scope["server"]
    found = links.links(port, request.state.key, host) if box_of(request).key else []
    codes = [segno.make_qr(link).svg_data_uri(scale=6, light="white") for link in found]
    return reply({"links": found, "qr": codes})


ROUTES = [
    Route("/api/state", state),
    Route("/api/events", events),
    Route("/api/contacts", contacts),
    Route("/api/buttons/{button}", press, methods=["POST"]),
    Route("/api/fanfares/{name}", fanfare, methods=["POST"]),
    Route("/api/replay", replay, methods=["POST"]),
    Route("/api/volume", volume, methods=["POST"]),
    Route("/api/audio/{name}/{take}", audio),
    Route("/api/die", die, methods=["POST"]),
    Route("/api/who-goes-where", dispute, methods=["POST"]),
    Route("/api/rules/{game}", rules),
    Route("/api/link", link),
]
