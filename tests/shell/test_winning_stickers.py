"""A sticker is won in play: it is kept at once, and celebrated once."""

import pytest

from game.cubes import flow
from game.cubes.screens.entry import demo_game
from game.cubes.screens.lesson.tutorial import Tutorial
from game.cubes.stages import built_in_stages
from game.engine.input.actions import Button
from game.match_game.flow import Mode
from game.match_game.screens import entry
from game.rules.stickers.page import Sticker
from game.rules.stickers.places import sticker_for
from game.shell.playing.flying_stickers import CORNER
from game.ui.painter import Painter
from tests.support import cube_play, one_press
from tests.support.restart import carry_on, restart
from tests.support.results import see_results, win_earlier
from tests.support.shortcuts import win_the_cubes

A = Button.SOUTH


def match_an_answer(rig):
    """Returns the scene, its pads and the picture, as the question is scored."""
    pads = one_press.sit(rig, 2)
    scene = one_press.start(rig, Mode.SHOW)
    picture = one_press.on_show(scene)[0].picture
    for seat, pad in enumerate(pads):
        one_press.pick(rig, pad, seat, 0)
    return scene, pads, picture


def test_a_matched_picture_peels_off_and_flies_while_the_show_goes_on(rig):
    scene, _, picture = match_an_answer(rig)
    assert rig.couch.stickers.all == []
    rig.until(lambda: scene.state.played)
    (flight,) = scene.flying_stickers.flights
    assert flight.picture == sticker_for(picture).picture and picture in rig.couch.stickers
    assert scene.stage.reveal.pile.place_of_group(0).box.collidepoint(flight.start.center)
    one_press.await_pick(rig)
    assert [sound for sound in rig.sounds if sound in ("peel", "stick")] == ["peel", "stick"]
    rig.wait(0.6)  # the album in the corner stays for a moment
    assert not scene.flying_stickers.flights


def test_a_sticker_that_is_in_the_album_is_not_celebrated(rig):
    scene, _, picture = match_an_answer(rig)
    win_earlier(rig.couch, [Sticker(picture)])
    rig.until(lambda: scene.state.played)
    assert not scene.flying_stickers.flights and not rig.couch.tonight.take_winnings().new


def test_a_press_that_moves_the_show_on_sends_the_sticker_on_its_way(rig):
    scene, pads, _ = match_an_answer(rig)
    rig.until(lambda: scene.state.played)
    rig.wait(0.6)
    rig.press(pads[0], A)
    rig.until(lambda: scene.studio.takes_answers)
    assert "stick" in rig.sounds


@pytest.mark.parametrize("less_motion", [False, True])
def test_with_less_motion_it_is_seen_on_its_tile_and_then_on_the_album(rig, monkeypatch, less_motion):
    rig.app.settings.reduced_motion = less_motion
    scene, _, _ = match_an_answer(rig)
    rig.until(lambda: scene.state.played)
    places, paint = [], Painter(rig.app.screen, rig.app.settings)
    monkeypatch.setattr(Painter, "sprite", lambda paint, image, centre, *more: places.append(tuple(centre)))
    monkeypatch.setattr(Painter, "picture", lambda *arguments: None)
    monkeypatch.setattr(Painter, "disc", lambda *arguments: None)
    for _ in range(25):
        scene.flying_stickers.update(0.1)
        scene.flying_stickers.paint(paint)
    assert (len(set(places)) == 2) == less_motion and CORNER.distance_to(places[-1]) < 20


@pytest.mark.parametrize("snatch", [False, True])
def test_a_five_is_kept_as_it_is_called_and_peels_off_at_the_verdict(rig, snatch):
    game, _ = win_the_cubes(rig, snatch)
    rig.until(lambda: game.phase == "calling")
    assert rig.couch.stickers.all == []
    rig.until(lambda: game.phase == "match")
    character = game.table.stage.characters[game.state.match.line.character]
    assert character.picture in rig.couch.stickers and not game.flying_stickers.flights
    rig.until(lambda: game.phase == "verdict")
    assert game.flying_stickers.flights
    assert list(see_results(rig).stickers.all) == [sticker_for(character.picture)]


def test_a_power_cut_loses_no_sticker_and_the_continued_game_does_not_celebrate_it(rig):
    game, _ = win_the_cubes(rig)
    rig.until(lambda: game.phase == "match")
    restart(rig)
    assert len(rig.couch.stickers.all) == 1
    carry_on(rig)
    assert not see_results(rig).stickers.all and "peel" not in rig.sounds


def test_the_stickers_of_a_game_that_was_quit_are_shown_by_the_next_results(rig):
    scene, _, picture = match_an_answer(rig)
    rig.until(lambda: scene.state.played)
    rig.stack.clear()
    game, _ = cube_play.sit_down(rig, cube_play.near_a_line()[0], people=0)
    game.step(flow.Push(0, 24, 0))
    assert sticker_for(picture) in see_results(rig).stickers.all


def test_demos_and_the_lesson_win_none(rig):
    one_press.sit(rig, 1)
    rig.stack.push(entry.demo_game(rig.couch, "pair"))
    rig.until(lambda: any(rig.top.state.scores), 600)
    lesson = Tutorial(rig.couch, rig.couch.party.people, built_in_stages()[0], flow.Options())
    for game in (demo_game(rig.couch, tournament=False), lesson):
        game.state, slot, face = cube_play.near_a_line()
        game.step(flow.Push(0, slot, face))
        game.step(flow.CallMatch(0))
    assert rig.couch.stickers.all == []
