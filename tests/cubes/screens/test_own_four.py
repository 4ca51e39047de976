"""A push that would break the player's own four asks first."""

import pytest

from game.cubes.screens.play.four_question import READING_TIME
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button
from tests.support import cube_phones
from tests.support.cube_play import aim, near_a_line, settle, sit_down
from tests.support.people import OnMouse

A, B, X = Button.SOUTH, Button.EAST, Button.WEST
BOTTOM_ROW = range(20, 25)
STATE = near_a_line()[0]


def asked(rig):
    game, (one, _) = sit_down(rig, STATE)
    aim(rig, game, one, 21, 2)
    rig.press(one, A)
    return game, one


def test_the_cursor_starts_off_the_four_even_if_it_was_left_there(rig):
    game, _ = sit_down(rig, STATE)
    game.aim.slots[0] = 23
    game.begin_turn(game.state)
    assert game.aim.slots[0] == 18


def test_it_is_pictured_and_spoken_and_one_yes_makes_the_push(rig):
    game, one = asked(rig)
    assert game.state == STATE and rig.said[-2:] == [Call.BREAKS_FOUR, Call.KEEP_OR_BREAK]
    assert game.aim.warning.run.slots == (20, 21, 22, 23)
    assert {"Keep my four", "Break it"} <= rig.words().keys() and "Push" not in rig.words()
    rig.wait(READING_TIME)
    rig.press(one, X)
    assert game.state.match.last_slots[0] == 21


@pytest.mark.parametrize("button", [A, B, X, Button.UP])
def test_a_press_that_was_already_on_its_way_is_no_answer(rig, button):
    game, one = asked(rig)
    rig.wait(0.3)
    rig.press(one, button)
    assert game.aim.warning and game.state == STATE


def test_pressing_push_again_and_again_keeps_the_four_and_gets_on(rig):
    game, one = asked(rig)
    while game.state == STATE:
        rig.wait(0.15)
        rig.press(one, A)
    assert game.state.match.last_slots[0] not in BOTTOM_ROW


def test_a_flurry_of_presses_is_never_a_yes(rig):
    game, one = asked(rig)
    for _ in range(10):
        rig.press(one, X, Button.NORTH)
        rig.wait(0.25)
    assert game.aim.warning and game.state == STATE


def test_a_double_click_is_no_answer_and_a_click_on_the_prompt_is(rig):
    mouse = OnMouse(rig)
    game, _ = sit_down(rig, STATE, people=0)
    mouse.click(game.table.face_choice(2))
    for _ in range(2):
        mouse.click(game.table.grids[0].rect(21))
        rig.wait(READING_TIME)
    assert game.aim.warning
    mouse.click_on("Break it")
    assert game.state.match.last_slots[0] == 21


@pytest.mark.parametrize(("answer", "pushes"), [("Keep my four", 0), ("Break it", 1)])
def test_with_secret_sides_only_the_phone_is_asked(rig, answer, pushes):
    rig.app.settings.reduced_motion = True
    state = near_a_line(secret_sides=True)[0]
    game, (phone, rival) = cube_phones.sit_down(rig, state)
    settle(rig, game)
    rig.finish_sliding()
    phone.tap(cube_phones.cell(phone, 0, 21))
    phone.tap(phone.choices("strip")[2])

    def room():
        return rig.pixels(), list(rig.sounds), list(rig.said), rival.view, game.idle_line.lines

    before = room()
    phone.tap("Push")
    phone.tap(answer)
    assert phone.view["note"] == Call.BREAKS_FOUR and room() == before
    rig.wait(READING_TIME)
    phone.tap(answer)
    assert game.state.match.pushes == pushes and not game.aim.warning


def test_the_computer_is_never_asked(rig):
    game, _ = sit_down(rig, STATE, people=0)
    game.decide = lambda seat: (21, 2)
    game._computer.forget()
    rig.until(lambda: game.state.match.pushes, 3)
    assert game.state.match.last_slots[0] == 21
