import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.match_game.card_box import CardBox
from game.rules.match_game.questions import Answer, Question
from game.storage.store import Store, as_a

ZOO = Question("Name a zoo animal", tuple(map(Answer, ("Lion", "Giraffe", "Zebra", "Tiger"))))


def deck(size, edition="a"):
    return [Question(f"Name {edition}{n}" if n % 3 else f"{edition}{n} ____") for n in range(size)]


def draws(dealer, count):
    return [dealer.draw() for _ in range(count)]


@pytest.fixture
def reopen(tmp_path):
    return lambda: CardBox(Store(tmp_path))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(2, 14), st.sampled_from([None, 1, 2]), st.integers(0, 99), st.integers(1, 20))
def test_each_lap_asks_everything_once_and_nothing_follows_itself(size, per_card, seed, game_length):
    box, questions, asked = CardBox(None), deck(size), []
    while len(asked) < 3 * size:
        asked += draws(box.dealer(questions, per_card, seed), game_length)
    assert all(set(asked[lap * size : (lap + 1) * size]) == set(questions) for lap in range(3))
    assert all(asked[n] != asked[n - 1] for n in range(1, len(asked)))


@pytest.mark.parametrize(
    ("per_card", "places"), [(None, "11 12 13 14 21"), (1, "11 21 12 22 13"), (2, "11 12 21 22 13")]
)
def test_places(per_card, places):
    dealer = CardBox(None).dealer(deck(8), per_card, 1)
    assert [dealer.draw() and "{}{}".format(*dealer.place) for _ in range(5)] == places.split()


def test_the_seed_decides_the_order(reopen):
    order = draws(reopen().dealer(deck(20), 2, 5), 20)
    assert order == draws(CardBox(None).dealer(deck(20), 2, 5), 20)
    assert order != draws(CardBox(None).dealer(deck(20), 2, 6), 20)


def test_one_edition_starting_afresh_leaves_another_alone(reopen):
    asked = draws(reopen().dealer(deck(8), None, 1), 5)
    draws(reopen().dealer(deck(3, "b"), None, 1), 7)
    edited = [Question(q.text.upper() + "!", (Answer("New"),)) for q in deck(8)]
    rest = draws(reopen().dealer(edited, None, 1), 3)
    assert {edited.index(q) for q in rest} == set(range(8)) - {deck(8).index(q) for q in asked}


@pytest.mark.parametrize("games", [1, 9])
def test_the_preferred_come_first_and_then_all_the_rest(games):
    box, questions = CardBox(None), deck(9)
    blanks = {q for q in questions if q.is_blank}
    dealers = (box.dealer(questions, 1, seed, blanks.__contains__) for seed in range(games))
    asked = [question for dealer in dealers for question in draws(dealer, 18 // games)]
    assert set(asked[:3]) == set(asked[9:12]) == blanks
    assert set(asked[:9]) == set(asked[9:]) == set(questions)


@pytest.mark.parametrize("count", [0, 1])
def test_too_few_preferred_fall_back_on_the_whole_deck(count):
    questions = deck(9)
    asked = draws(CardBox(None).dealer(questions, 1, 3, questions[:count].__contains__), 9)
    assert asked[:count] == questions[:count]
    assert set(asked) == set(questions)


def test_tiny_decks():
    assert draws(CardBox(None).dealer([ZOO, ZOO], 2, 1), 3) == [ZOO] * 3
    with pytest.raises(ValueError, match="no questions"):
        CardBox(None).dealer([], None, 1)


def barred(box):
    return [word.lower() for word in box.barred(ZOO)]


def test_barring_is_kept_spelt_right_and_limited(reopen):
    for word in ("lion", "girafe", "Giraffes", "", "?!", "zebra"):
        reopen().bar(ZOO, word)
    assert barred(reopen()) == ["lion", "giraffe", "zebra"]
    reopen().bar(ZOO, "tiger")
    reopen().unbar(ZOO, "zebras")
    assert barred(reopen()) == ["giraffe", "tiger"]
    assert [question.text for question, _ in reopen().all_barred()] == [ZOO.text] * 2
    reopen().clear_barred()
    assert reopen().all_barred() == ()


def test_offers(reopen):
    lions = [["zebra"], ["lion", "lions"]]
    assert reopen().note(ZOO, lions, False) is None
    assert reopen().note(ZOO, [["lion"], ["zebra"]], False) is None
    assert reopen().note(ZOO, lions, False) is None
    assert reopen().note(ZOO, lions, False).lower() == "lion"
    assert reopen().note(ZOO, [["tiger"] * 3], True).lower() == "tiger"
    reopen().bar(ZOO, "tiger")
    assert reopen().note(ZOO, [["tiger"] * 3], True) is None


def test_an_undone_scoring_does_not_count(reopen):
    reopen().note(ZOO, [["lion"]], False)
    reopen().note(ZOO, [["zebra"]], False)
    reopen().forget_note(ZOO)
    assert reopen().note(ZOO, [["lion"]], False).lower() == "lion"


def test_a_rude_word_is_never_offered_or_kept(reopen, tmp_path):
    box = reopen()
    assert [box.note(ZOO, [["Shit", "shit", "SHIT"]], everyone=True) for _ in range(2)] == [None, None]
    box.bar(ZOO, "Shit")
    assert box.barred(ZOO) == ()
    assert not any(b"shit" in file.read_bytes().lower() for file in tmp_path.rglob("*") if file.is_file())


def test_a_word_that_is_only_grown_up_is_offered_and_kept(reopen):
    assert reopen().note(ZOO, [["Beer", "beer"]], everyone=True) == "beer"
    reopen().bar(ZOO, "beer")
    assert reopen().barred(ZOO) == ("beer",)


def test_rude_words_on_saved_cards_are_passed_over(reopen, tmp_path):
    cards = {"name a zoo animal": ["shit", "Lion"], "name a pet": ["fuck"]}
    store = Store(tmp_path)
    store.save("barred", {key: {"question": key, "words": words} for key, words in cards.items()})
    store.save("favourites", {"name a pet": ["fuck"]})
    box = reopen()
    assert box.barred(ZOO) == ("Lion",)
    assert [word for _, word in box.all_barred()] == ["Lion"]
    box.note(ZOO, [["Zebra"]], everyone=False)
    assert Store(tmp_path).load("favourites", as_a(list[str | None]))["name a pet"] == [None]
