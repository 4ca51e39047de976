"""Where the game listens, and when. Any address but the loopback is only ever named to a mock."""

import json
import socket
import subprocess
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

import ifaddr
import pytest

from game import background, cli
from game.phones import server
from game.phones.addresses import private_addresses
from game.phones.hosting import Phones
from game.phones.link import Link
from tests.support.phone import Phone, open_socket, wait_for
from tests.support.restart import restart

WITHOUT_PHONES = """
import sys
sockets = []
sys.addaudithook(lambda event, _: event.startswith("socket.") and sockets.append(event))
from game.engine.input.actions import Action, Button
from game.shell.title.title import Title
from tests.support.start import open_couch
couch = open_couch(1)
couch.app.stack.push(Title(couch))
couch.start_games()
for frame in range(200):
    if frame % 20 == 0:
        couch.app.stack.top.handle(Action("keys:left", Button.SOUTH))
    couch.app.update(0.1)
couch.app.draw()
loaded = {"websockets", "segno", "ifaddr", "asyncio"} & set(sys.modules)
print(len(couch.screens) > 3, sockets, sorted(loaded))
"""


@pytest.fixture
def own(monkeypatch):
    """The addresses that this computer seems to have. One may be a dict of adapters, by their names."""
    addresses = []

    def adapter(name, ip):
        ips = [SimpleNamespace(ip=ip, is_IPv4=isinstance(ip, str), nice_name=name)]
        return SimpleNamespace(nice_name=name, ips=ips)

    def adapters():
        named = (each if isinstance(each, dict) else {"eth0": each} for each in addresses)
        return [adapter(name, ip) for each in named for name, ip in each.items()]

    monkeypatch.setattr(ifaddr, "get_adapters", adapters)
    return addresses


@pytest.fixture
def asked_for(monkeypatch):
    """The addresses that the server was given. It is not started, and no socket can be made."""
    addresses = []

    def run(address, admission, links, listening, stop):
        addresses.append(address)
        listening.set_result(f"{address}:1")

    monkeypatch.setattr(server, "run", run)
    monkeypatch.setattr(socket.socket, "__init__", lambda *_, **__: pytest.fail("a socket was made"))
    return addresses


def switched_on(only=None):
    phones = Phones()
    phones.only_address = only
    phones.switch_on()
    background.phones.finish()
    return phones


def test_without_phones_no_socket_is_made_and_their_libraries_are_not_loaded():
    done = subprocess.run([sys.executable, "-c", WITHOUT_PHONES], capture_output=True, text=True)
    assert done.stdout.splitlines()[-1:] == ["True [] []"], done.stderr


def test_only_private_addresses_are_offered_and_the_likeliest_first(own):
    own += [
        "127.0.0.1",
        "203.0.113.9",
        "172.17.0.1",
        ("fe80::1", 0, 2),
        "100.64.0.3",
        "10.0.0.7",
        "192.168.1.5",
    ]
    assert private_addresses() == ["192.168.1.5", "10.0.0.7", "172.17.0.1"]


@pytest.mark.parametrize(
    ("real", "other"),
    [
        ({"Intel(R) Wi-Fi 6": "192.168.178.20"}, {"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1"}),
        ({"wlan0": "172.20.10.2"}, {"docker0": "172.17.0.1"}),
        ({"Realtek PCIe GbE": "10.0.0.23"}, {"Hyper-V Virtual Ethernet Adapter": "192.168.112.7"}),
        ({"en0": "172.16.4.9"}, {"utun4": "10.8.0.6"}),
        ({"wlp3s0": "10.1.1.40"}, {"wg0": "10.0.0.2"}),
        ({"WLAN": "10.0.0.23"}, {"WireGuard Tunnel": "192.168.9.2"}),
        ({"WLAN": "192.168.178.20"}, {"Ethernet 3": "192.168.56.1"}),
        ({"en0": "10.0.0.23"}, {"en5": "169.254.8.8"}),
    ],
)
def test_virtual_and_vpn_adapters_come_last_and_no_socket_is_made(own, asked_for, real, other):
    own += [other, real]
    assert private_addresses() == [*real.values(), *other.values()]


@pytest.mark.parametrize("reached", ["10.0.0.7", "10.0.0.31"])
def test_the_network_where_a_phone_came_before_is_first(own, asked_for, reached):
    own += ["192.168.1.5", {"vEthernet (External)": "10.0.0.7"}]
    Phones(reached).switch_on()
    background.phones.finish()
    assert asked_for == ["10.0.0.7"]


def test_the_address_that_a_phone_reached_is_remembered_but_not_a_browser_s_on_this_computer(rig):
    rig.reach_setup(0, [rig.plug()])
    device = Phone(rig).device
    assert rig.app.settings.phone_address == ""
    rig.couch.phones.links[device] = Link(lambda text: None, lambda reason: None, "10.0.0.7")
    rig.frame()
    restart(rig)
    assert rig.app.settings.phone_address == "10.0.0.7"


def test_the_server_is_given_one_address_at_a_time(own, asked_for):
    own += ["203.0.113.9", "10.0.0.7", "192.168.1.5"]
    phones = switched_on()
    for _ in range(2):
        phones.use_next_address()
    switched_on("10.0.0.7")
    assert asked_for == ["192.168.1.5", "10.0.0.7", "192.168.1.5", "10.0.0.7"]


@pytest.mark.parametrize("only", [None, "0.0.0.0", "", "203.0.113.9", "192.168.1.6"])
def test_with_no_such_private_address_the_server_is_not_started(own, asked_for, only):
    own += ["127.0.0.1", "203.0.113.9"]
    assert "home network" in switched_on(only).fault and not asked_for


@pytest.mark.parametrize(
    "address",
    ["0.0.0.0", "::", "203.0.113.9", "172.32.0.1", "255.255.255.255", "localhost", "", "127.1", "banana"],
)
def test_the_flag_refuses_all_but_a_private_address(asked_for, capsys, address):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["--phones", address])
    assert f"{address!r} is no home network address" in capsys.readouterr().err and not asked_for


def test_a_spare_connection_does_not_keep_the_server_from_stopping(rig, monkeypatch):
    monkeypatch.setattr("game.phones.limits.SECONDS_TO_SAY_HELLO", 600)
    rig.reach_setup(0, [rig.plug()])
    phones = rig.couch.phones
    phones.switch_on()
    with socket.create_connection(("127.0.0.1", urlsplit(phones.join_address).port)):
        Phone(rig)
        phones.use_next_address()
        wait_for(rig, lambda: phones.listening)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal that asks a program to quit")
def test_the_flag_prints_where_to_join_and_quitting_ends_the_process():
    command = [sys.executable, "-m", "game", "--windowed", "--phones", "127.0.0.1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as game:
        try:
            address = urlsplit(json.loads(game.stdout.readline())["join"])
            assert address.hostname == "127.0.0.1"
            with open_socket(address.netloc) as phone:
                phone.send(json.dumps({"type": "hello", "secret": address.fragment}))
                assert [json.loads(phone.recv(60))["type"] for _ in range(2)] == ["welcome", "view"]
                game.terminate()  # SDL makes this the same event as closing the window
                assert game.wait(60) == 0 and "Traceback" not in game.stderr.read()
        finally:
            game.kill()
