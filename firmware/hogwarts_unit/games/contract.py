"""What the referee and the simulator need from a game, and the few words that both games share.

A game is three kinds of frozen value. Its setup (names, board, cards, options) is fixed before play.
Its state is everything that changes. An action takes one state to the next and reports events, or
raises Refusal and so changes nothing. Dice and sounds arrive as actions, so a step holds no chance.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from hogwarts_unit.unit.sounds import Button, Sound

Face = int | Literal["passage"]

SetupT = TypeVar("SetupT")
StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")
EventT = TypeVar("EventT")


class Refusal(Exception):
    """An action that the rules forbid. `rule` is the id of an entry in the game's rules.toml."""

    def __init__(self, reason: str, rule: str | None = None) -> None:
        super().__init__(reason)
        self.rule = rule


class BadFile(Exception):
    """A board, deck or chart that cannot be played, with everything that is wrong with it."""

    def __init__(self, problems: Sequence[str]) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    """One entry of a game's rules.toml, which serves the page, the docs and the printed kit."""

    id: str
    section: str
    title: str
    text: str
    source: Literal["book", "ruling"]
    boxed_only: bool = False  # about the publisher's plastic castle, so the paper kit leaves it out


class Roll(Struct, frozen=True):
    """The die, thrown by whoever rolls next."""

    face: Face


class Heard(Struct, frozen=True):
    """The sound that answered the awaited press."""

    sound: Sound


class Line(Struct, frozen=True, omit_defaults=True):
    """An event as a sentence for everyone's log, so it never names a hidden card."""

    text: str
    fanfare: Literal["flip", "steal", "win"] | None = None  # for the unit to play


class Outcome(Struct, frozen=True):
    winner: int  # a seat, counted from 0
    turns: int  # every player's turns
    first: int = 0  # the seat that moved first


@dataclass(frozen=True)
class Game(Generic[SetupT, StateT, ActionT, EventT]):
    """A game's types, for reading saves and requests, and its pure functions."""

    setup_type: type[SetupT]
    state_type: type[StateT]
    action_type: Any  # the union of tagged structs that ActionT stands for

    start: Callable[[SetupT, Random], tuple[StateT, Sequence[EventT]]]
    step: Callable[[SetupT, StateT, ActionT | Roll | Heard], tuple[StateT, Sequence[EventT]]]
    outcome: Callable[[StateT], Outcome | None]
    tell: Callable[[SetupT, EventT], Line]

    die: Callable[[SetupT], Sequence[Face]]
    awaited_button: Callable[[StateT], Button | None]
    # Names the die or sound that would come next, such as "turn 12 die" or "turn 7 hat 2". The name is
    # the same whichever way play reached that draw, so a draw that was undone can be made to stand.
    draw_name: Callable[[SetupT, StateT], str]

    view: Callable[[SetupT, StateT], object]  # what everyone may see and do
    hand: Callable[[SetupT, StateT, int], object]  # what only one seat may see and do
    # The seat whose hidden cards an action names: nobody else's phone may send it.
    card_holder: Callable[[ActionT], int | None]

    # A bot's next action, or None when the game waits for the die or a sound.
    bot: Callable[[SetupT, StateT, Random], ActionT | None]
