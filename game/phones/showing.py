"""A view as the text that a phone is sent, and its taps by key."""

import zlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from game.engine.input.actions import Via
from game.engine.wording import worded_for
from game.party.players import Player
from game.phones.messages import to_phone
from game.phones.view import PhoneView
from game.resources import album
from game.resources.pictures import Colour, ImageFile

PAUSE = "pause"


@dataclass(frozen=True)
class Receipt:
    """It answers the last writing that a box took. Until it comes, the page shows nothing as sent."""

    number: int = 0
    box: str = ""
    declined: str = ""  # a sentence, if not all of it was kept


def picture_name(picture: str | ImageFile) -> str:
    """A phone is sent each name once, so a picture that has changed has a new one. No path is in it."""
    if isinstance(picture, ImageFile):
        return f"file:{zlib.crc32(ascii(picture).encode()):x}"
    return f"{picture}/{album.revision(picture)}" if album.is_photo(picture) else picture


def _said(words: str) -> str:
    return str(worded_for(Via.PHONE, words))


class Showing:
    def __init__(
        self, view: PhoneView, screen: int, player: Player | None, colour: Colour | None, receipt: Receipt
    ) -> None:
        """`screen` changes whenever another comes to the top, so a double tap goes no further."""
        self.view = view
        self.taps: dict[str, Callable[[], object]] = {PAUSE: view.pause} if view.pause else {}
        self.pictures: dict[str, str | ImageFile] = {}
        groups = []
        for place, group in enumerate(view.groups):
            choices, alike = [], Counter[str]()
            for choice in group.choices:
                # Not by its place in the group, which changes when another phone takes the one before it.
                alike[label := choice.label[:40]] += 1
                key = f"{screen}/{view.moment}/{place}/{alike[label]}/{label}" if choice.tap else None
                if key and choice.tap:
                    self.taps[key] = choice.tap
                choices.append(
                    {
                        "key": key,
                        "label": _said(choice.label),
                        "picture": self._name(choice.picture),
                        "badge": self._name(choice.badge),
                        "chosen": choice.chosen,
                        "changed": choice.changed,
                        "lit": choice.lit,
                        "colour": choice.colour,
                    }
                )
            groups.append({"style": group.style, "title": group.title, "choices": choices})
        box = view.box
        self.text = to_phone(
            "view",
            you=player and {"name": player.name, "picture": self._name(player.avatar), "colour": colour},
            title=_said(view.title),
            picture=self._name(view.picture),
            note=_said(view.note),
            seconds=view.seconds,
            box=box
            and {name: getattr(box, name) for name in ("key", "hint", "text", "longest", "sent", "sends")},
            receipt=receipt,
            groups=groups,
            pause=PAUSE if view.pause else None,
            photos=view.takes_photos,
        )

    def _name(self, picture: str | ImageFile) -> str:
        if name := picture_name(picture):
            self.pictures[name] = picture
        return name
