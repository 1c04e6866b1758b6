"""Makes a recording fit to play: checked, trimmed, and about as loud as the built-in sounds."""

import math
import os
import wave
from array import array
from itertools import accumulate, pairwise
from pathlib import Path

from hogwarts_unit.device.speaker import RATE, decode

SHORTEST, LONGEST = 0.1, 15.0
LARGEST = 32 * 2**20
BLOCK = RATE // 200
FULL = 2**15
SILENT = FULL * 10 ** (-60 / 20)
HISS = 10 ** (-30 / 20)  # of the peak: anything quieter at either end is trimmed
PEAK = FULL * 10 ** (-1 / 20)
LOUDNESS = FULL * 10 ** (-18 / 20)
SPEAKER_CUTOFF = 300  # Hz. A small speaker loses what lies below, so that must not count as loudness.
TOO_LONG = f"it is longer than the limit of {LONGEST:g} s. Cut it shorter."


def clean(source: Path, copy: Path) -> float:
    """Write the clean copy and return its seconds, or raise ValueError with the cause and the remedy."""
    samples = _trimmed(_samples(source))
    if len(samples) > LONGEST * RATE + 20 * BLOCK:  # MP3 pads both ends
        raise ValueError(TOO_LONG)
    gain = min(LOUDNESS / _loudness(samples), PEAK / _peak(samples))
    last = len(samples) - 1
    # The cut ends are faded over a millisecond, or they would click.
    faded = (sample * gain * min(1, min(at, last - at) * 1000 / RATE) for at, sample in enumerate(samples))
    with copy.open("wb") as file:
        with wave.open(file, "wb") as audio:
            audio.setparams((1, 2, RATE, len(samples), "NONE", ""))
            audio.writeframes(array("h", map(round, faded)).tobytes())
        os.fsync(file.fileno())
    return len(samples) / RATE


def _samples(source: Path) -> "array[int]":
    size = source.stat().st_size
    if size == 0:
        raise ValueError("the file is empty. Copy it again.")
    if size > LARGEST:
        raise ValueError(f"the file is over {LARGEST >> 20} MiB. Cut it to {LONGEST:g} s at most.")
    content = _with_true_length(source.read_bytes())
    try:
        samples = array("h", decode(content))
    except (ValueError, MemoryError) as error:
        if "memory" in repr(error).lower():
            raise ValueError(TOO_LONG) from error
        raise ValueError(f"the file is broken or is not sound ({error}). Export it again, as WAV.") from error
    if len(samples) < SHORTEST * RATE - BLOCK:
        raise ValueError(f"it is empty or shorter than {SHORTEST} s. Record it again.")
    return samples


def _with_true_length(content: bytes) -> bytes:
    """A WAV file states its own length. The mixer believes it, and says nothing if the end is missing."""
    promised = int.from_bytes(content[4:8], "little")
    if not content.startswith(b"RIFF") or promised <= len(content):
        return content
    if promised <= LARGEST:
        raise ValueError("the file is broken: its end is missing. Copy it again.")
    # A program that writes to a pipe cannot know the length, and promises gigabytes.
    head, mark, rest = content.partition(b"data")
    return head + mark + len(rest[4:]).to_bytes(4, "little") + rest[4:]


def _peak(samples: "array[int]") -> int:
    return max(max(samples), -min(samples))


def _trimmed(samples: "array[int]") -> "array[int]":
    peaks = [_peak(samples[start : start + BLOCK]) for start in range(0, len(samples), BLOCK)]
    loudest = max(peaks)
    if loudest < SILENT:
        raise ValueError("it is silent. Record it again, nearer the microphone.")
    heard = [block for block, peak in enumerate(peaks) if peak >= loudest * HISS]
    return samples[heard[0] * BLOCK : (heard[-1] + 1) * BLOCK]


def _loudness(samples: "array[int]") -> float:
    """The root mean square, through a small speaker, of the parts that are not pauses."""
    keep = math.exp(-2 * math.pi * SPEAKER_CUTOFF / RATE)
    steps = (after - before for before, after in pairwise(samples))
    filtered = array("f", accumulate(steps, lambda level, step: keep * (level + step), initial=0.0))
    span = RATE // 10
    powers = [
        math.hypot(*filtered[start : start + span]) ** 2 / span for start in range(0, len(filtered), span)
    ]
    gate = max(powers) / 100
    sounding = [power for power in powers if power >= gate]
    return math.sqrt(sum(sounding) / len(sounding)) or 1
