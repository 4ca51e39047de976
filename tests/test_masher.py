from functools import partial

import pytest

from game.cubes.journey.stops import PUZZLE_STOPS
from game.cubes.screens.set_up.screen import CubeSetup
from game.engine.input.actions import MOUSE, Button
from game.match_game.flow import POOL, AnswerBy, Mode, ShowRound
from game.match_game.screens.set_up.screen import MatchSetup
from game.shell.controllers.new_button import NewButton
from game.shell.controllers.remap import Remap
from game.shell.title.title import Title
from tests.support.corners import (
    a_line,
    faces,
    full_sticker_book,
    last_game,
    late_arrival,
    lesson_offer,
    lit_slots,
    one_press,
    open_screens,
    own_four,
    puzzle,
    questions,
    rewards,
    show,
)
from tests.support.journey import prefer_a_match
from tests.support.masher import WILD, Masher
from tests.support.one_press import go_to_finale
from tests.support.phone_masher import DEEDS
from tests.support.rig import device_of
from tests.support.shortcuts import launch


@pytest.mark.parametrize("seed", [1, 2])
def test_mashing_breaks_nothing_and_every_screen_has_a_way_out(rig, home, seed):
    masher = Masher(rig, seed, dt=1 / 20, draw_every=25)
    masher.run(8000, longest=300)
    assert masher.escapes >= 5
    assert {"Lobby", "Reconnect", "_Paused"} <= set(masher.screens)
    assert {"CubeScene", "MatchScene"} & set(masher.screens)
    assert {"tap", "sleep", "repeat", "nonsense"} <= set(masher.phones.did)
    assert rig.couch.store.problems == []
    assert not (home / "errors.log").exists()


@pytest.mark.parametrize(("setup", "travels"), [(CubeSetup, False), (CubeSetup, True), (MatchSetup, False)])
def test_a_flurry_of_clicks_breaks_no_game_that_is_played_with_the_mouse(rig, home, setup, travels):
    if not travels:
        prefer_a_match(rig.couch)
    launch(rig, 1)
    open_screens(rig, pads=0)
    rig.couch.party.join(MOUSE)
    rig.stack.push(setup(rig.couch))
    rig.stack.push(rig.top.start())
    masher = Masher(rig, 1, dt=1 / 10, draw_every=25)
    masher.mood, masher.pointing = (0, []), 0.5
    for _ in range(600):
        masher.mash()
    masher.find_the_way_out()
    assert len(masher.phases) > 4 and not (home / "errors.log").exists()


@pytest.mark.parametrize(("phones", "reached"), [(0, {"solved", "journeymap"}), (1, {"fly"})])
def test_mashing_breaks_no_journey(rig, home, phones, reached):
    launch(rig, 2)
    masher = Masher(rig, 1, dt=1 / 10, draw_every=25)
    buttons = [each for each in WILD[1] if each is not Button.START]
    masher.mood = (0.3, [*buttons, *[Button.SOUTH, Button.NORTH] * 6])
    puzzle(rig, PUZZLE_STOPS[7], pads=2 - phones)
    masher.phones.arrive(phones, seated=1.0)
    for _ in range(700):
        masher.mash()
    masher.find_the_way_out()
    assert reached <= masher.phases and not (home / "errors.log").exists()


def test_mashing_breaks_no_full_sticker_book_of_fifty_players(rig, home):
    launch(rig, 2)
    masher = Masher(rig, 1, dt=1 / 10, draw_every=10)
    buttons = [each for each in WILD[1] if each not in (Button.EAST, Button.START)]
    masher.mood, masher.pointing = (0.5, buttons), 0.1
    full_sticker_book(rig)
    book, opened = rig.top, set()
    masher.phones.arrive(2, seated=1.0)
    for _ in range(500):
        masher.mash()
        opened.add(book.spread)
    masher.find_the_way_out()
    assert len(opened) > 10 and not (home / "errors.log").exists()


def test_there_is_a_way_out_when_pressing_back_gives_that_button_another_job(rig):
    pad, _ = rig.plug(), rig.plug()
    rig.stack.reset(Title(rig.couch), Remap(rig.couch), NewButton(rig.couch, device_of(pad), Button.NORTH))
    Masher(rig, 1, draw_every=1000).find_the_way_out()
    assert rig.app.controls.devices.jobs(device_of(pad))[Button.NORTH] == "b"
    assert rig.top.phase == "title"


@pytest.mark.parametrize(
    ("mode", "pads", "sharer"),
    [(Mode.SHOW, 2, False), (Mode.SHOW, 1, True), (Mode.PANEL, 1, False), (Mode.PANEL, 2, False)],
)
def test_mashing_breaks_no_show_or_panel_game(rig, home, mode, pads, sharer):
    launch(rig, pads)
    masher = Masher(rig, 1, dt=1 / 10, draw_every=25)
    one_press(rig, mode, pads, sharer)
    game = rig.top
    for _ in range(3000 if sharer else 1500):  # a passed pad waits for its own button
        masher.mash()
    masher.find_the_way_out()
    assert masher.screens["MatchScene"] and game.state.options.mode is mode and game.state.played > 1
    assert not (home / "errors.log").exists()


@pytest.mark.parametrize("people", [2, 4, 6])
def test_mashing_breaks_no_round_of_the_show(rig, home, people):
    launch(rig, 3)
    masher = Masher(rig, 1, dt=1 / 4, draw_every=15)
    masher.mood, masher.pointing = (0.15, [each for each in WILD[1] if each is not Button.START]), 0
    for name in (*(each for each in POOL if people > 2 or each is not ShowRound.WHO_HERE), None):
        rig.stack.reset(Title(rig.couch))
        game = show(rig, people, (name or ShowRound.THINK_ALIKE,), seconds=5)
        if name is None:
            go_to_finale(rig, game)
        played, patience = game.state.played, masher.frames + 2000
        while game.state.played == played or game.phase != "wall":
            masher.mash()
            assert masher.frames < patience, name
    masher.find_the_way_out()
    assert not (home / "errors.log").exists()


@pytest.mark.parametrize(
    "corner",
    [
        open_screens,
        a_line,
        partial(one_press, mode=Mode.SHOW, pads=2),
        partial(questions, way=AnswerBy.WRITE, mode=Mode.SINGLES, sharer=True),
    ],
    ids=["menus", "cubes", "pair", "writing"],
)
def test_phones_that_drop_return_repeat_and_talk_nonsense_break_nothing(rig, home, corner):
    launch(rig, 3)
    masher = Masher(rig, 1, dt=1 / 5, draw_every=25)
    masher.mood, masher.pointing, masher.phones.often = (0, []), 0, 0.4
    corner(rig)
    masher.phones.arrive(3, seated=1.0)
    for _ in range(400):
        masher.mash()
    masher.find_the_way_out()
    assert set(masher.phones.did) == set(DEEDS)
    assert len(masher.phases) > 3 and not (home / "errors.log").exists()


@pytest.mark.parametrize(
    ("corner", "other", "screen"), [(rewards, Button.RB, "NewCubes"), (last_game, Button.NORTH, "Goodnight")]
)
def test_mashing_breaks_no_results(rig, home, corner, other, screen):
    """With another game on offer, the top button would open the album and keep the masher there."""
    launch(rig, 3)
    masher = Masher(rig, 1, dt=1 / 10, draw_every=10)
    masher.mood, masher.pointing = (0.3, [*[Button.SOUTH] * 4, other, Button.LEFT]), 0
    corner(rig)
    for _ in range(500):
        masher.mash()
    masher.find_the_way_out()
    assert masher.screens[screen] and not (home / "errors.log").exists()


@pytest.mark.parametrize("corner", [faces, late_arrival])
def test_mashing_among_fifty_faces_renames_nobody_and_shows_no_two_alike(rig, home, corner):
    launch(rig, 5)
    masher, party = Masher(rig, 1, dt=1 / 10, draw_every=10), rig.couch.party
    masher.mood, masher.pointing, masher.phones.often = (0.25, WILD[1]), 0.1, 0.2
    for _ in range(4):
        corner(rig)
        screen, names = rig.top, {player.id: player.name for player in party.family.players}
        masher.phones.arrive(2, seated=0)
        for _ in range(300):
            if rig.top.phase not in ("lobby", "latearrival", "naming", "claimseat"):
                break
            masher.mash()
            everybody = {
                each.id: each for each in (*party.family.players, *(it.player for it in party.members))
            }
            assert len({each.avatar for each in everybody.values()}) == len(everybody)
            assert {player.id: player.name for player in party.family.players} == names
        masher.find_the_way_out()
    assert masher.screens[type(screen).__name__] > 20 and not (home / "errors.log").exists()


@pytest.mark.parametrize(
    ("corner", "phase"), [(lit_slots, "replay"), (own_four, "fly"), (lesson_offer, "learn-done")]
)
def test_mashing_gets_through_lit_slots_the_question_about_a_four_and_the_lesson(rig, home, corner, phase):
    launch(rig, 2)
    masher = Masher(rig, 1, dt=1 / 5, draw_every=20)
    buttons = [*[Button.SOUTH] * 4, Button.NORTH, Button.WEST, Button.LEFT, Button.UP]
    masher.mood, masher.pointing = (0.6, buttons), 0
    corner(rig)
    while phase not in masher.phases and masher.frames < 3000:
        masher.mash()
    masher.find_the_way_out()
    assert phase in masher.phases and not (home / "errors.log").exists()
