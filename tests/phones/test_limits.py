"""What the game's own server refuses, on the loopback address. After each refusal a phone plays on."""

import json
import re
import socket
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from itertools import count

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

from game.paths import ASSETS
from game.phones import limits
from game.phones.connections import Connections
from game.resources import album
from game.shell.lobby.lobby import Lobby
from game.shell.photos.album_screen import AlbumScreen
from game.shell.title.title import Title
from tests.support.phone import Phone, open_socket, wait_for
from tests.support.photographs import jpeg, save_photos, settle

PATIENCE = 20


@pytest.fixture
def host(rig, home):
    rig.stack.reset(Title(rig.couch), lobby := Lobby(rig.couch))
    (player := Phone(rig)).tap("Dino")
    yield rig.couch.phones.host
    rig.stack.pop_until(lambda scene: scene is lobby)
    player.write("Still here")
    assert player.view["you"]["name"] == "Still here" and not (home / "errors.log").exists()


def fetch(host, path, method="GET", names=None):
    """`names` are the request's Host headers."""
    connection = HTTPConnection(host, timeout=PATIENCE)
    connection.putrequest(method, path, skip_host=True)
    for name in [host] if names is None else names:
        connection.putheader("Host", name)
    connection.endheaders()
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()


def plain_socket(host):
    return socket.create_connection(("127.0.0.1", int(host.partition(":")[2])), PATIENCE)


def has_gone(rig, phone):
    wait_for(rig, lambda: phone.device not in rig.couch.phones.links)
    return True


def test_the_page_is_served_and_may_load_nothing_from_elsewhere(host):
    status, headers, content = fetch(host, "/?from=camera")
    with_films_named = re.sub(rb"data:video/(\w+);base64,[\w+/=]+", rb"awake.\1", content)
    assert (status, with_films_named) == (200, (ASSETS / "phone" / "index.html").read_bytes())
    assert content.count(b"data:video/") == 2
    policy = dict(rule.strip().split(" ", 1) for rule in headers["Content-Security-Policy"].split(";"))
    assert policy["default-src"] == "'none'" and policy["script-src"] == "'self'"
    assert policy["connect-src"] == f"ws://{host}" and "Server" not in headers


def test_nothing_else_is_served(host, home):
    paths = [
        "/../icon.png",
        "/%2e%2e/icon.png",
        "/..\\icon.png",
        "//",
        "/./main.js",
        "/phone/",
        "/assets/icon.png",
    ]
    paths += ["/deck-template.xlsx", "/games.json", "/main.js%00", f"/{(home / 'settings.json').as_uri()}"]
    assert {fetch(host, path)[0] for path in paths} == {404}
    assert {fetch(host, "/", method)[0] for method in ("POST", "PUT", "DELETE")} == {405}


@pytest.mark.parametrize("path", ["/", "/socket"])
def test_only_the_address_on_the_tv_is_answered(host, path):
    port = host.partition(":")[2]
    others = [[], [f"localhost:{port}"], [f"{host}.example"], ["127.0.0.1"], [host, "other.example"]]
    assert {fetch(host, path, names=names)[0] for names in others} == {403}


def test_only_the_games_own_page_may_connect(host):
    for origin in (
        None,
        "null",
        "http://other.example",
        f"https://{host}",
        f"http://{host}0",
        "http://127.0.0.1",
    ):
        with pytest.raises(InvalidStatus, match="403"):
            open_socket(host, origin=origin)


def test_a_stranger_is_sent_nothing_but_the_refusal(rig, host):
    for hello in ({"token": "guess"}, {"secret": "guess"}, {"code": "guess"}):
        assert [json.loads(text)["type"] for text in Phone(rig, **hello).received] == ["refused"]
    with open_socket(host) as stranger:
        stranger.send(json.dumps({"type": "tap", "number": 1, "key": "pause"}))
        assert json.loads(stranger.recv(PATIENCE))["reason"] == "nonsense"


def test_after_five_wrong_codes_only_the_square_lets_a_phone_in(rig, host):
    admission = rig.couch.phones.admission
    assert Phone(rig, code=admission.code).refused is None
    assert [Phone(rig, code="wrong").refused for _ in range(5)] == ["wrong_code"] * 4 + ["wait"]
    assert Phone(rig, code=admission.code).refused == "wait" and Phone(rig).refused is None


def test_whoever_says_nothing_is_dropped(rig, host, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_SAY_HELLO", 0.05)
    with open_socket(host) as silent, pytest.raises(ConnectionClosed):
        silent.recv(PATIENCE)


def test_connections_past_the_limit_are_dropped_until_some_have_closed(rig, host):
    with ExitStack() as held:
        for _ in range(limits.MOST_CONNECTIONS_EACH - 1):
            held.enter_context(plain_socket(host))
        with pytest.raises(ConnectionError):
            fetch(host, "/")

    def is_served():
        with suppress(ConnectionError):
            return fetch(host, "/")[0] == 200

    wait_for(rig, is_served)


def test_connections_are_counted_in_all_and_by_address_and_new_ones_by_the_second(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr("game.phones.connections.time.monotonic", lambda: now[0])
    connections, serial = Connections(), count()
    assert sum(connections.takes(next(serial), "one") for _ in range(200)) == limits.MOST_CONNECTIONS_EACH
    others = sum(connections.takes(next(serial), str(address)) for address in range(200))
    assert others == limits.MOST_CONNECTIONS - limits.MOST_CONNECTIONS_EACH
    connections = Connections()
    for allowed in reversed(limits.NEW_CONNECTIONS_EACH):
        assert sum((connections.takes(0, "one"), connections.forget(0))[0] for _ in range(200)) == allowed
        now[0] += 1


def test_whoever_flooded_cannot_connect_again_at_once(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr("game.phones.connections.time.monotonic", lambda: now[0])
    connections = Connections()
    connections.takes(0, "one")
    connections.shut_out(0)
    now[0] += limits.SECONDS_SHUT_OUT - 0.1
    assert not connections.takes(1, "one") and connections.takes(2, "another")
    now[0] += 0.2
    assert connections.takes(3, "one")


def test_a_request_that_is_too_long_gets_no_page(host):
    padding = "".join(f"X-{number}: {'a' * 4000}\r\n" for number in range(8))
    with plain_socket(host) as client, suppress(ConnectionError):
        client.sendall(f"GET / HTTP/1.1\r\nHost: {host}\r\n{padding}\r\n".encode())
        assert client.recv(100) == b""


@pytest.mark.parametrize("said", ["{", "a" * (limits.LONGEST_MESSAGE + 1), b"bytes"], ids=range(3))
def test_nonsense_is_refused_and_the_phone_can_come_back(rig, host, said):
    phone = Phone(rig)
    phone.socket.send(said)
    phone.until(lambda: phone.refused == "nonsense")
    phone.connect()
    assert phone.refused is None


def test_a_huge_message_is_not_read(rig, host):
    phone = Phone(rig)
    with suppress(ConnectionClosed):
        phone.socket.send("a" * 1_000_000)
    assert has_gone(rig, phone)


def test_too_many_messages_are_refused(rig, host):
    phone = Phone(rig)
    taps = (json.dumps({"type": "tap", "number": number, "key": "none"}) for number in range(1, 200))
    phone.socket.socket.sendall(
        b"".join(Frame(Opcode.TEXT, tap.encode()).serialize(mask=True) for tap in taps)
    )
    phone.until(lambda: phone.refused)
    assert phone.refused == "too_fast" and has_gone(rig, phone)


@pytest.mark.parametrize("opcode", [Opcode.PING, Opcode.PONG, Opcode.CONT], ids=lambda opcode: opcode.name)
def test_a_flood_of_frames_that_are_not_messages_is_cut_off(rig, host, opcode):
    phone = Phone(rig)
    first = Frame(Opcode.TEXT, b"", fin=False).serialize(mask=True)
    frame = Frame(opcode, b"", fin=opcode is not Opcode.CONT).serialize(mask=True)
    with suppress(OSError):
        phone.socket.socket.sendall(first + frame * 5000)
    assert has_gone(rig, phone)


def test_a_repeated_message_counts_once(rig, host):
    phone = Phone(rig)
    phone.tap("Unicorn")
    badge = next(choice for choice in phone.choices() if choice["label"] == "Little one")
    phone.send("tap", key=badge["key"], number=50)
    for number in (50, 49):
        phone.socket.send(json.dumps({"type": "tap", "number": number, "key": badge["key"]}))
        phone.send("tap", key="none", number=150 - number)
        assert rig.couch.party.holder(phone.device).player.little_one


def test_a_phone_that_reads_nothing_is_dropped_before_much_is_kept_for_it(rig, host):
    admission, links = rig.couch.phones.admission, rig.couch.phones.links
    before = set(links)
    with open_socket(host, max_queue=1, close_timeout=0) as deaf:
        deaf.send(json.dumps({"type": "hello", "secret": admission.secret}))
        wait_for(rig, lambda: set(links) - before)
        (device,) = set(links) - before
        link, text = links[device], "a" * 500_000
        for _ in range(60):
            link.send(text)
        wait_for(rig, lambda: device not in links)


def test_a_photograph_is_taken_only_while_the_tv_asks_and_only_within_the_limit(rig, host):
    phone, content = Phone(rig), jpeg()
    assert "on the TV first" in phone.send_photo("a.png", content)["words"]
    rig.stack.push(AlbumScreen(rig.couch))
    assert phone.view["photos"]
    assert "over 4 MB" in phone.send_photo("a.png", bytes(4_000_001))["words"]
    assert phone.send_photo("a.png", content + bytes(3_000_000))["step"] == "taken"
    settle(rig)
    assert len(album.photos()) == 1


def test_photographs_on_their_way_take_only_so_much_memory():
    assert limits.MOST_PHONES * limits.LARGEST_PHOTO_MEGABYTES <= 50


def test_only_a_small_jpeg_is_decoded_and_the_phone_is_told_of_any_other(rig, host, tmp_path):
    rig.stack.push(AlbumScreen(rig.couch))
    phone, png = Phone(rig), save_photos(tmp_path, 1)[0].read_bytes()
    assert phone.send_photo("a.jpg", png)["words"] == "“a.jpg” is not a JPEG picture."
    assert phone.send_photo("a.jpg", jpeg((9, 1601)))["words"] == "“a.jpg” is more than 1,600 pixels a side."
    assert "cut short" in phone.send_photo("a.jpg", jpeg((900, 900))[:2000])["words"]
    assert phone.send_photo("a.jpg", jpeg((1600, 1600)))["step"] == "taken"
    assert len(album.photos()) == 1 and rig.top.phase == "album"


def test_a_batch_goes_on_after_the_album_is_left_and_no_further(rig, host):
    rig.stack.push(AlbumScreen(rig.couch))
    phone = Phone(rig)
    phone.send_photo("a.jpg", jpeg(), more=True)
    phone.tap("Back")
    steps = [phone.send_photo("a.jpg", jpeg(colour=colour))["step"] for colour in ("blue", "lime")]
    assert steps == ["taken", "later"] and len(album.photos()) == 2


def test_more_of_a_photograph_than_was_announced_is_refused(rig, host):
    rig.stack.push(AlbumScreen(rig.couch))
    phone = Phone(rig)
    phone.send("photo", name="a.jpg", size=10)
    phone.socket.send(bytes(11))
    phone.until(lambda: phone.refused == "nonsense")


@pytest.mark.parametrize(
    "name", ["../../out.png", "{folder}/out.png", "..\\out.png", "a\x00\n\u202e" * 40], ids=range(4)
)
def test_a_photographs_name_chooses_no_path_and_is_shown_as_text(rig, host, home, tmp_path, name):
    content, name = jpeg(), name.format(folder=tmp_path)
    rig.stack.push(AlbumScreen(rig.couch))
    phone = Phone(rig)
    phone.send_photo(name, content)
    settle(rig)
    (photo,) = album.photos()
    assert photo.name == "" or photo.name.isalpha()
    assert not list(tmp_path.rglob("*out.png")) and not (tmp_path.parent / "out.png").exists()
    assert all(album.copy_file(photo.picture).stem[:12] in file.name for file in album.folder().iterdir())
    words = phone.send_photo(name, b"no picture")["words"]
    assert words.endswith("is not a JPEG picture.") and words.isprintable()
    rig.draw()
