"""The Show's odds, its rotation and its lamps."""

from itertools import accumulate

import pytest

from game.rules.match_game.marks import READING, Stakes, marks_for, odds_of
from game.rules.match_game.show import lamps_after, stars_for, two_who_are_up


@pytest.mark.parametrize(
    ("stakes", "people", "reading", "odds"),
    [
        (Stakes(1, 4, 10), 2, 0.0, {0: 0.75, 10: 0.25}),
        (Stakes(1, 4, 10), 2, READING, {0: 0.525, 10: 0.475}),
        (Stakes(1, 4, 10), 3, 0.0, {0: 24 / 64, 10: 36 / 64, 20: 4 / 64}),
        (Stakes(1, 4, 10, has_leader=True), 3, 0.0, {0: 9 / 16, 10: 6 / 16, 20: 1 / 16}),
        (Stakes(2, 2, 5), 2, 0.0, {0: 0.25, 5: 0.5, 10: 0.25}),
        (Stakes(1, 2, 5, apart=True), 2, READING, {0: 0.35, 10: 0.65}),
    ],
)
def test_the_odds_are_those_that_can_be_counted_on_paper(stakes, people, reading, odds):
    assert odds_of((stakes,), people, reading) == pytest.approx(odds)


@pytest.mark.parametrize("people", range(2, 7))
def test_each_star_is_reached_about_as_often_as_the_rule_says(people):
    rounds = (Stakes(4, 4, 10), Stakes(4, 4, 10, has_leader=True), Stakes(6, 2, 5, has_leader=True))
    marks = marks_for(rounds, people)
    reached = [
        sum(chance for points, chance in odds_of(rounds, people, reading).items() if points >= mark)
        for mark, reading in zip(marks, (0.0, READING, READING), strict=True)
    ]
    assert reached == pytest.approx([3 / 4, 2 / 3, 1 / 5], abs=0.06)
    assert [stars_for(points, marks) for points in (marks[0] - 1, *marks)] == [0, 1, 2, 3]


@pytest.mark.parametrize("people", range(2, 7))
def test_everybody_is_up_within_three_questions_and_as_often_as_the_rest(people):
    pairs = [two_who_are_up(people, number) for number in range(1, people + 1)]
    assert set(sum(pairs[:3], ())) == set(range(people))
    assert sorted(sum(pairs, ())) == sorted(2 * list(range(people)))
    assert len(set(pairs)) == (people if people > 2 else 1)


def test_a_win_adds_a_lamp_up_to_five_and_two_losses_running_take_one_off():
    series = accumulate("LLWLWWLLLLLL", lambda so_far, it: lamps_after(*so_far, it == "W"), initial=(3, 0))
    assert [lamps for lamps, _ in series] == [3, 3, 3, 4, 4, 5, 5, 5, 4, 4, 3, 3, 3]
