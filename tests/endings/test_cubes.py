"""Each way to play the cubes, on each kind of device, to each kind of ending, through the real scenes."""

from dataclasses import replace
from functools import partial
from itertools import product

import pytest

from game.cubes import flow
from game.cubes.computer import advise
from game.cubes.rivals import RIVALS
from game.cubes.screens.journey.map import JourneyMap
from game.cubes.screens.play.scene import CubeScene
from game.cubes.screens.rival_match import RivalMatch
from game.cubes.stages import built_in_stages
from game.party.players import Member
from game.rules.cubes.board import PUSHES_BEFORE_REMIX
from game.rules.cubes.grid import SEATS
from game.rules.cubes.shields import shield_on
from game.shell.playing.results import Results
from tests.support import corners
from tests.support.cube_positions import FOX, position
from tests.support.people import COUCHES, OnPad, OnPhone
from tests.support.phone import Phone
from tests.support.restart import continue_with_phones, restart
from tests.support.results import see_results

WAYS = {
    "hammers": flow.Options(hammers=(2, 2)),
    "rulebook": flow.Options(rulebook=True),
    "secret sides": flow.Options(secret_sides=True),
    "tournament": flow.Options(hammers=(2, 2), tournament=True, choose_cards=False),
    "secret tournament": flow.Options(secret_sides=True, tournament=True, choose_cards=False),
    "rival": RIVALS[0].options(little_one=False),
}
TOP_ROW, BOTTOM_ROW = (1, 2, 3, 4), (20, 21, 22, 23)
FAR = 2  # what the other side sees of the held cube while its holder sees the fox
# The position, the slot that seat 0 pushes the fox into, and who wins.
ENDINGS = {
    "a line": ({"near": BOTTOM_ROW}, 24, 0),
    "a snatch": ({"near": BOTTOM_ROW, "cards": ((6, 7), (FOX, 9))}, 24, 1),
    "a line in the corner": ({"near": TOP_ROW}, 0, 0),
    "a line for the other side": ({"far": BOTTOM_ROW, "far_character": FAR}, 24, 1),
    "a line on both sides": ({"near": BOTTOM_ROW, "far": BOTTOM_ROW, "far_character": FAR}, 24, 0),
}


def can_play(way, couch):
    alone, on_phones = len(COUCHES[couch]) == 1, set(COUCHES[couch]) == {OnPhone}
    return alone if way == "rival" else alone or on_phones or not WAYS[way].secret_sides


GAMES = [(way, couch) for way, couch in product(WAYS, COUCHES) if can_play(way, couch)]


def one_push_from_the_end(options, **board):
    match = position(house=options.house, **{"pushes": 2} | board)
    if options.house.hammers:
        shields = tuple(shield_on(match.side(seat), seat, None, match.pushes) for seat in SEATS)
        match = replace(match, shields=shields)
    scores = (options.points_to_win - 1,) * 2
    state = flow.State(options, seed=7, match=match, phase=flow.Phase.PUSHING, scores=scores)
    flow.check(state)
    return state


def sit_down(rig, way, couch, **board):
    rig.rate = 4
    corners.open_screens(rig)
    people = [kind(rig) for kind in COUCHES[couch]]
    state = one_push_from_the_end(WAYS[way], **board)
    if way == "rival":
        onward = partial(JourneyMap, rig.couch)
        rig.stack.push(RivalMatch(rig.couch, [people[0].member, Member(RIVALS[0].player)], 0, state, onward))
    else:
        rig.stack.push(CubeScene(rig.couch, rig.couch.party.filled(2), built_in_stages()[0], state))
    return rig.top, people


def await_a_person(rig, scene, people):
    """Returns the seat of whoever must act, or None once the game is over."""
    for _ in range(2000):
        if rig.top is not scene:
            return None
        if scene.show.timeline.busy:
            rig.frame()
        elif scene.peeks:
            people[scene.peeks[0].seat].decline_to_peek(scene)
        elif scene.state.to_act in range(len(people)):
            rig.frame()  # in which their turn begins
            return scene.state.to_act
        else:
            rig.frame()
    raise AssertionError(f"stuck in {scene.phase}")


def play_on(rig, scene, people):
    while (seat := await_a_person(rig, scene, people)) is not None:
        if scene.state.phase is flow.Phase.PUSHING:
            people[seat].push(scene, seat, *advise(flow.view(scene.state, seat)))
        else:
            people[seat].go_on(scene)


def assert_won_by(rig, scene, seat):
    assert isinstance(rig.top, Results) and scene.state.winners == (seat,)
    name = scene.seats[seat].player.name
    assert rig.top.outcome.winners == [name] and name in rig.top.outcome.headline
    assert rig.couch.saves.newest_first == []
    see_results(rig)
    rig.wait(1)
    for phone in rig.phones:
        assert name in phone.view["note"]


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(("way", "couch"), GAMES)
def test_the_last_push_leads_to_the_winner(rig, way, couch, ending):
    board, slot, winner = ENDINGS[ending]
    scene, people = sit_down(rig, way, couch, **board)
    assert await_a_person(rig, scene, people) == 0
    people[0].push(scene, 0, slot, 0)
    assert scene.state.match.line
    play_on(rig, scene, people)
    assert_won_by(rig, scene, winner)


@pytest.mark.parametrize(("way", "couch"), GAMES)
def test_a_line_in_the_corner_that_nobody_calls_is_called_for_them(rig, way, couch):
    scene, people = sit_down(rig, way, couch, near=TOP_ROW)
    await_a_person(rig, scene, people)
    people[0].push(scene, 0, 0, 0)
    while rig.top is scene:
        rig.frame()
        assert all(phone.view for phone in rig.phones)
    assert_won_by(rig, scene, 0)


@pytest.mark.parametrize(("way", "couch"), [game for game in GAMES if game[0] != "rulebook"])
def test_a_remix_deals_again_and_play_goes_on(rig, way, couch):
    scene, people = sit_down(rig, way, couch, pushes=PUSHES_BEFORE_REMIX - 1)
    await_a_person(rig, scene, people)
    people[0].push(scene, 0, *advise(flow.view(scene.state, 0)))
    assert await_a_person(rig, scene, people) == 0 and "remix" in rig.phases
    people[0].go_on(scene)
    assert (scene.state.deals, scene.state.phase) == (2, flow.Phase.PUSHING)


@pytest.mark.parametrize("ending", ENDINGS)
def test_secret_sides_that_was_switched_off_at_its_last_push_goes_on_to_the_winner(rig, ending):
    board, slot, winner = ENDINGS[ending]
    scene, people = sit_down(rig, "secret sides", "two phones", **board)
    await_a_person(rig, scene, people)
    people[0].push(scene, 0, slot, 0)
    restart(rig)
    rig.rate = 4
    continue_with_phones(rig)
    for person in people:
        Phone(rig, token=person.phone.token, secret=rig.couch.phones.admission.secret)
    rig.until(lambda: isinstance(rig.top, CubeScene))
    scene = rig.top
    rig.until(lambda: rig.top is not scene)
    assert_won_by(rig, scene, winner)


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(("kind", "way"), [(OnPad, "tournament"), (OnPhone, "secret sides")])
def test_a_team_mates_last_push_leads_to_the_winning_side(rig, kind, way, ending):
    board, slot, winner = ENDINGS[ending]
    rig.rate = 4
    corners.open_screens(rig)
    people = [kind(rig) for _ in range(4)]
    state = one_push_from_the_end(replace(WAYS[way], own_steps=(0,) * 4), **board)
    rig.stack.push(scene := CubeScene(rig.couch, rig.couch.party.people, built_in_stages()[0], state))
    assert await_a_person(rig, scene, [people[scene.line_up.index(each)] for each in scene.seats]) == 0
    people[2].push(scene, 0, slot, 0)
    rig.until(lambda: rig.top is not scene)
    assert rig.top.outcome.winners == [person.member.player.name for person in people[winner::2]]
