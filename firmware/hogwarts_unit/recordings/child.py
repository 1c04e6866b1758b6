"""The decoder's child. It reads a recording on standard input, and ends with any complaint on standard error.

With no argument it prints one take. Given a folder, it cuts the recording into pieces there.
"""

import ctypes
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from hogwarts_unit.recordings.decoder import UNFIT
from hogwarts_unit.recordings.limits import Unfit
from hogwarts_unit.settings import files

MEMORY = 128 * 2**20
PR_SET_PDEATHSIG = 1


def main() -> None:
    _hold_back()
    from hogwarts_unit.recordings import cleaning

    try:
        if len(sys.argv) == 1:
            sys.stdout.buffer.write(cleaning.take(sys.stdin.buffer))
        else:
            pieces, too_long = cleaning.pieces(sys.stdin.buffer)
            for number, piece in enumerate(pieces):
                files.write(Path(sys.argv[1], f"{number:03}.wav"), piece)
            print(too_long)
    except Unfit as unfit:
        print(unfit, file=sys.stderr)
        sys.exit(UNFIT)
    except OSError as error:
        sys.exit(error.strerror)


def _hold_back() -> None:
    """Be the last to get the processor, the first to go when memory is short, and end with the parent."""
    if sys.platform == "linux":
        import resource

        os.nice(19)
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        with suppress(ValueError):  # a stricter limit stays
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
        with suppress(OSError):
            Path("/proc/self/oom_score_adj").write_text("1000")


if __name__ == "__main__":
    main()
