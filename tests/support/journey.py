"""Travellers who have come some way already, and who solve puzzles with presses."""

from dataclasses import replace

from game.cubes.journey.progress import Journeys
from game.cubes.journey.stops import STOPS, Kind
from game.cubes.rivals import MEDALS
from game.cubes.stored import CubeChoices
from game.engine.input.actions import Button
from game.rules.puzzles.solver import quickest_plans


def prefer_a_match(couch):
    """Somebody alone is then offered a match, and not the journey."""
    couch.choices.keep(replace(couch.choices.last(CubeChoices), journey_for=()))


def come_as_far_as(couch, member, stop, stars=3):
    """They have passed every stop before this one."""
    couch.party.remember([member])
    for passed in STOPS[: stop.index]:
        if passed.kind is Kind.GATE:
            couch.party.give_medal(member, MEDALS[passed.land].key, MEDALS[passed.land].hat)
        else:
            couch.shared(Journeys).note([member.player.id], passed, 1, stars)


def await_turn(rig):
    """Waits for the cube to be in the hand, or for the puzzle to be over."""
    rig.until(lambda: rig.top.phase in ("puzzle", "solved", "results"))
    rig.frame()
    return rig.top


def push(rig, pad, slot, face=0):
    scene = rig.top
    (row, column), (at_row, at_column) = divmod(slot, 5), divmod(scene.aim.slots[0], 5)
    rig.press(pad, *[Button.DOWN] * ((row - at_row) % 5), *[Button.RIGHT] * ((column - at_column) % 5))
    rig.press(pad, *[Button.EAST] * (face != scene.aim.face), Button.SOUTH)


def best_push(scene):
    return quickest_plans(scene.attempt.board)[0].pushes[0]


def waste_a_push(rig, pad):
    """It is one after which the puzzle is no nearer to being solved."""
    board = await_turn(rig).attempt.board
    to_go = len(quickest_plans(board)[0].pushes)
    push(
        rig,
        pad,
        *next(it for it in board.legal_pushes if len(quickest_plans(board.after(it))[0].pushes) >= to_go),
    )
    await_turn(rig)


def solve(rig, *pads):
    """Give a pad for each traveller."""
    while (scene := await_turn(rig)).phase == "puzzle":
        push(rig, pads[scene.turn.pusher], *best_push(scene))
