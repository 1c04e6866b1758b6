"""The page's HTML, with the facts that its scripts are told and do not know. static/unit.js reads them."""

from functools import cache
from pathlib import Path
from string import Template

import msgspec
from msgspec import inspect as shapes

from hogwarts_unit.unit.activities.settings_menu import VOLUME_STEP
from hogwarts_unit.unit.activities.wiring_test import TOO_LONG
from hogwarts_unit.unit.choices import PlaySettings
from hogwarts_unit.unit.odds import Preset
from hogwarts_unit.unit.sounds import RULES, SOUNDS

STATIC = Path(__file__).with_name("static")


@cache
def html() -> str:
    facts = {
        "buttons": {button: {"title": button.title(), "sounds": sounds} for button, sounds in SOUNDS.items()},
        "presets": list(Preset),
        "questions": questions(),
        "narrated": [f"say-{line}" for line in RULES],
        "volume_step": VOLUME_STEP,
        "stuck_seconds": TOO_LONG,
    }
    unit = msgspec.json.encode(facts).decode().replace("<", "\\u003c")
    return Template((STATIC / "index.html").read_text("utf-8")).substitute(unit=unit)


def questions() -> dict[str, dict[str, object]]:
    """By the name of each setting that has one."""
    kinds = {field.name: shapes.type_info(field.type) for field in msgspec.structs.fields(PlaySettings)}
    extras = {name: kind.extra or {} for name, kind in kinds.items() if isinstance(kind, shapes.Metadata)}
    return {name: extra for name, extra in extras.items() if "question" in extra}
