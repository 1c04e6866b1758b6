"""A followed game, as the sum of its journal. These entries are the save format.

An entry holds the state that a step led to, not the action that led there. A save therefore opens the
same in a later release, even if that release has corrected a rule.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec
from msgspec import Raw, Struct

from hogwarts_unit.games.catalogue import GAMES, AnyGame
from hogwarts_unit.games.contract import Heard, Roll

LOG = 60


class Draw(Struct, frozen=True):
    """A die or a sound that the unit itself drew. Undoing its step does not undo it."""

    name: str
    roll: Roll | None = None
    heard: Heard | None = None


class Opened(Struct, frozen=True, tag=True):
    lines: tuple[str, ...]
    id: str
    game: str
    revision: int
    setup: Raw
    state: Raw


class Stepped(Struct, frozen=True, tag=True):
    lines: tuple[str, ...]
    state: Raw
    draw: Draw | None


class Undone(Struct, frozen=True, tag=True):
    lines: tuple[str, ...]


class Seated(Struct, frozen=True, tag=True):
    lines: tuple[str, ...]
    phones: tuple[str | None, ...]


Entry = Opened | Stepped | Undone | Seated


@dataclass(frozen=True, eq=False, repr=False)
class Position:
    """A link in the chain that undo walks back along. Adding one costs the same however long it is."""

    state: Any
    step: Stepped | None = None
    before: "Position | None" = None


@dataclass(frozen=True)
class Match:
    id: str
    name: str
    setup: Any
    position: Position
    revision: int
    phones: tuple[str | None, ...]  # that have claimed each seat
    standing: Mapping[str, Draw] = field(default_factory=dict)  # undone draws, by name
    log: tuple[tuple[int, str], ...] = ()

    @property
    def game(self) -> AnyGame:
        return GAMES[self.name]

    @property
    def state(self) -> Any:
        return self.position.state


def apply(match: Match | None, entry: Entry) -> Match:
    """Raises ValueError for an entry that cannot follow, which only a damaged save holds."""
    match entry, match:
        case Opened() as opened, _ if opened.game in GAMES:
            game = GAMES[opened.game]
            setup = msgspec.json.decode(opened.setup, type=game.setup_type)
            position = Position(msgspec.json.decode(opened.state, type=game.state_type))
            after = Match(
                opened.id, opened.game, setup, position, opened.revision, (None,) * len(setup.names)
            )
        case Stepped() as step, Match() as before:
            state = msgspec.json.decode(step.state, type=before.game.state_type)
            standing = {name: draw for name, draw in before.standing.items() if draw != step.draw}
            position = Position(state, msgspec.structs.replace(step, state=Raw()), before.position)
            after = replace(before, position=position, standing=standing, revision=before.revision + 1)
        case Undone(), Match(position=Position(step=Stepped(draw=draw), before=Position() as back)) as before:
            standing = {**before.standing, draw.name: draw} if draw else dict(before.standing)
            after = replace(before, position=back, standing=standing, revision=before.revision + 1)
        case Seated(phones=phones), Match() as before:
            after = replace(before, phones=phones)
        case _:
            raise ValueError("the journal's entries are out of order")
    next_number = after.log[-1][0] + 1 if after.log else 1
    return replace(after, log=(*after.log, *enumerate(entry.lines, next_number))[-LOG:])
