"""The real loop, with mock pins and the real library, on a fake clock."""

from contextlib import closing
from pathlib import Path
from queue import Queue
from threading import Event
from unittest.mock import Mock

import pytest
from gpiozero import Device

from hogwarts_unit.device import library
from hogwarts_unit.device.autosave import Autosave
from hogwarts_unit.device.background import BACKLOG, Background
from hogwarts_unit.device.loop import Loop
from hogwarts_unit.device.panel import Panel
from hogwarts_unit.device.speaker import Speaker
from hogwarts_unit.recordings import built_in_sounds
from hogwarts_unit.settings import choices, files, settings_file
from hogwarts_unit.settings.settings_file import Settings
from hogwarts_unit.unit import commands as c
from hogwarts_unit.unit import debounce
from hogwarts_unit.unit.choices import Choices
from hogwarts_unit.unit.state import Tuning
from tests.running import Loaded, wait_for

NAMES = {Path(clip.path).read_bytes(): name for name, (clip,) in built_in_sounds.clips().items()}


class Bench(Queue):
    """The loop's inbox and its clock. Waiting for a message that is not there moves the time on."""

    def __init__(self, folder):
        super().__init__()
        self.now = self._until = 100.0
        self.played, self.chance = [], Loaded()
        self.panel = Panel(Settings(), self.put, lambda: self.now)
        self.speaker = Mock(Speaker, card=None, **{"tend.return_value": None})
        self.speaker.play = lambda wav: self.played.append((NAMES[wav], self.now))
        sounds = library.Library(None, folder)
        self.autosave = Autosave(folder, settings_file.load(None))
        self.loop = Loop(self, self.panel, self.speaker, sounds, self.autosave, self.chance, lambda: self.now)
        self.loop.boot(Tuning(), sounds.built_in)
        self.wait(2)

    def get(self, timeout=0):
        if self.empty():
            self.now = min(self.now + timeout + 1e-9, self._until)
        return super().get(block=False)

    def wait(self, seconds):
        self._until = self.now + seconds
        while self.now < self._until or not self.empty():
            self.loop.turn()

    def press(self, button, sound, seconds=0.05):
        self.chance.script = [sound]
        for closed in (True, False):
            self.panel.drive(button, closed)
            self.wait(seconds)

    @property
    def heard(self):
        return [name for name, _ in self.played]


@pytest.fixture
def bench(monkeypatch, tmp_path):
    monkeypatch.setattr(Device, "pin_factory", None)
    made = Bench(tmp_path)
    with closing(made.panel):
        yield made


def test_a_press_sounds_as_soon_as_it_has_outlasted_a_spike(bench):
    bench.press("fluffy", "growl", seconds=0.001)
    bench.wait(1)
    began = bench.now
    bench.press("fluffy", "snore")
    assert bench.played[1:] == [("snore", pytest.approx(began + debounce.PRESS, abs=1e-6))]


def test_the_stone_lights_after_its_sound_has_begun_and_goes_out_at_the_next_result(bench):
    stone, lit_as_it_played = Device.pin_factory.pin(26), []
    bench.speaker.play = lambda _: lit_as_it_played.append(stone.state)
    bench.press("mirror", "sparkle")
    assert (lit_as_it_played, stone.state) == ([False], True)
    bench.wait(4)
    bench.press("mirror", "laugh")
    assert not stone.state


def test_the_narrator_follows_from_the_disk(bench):
    bench.press("fluffy", "growl")
    bench.wait(4)
    wait_for(lambda: bench.wait(0) or bench.heard == ["ready", "growl", "say-growl"])


def test_no_press_waits_for_a_line_that_is_slow_to_read_and_the_line_then_gives_way(bench, monkeypatch):
    slow, read = Event(), library._read
    monkeypatch.setattr(library, "_read", lambda clip: slow.wait(30) and read(clip))
    bench.press("fluffy", "growl")
    bench.wait(4)
    bench.press("chess", "neigh")
    assert bench.heard == ["ready", "growl", "neigh"]
    slow.set()
    wait_for(bench.qsize)
    bench.wait(0)
    assert bench.heard == ["ready", "growl", "neigh"]


def test_a_watcher_that_raises_is_logged_once_and_the_rest_goes_on(bench, caplog):
    after = Mock()
    bench.loop.watchers += [Mock(side_effect=KeyError), after]
    bench.press("hat", "slytherin")
    assert (bench.heard[-1], after.call_args.args[0].presses) == ("slytherin", 1)
    assert caplog.text.count("The buttons still work") == 1


def test_a_speaker_that_comes_back_clears_its_fault_and_chimes(bench):
    bench.speaker.tend.return_value = "No sound card."
    bench.wait(1)
    assert bench.loop.unit.status.fault.kind == "speaker"
    bench.speaker.tend.return_value = None
    bench.wait(1)
    assert (bench.loop.unit.status.fault, bench.heard) == (None, ["ready", "ready"])


def test_a_change_of_sound_card_chimes_once(bench):
    bench.speaker.tend.side_effect = lambda _: setattr(bench.speaker, "card", "a USB speaker")
    bench.wait(5)
    assert bench.heard == ["ready", "ready"]


@pytest.mark.parametrize("then", ["idle", "stop"])
def test_a_choice_made_on_a_full_disk_is_saved_once_it_can_be(bench, tmp_path, monkeypatch, caplog, then):
    autosave = bench.autosave
    with monkeypatch.context() as patch:
        patch.setattr(files, "write", Mock(side_effect=OSError("No space left on device")))
        bench.loop.ask(c.SetVolume(35), Mock())
        bench.wait(2)
        autosave._background.finish(30)
    assert caplog.text.count("not saved yet") == 1
    autosave.close() if then == "stop" else bench.wait(1)
    wait_for(lambda: choices.load(tmp_path, Choices()).volume == 35)


def test_background_jobs_outlive_one_that_raises_and_never_make_the_caller_wait(caplog):
    stalled, done, background = Event(), [], Background("test")
    background.add(lambda: stalled.wait() / 0)
    for number in range(10 * BACKLOG):
        background.add(lambda number=number: done.append(number))
    stalled.set()
    background.finish(30)
    assert done == list(range(BACKLOG - 1))
    assert "ZeroDivisionError" in caplog.text
