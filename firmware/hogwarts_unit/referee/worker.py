"""The worker that owns the followed game. For each request it steps, saves, and only then confirms."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from queue import Full, SimpleQueue
from random import Random

from hogwarts_unit.games.contract import Refusal
from hogwarts_unit.referee import refereeing
from hogwarts_unit.referee import requests as r
from hogwarts_unit.referee.autosave import Autosave
from hogwarts_unit.referee.refereeing import Followed, Ruling
from hogwarts_unit.referee.saves import Saves
from hogwarts_unit.unit.sounds import BUTTON_OF, Button, Sound

log = logging.getLogger(__name__)
BACKLOG = 32
OFFER_SECONDS = 120


@dataclass(frozen=True)
class Stray:
    """A sound that nobody was waiting for. Its player may have pressed before entering the roll."""

    sound: Sound
    at: float
    rolls: int  # how many had been entered by then
    tries: int  # presses of its button since the last roll


class Referee:
    followed: Followed  # other threads may read it, as it is replaced whole

    def __init__(
        self,
        saves: Saves,
        chance: Random,
        on_change: Callable[[str | None], None],  # told the fanfare to play, if any
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._chance, self._on_change, self._clock = chance, on_change, clock
        self._inbox: SimpleQueue[tuple[r.Request, Future[Followed]] | None] = SimpleQueue()
        self._autosave = Autosave(saves)
        self._match = self._autosave.resume()
        self._strays: dict[Button | None, Stray] = {}  # the latest of each button
        self._rolls = self._next_revision = 0
        self._publish()

    def ask(self, request: r.Request) -> Future[Followed]:
        """From any thread, without waiting. A real press is never turned away."""
        if self._inbox.qsize() >= BACKLOG and not isinstance(request, r.Sounded):
            raise Full
        answer: Future[Followed] = Future()
        answer.set_running_or_notify_cancel()  # so that a phone that hangs up cannot cancel it
        self._inbox.put((request, answer))
        return answer

    def run(self) -> None:
        while job := self._inbox.get():
            request, answer = job
            try:
                answer.set_result(self.handle(request))
            except Exception as error:
                if not isinstance(error, Refusal):
                    log.exception("The referee failed, and the game stands as it was.")
                answer.set_exception(error)

    def stop(self) -> None:
        self._inbox.put(None)

    def handle(self, request: r.Request) -> Followed:
        ruling = None
        match request:
            case r.Start():
                ruling = self._start(request)
            case r.Sounded(sound) if self._match and refereeing.awaits(self._match, sound):
                ruling = Ruling(self._match)
                ruling.hear(sound, presses=1)
                self._strays = {}
            case r.Sounded(sound):
                earlier = self._fresh_stray(BUTTON_OF[sound])
                tries = earlier.tries + 1 if earlier and earlier.rolls == self._rolls else 1
                self._strays[BUTTON_OF[sound]] = Stray(sound, self._clock(), self._rolls, tries)
            case r.Claim(phone, seat, take_over):
                ruling = Ruling(self.followed.in_play())
                ruling.claim(phone, seat, take_over)
            case r.Move(seen, what):
                ruling = self._move(seen, what)
        if ruling and ruling.entries:
            self._autosave.keep(ruling.entries, afresh=isinstance(request, r.Start))
            self._match = ruling.match
        self._publish()
        self._on_change(ruling.fanfare if ruling else None)
        return self.followed

    def _start(self, request: r.Start) -> Ruling:
        old = self._match
        if old and not old.game.outcome(old.state) and not request.replace:
            raise r.Conflict("A game is still being played. End it first, or ask to replace it.")
        self._strays = {}
        return Ruling.opening(request.game, request.setup, self._next_revision, self._chance)

    def _move(self, seen: int, what: r.Throw | r.Answer | r.Act | r.Undo | r.End) -> Ruling:
        ruling = Ruling(self.followed.in_play())
        if seen != ruling.match.revision:
            raise r.Conflict("The game has moved on since this phone last saw it. Look again.")
        match what:
            case r.Throw(face):
                ruling.throw(face, self._chance)
                self._rolls += 1
            case r.Answer(Sound() as sound):
                ruling.hear(sound, presses=0)
                self._strays = {}
            case r.Answer():
                if self._offer is None:
                    raise Refusal("No sound is on offer. Press the button, or say which sound you heard.")
                ruling.hear(self._offer.sound, self._offer.tries)
                self._strays = {}
            case r.Act(phone, action):
                ruling.act(phone, action)
            case r.Undo():
                ruling.undo()
            case r.End():
                self._autosave.keep([], afresh=True)
                self._match = None
        return ruling

    def _fresh_stray(self, button: Button | None) -> Stray | None:
        stray = self._strays.get(button)
        return (
            stray
            if stray and self._rolls - stray.rolls <= 1 and self._clock() - stray.at < OFFER_SECONDS
            else None
        )

    def _publish(self) -> None:
        match = self._match
        if match:
            self._next_revision = match.revision + 1  # so that a stale phone cannot act on the next game
        self._offer = self._fresh_stray(match.game.awaited_button(match.state)) if match else None
        self.followed = Followed(match, self._offer.sound if self._offer else None, self._autosave.warning)
