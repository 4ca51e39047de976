from dataclasses import replace

import pytest

from game.cubes import flow
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button
from tests.support.cube_play import aim, near_a_line, play_out, settle, sit_down, take_turn
from tests.support.rig import Rig

A = Button.SOUTH


def with_cards(cards, **options):
    state = flow.new_game(flow.Options(tournament=True, choose_cards=False, **options), 5)
    return replace(state, match=replace(state.match, cards=cards))


def film(cards):
    """(phase, pixels) through both first peeks, a pause in mid-peek, some pushes and a hint."""
    rig, frames = Rig(), []
    game, pads = sit_down(rig, with_cards(cards))

    def look(seconds=0.1):
        rig.wait(seconds)
        frames.append((rig.top.phase, hash(rig.pixels())))

    for pad in pads:
        look()
        rig.press(pad, A)
        look(2.5)
        look(1)
        rig.hold(pad, A)
        look(0.5)
        rig.hold(pad, A, down=False)
        look()
        rig.press(pad, A)
    rig.press(pads[0], A)
    look(0.3)
    for _ in range(4):
        settle(rig, game)
        pad = pads[game.state.to_act]
        rig.press(pad, Button.NORTH)
        look(0.3)
        rig.press(pad, A)
    settle(rig, game)
    rig.press(pads[1], Button.WEST)
    rig.hold(pads[1], A)
    look(2.5)
    look(1)
    rig.press(pads[0], Button.START)
    look()
    rig.press(pads[0], Button.START)
    look(4)
    rig.close()
    return frames


def test_outside_a_peek_the_screen_never_depends_on_the_cards():
    one, two = film(((0, 1), (2, 3))), film(((4, 5), (6, 7)))
    assert [phase for phase, _ in one].count("peek") == 3
    for (phase, pixels), (other_phase, other_pixels) in zip(one, two, strict=True):
        assert phase == other_phase
        assert (pixels != other_pixels) == (phase == "peek"), phase


def test_a_peek_cannot_be_saved_up_or_taken_by_the_other_pad(rig):
    game, (one, two) = sit_down(rig, tournament=True, choose_cards=False)
    rig.press(two, A)
    assert game.phase == "peek-ask"
    rig.press(one, A)
    rig.hold(two, A)
    rig.wait(10)
    assert "peek" not in rig.phases
    rig.hold(one, A)
    assert game.phase == "look-away"


def test_open_cards_skip_the_peeks(rig):
    game, _ = sit_down(rig, tournament=True, open_cards=True)
    assert game.phase == "opening"


@pytest.mark.parametrize(
    ("cards", "scores"), [({"own_card": True}, (2, 0)), ({"snatch": True}, (0, 2)), ({}, (1, 0))]
)
def test_each_result_scores_and_a_fresh_deal_follows(rig, cards, scores):
    state, slot, face = near_a_line(tournament=True, **cards)
    game, pads = sit_down(rig, state)
    while game.peeks:
        take_turn(rig, game, pads)
    aim(rig, game, pads[0], slot, face)
    rig.press(pads[0], A)
    rig.until(lambda: game.phase == "peek-ask")
    assert (game.state.scores, game.state.match.starter) == (scores, 1)
    assert "verdict" in rig.phases


def test_two_pads_play_a_tournament_from_the_title_screen(rig):
    pads = [rig.plug(), rig.plug()]
    rig.reach_setup(0, pads)
    rig.choose(pads[0], "Game")
    rig.choose(pads[0], "Start!")
    rig.app.settings.speed = 4
    game = rig.top
    play_out(rig, game, pads)
    assert max(game.state.scores) >= 5
    assert rig.top.outcome.winners == [game.seats[game.state.winners[0]].player.name]


def ready_to_peek(rig):
    game, (pad, _) = sit_down(rig, tournament=True, choose_cards=False)
    rig.press(pad, A)
    rig.until(lambda: game.phase == "peek-ready")
    return game, pad


def test_a_tap_does_not_use_up_the_peek_and_shut_eyes_are_told_when_it_is_over(rig):
    game, pad = ready_to_peek(rig)
    rig.press(pad, A)
    assert (game.phase, rig.said[-1]) == ("peek-ready", Call.LOOK_AWAY)
    rig.hold(pad, A)
    rig.wait(1)
    rig.hold(pad, A, down=False)
    assert (game.phase, rig.said[-1]) == ("peek-seen", Call.LOOK_NOW)


@pytest.mark.parametrize("end", [lambda rig, pad: rig.wait(7), lambda rig, pad: rig.press(pad, Button.EAST)])
def test_shut_eyes_are_told_when_a_peek_is_given_up(rig, end):
    end(rig, ready_to_peek(rig)[1])
    assert rig.said[-1] == Call.LOOK_NOW


def test_two_presses_can_stand_in_for_holding_to_peek(rig):
    rig.app.settings.press_for_hold = True
    game, pad = ready_to_peek(rig)
    rig.press(pad, A)
    rig.wait(3)
    assert game.phase == "peek"
    rig.press(pad, A)
    assert game.phase == "peek-seen"
