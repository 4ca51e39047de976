"""A reveal shows only what somebody wrote or what the question lists."""

from itertools import product
from string import ascii_lowercase

import pytest

from game.match_game import flow
from game.match_game.flow import AnswerBy, Mode, Options, Seat
from game.rules.match_game.cards import spelling, with_barred
from game.rules.match_game.questions import Answer, Question
from game.rules.rude_words import is_rude

DROPPED = Question(
    "Name something you would hate to drop", (Answer("Keys"), Answer("Cat"), Answer("Giraffe"))
)


def revealed(*boards, question=DROPPED):
    state = flow.new_game(Options(Mode.SINGLES, (Seat(),) * len(boards), answer_by=AnswerBy.WRITE), 1)
    moves = [flow.Ask(question), flow.StartClock()]
    for seat, text in enumerate(boards):
        moves += [flow.BeginTurn(seat), flow.Write(seat, text, done=True)]
    for move in (*moves, flow.Tick(0)):
        state, _ = flow.step(state, move)
    return state


def reasons(state):
    return [flow.taken_for(state, seat, state.current.groups) for seat in range(len(state.options.seats))]


@pytest.mark.parametrize(
    ("boards", "expected"),
    [
        (("Aab", "Dog", "Keys"), [None, None, None]),
        (("Aab", "Aab", "aab"), [None, None, None]),
        (("Jiraf", "Dog", "Keys"), [None, None, None]),
        (("Jiraf", "Giraffe", "Keys"), ["Giraffe", None, None]),
        (("Jiraf", "Girafe", "Keys"), ["Giraffe", "Giraffe", None]),
        (("Elefant", "Elephant", "Keys"), ["Elephant", None, None]),
        (("Elefant", "Elephent", "Keys"), [None, None, None]),
    ],
)
def test_a_reading_is_explained_only_where_it_made_a_match(boards, expected):
    assert reasons(revealed(*boards)) == expected


def test_boards_that_the_players_joined_get_no_reason():
    state, _ = flow.step(revealed("Jiraf", "Spud", "Keys"), flow.Settle())
    state, _ = flow.step(state, flow.Join(0, 1))
    assert reasons(state) == [None] * 3


@pytest.mark.parametrize("first", ascii_lowercase)
def test_no_string_of_up_to_three_letters_is_given_a_word_of_the_games_own(first):
    for rest in (letters for size in range(3) for letters in product(ascii_lowercase, repeat=size)):
        text = first.upper() + "".join(rest)
        state = revealed(text, text + text[-1], "Cat")
        boards = state.current.boards
        for seat, reason in enumerate(reasons(state)):
            matched = any(seat in group and len(group) > 1 for group in state.current.groups)
            assert reason is None or (matched and reason in (*boards, *DROPPED.known)), boards
        assert spelling(DROPPED, text) in ([""] if is_rude(text) else [text.lower(), *DROPPED.known])


def test_a_barred_word_is_written_on_the_card_as_it_was_given():
    assert with_barred(DROPPED, (), "Aab") == ("aab",)
    assert with_barred(DROPPED, (), "Jiraf") == ("Giraffe",)
