"""hogwarts-unit run"""

import gc
import logging
import signal
from argparse import Namespace
from random import SystemRandom
from threading import current_thread, main_thread
from typing import TYPE_CHECKING

from hogwarts_unit.device.background import Outlet
from hogwarts_unit.device.inbox import Inbox

if TYPE_CHECKING:
    from hogwarts_unit.device.loop import Message


def main(arguments: Namespace) -> int:
    inbox: Inbox[Message] = Inbox()
    # Before the slow imports, so that a signal during them ends cleanly too.
    if current_thread() is main_thread():
        for stop in (signal.SIGTERM, signal.SIGINT):
            signal.signal(stop, lambda *_: inbox.put(None))
    # Modules last for ever, so collecting among them would only slow the start and, later, some press.
    gc.disable()
    from hogwarts_unit.device import start

    gc.freeze()
    gc.enable()
    results, log = Outlet(1), Outlet(2)
    logging.basicConfig(level=logging.INFO, format="%(message)s", handlers=[log])
    address = None if arguments.no_web else (arguments.host, arguments.port)
    try:
        start.run(
            start.Options(arguments.config, arguments.state_dir, address),
            inbox,
            results.write,
            SystemRandom(),
        )
    finally:
        results.chores.finish()
        log.chores.finish()
    return 0
