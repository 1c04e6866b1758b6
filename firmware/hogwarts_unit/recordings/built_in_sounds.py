"""Finds the sounds that ship with the unit, and how long each lasts."""

import wave
from pathlib import Path

from hogwarts_unit.unit.sounds import BUTTON_OF, FANFARES
from hogwarts_unit.unit.speech import LINES
from hogwarts_unit.unit.state import Clip, Clips

PACKAGE = Path(__file__).parents[1]
# A wheel carries the folder inside the package. A checkout has it at the top.
FOLDER = PACKAGE / "sounds" if (PACKAGE / "sounds").is_dir() else PACKAGE.parents[1] / "sounds"

FILES = {
    **{str(sound): f"{button}/{sound}.wav" for sound, button in BUTTON_OF.items()},
    **{f"say-{line}": f"speech/{line}.wav" for line in LINES},
    **{fanfare: f"beasts/{fanfare}.wav" for fanfare in FANFARES},
    "ready": "unit/ready.wav",
}


def clips() -> Clips:
    return {name: (_clip(name, FOLDER / file),) for name, file in FILES.items()}


def seconds(path: Path) -> float:
    """How long a WAV file of our own making lasts."""
    try:
        with wave.open(str(path)) as audio:
            return float(audio.getnframes() / audio.getframerate())
    except (EOFError, wave.Error) as error:
        raise OSError("the file is damaged") from error


def _clip(name: str, path: Path) -> Clip:
    try:
        return Clip(name, 0, str(path), seconds(path))
    except OSError as error:
        raise OSError(f"The built-in sound {path} is missing or damaged. Install the unit again.") from error
