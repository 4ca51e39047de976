"""Who may come in: whoever has seen the TV, and whoever was let in before."""

import hashlib
import secrets
from collections.abc import Set

from game.engine.input.actions import PHONE, Device
from game.phones.limits import FIRST_WAIT, MOST_PHONES, MOST_TOKENS, WRONG_CODES
from game.phones.messages import Hello, Reason, Refused

CODE_LENGTH = 5


def device_of(token: str) -> Device:
    """A saved game holds this, and it does not give the token away."""
    return PHONE + hashlib.sha256(token.encode()).hexdigest()[:32]


def _same(given: str, right: str) -> bool:
    return secrets.compare_digest(given.encode(), right.encode())


def _new_code() -> str:
    return f"{secrets.randbelow(10**CODE_LENGTH):0{CODE_LENGTH}}"


class Admission:
    def __init__(self) -> None:
        self.is_open = True
        self.known: set[Device] = set()
        self.removed: set[Device] = set()
        self.seated: Set[Device] = frozenset()  # frames keep it up to date
        self._wrong_codes = 0
        self._no_codes_until = 0.0
        self.change_secrets()

    def change_secrets(self) -> None:
        self.secret = secrets.token_urlsafe(16)
        self.code = _new_code()

    def remove(self, device: Device) -> None:
        """What that phone saw on the TV lets nobody in any more."""
        self.known.discard(device)
        self.removed.add(device)
        self.change_secrets()

    def admit(self, hello: Hello, now: float, awake: Set[Device]) -> str:
        """Returns the phone's own token, or a new one. Raises Refused."""
        device, has_room = device_of(hello.token), len(awake) < MOST_PHONES
        if device in self.known:
            if not (has_room or device in awake or device in self.seated):
                raise Refused(Reason.FULL)
            return hello.token
        if not (hello.code or _same(hello.secret, self.secret)):
            raise Refused(Reason.REMOVED if device in self.removed else Reason.UNKNOWN)
        if not self.is_open:
            raise Refused(Reason.CLOSED)
        if not _same(hello.secret, self.secret):
            self._try_code(hello.code, now)
        if not has_room:
            raise Refused(Reason.FULL)
        if len(self.known) >= MOST_TOKENS:
            self.known &= {*awake, *self.seated}
        token = secrets.token_urlsafe(24)
        self.known.add(device_of(token))
        return token

    def _try_code(self, code: str, now: float) -> None:
        """Tries are counted for the whole network, since anybody can take a new address."""
        if now < self._no_codes_until:
            raise Refused(Reason.WAIT)
        if _same(code, self.code):
            return
        self._wrong_codes += 1
        waits, since = divmod(self._wrong_codes, WRONG_CODES)
        if since:
            raise Refused(Reason.WRONG_CODE)
        self.code = _new_code()
        self._no_codes_until = now + FIRST_WAIT * 2 ** (waits - 1)
        raise Refused(Reason.WAIT)
