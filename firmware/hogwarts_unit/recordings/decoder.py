"""Prepares the owner's recordings in a child process, where a bad file can crash or hang harmlessly.

The parent writes one line of JSON for each file, and the child answers with one: the seconds that the
clean copy lasts, or why the file is no use.
"""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Timer

PATIENCE = 60
MEMORY = 256 * 2**20  # a small file can unpack to hours of sound, and a Pi Zero has little to spare


class Decoder:
    """A context manager. Its child starts with the first file, and again after each crash."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> "Decoder":
        return self

    def __exit__(self, *_: object) -> None:
        if self._child:
            self._child.kill()
            with suppress(OSError):
                self._child.communicate()
            self._child = None

    def prepare(self, source: Path, copy: Path) -> float:
        child = self._child = self._child or subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            env=os.environ | {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
        )
        assert child.stdin
        assert child.stdout
        timer = Timer(PATIENCE, child.kill)
        timer.daemon = True
        timer.start()
        try:
            child.stdin.write(json.dumps([str(source), str(copy)]).encode() + b"\n")
            answer = json.loads(child.stdout.readline() or "{}")
        except BrokenPipeError:
            answer = {}
        finally:
            timer.cancel()
        match answer:
            case {"seconds": float(seconds)}:
                return seconds
            case {"unfit": str(why)}:
                raise ValueError(why)
            case {"failed": str(why)}:
                raise OSError(why)
        self.__exit__()
        if -child.returncode in (signal.SIGABRT, signal.SIGSEGV, signal.SIGFPE):
            raise ValueError("the file is broken: it crashed the decoder. Export it again, as WAV.")
        # That may be the file's fault, or only a busy Pi or a restart, so it must not be remembered.
        raise OSError("decoding it took too long or was stopped")


def _serve() -> None:
    from hogwarts_unit.recordings import cleaning

    if sys.platform == "linux":
        import resource

        os.nice(10)
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    for line in sys.stdin:
        source, copy = map(Path, json.loads(line))
        answer: dict[str, float | str]
        try:
            answer = {"seconds": cleaning.clean(source, copy)}
        except ValueError as error:
            answer = {"unfit": str(error)}
        except OSError as error:
            answer = {"failed": error.strerror or str(error)}
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    _serve()
