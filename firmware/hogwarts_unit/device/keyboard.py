"""Keys that work the mock pins, so that a laptop's presses take the same path as a finger's."""

import os
import select
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Thread

from hogwarts_unit.device.panel import Panel
from hogwarts_unit.unit.sounds import Button
from hogwarts_unit.unit.state import SWITCH

HELP = "Keys: h hat, f Fluffy, c chess, m Mirror, s switch, q quit. A capital holds a button, or lets it go."
KEYS = {button[0]: button for button in Button} | {
    str(number): button for number, button in enumerate(Button, 1)
}
TAP = 0.04


def is_attached() -> bool:
    try:
        # A job in the background would be stopped for touching its terminal.
        return os.isatty(0) and (sys.platform == "win32" or os.tcgetpgrp(0) == os.getpgrp())
    except OSError:
        return True  # a terminal, but not the one that controls us


@contextmanager
def listening(panel: Panel, stop: Callable[[], None]) -> Iterator[None]:
    with _single_keys() as read_key:
        Thread(target=_listen, args=(read_key, panel, stop), name="keyboard", daemon=True).start()
        yield


def _listen(read_key: Callable[[], str], panel: Panel, stop: Callable[[], None]) -> None:
    while (key := read_key()) not in ("q", "Q", "\x03", "\x04", ""):
        if key in KEYS:
            for closed in (True, False):
                panel.drive(KEYS[key], closed)
                time.sleep(TAP)
        elif key.lower() in KEYS:
            panel.drive(KEYS[key.lower()])
        elif key in "sS ":
            panel.drive(SWITCH)
    stop()


def _next_key() -> str:
    """An arrow key arrives as an escape and then letters, which are not presses."""
    key = os.read(0, 1).decode("latin-1")
    while key == "\x1b" and select.select([0], [], [], 0)[0] and os.read(0, 16):
        pass
    return key


@contextmanager
def _single_keys() -> Iterator[Callable[[], str]]:
    if sys.platform == "win32":
        import msvcrt

        yield msvcrt.getwch
    else:
        import termios
        import tty

        before = termios.tcgetattr(0)
        tty.setcbreak(0)
        try:
            yield _next_key
        finally:
            termios.tcsetattr(0, termios.TCSANOW, before)
