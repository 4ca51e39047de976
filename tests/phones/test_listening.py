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
from tests.support.phone import Phone, open_socket, wait_for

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
    """The addresses that this computer seems to have."""
    addresses = []

    def adapters():
        return [
            SimpleNamespace(ips=[SimpleNamespace(ip=ip, is_IPv4=isinstance(ip, str))]) for ip in addresses
        ]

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
