"""Looks after the Wi-Fi on a thread of its own, so that no route ever waits for the radio."""

import logging
import math
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from random import Random, SystemRandom
from threading import Thread

import msgspec
from msgspec.structs import replace

from hogwarts_unit.storage.folder import StateFolder
from hogwarts_unit.storage.saved_file import worded
from hogwarts_unit.wifi import fallback, networks, store
from hogwarts_unit.wifi.attempt import Attempt, FailedJoin, JoinOutcome, follow
from hogwarts_unit.wifi.fallback import Link, RadioState
from hogwarts_unit.wifi.network_manager import NetworkManager, NotRunning
from hogwarts_unit.wifi.networks import Nearby, NearMiss, Network, Profile, Unacceptable
from hogwarts_unit.wifi.store import SavedWifi

log = logging.getLogger(__name__)
ROUND, QUICK_ROUND = 10.0, 2.0  # seconds; quick while the network is changing or a page is watching
WATCHED = 10.0
BETWEEN_SCANS = 30.0
LAST_WORD = 1.5  # for the answer to reach the phone before its network goes
REBOOT = 30.0  # if none has come by then, none will
MOST_NETWORKS = 10


class WifiWorker:
    """Any thread may read the public fields, each of which is frozen, and call the methods above `tend`."""

    def __init__(
        self,
        state: StateFolder,
        manager: NetworkManager,
        chance: Random,
        chime: Callable[[], object],
        clock: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._manager, self._chance = manager, chance
        self._chime, self._clock, self._sleep = chime, clock, sleep
        self._file = store.file_in(state)
        self._jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._schedule = fallback.begin(clock())
        self._reached_at = self._watched_at = self._scanned_at = -math.inf
        self._is_held = False  # whether NetworkManager has our profiles
        self._said = ""
        self.seen = RadioState(Link.OFF)
        self.stored: SavedWifi | None = None
        self.known: tuple[Profile, ...] = ()
        self.nearby: tuple[Nearby, ...] = ()
        self.attempt: Attempt | None = None
        self.failure: FailedJoin | None = None
        self.trouble = ""

    def reached(self) -> None:
        """A phone with the key has got through to the page."""
        self._reached_at = self._clock()

    def watched(self) -> None:
        """A phone is showing the list of networks."""
        was_watched = self._is_watched
        self._reached_at = self._watched_at = self._clock()
        if not was_watched:
            self._jobs.put(lambda: None)

    def join(self, name: str, password: str, as_typed: bool = False) -> None:
        if self.seen.link is Link.OFF or not self.stored:
            raise Unacceptable("The box's Wi-Fi is not working, so it cannot join a network.")
        if self.attempt and self.attempt.is_open:
            raise Unacceptable("The box is changing network already. Wait for that to end.")
        is_known = name in [networks.name_of(one.ssid) for one in self.known]
        if not as_typed and not is_known and (near := networks.near_match(name, self.nearby)):
            raise NearMiss(near)
        target = networks.chosen(name, password, self.nearby, self.known, self._chance)
        self.attempt = Attempt(target, before=self.seen)
        self._jobs.put(lambda: None)

    def forget(self, name: str) -> None:
        if name not in [one.name for one in (self.stored.networks if self.stored else ())]:
            raise Unacceptable("Only a network that was joined from this page can be forgotten here.")
        if self.seen.link is Link.JOINED and name == self.seen.name:
            raise Unacceptable("The box is using that network. Join another first.")
        self._jobs.put(lambda: self._keep(without=name))

    def tend(self, wait: float = 0) -> None:
        """One round, which begins after `wait` seconds or as soon as there is a job."""
        try:
            with suppress(Empty):
                self._jobs.get(timeout=wait)()
            self._file.retry()
            self._round()
            self.trouble = worded(self._file.warning) or ""
        except NotRunning:
            self.seen = RadioState(Link.OFF)
            self._schedule = fallback.begin(self._clock())
            self._is_held = False
        except Exception as error:  # whatever it is, the next round may be the family's only way in
            self.trouble, self._is_held = str(error), False
            if self.trouble != self._said:
                log.warning("Wi-Fi: %s", error, exc_info=not isinstance(error, OSError))
            self._said = self.trouble

    def run(self) -> None:
        self.tend()
        while True:
            is_changing = self.seen.link in (Link.SEARCHING, Link.CONNECTING) and not self.seen.wired
            self.tend(QUICK_ROUND if is_changing or self._is_watched else ROUND)

    @property
    def _is_watched(self) -> bool:
        return self._clock() < self._watched_at + WATCHED

    def _round(self) -> None:
        self.seen = self._manager.look()
        if self.seen.link is not Link.OFF and not self._is_held:
            self._settle_in()
        if self.seen.link is Link.JOINED:
            self.failure = None
        if self.attempt:
            self._pursue(self.attempt)
        if self.attempt and self.attempt.is_open and self.seen.link is Link.JOINED:
            return
        if self.seen.link is not Link.OFF and (self.seen.link is not Link.JOINED or self._is_watched):
            self.known = self._manager.known()
        if self._is_watched and self.seen.link in (Link.JOINED, Link.SEARCHING):
            self._survey()
        self._schedule, move = fallback.step(self._schedule, self.seen, self.known, self._clock())
        if move:
            self._make(move)

    def _settle_in(self) -> None:
        found = self.stored or self._file.read(msgspec.json.Decoder(SavedWifi).decode, store.LOST)
        if self._file.is_in_the_way:  # the fault may pass, so the next round reads it again
            raise OSError(store.LOST.cause)
        stored = found or SavedWifi(networks.new_hotspot(self._chance))
        if stored.retry:
            self.attempt, stored = Attempt(stored.retry, before=self.seen), replace(stored, retry=None)
        if stored != found:
            self._save(stored)
        self.stored = stored
        self._hold()
        self.known = self._manager.known()
        self._is_held = True

    def _hold(self) -> None:
        assert self.stored
        target = self.attempt.target if self.attempt and self.attempt.is_open else None
        on_trial = [target] if isinstance(target, Network) else []
        self._manager.hold(self.stored.hotspot, [*self.stored.networks, *on_trial])

    def _keep(self, *new: Network, without: str) -> None:
        assert self.stored
        kept = (*(one for one in self.stored.networks if one.name != without), *new)
        self.stored = replace(self.stored, networks=kept[-MOST_NETWORKS:])
        self._save(self.stored)
        self._hold()

    def _save(self, stored: SavedWifi) -> None:
        self._file.keep(msgspec.json.encode(stored))

    def _survey(self) -> None:
        if self._clock() >= self._scanned_at + BETWEEN_SCANS:
            self._scanned_at = self._clock()
            self._manager.scan()
        self.nearby = networks.strongest_first(self._manager.nearby())

    def _make(self, move: fallback.NextStep) -> None:
        assert self.stored
        match move:
            case fallback.Rejoin(profile):
                outcome = self._manager.activate(profile.uuid)
                if outcome is not JoinOutcome.JOINED:
                    self.failure = self.failure or FailedJoin(profile.ssid, outcome)
            case fallback.StopHotspot():
                self.failure = None
                self._manager.deactivate()
                self._sleep(QUICK_ROUND)  # until the radio can search again
                self._manager.scan()
            case fallback.StartHotspot():
                # The last list there will be, until the hotspot next stops.
                found = networks.strongest_first(self._manager.nearby())
                self.nearby = tuple(one for one in found if one.ssid != self.stored.hotspot.ssid)
                why = self.failure.outcome if self.failure else JoinOutcome.NOT_FOUND
                _tell_root("wifi-failure", why)  # for the note on the SD card
                if self._manager.activate(self.stored.hotspot.uuid) is not JoinOutcome.JOINED:
                    raise OSError("The hotspot would not start. NetworkManager's log says why.")
        self.seen = self._manager.look()

    def _pursue(self, attempt: Attempt) -> None:
        if attempt.outcome is JoinOutcome.TRYING:
            after: Attempt | None = self._try(attempt)
        else:
            after = follow(attempt, self.seen, self._reached_at, self._clock())
        ending = after.outcome if after and attempt.is_open and not after.is_open else None
        if ending is JoinOutcome.KEPT and isinstance(attempt.target, Network):
            self._keep(attempt.target, without=attempt.target.name)
        if self.attempt is attempt:  # a route may have put a new one in place of one that had ended
            self.attempt = after
        if ending not in (None, JoinOutcome.KEPT):
            self._go_back(attempt.before)

    def _try(self, attempt: Attempt) -> Attempt:
        self._sleep(LAST_WORD)
        try:
            self._hold()
            outcome = self._manager.activate(attempt.target.uuid)
            self.seen = self._manager.look()
        except OSError as error:
            log.warning("Wi-Fi: %s", error)
            outcome = JoinOutcome.FAILED
        if outcome is JoinOutcome.JOINED:
            self._chime()  # the one way to tell an owner whose phone has just lost the box
        if outcome is JoinOutcome.MIXED_ROUTER:
            self._wait_for_remedy(attempt.target)
        return replace(attempt, outcome=outcome, at=self._clock())

    def _wait_for_remedy(self, target: Network | Profile) -> None:
        """If there is one, the Pi reboots meanwhile, and then tries the network again."""
        assert self.stored
        retry = target if isinstance(target, Network) else None  # NetworkManager remembers any other
        self._save(replace(self.stored, retry=retry))
        if not self._file.warning:  # on a full SD card a reboot would lose it, so the owner is told the cause
            with suppress(OSError):
                _tell_root("mixed-router", "")
                self._sleep(REBOOT)
        self._save(self.stored)

    def _go_back(self, before: RadioState) -> None:
        self._schedule = fallback.begin(self._clock())
        self._hold()
        if before.profile and self._manager.look().profile != before.profile:
            self._manager.activate(before.profile)
        self.seen = self._manager.look()
        if self.seen.link is Link.HOTSPOT:  # and its phone is on the way back
            self._schedule = fallback.Schedule(due=self._clock() + fallback.AFTER_PHONES, was_hotspot=True)


def _tell_root(name: str, text: str) -> None:
    """By a file in the service's runtime folder, which root's scripts in systemd/ watch."""
    if folder := os.environ.get("RUNTIME_DIRECTORY"):
        Path(folder, name).write_text(text, "utf-8")


def start(state: StateFolder, chime: Callable[[], object]) -> WifiWorker | None:
    """Only the installed service sets this variable. Any other computer's network is not ours to touch."""
    if os.environ.get("HOGWARTS_UNIT_WIFI") != "1":
        return None
    worker = WifiWorker(state, NetworkManager(), SystemRandom(), chime)
    Thread(target=worker.run, name="wifi", daemon=True).start()
    return worker
