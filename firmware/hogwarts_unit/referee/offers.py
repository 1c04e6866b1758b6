"""Sounds that nobody was waiting for. A player may have pressed before entering the roll."""

from dataclasses import dataclass

from hogwarts_unit.unit.sounds import Button, Sound
from hogwarts_unit.unit.status import Result

OFFER_SECONDS = 120


@dataclass(frozen=True)
class Stray:
    sound: Sound
    at: float
    rolls: int  # how many had been entered by then
    tries: int  # presses of its button since the last roll


class Offers:
    def __init__(self) -> None:
        self._strays: dict[Button | None, Stray] = {}  # the latest of each button
        self._rolls = 0

    def add(self, result: Result) -> None:
        earlier = self.offer(result.button, result.at)
        tries = earlier.tries + 1 if earlier and earlier.rolls == self._rolls else 1
        self._strays[result.button] = Stray(result.sound, result.at, self._rolls, tries)

    def count_roll(self) -> None:
        self._rolls += 1

    def clear(self) -> None:
        self._strays = {}

    def offer(self, button: Button | None, now: float) -> Stray | None:
        stray = self._strays.get(button)
        is_fresh = stray and self._rolls - stray.rolls <= 1 and now - stray.at < OFFER_SECONDS
        return stray if is_fresh else None
