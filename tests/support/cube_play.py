"""Plays the cube scene as a person would: with presses."""

from dataclasses import replace

from game.cubes import flow
from game.cubes.computer import choose
from game.cubes.screens.play.four_question import READING_TIME
from game.cubes.screens.play.scene import CubeScene
from game.cubes.stages import built_in_stages
from game.engine.input.actions import Button
from game.rules.cubes.grid import Placed, mirror
from game.rules.cubes.shields import shield_on

THEIR_SLOT = 7


def sit_down(rig, state=None, people=2, **options):
    """Starts the scene with pads in the first seats, and waits for the deal."""
    pads = [rig.plug() for _ in range(people)]
    for pad in pads:
        rig.seat(pad)
    state = state or flow.new_game(flow.Options(**options), 5)
    scene = CubeScene(rig.couch, rig.couch.party.filled(2), built_in_stages()[0], state)
    rig.stack.push(scene)
    settle(rig, scene)
    return scene, pads


def settle(rig, scene):
    rig.until(lambda: rig.top is not scene or not scene.show.timeline.busy)


def aim(rig, scene, pad, slot, face):
    seat = scene.state.to_act
    for _ in scene.aim.lit:
        rig.press(pad, *[Button.RIGHT] * (scene.aim.slots[seat] != slot))
    (row, column), (at_row, at_column) = (divmod(mirror(s, seat), 5) for s in (slot, scene.aim.slots[seat]))
    rig.press(pad, *[Button.DOWN] * ((row - at_row) % 5), *[Button.RIGHT] * ((column - at_column) % 5))
    rig.press(pad, *[Button.RB] * ((face - scene.aim.face) % 6))


def take_turn(rig, scene, pads):
    if scene.peeks:
        rig.press(pads[scene.peeks[0].seat], Button.EAST)
        return
    if choosers := [seat for seat in scene.state.to_choose if seat < len(pads)]:
        rig.press(pads[choosers[0]], Button.NORTH)
        return
    seat = scene.state.to_act
    if seat is None or seat >= len(pads):
        rig.frame()
        return
    if scene.state.phase is flow.Phase.PUSHING:
        slot, face = choose(flow.view(scene.state, seat), flow.chance(scene.state))
        if slot in scene.aim.lit or not scene.aim.lit:
            aim(rig, scene, pads[seat], slot, face)
    rig.press(pads[seat], Button.SOUTH)
    if scene.aim.warning:
        rig.wait(READING_TIME + 0.1)
        rig.press(pads[seat], Button.WEST)


def play_out(rig, scene, pads):
    for _ in range(50_000):
        settle(rig, scene)
        if rig.top is not scene:
            return
        take_turn(rig, scene, pads)
    raise AssertionError("the game did not end")


def opened(**options):
    """A game whose corner is out, with the cube in seat 1's hand. Its cards were dealt, not chosen."""
    return flow.step(flow.new_game(flow.Options(**options | {"choose_cards": False}), 5), flow.Open(0))[0]


def finish_line(rig, scene, pad, snatch=False):
    """Seat 0 makes a line, whatever the grid was."""
    settle(rig, scene)
    scene.state, slot, face = near_a_line(snatch, **vars(scene.state.options))
    scene.begin_turn(scene.state)
    aim(rig, scene, pad, slot, face)
    rig.press(pad, Button.SOUTH)


def near_a_line(snatch=False, own_card=False, **options):
    """A state, and the slot and face with which seat 0 finishes the bottom row."""
    state = opened(**options)
    held, grid = state.match.held, list(state.match.grid)
    grid[20:24] = [Placed(held)] * 4
    a, b, c, d = [character for character in range(15) if character != held[0]][:4]
    cards = ((held[0] if own_card else a, b), (held[0] if snatch else c, d))
    match = replace(state.match, grid=tuple(grid), turn=0, cards=cards)
    if match.house.hammers:  # four in a row wear a shield, or the game could not be saved
        shields = tuple(shield_on(match.side(seat), seat, None, match.pushes) for seat in (0, 1))
        match = replace(match, shields=shields)
    return replace(state, match=match), 24, 0


def with_far_side(state, person, far):
    """The same near faces. `far` gives each slot's far face, and shuffles the faces that nobody sees."""

    def changed(slot, placed):
        if slot == THEIR_SLOT:  # the person will hold this one, and may then look all round it
            return placed
        near, back = placed.shows(person), far(slot)
        back = back if back != near else (back + 1) % 15
        rest = [each % 15 for each in range(back + 1, back + 15) if each % 15 != near][:4]
        at = back % 3 * 2
        return Placed((*rest[:at], near, back, *rest[at:]), at + person)

    grid = tuple(changed(slot, placed) for slot, placed in enumerate(state.match.grid))
    return replace(state, match=replace(state.match, grid=grid))
