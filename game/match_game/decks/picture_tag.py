"""How a deck gives a question its own picture: "[on 🦒]", which also says where the answers go."""

import re
from typing import NamedTuple

from game.resources.emoji import has_picture
from game.rules.match_game.questions import Placement, Question

# The word is required, since a bare "[🦒]" may be all that tells one question of a quiz from the next.
PICTURE_TAG = re.compile(rf" ?\[ ?({'|'.join(Placement)}) ?([^\[\]\sa-z]{{1,16}}) ?\]", re.I | re.ASCII)


class Tagged(NamedTuple):
    text: str
    picture: str | None = None
    placement: Placement = Placement.BESIDE


def untagged(cell: str) -> Tagged:
    """Brackets that hold anything but a placement and one emoji stay in the text."""
    if not (tag := PICTURE_TAG.search(cell)):
        return Tagged(cell)
    text = (cell[: tag.start()] + cell[tag.end() :]).strip()
    if has_picture(tag[2]):
        return Tagged(text, tag[2], Placement(tag[1].lower()))
    # An old encoding makes question marks of a picture.
    return Tagged(cell if tag[2].strip("?") else text)


def tag_for(question: Question) -> str:
    return f"[{question.placement} {question.picture}]" if question.picture else ""
