"""Boards, decks, charts and rules: ours, which ship with the games, and the owner's, which replace them."""

from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Protocol

import msgspec

from hogwarts_unit import games
from hogwarts_unit.games.beasts import board as beasts_board
from hogwarts_unit.games.beasts.chart import Chart
from hogwarts_unit.games.contract import BadFile, Rule, Wording
from hogwarts_unit.games.hogwarts import board as hogwarts_board
from hogwarts_unit.games.hogwarts.deck import Deck
from hogwarts_unit.settings import document, files, reader
from hogwarts_unit.settings.document import Document

OURS = Path(games.__file__).parent


class Content(Protocol):
    def problems(self) -> list[str]: ...


KINDS: dict[str, type[Content]] = {
    "hogwarts-board": hogwarts_board.Board,
    "hogwarts-deck": Deck,
    "beasts-board": beasts_board.Board,
    "beasts-chart": Chart,
}


def load(name: str, path: Path) -> Content:
    return _checked(name, document.read(path))


@cache
def built_in(name: str) -> Content:
    return load(name, _our_path(name))


@cache
def rules(game: str) -> tuple[Rule, ...]:
    data = (OURS / game / "rules.toml").read_bytes()
    return msgspec.toml.decode(data, type=dict[str, tuple[Rule, ...]])["rule"]


@cache
def wording(game: str) -> Wording:
    return msgspec.toml.decode((OURS / game / "words.toml").read_bytes(), type=Wording)


@dataclass(frozen=True)
class GameFiles:
    """The owner's files, in the state folder. The one before is kept beside each."""

    folder: Path

    @staticmethod
    def names(game: str) -> dict[str, str]:
        """A game's files, by the part of its setup that each fills."""
        return {name.removeprefix(f"{game}-"): name for name in KINDS if name.startswith(f"{game}-")}

    def own(self, name: str) -> Path | None:
        path = self.folder / f"{name}.toml"
        return path if path.is_file() else None

    def content(self, name: str) -> Content:
        return load(name, path) if (path := self.own(name)) else built_in(name)

    def toml(self, name: str) -> bytes:
        return (self.own(name) or _our_path(name)).read_bytes()

    def revision(self, name: str) -> str:
        """Changes whenever the file does, even by a hand at the state folder."""
        return sha256(self.toml(name)).hexdigest()[:12]

    def put_values(self, name: str, values: object) -> None:
        self.put_toml(name, msgspec.toml.encode(_checked(name, Document("", values))))

    def put_toml(self, name: str, data: bytes) -> None:
        _checked(name, document.parse(data, f"{name}.toml"))
        if path := self.own(name):
            files.write(path.with_suffix(".previous.toml"), path.read_bytes())
        files.write(self.folder / f"{name}.toml", data)

    def remove(self, name: str) -> None:
        if path := self.own(name):
            files.set_aside(path, "removed")


def _our_path(name: str) -> Path:
    return OURS / f"{name.replace('-', '/')}.toml"


def _checked(name: str, source: Document) -> Content:
    content = None if source.problems else reader.fit(source, KINDS[name])
    for problem in content.problems() if content and not source.problems else ():
        source.complain((), problem)
    if content is None or source.problems:
        raise BadFile(source.problems)
    return content
