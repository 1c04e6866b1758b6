"""100,000 presses through the real loop, mock pins and mixer, on a fake clock. Prints resident MiB."""

import os
from pathlib import Path
from random import Random

from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from hogwarts_unit.device.console import Reporter
from hogwarts_unit.device.inbox import Inbox
from hogwarts_unit.device.loop import Loop
from hogwarts_unit.device.panel import Panel
from hogwarts_unit.device.speaker import Speaker
from hogwarts_unit.recordings import built_in_sounds
from hogwarts_unit.settings.settings_file import Pins
from hogwarts_unit.unit.sounds import Button
from hogwarts_unit.unit.state import Choices, Tuning

os.environ["SDL_AUDIODRIVER"] = "dummy"
Device.pin_factory = MockFactory()
now, inbox, chance = 0.0, Inbox(), Random(1)
panel = Panel(Pins().fitted(), inbox.put, lambda: now)
loop = Loop(inbox, panel, Speaker("auto", 512), chance, lambda: now)
loop.watchers.append(Reporter(show=len))
loop.boot(Tuning(), Choices(), built_in_sounds.clips())
for press in range(1, 100_001):
    button = chance.choice(list(Button))
    for closed in (True, False):
        panel.drive(button, closed)
        loop.turn()
        now += 10
        loop.turn()
    Device.pin_factory.pin(getattr(Pins(), button)).clear_states()  # a mock pin records its whole history
    if press in (10_000, 100_000):
        assert loop.unit.presses == press
        print(int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024)
