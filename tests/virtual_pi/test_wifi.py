"""Real NetworkManager, polkit and simulated radios. The phone has a radio, and uses the page's routes.

The tests are one story, in order, since each boot and each wait for a hotspot takes minutes.
"""

import hashlib
import json
import re
import shlex

import pytest

from tests.virtual_pi.appliance import STATE
from tests.virtual_pi.imaged_pi import installed_pi
from tests.virtual_pi.machine import CommandFailed, wait_for

PATIENCE = 900
HOME = ("Burrow", "alohomora")
COTTAGE = ("-Café $(reboot); 'a:b' \\n", ' "p\\a;s#s=$HOME` ')
RECIPE = """nmcli connection add type wifi ifname wlan0 con-name hogwarts-hotspot ssid Hogwarts \
    wifi.mode ap wifi.band bg ipv4.method shared \
    wifi-sec.key-mgmt wpa-psk wifi-sec.proto rsn wifi-sec.psk 'choose-a-password' \
    connection.autoconnect yes connection.autoconnect-priority -10"""  # from the manual of release 1.0
PROFILES = "cat /etc/NetworkManager/system-connections/* /etc/netplan/* | sha256sum"


class Phone:
    def __init__(self, pi):
        self.pi = pi

    def run(self, command):
        return self.pi.run(f"ip netns exec phone {command}")

    def join(self, name, password):
        self.leave()
        self.pi.run("test -e /run/netns/phone || { ip netns add phone; iw phy phy2 set netns name phone; }")
        key = hashlib.pbkdf2_hmac("sha1", password.encode(), name.encode(), 4096, 32).hex()
        self.pi.write("/run/phone.conf", f"network={{\nssid={name.encode().hex()}\npsk={key}\n}}\n")
        self.pi.write("/run/lease", '#!/bin/sh\n[ "$1" != bound ] || ip address add "$ip/$mask" dev wlan2\n')
        self.pi.run("systemd-run -u phone -G ip netns exec phone wpa_supplicant -i wlan2 -c /run/phone.conf")
        self.run("ip address flush dev wlan2")
        self.run("sh -c 'install /run/lease /root; busybox udhcpc -qn -t 60 -T 2 -i wlan2 -s /root/lease'")

    def leave(self):
        self.pi.run("systemctl stop phone || true")

    def api(self, route, body=None, address=None):
        data = "" if body is None else f"--json {shlex.quote(json.dumps(body))}"
        url = f"http://{address or box_address(self.pi)}:9750/api/{route}?key=$(cat {STATE}/table-key)"
        return json.loads(self.run(f"curl -sS --fail-with-body --max-time 60 {data} {url}"))

    def ask_to_join(self, name, password):
        self.api("wifi/join", {"name": name, "password": password})

    def outcome(self):
        def ended():
            try:
                outcome = self.api("wifi")["attempt"]["outcome"]
            except CommandFailed:
                return None
            return outcome not in ("trying", "joined") and outcome

        wait_for(ended, "the outcome", PATIENCE * 4)
        return ended()


def box_address(pi):
    return pi.run("ip -4 -brief address show wlan0 | grep -o '[0-9.]*/' | tr -d /")


def wait_for_profile(pi, name):
    in_use = f"nmcli -t -f state,connection device | grep -qx connected:{name}"
    pi.run(f"until {in_use}; do sleep 4; done", timeout=PATIENCE)


def set_router(pi, name=None, password=None):
    """Puts another in the place of the home router, or none."""
    pi.run("systemctl stop router; systemctl stop other-router || true")
    if (name, password) == HOME:
        pi.run("systemctl start router")
    elif name:
        settings = f"ssid2={name.encode().hex()}\nwpa_passphrase={password}\n"
        pi.write("/run/other.conf", f"interface=wlan1\nchannel=6\nwpa=2\nrsn_pairwise=CCMP\n{settings}")
        dhcp = "dnsmasq -C /dev/null -R -K -9 -F 192.168.77.100,192.168.77.199 --pid-file="
        pi.run(f"systemd-run -u other-router -G ip netns exec home sh -c '{dhcp}; hostapd /run/other.conf'")


def hotspot_on_card(pi):
    note = pi.run("cat /boot/firmware/hogwarts-hotspot.txt")
    return re.findall(r":  (.+?)\r?$", note, re.MULTILINE)


@pytest.fixture(scope="module")
def pi(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wifi")
    with installed_pi(folder) as pi:
        pi.start()
        pi.wait_for_card_reader()
        yield pi
    (folder / "disk.img").unlink()


@pytest.fixture
def phone(pi):
    return Phone(pi)


def test_the_service_has_only_the_powers_it_needs(pi):
    powers = pi.run("runuser -u hogwarts-unit -- nmcli -t general permissions")
    assert set(re.findall(r"NetworkManager\.(.*):yes", powers)) == {
        "network-control",
        "settings.modify.system",
        "wifi.scan",
        "wifi.share.protected",
    }
    pi.run("systemd-analyze security --threshold=30 hogwarts-unit")


def test_at_home_a_wrong_password_brings_home_back(pi, phone):
    wait_for_profile(pi, "card-wifi-1")
    phone.join(*HOME)
    wait_for(lambda: phone.api("wifi")["networks"][0]["security"] == "wpa2", "the list of networks")
    phone.ask_to_join("Burrow", "not the password")
    assert phone.outcome() == "wrong-password"
    wait_for_profile(pi, "card-wifi-1")
    assert "hogwarts-unit-wifi" not in pi.run("nmcli connection")


def test_the_hotspot_comes_by_itself_and_stays_until_its_phone_has_left(pi, phone):
    name, password, link = hotspot_on_card(pi)
    phone.leave()
    set_router(pi)
    wait_for_profile(pi, "hogwarts-unit-hotspot")
    phone.join(name, password)
    hotspot = phone.api("wifi", address=link.removeprefix("http://"))["hotspot"]
    assert (hotspot["name"], hotspot["password"]) == (name, password)

    set_router(pi, *HOME)
    activation = "nmcli -g general.con-path device show wlan0"
    before = pi.run(activation)
    pi.run("sleep 200", timeout=PATIENCE)
    assert pi.run(activation) == before
    phone.leave()
    wait_for_profile(pi, "card-wifi-1")


def test_moving_house_with_two_mistakes_and_a_pulled_plug(pi, phone):
    profiles, hotspot = pi.run(PROFILES), hotspot_on_card(pi)[:2]
    pi.switch_on()
    set_router(pi, *COTTAGE)
    wait_for_profile(pi, "hogwarts-unit-hotspot")
    phone.join(*hotspot)
    assert COTTAGE[0] in [one["name"] for one in phone.api("wifi")["networks"]]

    phone.ask_to_join("Nowhere", "not the password")
    assert phone.outcome() == "not-found"
    phone.ask_to_join(COTTAGE[0], "not the password")
    assert phone.outcome() == "wrong-password"
    assert phone.api("wifi")["link"] == "hotspot"

    phone.ask_to_join(*COTTAGE)
    presses = pi.state()["presses"]
    pi.run("board press 17")
    wait_for(lambda: pi.state()["presses"] == presses + 1, "a press during the change")
    wait_for_profile(pi, "hogwarts-unit-wifi")
    phone.join(*COTTAGE)
    assert phone.outcome() == "kept"
    log = pi.run("journalctl --boot --output cat")
    for password in (COTTAGE[1].strip(), "not the password", hotspot[1]):
        assert password not in log

    pi.start()  # which first cuts the power
    set_router(pi, *COTTAGE)
    wait_for_profile(pi, "hogwarts-unit-wifi")
    assert pi.run(PROFILES) == profiles


def test_an_owners_own_hotspot_is_unharmed_and_no_longer_keeps_the_box_from_home(pi, phone):
    pi.run(RECIPE)
    profiles = pi.run(PROFILES)
    pi.run("systemctl restart hogwarts-unit")
    set_router(pi)
    wait_for_profile(pi, "hogwarts-hotspot")
    hotspot = pi.api("wifi")["hotspot"]
    assert (hotspot["name"], hotspot["password"]) == ("Hogwarts", "choose-a-password")
    set_router(pi, *HOME)
    wait_for_profile(pi, "card-wifi-1")
    assert pi.run(PROFILES) == profiles
