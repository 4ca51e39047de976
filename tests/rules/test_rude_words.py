import csv
import json

import pytest

from game.paths import ASSETS
from game.rules.rude_words import is_rude

RUDE = """shit, SHIT!, Shit's turn., But not fuck., fück, f u c k, s.h.i.t, shiiiit, sh1t, sh!t, f**k,
    fuckyou, big ass, asses, bollocks, wankers, son of a bitch, blow job, moby dick shit, 🖕"""
INNOCENT = """Scunthorpe, class, assess, peacock, cockpit, shiitake, Moby Dick, blue tit, pussy cat,
    Puss in Boots, Snatch!, nappy, pawn, cowgirl, Who're you?, Len, Paddy, Willy, Woody, Wang, Shi,
    Yamashita, Cassie, Dickens, gun, beer, dead, fat, बिल्ली, 🐱"""


@pytest.mark.parametrize("text", [text.strip() for text in RUDE.split(",")])
def test_a_rude_word_is_found_however_it_is_written(text):
    assert is_rude(text)


@pytest.mark.parametrize("text", [text.strip() for text in INNOCENT.split(",")])
def test_names_and_everyday_or_grown_up_words_are_not_rude(text):
    assert not is_rude(text)


def test_nothing_that_comes_with_the_game_is_taken_for_rude():
    lines = set(json.loads((ASSETS / "voice" / "clips.json").read_text("utf-8")))
    for deck in (ASSETS / "decks").rglob("*.csv"):
        lines.update(cell for row in csv.reader(deck.read_text("utf-8").splitlines()) for cell in row)
    assert {"Name a toy.", "Name a toy [in 🎁]"} <= lines
    assert list(filter(is_rude, lines)) == []
