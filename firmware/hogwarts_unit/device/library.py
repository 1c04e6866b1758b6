"""The sounds on the disk. Only other threads read them, so that no press waits for the card."""

import logging
from collections.abc import Callable
from pathlib import Path

from hogwarts_unit.device.background import Background
from hogwarts_unit.recordings import built_in_sounds
from hogwarts_unit.recordings.added import Added
from hogwarts_unit.unit.commands import Take
from hogwarts_unit.unit.messages import SetClips, SetFault
from hogwarts_unit.unit.sounds import Sound
from hogwarts_unit.unit.state import Clip, Clips
from hogwarts_unit.unit.status import Fault

log = logging.getLogger(__name__)
HELD_SECONDS = 90  # at 94 KiB each. Every result's first take is held whatever its length.


class Library:
    def __init__(self, folder: Path | None, state_dir: Path) -> None:
        self._folder, self._state_dir = folder, state_dir
        self._gatherer, self._reader = Background("gatherer"), Background("reader")
        self._held: dict[str, bytes] = {}
        self.takes: tuple[Take, ...] = ()
        self.built_in = built_in_sounds.clips()
        self._hold(self.built_in)

    @property
    def has_own_sounds(self) -> bool:
        return self._folder is not None or Added(self._state_dir).exists()

    def gather(self, then: Callable[[SetClips], None]) -> None:
        """Lay the owner's sounds over the built-in ones, preparing any that are new."""
        self._gatherer.add(lambda: then(self._gather()))

    def held(self, clip: Clip) -> bytes | None:
        """The clip's WAV file, if it is in memory."""
        return self._held.get(clip.path)

    def read(self, clip: Clip, then: Callable[[bytes], None]) -> None:
        self._reader.add(lambda: then(_read(clip)))

    def _gather(self) -> SetClips:
        from hogwarts_unit.recordings import own_sounds  # which most boxes never need

        own = own_sounds.gather(self._folder, self._state_dir)
        clips, self.takes = {**self.built_in, **own.clips}, tuple(own.takes)
        self._hold(clips)
        outcome = "The built-in sound or another take plays instead."
        return SetClips(clips, SetFault.of(Fault.SOUNDS, own.problems, outcome))

    def _hold(self, clips: Clips) -> None:
        """Results and the chime stay in memory. Speech is read on need."""
        held, seconds = {}, 0.0
        takes = (clip for name in (*Sound, "ready") for clip in clips[name])
        for clip in sorted(takes, key=lambda clip: clip.take):
            seconds += clip.seconds
            if clip.take == 0 or seconds <= HELD_SECONDS:
                held[clip.path] = self.held(clip) or _read(clip)
        self._held = held


def _read(clip: Clip) -> bytes:
    try:
        return Path(clip.path).read_bytes()
    except OSError as error:
        log.error("Cannot read %s (%s). Restart the unit.", clip.path, error.strerror)
        return b""
