"""Two habits from the menus: a direction and then the bottom button, and tapping "Next"."""

from functools import partial

import pygame
import pytest

from game.engine.input.actions import Button
from game.match_game.flow import Mode, Phase, ShowRound
from game.match_game.screens.studio.hints import Hint
from game.match_game.screens.studio.skipping import QUIET
from game.match_game.voice_lines import Call
from tests.support import match_phones
from tests.support.one_press import BUTTONS, await_pick, go_to_finale, open_show, pick, sit, start
from tests.support.people import OnKeys, OnMouse
from tests.support.rig import device_of

A = Button.SOUTH
GAMES = pytest.mark.parametrize(("mode", "people"), [(Mode.SHOW, 2), (Mode.SHOW, 4), (Mode.PANEL, 1)])
SIDES = {Button.LEFT: Button.WEST, Button.RIGHT: Button.EAST, Button.UP: Button.NORTH, Button.DOWN: A}


@pytest.fixture(autouse=True)
def no_sound(rig):
    rig.app.settings.voice_volume = 0  # a line takes as long, but waits for no thread


def sit_closely_timed(rig, people):
    pads = sit(rig, people)
    frame = rig.frame
    rig.rate, rig.frame = 20, lambda dt=0.05: frame(dt)
    return pads


def tile_for(scene, seat, button):
    return scene.state.current.wall_of(seat)[BUTTONS.index(button)].text


def tap_twice_a_second(rig, tap, until):
    for _ in range(200):
        if until():
            return
        due = rig.top.seconds + 0.5
        tap()
        rig.until(lambda due=due: rig.top.seconds >= due - 0.001)
    raise AssertionError(f"still in {rig.top.phase}")


def has_been_read(scene):
    return scene.studio.takes_answers and not scene.announcer.first_reading


@GAMES
def test_a_direction_and_then_the_bottom_button_picks_the_tile_on_that_side(rig, mode, people):
    pad, *_ = sit_closely_timed(rig, people)
    scene = start(rig, mode)
    for direction, face in SIDES.items():
        rig.press(pad, direction, A)
        assert scene.state.current.boards[0] == tile_for(scene, 0, face)
        assert scene.studio.gestures[0].bubble.hint is Hint.STANDS
        rig.press(pad, Button.RB)
        assert scene.state.current.boards[0] is None and not scene.state.current.hands[0]
    assert rig.sounds.count("undo") == len(SIDES)


def test_so_it_does_on_the_keys_and_in_the_finale(rig):
    sit(rig, 0)
    one, _ = OnKeys(rig), OnKeys(rig)
    scene = start(rig, Mode.SHOW)
    go_to_finale(rig, scene)
    one.press(Button.LEFT, A)
    assert scene.state.current.boards[0] == tile_for(scene, 0, Button.WEST)


@GAMES
def test_a_direction_that_comes_too_soon_does_not_leave_the_bottom_button_to_pick(rig, mode, people):
    pad, *_ = sit_closely_timed(rig, people)
    scene = open_show(rig, mode)
    rig.until(lambda: scene.phase == "wall" and scene.studio.timeline.seconds_left < 0.2)
    rig.press(pad, Button.LEFT)
    await_pick(rig)
    rig.press(pad, A)
    assert not scene.state.current.hands[0]


@GAMES
def test_tapping_next_answers_no_question_and_is_told_why(rig, mode, people, written):
    pads = sit_closely_timed(rig, people)
    scene, hints = open_show(rig, mode, seconds=2), set()

    def tap():
        for pad in pads:
            rig.hold(pad, A)
        for pad in pads:
            rig.hold(pad, A, down=False)
        assert not any(scene.state.current.hands[:people])
        if (
            (hint := scene.studio.gestures[0].bubble.hint)
            and hint not in hints
            and scene.studio.takes_answers
        ):
            hints.add(hint)
            assert hint.value[1] in written()

    tap_twice_a_second(rig, tap, lambda: scene.state.played == 4)
    assert hints == {Hint.LISTEN, Hint.STOP}


@GAMES
@pytest.mark.parametrize(("quiet", "button"), [(0, Button.WEST), (0, Button.UP), (QUIET, A)])
def test_a_child_who_was_tapping_and_has_heard_the_question_is_not_held_up(rig, mode, people, quiet, button):
    pad, *_ = sit_closely_timed(rig, people)
    scene = open_show(rig, mode)
    tap_twice_a_second(rig, partial(rig.press, pad, A), partial(has_been_read, scene))
    rig.press(pad, A)
    rig.wait(quiet)
    rig.press(pad, button)
    assert scene.state.current.boards[0] == tile_for(scene, 0, SIDES.get(button, button))


def test_one_childs_tapping_does_not_hold_up_another_who_picks_during_the_reading(rig):
    tapper, other = sit_closely_timed(rig, 2)
    scene = open_show(rig, Mode.SHOW)
    tap_twice_a_second(rig, partial(rig.press, tapper, A), lambda: scene.studio.takes_answers)
    rig.press(other, A)
    assert scene.announcer.first_reading and scene.state.current.hands == (False, True)


def test_a_child_who_will_not_stop_is_told_to_once(rig):
    (pad,) = sit_closely_timed(rig, 1)
    mentioned, voice = [], rig.app.audio.voice
    voice.mention = lambda *lines: mentioned.extend(lines)
    scene = open_show(rig, Mode.PANEL)
    tap_twice_a_second(rig, partial(rig.press, pad, A), lambda: scene.state.current.elapsed > 4)
    assert mentioned.count(Call.STOP_PRESSING) == 1


def test_a_second_press_of_resume_or_of_ready_is_no_pick(rig):
    (pad,) = sit_closely_timed(rig, 1)
    rig.couch.party.add_sharer(device_of(pad))
    scene = start(rig, Mode.SHOW)
    rig.until(partial(has_been_read, scene))
    rig.press(pad, Button.START)
    rig.choose(pad, "Resume")
    rig.press(pad, A)
    assert rig.top is scene and not scene.state.current.hands[0]
    rig.press(pad, Button.LEFT, A)
    rig.until(lambda: scene.phase == "next-turn")
    rig.wait(1)
    rig.press(pad, Button.NORTH, Button.NORTH)
    assert scene.phase == "turn" and not scene.state.current.hands[1]
    rig.press(pad, Button.RIGHT, Button.RB, Button.UP)
    assert scene.state.current.boards == (tile_for(scene, 0, Button.WEST), tile_for(scene, 1, Button.NORTH))


@pytest.mark.parametrize("name", [ShowRound.QUICK_FIRE, ShowRound.THINK_ALIKE])
def test_the_holders_bottom_button_never_takes_a_sharers_turn(rig, name):
    pad, _ = pads = sit(rig, 2)
    rig.couch.party.add_sharer(device_of(pad))
    scene = start(rig, Mode.SHOW, rounds=(name,))
    for seat, each in enumerate(pads):
        pick(rig, each, seat, 0)
    for pause in (0.4, 1, 1, 2, 3, 7, 0.2):
        rig.wait(pause)
        rig.press(pad, A)
    assert scene.phase == "next-turn" and Call.PRESS_TOP in rig.said
    rig.press(pad, Button.NORTH, Button.LEFT)
    assert scene.state.current.boards[2] == tile_for(scene, 2, Button.WEST)


def test_tapping_next_does_not_uncover_a_writers_keyboard(rig):
    pad, _ = sit_closely_timed(rig, 2)
    scene = open_show(rig, Mode.SHOW, rounds=(ShowRound.OWN_WORDS,))
    tap_twice_a_second(rig, partial(rig.press, pad, A), lambda: scene.state.current.elapsed > 2)
    assert scene.phase == "next-turn"
    rig.wait(QUIET)
    rig.press(pad, A)
    assert scene.phase == "turn"


def test_clicking_next_answers_nothing_and_a_click_takes_a_pick_back(rig):
    sit_closely_timed(rig, 0)
    person = OnMouse(rig)
    scene = open_show(rig, Mode.PANEL)
    first, second, *_ = scene.stage.tiles_of(0)
    tap_twice_a_second(rig, partial(rig.click, first.rect.center), partial(has_been_read, scene))
    assert not scene.state.current.hands[0]
    rig.wait(QUIET)
    for tile in (first, second):
        rig.click(tile.rect.center)
    assert scene.state.current.boards[0] == first.answer.text
    person.click_on("Undo")
    rig.click(second.rect.center)
    assert scene.state.current.boards[0] == second.answer.text


def test_tapping_next_on_a_phone_answers_nothing_and_a_tap_takes_a_pick_back(rig):
    rig.rate = 20
    phone, _ = match_phones.seated_phones(rig, 2)
    scene = match_phones.open_game(rig, Mode.SHOW)

    def tap_the_top():
        if (top := phone.choices()[0])["key"]:
            phone.tap(top)

    tap_twice_a_second(rig, tap_the_top, partial(has_been_read, scene))
    assert not scene.state.current.hands[0] and phone.view["note"] in ("Listen first", "Stop, then pick")
    rig.wait(QUIET)
    first, second, *_ = match_phones.tiles(phone)
    phone.tap(first)
    assert scene.state.current.boards[0] == first and not match_phones.tiles(phone)
    phone.tap("Undo")
    phone.tap(second)
    assert scene.state.current.boards[0] == second


@GAMES
def test_the_tile_that_is_being_read_has_nothing_round_it(rig, mode, people):
    """A ring would be taken for a cursor, and the bottom button for a way to choose what it is on."""
    pad, *_ = sit(rig, people)
    rig.app.settings.reduced_motion = True
    scene = start(rig, mode, seconds=None)
    rig.press(pad, Button.LB)
    rig.until(lambda: scene.studio.tile_reader.lit)
    rig.finish_sliding()
    being_read = rig.draw().copy()
    scene.studio.tile_reader.read()
    changed = pygame.mask.from_threshold(being_read, (0, 0, 0), (1, 1, 1, 255), rig.draw())
    changed.invert()
    marks = changed.get_bounding_rects()
    assert marks and all(max(mark.size) <= 64 for mark in marks)


def test_the_last_pick_can_be_taken_back_before_the_boards_turn(rig):
    pads = sit_closely_timed(rig, 2)
    scene = start(rig, Mode.SHOW)
    for seat, pad in enumerate(pads):
        pick(rig, pad, seat, 0)
    rig.wait(0.6)
    rig.press(pads[1], Button.RB)
    rig.wait(3)
    assert scene.state.phase is Phase.ANSWERING and scene.state.current.hands == (True, False)
