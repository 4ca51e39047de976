"""A game starts in a few presses, and no celebration holds anybody up."""

import pytest

from game.engine.input.actions import Button
from game.match_game.flow import Mode
from game.match_game.screens.entry import demo_game
from game.match_game.screens.scene import MatchScene
from game.match_game.screens.set_up.screen import MatchSetup
from game.shell.title.title import Title
from tests.support import cube_play, grown_ups, match_play
from tests.support.results import see_results
from tests.support.shortcuts import launch, win_the_cubes

A, Y = Button.SOUTH, Button.NORTH


def skips(rig, game, pad, phase):
    """Whether a press ends the beat. The screen must offer it."""
    rig.until(lambda: game.phase == phase)
    rig.wait(0.85 if phase in ("breath", "flip") else 0.35)
    beat = (game.studio if isinstance(game, MatchScene) else game.show).timeline
    assert game.phase == phase
    assert "Next" in rig.words(), phase
    rig.press(pad, A)
    return rig.top is not game or beat.elapsed < 0.1


def three_alike(rig, **options):
    pads = match_play.seated_pads(rig, 3)
    game = match_play.start(rig, **options)
    for pad in pads:
        match_play.pick(rig, pad, 0)
    return game, pads


def test_two_new_players_push_within_six_presses_each(rig):
    one, two = launch(rig)
    # Join, ready, game, start, no to the tutorial, skip the opening, and a push each.
    script = [one, two, one, two, one, one, two, one, one, two]
    for pad, button in zip(script, [*[A] * 6, Button.EAST, A, A, A], strict=True):
        rig.press(pad, button)
        rig.wait(3)
    assert rig.top.state.match.pushes == 1
    assert max(map(script.count, (one, two))) <= 6


def test_a_rematch_takes_one_press(rig):
    game, pads = win_the_cubes(rig)
    see_results(rig)
    rig.press(pads[1], A)
    assert (rig.top.phase, rig.top.seats) == ("deal", game.seats)


def test_each_beat_of_a_snatch_can_be_skipped_by_either_player(rig):
    game, pads = win_the_cubes(rig, snatch=True)
    for index, phase in enumerate(("match", "breath", "flip", "verdict", "replay")):
        assert skips(rig, game, pads[index % 2], phase), phase


def test_each_celebration_of_a_question_can_be_skipped(rig):
    game, pads = three_alike(rig)
    for phase in ("reveal", "match", "match", "cheer", "scoring", "scores"):
        assert skips(rig, game, pads[1], phase), phase


def test_with_wait_for_me_messages_stay_until_a_press_but_a_demo_plays_on(rig):
    rig.app.settings.own_pace = True
    game, pads = win_the_cubes(rig)
    rig.wait(40)
    assert game.phase == "verdict"
    rig.press(pads[0], A)
    rig.until(lambda: rig.top.phase == "results", 7)
    setup = MatchSetup(rig.couch)
    setup.mode = Mode.TEAM
    rig.stack.replace(setup.start())
    for phase in ("question", "lesson"):
        rig.wait(30)
        assert rig.top.phase == phase
        rig.draw()
        rig.press(pads[1], A)
    rig.stack.replace(demo_game(rig.couch, "singles"))
    rig.until(lambda: rig.top.state.played == 2)


@pytest.mark.parametrize("index", [0, 1])
def test_start_opens_the_game_that_is_lit(rig, index):
    rig.stack.push(Title(rig.couch))
    rig.gather([pad := rig.plug()])
    rig.press(pad, *[Button.RIGHT] * index, Button.START)
    assert type(rig.top).__name__ == ("CubeSetup", "MatchSetup")[index]


def test_after_a_grown_up_s_visit_one_press_goes_back_to_the_game(rig):
    game, (pad, _) = cube_play.sit_down(rig)
    rig.press(pad, Button.START)
    grown_ups.by_pad(rig, pad)
    rig.press(pad, Button.EAST, Button.SOUTH)
    assert rig.top is game
