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
    place_of,
)


def question(count):
    return Question("Name a thing", tuple(Answer(f"a{rank}") for rank in range(count)))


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
def test_answers_spread_evenly_over_the_boxes(count):
    wall = build_wall(question(count), Random(count))
    held = [sum(wall[place_of(box, button)] is not None for button in Button) for box in Box]
    assert sum(held) == count
    assert max(held) - min(held) <= 1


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
