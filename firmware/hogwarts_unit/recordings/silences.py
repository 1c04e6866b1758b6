"""Where the sounds are in a recording, judged by the level of each hundredth of a second.

A level counts as sound if it stands clear of the room's own noise and is not faint beside the rest.
Sounds with only a short pause between them are one sound. A lone brief one is a finger on the phone.
"""

from collections.abc import Sequence
from heapq import nlargest

from hogwarts_unit.recordings.limits import LONGEST, SHORTEST, Unfit

PER_SECOND = 100
PAUSE = 80  # any shorter silence lies inside a sound, like that between two footsteps
TAP = round(SHORTEST * PER_SECOND)
CLICK = 2
SPELL = 25
MOST = round(LONGEST * PER_SECOND) + 10  # MP3 pads both ends

SILENT = 10 ** (-70 / 20)
CLEAR = 10 ** (6 / 20)  # of the room's noise
FAINT = 10 ** (-32 / 20)  # of one sound's level
FAINTEST = 10 ** (-45 / 20)  # of a whole recording's, in which one sound may be far softer than another

Levels = Sequence[float]


def one_sound(levels: Levels) -> range:
    """From the first sound to the last."""
    loud = _loud(levels)
    span = _without_taps(levels, max(loud * FAINT, min(_room(levels) * CLEAR, loud / 2)))
    # A room is heard both before and after. Otherwise the quietest part may be the sound's own soft start.
    if span.start < SPELL or span.stop > len(levels) - SPELL:
        span = _without_taps(levels, loud * FAINT)
    if len(span) > MOST:  # perhaps only by its dying echo
        span = _without_taps(levels, loud * FAINT * 3)
    if len(span) < CLICK:
        raise Unfit("it holds only a click. Record it again, nearer the microphone.")
    return span


def each_sound(levels: Levels) -> list[range]:
    loud = _loud(levels)
    threshold = max(loud * FAINTEST, min(_room(levels) * CLEAR, loud / 2))
    spans = []
    for burst in _bursts(levels, threshold):
        if len(burst) >= TAP:
            faint = _loud([levels[at] for at in burst]) * FAINT
            heard = [at for at in burst if levels[at] >= faint]
            spans.append(range(heard[0], heard[-1] + 1))
    return spans


def _without_taps(levels: Levels, threshold: float) -> range:
    bursts = _bursts(levels, threshold)
    # Slow footsteps are all brief, so a burst is a tap only beside a far longer one.
    least = min(TAP, max(map(len, bursts)) / 4)
    kept = [burst for burst in bursts if len(burst) >= least]
    return range(kept[0][0], kept[-1][-1] + 1)


def _bursts(levels: Levels, threshold: float) -> list[list[int]]:
    """The moments that reach the threshold, grouped between the silences."""
    bursts: list[list[int]] = []
    for at, level in enumerate(levels):
        if level >= threshold:
            if not bursts or at - bursts[-1][-1] > PAUSE:
                bursts.append([])
            bursts[-1].append(at)
    return bursts


def _loud(levels: Levels) -> float:
    """The highest level that lasts longer than a tap, or a tap's own if there is nothing else."""
    highest = nlargest(TAP, levels)
    if highest[0] < SILENT:
        raise Unfit("it is silent. Record it again, nearer the microphone.")
    lasts = highest[-1] >= SILENT and (highest[-1] >= _room(levels) * CLEAR or highest[-1] >= highest[0] / 4)
    return highest[-1] if lasts else highest[0]


def _room(levels: Levels) -> float:
    """The highest that its noise reaches in a quiet spell, since a rumble is far from steady."""
    peaks = sorted(max(levels[at : at + SPELL]) for at in range(0, len(levels), SPELL))
    return peaks[len(peaks) // 8]
