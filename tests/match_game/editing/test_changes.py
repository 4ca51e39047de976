import pytest

from game.match_game.decks.deck import LONGEST_QUESTION, MOST_ANSWERS, MOST_QUESTIONS
from game.match_game.editing.changes import Refused, with_answer, with_answer_moved, with_picture, worded
from game.match_game.editing.draft import Draft
from game.match_game.editing.picture_search import emoji_for, every_emoji
from game.match_game.editing.starters import STARTERS, begun, this_or_that
from game.match_game.words.picture_names import picture_for
from game.resources.emoji import has_picture
from game.rules.match_game.questions import Answer, Kind, Question

PETS = with_answer(with_answer(Question("Name a pet"), 0, "Dog"), 1, "Cat")


@pytest.mark.parametrize("kind", [Kind.NAME, Kind.BLANK, Kind.ABOUT, Kind.WHO])
def test_a_starter_makes_its_kind(kind):
    assert begun(kind, STARTERS[kind].text + "snack").kind is kind
    with pytest.raises(Refused):
        begun(kind, STARTERS[kind].text)


def test_a_blank_may_be_put_anywhere_and_two_things_make_a_choice():
    assert begun(Kind.BLANK, "_ cake").text == "____ cake"
    question = this_or_that("cake", "ice cream")
    assert (question.text, question.kind, question.pictured) == ("Cake or ice cream?", Kind.EITHER, True)


@pytest.mark.parametrize("text", ["", "?", "12", "_ and _", "x" * (LONGEST_QUESTION - 1) + "_"])
def test_a_question_that_could_not_be_played_is_refused(text):
    with pytest.raises(Refused):
        worded(PETS, text)


@pytest.mark.parametrize("text", ["", "...", "a __", "DOG", "x" * 25])
def test_an_answer_that_could_not_be_played_is_refused(text):
    with pytest.raises(Refused):
        with_answer(PETS, 2, text)


def test_the_limits_stop_adding_but_not_changing():
    full = Question("Name a number", tuple(Answer(str(n)) for n in range(MOST_ANSWERS)))
    assert with_answer(full, 0, "None").known[0] == "None"
    with pytest.raises(Refused, match="100 answers"):
        with_answer(full, MOST_ANSWERS, "More")
    draft = Draft(None)
    draft.questions = (full,) * MOST_QUESTIONS
    draft.put(0, PETS)
    with pytest.raises(Refused, match="50,000"):
        draft.put(MOST_QUESTIONS, Question("One more"))


def test_a_question_is_in_a_deck_once():
    draft = Draft(None)
    draft.put(0, PETS)
    with pytest.raises(Refused, match="already"):
        draft.put(1, Question("NAME A PET"))


def test_a_picture_follows_the_words_unless_it_was_chosen():
    def after(picture, text):
        return with_answer(with_picture(PETS, 0, picture), 0, text).answers[0].picture

    assert after(picture_for("Dog"), "Fish") == after("🐩", "Fish") == picture_for("Fish")
    assert after("🐩", "Fifi") == after("🐩", "Dogs") == "🐩"
    assert after("photo:a1", "Fish") == "photo:a1"
    assert after(None, "Dogs") is None
    assert with_answer(PETS, 2, "Dogs").answers[2].picture is None
    assert with_answer_moved(PETS, 0, 1).known == ("Cat", "Dog")


@pytest.mark.parametrize("name", ["", " ", ".hidden", "a/b", "What?", "CON", "x" * 31])
def test_a_name_that_no_file_could_have_is_refused(name):
    with pytest.raises(Refused):
        Draft(None).rename(name)


def test_emoji_are_found_by_any_word_or_its_beginning():
    assert emoji_for("Gran's big dogs")[0] == picture_for("dog")
    assert picture_for("elephant") in emoji_for("eleph")
    assert emoji_for("(") == emoji_for("zzqx") == []
    assert all(map(has_picture, every_emoji())) and "🐘" in every_emoji()


@pytest.mark.parametrize(
    ("kind", "typed", "text"),
    [
        (Kind.NAME, "Name a pet", "Name a pet"),
        (Kind.NAME, "name an animal", "Name an animal"),
        (Kind.NAME, "What is red?", "What is red?"),
        (Kind.NAME, "name for a dog", "Name a name for a dog"),
        (Kind.NAME, "how-to book", "Name a how-to book"),
        (Kind.ABOUT, "What's your favourite hat", "What's your favourite hat?"),
        (Kind.ABOUT, "Name a hat", "Name a hat"),
        (Kind.WHO, "Who here snores", "Who here snores?"),
    ],
)
def test_a_question_never_begins_twice(kind, typed, text):
    assert begun(kind, STARTERS[kind].text + typed).text == text
