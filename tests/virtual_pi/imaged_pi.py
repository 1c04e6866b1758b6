"""A Trixie guest that starts as a card from Raspberry Pi Imager does, by real cloud-init and NetworkManager.

Its boot partition is a FAT file system, which the tests change as a parent would, with the power off.
It has three simulated Wi-Fi radios and no other network device: wlan0 is the Pi's, guest/router takes
wlan1, and wlan2 is spare. Whatever its sound card plays goes to a file on the host.
"""

import hashlib
import subprocess
from pathlib import Path

from tests.virtual_pi import cache, ear
from tests.virtual_pi.appliance import Appliance
from tests.virtual_pi.cache import PROJECT
from tests.virtual_pi.machine import KERNEL_OPTIONS, PATIENCE, QEMU, wait_for

PACKAGES = """avahi-daemon busybox cloud-init dnsmasq-base dosfstools hostapd iproute2 iw netplan.io
    network-manager nftables rfkill sudo systemd-timesyncd tzdata wireless-regdb wpasupplicant"""
# One core, whose clock moves a nanosecond for each instruction: a busy host leaves its timing alone.
HARDWARE = """-smp 1 -icount shift=0
    -drive file=boot.img,format=raw,if=virtio -drive file=wheels.img,format=raw,if=virtio
    -audiodev wav,id=ear,path=heard.wav,out.frequency=48000,out.channels=1
    -device intel-hda -device hda-output,audiodev=ear"""
INSTALLING = 6 * PATIENCE
NOTE = "hogwarts-problem.txt"

USER_DATA = """#cloud-config
hostname: hogwarts
manage_etc_hosts: true
packages:
- avahi-daemon
timezone: Europe/London
runcmd:
  - [ rfkill, unblock, wifi ]
"""


def network_config(password: str = "alohomora") -> str:
    key = hashlib.pbkdf2_hmac("sha1", password.encode(), b"Burrow", 4096, 32).hex()
    return f"""network:
  version: 2
  wifis:
    wlan0:
      dhcp4: true
      regulatory-domain: "GB"
      access-points:
        "Burrow":
          password: "{key}"
      optional: true
"""


class ImagedPi(Appliance):
    qemu = f"{QEMU} {HARDWARE}"
    kernel_options = f"{KERNEL_OPTIONS} loopback=off"

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, _base())
        self._host("mkfs.ext4", "-qF", "-d", cache.wheels("3.13"), "wheels.img", "256M")
        if not (folder / "boot.img").exists():
            self._host("mkfs.vfat", "-C", "-F", "32", "-n", "bootfs", "boot.img", "524288")
            self._host("mmd", "-i", "boot.img", "::overlays")
            self.put_on_card("overlays/max98357a.dtbo", "")
            self.put_on_card("config.txt", "dtparam=audio=on\n")
            self.put_on_card("meta-data", "instance-id: rpi-imager-1\n")
            self.put_on_card("user-data", USER_DATA)
            self.put_on_card("network-config", network_config())

    def copy_the_two_files(self) -> None:
        self.put_on_card("vendor-data", (PROJECT / "vendor-data").read_bytes())
        self.put_on_card("hogwarts-unit-main (1).zip", cache.product().read_bytes())

    def put_on_card(self, name: str, content: bytes | str) -> None:
        assert not self.is_on
        (self.folder / "copy").write_bytes(content.encode() if isinstance(content, str) else content)
        self._host("mcopy", "-o", "-i", "boot.img", "copy", f"::{name}")

    def on_card(self, name: str) -> str:
        """The text of a file, or nothing if there is none."""
        reading = ["mtype", "-i", "boot.img", f"::{name}"]
        return subprocess.run(reading, cwd=self.folder, capture_output=True, text=True).stdout

    def has_chimed(self) -> bool:
        """Since the power came on."""
        return "ready" in ear.heard_in_stream(self.folder / "heard.wav")

    def wait_for_chime(self, patience: float = PATIENCE) -> None:
        wait_for(self.has_chimed, "the chime", patience)

    def wait_for_card_reader(self) -> None:
        ended = "systemctl show --value --property ExecMainExitTimestampMonotonic hogwarts-unit-card"
        self.run(f'until [ "$({ended})" != 0 ]; do sleep 5; done', timeout=INSTALLING)

    def power_on(self) -> None:
        self.cut_power()
        (self.folder / "heard.wav").unlink(missing_ok=True)
        super().power_on()

    def _host(self, *command: str | Path) -> None:
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)


def _base() -> Path:
    return cache.x86_disk("trixie", PACKAGES, "provision", "provision-imager")


def installed_pi(folder: Path) -> ImagedPi:
    """One whose first boot is over. That is gone through again whenever the product has changed."""
    name = f"first-boot-{cache.digest(f'{_base()} {cache.product()}', Path(__file__))}"
    first = cache.made_once(name, _first_boot)
    subprocess.run(["cp", "--sparse=always", first / "disk.img", first / "boot.img", folder], check=True)
    return ImagedPi(folder)


def _first_boot(folder: Path) -> None:
    """From the two files to the chime, with no link to the guest and no command run in it."""
    with ImagedPi(folder) as pi:
        pi.copy_the_two_files()
        pi.power_on()
        wait_for(lambda: pi.has_chimed() or pi.on_card(NOTE), "the chime", INSTALLING)
        assert not pi.on_card(NOTE), pi.on_card(NOTE)
        pi.connect()  # only to know when it has finished
        pi.wait_for_card_reader()
