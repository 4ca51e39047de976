import pytest

from game.engine.input.actions import Button
from game.match_game.flow import Mode, Phase
from game.match_game.screens.entry import demo_game
from game.shell.dialogs.dialog import Dialog
from game.shell.playing.results import Results
from tests.support.match_play import choose_game, pick
from tests.support.results import see_results


@pytest.fixture
def pads(rig):
    pads = [rig.plug(), rig.plug()]
    rig.reach_setup(1, pads)
    return pads


def run_until(rig, condition):
    """In long steps, drawing each phase once, as a whole game is minutes of play."""
    for _ in range(3000):
        if condition():
            return
        rig.app.update(0.1)
        if rig.top.phase not in rig.phases:
            rig.frame(0)
    raise AssertionError(f"stuck in {rig.top.phase}")


def play_question(rig, pads):
    scene = rig.top
    run_until(rig, lambda: scene.state.phase is Phase.ANSWERING)
    for pad in pads:
        pick(rig, pad, 0)
    run_until(rig, lambda: scene.state.phase is not Phase.ANSWERING)
    answered = scene.state.current
    run_until(rig, lambda: rig.top is not scene or scene.state.phase is Phase.READING)
    if isinstance(rig.top, Dialog):  # everybody gave one answer, so the game offers to bar it
        rig.choose(pads[0], "No, keep it")
        run_until(rig, lambda: rig.top is not scene or scene.state.phase is Phase.READING)
    assert scene.stage.scoreboard.shown == list(scene.state.scores)
    return answered


def play_out(rig, pads):
    scene = rig.top
    for _ in range(30):
        if rig.top is scene:
            play_question(rig, pads)
    assert isinstance(rig.top, Results)
    return scene.state


def test_two_pads_win_a_team_game_that_includes_times_up(rig, pads):
    choose_game(rig, pads[0], Mode.TEAM)
    rig.choose(pads[0], "Start!")
    practice = play_question(rig, pads)
    assert practice.practice and practice.question.text == "Name a fruit"
    assert rig.top.state.scores == (0, 0)

    late = play_question(rig, pads[:1])
    assert late.times_up and late.boards[1] is None
    assert {"lesson", "hurry", "times-up"} <= set(rig.phases)
    assert (rig.sounds.count("tick"), rig.sounds.count("buzzer")) == (10, 1)

    state = play_out(rig, pads)
    assert state.scores[0] >= 100
    assert rig.top.outcome.winners == ["Dino", "Rocket"]


def test_two_pads_play_singles_and_a_newcomer_is_in_the_rematch(rig, pads):
    choose_game(rig, pads[0], Mode.SINGLES)
    rig.choose(pads[0], "Start!")
    state = play_out(rig, pads)
    assert state.options.mode is Mode.SINGLES
    assert [s.score for s in rig.top.outcome.standings] == [f"{chips} chips" for chips in state.scores[:2]]

    see_results(rig)
    rig.press(rig.plug(), Button.SOUTH)
    rig.choose(pads[0], "Play again")
    assert len(rig.top.devices) == 3
    assert rig.top.state.current.practice  # the newcomer has had none


@pytest.mark.parametrize("name", ["team", "singles"])
@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_demo_plays_itself_to_a_winner(rig, name, reduced_motion):
    rig.app.settings.reduced_motion = reduced_motion
    rig.stack.push(demo_game(rig.couch, name))
    run_until(rig, lambda: isinstance(rig.top, Results))
    assert rig.top.outcome.winners
    assert "lesson" not in rig.phases
