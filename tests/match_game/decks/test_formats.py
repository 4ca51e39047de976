"""However a deck is saved, it is the same deck."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.match_game.decks import FORMAT_LINE, SUFFIXES, DeckError, read_deck
from tests.support.family_decks import CLEAN, WRITERS, as_text, as_workbook, rows_in, saved

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman"]
ENDS = ["\n", "\r\n", "\r"]
TOPS = [
    [],
    [[FORMAT_LINE]],
    [["Question", "Answer 1", "Answer 2"]],
    [["QUESTION", "ANSWERS"]],
    [["question", "1st", "2nd"]],
    [["Frage", "Antwort 1"]],
    [["Our Christmas Game"]],
    [["Rainy day fun", "", ""], []],
    [["Quiz, with Gran"], ["Class 3B"], [], ["Question", "Answer"]],
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("decks")


# Only an old Mac ends its lines with a lone return, so chardet takes that for a sign of Mac Roman.
@pytest.mark.parametrize(
    ("encoding", "end"), [pair for pair in product(ENCODINGS, ENDS) if pair != ("cp1252", "\r")]
)
def test_encodings_and_line_ends(folder, encoding, end):
    assert rows_in(folder / "a.csv", as_text(CLEAN, end=end).encode(encoding)) == CLEAN


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
def test_an_old_encoding_is_doubted_with_a_word_to_check(folder, encoding):
    deck = read_deck(saved(folder / "a.csv", as_text(CLEAN).encode(encoding)))
    assert deck.doubt.startswith('The file is not Unicode, so the letters of "Crème" are a guess')


def test_the_editor_s_marks_are_read_after_a_spreadsheet_has_saved_the_file(folder):
    rows = "Name a sign,'=,'-5,'#1,'Tis,Lion [no picture]\n"
    (question,) = read_deck(saved(folder / "a.csv", f"{FORMAT_LINE}\n{rows}")).questions
    assert (question.known, question.answers[-1].picture) == (("=", "-5", "#1", "'Tis", "Lion"), None)
    assert rows_in(folder / "a.csv", rows)[0][1] == "'="


@pytest.mark.parametrize("top", TOPS)
def test_titles_and_headers_in_every_format(folder, top):
    assert rows_in(folder / "a.xlsx", as_workbook(top + CLEAN)) == CLEAN
    for suffix in (".csv", ".TSV", ".txt"):
        for separator in ",;\t":
            assert rows_in(folder / f"a{suffix}", as_text(top + CLEAN, separator)) == CLEAN


@pytest.mark.parametrize("separator", ",;\t|")
def test_a_sep_line(folder, separator):
    assert rows_in(folder / "a.csv", f"sep={separator}\r\n" + as_text(CLEAN, separator)) == CLEAN


@pytest.mark.parametrize("gap", ["_", "__", "____", "_________", "_ _ _", "...", "…"])
@pytest.mark.parametrize("space", ["", " "])
def test_blanks(folder, gap, space):
    rows = rows_in(folder / "a.txt", f"Birthday{space}{gap}\n{gap}{space}cake\n")
    assert rows == [["Birthday ____"], ["____ cake"]]


@pytest.mark.parametrize("suffix", [".txt", ".csv"])
@pytest.mark.parametrize(
    "question",
    [
        "Name a big, scary animal",
        "Name something red, white or blue",
        "Name something red, round, shiny, sweet",
        "Name a friend of Tom, Dick, Harry",
        "If you had a dragon, what would you call it?",
        "Ready, steady, ____",
        "Name a fruit; any will do",
        "Name something that costs 1,000 pounds",
        '"Hello" in French',
        "Best pizza topping",
    ],
)
def test_in_a_plain_list_a_comma_is_just_a_comma(folder, suffix, question):
    questions = ["Name a pet", question, "Name a toy"]
    assert rows_in(folder / f"a{suffix}", "\n".join(questions)) == [[each] for each in questions]


@pytest.mark.parametrize(
    "text",
    [
        "1. Name a pet\n2) Name a toy\n",
        "- Name a pet\n- Name a toy",
        "1,Name a pet\n2,Name a toy\n",
        "Round 1\nName a pet\n\nRound 2\nName a toy\n",
        "Animals\nName a pet\n\nPlay\nName a toy\n",
        "```csv\nName a pet\n\x1b[32mName a toy\x1b[0m\n```\n",
        "# from Gran\n\xa0Name  a pet \n,,\nName a\u200b toy,,\n",
    ],
)
def test_numbers_headings_and_litter_are_not_questions(folder, text):
    assert rows_in(folder / "a.txt", text) == [["Name a pet"], ["Name a toy"]]


@pytest.mark.parametrize(
    "text",
    [
        "Name a pet, Dog, Cat, Fish\n",
        "Name a pet; Dog; Cat; Fish\n",
        "Name a pet\tDog, Cat, Fish\n",
        'Question,Answers\nName a pet,"Dog, Cat, Fish"\n',
        "#,Question,Answer 1,Votes,Answer 2,Votes,Answer 3,Notes\n1,Name a pet,Dog,30,Cat,20,Fish,easy\n",
        "Answer 2,Question,Answer 1,Answer 3\nCat,Name a pet,Dog,Fish\n",
        "Name a pet,Dog,Cat,dog\nname a pet,Fish\n",
    ],
)
def test_ways_of_listing_answers(folder, text):
    assert rows_in(folder / "a.txt", text) == [["Name a pet", "Dog", "Cat", "Fish"]]


def test_german_excel(folder):
    text = (
        "Frage;Antwort 1;Antwort 2\r\nNenne eine Zahl;7,0;3,5\r\nNenne ein großes, wildes Tier;Löwe;Bär\r\n"
    )
    assert rows_in(folder / "a.csv", text.encode("cp1252")) == [
        ["Nenne eine Zahl", "7", "3,5"],
        ["Nenne ein großes, wildes Tier", "Löwe", "Bär"],
    ]


def test_only_a_whole_number_loses_its_point(folder):
    assert rows_in(folder / "a.csv", "Name a number,7.0,3.5,007") == [["Name a number", "7", "3.5", "007"]]


WORDS = st.sampled_from(["dog", "Café", "ice cream", "7", "Gran's", "red, white", 'a "b"', "x; y", "Piñata"])
ROWS = st.lists(
    st.tuples(WORDS.map("Name a {}".format), st.lists(WORDS, min_size=2, max_size=6, unique=True)),
    min_size=1,
    max_size=6,
    unique_by=lambda row: row[0],
)


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(ROWS, *map(st.sampled_from, (TOPS, ",;\t", ENDS, ENCODINGS[:-2], SUFFIXES)), st.booleans())
def test_any_deck_survives_any_way_of_saving(folder, deck, top, separator, end, encoding, suffix, gappy):
    clean = [[question, *answers] for question, answers in deck]
    rows = top + [each for row in clean for each in ([[*row, "", ""], []] if gappy else [row])]
    content = WRITERS[suffix](rows) if suffix in WRITERS else as_text(rows, separator, end).encode(encoding)
    assert rows_in(folder / f"a{suffix}", content) == clean


SCRAPS = st.sampled_from([*',;\t\n"_…#1 ?🍎', "Name a pet", "Question", "Answer 1", "sep=", "Round 1", "dog"])


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.binary(max_size=60) | st.lists(SCRAPS, max_size=25).map("".join))
def test_any_file_gives_a_deck_or_a_message(folder, content):
    try:
        assert all(question.text for question in read_deck(saved(folder / "a.csv", content)).questions)
    except DeckError as error:
        assert str(error).startswith("a.csv") and error.cause
