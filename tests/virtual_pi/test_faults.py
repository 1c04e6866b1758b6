"""What goes wrong at a table, and must mend itself."""

import pytest

from tests.virtual_pi.appliance import GPIO, PINS
from tests.virtual_pi.machine import CommandFailed, wait_for


def fault(pi):
    return (pi.state()["fault"] or {}).get("kind")


@pytest.mark.parametrize("missing_at_start", [False, True], ids=["replugged", "late"])
def test_a_sound_card_is_picked_up_without_a_restart(pi, missing_at_start):
    pi.run("board unplug-card")
    if missing_at_start:
        pi.restart_with("")
    started = pi.service("InvocationID")
    wait_for(lambda: fault(pi) == "speaker", "the missing card to be noticed")
    pi.run("board plug-card")
    wait_for(lambda: fault(pi) is None, "the fault to clear")
    pi.assert_plays()
    assert pi.service("InvocationID") == started


@pytest.mark.parametrize("signal", ["STOP", "KILL"], ids=["frozen", "killed"])
def test_a_daemon_that_stops_is_restarted(pi, signal):
    started = pi.service("InvocationID")
    pi.run(f"kill -{signal} {pi.service('MainPID')}")
    wait_for(lambda: pi.service("InvocationID") != started, "a restart")
    pi.switch_on()
    pi.assert_plays()


def test_it_keeps_trying_until_udev_lets_it_at_the_pins(pi):
    pi.run("chmod 600 /dev/gpiochip0; systemctl --no-block restart hogwarts-unit")
    wait_for(lambda: int(pi.service("NRestarts")) > 5, "more restarts than systemd allows by default")
    pi.run("udevadm trigger --subsystem-match=gpio")
    pi.switch_on()
    pi.assert_plays()


def test_broken_settings_are_named_and_blinked_and_it_plays_on(pi):
    pi.restart_with("volume = = loud\n")
    assert fault(pi) == "settings"
    assert "settings.toml" in pi.log()
    levels = pi.run(f"for _ in {{1..60}}; do cat {GPIO}{PINS.led}/value; sleep 0.1; done")
    assert set(levels.split()) == {"0", "1"}
    pi.assert_plays()


def test_the_doctor_names_a_stuck_button_while_the_service_holds_the_pins(pi):
    pi.run(f"board pin {PINS.chess} low")
    with pytest.raises(CommandFailed, match=r"(?i)chess"):
        pi.run("hogwarts-unit doctor")
    pi.run(f"board pin {PINS.chess} high")
