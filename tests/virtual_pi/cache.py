"""The slow parts of the emulated machines. A script in images/ builds each, and again only if it changes."""

import fcntl
import hashlib
import os
import platform
import re
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from systemd import make_card
from systemd.image import IMAGE, MANIFEST, PROJECT

HERE = Path(__file__).parent
IMAGES_RELEASE = re.findall(r"-raspios-([a-z]+)-", IMAGE.url)[0]  # of Debian, by its code name
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "hogwarts-unit-virtual-pi"
HOST_PACKAGES = """arch-test binfmt-support cpio device-tree-compiler dosfstools e2fsprogs gcc kmod libelf1
    make mmdebstrap mtools openssh-client qemu-system-arm qemu-system-x86 qemu-user-static socat xz-utils"""
# A package's install script must not see or signal the host's processes, and no mount may outlive a build.
APART = ("unshare", "--pid", "--mount-proc", "--kill-child")
SHIPPED = (
    "firmware",
    "sounds",
    "systemd",
    "pyproject.toml",
    "settings.example.toml",
    "vendor-data",
    MANIFEST.name,
)


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Against another run that shares the cache."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@cache
@locked("host")
def prepare_host() -> None:
    if platform.machine() != "x86_64" or not shutil.which("apt-get") or os.geteuid() != 0:
        raise RuntimeError("the emulated machines need root on x86_64 Debian 12")
    if subprocess.run(["dpkg", "--status", *HOST_PACKAGES.split()], capture_output=True).returncode:
        subprocess.run(["apt-get", "update"], check=True)
        install = ["apt-get", "install", "-y", "--no-install-recommends", "--no-upgrade"]
        subprocess.run([*install, *HOST_PACKAGES.split()], check=True)
    if not Path("/proc/sys/fs/binfmt_misc/register").exists():
        subprocess.run(["mount", "-t", "binfmt_misc", "binfmt_misc", "/proc/sys/fs/binfmt_misc"], check=True)
    subprocess.run(["update-binfmts", "--enable", "qemu-aarch64"], check=True, capture_output=True)


def built(script: str, *arguments: str | Path, reads: tuple[Path, ...] = ()) -> Path:
    """The folder in which the script has run, named for the script, its arguments and what it reads."""
    prepare_host()
    command = [HERE / "images" / script, *arguments]
    name = f"{script}-{digest(str(arguments), command[0], *reads)}"
    return made_once(name, lambda folder: subprocess.run([*APART, *command], cwd=folder, check=True))


def made_once(name: str, make: Callable[[Path], object]) -> Path:
    folder = CACHE / name
    with locked(name):
        if not (folder / "done").exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            make(folder)
            (folder / "done").touch()
    return folder


def x86_kernel() -> Path:
    return built("kernel-x86", reads=(HERE / "images/init-x86", HERE / "images/device_tree.c"))


def x86_disk(release: str, packages: str, *scripts: str) -> Path:
    root = built("root", release, "amd64", "curl", "openssh-server", *packages.split())
    return built("disk", root, x86_kernel(), *scripts, reads=tuple(sorted(HERE.glob("guest/*"))))


def wheels(python_version: str, processor: str = "x86_64") -> Path:
    """What the installer would fetch from PyPI, with a page that lists it."""

    def download(folder: Path) -> None:
        make_card.download_wheels(folder, python_version, processor)
        links = (f'<a href="{wheel.name}">{wheel.name}</a>\n' for wheel in folder.glob("*.whl"))
        (folder / "index.html").write_text("".join(links))

    lock = digest("", PROJECT / "systemd/requirements.txt")
    return made_once(f"wheels-{python_version}-{processor}-{lock}", download)


def project_files(*paths: str) -> list[str]:
    """Those of the working tree, less what git ignores: what an unpacked archive would hold."""
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard", *paths]
    names = subprocess.check_output(listing, cwd=PROJECT, text=True).splitlines()
    return sorted(name for name in names if (PROJECT / name).exists())


def shipped() -> dict[str, bytes]:
    """What an install reads. The pages are left out, so that editing one does not spoil the cache."""
    names = [name for name in project_files(*SHIPPED) if not name.endswith(".md")]
    return {"README.md": b""} | {name: (PROJECT / name).read_bytes() for name in names}


def product(changes: dict[str, tuple[str, str]] | None = None) -> Path:
    """What is shipped as a ZIP, with some text replaced in the named files."""
    files = shipped()
    for name, (old, new) in (changes or {}).items():
        assert old.encode() in files[name]
        files[name] = files[name].replace(old.encode(), new.encode(), 1)

    def write(folder: Path) -> None:
        with ZipFile(folder / "a.zip", "w") as archive:
            for name, content in files.items():
                entry = ZipInfo(f"hogwarts-unit-main/{name}", (2026, 1, 1, 0, 0, 0))
                archive.writestr(entry, content, ZIP_DEFLATED, 1)

    return made_once(f"product-{fingerprint(files)}", write) / "a.zip"


def product_with_wheels() -> Path:
    """The same with the wheels of an x86 guest, laid out as `make card` does those of a Pi."""
    plain = product()

    def write(folder: Path) -> None:
        with ZipFile(shutil.copy(plain, folder), "a") as archive:
            inside = f"hogwarts-unit-main/wheels/python{IMAGE.python}-x86_64"
            make_card.add_wheels(archive, wheels(IMAGE.python), inside)

    return made_once(f"{plain.parent.name}-wheels", write) / "a.zip"


def released(commit: str) -> Path:
    """An earlier release as GitHub's ZIP. It needs the project's git history."""
    archive = ["git", "-C", PROJECT, "archive", "--prefix=hogwarts-unit-main/", commit, "--output"]
    folder = made_once(f"released-{commit}", lambda at: subprocess.run([*archive, at / "a.zip"], check=True))
    return folder / "a.zip"


def card_zip() -> Path:
    """Just what `make card` writes. It is written again only when the product has changed."""
    arm_wheels = wheels(make_card.PYTHON, make_card.PROCESSOR)
    name = f"card-{fingerprint(shipped())}"
    return made_once(name, lambda folder: make_card.write_card(folder / "card.zip", arm_wheels)) / "card.zip"


def fingerprint(files: dict[str, bytes]) -> str:
    return digest(str({name: hashlib.sha256(content).hexdigest() for name, content in files.items()}))


def digest(text: str, *files: Path) -> str:
    return hashlib.sha256(text.encode() + b"".join(file.read_bytes() for file in files)).hexdigest()[:12]
