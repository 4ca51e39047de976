"""Seven people, an MC and shared pads, from the lobby to a game."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.input.actions import Button
from game.party.family import Family
from game.party.party import Party
from game.party.players import MOST_PEOPLE, MOST_PLAYERS
from game.party.stickers import Stickers
from game.shell.title.title import Title
from game.storage.store import Store
from tests.support.rig import device_of


def lobby(rig, count):
    pads = [rig.plug() for _ in range(count)]
    rig.stack.push(Title(rig.couch))
    for pad in pads:
        rig.press(pad, Button.SOUTH)
    return pads


def names(members):
    return [member.player.name for member in members]


def no_tutorial(rig, pad):
    assert rig.top.phase == "lessonoffer"
    rig.wait(1)
    rig.press(pad, Button.EAST)


def to_setup(rig, pads, game_index):
    for pad in pads:
        rig.press(pad, *[Button.SOUTH] * sum(m.device == device_of(pad) for m in rig.couch.party.people))
    rig.until(lambda: rig.top.phase == "choose", 2)
    rig.press(pads[0], *[Button.RIGHT] * game_index, Button.SOUTH)


def offer(rig):
    pad = rig.plug()
    rig.press(pad, Button.SOUTH, Button.SOUTH)
    assert rig.top.phase == "claimseat"
    rig.wait(0.5)
    return pad


def test_seven_pads_make_six_players_and_an_mc_and_an_eighth_is_told_why_not(rig):
    pads, party = lobby(rig, 8), rig.couch.party
    assert (len(party.players), party.mc.device) == (6, device_of(pads[6]))
    assert rig.couch.toasts.waiting[-1][0] == "The couch is full"
    to_setup(rig, pads[:7], 1)
    rig.press(pads[6], Button.RIGHT, Button.SOUTH)
    assert rig.top.seats == party.players


def test_the_seventh_takes_a_seat_that_comes_free(rig):
    pads, party = lobby(rig, 7), rig.couch.party
    rig.press(pads[2], Button.EAST)
    assert (len(party.players), party.mc) == (6, None)


def test_the_mc_can_play_the_cubes(rig):
    pads = lobby(rig, 7)
    to_setup(rig, pads, 0)
    rig.press(pads[0], Button.START)
    no_tutorial(rig, pads[0])
    assert rig.couch.party.mc in rig.top.line_up and len(rig.top.line_up) == 7


def test_a_shared_pad_dresses_and_readies_its_sharer_and_then_its_holder(rig):
    (pad,), party = lobby(rig, 1), rig.couch.party
    rig.press(pad, Button.RB, Button.RIGHT, Button.NORTH, Button.SOUTH)
    rig.wait(2)
    host, sharer = party.people
    assert (rig.top.phase, party.holder(device_of(pad))) == ("lobby", host)
    assert (sharer.sharer, sharer.device) == (True, device_of(pad))
    assert [(m.player.name, m.player.little_one) for m in party.people] == [
        ("Dino", False),
        ("Unicorn", True),
    ]
    rig.press(pad, Button.SOUTH)
    rig.wait(2)
    assert rig.top.phase == "choose"


@pytest.mark.parametrize(
    ("presses", "left"),
    [
        ([Button.EAST], ["Dino", "Rocket"]),
        ([Button.SOUTH, Button.SOUTH, Button.EAST], ["Dino", "Rocket", "Unicorn"]),
        ([Button.SOUTH, Button.EAST], ["Dino", "Rocket"]),
        ([Button.SOUTH, Button.EAST, Button.EAST], ["Dino"]),
        ([Button.SOUTH, Button.LB], ["Dino", "Rocket", "Unicorn"]),
    ],
)
def test_back_removes_what_a_pad_added_before_its_player_leaves(rig, presses, left):
    rig.press(lobby(rig, 2)[1], Button.RB, *presses)
    assert names(rig.couch.party.members) == left


def test_the_bar_is_about_the_pad_that_was_pressed_last(rig):
    one, two = lobby(rig, 2)
    rig.press(one, Button.SOUTH)
    assert "Dress up" in rig.words() and "Name" not in rig.words()
    rig.press(two, Button.RIGHT)
    assert "Name" in rig.words() and "Dress up" not in rig.words()


def test_the_sharer_of_an_unplugged_pad_passes_to_another(rig):
    one, two = lobby(rig, 2)
    rig.press(two, Button.RB)
    rig.unplug(two)
    assert [(m.player.name, m.device) for m in rig.couch.party.people] == [
        ("Dino", device_of(one)),
        ("Unicorn", device_of(one)),
    ]


def test_a_seventh_without_a_pad_needs_somebody_to_be_the_mc(rig):
    (pad,), party = lobby(rig, 1), rig.couch.party
    rig.press(pad, *[Button.RB] * 6)
    assert len(party.people) == 6
    assert "MC" in rig.couch.toasts.waiting[-1][0]
    new = offer(rig)
    rig.press(new, Button.SOUTH)
    rig.press(pad, Button.RB)
    assert (len(party.players), party.mc.device) == (6, device_of(new))


@pytest.mark.parametrize(
    ("presses", "holder", "sharers"),
    [([Button.SOUTH], ["Rocket"], 0), ([Button.RIGHT, Button.SOUTH], ["Unicorn"], 1), ([Button.EAST], [], 1)],
)
def test_a_new_pad_is_offered_to_a_sharer(rig, presses, holder, sharers):
    (pad,), party = lobby(rig, 1), rig.couch.party
    rig.press(pad, Button.RB)
    new = offer(rig)
    rig.press(pad, Button.SOUTH)
    rig.press(new, *presses)
    assert rig.top.phase == "lobby"
    assert (names(m for m in party.people if m.device == device_of(new)), len(party.sharers)) == (
        holder,
        sharers,
    )


def test_the_offer_is_made_at_set_up_too(rig):
    (pad,) = lobby(rig, 1)
    rig.press(pad, Button.RB)
    to_setup(rig, [pad], 0)
    new = offer(rig)
    rig.press(new, Button.SOUTH, Button.SOUTH)
    no_tutorial(rig, new)
    assert [seat.device for seat in rig.top.seats] == [device_of(pad), device_of(new)]


def test_a_sharer_plays_the_cubes_on_the_shared_pad_and_follows_it_when_replugged(rig):
    (pad,) = lobby(rig, 1)
    rig.press(pad, Button.RB)
    to_setup(rig, [pad], 0)
    rig.press(pad, Button.SOUTH)
    no_tutorial(rig, pad)
    game = rig.top
    rig.unplug(pad)
    pad = rig.plug()
    rig.press(pad, Button.SOUTH)
    assert [(seat.sharer, seat.device) for seat in game.seats] == [
        (False, device_of(pad)),
        (True, device_of(pad)),
    ]
    turns = []
    for _ in range(3):
        rig.until(lambda: not game.show.timeline.busy)
        turns.append(game.state.to_act)
        rig.press(pad, Button.SOUTH)
    assert turns == [0, 1, 0]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("jjggmlup"), st.integers(0, 6)), min_size=10, max_size=40))
def test_whatever_happens_everybody_has_a_seat_or_is_an_mc_with_their_own_pad(moves):
    party = Party(Family(Store(Path("no such folder"), read_only=True)), Stickers(None))
    for pad, (move, index) in enumerate(moves):
        person = party.people[index % len(party.people)] if party.people else None
        if move == "j" or person is None:
            party.join(f"pad:{pad}")
        elif move == "g":
            party.add_sharer(person.device)
        elif move == "m":
            party.mc = person if index else None
        elif move == "l":
            party.leave(person)
        elif move == "u":
            party.lose_pad(party.holder(person.device))
        elif person.sharer:
            party.give_pad(person, f"pad:{pad}")
        seats = party.filled(MOST_PLAYERS)
        assert len({seat.player.avatar for seat in seats}) == len(seats) == MOST_PLAYERS
        assert len(party.members) <= MOST_PEOPLE
        assert all((person in seats) != (person is party.mc) for person in party.people)
        assert all(party.host_of(sharer) not in (None, party.mc) for sharer in party.sharers)
