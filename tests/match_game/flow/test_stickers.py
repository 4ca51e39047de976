"""Which pictures a question wins for the album."""

from dataclasses import replace

import pytest

from game.match_game import flow
from game.match_game.flow import AnswerBy, Mode, Options, Seat
from game.rules.match_game.questions import Answer, Question

PICTURES = {"Apple": "🍎", "Banana": "🍌", "Cherry": "🍒", "Grape": "🍇", "Lemon": "🍋", "Quince": None}
FRUIT = Question("Name a fruit", tuple(Answer(*each) for each in PICTURES.items()))
SEATS = {"p": Seat(own_board=True), "c": Seat(computer=True)}


def revealed(mode, who, boards, question=FRUIT, **options):
    """`who` has a p for each person and a c for each computer player."""
    state = flow.new_game(Options(mode, tuple(SEATS[each] for each in who), **options), 1)
    for action in (flow.Ask(question), flow.StartClock()):
        state, _ = flow.step(state, action)
    answers = replace(state.current, boards=tuple(boards.split()), hands=(True,) * len(who))
    return flow.step(replace(state, asking=answers), flow.CallTime())[0]


def won(state):
    return [(each.picture, each.seat) for each in flow.pictures_won(flow.step(state, flow.Score())[0])]


@pytest.mark.parametrize(
    ("mode", "who", "boards", "stickers"),
    [
        (Mode.SHOW, "pp", "Apple Apple", [("🍎", 0)]),
        (Mode.SHOW, "pp", "Apple Banana", []),
        (Mode.SHOW, "pc", "Apple Apple", []),
        (Mode.SHOW, "cc", "Apple Apple", []),
        (Mode.SHOW, "pp", "Quince Quince", []),
        (Mode.PANEL, "pcccccc", "Apple Apple Apple Apple Lemon Lemon Lemon", [("🍎", 0)]),
        (Mode.PANEL, "pcccccc", "Apple Apple Apple Lemon Lemon Lemon Lemon", []),
        (Mode.PANEL, "ppcccccc", "Apple Apple Lemon Lemon Lemon Lemon Lemon Lemon", [("🍎", 0)]),
        (Mode.PANEL, "pccccccc", "Apple Apple Apple Apple Lemon Lemon Lemon Lemon", []),
        (Mode.PANEL, "cpcccccc", "Apple Apple Apple Apple Apple Lemon Lemon Lemon", [("🍎", 1)]),
        (Mode.TEAM, "pccpcc", "Apple Lemon Lemon Apple Grape Grape", [("🍎", 0)]),
        (Mode.SINGLES, "pppp", "Apple Lemon Apple Lemon", [("🍎", 0), ("🍋", 1)]),
    ],
)
def test_it_takes_two_people_or_a_person_and_three_panellists(mode, who, boards, stickers):
    assert won(revealed(mode, who, boards)) == stickers


@pytest.mark.parametrize(
    ("boards", "picture"), [("bannana bananas pear", "🍌"), ("dog dogs pear", "🐶"), ("🥝 🥝 pear", "🥝")]
)
def test_a_written_match_wins_the_picture_that_its_board_shows(boards, picture):
    assert won(revealed(Mode.SINGLES, "ppp", boards, answer_by=AnswerBy.WRITE)) == [(picture, 0)]


def test_nothing_is_won_before_the_score_or_in_practice_or_from_a_players_picture():
    assert flow.pictures_won(revealed(Mode.SHOW, "pp", "Apple Apple")) == []
    assert won(revealed(Mode.SINGLES, "ppp", "Apple Apple Apple", practice=True)) == []
    who = Question(
        "Who here is a pirate?", (Answer("Dino", "🦖"), Answer("Rocket", "🚀"), Answer("Bolt", "🤖"))
    )
    assert won(revealed(Mode.SINGLES, "ppp", "Dino Dino Dino", who)) == []
