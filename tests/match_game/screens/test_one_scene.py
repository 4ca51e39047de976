"""One scene plays any round, on any stage, beside any other."""

from dataclasses import fields, replace

import pytest

from game.engine.input.actions import Button
from game.match_game.flow import Mode, Phase
from game.match_game.flow.rounds.think_alike import THINK_ALIKE
from game.match_game.screens.phones.room import Room
from game.match_game.voice_lines import MEDAL_LINES, PAIR_ENDINGS, STAR_LINES
from game.shell.playing.results import Results
from tests.support import match_phones, match_play
from tests.support.one_press import await_pick, go_to_question, pick, play_question, sit, start
from tests.support.rounds import WRITTEN, play_in_pair

A, Y = Button.SOUTH, Button.NORTH


def test_a_round_of_writing_is_judged_and_settled_between_rounds_of_tiles(rig, monkeypatch, written):
    play_in_pair(monkeypatch, replace(THINK_ALIKE, questions=lambda options: 1), WRITTEN)
    pads = sit(rig, 2)
    scene = start(rig, Mode.SHOW, [match_play.FRUIT])
    play_question(rig, pads, (0, 0))
    for pad, word in zip(pads, ("cab", "car"), strict=True):
        match_play.write(rig, pad, word)
    rig.until(lambda: scene.phase == "agree")
    assert {"Cab", "Car", "Is that right?", "Fix the matches"} <= set(written())
    rig.press(pads[0], Y, A, A, Y)
    rig.wait(1)
    rig.press(pads[1], A)
    assert scene.state.scores == (30,)


def test_phones_write_in_such_a_round(rig, monkeypatch):
    play_in_pair(monkeypatch, WRITTEN)
    rig.rate = 5
    phones = match_phones.seated_phones(rig, 2)
    scene = match_phones.start(rig, Mode.SHOW)
    for phone, word in zip(phones, ("jiraf", "giraffe"), strict=True):
        phone.write(word)
    rig.until(lambda: scene.phase == "agree")
    rig.wait(1)
    phones[0].tap("That's right")
    assert scene.state.scores == (20,)


def test_a_phones_view_is_made_from_nothing_that_holds_the_state():
    assert [field.name for field in fields(Room)] == ["seen", "players", "tv"]


@pytest.mark.parametrize("score", [0, 40, 70])
def test_a_star_that_the_last_question_wins_is_told_once(rig, score):
    pads = sit(rig, 2)
    scene = start(rig, Mode.SHOW)
    go_to_question(rig, scene, 17, scores=(score,))
    play_question(rig, pads, (0, 0))
    assert isinstance(rig.top, Results)
    assert [line for line in rig.said if line in (*STAR_LINES, *PAIR_ENDINGS)] == [
        PAIR_ENDINGS[score // 30 + 1]
    ]


def test_a_medal_that_the_last_question_wins_is_told_once(rig):
    (pad,) = sit(rig, 1)
    scene = start(rig, Mode.PANEL)
    go_to_question(rig, scene, 8, scores=(7,))
    rig.until(lambda: all(scene.state.current.hands[1:]))
    current = scene.state.current
    pick(rig, pad, 0, current.question.known.index(current.boards[1]))
    await_pick(rig)
    rig.until(lambda: isinstance(rig.top, Results))
    assert scene.state.phase is Phase.OVER and len([line for line in rig.said if line in MEDAL_LINES]) == 1
