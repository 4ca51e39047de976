"""What the built-in decks hold for the house games."""

import json
import re
from importlib.resources import files

import pytest

from game.match_game.pools import CREATURES, creatures, pool_of
from game.match_game.questions import all_questions
from game.rules.match_game.questions import Placement, Pool

SHOWS = 30
USES = 22  # of one round in that many shows, with room to spare
SCHOOL = re.compile(
    r"(?i)^name an? (unit|number|shape|letter|country|city|capital|planet|month|language|school subject)"
    r"|\b(plus|minus|spell|spelling|rhymes|triangle|corners|numbers|science)\b"
)
THEMES = {
    "animal": "animal",
    "food": "food|drink",
    "things that go": "transport",
    "play": "game|sport|event|musical",
    "clothes": "clothing",
    "make-believe": "person-fantasy|face-costume",
}


def pool(wanted):
    """Without those that a little one is not dealt."""
    return [q for q in all_questions() if pool_of(q) is wanted and not (q.older or q.is_blank)]


@pytest.mark.parametrize(
    ("wanted", "needed"),
    [
        (Pool.FOUR_PICTURES, 4 * USES + 8 * SHOWS),  # Think alike, and The Big Match
        (Pool.ABOUT_YOU, 6 * USES),
        (Pool.EITHER_OR, 6 * USES),
        (Pool.WHO_HERE, 3 * USES),
        (Pool.ONE_OF_EACH, 3 * USES),
        (Pool.OWN_WORDS, 2 * USES),
    ],
)
def test_there_are_enough_for_thirty_shows(wanted, needed):
    assert len(pool(wanted)) >= needed


def test_school_questions_are_only_for_the_printed_games():
    school = [question for question in all_questions() if SCHOOL.search(question.text)]
    assert "Name a shape" in [question.text for question in school]
    assert [question.text for question in school if pool_of(question) or question.pictured] == []


def test_own_words_are_quick_to_spell():
    assert [q.text for q in pool(Pool.OWN_WORDS) if sum(len(text) <= 6 for text in q.known[:3]) < 2] == []


def test_a_hundred_questions_mix_three_themes_or_more():
    themes = {
        "".join(chr(int(point, 16)) for point in entry["unified"].split("-")): theme
        for entry in json.loads((files("emoji_data_python") / "data" / "emoji.json").read_bytes())
        for theme, groups in THEMES.items()
        if re.match(groups, entry["subcategory"])
    }
    mixes = [{themes.get(each.picture) for each in q.answers[:4]} - {None} for q in pool(Pool.FOUR_PICTURES)]
    assert sum(len(mix) >= 3 for mix in mixes) >= 100


def test_each_creature_wears_rides_and_holds_one_of_four_pictures():
    assert len({creature.picture for creature in creatures()}) == len(creatures()) >= 24
    assert 3 * len(creatures()) == len(CREATURES.read_text("utf-8").splitlines()[1:])
    for creature in creatures():
        called = re.fullmatch("([A-Z][a-z]+) the [a-z]+", creature.name)[1]
        assert [q.placement for q in creature.questions] == [Placement.ON, Placement.UNDER, Placement.BESIDE]
        for question in creature.questions:
            assert called in question.text and question.picture == creature.picture
            assert question.pictured and len(question.answers) == 4
