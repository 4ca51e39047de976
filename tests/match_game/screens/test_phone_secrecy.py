"""Until the boards turn, nothing that is on one reaches another phone or the TV."""

import json
import re
import zlib
from contextlib import closing
from functools import partial

import pytest

from game.match_game.flow import AnswerBy, Mode
from game.match_game.questions import all_questions
from game.match_game.screens.studio.beats import Beat
from tests.support.match_phones import seated_phones, start, tiles
from tests.support.match_play import FRUIT
from tests.support.rig import Rig


def has_its_pictures(phone):
    """They follow the view that names them, a few to a frame."""
    named = re.findall(r'"(?:picture|badge)": "([^"]+)"', json.dumps(phone.view, ensure_ascii=False))
    return set(named) <= {json.loads(text).get("name") for text in phone.received}


def watch(secret, mode, **options):
    """What another player's phone and the MC's are sent, and what the TV shows, until a board turns."""
    with closing(Rig()) as rig:
        printed = mode in (Mode.TEAM, Mode.SINGLES)
        keeper, friend, *mc = phones = seated_phones(rig, 2 + printed)
        rig.couch.party.mc = rig.couch.party.holder(mc[0].device) if mc else None
        rig.rate = 5
        scene = start(rig, mode, [FRUIT] if printed else all_questions(), seconds=8, **options)
        frames = []

        def look():
            for phone in phones[1:]:
                phone.until(partial(has_its_pictures, phone))
            frames.append((zlib.crc32(rig.draw().get_buffer()), tuple(rig.sounds)))

        look()
        already = [len(phone.received) for phone in phones[1:]]
        secret(keeper)
        look()
        friend.write("A") if friend.view["box"] else friend.tap(min(tiles(friend)))
        while scene.phase != Beat.TURN_BOARD:
            look()
            rig.frame(0.4)
        sent = [phone.received[count:] for phone, count in zip(phones[1:], already, strict=True)]
        return sent, frames, scene.state.current.boards[0]


def draft(text):
    return lambda phone: phone.write(text, done=False)


def sent(text):
    return lambda phone: phone.write(text)


def tile(which):
    return lambda phone: phone.tap(which(tiles(phone)))


@pytest.mark.parametrize(
    ("mode", "answer_by", "one", "other"),
    [
        (Mode.TEAM, AnswerBy.PICK, tile(min), tile(max)),
        (Mode.TEAM, AnswerBy.PICK, tile(min), sent("a long word of my own")),
        (Mode.TEAM, AnswerBy.WRITE, draft("A"), draft("")),
        (Mode.SINGLES, AnswerBy.WRITE, sent("A"), sent("mango")),
        (Mode.SINGLES, AnswerBy.PAPER, draft("A"), draft("mango")),
        (Mode.SHOW, AnswerBy.PICK, tile(min), tile(max)),
        (Mode.PANEL, AnswerBy.PICK, tile(min), tile(max)),
    ],
)
def test_games_that_differ_only_in_one_secret_are_the_same_to_everybody_else(
    monkeypatch, tmp_path, mode, answer_by, one, other
):
    *first, board = watch(one, mode, answer_by=answer_by)
    monkeypatch.setenv("COUCH_MATCH_HOME", str(tmp_path / "other"))  # or it would deal other questions
    *second, other_board = watch(other, mode, answer_by=answer_by)
    assert board != other_board
    assert first == second and all(first[0])
