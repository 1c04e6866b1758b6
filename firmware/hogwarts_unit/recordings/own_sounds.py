"""The owner's folder of sounds: which file is a take of which sound, and a cache of the prepared takes.

The daemon never opens the owner's files. Each is prepared once, by a function that is handed in, and
only the clean copy is played.
"""

import atexit
import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import msgspec

from hogwarts_unit.settings import files
from hogwarts_unit.settings.document import suggestion
from hogwarts_unit.unit.sounds import BUTTON_OF, Button, Sound
from hogwarts_unit.unit.state import Clip

FORMATS = (".wav", ".mp3", ".ogg", ".oga", ".opus", ".flac", ".aif", ".aiff")
PHONE_FORMATS = (".m4a", ".aac", ".mp4", ".3gp", ".amr", ".caf")
LITTER = re.compile(
    r"[.$].*|__macosx|thumbs\.db|desktop\.ini|icon\r|.*:zone\.identifier|.*\.(txt|md)", re.I | re.S
)
TAKE = re.compile(r"([a-z]+)(?:[^a-z].*)?", re.S)  # growl, growl-2, growl (2), growl copy

# Writes a clean copy of the first path at the second and returns its length. It raises ValueError for a
# fault in the file, which is remembered, and OSError for a fault of the moment, which is not.
Prepare = Callable[[Path, Path], float]


class Index(msgspec.Struct):
    version: Literal[1] = 1
    verdicts: dict[str, float | str] = {}  # by fingerprint: the take's seconds, or why it is no use


@dataclass
class OwnSounds:
    clips: dict[str, tuple[Clip, ...]] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)


def cache_in(state_dir: Path) -> Path:
    """Where to keep the clean copies. With a read-only state folder they last until the unit stops."""
    cache = state_dir / "prepared-sounds"
    with suppress(OSError):
        cache.mkdir(parents=True, exist_ok=True)
    if not os.access(cache, os.W_OK):
        cache = Path(tempfile.mkdtemp(prefix="hogwarts-unit-"))
        atexit.register(shutil.rmtree, cache, ignore_errors=True)
    return cache


def load(folder: Path, cache: Path, prepare: Prepare) -> OwnSounds:
    own = OwnSounds()
    known, verdicts = _read_index(cache), {}
    for path, sound in _takes(folder, own.problems):
        try:
            mark = _fingerprint(path)
            copy = cache / f"{mark}.wav"
            verdict = known.get(mark)
            if verdict is None or (isinstance(verdict, float) and not copy.is_file()):
                verdict = _try(prepare, path, copy)
            verdicts[mark] = verdict
        except OSError as error:
            verdict = f"could not be prepared ({error}). Check its permissions and the free space."
        if isinstance(verdict, str):
            own.problems.append(f"{path}: {verdict}")
        else:
            takes = own.clips.get(sound, ())
            own.clips[sound] = (*takes, Clip(sound, len(takes), str(copy), verdict))
    if verdicts != known:
        _write_index(cache, verdicts)
    return own


def _takes(folder: Path, problems: list[str]) -> Iterator[tuple[Path, Sound]]:
    for path in _walk(folder, problems):
        name = TAKE.fullmatch(path.stem.strip().lower())
        if path.suffix.lower() in PHONE_FORMATS:
            command = f'ffmpeg -i "{path.name}" "{path.stem}.wav"'
            problem = f"the mixer cannot load this format. Export it as WAV or MP3, or convert it: {command}"
        elif path.suffix.lower() not in FORMATS:
            problem = "this is not a sound format that the unit reads. Use WAV, MP3, Ogg, Opus or FLAC."
        elif not name or name[1] not in BUTTON_OF:
            problem = f"no sound has this name. {suggestion(path.stem, list(Sound))}"
        elif path.parent == folder or path.parent.name.lower() != BUTTON_OF[Sound(name[1])]:
            problem = f'it is in the wrong folder. Move it to "{BUTTON_OF[Sound(name[1])]}".'
        elif not path.is_file():
            problem = "this is not a plain file. Put a recording in its place."
        else:
            yield path, Sound(name[1])
            continue
        problems.append(f"{path}: {problem}")


def _walk(folder: Path, problems: list[str]) -> Iterator[Path]:
    """What lies in the folder and in its four button folders."""
    for path in _listing(folder, problems):
        if not path.is_dir():
            yield path
        elif path.name.lower() in tuple(Button):
            yield from _listing(path, problems)
        else:
            problems.append(f"{path}: no button has this name. {suggestion(path.name, list(Button))}")


def _listing(folder: Path, problems: list[str]) -> list[Path]:
    try:
        paths = sorted(path for path in folder.iterdir() if not LITTER.fullmatch(path.name))
        for path in paths:
            path.exists()  # raises if the folder can be listed but not entered
    except OSError as error:
        problems.append(f"{folder}: cannot be read ({error.strerror}). Check its permissions.")
        return []
    return paths


def _fingerprint(path: Path) -> str:
    status = path.stat()
    return hashlib.sha256(ascii((str(path), status.st_size, status.st_mtime_ns)).encode()).hexdigest()[:24]


def _try(prepare: Prepare, path: Path, copy: Path) -> float | str:
    try:
        return prepare(path, copy)
    except ValueError as error:
        return str(error)


def _read_index(cache: Path) -> dict[str, float | str]:
    try:
        return msgspec.json.decode((cache / "index.json").read_bytes(), type=Index).verdicts
    except (OSError, ValueError):
        return {}


def _write_index(cache: Path, verdicts: dict[str, float | str]) -> None:
    with suppress(OSError):  # the only cost is that the files are tried again at the next start
        files.write(cache / "index.json", msgspec.json.encode(Index(1, verdicts)))
        for copy in cache.glob("*.wav"):
            if copy.stem not in verdicts:
                copy.unlink()
