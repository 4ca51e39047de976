from threading import Event

import pytest

from game import background
from game.cubes import flow
from game.cubes.journey.stops import GATES, PUZZLE_STOPS, STOPS, SURPRISE
from game.cubes.rivals import MEDALS, RIVALS, RivalCall
from game.cubes.screens.journey.land import place_of
from game.cubes.screens.journey.map import LANDS_ROW, JourneyMap
from game.cubes.screens.journey.overview import land_place
from game.cubes.screens.rival_match import RivalMatch
from game.cubes.screens.set_up.screen import CubeSetup
from game.engine.input.actions import Button
from game.party.family import Family
from game.party.saved_games import SavedGames
from game.shell.lobby.lobby import Lobby
from game.shell.sticker_book.records import records_of
from game.shell.title.continuing import continue_game
from game.shell.title.title import Title
from game.shell.voice_lines import you_win
from tests.support import corners, cube_play
from tests.support.journey import await_turn, come_as_far_as, solve
from tests.support.results import see_results
from tests.support.rig import device_of

A, B, Y = Button.SOUTH, Button.EAST, Button.NORTH


@pytest.fixture
def pad(rig):
    rig.rate = 20
    rig.stack.reset(Title(rig.couch))
    return rig.plug()


def stored(rig):
    return Family(rig.couch.store).of(rig.couch.party.people[0].player.id)


def end_game(rig, pad, lose=False):
    cube_play.finish_line(rig, rig.top, pad, snatch=lose)
    see_results(rig)


def test_one_person_gets_the_journey_and_two_can_choose_it(rig, pad):
    setup = corners.open_screens(rig, CubeSetup)
    rig.press(pad, A)
    assert isinstance(rig.top, JourneyMap) and rig.top.stop == STOPS[0]
    rig.press(pad, B)
    rig.seat(rig.plug())
    rig.couch.party_changed()
    assert not isinstance(setup.start(), JourneyMap)
    rig.focus(pad, "Game")
    rig.press(pad, Button.LEFT, Button.START)
    assert len(rig.top.members) == 2


def test_one_person_who_chooses_a_match_is_offered_that_next_time(rig, pad):
    corners.open_screens(rig, CubeSetup)
    rig.choose(pad, "Game")
    rig.press(pad, Button.START)
    assert not any(isinstance(each, JourneyMap) for each in (rig.top, CubeSetup(rig.couch).start()))


def test_they_walk_on_after_a_puzzle_and_back_to_any_stop_but_not_ahead(rig, pad):
    corners.puzzle(rig, PUZZLE_STOPS[1])
    solve(rig, pad)
    rig.press(pad, A)
    rig.until(lambda: rig.top.walk.arrived)
    rig.press(pad, Button.RIGHT)
    assert (rig.top.stop, rig.sounds[-1]) == (STOPS[2], "refuse")
    rig.press(pad, Button.LEFT, Button.LEFT, A)
    assert await_turn(rig).stop == STOPS[0]


def test_the_shoulders_and_the_road_lead_from_land_to_land(rig, pad):
    journey = corners.journey(rig, PUZZLE_STOPS[12])
    rig.press(pad, Button.LB)
    assert (journey.stop, journey.land.stage.key) == (STOPS[0], RIVALS[0].stage)
    rig.press(pad, Button.RB, Button.RB)
    assert journey.stop == PUZZLE_STOPS[12]
    rig.press(pad, *[Button.LEFT] * 3)
    rig.until(lambda: journey.walk.arrived)
    assert (journey.stop, journey.land.stage.key) == (GATES[0], RIVALS[0].stage)


def test_a_surprise_is_at_their_level_and_no_frame_waits_for_it(rig, pad):
    background.puzzles.submit((dealing := Event()).wait, 30)
    journey = corners.journey(rig, SURPRISE)
    rig.press(pad, A)
    rig.wait(0.5)
    assert rig.top is journey
    dealing.set()
    background.puzzles.finish()
    assert await_turn(rig).attempt.puzzle.par == 6
    solve(rig, pad)
    rig.press(pad, A)
    assert (rig.top.stop, rig.top.travellers.progress[0].total) == (SURPRISE, 183)


def test_a_win_earns_the_medal_and_the_hat_and_opens_the_gate(rig, pad):
    corners.journey(rig, GATES[0])
    rig.press(pad, Button.RIGHT, A)
    assert (rig.top.rival, rig.top.state.hints_left(0)) == (RIVALS[0], 3)
    end_game(rig, pad)
    assert rig.top.outcome.prizes == [("🏅", True), ("🧢", True)]
    assert stored(rig).medals == (MEDALS[0].key,)
    assert stored(rig).hat == rig.couch.party.people[0].player.hat == "🧢"
    assert [each.medals for each in records_of(rig.couch).players] == [[MEDALS[0]]]
    rig.press(pad, A, A)
    assert await_turn(rig).stop == PUZZLE_STOPS[10]


def test_a_loss_earns_nothing_and_offers_another_go(rig, pad):
    corners.journey(rig, GATES[0])
    rig.press(pad, A)
    end_game(rig, pad, lose=True)
    assert tuple(rig.said[: rig.said.index(RivalCall.ANOTHER_GO)][-3:-1]) == you_win([RIVALS[0].player.name])
    rig.press(pad, A)
    assert (rig.top.rival, stored(rig).medals) == (RIVALS[0], ())


def test_beating_a_rival_again_leaves_the_chosen_hat_on(rig, pad):
    corners.journey(rig, PUZZLE_STOPS[50])
    rig.press(pad, Button.LEFT, A)
    rig.until(lambda: isinstance(rig.top, RivalMatch))
    end_game(rig, pad)
    assert (rig.top.outcome.prizes, stored(rig).hat) == ((), RIVALS[4].hat)


def test_hats_are_changed_on_the_map_and_in_the_lobby(rig, pad):
    corners.journey(rig)
    rig.press(pad, Y)
    assert stored(rig).hat == ""
    rig.press(pad, Y, B, B, B)
    assert isinstance(rig.top, Lobby) and stored(rig).hat == RIVALS[0].hat
    rig.press(pad, Y, Button.DOWN, A)
    assert stored(rig).hat == rig.couch.party.people[0].player.hat == RIVALS[1].hat


def test_continue_gives_the_rival_and_the_hat_back(rig, pad):
    corners.journey(rig)
    rig.press(pad, A)
    while not rig.top.state.match.pushes:
        cube_play.settle(rig, rig.top)
        cube_play.take_turn(rig, rig.top, [pad])
    saves = SavedGames(
        rig.couch.store, Family(rig.couch.store), {game.key: game.position for game in rig.couch.games}
    )
    continue_game(rig.couch, *saves.interrupted)
    rig.wait(1)
    rig.press(pad, A)
    rig.until(lambda: isinstance(rig.top, RivalMatch), 10)
    assert rig.top.rival is RIVALS[5] and rig.top.state.options.secret_sides
    assert rig.top.seats[0].player.hat == RIVALS[4].hat


def test_the_rival_plays_with_its_own_strength(rig, pad):
    corners.journey(rig, GATES[0])
    rig.press(pad, A)
    cube_play.settle(rig, scene := rig.top)
    rig.press(pad, A)
    slot, _ = RIVALS[0].push(flow.view(scene.state, 1), flow.chance(scene.state))
    rig.until(lambda: scene.state.match.pushes == 1)
    assert scene.state.match.last_slots[1] == slot


def test_a_first_match_at_a_gate_offers_the_lesson(rig, pad):
    corners.open_screens(rig, CubeSetup)
    come_as_far_as(rig.couch, rig.couch.party.people[0], GATES[0])
    rig.press(pad, A, A)
    assert rig.top.phase == "lessonoffer"
    rig.wait(1)
    rig.press(pad, B)
    assert rig.top.rival is RIVALS[0]


def test_a_click_plays_a_stop_that_is_reached_and_not_one_beyond(rig, pad):
    corners.journey(rig, GATES[0])
    rig.click(place_of(STOPS[3]).center)
    assert await_turn(rig).stop == STOPS[3]
    rig.stack.replace(JourneyMap(rig.couch))
    rig.app.audio.voice.say()
    rig.click(land_place(LANDS_ROW, 1).center)
    assert (rig.top.stop, rig.sounds[-1]) == (GATES[0], "refuse")


def test_a_second_person_comes_along_and_a_third_closes_the_map(rig, pad):
    corners.journey(rig, GATES[0])
    rig.seat(rig.plug())
    rig.frame()
    assert (len(rig.top.members), rig.top.stop, rig.top.travellers.furthest) == (2, STOPS[0], GATES[0])
    rig.seat(rig.plug())
    rig.couch.party_changed()
    rig.frame()
    assert isinstance(rig.top, CubeSetup) and not isinstance(rig.top.start(), JourneyMap)


def test_a_third_person_who_joins_during_a_puzzle_is_in_the_next_game(rig, pad):
    pads = [pad, rig.plug()]
    corners.puzzle(rig, PUZZLE_STOPS[1], pads=2)
    rig.seat(rig.plug())
    rig.couch.party_changed()
    solve(rig, *pads)
    rig.top.moves(device_of(pad))[0].act()  # as a phone's tap may, just before a frame is drawn
    rig.draw()
    rig.frame()
    assert len(rig.top.seats) == 3 and not rig.top.journey


def test_two_travellers_meet_a_rival_as_one_side(rig, pad):
    rig.plug()
    journey = corners.journey(rig, GATES[0], pads=2)
    rig.press(pad, A)
    assert rig.top.sides.of(0) == journey.members
