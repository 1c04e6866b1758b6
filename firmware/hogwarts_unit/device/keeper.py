"""Watches the loop, and does what is too slow for it: saving the table's choices, and halting the Pi."""

import logging
from pathlib import Path

from hogwarts_unit.device import pi, systemd
from hogwarts_unit.device.background import Chores
from hogwarts_unit.settings import choices
from hogwarts_unit.settings.settings_file import Loaded
from hogwarts_unit.unit import messages as m
from hogwarts_unit.unit.state import Unit

log = logging.getLogger(__name__)


class Keeper:
    def __init__(self, state_dir: Path, loaded: Loaded) -> None:
        config = loaded.settings
        self._state_dir, self._config = state_dir, config
        self.saved = self._latest = choices.load(state_dir, config.choices)
        self.chores = Chores("keeper")
        if not loaded.problems:  # a default that stands in for a slip overrides nothing for good
            self.chores.add(lambda: choices.forget_overridden(state_dir, config.choices))
        self._may_halt = pi.switch_can_wake(config.pins.switch)
        if config.halt_after_minutes and not self._may_halt:
            log.warning(
                "halt_after_minutes is ignored: only a switch on GPIO 3 of a Pi 1 to 4 could wake it."
            )

    def __call__(self, unit: Unit, effects: list[m.Effect]) -> None:
        if unit.choices != self._latest:
            self._latest = unit.choices
            self.chores.add(self._save)
        if self._may_halt and m.Halt() in effects:
            self.chores.add(systemd.power_off)

    def _save(self) -> None:
        if self.saved != self._latest:  # a dragged slider queues many of these, and needs one
            self.saved = self._latest
            choices.save(self._state_dir, self._config.choices, self.saved)
