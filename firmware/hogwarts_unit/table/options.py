"""What the device tells the table on its command line."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self


@dataclass(frozen=True)
class Options:
    state_dir: Path
    config: Path | None
    host: str
    port: int
    extra_port: int | None
    host_name: str  # one more that the box answers to

    @classmethod
    def parse(cls, arguments: Sequence[str]) -> Self:
        state_dir, config, host, port, extra_port, host_name = arguments
        return cls(
            Path(state_dir),
            Path(config) if config else None,
            host,
            int(port),
            int(extra_port) if extra_port else None,
            host_name,
        )

    @property
    def own_address(self) -> str:
        """Where a program on this machine reaches the table."""
        return {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
