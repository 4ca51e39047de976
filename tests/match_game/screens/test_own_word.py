"""RB at the wall is never a trap."""

import pygame
import pytest

from game.engine.input.actions import Button
from game.engine.input.keyboard import KEYS, LEFT_KEYS
from game.match_game import flow
from game.match_game.flow import Mode, Phase
from game.match_game.voice_lines import Call
from game.shell.voice_lines import Call as ShellCall
from tests.support.match_play import FRUIT, pick, seated_pads, start, take_turn

A, B = Button.SOUTH, Button.EAST


@pytest.mark.parametrize("when", ["at once", "last chance", "called", "writing"])
def test_back_returns_to_the_wall(rig, when):
    (pad,) = seated_pads(rig, 1)
    game = start(rig, Mode.SINGLES, 3)
    rig.press(pad, Button.RB)
    if when == "last chance":
        rig.until(lambda: game.phase == "hands-up")
    elif when != "at once":
        rig.until(lambda: game.phase == "next-turn")
    if when == "writing":
        take_turn(rig, pad)
        rig.press(pad, A)
    rig.press(pad, B)
    rig.wait(20)
    assert game.answering.at_tiles and game.state.current.boards[0] is None
    pick(rig, pad, 1)
    rig.until(lambda: game.state.phase is Phase.REVEAL, 5)
    assert game.state.current.boards[0] == FRUIT.known[1]


def test_backspace_takes_a_typist_back(rig):
    rig.couch.party.join(LEFT_KEYS)
    game = start(rig, Mode.SINGLES, 3)
    rig.key(KEYS[LEFT_KEYS][Button.RB][0])
    rig.until(lambda: game.phase == "next-turn")
    rig.wait(0.7)
    rig.key(pygame.KSCAN_SPACE)
    rig.type("a\b")
    assert not game.answering.at_tiles
    rig.type("\b")
    assert game.answering.at_tiles


def test_a_little_one_stays_at_the_wall(rig):
    (pad,) = seated_pads(rig, 1)
    rig.couch.party.toggle_little_one(rig.couch.party.people[0])
    game = start(rig, Mode.SINGLES, 3)
    pick(rig, pad, 0)
    rig.press(pad, Button.RB)
    assert (game.state.current.turns, game.state.current.boards[0]) == ((), FRUIT.known[0])
    with pytest.raises(flow.NotYourTurn):
        flow.step(game.state, flow.OwnWord(0))


def test_the_others_are_told_to_look_away_whatever_was_being_said(rig):
    one, two = seated_pads(rig, 2)
    game = start(rig, Mode.SINGLES, 3)
    rig.press(one, Button.RB)
    pick(rig, two, 0)
    rig.until(lambda: game.phase == "hands-up")
    rig.wait(2.5)
    rig.press(one, A)
    take_turn(rig, one)
    assert rig.said[-2:] == [Call.OTHERS_AWAY, ShellCall.PRESS_READY]
