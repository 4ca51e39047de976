"""Quick ways to a moment that several tests begin from."""

from game.cubes.screens.lesson.offer import note_offered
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


def make_a_move(rig, pads):
    """From the lobby, with everybody ready."""
    rig.leave_lobby(pads[0])
    note_offered(rig.couch, rig.couch.party.people)
    rig.top.focus.put(0)
    rig.press(pads[0], A)
    if rig.top.journey:
        rig.press(pads[0], Button.DOWN, Button.RIGHT)
    rig.press(pads[0], Button.START)
    game = rig.top
    while not game.state.match.pushes:
        cube_play.settle(rig, game)
        cube_play.take_turn(rig, game, pads)
    return game
