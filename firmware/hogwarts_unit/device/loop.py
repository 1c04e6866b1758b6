"""The one thread that owns the unit's state. Every other thread only puts things in its inbox."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from math import inf
from queue import Full
from random import Random
from threading import BoundedSemaphore

from hogwarts_unit.device import systemd
from hogwarts_unit.device.inbox import Inbox
from hogwarts_unit.device.panel import Panel
from hogwarts_unit.device.speaker import Speaker
from hogwarts_unit.unit import box, led
from hogwarts_unit.unit import messages as m
from hogwarts_unit.unit.state import Choices, Clips, Fault, Tuning, Unit

TEND_EVERY = 0.5
PHONES_SHARE = 16  # of the inbox, so that a real edge never queues behind a crowd


@dataclass(frozen=True)
class Asked:
    event: m.Event
    answer: Future[list[m.Effect]]


Message = m.Event | Asked | None  # None stops the loop
Watcher = Callable[[Unit, list[m.Effect]], None]  # told of every step, and must not wait for anything


class Loop:
    unit: Unit  # other threads may read it, as it is replaced whole

    def __init__(
        self,
        inbox: Inbox[Message],
        panel: Panel,
        speaker: Speaker,
        chance: Random,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.inbox, self._panel, self._speaker = inbox, panel, speaker
        self._chance, self._clock = chance, clock
        self.watchers: list[Watcher] = []
        self.running = True
        self._share = BoundedSemaphore(PHONES_SHARE)
        self._tick_at = self._tend_at = -inf

    def boot(self, tuning: Tuning, choices: Choices, clips: Clips) -> None:
        self._speaker.load(clips)
        fault = self._speaker.tend(self._clock())
        now = self._clock()
        self._apply(box.boot(tuning, choices, clips, self._panel.read(), now), now)
        self._step(m.SetFault(Fault.SPEAKER, fault), now)

    def turn(self) -> None:
        """Wait for the next message or timer, and deal with it."""
        self.inbox.wait(min(self._tick_at, self._tend_at) - self._clock())
        # Edges already posted go before the tick: one of them may show that a press was only a spike.
        now = self._clock()
        for message in self.inbox.take():
            self._take(message)
        if now >= self._tick_at:
            self._step(m.Tick(), now)
        if now >= self._tend_at:
            self._tend(now)

    def ask(self, event: m.Event) -> Future[list[m.Effect]]:
        """Post a phone's event, from any thread. Raises Full if the phones have used up their share."""
        if not self._share.acquire(blocking=False):
            raise Full
        asked = Asked(event, Future())
        asked.answer.set_running_or_notify_cancel()  # so that a phone that hangs up cannot cancel it
        self.inbox.put(asked)
        return asked.answer

    def _take(self, message: Message) -> None:
        if message is None:
            self.running = False
        elif isinstance(message, Asked):
            effects = self._step(message.event, self._clock())
            self._share.release()
            message.answer.set_result(effects)
        else:
            if isinstance(message, m.SetClips):
                self._speaker.load(message.clips)
            self._step(message, self._clock())

    def _step(self, event: m.Event, now: float) -> list[m.Effect]:
        return self._apply(box.step(self.unit, event, now, self._chance), now)

    def _apply(self, step: m.Step, now: float) -> list[m.Effect]:
        """The sound first, then the LED, then everyone else."""
        self.unit, effects = step
        self._speaker.set_volume(self.unit.volume)
        for effect in effects:
            if isinstance(effect, m.Play):
                self._speaker.play(effect.clip)
            elif isinstance(effect, m.Fade):
                self._speaker.fade()
        lit, led_due = led.shows(self.unit, now)
        self._panel.light(lit)
        self._tick_at = min(box.next_due(self.unit), led_due)
        for watcher in self.watchers:
            watcher(self.unit, effects)
        return effects

    def _tend(self, now: float) -> None:
        self._tend_at = now + TEND_EVERY
        self._panel.tend()
        fault = self._speaker.tend(now)
        if fault != self.unit.faults.get(Fault.SPEAKER):
            self._step(m.SetFault(Fault.SPEAKER, fault), self._clock())
            if fault is None:  # a speaker that was late for the chime still gets one
                self._step(m.Fanfare("ready"), self._clock())
        systemd.notify("WATCHDOG=1")
