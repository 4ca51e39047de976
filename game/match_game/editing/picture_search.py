"""Emoji and photographs to choose from, found by their names."""

import re
from functools import cache

from game.match_game.words.picture_names import picture_for, picture_names, plain, singulars
from game.match_game.words.word_filter import is_suitable
from game.resources.album import photos

_SHORTEST_WORD = 3  # "a" and "of" say nothing of a picture


@cache
def every_emoji() -> dict[str, str]:
    """Each with its first name, in Unicode's order, which keeps most of a kind together."""
    named: dict[str, str] = {}
    for name, emoji in picture_names().items():
        named.setdefault(emoji, name)
    return {emoji: named[emoji] for emoji in sorted(named, key=_order) if is_suitable(named[emoji])}


def _order(emoji: str) -> tuple[bool, str]:
    """Plants, food and animals come first, and signs and flags last."""
    return emoji < "🌰", emoji


def emoji_for(words: str) -> list[str]:
    """The best first: by the whole text, by a word of it, by a name with that word, by a name's beginning."""
    parts = re.findall(r"\w+", plain(words))
    parts = [part for part in parts if len(part) >= _SHORTEST_WORD and part != "the"] or parts
    found = [picture_for(words), *map(picture_for, reversed(parts))]
    if parts:
        forms = "|".join(re.escape(form) for part in parts for form in (part, *singulars(part)))
        begins, whole = re.compile(rf"\b(?:{forms})"), re.compile(rf"\b(?:{forms})\b")
        near = [(name, emoji) for name, emoji in picture_names().items() if begins.search(name)]
        near.sort(key=lambda each: (not whole.search(each[0]), len(each[0])))
        found += [emoji for _, emoji in near]
    return list(dict.fromkeys(filter(None, found)))


def photos_for(words: str) -> list[str]:
    """The best first: of that name, sharing a word ("Uncle Bob" and "Bob"), or begun alike ("Gran")."""
    wanted = re.findall(r"\w+", plain(words))

    def likeness(name: str) -> tuple[bool, int, bool]:
        parts = re.findall(r"\w+", plain(name))
        shared = {word for word in wanted if word in parts and len(word) > 1}
        begun = any(part.startswith(word) for part in parts for word in wanted if len(word) >= _SHORTEST_WORD)
        return bool(parts) and parts == wanted, len(shared), begun

    alike = [photo for photo in photos() if any(likeness(photo.name))]
    return [photo.picture for photo in sorted(alike, key=lambda photo: likeness(photo.name), reverse=True)]
