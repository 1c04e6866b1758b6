"""Keeps the choices made in the menu or on the page on the disk, off the loop's thread."""

import logging
from collections.abc import Callable
from pathlib import Path

from hogwarts_unit.device.background import Background
from hogwarts_unit.settings import choices
from hogwarts_unit.settings.settings_file import Loaded
from hogwarts_unit.unit.messages import Effect
from hogwarts_unit.unit.state import Unit

log = logging.getLogger(__name__)
LAST_CALL = 0.3


class Autosave:
    """A watcher. The loop calls it at least twice a second, so a save that fails is soon tried again."""

    def __init__(self, state_dir: Path, loaded: Loaded) -> None:
        self._state_dir, self._in_file = state_dir, loaded.settings.choices
        self.saved = self._latest = choices.load(state_dir, self._in_file)
        self._failing = self._queued = False
        self._background = Background("autosave")
        if not loaded.problems:  # a default that stands in for a slip overrides nothing for good
            self._background.add(lambda: choices.forget_overridden(state_dir, self._in_file))

    def __call__(self, unit: Unit, _: list[Effect]) -> None:
        self._latest = unit.choices
        if self._latest != self.saved and not self._queued:
            self._queued = True
            self._background.add(self._save)

    def then(self, job: Callable[[], None]) -> None:
        """Once the choices so far have been saved, or have failed to be."""
        self._background.add(job)

    def close(self) -> None:
        self._background.add(self._save)
        self._background.finish(LAST_CALL)

    def _save(self) -> None:
        self._queued = False
        latest = self._latest
        try:
            if latest != self.saved:
                choices.save(self._state_dir, self._in_file, latest)
            self.saved, self._failing = latest, False
        except OSError as error:
            if not self._failing:
                remedy = f"Free some space, or make {self._state_dir} writable."
                log.warning("This choice is not saved yet (%s). %s", error, remedy)
            self._failing = True
