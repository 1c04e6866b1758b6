import pytest
from gpiozero import Device

from hogwarts_unit.device import alsa, checkup, pi
from tests.running import free_port, wait_for

MIXER = """Simple mixer control 'Mic',0
  Mono: Playback 0 [0%] [-23.00dB] [off]
Simple mixer control 'Speaker',0
  Front Left: Playback 20 [%s] [-17.00dB] [%s]
"""


@pytest.fixture
def system(monkeypatch, tmp_path):
    """What a healthy Pi's own commands print, by the start of the command."""
    answers = {
        "id -u": "999",
        "id -Gn": "hogwarts-unit audio gpio",
        "amixer": MIXER.replace("%s", "90%", 1).replace("%s", "on"),
        "systemctl": "LoadState=loaded\nActiveState=active\nUnitFileState=enabled\nNRestarts=0",
    }

    def output(*words):
        return next(text for start, text in answers.items() if " ".join(words).startswith(start))

    pi.MODEL.write_text("Raspberry Pi Zero 2 W")
    monkeypatch.setattr(checkup, "_output", output)
    monkeypatch.setattr(checkup, "BOOT_SETTINGS", tmp_path / "config.txt")
    monkeypatch.setattr(alsa, "present", lambda _: [alsa.Card("Device", "USB", True)])
    monkeypatch.setattr("hogwarts_unit.cli.doctor.choose_back_end", lambda: "LGPIO")
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    return answers


def faults(said):
    return [line for line in said.splitlines() if line.startswith("FAULT")]


def test_a_laptop_is_healthy(command, monkeypatch):
    monkeypatch.setattr(Device, "pin_factory", None)
    monkeypatch.setattr(checkup, "service", dict)
    status, said = command(f"doctor --port {free_port()}")
    assert (status, "Not a Raspberry Pi" in said) == (0, True)


def test_a_stuck_button_is_found_while_the_service_holds_the_pins(system, command, box):
    assert command(f"doctor --port {box.port}")[0] == 0
    box.pin("chess").drive_low()
    wait_for(lambda: box.loop.unit.contacts["chess"].closed)
    status, said = command(f"doctor --port {box.port}")
    assert (status, ["chess button is down" in fault for fault in faults(said)]) == (1, [True])


@pytest.mark.parametrize(
    ("asked", "answer", "remedy"),
    [
        ("id -Gn", "hogwarts-unit audio", "sudo adduser hogwarts-unit gpio"),
        ("amixer", MIXER.replace("%s", "20%", 1).replace("%s", "on"), "-c Device set Speaker 90% unmute"),
        ("amixer", MIXER.replace("%s", "90%", 1).replace("%s", "off"), "Speaker is at 0%"),
        ("systemctl", "LoadState=loaded\nActiveState=active\nUnitFileState=disabled", "systemctl enable"),
    ],
    ids=["group", "quiet", "muted", "disabled"],
)
def test_each_fault_of_the_system_comes_with_its_remedy(system, command, asked, answer, remedy):
    system[asked] = answer
    (fault,) = faults(command(f"doctor --port {free_port()}")[1])
    assert remedy in fault


def test_a_pin_that_the_boot_settings_take_is_a_clash(system, command):
    checkup.BOOT_SETTINGS.write_text("#dtparam=spi=on\ndtparam=i2c_arm=on\ndtoverlay=max98357a,no-sdmode\n")
    (fault,) = faults(command(f"doctor --port {free_port()}", "[pins]\nhat = 4\nled = 8")[1])
    assert "switch's GPIO 3 is taken by dtparam=i2c_arm=on" in fault
