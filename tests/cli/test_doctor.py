import os

import pytest
from gpiozero import Device

from hogwarts_unit.device import alsa, checkup, pi
from hogwarts_unit.storage.folder import RESERVE, StateFolder
from tests.running import free_port, wait_for


def mixer(level, name="Speaker"):
    return f"""Simple mixer control 'Mic',0
  Mono: Playback 0 [0%] [-23.00dB] [off]
Simple mixer control 'Digital',0
  Mono: Capture 0 [0%] [-23.00dB] [off]
Simple mixer control '{name}',0
  Limits: Playback 0 - 37
  Front Left: {level}
"""


@pytest.fixture
def system(monkeypatch, tmp_path):
    """What a healthy Pi's own commands print, by the start of the command."""
    answers = {
        "id -u": "999",
        "id -Gn": "hogwarts-unit audio gpio",
        "amixer": mixer("Playback 37 [100%] [0.00dB] [on]"),
        "dpkg-query": "polkitd installed",
        "systemctl": "LoadState=loaded\nActiveState=active\nUnitFileState=enabled\nNRestarts=0\n"
        "DropInPaths=/etc/systemd/system/hogwarts-unit.service.d/appliance.conf",
    }

    def output(*words):
        return next(text for start, text in answers.items() if " ".join(words).startswith(start))

    pi.MODEL.write_text("Raspberry Pi Zero 2 W")
    monkeypatch.setattr(checkup, "_output", output)
    monkeypatch.setattr(checkup, "BOOT_SETTINGS", tmp_path / "config.txt")
    monkeypatch.setattr(alsa, "present", lambda _: [alsa.SoundCard("Device", "USB", True)])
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


@pytest.mark.parametrize(("in_file", "chosen"), [(0, 50), (50, 0)])
def test_with_no_unit_running_the_volume_is_that_which_the_players_chose(
    system, command, new_box, in_file, chosen
):
    box = new_box(f"volume = {in_file}")
    box.http.post("/api/volume", json={"volume": chosen})
    box.stop()
    said = command(f"doctor --port {box.port} --config {box.config}")[1]
    assert ("The box's own volume is 0" in said) == (chosen == 0)


def test_without_sudo_the_saved_choices_are_not_taken_for_damaged(
    system, command, tmp_path, monkeypatch, caplog
):
    (tmp_path / "state/choices.json").mkdir(parents=True)  # which even root cannot read
    monkeypatch.setattr(os, "access", lambda _, mode: mode == os.F_OK)
    assert command(f"doctor --port {free_port()}")[0] == 0
    assert "Cannot read" not in caplog.text


def test_a_stuck_button_is_found_while_the_service_holds_the_pins(system, command, box):
    assert command(f"doctor --port {box.port}")[0] == 0
    box.pin("chess").drive_low()
    wait_for(lambda: box.loop.unit.contacts["chess"].closed)
    status, said = command(f"doctor --port {box.port}")
    assert (status, ["chess button is down" in fault for fault in faults(said)]) == (1, [True])


def test_a_damaged_take_is_named_and_the_install_is_not_blamed(system, command, new_box, tmp_path):
    (tmp_path / "state/added-sounds").mkdir(parents=True)
    (tmp_path / "state/added-sounds/0001.neigh.0a.wav").touch()
    (fault,) = faults(command(f"doctor --port {new_box().port}")[1])
    assert fault.startswith("FAULT running unit Your take of neigh")
    assert "Record it again" in fault


@pytest.mark.parametrize(
    ("asked", "answer", "remedy"),
    [
        ("id -Gn", "hogwarts-unit audio", "sudo adduser hogwarts-unit gpio"),
        ("amixer", mixer("Playback 30 [80%] [-20.00dB] [on]"), "-c Device set Speaker 0dB unmute"),
        ("amixer", mixer("Playback 37 [100%] [0.00dB] [off]"), "Speaker is muted"),
        ("amixer", mixer("Playback 0 [0%] [0.00dB] [on]"), "set Speaker 100%"),
        ("amixer", mixer("9 [20%] Playback [on]", "Audio Output"), "set 'Audio Output' 100%"),
        ("systemctl", "LoadState=loaded\nActiveState=active\nUnitFileState=disabled", "systemctl enable"),
    ],
    ids=["group", "quiet", "muted", "silent at 0 dB", "oddly named", "disabled"],
)
def test_each_fault_of_the_system_comes_with_its_remedy(system, command, asked, answer, remedy):
    system[asked] = answer
    (fault,) = faults(command(f"doctor --port {free_port()}")[1])
    assert remedy in fault


@pytest.mark.parametrize(
    "level", ["Playback 0 [96%] [0.00dB] [on]", "Playback 9 [40%] [0.00dB]", "Playback 37 [100%] [-9.00dB]"]
)
def test_a_card_at_0_db_or_as_near_as_it_goes_is_loud_enough(system, command, level):
    system["amixer"] = mixer(level, "Audio Output Volume Control")
    said = command(f"doctor --port {free_port()}")[1]
    assert "ok    mixer level  Audio Output Volume Control is at" in said


@pytest.mark.parametrize(
    ("card", "settings", "warned"),
    [
        (alsa.SoundCard("Headphones", "jack", True), "", True),
        (alsa.SoundCard("vc4hdmi", "HDMI", True), "", True),
        (alsa.SoundCard("Headphones", "jack", True), '[audio]\ncard = "headphones"', False),
        (alsa.SoundCard("Device", "USB", True), "", False),
    ],
)
def test_a_socket_that_may_be_empty_is_noted_unless_it_was_chosen(
    system, command, monkeypatch, card, settings, warned
):
    monkeypatch.setattr(alsa, "present", lambda _: [card])
    said = command(f"doctor --port {free_port()}", settings)[1]
    assert ("even with nothing in it" in said) == warned


def test_a_pin_that_the_boot_settings_take_is_a_clash(system, command):
    checkup.BOOT_SETTINGS.write_text("#dtparam=spi=on\ndtparam=i2c_arm=on\ndtoverlay=max98357a,no-sdmode\n")
    (fault,) = faults(command(f"doctor --port {free_port()}", "[pins]\nhat = 4\nled = 8")[1])
    assert "switch's GPIO 3 is taken by dtparam=i2c_arm=on" in fault


def test_packages_that_are_still_to_be_fetched_are_named(system, command):
    system["dpkg-query"] = "iw half-configured\nnetwork-manager installed\npolkitd installed"
    said = command(f"doctor --port {free_port()}")[1]
    assert "Still to be fetched: dnsmasq-base, for the hotspot; iw, for" in said
    assert "sudo apt install dnsmasq-base iw\n" in said
    system["systemctl"] = system["systemctl"].partition("DropInPaths")[0]
    assert "fetched" not in command(f"doctor --port {free_port()}")[1], "only an appliance needs them"


def test_beside_a_sound_server_the_level_is_the_desktops_affair(system, command, monkeypatch):
    monkeypatch.setattr("hogwarts_unit.cli.doctor.uses_sound_server", lambda: True)
    system |= {"systemctl": "", "amixer": mixer("Playback 9 [24%] [-28.00dB] [on]")}
    status, said = command(f"doctor --port {free_port()}")
    assert (status, "Whichever the desktop plays through" in said) == (0, True)


@pytest.mark.parametrize(
    ("free", "is_writable", "cause"),
    [(RESERVE - 1, True, "no room: 19 MB"), (RESERVE, False, "Nothing can be")],
)
def test_an_sd_card_that_is_full_or_read_only_is_a_fault(
    system, command, monkeypatch, free, is_writable, cause
):
    monkeypatch.setattr(StateFolder, "free_bytes", lambda _: free)
    monkeypatch.setattr(os, "access", lambda _, mode: is_writable or mode != os.W_OK)
    (fault,) = faults(command(f"doctor --port {free_port()} --state-dir .")[1])
    assert cause in fault


def test_a_damaged_board_of_the_owners_is_named(command, system, tmp_path):
    (tmp_path / "boards").mkdir()
    (tmp_path / "boards/beasts-board.toml").write_text("[interior")
    _, said = command(f"doctor --state-dir {tmp_path} --port {free_port()}")
    (fault,) = faults(said)
    assert "Your own board for Magical Beasts is damaged. Enter it again" in fault
