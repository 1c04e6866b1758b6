"""A Trixie guest that starts as a card from Raspberry Pi Imager does, by real cloud-init and NetworkManager.

Its boot partition is a FAT file system, which the tests change as a parent would, with the power off.
It has three simulated Wi-Fi radios and no other network device: wlan0 is the Pi's, guest/router takes
wlan1, and wlan2 is spare. Whatever its sound card plays goes to a file on the host.
"""

import subprocess
from pathlib import Path
from zipfile import ZipFile

from systemd.image import IMAGE
from tests.imager import network_config
from tests.virtual_pi import cache, ear
from tests.virtual_pi.appliance import Appliance
from tests.virtual_pi.machine import PATIENCE, QEMU, copy_disks, wait_for

PACKAGES = """avahi-daemon busybox cloud-init dnsmasq-base dosfstools hostapd iproute2 iw netplan.io
    network-manager nftables rfkill sudo systemd-timesyncd tzdata wireless-regdb wpasupplicant"""
HARDWARE = """-smp 1
    -drive file=boot.img,format=raw,if=virtio -drive file=wheels.img,format=raw,if=virtio
    -audiodev wav,id=ear,path=heard.wav,out.frequency=48000,out.channels=1
    -device intel-hda -device hda-output,audiodev=ear"""
INSTALLING = 6 * PATIENCE
NOTE = "hogwarts-problem.txt"

HOME = ("Burrow", "alohomora")

# All as Imager 2.0.10 writes them.
INSTANCE = "rpi-imager-1790000000000"
IMAGERS_OPTIONS = f"cfg80211.ieee80211_regdom=GB ds=nocloud;i={INSTANCE}"
USER_DATA = """#cloud-config
manage_resolv_conf: false

hostname: hogwarts
manage_etc_hosts: true
packages:
- avahi-daemon
apt:
  preserve_sources_list: true
  conf: |
    Acquire {
      Check-Date "false";
    };
timezone: Europe/London
"""
WITHOUT_WIFI = """runcmd:
  - [ rfkill, unblock, wifi ]
"""


class ImagedPi(Appliance):
    qemu = f"{QEMU} {HARDWARE}"
    router_name = HOME[0]
    surroundings = ""  # more of the kernel's options, such as router=mixed

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, _base())
        self._host("mkfs.ext4", "-qF", "-d", cache.wheels(IMAGE.python), "wheels.img", "256M")
        if not (folder / "boot.img").exists():
            self._host("mkfs.vfat", "-C", "-F", "32", "-n", "bootfs", "boot.img", "524288")
            self._host("mmd", "-i", "boot.img", "::overlays")
            self.put_on_card("overlays/max98357a.dtbo", "")
            self.put_on_card("config.txt", "dtparam=audio=on\n")
            self.put_on_card("meta-data", f"instance-id: {INSTANCE}\n")
            self.put_on_card("user-data", USER_DATA)
            self.put_on_card("network-config", network_config(*HOME))

    @property
    def kernel_options(self) -> str:
        around = f"loopback=off router_name={self.router_name.encode().hex()} {self.surroundings}"
        return f"{super().kernel_options} {around} {IMAGERS_OPTIONS}"

    def copy_the_two_files(self, project: Path | None = None) -> None:
        with ZipFile(project := project or cache.product()) as archive:
            self.put_on_card("vendor-data", archive.read("hogwarts-unit-main/vendor-data"))
        self.put_on_card("hogwarts-unit-main (1).zip", project.read_bytes())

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
        return bool(ear.heard_in_stream(self.folder / "heard.wav", among=ear.CHIME))

    def wait_for_chime(self, patience: float = PATIENCE) -> None:
        wait_for(self.has_chimed, "the chime", patience)

    def first_boot(self) -> None:
        """From the two files to the chime, with no link to the guest and no command run in it."""
        self.power_on()
        wait_for(lambda: self.has_chimed() or self.on_card(NOTE) or not self.is_on, "the chime", INSTALLING)
        assert self.has_chimed(), self.on_card(NOTE)
        self.connect()  # only to know when it has finished
        self.wait_for_card_reader()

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
    return cache.x86_disk(cache.IMAGES_RELEASE, PACKAGES, "provision", "provision-imager")


def installed_pi(folder: Path, project: Path | None = None) -> ImagedPi:
    """One whose first boot is over. That is gone through again whenever the product has changed."""
    project = project or cache.product()

    def install(cached: Path) -> None:
        with ImagedPi(cached) as pi:
            pi.copy_the_two_files(project)
            pi.first_boot()
            assert not pi.on_card(NOTE), pi.on_card(NOTE)

    name = f"first-boot-{cache.digest(f'{_base()} {project} {USER_DATA} {network_config(*HOME)}')}"
    first = cache.made_once(name, install)
    copy_disks(first, folder)
    return ImagedPi(folder)
