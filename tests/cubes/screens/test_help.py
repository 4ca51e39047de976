from dataclasses import replace

from game.cubes import flow
from game.cubes.pairs import Pairs
from game.cubes.screens.play.hinting import HintCall
from game.cubes.seating import options_for
from game.engine.input.actions import Button
from game.engine.wording import word
from game.party.level import Level
from game.rules.cubes.helping_hand import HelpingHand
from game.shell.title.title import Title
from game.ui.reaction import THRILLED
from tests.support.cube_play import near_a_line, opened, settle, sit_down
from tests.support.cube_positions import position
from tests.support.restart import carry_on, restart
from tests.support.rig import Rig
from tests.support.shortcuts import make_a_move

A = Button.SOUTH


def test_a_hint_shows_its_reason_and_turns_the_cube_and_a_second_press_aims_for_nothing(rig):
    state, slot, face = near_a_line()
    game, (one, _) = sit_down(rig, state)
    name = game.table.stage.characters[state.match.held[face]].name
    rig.press(one, Button.NORTH, Button.UP)
    assert rig.said[-2:] == [word(name), HintCall.FOUR]
    assert {"Four alike!", "Where does this one go?", "Hint (2)"} <= rig.words().keys()
    assert (game.aim.hint.slot, game.aim.face) == (slot, face) and game.aim.slots[0] != slot
    rig.press(one, Button.NORTH, A)
    assert (game.state.match.line.seat, game.state.hints_left(0)) == (0, 2)


def test_the_bottom_button_after_a_hint_aims_at_the_bulb_and_then_pushes_there(rig):
    state, slot, _ = near_a_line()
    game, (one, _) = sit_down(rig, state)
    rig.press(one, Button.NORTH, A)
    assert (game.state.match, game.aim.slots[0]) == (state.match, slot)
    rig.press(one, A)
    assert (game.state.match.line.seat, game.state.hints_left(0)) == (0, 2)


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


def test_undo_is_in_the_pause_menu_for_whoever_chooses_it(rig):
    game, (one, two) = sit_down(rig, opened())
    rig.press(two, A)
    settle(rig, game)
    rig.press(two, Button.START)
    rig.choose(two, "Undo")
    rig.wait(1)
    rig.press(two, A)
    assert game.state.match.pushes == 1
    rig.press(one, A)
    assert game.state == opened()


def test_a_spent_hint_is_saved_at_once_and_hints_run_out(rig):
    game, (_, two) = sit_down(rig, replace(opened(), hints_taken=(0, 2)))
    rig.press(two, Button.NORTH)
    restart(rig)
    game, (_, two) = carry_on(rig)
    settle(rig, game)
    rig.press(two, Button.NORTH)
    assert (game.state.hints_taken, game.aim.hint, rig.said[-1]) == ((0, 3), None, HintCall.NONE_LEFT)
    assert HintCall.HOW not in game.idle_line.lines


def test_the_rulebook_offers_no_hint(rig):
    game, (_, two) = sit_down(rig, opened(rulebook=True))
    rig.press(two, Button.NORTH)
    assert game.aim.hint is None and not any("Hint" in words for words in rig.words())
    assert HintCall.HOW not in game.idle_line.lines


def test_the_prompts_are_one_row(rig):
    game, (one, two) = sit_down(rig, opened(tournament=True))
    rig.press(one, Button.EAST)
    rig.press(two, Button.EAST, A)
    settle(rig, game)
    below = {words: place for words, place in rig.words().items() if place.top > game.table.column.bottom}
    assert list(below) == ["Aim", "Push", "Turn", "Hint (3)", "Peek"]
    assert len({place.centery for place in below.values()}) == 1


def test_a_reaction_leaves_the_avatar_in_view(rig):
    rig.app.settings.reduced_motion = True
    game, _ = sit_down(rig, opened())

    def plate():
        left, top, width, height = game.table.layout.players[0]
        parts = (left, top, 100, height), (left + 100, top, width - 100, height)
        return [rig.draw().subsurface(part).copy().get_buffer().raw for part in parts]

    rig.finish_sliding()
    avatar, rest = plate()
    game.table.reactions[0].show(THRILLED)
    assert plate()[0] == avatar and plate()[1] != rest


def test_the_badge_is_set_in_the_lobby_remembered_and_brings_its_house_rule(rig):
    pad = rig.plug()
    rig.stack.push(Title(rig.couch))
    rig.press(pad, A, Button.NORTH, A)
    make_a_move(rig, [pad])
    rig.close()
    later = Rig()
    pad = later.plug()
    later.reach_setup(0, [pad])
    assert later.couch.shared(Pairs).hand(later.top.seats) == HelpingHand(0, 2)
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
    assert game.aim.hint.slot in range(5, 10) and rig.said[-1] == HintCall.BLOCK


def test_the_focus_stays_on_rulebook_while_rows_come_and_go_above_it(rig):
    pad = rig.plug()
    rig.reach_setup(0, [pad])
    rig.focus(pad, "Rulebook")
    for wanted in (True, False, True):
        rig.press(pad, Button.RIGHT)
        assert (rig.top.row.label, rig.top.choices.rulebook) == ("Rulebook", wanted)
