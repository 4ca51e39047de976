import pytest

from game.cubes import flow
from game.cubes.rivals import MEDALS, RIVALS, RivalCall
from game.cubes.screens.ladder import LadderScreen
from game.cubes.screens.lesson.offer import note_offered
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
from tests.support.results import see_results

A, B, Y = Button.SOUTH, Button.EAST, Button.NORTH


@pytest.fixture
def pad(rig):
    rig.stack.reset(Title(rig.couch))
    return rig.plug()


def stored(rig):
    return Family(rig.couch.store).of(rig.couch.party.people[0].player.id)


def end_game(rig, pad, lose=False):
    cube_play.finish_line(rig, rig.top, pad, snatch=lose)
    see_results(rig)


def open_ladder(rig, pad):
    corners.open_screens(rig, CubeSetup)
    note_offered(rig.couch, rig.couch.party.people)
    rig.press(pad, A)
    assert isinstance(rig.top, LadderScreen)


def test_a_win_earns_the_medal_and_the_hat_and_opens_the_next_rival(rig, pad):
    open_ladder(rig, pad)
    rig.press(pad, Button.RIGHT, A)
    assert (rig.top.rival, rig.top.state.hints_left(0)) == (RIVALS[0], 3)
    end_game(rig, pad)
    assert rig.top.outcome.prizes == [("🏅", True), ("🧢", True)]
    assert stored(rig).medals == (MEDALS[0].key,)
    assert stored(rig).hat == rig.couch.party.people[0].player.hat == "🧢"
    assert [each.medals for each in records_of(rig.couch).players] == [[MEDALS[0]]]
    rig.press(pad, A, A)
    assert rig.top.rival is RIVALS[1]


def test_a_loss_earns_nothing_and_offers_another_go(rig, pad):
    open_ladder(rig, pad)
    rig.press(pad, A)
    end_game(rig, pad, lose=True)
    assert tuple(rig.said[: rig.said.index(RivalCall.ANOTHER_GO)][-3:-1]) == you_win([RIVALS[0].player.name])
    rig.press(pad, A)
    assert (rig.top.rival, stored(rig).medals) == (RIVALS[0], ())


def test_beating_a_rival_again_leaves_the_chosen_hat_on(rig, pad):
    corners.ladder(rig)
    rig.press(pad, Button.LEFT, Button.LEFT, A)
    end_game(rig, pad)
    assert (rig.top.outcome.prizes, stored(rig).hat) == ((), RIVALS[4].hat)


def test_hats_are_changed_on_the_ladder_and_in_the_lobby(rig, pad):
    corners.ladder(rig)
    rig.press(pad, Y)
    assert stored(rig).hat == ""
    rig.press(pad, Y, B, B, B)
    assert isinstance(rig.top, Lobby) and stored(rig).hat == RIVALS[0].hat
    rig.press(pad, Y, Button.DOWN, A)
    assert stored(rig).hat == rig.couch.party.people[0].player.hat == RIVALS[1].hat


def test_continue_gives_the_rival_and_the_hat_back(rig, pad):
    corners.ladder(rig)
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
    open_ladder(rig, pad)
    rig.press(pad, A)
    cube_play.settle(rig, scene := rig.top)
    rig.press(pad, A)
    slot, _ = RIVALS[0].push(flow.view(scene.state, 1), flow.chance(scene.state))
    rig.until(lambda: scene.state.match.pushes == 1)
    assert scene.state.match.last_slots[1] == slot


def test_a_first_game_on_the_ladder_offers_the_lesson(rig, pad):
    corners.open_screens(rig, CubeSetup)
    rig.press(pad, A, A)
    assert rig.top.phase == "lessonoffer"
    rig.wait(1)
    rig.press(pad, B)
    assert rig.top.rival is RIVALS[0]


def test_a_click_plays_a_rival_who_is_open_and_not_one_who_is_locked(rig, pad):
    open_ladder(rig, pad)
    rig.click(rig.words()[RIVALS[1].player.name].center)
    assert isinstance(rig.top, LadderScreen) and rig.sounds[-1] == "refuse"
    rig.click(rig.words()[RIVALS[0].player.name].center)
    assert rig.top.rival is RIVALS[0]


def test_company_closes_the_ladder(rig, pad):
    open_ladder(rig, pad)
    rig.press(rig.plug(), A)
    rig.wait(0.5)
    assert isinstance(rig.top, CubeSetup)
    assert not rig.top.journey
