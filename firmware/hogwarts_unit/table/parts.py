"""All that a route can reach."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from hogwarts_unit.referee.game_files import GameFiles
from hogwarts_unit.referee.worker import Referee
from hogwarts_unit.table.device import Device


@dataclass(frozen=True)
class Table:
    device: Device
    referee: Referee
    game_files: GameFiles
    state_dir: Path
    key: Callable[[], str] | None  # None on loopback, where no key is needed

    @property
    def laugh_hits_room(self) -> bool:
        """A followed game of Hogwarts may have chosen otherwise than the settings."""
        match = self.referee.followed.match
        if match and match.name == "hogwarts":
            return bool(match.setup.options.laugh_hits_room)
        return self.device.report.choices.laugh_hits_room
