"""What a phone may say, and why it may be sent away."""

from enum import Enum
from typing import Annotated

import msgspec

from game.phones.limits import LONGEST_MESSAGE

_Number = Annotated[int, msgspec.Meta(ge=1)]  # counts up on each connection, so a repeat is known


class _Message(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower):
    pass


class Hello(_Message, frozen=True):
    """It comes first, with the phone's own token, the QR code's secret or the TV's short code."""

    token: str = ""
    secret: str = ""
    code: str = ""


class Tap(_Message, frozen=True):
    number: _Number
    key: str


class Write(_Message, frozen=True):
    """It carries all that the box holds."""

    number: _Number
    box: str
    text: str
    done: bool = False


class Photo(_Message, frozen=True):
    """Its bytes follow in pieces, once the game has answered that it is ready."""

    number: _Number
    name: str
    size: _Number
    more: bool = False  # others were chosen with it, and follow


Message = Hello | Tap | Write | Photo
_DECODER = msgspec.json.Decoder(Message)


class Reason(Enum):
    UNKNOWN = "Type the code that is on the TV."
    WRONG_CODE = "That is not the code. Look at the TV again."
    WAIT = "Too many wrong codes. Scan the square on the TV, or wait a little."
    CLOSED = "No more phones can join. Somebody at the TV can let you in."
    FULL = "There is no room for another phone."
    REMOVED = "This phone was taken out of the game."
    ELSEWHERE = "The game is open in another tab."
    TOO_FAST = "This phone sent too much at once."
    NONSENSE = "The game did not understand this phone."


class Refused(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.value)
        self.reason = reason


def read_message(text: str | bytes) -> Message:
    """Raises Refused for anything else."""
    if isinstance(text, bytes) or len(text) > LONGEST_MESSAGE:
        raise Refused(Reason.NONSENSE)
    try:
        message: Message = _DECODER.decode(text)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise Refused(Reason.NONSENSE) from error
    return message


def to_phone(kind: str, /, **fields: object) -> str:
    return msgspec.json.encode({"type": kind, **fields}).decode()


def refusal(reason: Reason) -> str:
    return to_phone("refused", reason=reason.name.lower(), words=reason.value)
