"""Which sounds' lights are on. The sparkle's is the Stone."""

from hogwarts_unit.unit.sounds import SOUNDS, Button, Sound
from hogwarts_unit.unit.state import Unit
from hogwarts_unit.unit.status import Mode


def lit(unit: Unit) -> tuple[Sound, ...]:
    """The last result's. The wiring test shows them all, or those of the buttons that are down."""
    if unit.mode is Mode.WIRING_TEST:
        held = [button for button in Button if unit.contacts[button].closed]
        return tuple(sound for button in held or Button for sound in SOUNDS[button])
    return (unit.history[0].sound,) if unit.power and unit.history else ()
