"""A state as it would be after a save and a restart."""

import msgspec

from game.storage.codec import read_whole


def to_json(state):
    return msgspec.json.encode(state, order="deterministic").decode()


def from_json(text, kind):
    return read_whole(msgspec.json.decode(text), kind)
