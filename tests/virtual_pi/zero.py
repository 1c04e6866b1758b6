"""An emulated Zero 2 W: arm64, the board's device tree and GPIO driver, an SD card and a USB speaker.

Nothing is run in it from outside. The host moves its pins, reads its console and hears its speaker.
"""

import shlex
import socket
import subprocess
from pathlib import Path
from typing import Self

from tests.virtual_pi import cache, ear
from tests.virtual_pi.cache import HERE
from tests.virtual_pi.machine import PATIENCE, wait_for

# The kernel panics in the power domains' driver, which QEMU has no hardware for.
QEMU = """qemu-system-aarch64 -M raspi3ap -icount shift=0 -display none -nic none -no-reboot -S -monitor stdio
    -append 'console=ttyS1,115200 8250.nr_uarts=2 initcall_blacklist=bcm2835_pm_driver_init quiet norandmaps
        nosmp'
    -serial null -serial file:console.log -qtest unix:pins.sock,server=on,wait=off -qtest-log none
    -audiodev wav,id=ear,path=heard.wav,out.frequency=48000,out.channels=1
    -device usb-audio,audiodev=ear,buffer=65536"""
RAISE, LOWER, LEVELS = 0x3F20001C, 0x3F200028, 0x3F200034  # the GPIO controller's registers
# With its clock tied to instructions, QEMU 7.2 can let one core starve the rest for ever. So the kernel takes
# only the first, and the loop in which the others wait becomes "wfi; b .-4", which costs nothing.
SPARE_CORES_SLEEP = {0x300: 0xD503207F, 0x304: 0x17FFFFFF}


def sd_card() -> Path:
    """Installed afresh whenever the product has changed."""
    root, kernel = cache.built("root", cache.IMAGES_RELEASE, "arm64"), _kernel()
    return cache.built("card-zero", root, kernel, cache.card_zip()) / "sd.img"


def _kernel() -> Path:
    return cache.built("kernel-zero", reads=(HERE / "images/init-zero",))


class Zero:
    def __init__(self, folder: Path, high: list[int]) -> None:
        """Boots with those pins high. QEMU has no pull-up resistors, so all others are low."""
        self.folder, self._stream, kernel = folder, folder / "heard.wav", _kernel()
        files = ["-kernel", kernel / "kernel", "-initrd", kernel / "initramfs", "-dtb", kernel / "pi.dtb"]
        files += ["-drive", f"file={sd_card()},format=raw,if=sd,snapshot=on"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "bufsize": 0}
        self._qemu = subprocess.Popen([*shlex.split(QEMU), *files], cwd=folder, **pipes)
        self._link = socket.socket(socket.AF_UNIX)
        wait_for(lambda: self._link.connect_ex(str(folder / "pins.sock")) == 0, "QEMU to start")
        for address, instruction in SPARE_CORES_SLEEP.items():
            self._ask(f"writel {address:#x} {instruction:#x}")
        for pin in high:
            self.set_pin(pin, high=True)
        self._qemu.stdin.write(b"cont\n")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._qemu.kill()
        self._qemu.communicate()
        self._link.close()

    def set_pin(self, pin: int, high: bool) -> None:
        self._ask(f"writel {RAISE if high else LOWER:#x} {1 << pin:#x}")

    def is_high(self, pin: int) -> bool:
        return bool(int(self._ask(f"readl {LEVELS:#x}"), 16) >> pin & 1)

    def _ask(self, request: str) -> str:
        self._link.sendall(f"{request}\n".encode())
        verdict, _, value = self._link.recv(100).decode().strip().partition(" ")
        assert verdict == "OK", value
        return value

    @property
    def console(self) -> str:
        return (self.folder / "console.log").read_text(errors="replace")

    def wait_to_say(self, words: str) -> None:
        wait_for(lambda: words in self.console, f"{words!r} in {self.folder}/console.log", 4 * PATIENCE)

    def place_in_stream(self) -> int:
        return self._stream.stat().st_size // 2 * 2

    def heard(self, since: int = 0, among: tuple[str, ...] = ear.RESULTS) -> list[str]:
        return ear.heard_in_stream(self._stream, since, ear.SHORT, among)

    def is_silent(self) -> bool:
        """For the last two seconds."""
        with self._stream.open("rb") as stream:
            stream.seek(-2 * 2 * 48000, 2)
            return not any(stream.read())
