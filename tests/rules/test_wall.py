from collections import Counter
from random import Random

import pytest

from game.rules.match_game.questions import Answer, Question
from game.rules.match_game.wall import (
    Box,
    Button,
    EmptyPlace,
    NoAnswers,
    answer_at,
    box_and_button,
    build_wall,
    gathered,
    place_of,
)


def question(count):
    return Question("Name a thing", tuple(Answer(f"a{rank}") for rank in range(count)))


def held_by_boxes(wall):
    return [count for box in Box if (count := sum(bool(wall[place_of(box, each)]) for each in Button))]


def test_places_run_box_by_box():
    assert [place_of(box, button) for box in Box for button in Button] == list(range(16))
    assert box_and_button(6) == (Box.UP, Button.EAST)


def test_the_wall_holds_the_most_popular_unbarred_answers():
    wall = build_wall(question(30), Random(1), barred=["A0", "a5"])
    assert {answer.text for answer in wall} == {f"a{rank}" for rank in range(18) if rank not in (0, 5)}


def test_an_answer_listed_twice_is_shown_once():
    wall = build_wall(Question("Name a pet", (Answer("cat"), Answer("Cat"))), Random(1))
    assert [answer.text for answer in wall if answer] == ["cat"]


@pytest.mark.parametrize("count", range(1, 17))
def test_answers_spread_evenly_over_as_few_boxes_as_will_hold_them(count):
    held = held_by_boxes(gathered(build_wall(question(count), Random(count))))
    assert (sum(held), len(held)) == (count, (count + 3) // 4)
    assert max(held) - min(held) <= 1


@pytest.mark.parametrize(("count", "held"), [(3, [3]), (4, [4]), (7, [4]), (8, [4, 4]), (30, [4, 4])])
def test_a_little_ones_wall_has_no_holes(count, held):
    wall = gathered(build_wall(question(count), Random(count), size=8))
    assert held_by_boxes(wall) == held
    assert set(filter(None, wall)) == set(question(count).answers[: sum(held)])


def test_no_player_is_left_off_a_little_ones_wall():
    who = Question("Who here is the silliest?", question(6).answers)
    assert held_by_boxes(build_wall(who, Random(1), size=8)) == [3, 3]


@pytest.mark.parametrize("count", [6, 16])
def test_position_does_not_tell_popularity(count):
    asked, each = question(count), 200
    walls = (build_wall(asked, Random(seed)) for seed in range(each * count))
    seen = Counter((place, answer) for wall in walls for place, answer in enumerate(wall) if answer)
    assert len(seen) == count * count
    assert all(0.7 * each < times < 1.3 * each for times in seen.values())


def test_a_wall_needs_an_answer():
    with pytest.raises(NoAnswers, match="Name a thing"):
        build_wall(question(1), Random(1), barred=["a0"])


@pytest.mark.parametrize("place", [-1, 0, 16])
def test_a_place_with_no_answer_is_refused(place):
    with pytest.raises(EmptyPlace):
        answer_at(build_wall(question(4), Random(1)), place)
