"""Phones that tap anything, drop out, come back, repeat themselves and send nonsense."""

import json
import random
from collections import Counter

from tests.support.phone import Phone, wait_for

DEEDS = {
    "tap": 24,
    "write": 5,
    "pause": 1,
    "stale": 3,
    "repeat": 2,
    "sleep": 2,
    "reload": 2,
    "nonsense": 2,
    "photo": 1,
}
_WORDS = (
    "dog",
    "",
    " ",
    "<b>&amp;",
    "\x00\n\u202e",
    "e" + "\u0301" * 30,
    "🦄" * 60,
    "ежик",
    "猫",
    "W" * 200,
    "%s{0}",
)
_NONSENSE = (
    "",
    "null",
    "[" * 1000,
    '{"type": "tap"}',
    '{"type": "view"}',
    '{"type": "write", "number": 1e99, "box": 1, "text": []}',
    "a" * 2000,
    b"\x00\xff",
)


class PhoneMasher:
    """Each deed is over before the next frame, so a seed plays the same way however slow the server is."""

    def __init__(self, rig, seed):
        self.rig = rig
        self.chance = random.Random(f"phones {seed}")
        self.often = 0.06  # how often some phone does something in a frame
        self.did = Counter()
        self._phones = rig.couch.phones
        self._old_keys = ["pause"]

    def arrive(self, count, seated=0.6):
        """That share of them take over a pad's seat, as they would if it had been lost."""
        party = self.rig.couch.party
        for _ in range(count):
            phone = Phone(self.rig)
            pads = [device for device in party.devices if device.startswith("pad:")]
            if pads and self.chance.random() < seated:
                party.hand_over(self.chance.choice(pads), phone.device)
                self.rig.couch.party_changed()

    def put_down(self):
        while self.rig.phones:
            self.rig.phones.pop().sleep()

    def mash(self):
        if not (self.rig.phones and self._phones.on and self.chance.random() < self.often):
            return
        phone = self.chance.choice(self.rig.phones)
        phone.received.clear()  # or it would look like a leak
        if phone.device not in self._phones.admission.known or phone.device not in self._phones.links:
            if self.chance.random() < 0.3:
                self._reload(phone)
            return
        (deed,) = self.chance.choices(list(DEEDS), DEEDS.values())
        self.did[deed] += 1
        getattr(self, f"_{deed}")(phone)

    def _tap(self, phone):
        if offered := [choice for choice in phone.choices() if choice["key"]]:
            asking = self.rig.top.phase == "confirm"
            phone.tap(choice := self.chance.choice(offered))
            self._old_keys = [*self._old_keys[-20:], choice["key"]]
            if asking and self.rig.top.phase == "confirm":  # a phone confirms by waiting, which is no mashing
                self.rig.top.resume()

    def _write(self, phone):
        box = phone.view["box"] or {"key": "none"}
        phone.send("write", box=box["key"], text=self.chance.choice(_WORDS), done=self.chance.random() < 0.5)

    def _pause(self, phone):
        phone.send("tap", key="pause")

    def _stale(self, phone):
        """A key from before, which may have been another phone's."""
        if self.rig.top.phase != "confirm":
            phone.send("tap", key=self.chance.choice(self._old_keys))

    def _repeat(self, phone):
        phone.send("tap", key="none")
        for _ in range(3):
            phone.socket.send(json.dumps({"type": "tap", "number": 1, "key": self._old_keys[-1]}))

    def _sleep(self, phone):
        phone.sleep()

    def _reload(self, phone):
        """The old connection is still open when the new one is made."""
        old = phone.socket
        phone.connect(token=phone.token, secret=self._phones.admission.secret)
        old.close()

    def _nonsense(self, phone):
        phone.socket.send(self.chance.choice(_NONSENSE))
        phone.until(lambda: phone.refused == "nonsense")
        wait_for(self.rig, lambda: phone.device not in self._phones.links)

    def _photo(self, phone):
        phone.send_photo(self.chance.choice(_WORDS), self.chance.randbytes(100))
