"""Which questions the team game and singles are dealt."""

from dataclasses import replace

import pytest

from game.match_game.card_box import CardBox
from game.match_game.flow import Mode, Options, new_game
from game.match_game.questions import Questions, all_questions
from game.match_game.seating import seats_of
from game.party.players import COMPUTERS, PEOPLE, Member
from game.rules.match_game.questions import Answer, Kind, Question

EITHER = Question("Seaside or mountains?", (Answer("Seaside"), Answer("Mountains")))
UNLISTED = Question("What do you put on toast?")


def dealt(deck, mode=Mode.TEAM, little_one=False, count=120):
    members = [Member(replace(each, little_one=little_one), each.id) for each in PEOPLE[:3]]
    members += map(Member, COMPUTERS[:3])
    options = Options(mode, seats_of(members))
    questions, state = Questions(CardBox(None), members, options, deck, 1), new_game(options, 1)
    return [questions.next(state).question for _ in range(count)]


def built_in(*kinds):
    return [each for each in all_questions() if each.kind in kinds]


@pytest.mark.parametrize("mode", [Mode.TEAM, Mode.SINGLES])
@pytest.mark.parametrize(
    ("little_one", "kinds"), [(False, {Kind.NAME, Kind.BLANK, Kind.WHO}), (True, {Kind.NAME, Kind.WHO})]
)
def test_only_names_blanks_and_who_are_dealt_and_no_blanks_to_a_little_one(mode, little_one, kinds):
    assert {each.kind for each in dealt(all_questions(), mode, little_one)} == kinds


def test_editions_with_nothing_that_suits_are_passed_over():
    assert not {Kind.ABOUT, Kind.EITHER} & {each.kind for each in dealt(built_in(Kind.ABOUT, Kind.EITHER))}
    assert {each.kind for each in dealt(built_in(Kind.BLANK), little_one=True)} == {Kind.NAME, Kind.WHO}


def test_the_familys_choices_are_left_to_the_show_unless_only_their_decks_are_on():
    among_others = dealt([*built_in(Kind.NAME)[:5], EITHER, UNLISTED], count=12)
    assert UNLISTED in among_others and EITHER not in among_others
    assert set(dealt([EITHER, UNLISTED], count=2)) == {EITHER, UNLISTED}
