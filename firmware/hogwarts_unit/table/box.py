"""All that the table can reach of the rest of the program."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from hogwarts_unit.games.contract import Rule
from hogwarts_unit.referee.refereeing import Followed
from hogwarts_unit.referee.requests import Request
from hogwarts_unit.unit.messages import Effect, Event
from hogwarts_unit.unit.state import Unit


class GameFiles(Protocol):
    """The boards, decks and charts in force, by names such as "hogwarts-board"."""

    def names(self, game: str) -> Mapping[str, str]: ...
    def own(self, name: str) -> Path | None: ...
    def content(self, name: str) -> object: ...
    def toml(self, name: str) -> bytes: ...
    def put_values(self, name: str, values: object) -> None: ...
    def put_toml(self, name: str, data: bytes) -> None: ...
    def remove(self, name: str) -> None: ...


@dataclass(frozen=True)
class Box:
    unit: Callable[[], Unit]
    ask_unit: Callable[[Event], Future[list[Effect]]]
    followed: Callable[[], Followed]
    ask_referee: Callable[[Request], Future[Followed]]
    game_files: GameFiles
    rules: Callable[[str], Sequence[Rule]]
    key: Callable[[], str] | None  # None on loopback, where no key is needed
    laugh_setting: bool

    @property
    def laugh_hits_room(self) -> bool:
        """A followed game of Hogwarts may have chosen otherwise than the settings."""
        match = self.followed().match
        return bool(
            match.setup.options.laugh_hits_room if match and match.name == "hogwarts" else self.laugh_setting
        )
