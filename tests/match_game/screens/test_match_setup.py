import pytest

from game.engine.input.actions import Button
from game.match_game.flow import AnswerBy, Mode
from game.match_game.screens.set_up.screen import MatchSetup
from game.match_game.seating import Practised
from tests.support.match_play import choose_game, more_options, seated_pads
from tests.support.rig import device_of


def open_setup(rig, people, mode=Mode.TEAM):
    """With every row unfolded, and the focus back on Start."""
    pads = seated_pads(rig, people)
    rig.stack.push(MatchSetup(rig.couch))
    more_options(rig, pads[0], mode)
    rig.focus(pads[0], "Start!")
    return pads


def started(rig, pad):
    """The game's seats: a person's initial, or a dot for a computer player."""
    rig.choose(pad, "Start!")
    return "".join("." if seat.player.computer else seat.player.name[0] for seat in rig.top.seats)


@pytest.mark.parametrize(
    ("people", "seats"),
    [(1, "D....."), (2, "DR...."), (3, "DRU..."), (4, "DR.UD."), (5, "DRUDP."), (6, "DRUDPG")],
)
def test_computer_players_fill_the_teams(rig, people, seats):
    assert started(rig, open_setup(rig, people)[0]) == seats


def test_pressing_right_walks_your_own_player_to_the_other_team(rig):
    pads = open_setup(rig, 2)
    rig.press(pads[1], Button.RIGHT)
    assert started(rig, pads[0]) == "D..R.."


def test_the_menu_changes_sides_too_and_a_full_team_swaps(rig):
    pads = open_setup(rig, 6)
    rig.choose(pads[0], "Team")
    assert started(rig, pads[0]) == "RUDPGD"


def test_a_newcomer_leaves_chosen_sides_alone(rig):
    pads = open_setup(rig, 2)
    rig.press(pads[0], Button.RIGHT)
    rig.press(rig.plug(), Button.SOUTH)
    assert started(rig, pads[0]) == "RU.D.."


@pytest.mark.parametrize(("people", "seats"), [(1, "D.."), (2, "DR."), (3, "DRU"), (5, "DRUDP")])
def test_singles_seats_every_person_and_only_the_computer_players_that_make_three(rig, people, seats):
    pads = open_setup(rig, people, Mode.SINGLES)
    assert started(rig, pads[0]) == seats


def options_after(rig, *labels):
    (pad,) = open_setup(rig, 1)
    for label in labels:
        rig.choose(pad, label)
    rig.press(pad, Button.START)
    return rig.top.state.options


def test_one_press_starts_the_usual_game(rig):
    pads = seated_pads(rig, 6)
    rig.stack.push(MatchSetup(rig.couch))
    rig.press(pads[0], Button.SOUTH)
    options = rig.top.state.options
    assert (options.answer_by, options.seconds, options.per_card, options.wall_size) == (
        AnswerBy.PICK,
        60,
        None,
        16,
    )
    assert (options.target, options.question_limit, options.practice) == (100, 12, True)


def test_the_rows_reach_the_game_and_only_pick_has_a_practice(rig):
    options = options_after(rig, "How to answer", "Time", "Time", "Questions per card")
    assert (options.answer_by, options.seconds, options.per_card, options.practice) == (
        AnswerBy.WRITE,
        None,
        1,
        False,
    )


@pytest.mark.parametrize(
    ("labels", "target", "limit"),
    [
        (["Short team game"], 50, 12),
        (["12-question limit"], 100, None),
        (["Short team game", "Rulebook"], 100, None),
        (["Short team game", "Rulebook", "Rulebook"], 50, 12),
        (["Rulebook", "Short team game"], 50, None),
    ],
)
def test_the_rulebook_turns_both_house_rules_off(rig, labels, target, limit):
    options = options_after(rig, *labels)
    assert (options.target, options.question_limit) == (target, limit)


@pytest.mark.parametrize(("labels", "seats", "wall"), [([], "D.....", 8), (["MC"], "......", 16)])
def test_a_little_one_has_a_small_wall_unless_they_are_the_mc(rig, labels, seats, wall):
    (pad,) = open_setup(rig, 1)
    rig.couch.party.toggle_little_one(rig.couch.party.people[0])
    for label in labels:
        rig.choose(pad, label)
    assert (started(rig, pad), rig.top.state.options.wall_size) == (seats, wall)


def test_with_seven_people_somebody_is_always_the_mc(rig):
    pads = open_setup(rig, 7)
    rig.choose(pads[0], "MC")
    assert (started(rig, pads[0]), rig.couch.party.mc.player.name) == ("RUDPGF", "Dino")


@pytest.mark.parametrize(
    ("pads", "sharers", "tip"), [(1, 2, False), (1, 3, True), (2, 2, True), (3, 2, False)]
)
def test_paper_is_suggested_to_a_crowd_with_few_pads(rig, pads, sharers, tip):
    pad = seated_pads(rig, pads)[0]
    for _ in range(sharers):
        rig.couch.party.add_sharer(device_of(pad))
    rig.stack.push(MatchSetup(rig.couch))
    choose_game(rig, pad, Mode.TEAM)
    assert ("Paper" in rig.top.about) == tip
    more_options(rig, pad)
    rig.focus(pad, "How to answer")
    rig.press(pad, Button.LEFT)
    assert not rig.top.suggests_paper


def test_a_newcomer_gets_the_practice_that_the_others_have_had(rig):
    pad = rig.plug()
    rig.reach_setup(1, [pad])
    setup = rig.top
    choose_game(rig, pad, Mode.TEAM)
    rig.couch.shared(Practised).add(rig.couch.party.people)
    assert not setup.options.practice
    rig.couch.party.add_sharer(rig.couch.party.devices[0])
    rig.couch.party_changed()
    choose_game(rig, pad, Mode.TEAM)
    assert setup.options.practice
