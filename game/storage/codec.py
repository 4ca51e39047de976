"""A flow's state to JSON and back."""

from typing import TypeVar

import msgspec

State = TypeVar("State")


class BadState(ValueError):
    """The text is not a state of the kind asked for."""


def require(sound: object, fault: str) -> None:
    """For checking a state that was loaded."""
    if not sound:
        raise BadState(fault)


def to_json(state: object) -> str:
    return msgspec.json.encode(state, order="deterministic").decode()


def from_json(text: str | bytes, kind: type[State]) -> State:
    try:
        return msgspec.json.decode(text, type=kind)
    except msgspec.DecodeError as error:
        raise BadState(str(error)) from error
