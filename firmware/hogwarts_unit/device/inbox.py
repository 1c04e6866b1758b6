"""The loop's queue: any thread or signal handler may put, and one thread waits and takes.

Neither of Python's own will do. A signal handler that puts in a Queue can deadlock. And in Python 3.11,
SimpleQueue.get waits for ever if its timeout runs out just as it begins, which would lose a press.
"""

from collections import deque
from contextlib import suppress
from threading import Lock
from typing import Generic, TypeVar

T = TypeVar("T")


class Inbox(Generic[T]):
    def __init__(self) -> None:
        self._messages: deque[T] = deque()
        self._bell = Lock()  # releasing it is a ring
        self._bell.acquire()

    def put(self, message: T) -> None:
        self._messages.append(message)
        with suppress(RuntimeError):  # it is ringing already
            self._bell.release()

    def wait(self, seconds: float) -> None:
        """Return when there is a message or the time is up, and now and then sooner."""
        self._bell.acquire(timeout=0 if self._messages else max(0, seconds))

    def take(self) -> list[T]:
        """The messages so far, oldest first."""
        return [self._messages.popleft() for _ in range(len(self._messages))]
