"""What the LED shows: steady when on, dark when off, and a fault's number in blinks."""

from math import inf

from hogwarts_unit.unit.state import Unit
from hogwarts_unit.unit.status import Fault

BLINKS = {Fault.SPEAKER: 2, Fault.SETTINGS: 3, Fault.SOUNDS: 4, Fault.PINS: 5}
WINK = 0.2
BLINK = 0.25  # dark for this long, then lit for as long
PAUSE = 8  # beats of steady light between one count and the next


def shows(unit: Unit, now: float) -> tuple[bool, float]:
    """Whether the LED is lit, and when to look again."""
    if not unit.power:
        return (True, unit.wink_until) if now < unit.wink_until else (False, inf)
    if not unit.fault:
        return True, inf
    beat = int(now / BLINK)
    blinks = BLINKS[unit.fault]
    place = beat % (2 * blinks + PAUSE)
    return place >= 2 * blinks or place % 2 == 1, (beat + 1) * BLINK
