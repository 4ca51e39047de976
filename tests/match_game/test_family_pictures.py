from game.match_game.family_pictures import missing_photographs, with_family_pictures
from game.rules.match_game.questions import Answer, Question

NAMED = {"zoë": "🦖", "gran": "photo:ab12", "rabbit": "photo:cd34"}


def pictures(*answers):
    question = with_family_pictures(Question("Name a friend", answers), NAMED)
    return [answer.picture for answer in question.answers]


def test_an_answer_that_is_named_like_a_player_or_a_photograph_gets_that_picture():
    found = pictures(Answer("ZOË"), Answer("Rabbit", "🐰"), Answer("Tom"))
    assert found == ["🦖", "photo:cd34", None]


def test_a_chosen_picture_stays_and_none_is_given_twice():
    assert pictures(Answer("Gran", "🧶"), Answer("Zoë"), Answer("Rex", "🦖")) == ["🧶", None, "🦖"]


def test_a_photograph_that_is_not_here_is_counted_and_gives_way_to_one_of_that_name():
    assert missing_photographs(["photo:ee99", "🐶", None, "photo:ee99"]).startswith(
        "This deck needs a photograph that is not here"
    )
    assert missing_photographs(["🐶", None]) == ""
    assert pictures(Answer("Gran", "photo:ee99")) == ["photo:ab12"]
