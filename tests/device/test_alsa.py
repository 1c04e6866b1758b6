import subprocess
import sys
from ctypes.util import find_library

import pytest

from hogwarts_unit.device import alsa

# An underrun cannot be had without a card, but every complaint of ALSA's leaves by the same door.
PROVOKE = "import ctypes as c; c.CDLL('libasound.so.2').snd_pcm_open(c.byref(c.c_void_p()), b'nowhere', 0, 0)"
SPEAKER = "from hogwarts_unit.device.speaker import Speaker; Speaker('auto', 512)"


def complaints(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stderr


@pytest.mark.skipif(not find_library("asound"), reason="ALSA is missing")
def test_once_there_is_a_speaker_alsa_writes_nothing_to_the_log():
    assert "ALSA lib" in complaints(PROVOKE)
    assert complaints(f"{SPEAKER}; {PROVOKE}") == ""


def test_a_new_card_is_not_usable_until_udev_has_reached_its_control_device(monkeypatch, tmp_path):
    monkeypatch.setattr(alsa, "LISTING", tmp_path / "cards")
    monkeypatch.setattr(alsa, "DEVICES", tmp_path)
    alsa.LISTING.write_text(" 1 [Device         ]: USB-Audio - USB2.0 Device\n")
    allowed = set()
    monkeypatch.setattr(alsa.os, "access", lambda device, mode: device.name in allowed)
    usable = []
    for name in ("pcmC1D0p", "controlC1"):
        (tmp_path / name).touch()
    for name in ("pcmC1D0p", "controlC1"):
        allowed.add(name)
        usable += [card.usable for card in alsa.present()]
    assert usable == [False, True]
