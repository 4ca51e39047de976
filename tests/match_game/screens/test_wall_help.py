"""Players of the printed games who press the wrong thing, or nothing."""

from dataclasses import replace

import pytest

from game.engine.input.actions import Button
from game.match_game.flow import Mode, Phase
from game.match_game.screens.reveal.links_consent import STRIP
from game.match_game.voice_lines import Call
from game.shell.voice_lines import Call as ShellCall
from tests.support.match_phones import open_game
from tests.support.match_play import FRUIT, pick, seated_pads, start, write
from tests.support.one_press import sit
from tests.support.rig import device_of

A, B, X, Y = Button.SOUTH, Button.EAST, Button.WEST, Button.NORTH


def reveal_three_picks(rig):
    pads = seated_pads(rig, 3)
    scene = start(rig, Mode.SINGLES, 3)
    for rank, pad in enumerate(pads):
        pick(rig, pad, rank)
    rig.until(lambda: scene.phase == "reveal")
    return scene, pads


def test_a_stray_top_button_does_not_question_picks(rig):
    scene, pads = reveal_three_picks(rig)
    rig.press(pads[0], Y, Y)
    assert scene.state.phase is Phase.REVEAL


def test_the_top_button_still_questions_a_written_word(rig):
    pads = seated_pads(rig, 2)
    scene = start(rig, Mode.SINGLES, 3)
    pick(rig, pads[0], 0)
    rig.press(pads[1], Button.RB)
    write(rig, pads[1], "kiwi")
    rig.until(lambda: scene.phase == "reveal")
    rig.press(pads[0], Y)
    assert scene.phase == "settle"


@pytest.mark.parametrize(("answer", "groups"), [(A, 2), (B, 3), (None, 3)], ids=["yes", "no", "silence"])
def test_consent_leaves_the_boards_in_view_and_either_answer_ends_the_fixing(rig, answer, groups):
    scene, pads = reveal_three_picks(rig)
    rig.press(pads[0], Button.SELECT)
    rig.choose(pads[0], "Fix the matches")
    rig.press(pads[0], A, A)
    rig.wait(1)
    boards = [scene.stage.board_place(seat) for seat in range(3)]
    before = rig.draw().get_at(boards[2].center)
    rig.press(pads[0], Y)
    rig.wait(1)
    assert rig.top is not scene and STRIP.collidelist(boards) < 0
    assert rig.draw().get_at(boards[2].center) == before
    if answer:
        rig.press(pads[1], answer)
    rig.until(lambda: scene.state.phase is Phase.SCORED, 20)
    assert len(scene.state.current.groups) == groups


@pytest.mark.parametrize("count", [2, 3, 4])
def test_four_answers_or_fewer_take_one_press(rig, count):
    pads = seated_pads(rig, 2)
    question = replace(FRUIT, answers=FRUIT.answers[:count])
    scene = open_game(rig, questions=[question])
    rig.until(lambda: scene.phase == "wall")
    rig.press(pads[0], X)  # it was meant to skip the reading
    assert scene.state.current.boards[0] is None
    rig.wait(2.5)
    picked = set()
    for button in (X, B, A, Y)[:count]:
        rig.press(pads[0], button)
        picked.add(scene.state.current.boards[0])
    assert picked == set(question.known) and len(scene.stage.wall.tiles) == len(picked)
    rig.draw()
    rig.press(pads[1], Button.UP, button)  # an arrow out of habit does no harm
    assert scene.state.current.boards[1] == scene.state.current.boards[0]


def test_practice_tells_a_player_of_face_buttons_that_the_arrow_comes_first(rig, written):
    (pad,) = sit(rig, 1)
    start(rig, practice=True)
    for _ in range(15):
        rig.press(pad, A)
        rig.wait(1)
    assert {Call.ARROW_FIRST, Call.FIND_ARROW} <= set(rig.said)
    rig.press(pad, A)
    assert {"Arrow first!", "Pause"} <= set(written())


def test_a_second_borrower_is_told_what_to_press_again_while_the_first_picks(rig, written):
    pads = sit(rig, 2)
    for _ in range(2):
        rig.couch.party.add_sharer(device_of(pads[0]))
    scene = start(rig)
    for pad in pads:
        pick(rig, pad, 0)
    rig.until(lambda: "Dragon." in rig.said)
    assert scene.phase == "next-turn" and rig.said[-7:] == [
        *("Unicorn.", "Dragon.", ShellCall.YOUR_TURN),
        *("Dragon.", Call.TAKE_PAD, "Rocket.", ShellCall.PRESS_READY),
    ]
    rig.wait(0.7)
    rig.press(pads[0], A)
    rig.said.clear()
    for _ in range(7):
        rig.press(pads[0], Button.LEFT)
        rig.wait(2)
    assert (rig.said[0], rig.said[-1]) == ("Dragon.", ShellCall.PRESS_READY)
    assert "Your turn!" in written()
