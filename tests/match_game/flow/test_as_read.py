"""Emoji, and words that Time's Up cut short. The examples are model-written."""

import pytest

from game.match_game import flow
from game.rules.match_game.questions import Answer, Question

FOOD = Question("Name a food", (Answer("Pizza", "🍕"), Answer("Hippo", "🦛"), Answer("Love", "❤️")))


def revealed(*boards, barred=()):
    """A board that ends in an ellipsis was not sent."""
    seats = (flow.Seat(own_board=True),) * 3
    state = flow.new_game(flow.Options(flow.Mode.SINGLES, seats, answer_by=flow.AnswerBy.WRITE), 1)
    writes = (flow.Write(seat, text.rstrip("…"), not text.endswith("…")) for seat, text in enumerate(boards))
    for action in (flow.Ask(FOOD, barred), flow.StartClock(), *writes, flow.CallTime()):
        state, _ = flow.step(state, action)
    return state


@pytest.mark.parametrize(
    ("first", "second", "caption"),
    [
        ("🍕", "pizzas", "Pizza"),
        ("❤", "love", "Love"),
        ("🐶", "dog", "dog"),
        ("hippopotamus", "Hippo", "Hippo"),
        ("frying pa…", "frying pan", "frying pan"),
        ("frying p…", "frying pan…", "frying pan"),
        ("eleph…", "elephant", "elephant"),
    ],
)
def test_these_match_and_the_reason_is_listed_or_written(first, second, caption):
    state = revealed(first, second)
    assert state.current.groups == ((0, 1),) and state.current.boards[0] == first.rstrip("…")
    assert flow.taken_for(state, 0, state.current.groups) == caption


@pytest.mark.parametrize(
    "boards",
    [
        ("🍕", "burger"),
        ("frying pa", "frying pan"),
        ("car…", "carrot"),
        ("polar…", "polar bear"),
        ("toy car…", "toy carrot"),
        ("ele…", "elephant"),
        ("Henry V…", "Henry VIII"),
        ("route 6…", "route 66"),
        ("ice c…", "ice cream", "ice cube"),
    ],
)
def test_these_stay_apart(boards):
    state = revealed(*boards)
    assert (0,) in state.current.groups and flow.taken_for(state, 0, [(0, 1)]) is None


@pytest.mark.parametrize(("board", "barred"), [("🍕", "Pizza"), ("🐶", "dog"), ("eleph…", "elephant")])
def test_neither_gets_round_a_barred_word(board, barred):
    assert flow.barred_seats(revealed(board, barred=(barred,))) == (0,)


def test_a_pads_word_is_cut_short_by_its_own_clock():
    options = flow.Options(flow.Mode.SINGLES, (flow.Seat(),) * 3, answer_by=flow.AnswerBy.WRITE)
    state, actions = flow.new_game(options, 1), [flow.Ask(FOOD), flow.StartClock()]
    for seat, text in enumerate(("frying pa", "frying pan", "pot")):
        actions += [flow.BeginTurn(seat), flow.Write(seat, text), flow.Tick(60)]
    for action in actions:
        state, _ = flow.step(state, action)
    assert state.current.groups == ((0, 1), (2,))
