from dataclasses import replace

from game.cubes import flow
from game.cubes.pairs import Pairs
from game.cubes.seating import options_for
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button
from game.party.level import Level
from game.shell.title.title import Title
from tests.support.cube_play import near_a_line, opened, settle, sit_down
from tests.support.cube_positions import position
from tests.support.rig import Rig
from tests.support.shortcuts import make_a_move

A = Button.SOUTH


def test_a_hint_aims_at_a_winning_push(rig):
    game, (one, _) = sit_down(rig, near_a_line()[0])
    rig.press(one, Button.NORTH, A)
    assert game.state.match.line.seat == 0


def test_undo_against_the_computer_takes_back_its_reply_too(rig):
    game, (pad,) = sit_down(rig, people=1, starter=1)
    rig.until(lambda: game.phase == "pushing")
    before = game.state
    rig.press(pad, A)
    rig.until(lambda: game.phase == "pushing" and game.state.to_act == 0)
    rig.press(pad, Button.SELECT)
    settle(rig, game)
    assert game.state == game.show.state == before


def test_undo_between_people_needs_the_other_pad(rig):
    game, (one, two) = sit_down(rig, opened())
    rig.press(two, A)
    settle(rig, game)
    rig.press(two, Button.SELECT)
    rig.wait(1)
    rig.press(two, A)
    rig.press(one, Button.EAST)
    assert (rig.top, game.state.match.pushes) == (game, 1)
    rig.press(two, Button.SELECT)
    rig.wait(1)
    rig.press(one, A)
    assert game.state == opened()


def test_a_little_ones_cursor_stays_where_they_left_it(rig):
    pad = rig.plug()
    rig.couch.party.toggle_little_one(rig.seat(pad))
    game, _ = sit_down(rig, people=0, little_ones=(True, False), hammers=(4, 0), starter=1)
    rig.until(lambda: game.phase == "pushing")
    rig.wait(0.5)
    assert game.aim.slots[0] == 12


def test_the_last_step_starts_the_cursor_on_a_good_slot_on_some_turns_only(rig):
    state, slot, _ = near_a_line(guided=0)
    turns = [replace(state, seed=seed) for seed in range(200)]
    assert 60 < sum(map(flow.guided, turns)) < 100
    game, _ = sit_down(rig, next(filter(flow.guided, turns)))
    rig.frame()
    assert game.aim.slots[0] == slot


def test_hints_can_run_out_and_one_that_is_on_show_costs_nothing(rig):
    game, (_, two) = sit_down(rig, opened(hints=2))
    rig.press(two, Button.NORTH, Button.NORTH)
    assert game.state.hints_left == 1
    rig.press(two, Button.LEFT, Button.NORTH, Button.LEFT)
    aimed = game.aim.slots[1]
    rig.press(two, Button.NORTH)
    assert (game.state.hints_left, game.aim.slots[1], rig.said[-1]) == (0, aimed, Call.NO_HINTS)


def test_the_badge_is_set_in_the_lobby_remembered_and_brings_its_house_rule(rig):
    pad = rig.plug()
    rig.stack.push(Title(rig.couch))
    rig.press(pad, A, Button.NORTH, A)
    make_a_move(rig, [pad])
    rig.close()
    later = Rig()
    pad = later.plug()
    later.reach_setup(0, [pad])
    assert later.couch.shared(Pairs).hand(later.top.seats).hammers == (4, 0)
    later.choose(pad, "Rulebook")
    later.choose(pad, "Right side")
    later.close()
    options = options_for(later.top.choices, later.top.seats, 0)
    assert (options.house, options.secret_sides) == (flow.Options(rulebook=True).house, True)
    assert later.top.seats[1].player.level is Level.MEDIUM


def test_a_hint_stops_the_other_sides_four_and_says_so(rig):
    threatened = replace(
        opened(), match=position((15, 16), (5, 6, 7, 8), far_character=4, held=(0, 2, 1, 3, 14, 5))
    )
    game, (one, _) = sit_down(rig, threatened)
    rig.press(one, Button.NORTH)
    assert game.aim.hinted in range(5, 10) and rig.said[-1] == Call.HINT_TO_BLOCK


def test_the_focus_stays_on_rulebook_while_rows_come_and_go_above_it(rig):
    pad = rig.plug()
    rig.reach_setup(0, [pad])
    rig.focus(pad, "Rulebook")
    for wanted in (True, False, True):
        rig.press(pad, Button.RIGHT)
        assert (rig.top.row.label, rig.top.choices.rulebook) == ("Rulebook", wanted)
