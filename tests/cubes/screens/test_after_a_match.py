"""The turning of the cards is spoken, and the deciding push is shown again."""

from dataclasses import replace

import pytest

from game.cubes import flow
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button
from game.engine.wording import word
from tests.support.cube_play import near_a_line, opened, sit_down
from tests.support.cube_positions import position


def finished(rig, state, push, until, people=2):
    rig.rate = 10
    game, pads = sit_down(rig, state, people)
    game.peeks.clear()
    game.step(flow.Push(0, *push))
    rig.until(lambda: game.phase == until)
    return game, pads


@pytest.mark.parametrize(
    ("options", "lines"),
    [
        ({}, [word("Rocket"), Call.TURN_CARDS]),
        ({"tournament": True}, [word("Rocket"), Call.TURN_CARDS, word("Dino"), Call.TURN_OWN_CARDS]),
        ({"tournament": True, "open_cards": True}, [Call.LOOK_AT_CARDS]),
    ],
)
def test_the_voice_says_whose_cards_are_turned(rig, options, lines):
    state, *push = near_a_line(**options)
    finished(rig, state, push, "verdict")
    assert rig.said[rig.said.index(Call.MATCH) + 1 :][: len(lines)] == lines


@pytest.mark.parametrize("secret_sides", [False, True])
def test_the_slot_shows_its_old_cube_and_then_the_fifth(rig, secret_sides):
    state, slot, face = near_a_line(secret_sides=secret_sides)
    game, _ = finished(rig, state, (slot, face), "replay", people=1)
    place = game.table.with_both_sides().grids[0].rect(slot).move(8, 0).midleft
    old, new = (game.table.stage.characters[it.match.side(0)[slot]].colour for it in (state, game.state))
    assert rig.draw().get_at(place)[:3] == old and rig.said[-1] == Call.REPLAY
    rig.until(lambda: game.show.timeline.seconds_left < 0.3)
    assert rig.draw().get_at(place)[:3] == new and game.show.timeline.elapsed > 4
    assert rig.sounds.count("peg") == 5


def test_one_press_skips_it_all(rig):
    state, *push = near_a_line()
    _, (_, two) = finished(rig, state, push, "replay")
    rig.wait(0.5)
    rig.press(two, Button.SOUTH)
    assert rig.top.phase == "results"


@pytest.mark.parametrize(
    ("board", "slot", "words"),
    [
        ({"far": (20, 21, 22, 23), "far_character": 2}, 24, Call.REPLAY_FAR_SIDE),
        ({"near": (1, 2, 3, 4)}, 0, Call.REPLAY),
    ],
)
def test_a_five_on_the_other_side_or_in_the_corner_is_shown_too(rig, board, slot, words):
    game, _ = finished(rig, replace(opened(), match=position(**board)), (slot, 0), "replay")
    assert rig.said[-1] == words
    while rig.top is game:
        rig.draw()
        rig.wait(0.5)
