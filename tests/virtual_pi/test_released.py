"""A box that release 52e2564 installed, upgraded in place. It needs the project's git history."""

import subprocess

from tests.virtual_pi.appliance import SETTINGS, STATE, Appliance
from tests.virtual_pi.cache import PROJECT
from tests.virtual_pi.machine import SOURCE, WHEELS

KEPT = f"cat {SETTINGS} {STATE}/table-key"


def test_it_keeps_its_settings_key_choices_and_game(tmp_path):
    released = subprocess.check_output(["git", "archive", "52e2564"], cwd=PROJECT)
    with Appliance(tmp_path) as pi:
        pi.start()
        pi.copy_project()  # for its wheels, to which that release adds one
        pi.run(f"cp /usr/share/python-wheels/setuptools-*.whl {WHEELS}")
        pi.run(f"rm -r {SOURCE} && mkdir {SOURCE} && tar -xmo -C {SOURCE}", released)
        pi.run_installer()
        pi.restart_with('preset = "gentle"\n')
        pi.api("volume", {"volume": 40})
        pi.api("game/roll", {"seen": pi.start_game()["revision"], "face": 3})
        before, kept = pi.state()["game"], pi.run(KEPT)

        pi.install()
        pi.cut_power()
        pi.boot()
        after = pi.state()
        assert (after["preset"], after["volume"], after["fault"]) == ("gentle", 40, None)
        assert pi.run(KEPT) == kept
        for field in ("id", "revision", "names", "can_undo"):
            assert after["game"][field] == before[field]
        assert [line["text"] for line in after["game"]["log"]] == [line["text"] for line in before["log"]]
        assert pi.succeeds("curl -s 127.0.0.1:80")
        pi.assert_plays()
    (tmp_path / "disk.img").unlink()
