"""The table's process, as the device starts it: `Options` as arguments, and the link on its two pipes."""

import ctypes
import logging
import os
import signal
import sys
import threading
from contextlib import suppress
from io import BufferedReader
from pathlib import Path
from typing import IO, NoReturn

MEMORY = 160 * 2**20
STACK = 2**20  # for each thread. Stacks count as memory, and are 8 MiB otherwise.
PR_SET_PDEATHSIG = 1


def main() -> NoReturn:
    _give_way()
    from_device, to_device = _take_link()
    handler = logging.StreamHandler()
    handler.addFilter(_end_if_out_of_memory)
    logging.basicConfig(level=logging.INFO, format="%(message)s", handlers=[handler])
    threading.excepthook = lambda death: _fail(death.exc_value)  # or the rest would beat on without it
    try:
        from hogwarts_unit.table import start

        start.run(sys.argv[1:], from_device, to_device)
    except Exception as error:
        _fail(error)
    os._exit(0)  # without waiting for an upload or a kit that is still being worked on


def _fail(error: BaseException | None) -> NoReturn:
    try:
        logging.error("The page has failed.", exc_info=error)
    finally:
        os._exit(1)


def _give_way() -> None:
    """To the buttons: for the processor, for memory, and by ending when they do, even if frozen."""
    if sys.platform != "win32":
        os.nice(10)
    if sys.platform == "linux":
        import resource

        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        threading.stack_size(STACK)
        with suppress(OSError, ValueError):  # a stricter limit stays
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, resource.getrlimit(resource.RLIMIT_DATA)[1]))
        with suppress(OSError):
            Path("/proc/self/oom_score_adj").write_text("1000")


def _take_link() -> tuple[BufferedReader, IO[bytes]]:
    """Move it off the standard streams, where a stray print or a child could garble it."""
    link = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return link


def _end_if_out_of_memory(record: logging.LogRecord) -> bool:
    """Whoever caught the error would carry on, but only a fresh table gets the memory back."""
    if record.exc_info and isinstance(record.exc_info[1], MemoryError):
        os.write(2, b"The page ran out of memory.\n")
        os._exit(1)
    return True


if __name__ == "__main__":
    main()
