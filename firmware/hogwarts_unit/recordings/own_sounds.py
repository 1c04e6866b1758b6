"""The owner's takes, from their folder and from phones. The device plays only clean copies of them."""

import os
import zlib
from dataclasses import dataclass, field
from pathlib import Path

from hogwarts_unit.recordings import built_in_sounds, folder
from hogwarts_unit.recordings.added import Added
from hogwarts_unit.recordings.limits import Unfit
from hogwarts_unit.recordings.prepared import Prepared, fingerprint
from hogwarts_unit.unit.commands import Take
from hogwarts_unit.unit.sounds import BUTTON_OF
from hogwarts_unit.unit.state import Clip


@dataclass
class OwnSounds:
    takes: list[Take] = field(default_factory=list)  # the folder's first, then the added ones in order
    problems: list[str] = field(default_factory=list)

    @property
    def clips(self) -> dict[str, tuple[Clip, ...]]:
        clips: dict[str, tuple[Clip, ...]] = {}
        for take in playing(self.takes):
            earlier = clips.get(take.name, ())
            clips[take.name] = (*earlier, Clip(take.name, len(earlier), os.fsdecode(take.path), take.seconds))
        return clips


def playing(takes: list[Take]) -> list[Take]:
    """A result is drawn from among its takes. Anything else plays its last."""
    last = {take.name: take for take in takes if not take.hidden}
    return [take for take in takes if not take.hidden and (take.name in BUTTON_OF or take is last[take.name])]


def gather(sounds: Path | None, state_dir: Path) -> OwnSounds:
    own, added = OwnSounds(), Added(state_dir)
    try:
        if sounds:
            _from_folder(own, sounds, Prepared(state_dir), added.hidden())
        _from_phones(own, added)
    except OSError as error:
        own.problems.append(
            f"Your sounds could not all be read ({error}). Restart the box, or check its card."
        )
    return own


def _from_phones(own: OwnSounds, added: Added) -> None:
    for take in added.takes():
        try:
            seconds = built_in_sounds.seconds(take.path)
        except OSError:
            seconds = 0
            own.problems.append(f"{take.path}: it is damaged. Remove it on the page, and add it again.")
        own.takes.append(Take(take.name, take.id, os.fsencode(take.path), seconds, hidden=not seconds))


def _from_folder(own: OwnSounds, sounds: Path, prepared: Prepared, hidden: frozenset[str]) -> None:
    for path, name in folder.takes(sounds, own.problems):
        try:
            copy, take_id = prepared.copy_of(path), f"{zlib.crc32(fingerprint(path).encode()):08x}"
            file = path.relative_to(sounds).as_posix().encode(errors="replace").decode()
            seconds = built_in_sounds.seconds(copy)
            own.takes.append(Take(name, take_id, os.fsencode(copy), seconds, file, take_id in hidden))
        except Unfit as unfit:
            own.problems.append(f"{path}: {unfit}")
        except OSError as error:
            remedy = "Check its permissions and the free space."
            own.problems.append(f"{path}: could not be prepared ({error.strerror or error}). {remedy}")
    prepared.forget_the_rest()
