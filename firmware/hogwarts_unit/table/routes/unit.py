"""The routes to the unit itself: its state, its buttons and its speaker."""

import os
import re
from collections.abc import AsyncIterator
from contextlib import aclosing

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from hogwarts_unit.protocol import Command, FindClip
from hogwarts_unit.table.audio import wav_response
from hogwarts_unit.table.feed import Feed
from hogwarts_unit.table.http import reply, table_of
from hogwarts_unit.unit import commands as c
from hogwarts_unit.unit.sounds import FANFARES, Button

MOST_STREAMS = 32


async def state(request: Request) -> Response:
    return Response(request.app.state.feed.json(), media_type="application/json")


async def events(request: Request) -> ASGIApp:
    feed: Feed = request.app.state.feed
    if wifi := table_of(request).wifi:
        wifi.reached()
    auth = table_of(request).auth

    async def while_the_key_holds() -> AsyncIterator[bytes]:
        async with aclosing(feed.events()) as stream:
            async for event in stream:
                if auth and auth.key != request.state.key:
                    return
                yield event

    async def counted(scope: Scope, receive: Receive, send: Send) -> None:
        if feed.streams >= MOST_STREAMS:
            raise HTTPException(429, f"The limit of {MOST_STREAMS} open pages is reached. Close one.")
        feed.streams += 1
        try:
            await StreamingResponse(while_the_key_holds(), media_type="text/event-stream")(
                scope, receive, send
            )
        finally:
            feed.streams -= 1

    return counted


async def contacts(request: Request) -> Response:
    return reply(table_of(request).device.report.contacts)


async def buttons(request: Request) -> Response:
    report = table_of(request).device.report
    taps = [{"number": tap.number, "button": tap.button} for tap in report.taps]
    return reply({"closed": report.contacts, "taps": taps})


async def press(request: Request) -> Response:
    if request.path_params["button"] not in tuple(Button):
        raise HTTPException(404, f"There is no such button. Use one of: {', '.join(Button)}.")
    return await _played(request, c.Press(Button(request.path_params["button"])))


async def fanfare(request: Request) -> Response:
    if request.path_params["name"] not in FANFARES:
        raise HTTPException(404, f"There is no such fanfare. Use one of: {', '.join(FANFARES)}.")
    return await _played(request, c.Fanfare(request.path_params["name"]))


async def replay(request: Request) -> Response:
    return await _played(request, c.Replay())


async def _played(request: Request, command: Command) -> Response:
    why = (await table_of(request).device.ask(command)).dropped
    return reply({"played": False, "why": why} if why else {"played": True})


async def reset(request: Request) -> Response:
    await table_of(request).device.ask(c.Reset())
    return await state(request)


async def audio(request: Request) -> Response:
    name, take = request.path_params["name"], request.path_params["take"]
    if re.fullmatch(r"[\w-]{1,40}/[0-9]{1,4}", f"{name}/{take}"):
        found = await table_of(request).device.ask(FindClip(name, int(take)))
        if found.path:
            return await wav_response(os.fsdecode(found.path))
    raise HTTPException(404, "There is no such sound. Use the address in the state's cue.")


ROUTES = [
    Route("/api/state", state),
    Route("/api/events", events),
    Route("/api/contacts", contacts),
    Route("/api/buttons", buttons),
    Route("/api/buttons/{button}", press, methods=["POST"]),
    Route("/api/fanfares/{name}", fanfare, methods=["POST"]),
    Route("/api/replay", replay, methods=["POST"]),
    Route("/api/reset", reset, methods=["POST"]),
    Route("/api/audio/{name}/{take}", audio),
]
