"""Survey, quiz and ice-breaker files, laid out in the ways that people publish them."""

from itertools import cycle, permutations

import pytest

from game.match_game.decks import Confirmed, DeckError, Role, family_decks, read_deck, remember
from game.match_game.decks.deck import NO_RIGHT_ANSWERS
from tests.support.family_decks import CLEAN, as_text, as_workbook, rows_in, saved

ENGLISH = [
    ["Name a pet", "Dog", "Cat", "Fish", "Guinea pig"],
    ["Name a toy", "Ball", "Doll", "Kite", "Robot"],
]
POLISH = [
    ["Wymień zwierzę domowe", "Pies", "Kot", "Rybka", "Świnka morska"],
    ["Podaj nazwę zabawki", "Piłka", "Lalka", "Latawiec", "Robot"],
    ["Podaj nazwę owocu", "Jabłko", "Gruszka", "Śliwka", "Wiśnia"],
]
NUMBERS = ["Name a number under six", "3", "5", "1", "2"]
POINTS = [40, 30, 20, 10]
DECKS = pytest.mark.parametrize("deck", [ENGLISH, POLISH, [*ENGLISH, NUMBERS]], ids=["en", "pl", "numbers"])


def assert_reads_as(folder, table, deck):
    assert rows_in(folder / "a.xlsx", as_workbook(table)) == deck
    for separator in ",;\t":
        assert rows_in(folder / "a.csv", as_text(table, separator)) == deck


def interleaved(*runs):
    return [cell for cells in zip(*runs, strict=True) for cell in cells]


def numbered(form):
    return [form.format(number) for number in range(1, 5)]


@DECKS
@pytest.mark.parametrize("form", ["{}", "{}%", "({})", "{}.5"])
@pytest.mark.parametrize(
    "top",
    [
        [],
        [["Question", *interleaved(numbered("Answer {}"), numbered("#{}"))]],
        [["Pytanie", *interleaved(numbered("Odpowiedź {}"), numbered("Punkty {}"))]],
        [["Pytanie", *["Odpowiedź", "Punkty"] * 4]],
        [["Question", *interleaved(numbered("A{}"), [""] * 4)]],
    ],
)
def test_points_beside_each_answer(tmp_path, deck, form, top):
    table = [[question, *interleaved(answers, map(form.format, POINTS))] for question, *answers in deck]
    assert_reads_as(tmp_path, top + table, deck)


@DECKS
@pytest.mark.parametrize(
    "cells",
    [
        lambda answers: interleaved(POINTS, answers),
        lambda answers: [*answers, *POINTS],
        lambda answers: interleaved("ABCD", answers),
        *(
            lambda answers, form=form: list(map(form.format, answers, POINTS, "ABCD", "abcd", "1234"))
            for form in (
                *("{0} ({1})", "{0} - {1}", "{0}: {1}%", "{0} {1}", "({1}) {0}", "{0} [{1} pts]"),
                *("{2}) {0}", "{2}. {0}", "({3}) {0}", "{2}: {0}", "{4}. {0}", "{4}) {0} ({1})"),
            )
        ),
    ],
)
def test_points_and_letters_in_other_places(tmp_path, deck, cells):
    assert_reads_as(tmp_path, [[question, *cells(answers)] for question, *answers in deck], deck)


@DECKS
@pytest.mark.parametrize(
    "key", [lambda n, _: n + 1, lambda n, _: "BDA"[n], lambda n, answers: answers[n + 1]]
)
@pytest.mark.parametrize("first", [False, True])
@pytest.mark.parametrize(
    "header", [None, ("Question", numbered("Option {}"), "Answer"), ("Pytanie", "ABCD", "Poprawna")]
)
def test_an_answer_key(tmp_path, deck, key, first, header):
    rows = [(question, answers, key(n, answers)) for n, (question, *answers) in enumerate(deck)]
    table = [[q, k, *rest] if first else [q, *rest, k] for q, rest, k in ([header] if header else []) + rows]
    assert_reads_as(tmp_path, table, deck)


@DECKS
@pytest.mark.parametrize("before", [["{}"], ["Q{}"], ["Dom"], ["{}", "Home life"], ["set-{}", "Dom", "2"]])
@pytest.mark.parametrize("header", [None, ["Pytanie", *numbered("Opcja {}")], ["questionText", *"abcd"]])
def test_columns_before_the_question(tmp_path, deck, before, header):
    table = [[*(cell.format(n + 1) for cell in before), *row] for n, row in enumerate(deck)]
    top = [[*["Lp", "Dział", "Poziom"][: len(before)], *header]] if header else []
    assert_reads_as(tmp_path, top + table, deck)


@DECKS
@pytest.mark.parametrize(
    "header",
    [
        ["Perguntas", *numbered("Opção {}")],
        ["Domanda", "Prima", "Seconda", "Terza", "Quarta"],
        ["Вопрос", *numbered("Ответ {}")],
        ["问题", *(f"选项{letter}" for letter in "ABCD")],
        ["Kysymys", *"1234"],
        ["Treść pytania", *numbered("Odp. {}")],
        ["Soru", "Cevaplar"],
        ["Question", "Correct", *numbered("Wrong {}")[:3]],
        ["question", "correct_answer", *numbered("incorrect_answer_{}")[:3]],
    ],
)
@pytest.mark.parametrize("title", [[], [["Familiada"], []]])
def test_a_header_in_any_language(tmp_path, deck, header, title):
    assert_reads_as(tmp_path, [*title, header, *deck], deck)


@DECKS
@pytest.mark.parametrize("repeated", [True, False])
@pytest.mark.parametrize(
    ("order", "header"),
    [
        ("qa", None),
        ("qap", None),
        ("iqrap", None),
        ("qap", ["Pytanie", "Odpowiedź", "Punkty"]),
        ("iqap", ["questionId", "questionText", "answerText", "points"]),
        ("qrapc", ["Question", "Rank", "Answer", "Share", "Group"]),
    ],
)
def test_one_answer_a_row(tmp_path, deck, repeated, order, header):
    table = [header] if header else []
    for number, (question, *answers) in enumerate(deck, 1):
        for rank, (answer, points) in enumerate(zip(answers, POINTS, strict=True), 1):
            shared = {"i": f"Q{number}", "q": question, "c": "Home"} if repeated or rank == 1 else {}
            table.append([{**shared, "r": rank, "a": answer, "p": points}.get(cell, "") for cell in order])
    assert_reads_as(tmp_path, table, deck)


@DECKS
@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("head", ["{1}", "{1}:", "Q{0}: {1}"])
@pytest.mark.parametrize(
    "line",
    [
        "{r} {p} {a}",
        "{r}. {a}",
        "{r}) {a} ({p})",
        "- {a}",
        "  • {a} - {p}",
        "{l}) {a}",
        "{a} {p}",
        "{a},{p}",
        "{r}\t{a}\t{p}",
        ",{a},{p}",
    ],
)
def test_answers_under_their_question(tmp_path, deck, gap, head, line):
    text = ""
    for number, (question, *answers) in enumerate(deck, 1):
        text += head.format(number, question) + "\n"
        for rank, (answer, points) in enumerate(zip(answers, POINTS, strict=True), 1):
            text += line.format(r=rank, p=points, a=answer, l="abcd"[rank - 1]) + "\n"
        text += gap
    colon = ":" * head.endswith(":")
    assert rows_in(tmp_path / "a.txt", text) == [[question + colon, *answers] for question, *answers in deck]


@pytest.mark.parametrize(
    "text",
    [
        "Name a pet\nDog\nCat\nName a toy\nBall\nKite",
        "Family Fun\n\n1. Name a pet\nDog\nCat\n\n2. Name a toy\nBall\nKite",
        "1. Name a pet\n1. Dog\n2. Cat\n\n2. Name a toy\n1. Ball\n2. Kite",
        "1. Name a pet\nA. Dog\nB. Cat\nANSWER: B\n2. Name a toy\nA. Ball\nB. Kite\nANSWER: A",
        "Q: Name a pet\nA: Dog\nA: Cat\nQ: Name a toy\nA: Ball\nA: Kite",
        "Name a pet\nDog,Cat\nName a toy\nBall,Kite",
        "Question,Answers\nName a pet,\"['Dog', 'Cat']\"\nName a toy,\"['Ball', 'Kite']\"",
        "Question,A,B,Explanation\nName a pet,Dog,Cat,Most homes have one or other.\nName a toy,Ball,Kite,",
        "| Question | A | B |\n|---|---|---|\n| Name a pet | Dog | Cat |\n| Name a toy | Ball | Kite |",
        "Name a pet A) Dog B) Cat\nName a toy A) Ball B) Kite",
        "#Q Name a pet\n^ Dog\nA Dog\nB Cat\n\n#Q Name a toy\n^ Kite\nA Ball\nB Kite",
        "question,correct,incorrect\nName a pet,Dog,['Cat']\nName a toy,Ball,['Kite']",
        "Question - max 120,Answer 1 - max 75,Answer 2 - max 75,Time,Correct answer(s)\n"
        "Name a pet,Dog,Cat,20,1\nName a toy,Ball,Kite,20,2",
        "Exported,2024-01-02\nName a pet,Dog,Cat\nName a toy,Ball,Kite",
        "1,Name a pet,Dog,Cat\n2,,,\n3,Name a toy,Ball,Kite",
    ],
)
def test_other_layouts(tmp_path, text):
    assert rows_in(tmp_path / "a.txt", text) == [["Name a pet", "Dog", "Cat"], ["Name a toy", "Ball", "Kite"]]


@pytest.mark.parametrize(
    "deck",
    [
        [NUMBERS, ["Name a big number", "100", "1000", "99", "50"]],
        [["Favourite number", "1", "2", "3"], *ENGLISH],
        [["Best pet", "Dog", "Cat"], ["Name an age", "5", "6"], ["Name a number", "7", "3"]],
        [["Name a letter", "A", "B", "C"], ["Name a vowel", "E", "A", "O"]],
        [["Name a tennis score", "Love", "15", "30", "40"]],
        [["How old is Gran?", "70", "80", "90", "Ancient"], ["How old is Dad?", "30", "40", "50", "Old"]],
        [["Best board game"], ["Best film"], ["Best song"]],
        [["Name a card", "Ace", "7", "King", "Queen"], *ENGLISH],
        [["Name a film", "Toy Story 3", "Cars 2", "Frozen 2"]],
        [["Name a long wait", "1 hour", "2 hours", "3 hours"], ["Name a nap", "20 minutes", "10 minutes"]],
        [["Name a writer", "J. Verne", "R. Dahl"], ["Name a beast", "T. rex", "E. coli"]],
        [["What is 2 + 2?", "4"], ["What is 3 + 3?", "6"], ["What is 1 + 1?", "2"]],
        [[f"Do you like {food}?", "Yes", "No"] for food in ("jam", "ham", "peas", "figs", "rice")],
        [["Pizza topping", "Ham and pineapple", "Cheese"], ["Best drink", "A cup of hot cocoa", "Milk"]],
        [["Name a pet"], ["Best pizza topping"], ["Favourite colour"], ["Worst smell"]],
        [["Nenne ein Tier"], ["Nenne eine Zahl bis 10"], ["Nenne ein Obst"]],
    ],
)
def test_what_only_looks_like_points_a_key_or_a_header_is_kept(tmp_path, deck):
    assert_reads_as(tmp_path, deck, deck)


def test_a_comma_stays_in_its_question(tmp_path):
    plain = ["Name a pet.", "What do you wear, That is warm?", "When Dad says “Tea,” name a wish."]
    assert rows_in(tmp_path / "a.txt", "\n".join(plain)) == [[each] for each in plain]
    for top in ("", "Question,Answer 1\n"):
        rows = rows_in(tmp_path / "a.csv", top + "Name a pet,Dog\nName a big, scary animal,Lion,Bear\n")
        assert rows == [["Name a pet", "Dog"], ["Name a big, scary animal", "Lion", "Bear"]]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (
            "Name a pet,Dog\nName a big, red, shiny thing",
            [["Name a pet", "Dog"], ["Name a big, red, shiny thing"]],
        ),
        ("Name a big, scary animal, Lion, Bear", [["Name a big, scary animal", "Lion", "Bear"]]),
        (
            "Name something hot, sweet, and sticky, like jam",
            [["Name something hot, sweet, and sticky, like jam"]],
        ),
        (
            "Name a pet, dog, cat, fish\nName a toy, toy car",
            [["Name a pet", "dog", "cat", "fish"], ["Name a toy", "toy car"]],
        ),
        (
            "What is 2+2?,3,4,5,B\nWhat is 3+3?,6,7,8,A",
            [["What is 2+2?", "3", "4", "5"], ["What is 3+3?", "6", "7", "8"]],
        ),
        (
            "Nenne ein Tier\nHund\nKuh\nNenne ein Obst\nApfel\nKiwi",
            [["Nenne ein Tier", "Hund", "Kuh"], ["Nenne ein Obst", "Apfel", "Kiwi"]],
        ),
    ],
)
def test_close_calls(tmp_path, text, rows):
    assert rows_in(tmp_path / "a.csv", text) == rows


def test_lines_of_hashes_are_comments(tmp_path):
    text = "#####\n##Games\n#\nName a pet\n#\n#1 song of the year\n"
    assert rows_in(tmp_path / "a.txt", text) == [["Name a pet"], ["#1 song of the year"]]


@pytest.mark.parametrize(
    "text",
    [
        "Name a number,7,40,3,30,5,20\nName an age,6,50,9,20,4,10",
        "Cat,Dog,Name a pet",
        "Pets,Dog,Cat\nName a good toy,Ball,Kite",
        "Question,Answer 1,Answer 2,Uwagi\nName a pet,Dog,Cat,Easy",
        "Name a pet\nDog\nCat",
        "Name a pet: dog, cat, fish\nName a toy: ball, doll, kite",
        "Name a pet\n- Dog 40\n- Cat 30\n- Fish\nName a toy\n- Ball\n- Kite",
        "1. Name a pet\n1. Dog\n2. Cat\n3. How should I know?\n\n2. Name a toy\n1. Ball\n2. Kite",
    ],
)
def test_a_doubtful_layout_is_said_to_be(tmp_path, text):
    assert read_deck(saved(tmp_path / "a.csv", text)).doubt


def test_chosen_columns_settle_a_doubt_and_are_remembered(tmp_path):
    path = saved(tmp_path / "a.csv", "Name a number,7,40,3,30\nName an age,6,50,9,20")
    (guessed,), _ = family_decks(tmp_path)
    assert guessed.sample == (("Name a number", "7", "40", "3", "30"), ("Name an age", "6", "50", "9", "20"))
    assert guessed.columns == (Role.QUESTION, *[Role.ANSWER] * 4)
    columns = (Role.QUESTION, *[Role.ANSWER, Role.IGNORED] * 2)
    remember(path, Confirmed(columns).accepting(guessed))
    (chosen,), faults = family_decks(tmp_path)
    assert (chosen.questions[0].known, chosen.columns, chosen.doubt, faults) == (("7", "3"), columns, "", ())
    assert read_deck(path) == chosen
    remember(path, Confirmed())
    assert read_deck(path) == guessed


def test_a_refusal_shows_its_columns_so_that_others_can_be_chosen(tmp_path):
    path = saved(tmp_path / "a.csv", "Question,Words,Answer\n1,Name a pet,Dog")
    with pytest.raises(DeckError) as raised:
        read_deck(path)
    assert raised.value.sample[1] == ("1", "Name a pet", "Dog")
    remember(path, Confirmed((Role.IGNORED, Role.QUESTION, Role.ANSWER)))
    (question,) = read_deck(path).questions
    assert (question.text, question.known) == ("Name a pet", ("Dog",))


PETS_AND_TOYS = [["Name a pet", "Dog", "Cat", "Fish"], ["Name a toy", "Ball", "Kite", "Doll"]]


def as_list(deck, forms, gap):
    """Each answer is written in the next of the forms."""
    text, forms = "", cycle(forms)
    for question, *answers in deck:
        lines = (next(forms).format(a=a, p=POINTS[n], r=n + 1, l="ABCD"[n]) for n, a in enumerate(answers))
        text += "\n".join([question, *lines, gap])
    return text


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("line", ["{a} {p}", "{r}. {a} ({p})", "{l}) {a}", "- {a}", "{a}\t{p}"])
@pytest.mark.parametrize("star", ["{} *", "{}*", "*{}", "**{}**", "{} ✓"])
def test_a_star_on_an_answer_is_left_out_with_a_note(tmp_path, gap, line, star):
    text = as_list(PETS_AND_TOYS, [line, star.format(line), line], gap)
    assert rows_in(tmp_path / "a.txt", text) == PETS_AND_TOYS
    assert any(NO_RIGHT_ANSWERS in note for note in read_deck(tmp_path / "a.txt").notes)


def test_a_star_that_is_part_of_an_answer_stays(tmp_path):
    deck = [["Name a grade", "A*", "5*", "M*A*S*H", "2 * 3"]]
    assert_reads_as(tmp_path, deck, deck)


@pytest.mark.parametrize("forms", [*permutations(["{a} {p}", "{a} ({p})", "{a} - {p}", "{a}: {p}%"], 2)])
@pytest.mark.parametrize("run", [1, 3])
def test_points_in_mixed_styles(tmp_path, forms, run):
    forms = [form for form in forms for _ in range(run)]
    assert rows_in(tmp_path / "a.txt", as_list(PETS_AND_TOYS, forms, "")) == PETS_AND_TOYS
    table = [block.split("\n") for block in as_list(PETS_AND_TOYS, forms, "\n").strip().split("\n\n")]
    assert_reads_as(tmp_path, table, PETS_AND_TOYS)


@pytest.mark.parametrize("answer", ["Who knows?", "Something else", "Eh?", "How should I know?"])
@pytest.mark.parametrize("place", [1, 2, 3])
@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("line", ["{a}", "{a} {p}", "- {a}", "{r}. {a}", "{r}. {a} ({p})", "{l}) {a}"])
def test_an_answer_that_sounds_like_a_question(tmp_path, answer, place, gap, line):
    deck = [list(row) for row in PETS_AND_TOYS]
    deck[0][place] = answer
    rows = rows_in(tmp_path / "a.txt", as_list(deck, [line], gap))
    short = len(answer.split()) < 3
    if (gap and short) or line.startswith(("-", "{r}", "{l}")) or ("{p}" in line and place > 1):
        assert rows == deck
    else:
        assert rows == deck or read_deck(tmp_path / "a.txt").doubt


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Name a pet,Dog (40),Cat (30)\nName a toy,Ball,Kite\nName a hat,Cap,Top", '"Dog (40)" is not plain'),
        ("Q,A,B\nName a pet,Dog,Cat\nName a toy,Ball,Kite,ask Gran\nName a hat,Cap", '"ask Gran" in row 3'),
        ("Name a pet,Dog,Cat\nName a toy,Ball,Kite,,,check\nName a hat,Cap,Top", '"check" in row 2'),
        ("Name a pet,Dog,Cat\n" * 500 + "Name a toy,Ball,Kite,Remarks\n", '"Remarks" in row 501'),
    ],
    ids=range(4),
)
def test_a_doubt_names_the_cell(tmp_path, text, doubt):
    assert doubt in read_deck(saved(tmp_path / "a.txt", text)).doubt


@pytest.mark.parametrize("row", ["{},{},40,{},30", "{},{},{},{key}"])
def test_an_extra_cell_past_the_points_or_the_key_is_left_out(tmp_path, row):
    deck = [[f"Name a pet in room {n}", f"Dog{'s' * n}", f"Cat{'s' * n}"] for n in range(5)]
    lines = [row.format(*each, key="AB"[n % 2]) for n, each in enumerate(deck)]
    lines[2] += ",Remarks"
    assert rows_in(tmp_path / "a.csv", "\n".join(lines)) == deck


def test_rows_of_different_lengths_are_in_no_doubt(tmp_path):
    assert not read_deck(saved(tmp_path / "a.csv", as_text(CLEAN))).doubt


@pytest.mark.parametrize(
    ("text", "keyed"),
    [
        ("Question,A,B,Answer\nName a pet,Dog,Cat,A\nName a toy,Ball,Kite,B", True),
        ("Name a pet,Dog,Cat,Dog\nName a toy,Ball,Kite,Kite", True),
        ("Name a pet\nA. Dog\nB. Cat\nANSWER: B\nName a toy\nA. Ball\nB. Kite\nANSWER: A", True),
        ("Name a pet,Dog,40,Cat,30\nName a toy,Ball,50,Kite,20", False),
        ("Question,A,B,Level\nName a pet,Dog,Cat,1\nName a toy,Ball,Kite,2", False),
    ],
)
def test_the_note_on_an_answer_key_says_that_no_answer_is_right(tmp_path, text, keyed):
    (note,) = (note for note in read_deck(saved(tmp_path / "a.txt", text)).notes if "left out" in note)
    assert (NO_RIGHT_ANSWERS in note) is keyed
