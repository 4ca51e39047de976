from dataclasses import replace

import pytest

from game.cubes import flow
from game.cubes.rivals import RIVAL, RIVALS, RivalCall
from game.cubes.screens.lesson.offer import note_offered
from game.cubes.screens.rival_match import NoMedalCall, challenge
from game.cubes.screens.rival_show import ending, introduction
from game.engine.input.actions import Button
from game.rules.cubes.grid import Placed
from game.shell.title.title import Title
from tests.support import cube_play
from tests.support.results import see_results

SHELLY, HOOT = RIVALS[0], RIVALS[-1]


def meet(rig, rival):
    pad = rig.plug()
    child = rig.seat(pad)
    note_offered(rig.couch, [child])
    rig.stack.push(challenge(rig.couch, [child], RIVALS.index(rival), lambda: Title(rig.couch)))
    return rig.top, pad, child


def medals(rig, child):
    return rig.couch.party.family.of(child.player.id).medals


def one_push_short(rig, scene, pusher, snatch=False, owner=0):
    """Makes the pusher finish the bottom row of the owner's side."""
    cube_play.settle(rig, scene)
    state, slot, face = cube_play.near_a_line(**vars(scene.state.options))
    match = state.match
    four = [Placed((match.held[0], *match.held[back:], *match.held[1:back]), owner) for back in range(2, 6)]
    grid = (*match.grid[:20], *four, match.grid[24])
    cards = ((match.held[0], match.cards[0][1]), match.cards[1]) if snatch else match.cards
    scene.state = replace(state, match=replace(match, grid=grid, turn=pusher, cards=cards))
    return flow.Push(pusher, slot, face ^ (pusher != owner))


@pytest.mark.parametrize("rival", [SHELLY, HOOT])
def test_the_habit_is_shown_and_spoken_before_the_first_push(rig, rival):
    scene, pad, _ = meet(rig, rival)
    rig.until(lambda: scene.phase == introduction.BEAT)
    rig.press(pad, Button.SOUTH)
    assert rival.tip in rig.words() and rival.tip in rig.said
    rig.wait(2)
    rig.press(pad, Button.SOUTH)
    assert scene.phase == "opening"
    assert rival.player.level.value.title() not in rig.words()


def test_a_rival_who_is_caught_out_pulls_a_face_each_time_but_says_so_once(rig):
    scene, _, child = meet(rig, SHELLY)
    cube_play.settle(rig, scene)
    face, opened = child.player.face, cube_play.opened(**vars(scene.state.options))
    for _ in range(2):
        scene.audio.voice.say()
        scene.state = replace(opened, match=replace(opened.match, turn=0))
        scene.step(flow.Push(0, 22, 0))
        cube_play.settle(rig, scene)
        assert scene.table.reactions[RIVAL].face == SHELLY.caught_out.face
    assert rig.said.count(SHELLY.caught_out.words) == 1 and child.player.face == face


def test_a_five_that_the_rival_hands_over_wins_no_medal_and_no_ending(rig):
    scene, pad, child = meet(rig, HOOT)
    scene.step(one_push_short(rig, scene, RIVAL))
    assert see_results(rig).outcome.detail == NoMedalCall.HANDED_OVER
    assert medals(rig, child) == () and ending.EndingCall.CHAMPION not in rig.said
    rig.press(pad, Button.SOUTH)
    assert rig.top.rival is HOOT


def test_a_snatch_wins_the_medal(rig):
    scene, _, child = meet(rig, SHELLY)
    scene.step(one_push_short(rig, scene, RIVAL, snatch=True, owner=RIVAL))
    assert RivalCall.PRIZES in see_results(rig).outcome.lines
    assert medals(rig, child) == (SHELLY.medal.key,)


def test_the_stand_ins_five_wins_no_medal_even_if_the_child_comes_back_for_it(rig):
    scene, _, child = meet(rig, SHELLY)
    winning, device = one_push_short(rig, scene, 0), child.device
    rig.couch.party.stand_in(device)
    scene.step(winning)
    rig.couch.party.come_back(child, device)
    assert scene.position is None
    assert see_results(rig).outcome.detail == NoMedalCall.STOOD_IN
    assert medals(rig, child) == ()


def test_the_last_rival_ends_with_a_party_for_all_and_then_the_journey_goes_on(rig):
    scene, pad, child = meet(rig, HOOT)
    cube_play.finish_line(rig, scene, pad)
    rig.until(lambda: scene.phase == ending.CROWNING)
    assert {rival.player.name for rival in RIVALS} <= set(rig.words())
    see_results(rig)
    assert ending.EndingCall.MORE_TO_COME in rig.said
    assert medals(rig, child) == (HOOT.medal.key,)
    rig.press(pad, Button.SOUTH)
    assert isinstance(rig.top, Title)
