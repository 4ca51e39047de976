"""The end of a game: what is said and shown, in what order, and the last game of an evening."""

from collections import Counter
from dataclasses import replace
from itertools import cycle, pairwise

import pytest

from game.engine.input.actions import Button
from game.match_game.flow import Mode, Phase
from game.party import tonight
from game.party.tonight import Tonight
from game.shell.playing.play import PlayScene
from game.shell.playing.results.screen import QUIET, Part
from game.shell.voice_lines import Call
from game.ui.painter import Painter
from tests.support import corners, cube_play, grown_ups, match_play, one_press
from tests.support.phone import seat_phone
from tests.support.results import page, see_results, win_earlier, win_tonight
from tests.support.shortcuts import launch

A = Button.SOUTH


def test_a_computer_player_that_wins_at_the_cubes_is_named(rig):
    game, _ = cube_play.sit_down(rig, people=1)
    game.state = replace(game.state, scores=(0, 1))
    game.end()
    assert rig.said[-3:] == ["Bolt.", Call.WINNER, Call.WELL_PLAYED]


def test_computer_players_that_win_the_match_game_are_named(rig):
    match_play.seated_pads(rig, 1)
    game = match_play.start(rig, Mode.SINGLES, 6, question_limit=3, seconds=10)
    rig.until(lambda: rig.top.phase == "results", 300)
    names = [game.seats[seat].player.name for seat in game.state.winners]
    assert 0 not in game.state.winners and all(name in rig.top.outcome.detail for name in names)


def end_cubes(rig, winner):
    game = rig.top
    game.state = replace(game.state, scores=(1 - winner, winner))
    game.end()
    return rig.top


def end_pair(rig, score):
    game = one_press.open_show(rig, Mode.SHOW)
    game.state = replace(game.state, scores=(score,), phase=Phase.OVER)
    game.studio.view = game.state
    game._end()
    return rig.top


def test_they_stand_in_the_games_own_place_and_not_on_the_wallpaper(rig, monkeypatch):
    one_press.sit(rig, 2)
    monkeypatch.setattr(Painter, "backdrop", lambda paint: pytest.fail("the menus' wallpaper was painted"))
    end_pair(rig, 30)
    studio = rig.draw().get_at((10, 500))
    rig.stack.clear()
    cube_play.sit_down(rig, people=0)
    end_cubes(rig, 0)
    rig.finish_sliding()
    assert rig.draw().get_at((10, 500)) != studio


def test_rivals_are_told_tonights_tally_with_the_leader_first(rig):
    _, pads = cube_play.sit_down(rig, rulebook=True)
    one_press.hurry(rig)
    tallies = []
    for winner in (0, 1, 1, 1, 0):
        tallies.append(end_cubes(rig, winner).tally)
        see_results(rig)
        rig.press(pads[0], A)
    scores = ["1 to 0!", "1 all!", "2 to 1!", "3 to 1!", "3 to 2!"]
    assert [each.words for each in tallies] == [f"Tonight {score}" for score in scores]
    assert [each.lines for each in tallies[1::3]] == [["One all!"], ["Rocket.", "Three to two!"]]


def test_people_who_play_together_pile_up_stars(rig):
    one_press.sit(rig, 2)
    assert end_pair(rig, 70).tally is None
    assert end_pair(rig, 100).tally.words == "5 stars tonight!"


def test_a_tally_belongs_to_its_sides_and_to_one_evening(monkeypatch):
    a, b, c = map(frozenset, "abc")
    evening = Tonight()
    monkeypatch.setattr(tonight.time, "time", lambda: 10.0**9)
    assert [evening.add_win(*each) for each in (([a, b], [a]), ([a, c], [c]), ([b, a], [a]))] == [
        [1, 0],
        [0, 1],
        [0, 2],
    ]
    monkeypatch.setattr(tonight.time, "time", lambda: 10.0**9 + 12 * 3600)
    assert evening.add_win([a, b], [b]) == [0, 1]


def test_a_masher_sees_the_winner_the_stickers_and_each_reward(rig):
    _, pads = cube_play.sit_down(rig)
    win_tonight(rig.couch, [*page("sea").stickers[:3], *page("woods").stickers[:3]])
    results, frames, mashed = end_cubes(rig, 0), Counter(), cycle(pads)
    while results.timeline.busy:
        frames[results.timeline.name] += 2
        rig.press(next(mashed), A)
        assert rig.top is results
    least = {Part.WINNER: 1, Part.STICKERS: 2.5, Part.WRAPPED: 2.3, Part.OPENED: 4.3, Part.SETTLING: 0.4}
    assert all(seconds <= frames[part] / 60 < seconds + 0.4 for part, seconds in least.items()), frames
    assert [line for line in rig.said if line in (Call.NEW_HAT, Call.NEW_AVATAR)] == [
        Call.NEW_HAT,
        Call.NEW_AVATAR,
    ]
    assert rig.sounds.count("stick") == 6


def test_what_is_nearly_won_is_a_page_that_has_just_grown(rig):
    cube_play.sit_down(rig)
    win_earlier(rig.couch, page("wild").stickers[:2])
    win_tonight(rig.couch, page("toys").stickers[:2])
    end_cubes(rig, 0)
    nearly = see_results(rig).nearly
    assert (nearly.coming.page.key, len(nearly.gaps)) == ("toys", 1)
    assert "1 more for a hat!" in rig.words() and Call.ONE_MORE_STICKER in rig.said


def test_a_phone_is_shown_the_new_stickers_and_the_reward(rig):
    launch(rig, 1)
    corners.open_screens(rig)
    phone = seat_phone(rig)
    cube_play.sit_down(rig, people=0)
    win_tonight(rig.couch, page("toys").stickers[:3])
    results = end_cubes(rig, 0)
    rig.until(lambda: phone.view["title"] == "3 new stickers!")
    assert {"Next", *(each.name for each in results.stickers.all)} == {
        each["label"] for each in phone.choices()
    }
    rig.until(lambda: phone.view["title"] == "A new hat!")


@pytest.mark.parametrize("button", list(Button))
def test_after_the_last_game_no_button_leads_anywhere_but_to_goodnight_and_the_title(rig, button):
    pads = launch(rig)
    one_press.hurry(rig)
    corners.last_game(rig)
    end_cubes(rig, 0)
    assert [row.label for row in see_results(rig).rows()] == ["Goodnight"]
    rig.press(pads[0], button, button, A)
    assert rig.top.phase == "goodnight" and not rig.couch.opened(PlayScene) and Call.GOODNIGHT in rig.said
    rig.press(pads[0], button, A)
    assert rig.top.phase == "goodnight"
    rig.until(lambda: rig.top.phase == "title", 15)
    assert_asleep(rig, pads[0])


def assert_asleep(rig, pad):
    rig.press(pad, *(each for each in Button if each not in (Button.EAST, Button.SELECT)))
    assert rig.top.phase == "title"
    assert [offer.label for offer in rig.top.offers("")] == ["Grown-ups", "Leave"]


def test_quitting_the_last_game_is_goodnight_too_and_only_a_grown_up_wakes_the_title(rig):
    pad, _ = launch(rig)
    rig.rate = 10
    corners.last_game(rig)
    rig.press(pad, Button.START)
    rig.choose(pad, "Quit this game")
    rig.confirm(pad)
    assert rig.top.phase == "goodnight"
    rig.wait(45)
    assert_asleep(rig, pad)
    assert Call.ASLEEP in rig.said
    grown_ups.by_pad(rig, pad)
    rig.choose(pad, "Last game")
    rig.press(pad, Button.EAST, Button.NORTH)
    assert rig.top.phase == "lobby"


def test_pulling_out_a_pad_at_the_last_results_leads_to_no_other_game(rig):
    pads = launch(rig)
    corners.last_game(rig)
    end_cubes(rig, 0)
    rig.unplug(pads[1])
    rig.wait(1.5)
    rig.press(pads[0], Button.EAST)
    assert_asleep(rig, pads[0])


@pytest.mark.parametrize("gap", [0.3, 1.8])
@pytest.mark.parametrize("then", ["a pause", "a direction"])
def test_tapping_next_never_answers_the_menu(rig, gap, then):
    _, pads = cube_play.sit_down(rig)
    results, rig.rate = end_cubes(rig, 0), 20
    for _ in range(round(9 / gap)):
        rig.press(pads[0], A)
        rig.wait(gap)
    assert rig.top is results and not results.timeline.busy
    rig.wait(QUIET) if then == "a pause" else rig.press(pads[1], Button.DOWN)
    rig.press(pads[0], A)
    assert rig.top.phase == "deal"


def test_the_album_opens_from_the_results(rig):
    _, pads = cube_play.sit_down(rig)
    end_cubes(rig, 0)
    results = see_results(rig)
    rig.press(pads[1], Button.NORTH)
    assert rig.top.phase == "stickerbook"
    rig.press(pads[1], Button.EAST)
    assert rig.top is results


def test_a_new_face_is_shown_to_all_four_and_their_names_have_room(rig, monkeypatch):
    one_press.sit(rig, 4)
    win_tonight(rig.couch, page("woods").stickers[:3])
    results, players = end_pair(rig, 30), [each.player for each in rig.couch.party.people]
    rig.until(lambda: results.timeline.name is Part.OPENED)
    pictures = []
    monkeypatch.setattr(Painter, "picture", lambda paint, picture, *_, **__: pictures.append(picture))
    rig.draw()
    assert {player.face for player in players} <= set(pictures)
    see_results(rig)
    names = [rig.words()[player.name] for player in players]
    assert all(right.centerx - left.centerx > 200 for left, right in pairwise(names))
