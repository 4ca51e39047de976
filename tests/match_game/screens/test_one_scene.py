"""One scene plays any round, on any stage, beside any other."""

from dataclasses import fields

import pytest

from game.engine.input.actions import Button
from game.match_game.flow import Mode, Phase, ShowRound, marks_of
from game.match_game.screens.phones.room import Room
from game.match_game.voice_lines import MEDAL_LINES, STAR_LINES
from game.shell.playing.results import Results
from tests.support import match_phones, match_play
from tests.support.one_press import await_pick, go_to_question, pick, play_question, sit, start

A, Y = Button.SOUTH, Button.NORTH


def test_a_round_of_writing_is_judged_and_settled_between_rounds_of_tiles(rig, written):
    pads = sit(rig, 2)
    scene = start(rig, Mode.SHOW, [match_play.FRUIT], rounds=(ShowRound.THINK_ALIKE, ShowRound.OWN_WORDS))
    go_to_question(rig, scene, 4)
    play_question(rig, pads, (0, 0))
    for pad, word in zip(pads, ("cab", "car"), strict=True):
        match_play.write(rig, pad, word)
    rig.until(lambda: scene.phase == "agree")
    assert {"“Cab”", "“Car”", "Is that right?", "Fix the matches"} <= set(written())
    rig.press(pads[0], Y, A, A, Y)
    rig.wait(1)
    rig.press(pads[1], A)
    assert scene.state.scores == (30,)


def test_phones_write_in_such_a_round(rig):
    rig.rate = 5
    phones = match_phones.seated_phones(rig, 2)
    scene = match_phones.start(rig, Mode.SHOW, rounds=(ShowRound.OWN_WORDS,))
    for phone, word in zip(phones, ("jiraf", "giraffe"), strict=True):
        phone.write(word)
    rig.until(lambda: scene.phase == "agree")
    rig.wait(1)
    phones[0].tap("That's right")
    assert scene.state.scores == (20,)


def test_a_phones_view_is_made_from_nothing_that_holds_the_state():
    assert [field.name for field in fields(Room)] == ["seen", "players", "tv"]


@pytest.mark.parametrize(("number", "star", "told"), [(4, 0, 1), (8, 1, 1), (15, 2, 0)])
def test_a_star_is_told_once_and_the_big_match_wins_none(rig, number, star, told):
    pads = sit(rig, 2)
    scene = start(rig, Mode.SHOW)
    go_to_question(rig, scene, number, scores=(marks_of(scene.state.options)[star] - 5,))
    play_question(rig, pads, (0, 0))
    assert [line for line in rig.said if line in STAR_LINES] == [STAR_LINES[star]] * told


def test_a_medal_that_the_last_question_wins_is_told_once(rig):
    (pad,) = sit(rig, 1)
    scene = start(rig, Mode.PANEL)
    go_to_question(rig, scene, 8, scores=(14,))
    rig.until(lambda: all(scene.state.current.hands[1:]))
    current = scene.state.current
    pick(rig, pad, 0, current.question.known.index(current.boards[1]))
    await_pick(rig)
    rig.until(lambda: isinstance(rig.top, Results))
    assert scene.state.phase is Phase.OVER and len([line for line in rig.said if line in MEDAL_LINES]) == 1
