import pytest

from game.engine.actions import Button
from game.scenes.match_game.setup import MatchSetup
from tests.support.match_play import seated_pads


def open_setup(rig, people):
    pads = seated_pads(rig, people)
    rig.stack.push(MatchSetup(rig.couch))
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


@pytest.mark.parametrize(("people", "seats"), [(1, "D.."), (5, "DRUDP.")])
def test_singles_always_has_a_seat_for_every_person(rig, people, seats):
    pads = open_setup(rig, people)
    rig.choose(pads[0], "Game")
    rig.focus(pads[0], "Players")
    rig.press(pads[0], Button.LEFT)
    assert started(rig, pads[0]) == seats
