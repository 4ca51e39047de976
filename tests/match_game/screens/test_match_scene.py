from dataclasses import replace

import pygame
import pytest

from game.engine.input.actions import Button
from game.engine.input.keyboard import KEYS
from game.match_game import flow
from game.match_game.flow import Mode
from game.match_game.host_lines import LINES, Cue
from tests.support.match_play import FRUIT, pick, presses_for, seated_pads, start


def test_pausing_stops_the_clock(rig):
    [pad] = seated_pads(rig, 1)
    scene = start(rig)
    rig.wait(1)
    rig.press(pad, Button.START)
    left = scene.state.current.seconds_left
    rig.wait(70)
    assert scene.state.current.seconds_left == left
    rig.choose(pad, "Resume")
    rig.wait(1)
    assert scene.state.current.seconds_left == pytest.approx(left - 1, abs=0.1)


def test_every_page_of_how_to_play_draws(rig):
    [pad] = seated_pads(rig, 1)
    scene = start(rig)
    rig.press(pad, Button.START)
    rig.choose(pad, "How to play")
    rig.wait(0.5)
    pages = set()
    for _ in scene.pages:
        pages.add(rig.pixels())
        rig.press(pad, Button.RIGHT)
    assert len(pages) == len(scene.pages)


@pytest.mark.parametrize(
    "slip", [(Button.SOUTH,), (Button.UP, Button.NORTH)], ids=["no arrow", "empty place"]
)
def test_a_slip_gets_a_hint_and_keeps_the_pick(rig, slip):
    [pad] = seated_pads(rig, 1)
    scene = start(rig)
    pick(rig, pad, 3)
    rig.press(pad, *slip)
    assert rig.sounds[-1] == "hint"
    assert scene.state.current.boards[0] == FRUIT.answers[3].text


def test_a_pick_can_be_changed_after_the_last_hand(rig):
    [pad] = seated_pads(rig, 1)
    scene = start(rig)
    pick(rig, pad, 0)
    rig.until(lambda: scene.phase == "hands-up")
    rig.wait(1.5)
    pick(rig, pad, 5)
    rig.wait(0.6)
    pick(rig, pad, 6)
    assert flow.view(scene.state, None).current.boards[0] == FRUIT.answers[5].text


def test_two_can_answer_on_one_keyboard(rig):
    for half in KEYS:
        rig.couch.party.join(half)
    scene = start(rig)
    for rank, keys in enumerate(KEYS.values()):
        for button in presses_for(scene, rank):
            rig.key(keys[button][0])
            rig.draw()
    assert scene.state.current.boards[:2] == ("A", "B")
    rig.key(pygame.KSCAN_ESCAPE)
    assert rig.top is not scene


def test_opponents_who_match_are_cheered_though_it_scores_nothing_and_a_press_skips_it(rig):
    pads = seated_pads(rig, 6)
    scene = start(rig)
    for pad, rank in zip(pads, (0, 1, 2, 0, 3, 4), strict=True):
        pick(rig, pad, rank)
    rig.until(lambda: scene.phase == "cheer")
    rig.wait(0.4)
    rig.press(pads[0], Button.SOUTH)
    assert scene.phase == "scores"
    assert scene.state.scores == (0, 0)


def test_a_wash_out_moves_no_chips(rig):
    pads = seated_pads(rig, 4)
    scene = start(rig, Mode.SINGLES, 4)
    for pad, rank in zip(pads, (0, 1, 0, 1), strict=True):
        pick(rig, pad, rank)
    rig.until(lambda: scene.phase == "wash-out")
    assert rig.sounds[-1] == "wash_out"
    assert scene.stage.scoreboard.shown == [35] * 4


def test_chips_leave_the_payer_before_they_reach_the_collectors(rig):
    pads = seated_pads(rig, 3)
    scene = start(rig, Mode.SINGLES, 3)
    for pad, rank in zip(pads, (0, 0, 1), strict=True):
        pick(rig, pad, rank)
    rig.until(lambda: scene.phase == "scoring")
    rig.wait(0.5)
    assert scene.stage.scoreboard.shown == [35, 35, 33]
    rig.until(lambda: scene.phase == "scores")
    assert scene.stage.scoreboard.shown == [36, 36, 33]


@pytest.mark.parametrize(
    ("people", "batches"),
    [(1, [{0}, {1, 2, 3, 4, 5}]), (2, [{2, 3, 4, 5}, {0}, {1}]), (3, [{3, 4, 5}, {0}, {1}, {2}])],
)
def test_the_computer_players_boards_turn_together_and_last_only_if_they_decide(rig, people, batches):
    pads = seated_pads(rig, people)
    scene = start(rig)
    for pad in pads:
        pick(rig, pad, 0)
    rig.until(lambda: scene.reveal)
    turned = {}
    rig.until(lambda: turned.setdefault(scene.reveal.latest) or scene.state.played)
    assert [set(each) for each in turned if each] == batches


def test_the_wall_comes_during_the_reading_and_match_point_is_said_before_it(rig):
    seated_pads(rig, 3)
    scene = start(rig)
    scene.state = replace(scene.state, scores=(90, 0))
    scene.skip()
    rig.until(lambda: scene.studio.takes_answers, 2)
    assert rig.said[-2] in LINES[Cue.MATCH_POINT] and rig.said[-1] == "Name a fruit."
