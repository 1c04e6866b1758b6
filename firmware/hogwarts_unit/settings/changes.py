"""A phone's change to the play settings. It is shaped like the file, and None goes back to the preset's."""

from typing import Any

from msgspec import ValidationError, convert
from msgspec.structs import asdict

from hogwarts_unit.settings.playable import stalls
from hogwarts_unit.unit.choices import Choices, PlaySettings, Weight
from hogwarts_unit.unit.odds import Odds, Weights
from hogwarts_unit.unit.sounds import BUTTON_OF, Button, Sound
from hogwarts_unit.unit.state import UnitState


class Changes(PlaySettings, frozen=True):
    weights: dict[Button, dict[Sound, Weight | None]] | None = None


def checked(given: dict[str, object] | None, unit: UnitState) -> dict[str, Any]:
    """The fields of `Choices` to set. Raises ValueError, with the remedy."""
    if given is None:  # back to the file's
        return {name: value for name, value in asdict(unit.settings.choices).items() if name != "volume"}
    if unknown := given.keys() - Choices.__struct_fields__:
        known = ", ".join(Choices.__struct_fields__)
        remedy = f"These can: {known}. The pins and the volume's cap stay in the settings file."
        raise ValueError(f'"{min(unknown)[:40]}" cannot be set from here. {remedy}')
    try:
        changes = convert(given, Changes)
    except ValidationError as error:
        raise ValueError(wrong_shape(error)) from error
    values = {name: getattr(changes, name) for name in given}
    if "language" in values and changes.language not in (*unit.languages, unit.choices.language):
        raise ValueError(f"The box does not speak that language. Use one of: {', '.join(unit.languages)}.")
    if "volume" in values:
        values["volume"] = min(changes.volume, unit.settings.max_volume)
    # What only repeats the preset is no change to it, and must not outlast it.
    preset = Odds(values.get("preset", unit.choices.preset), {})
    if changes.hat_repeats == preset.hat_repeats:
        values["hat_repeats"] = None
    if "weights" in values:
        values["weights"] = _weights(changes, unit.choices.weights, preset.weights)
    return values


def wrong_shape(error: ValidationError) -> str:
    return f"The body has the wrong shape: {str(error)[:200]}. See docs/api.md."


def _weights(changes: Changes, before: Weights, preset: Weights) -> Weights:
    if changes.weights is None:
        return {}
    weights = dict(before)
    for button, table in changes.weights.items():
        for sound, weight in table.items():
            if BUTTON_OF[sound] is not button:
                raise ValueError(f"{sound} is not a sound of {button}. Put it under {BUTTON_OF[sound]}.")
            weights.pop(sound, None)
            if weight is not None and weight != preset[sound]:
                weights[sound] = weight
    for sounds, stall in stalls(weights).items():
        raise ValueError(f"With those odds, {stall}. Leave {' or '.join(sounds)} a chance.")
    return weights
