"""Quick ways to a moment that several tests begin from."""

from game.engine.input.actions import Button
from game.shell.title.title import Title
from tests.support import cube_play

A, Y = Button.SOUTH, Button.NORTH


def launch(rig, pads=2):
    rig.stack.push(Title(rig.couch))
    return [rig.plug() for _ in range(pads)]


def win_the_cubes(rig, snatch=False):
    state, slot, face = cube_play.near_a_line(snatch=snatch)
    game, pads = cube_play.sit_down(rig, state)
    cube_play.aim(rig, game, pads[0], slot, face)
    rig.press(pads[0], A)
    return game, pads
