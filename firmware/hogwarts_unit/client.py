"""The Python API: a running unit's state and buttons, from this machine or another. See docs/python.md."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException, HTTPResponse
from typing import TypeVar
from urllib.parse import parse_qs, quote, urlsplit

import msgspec

from hogwarts_unit.unit.choices import LOUDEST
from hogwarts_unit.unit.sounds import Button, Sound
from hogwarts_unit.unit.status import Result, Status

__all__ = ["Button", "NoUnit", "Result", "Sound", "Status", "Unit", "UnitError", "WrongKey", "connect"]
PATIENCE = 10.0
SILENCE = 25.0  # the stream is pinged every 10 s, so two have been missed
RETRY = 0.5
T = TypeVar("T")


class UnitError(OSError):
    """The unit could not be asked. The message names the cause and the remedy."""


class NoUnit(UnitError, ConnectionError):
    """Nothing answers at that address, or what answers is not a unit."""


class WrongKey(UnitError, PermissionError):
    """The unit needs its table key, and was given none or an old one."""


class _Played(msgspec.Struct):
    played: bool


class _Volume(msgspec.Struct):
    volume: int


class _Refusal(msgspec.Struct):
    error: str


def connect(url: str = "http://127.0.0.1:9750", key: str | None = None) -> "Unit":
    """Reach a unit, or raise UnitError. `url` may be the whole link, with the key in it."""
    unit = Unit(url, key)
    unit.status()
    return unit


class Unit:
    """Holds no connection between calls, so it needs no closing and outlasts the unit's restarts."""

    def __init__(self, url: str, key: str | None) -> None:
        parts = urlsplit(url if "//" in url else f"http://{url}")
        if parts.scheme != "http" or not parts.hostname:
            raise ValueError("That is not a unit's address. Give one like http://hogwarts.local:9750.")
        self._host, self._port = parts.hostname, parts.port or 80
        self._key = (key or parse_qs(parts.query).get("key", [""])[0]).strip()

    def status(self) -> Status:
        return self.ask("GET", "/api/state", Status)

    def press(self, button: Button | str) -> bool:
        """Press as a finger would. False if the unit is off, or is still playing the last result."""
        if button not in tuple(Button):
            raise ValueError(f"There is no {button!r} button. Use one of: {', '.join(Button)}.")
        return self.ask("POST", f"/api/buttons/{button}", _Played).played

    def replay(self) -> bool:
        """Play the last result again, with no new draw. False if there is none, or if the unit is busy."""
        return self.ask("POST", "/api/replay", _Played).played

    def reset(self) -> Status:
        """Start afresh, as switching on does."""
        return self.ask("POST", "/api/reset", Status)

    def set_volume(self, percent: int) -> int:
        """Returns the volume now in force, which `max_volume` may have capped."""
        if type(percent) is not int or not 0 <= percent <= LOUDEST:
            raise ValueError(f"{percent!r} is not a volume. Give a whole number from 0 to {LOUDEST}.")
        return self.ask("POST", "/api/volume", _Volume, msgspec.json.encode(_Volume(percent))).volume

    def results(self) -> Iterator[Result]:
        """Each result from now on, once and in order. It waits out a lost network or a restart."""
        return self._results_since(self.status())

    def _results_since(self, seen: Status) -> Iterator[Result]:
        while True:
            try:
                with self._response("GET", "/api/events", SILENCE) as stream:
                    # A line that a lost connection cut short has no end.
                    for line in (
                        line for line in stream if line.startswith(b"data:") and line.endswith(b"\n")
                    ):
                        status = msgspec.json.decode(line.removeprefix(b"data:"), type=Status)
                        yield from status.results_after(seen.run, seen.presses)
                        seen = status
            except UnitError as error:
                if isinstance(error, WrongKey):
                    raise
            time.sleep(RETRY)

    def ask(self, method: str, route: str, kind: type[T], body: bytes | None = None) -> T:
        """Any route of docs/api.md, with its answer read as `kind`."""
        with self._response(method, route, PATIENCE, body) as response:
            return msgspec.json.decode(response.read(), type=kind)

    @contextmanager
    def _response(
        self, method: str, route: str, timeout: float, body: bytes | None = None
    ) -> Iterator[HTTPResponse]:
        place = f"{self._host}, port {self._port}"
        try:
            with closing(HTTPConnection(self._host, self._port, timeout)) as connection:
                connection.request(
                    method, route, body, headers={"Authorization": f"Bearer {quote(self._key)}"}
                )
                response = connection.getresponse()
                if response.status == 401:
                    cause = "That is not the unit's key" if self._key else "The unit needs its key"
                    raise WrongKey(f"{cause}. Give key= the end of the link under Share on its page.")
                if response.status != 200:
                    raise UnitError(msgspec.json.decode(response.read(), type=_Refusal).error)
                yield response
        except UnitError:
            raise
        except OSError as error:
            remedy = "Start it with hogwarts-unit run, or check the address."
            raise NoUnit(f"No unit answers at {place} ({error.strerror or error}). {remedy}") from None
        except (HTTPException, ValueError):
            remedy = "Check the address, or upgrade the unit."
            raise NoUnit(f"What answers at {place} is not a unit of this release. {remedy}") from None
