"""A phone without a browser: it speaks to the real server, on the loopback address."""

import json
import socket
import time
from contextlib import suppress
from itertools import count

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from game.phones.admission import device_of
from game.phones.limits import MESSAGES, PHOTO_PIECE

_PATIENCE = 20  # real seconds, for a busy machine
_BETWEEN_MESSAGES = 1 / MESSAGES[0]


def open_socket(host, **options):
    return connect(
        f"ws://{host}/socket",
        **{"origin": f"http://{host}", "proxy": None, "max_queue": None, **options},
        legacy=True,
    )


def is_open(host):
    address, port = host.split(":")
    with socket.socket() as client:
        return client.connect_ex((address, int(port))) == 0


def wait_for(rig, condition):
    """Frames go by, with no time in them, until the server's thread has done its part."""
    end = time.monotonic() + _PATIENCE
    while not condition():
        assert time.monotonic() < end, f"still waiting in {rig.top.phase}"
        rig.frame(0)
        time.sleep(0.001)


class Phone:
    """It switches phones on, and says hello with the QR code's secret unless it is given something else."""

    def __init__(self, rig, **hello):
        self.rig = rig
        self.token = None
        self.received = []  # every message's text, in order
        rig.couch.phones.switch_on()
        rig.phones.append(self)
        self.connect(**hello or {"secret": rig.couch.phones.admission.secret})

    @property
    def device(self):
        return device_of(self.token)

    def connect(self, **hello):
        """With no hello it comes back with its token, as a page does that is loaded again."""
        self.socket = open_socket(self.rig.couch.phones.host)
        self.refused, self.photo, self._view = None, None, None
        self._numbers, self._sent_at = count(1), 0.0
        self.socket.send(json.dumps({"type": "hello", **(hello or {"token": self.token})}))
        self.until(lambda: self._view or self.refused)

    def sleep(self):
        self.socket.close()
        wait_for(self.rig, lambda: self.device not in self.rig.couch.phones.links)
        self.rig.frame(0)

    def read(self):
        with suppress(TimeoutError, ConnectionClosed):
            while True:
                self.received.append(text := self.socket.recv(0))
                message = json.loads(text)
                if message["type"] == "welcome":
                    self.token = message["token"]
                elif message["type"] == "refused":
                    self.refused = message["reason"]
                elif message["type"] == "photo":
                    self.photo = message
                elif message["type"] == "view":
                    self._view, self._view_text = message, text

    def until(self, condition):
        wait_for(self.rig, lambda: (self.read(), condition())[1])

    @property
    def _link(self):
        return self.rig.couch.phones.links[self.device]

    @property
    def view(self):
        """As it stands now."""
        for _ in self.rig.couch.phones.links.copy():
            self.rig.frame(0)
        self.until(lambda: self._view_text == self._link.shown)
        return self._view

    def choices(self, style=None):
        groups = (group for group in self.view["groups"] if style in (None, group["style"]))
        return [choice for group in groups for choice in group["choices"]]

    @property
    def labels(self):
        """Of what can be tapped."""
        return [choice["label"] for choice in self.choices() if choice["key"]]

    def send(self, kind, **fields):
        """Returns once the game has acted on it."""
        time.sleep(max(0, self._sent_at + _BETWEEN_MESSAGES - time.monotonic()))
        self._sent_at = time.monotonic()
        self.socket.send(json.dumps({"type": kind, "number": next(self._numbers), **fields}))
        link, end = self._link, time.monotonic() + _PATIENCE
        while kind != "photo" and not link.heard:
            assert time.monotonic() < end, "the server did not take it"
            time.sleep(0.001)
        self.rig.frame()

    def tap(self, choice):
        """A choice, or its label."""
        if isinstance(choice, str):
            offered = [each for each in self.choices() if each["label"] == choice and each["key"]]
            assert offered, f"no {choice!r} in {self.labels}"
            choice = offered[0]
        self.send("tap", key=choice["key"])

    def show_secrets(self):
        """Its stand-in for the hold that a seat with secrets asks for."""
        self.tap("Show them")
        self.rig.until(lambda: self.rig.top.phase != "confirm", 5)

    def pause(self):
        self.send("tap", key=self.view["pause"])

    def write(self, text, done=True):
        self.send("write", box=self.view["box"]["key"], text=text, done=done)

    def send_photo(self, name, content, more=False):
        """Returns the game's last word on it."""
        self.photo = None
        assert self.view  # as a page does, it has heard whether photographs are wanted
        self.send("photo", name=name, size=len(content), more=more)
        self.until(lambda: self.photo)
        if self.photo["step"] == "ready":
            for start in range(0, len(content), PHOTO_PIECE):
                self.socket.send(content[start : start + PHOTO_PIECE])
            self.until(lambda: self.photo["step"] != "ready")
        return self.photo


def seat_phone(rig):
    """Puts a phone's player in the party without going through the lobby. Some screen must be on."""
    phone = Phone(rig)
    rig.join(phone.device)
    return phone
