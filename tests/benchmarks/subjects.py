"""The programs that are measured, each in a process of its own: the unit, and the textbook recipe.

Standard library only, since this also runs inside the emulated machine. Linux with glibc only.
"""

import os
import random
import select
import socket
import statistics
import subprocess
import sys
import time
import wave
from pathlib import Path
from tempfile import TemporaryDirectory

HAT = 17
SIMULATED_LINE = Path(f"/sys/devices/platform/gpio-sim.0/gpiochip0/sim_gpio{HAT}/pull")
HOUSES = ("gryffindor", "hufflepuff", "ravenclaw", "slytherin")

RECIPE = """
import signal, sys, pygame
from gpiozero import Button
pygame.mixer.init()
sound = pygame.mixer.Sound("sounds/hat/gryffindor.wav")
button = Button(17, bounce_time={bounce_time})
button.when_pressed = sound.play
print("Ready", file=sys.stderr, flush=True)
signal.pause()
"""
UNIT = """
import sys
from hogwarts_unit.cli import main
sys.exit(main(["run", "--config", "settings.toml", "--state-dir", "state", "--port", "{port}"]))
"""
# Put before either. SDL's disk driver writes through stdio, whose 4 KiB buffer would be measured too,
# so the first line of input unbuffers it. Each later line drives the mock pin and answers with the time.
PROBE = """
import os, threading, time

def probe():
    lines = open(0, "rb", buffering=0)
    next(lines)
    import ctypes
    libc = ctypes.CDLL(None)
    stream = ctypes.c_void_p.in_dll(libc, "_IO_list_all")  # the stream that was opened last
    assert os.readlink(f"/proc/self/fd/{libc.fileno(stream)}").endswith("pcm")
    libc.setvbuf(stream, None, 2, 0)
    from gpiozero import Device
    for line in lines:
        pin = Device.pin_factory.pin(17)
        at = float(line.split()[1])
        time.sleep(max(0, at - time.monotonic()))
        pin.drive_low() if line.startswith(b"low") else pin.drive_high()

threading.Thread(target=probe, daemon=True).start()
"""


def percentiles(seconds):
    deciles = statistics.quantiles(seconds, n=10)
    return {"p50": 1000 * deciles[4], "p90": 1000 * deciles[8]}


class Subject:
    """Both play the same tenth of a second, unless `built_in` leaves the unit with its own sounds."""

    def __init__(self, program, pins="mock", bounce_time=None, built_in=False):
        self._folder = TemporaryDirectory()
        self.folder, self._pins = Path(self._folder.name), pins
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self._program = program.format(port=self.port, bounce_time=bounce_time)
        self._lay_out(built_in)

    def _lay_out(self, built_in):
        (self.folder / "sounds" / "hat").mkdir(parents=True)
        for house in HOUSES:
            with wave.open(str(self.folder / "sounds" / "hat" / f"{house}.wav"), "wb") as audio:
                audio.setparams((1, 2, 48000, 0, "NONE", ""))
                audio.writeframes((b"\0\x20" * 24 + b"\0\xe0" * 24) * 100)
        own = "" if built_in else 'sounds = "sounds"\n'
        (self.folder / "settings.toml").write_text(f'{own}[pins]\nswitch = "none"\n')
        os.mkfifo(self.folder / "pcm")

    def start(self, driver="disk"):
        """Returns the seconds from starting the process to its buttons being live."""
        self._pcm = os.open(self.folder / "pcm", os.O_RDONLY | os.O_NONBLOCK)
        audio = {"SDL_AUDIODRIVER": driver, "SDL_DISKAUDIOFILE": "pcm"}
        began = time.monotonic()
        self.process = subprocess.Popen(
            [sys.executable, "-c", (PROBE if driver == "disk" else "") + self._program],
            cwd=self.folder,
            env=os.environ | audio | {"GPIOZERO_PIN_FACTORY": self._pins},
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            bufsize=0,
        )
        self.wait_to_say(b"Ready")
        return time.monotonic() - began

    def wait_to_say(self, words):
        said = b""
        while words not in said:
            said += (line := self.process.stderr.readline())
            assert line, said.decode()

    def stop(self):
        self.process.kill()
        self.process.communicate()
        os.close(self._pcm)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.stop()
        self._folder.cleanup()

    def latencies(self, presses):
        """From each edge until a block of PCM that is not silent leaves the mixer."""
        self.process.stdin.write(b"unbuffer\n")
        while self._hear(time.monotonic() + 2):  # the chime, and the page's imports
            pass
        seconds = []
        for press in range(presses):
            # Spread evenly over many blocks of either mixer, or the edges would fall in step with them.
            edge = self._drive("low", time.monotonic() + 0.01 + 0.11 * (press + random.random()) / presses)
            heard = self._hear(edge + 5)
            assert heard, "a press was lost"
            seconds.append(heard - edge)
            self._drive("high", edge + 0.06)
            while self._hear(time.monotonic() + 0.12):
                pass
        return seconds

    def _drive(self, level, at):
        if self._pins == "mock":
            self.process.stdin.write(f"{level} {at}\n".encode())
            return at  # if the probe wakes late, that counts against the subject
        with SIMULATED_LINE.open("wb", buffering=0) as line:
            time.sleep(max(0, at - time.monotonic()))
            at = time.monotonic()
            line.write(b"pull-down" if level == "low" else b"pull-up")
        return at

    def _hear(self, until):
        while (left := until - time.monotonic()) > 0:
            if select.select([self._pcm], [], [], left)[0]:
                now = time.monotonic()
                if os.read(self._pcm, 1 << 16).strip(b"\0"):
                    return now
        return None

    def table(self):
        """The pid of the unit's child, if it has one."""
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return next((int(pid) for children in threads for pid in children.read_text().split()), None)

    def resident_mib(self, pid):
        return int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024

    def cpu_percent(self, seconds):
        def used():
            pids = filter(None, (self.process.pid, self.table()))
            threads = [thread for pid in pids for thread in Path(f"/proc/{pid}/task").glob("*/schedstat")]
            return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

        before = used()
        time.sleep(seconds)
        return 100 * (used() - before) / seconds
