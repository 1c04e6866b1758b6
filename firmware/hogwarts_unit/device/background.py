"""Slow work that the loop hands off: a terminal can be paused, and an SD card can stall for seconds."""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from queue import Full, Queue
from threading import Event, Thread

BACKLOG = 200
LAST_CALL = 0.15


class Chores:
    """Runs jobs in order on a thread of its own. Adding one never waits: past the backlog it is dropped."""

    def __init__(self, name: str) -> None:
        self._jobs: Queue[Callable[[], object]] = Queue(BACKLOG)
        Thread(target=self._work, name=name, daemon=True).start()

    def add(self, job: Callable[[], object]) -> None:
        with suppress(Full):
            self._jobs.put_nowait(job)

    def finish(self) -> None:
        """Give the jobs in hand a moment, though never enough to hold up a shutdown."""
        done = Event()
        self.add(done.set)
        done.wait(LAST_CALL)

    def _work(self) -> None:
        while True:
            with suppress(OSError):  # such as a pipe that nobody reads any more
                self._jobs.get()()


class Outlet(logging.Handler):
    """Writes lines to a file descriptor without ever making the caller wait."""

    def __init__(self, descriptor: int) -> None:
        super().__init__()
        self._descriptor = descriptor
        self.chores = Chores(f"outlet-{descriptor}")

    def write(self, line: str) -> None:
        self.chores.add(lambda: os.write(self._descriptor, f"{line}\n".encode(errors="replace")))

    def emit(self, record: logging.LogRecord) -> None:
        self.write(self.format(record))
