from dataclasses import replace

import pygame
import pytest

from game.cubes import flow
from game.cubes.art.scenery import prepare
from game.cubes.screens.play.scene import CubeScene
from game.cubes.stages import built_in_stages
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button
from game.party.players import COMPUTERS, Member
from game.rules.cubes.grid import SEATS, Placed, opposite, other
from game.ui.painter import Painter
from tests.support.cube_play import THEIR_SLOT, aim, settle, with_far_side

_OWN_SLOT = 13


def sit_opposite_the_computer(rig, person, state):
    seats = [rig.couch.party.people[0], Member(COMPUTERS[0])]
    stage = built_in_stages()[0]
    prepare(stage).result()
    scene = CubeScene(rig.couch, seats[::-1] if person else seats, stage, state)
    rig.stack.push(scene)
    return scene


@pytest.fixture
def pad(rig):
    pad = rig.plug()
    rig.seat(pad)
    return pad


def record(rig, pad, person, far):
    """The person opens, the computer pushes, the person pushes, and the computer aims."""
    state = with_far_side(flow.new_game(flow.Options(secret_sides=True, starter=person), 5), person, far)
    game = sit_opposite_the_computer(rig, person, state)
    near = {0: state.match.side(person)[state.match.corner], 2: state.match.side(person)[_OWN_SLOT]}
    game.decide = lambda _: (
        THEIR_SLOT,
        opposite(game.state.match.held.index(near[game.state.match.pushes])),
    )
    heard, said, frames = len(rig.sounds), len(rig.said), []

    def film(until):
        while not until():
            rig.wait(0.15)
            game.paint(painter)
            frames.append((game.phase, hash(screen.get_buffer().raw)))

    screen = pygame.Surface((1920, 1080))
    painter = Painter(screen, rig.app.settings)
    film(lambda: game.phase == "opening")
    rig.press(pad, Button.SOUTH)
    film(lambda: game.state.match.pushes == 1 and game.phase == "pushing")
    aim(rig, game, pad, _OWN_SLOT, 0)
    rig.press(pad, Button.SOUTH)
    film(lambda: game.phase == "pushing")
    end = game.seconds + 0.9
    film(lambda: game.seconds > end)
    rig.stack.pop()
    return frames, rig.sounds[heard:], rig.said[said:]


@pytest.mark.parametrize("person", SEATS)
def test_games_that_differ_only_in_the_far_side_look_and_sound_the_same(rig, pad, person):
    mixed = record(rig, pad, person, lambda slot: slot * 4 % 15)
    full_of_runs = record(rig, pad, person, lambda slot: 14 if slot in (0, 4, 5, 6, 8) else slot % 13)
    assert mixed == full_of_runs
    assert {"deal", "fly", "slide", "tumble", "bounce"} <= {phase for phase, _ in mixed[0]}


@pytest.mark.parametrize("person", SEATS)
@pytest.mark.parametrize("maker", SEATS)
def test_the_rack_turns_round_after_the_call(rig, pad, person, maker):
    state = flow.new_game(flow.Options(secret_sides=True, starter=other(maker)), 5)
    state = flow.step(state, flow.Open(other(maker)))[0]
    grid = (*state.match.grid[:20], *[Placed(state.match.held, maker)] * 4, Placed((9, 10, 11, 12, 13, 14)))
    game = sit_opposite_the_computer(rig, person, replace(state, match=replace(state.match, grid=grid)))
    game.decide = lambda _: (24, 0)
    settle(rig, game)
    assert Call.SECRET_SIDES in rig.said
    if maker == person:
        aim(rig, game, pad, 24, 0)
        rig.press(pad, Button.SOUTH)
    rig.until(lambda: game.phase == "turn-round")
    rig.draw()
    rig.until(lambda: game.phase == "far-side")
    far = game.table.grids[other(person)]
    for slot in range(5, 15):
        colour = game.table.stage.characters[game.state.match.side(far.seat)[slot]].colour
        assert rig.draw().get_at(far.rect(slot).move(4, 0).midleft)[:3] == colour
    before = "calling" if maker == person else "bounce"  # the computer's call is the first sign of its five
    assert rig.phases[-4:] == [before, "match", "turn-round", "far-side"]
