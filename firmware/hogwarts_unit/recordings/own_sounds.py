"""The owner's takes, ready to play. The device never decodes a file itself: it plays clean copies."""

from dataclasses import dataclass, field
from pathlib import Path

from hogwarts_unit.recordings import built_in_sounds, folder
from hogwarts_unit.recordings.limits import Unfit
from hogwarts_unit.recordings.prepared import Prepared
from hogwarts_unit.unit.state import Clip


@dataclass
class OwnSounds:
    clips: dict[str, tuple[Clip, ...]] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)


def gather(sounds: Path, state_dir: Path) -> OwnSounds:
    own, prepared = OwnSounds(), Prepared(state_dir)
    for path, name in folder.takes(sounds, own.problems):
        try:
            copy = prepared.copy_of(path)
            takes = own.clips.get(name, ())
            own.clips[name] = (*takes, Clip(name, len(takes), str(copy), built_in_sounds.seconds(copy)))
        except Unfit as unfit:
            own.problems.append(f"{path}: {unfit}")
        except OSError as error:
            cause = error.strerror or error
            own.problems.append(
                f"{path}: could not be prepared ({cause}). Check its permissions and the free space."
            )
    prepared.forget_the_rest()
    return own
