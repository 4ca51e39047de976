from dataclasses import replace

import pytest

from game.cubes import flow
from game.cubes.computer import best_faces
from game.engine.input.actions import Button
from game.rules.cubes.own_line import starting_slot
from game.rules.cubes.scoring import Outcome
from tests.support.cube_play import aim, near_a_line, opened, play_out, settle, sit_down
from tests.support.results import see_results


@pytest.mark.parametrize("people", [1, 2])
def test_from_the_title_screen_to_a_winner_and_a_rematch(rig, people):
    pads = [rig.plug() for _ in range(people)]
    rig.reach_setup(0, pads)
    rig.press(pads[0], Button.SOUTH)
    game = rig.top
    play_out(rig, game, pads)
    assert rig.top.outcome.winners == [game.seats[game.state.winners[0]].player.name]
    assert rig.phases[-7:] == ["calling", "match", "breath", "flip", "verdict", "replay", "results"]
    see_results(rig)
    rig.press(pads[0], Button.SOUTH)
    assert rig.top.phase == "deal"
    assert rig.top.state.match.grid != game.state.match.grid


def test_a_push_takes_a_second_and_a_fifth_of_game_time(rig):
    game, (_, two) = sit_down(rig, opened())
    rig.press(two, Button.SOUTH)
    rig.wait(1.1)
    assert game.phase == "bounce"
    rig.wait(0.15)
    assert rig.phases[-5:] == ["fly", "slide", "tumble", "bounce", "pushing"]


def test_presses_during_a_push_are_kept(rig):
    game, (one, two) = sit_down(rig, opened())
    rig.press(two, Button.SOUTH, Button.SOUTH)
    rig.press(one, Button.LEFT, Button.RB, Button.SOUTH)
    slot = starting_slot(game.state.match.board, 12) - 1
    held, offered = game.state.match.held, best_faces(flow.view(game.state, None))[slot]
    rig.wait(4)
    assert game.state.match.pushes == 2
    assert game.state.match.side(0)[slot] == held[(offered + 1) % 6]


def test_the_prompts_stay_as_they_were_and_give_no_five_away_until_the_push_has_landed(rig):
    state, slot, face = near_a_line()
    game, (one, _) = sit_down(rig, state)
    aim(rig, game, one, slot, face)
    rig.press(one, Button.SOUTH, Button.SELECT)
    assert {"Aim", "Push", "Turn", "Hint (3)"} <= rig.words().keys() and "MATCH!" not in rig.words()
    settle(rig, game)
    assert rig.top is game and "MATCH!" in rig.words()


def test_the_right_hand_player_aims_in_their_own_mirror(rig):
    game, (_, two) = sit_down(rig, opened())
    held = game.state.match.held
    rig.press(two, Button.LEFT)
    face = game.aim.face
    rig.press(two, Button.SOUTH)
    assert game.state.match.shows(1)[11] == held[face]
    assert game.table.grids[1].rect(13).x < game.table.grids[1].rect(12).x


def test_the_preview_shows_on_both_sides(rig):
    game, (_, two) = sit_down(rig, opened())
    rig.app.settings.reduced_motion = True
    rig.wait(0.5)

    def slots():
        return [rig.draw().subsurface(grid.rect(12)).copy().get_buffer().raw for grid in game.table.grids]

    before = slots()
    rig.press(two, Button.RB)
    assert all(a != b for a, b in zip(before, slots(), strict=True))


def test_a_locked_cube_refuses_and_changes_nothing(rig):
    game, (one, two) = sit_down(rig, opened())
    rig.press(two, Button.SOUTH)
    settle(rig, game)
    before = game.state
    aim(rig, game, one, 12, 0)
    rig.press(one, Button.SOUTH)
    assert (game.state, rig.sounds[-1]) == (before, "refuse")
    assert game.aim.refused.running


@pytest.mark.parametrize(("snatch", "winner"), [(False, "Dino"), (True, "Rocket")])
def test_the_call_is_made_for_a_player_who_waits_and_the_cards_decide(rig, snatch, winner):
    state, slot, face = near_a_line(snatch=snatch)
    game, (one, _) = sit_down(rig, state)
    aim(rig, game, one, slot, face)
    rig.press(one, Button.SOUTH)
    rig.until(lambda: rig.top is not game)
    assert rig.top.outcome.winners == [winner]
    assert ("snatch" in rig.sounds) == snatch == (game.state.result.outcome is Outcome.SNATCH)


def test_a_remix_is_announced(rig):
    state = opened()
    game, (_, two) = sit_down(rig, replace(state, match=replace(state.match, pushes=59)))
    rig.press(two, Button.SOUTH)
    rig.wait(10)
    assert "remix" in rig.phases and "remix" in rig.sounds
    assert (game.phase, game.state.deals) == ("opening", 2)
