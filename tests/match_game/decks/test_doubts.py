"""A reading is certain, or it has a doubt that a parent must answer."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import cli
from game.match_game.decks import Confirmed, Doubt, read_deck, remember
from tests.support.family_decks import as_text, as_workbook, rows_in, saved

PETS_AND_TOYS = [["Name a pet", "Dog", "Cat"], ["Name a toy", "Ball", "Kite"]]
QUIZ_SITE = (
    "Import Template,,,,,,,\n"
    'Question #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Answer 4\n(Optional)",'
    '"Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)"\n'
    "1,Name a pet,Dog,Cat,,,20,1\n2,Name a toy,Ball,Kite,,,20,2\n"
) + "".join(f"{number},,,,,,{'20' * (number < 9)},\n" for number in range(3, 101))


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Name a pet\nWho is the tallest?\n", [["Name a pet"], ["Who is the tallest?"]]),
        (as_text(PETS_AND_TOYS), PETS_AND_TOYS),
        ("Question,Answer 1,Answer 2\n" + as_text(PETS_AND_TOYS), PETS_AND_TOYS),
        ("Topic,Question,A,B\nHome,Name a pet,Dog,Cat\nPlay,Name a toy,Ball,Kite", PETS_AND_TOYS),
        ("Question,First answer,Second answer\n" + as_text(PETS_AND_TOYS), PETS_AND_TOYS),
        (QUIZ_SITE, PETS_AND_TOYS),
        (
            "Mittens or Gloves?\nJam or Honey?\n",
            [["Mittens or Gloves?", "Mittens", "Gloves"], ["Jam or Honey?", "Jam", "Honey"]],
        ),
        (
            "What would you buy with £2,500?\nName a pet\n",
            [["What would you buy with £2,500?"], ["Name a pet"]],
        ),
        (
            "What costs $1,000,000?,House,Boat\nName a pet,Dog,Cat\n",
            [["What costs $1,000,000?", "House", "Boat"], PETS_AND_TOYS[0]],
        ),
    ],
    ids=["list", "rows", "header", "topic", "ordinals", "quiz site", "this or that", "thousands", "millions"],
)
def test_these_are_certain(tmp_path, text, rows):
    assert rows_in(tmp_path / "a.csv", text) == rows
    assert read_deck(tmp_path / "a.csv").doubts == ()


@pytest.mark.parametrize(
    ("content", "kind", "cause"),
    [
        ("Name a pet,dog,cat,HOME\nName a toy,ball,kite,PLAY", Doubt.COLUMNS, '"HOME"'),
        ("Frage,Antwort,Thema\nNenne ein Tier,Hund,Natur\nNenne ein Obst,Kiwi,Essen", Doubt.COLUMNS, "Thema"),
        ("Name a pet\nDog\nCat\nA\n\nName a toy\nBall\nKite\nB\n", Doubt.COLUMNS, '"A"'),
        ("a young dog=>puppy\na young cat=>kitten", Doubt.SIGNS, "=>puppy"),
        ("Question,Answer\n<b>Name a pet</b>,Dog\n<b>Name a toy</b>,Ball", Doubt.SIGNS, "<b>"),
        ("Question,Answer\nName a pet,Dog|Cat\nName a toy,Ball|Kite", Doubt.SIGNS, "Dog|Cat"),
        ("Name a pet\n- Dog\n- Cat\nName a toy\n- Ball\n- Kite", Doubt.LAYOUT, "lines under"),
        ("Nazwij ptaka,Gęś,Żuraw\nNazwij owoc,Śliwka,Jabłko".encode("cp1250"), Doubt.LETTERS, "not Unicode"),
        (
            as_workbook([["Question", "Answer"] * 2, ["Name a pet", "Dog", "Name a toy", "Ball"]]),
            Doubt.LAYOUT,
            "Two columns",
        ),
    ],
    ids=range(9),
)
def test_any_other_has_a_doubt_with_its_cause_and_what_to_do(tmp_path, content, kind, cause):
    words = dict(read_deck(saved(tmp_path / "a.txt", content)).doubts)[kind]
    assert cause in words and ". If " in words


@pytest.mark.parametrize(
    "text",
    [
        "What do cows drink? Water.\nWhat do hens lay? They lay eggs!",
        "Owls can swim. False.\nFrogs can hop. True.",
        "Name a pet,Dog,Name a toy,Ball\nName a hat,Cap,Name a cake,Bun",
        "Name a pet,Dog,Cat,Option B\nName a toy,Ball,Kite,Option A",
        "Name a pet,Dog,Cat,Easy\nName a toy,Ball,Kite,Hard",
        "What I will ask,Top answer,Next one\nName a pet,Dog,Cat",
        "'Name a pet','Dog'\n'Name a toy','Ball'",
        "☐ Name a pet\n☐ Name a toy",
        "Who Knows Gran Best?\n1. Where was she born?\n2. What does she grow?\n3. Who is her cat?",
        "If you had a boat and a whole week\nwhere would you sail?\nName a pet",
        "Name a pet\nName a toy\n© Our Quiz",
    ],
)
def test_what_only_looks_like_plain_words_is_doubted(tmp_path, text):
    assert read_deck(saved(tmp_path / "a.txt", text)).doubt


@pytest.mark.parametrize(
    ("question", "tiles"),
    [
        ("Jam OR Honey?", ["Jam", "Honey"]),
        ("JAM OR HONEY", ["JAM", "HONEY"]),
        ("Jam, or honey?", ["Jam", "Honey"]),
        ("£5,000 or a kitten?", ["£5,000", "A kitten"]),
        ("A ride on a bus or a ride on a boat?", ["A ride on a bus", "A ride on a boat"]),
        ("Jam or honey or syrup?", []),
        ("Name a fish or a bird", []),
        ("Things that hop or crawl", []),
        ("Do you hop or skip?", []),
    ],
)
def test_only_a_choice_of_two_things_supplies_its_tiles(tmp_path, question, tiles):
    assert rows_in(tmp_path / "a.txt", question) == [[question, *tiles]]


_ROOMS = ["hall", "shed", "loft", "yard", "porch"]
_WORDS = st.sampled_from(["Dog", "Cat", "Ball", "Kite", "Honey", "Red socks", "Gran's hat", "Crème"])
_ANSWERS = st.lists(st.lists(_WORDS, min_size=2, max_size=4, unique=True), min_size=2, max_size=5)
_FORMS = ["{a}", "{a} ({n})", "{n} {a}", "{n}. {a}", "<i>{a}</i>", "Answer: {a}", "{a},{n}", "*{a}"]


@given(_ANSWERS, st.sampled_from(_FORMS), st.sampled_from([",", ";", "\t", "\n", " | ", " / ", "::", " - "]))
def test_however_answers_are_marked_and_parted_the_reading_is_right_or_doubted(
    tmp_path_factory, answers, form, between
):
    rows = [[f"Name a thing in the {room}", *row] for room, row in zip(_ROOMS, answers, strict=False)]
    lines = (between.join([q, *(form.format(a=a, n=9 - n) for n, a in enumerate(row))]) for q, *row in rows)
    path = tmp_path_factory.getbasetemp() / "marked.txt"
    assert rows_in(path, "\n".join(lines)) == rows or read_deck(path).doubt


def test_a_doubt_is_confirmed_once_and_only_another_kind_is_asked_about(tmp_path):
    listed = "Name a pet\n- Dog\n- Cat\nName a toy\n- Ball\n- Kite\n"
    path = saved(tmp_path / "a.txt", listed)
    remember(path, Confirmed().accepting(read_deck(path)))
    assert not read_deck(saved(path, listed + "Name a hat\n- Cap\n- Beret\n")).doubt
    older = (listed + "Name a sweet\n- Crème brûlée\n- Fudge\n").encode("cp1252")
    assert [kind for kind, _ in read_deck(saved(path, older)).doubts] == [Doubt.LETTERS]


@pytest.mark.parametrize(("text", "doubted"), [("Name a pet,Dog,Cat", False), ("Name a pet=>Dog", True)])
def test_check_gives_the_doubt(tmp_path, capsys, text, doubted):
    path = saved(tmp_path / "a.txt", text)
    assert cli.main(["check", "--json", str(path)]) == 0
    assert json.loads(capsys.readouterr().out)["doubt"] == (read_deck(path).doubt if doubted else None)
    cli.main(["check", str(path)])
    assert ("Doubt: " in capsys.readouterr().out) is doubted
