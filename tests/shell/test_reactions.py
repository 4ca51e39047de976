"""Shakes, faces and music."""

import pygame
import pytest

from game.engine.input.actions import Button
from game.ui.reaction import SURPRISED, THRILLED
from tests.support import match_play
from tests.support.shortcuts import win_the_cubes

A, Y = Button.SOUTH, Button.NORTH


def three_alike(rig, **options):
    pads = match_play.seated_pads(rig, 3)
    game = match_play.start(rig, **options)
    for pad in pads:
        match_play.pick(rig, pad, 0)
    return game, pads


@pytest.mark.parametrize("calm", [False, True])
def test_a_three_way_match_shakes_the_screen_unless_motion_is_reduced(rig, calm):
    rig.app.settings.reduced_motion = calm
    game, pads = three_alike(rig)
    rig.until(lambda: game.phase == "reveal")
    edge = pygame.Rect(0, 0, 40, 100)
    before = pygame.image.tobytes(rig.draw().subsurface(edge), "RGB")
    rig.until(lambda: "triple" in rig.sounds)
    rig.wait(0.04)
    assert (pygame.image.tobytes(rig.draw().subsurface(edge), "RGB") == before) == calm
    assert [each.reaction.face for each in game.studio.gestures[:3]] == [THRILLED] * 3
    assert all(max(pad.rumbles)[0] > 50_000 for pad in pads)


def test_avatars_react_to_a_line(rig):
    game, _ = win_the_cubes(rig)
    rig.until(lambda: game.phase == "calling")
    assert [reaction.face for reaction in game.table.reactions] == [THRILLED, SURPRISED]


def test_each_game_has_its_music_and_pause_keeps_it(rig):
    pad = rig.plug()
    rig.reach_setup(0, [pad])
    heard = [rig.app.audio.music.wanted]
    for button in (A, Button.START):
        rig.press(pad, button)
        heard.append(rig.app.audio.music.wanted)
    assert heard == ["menu", "cubes", "cubes"]
