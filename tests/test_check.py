import json

from game.cli import main
from game.match_game.decks import FORMAT_LINE, built_in_decks
from tests.support.family_stages import edit, new_stage


def test_a_stage_says_what_it_holds(capsys):
    path = str(new_stage())
    assert main(["check", path]) == 0
    assert "My Jungle: a stage" in capsys.readouterr().out
    assert main(["check", path, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["characters"][0] == {"name": "fox", "emoji": "🦊"}


def test_a_fault_names_the_file_and_exits_with_1(capsys, tmp_path):
    path = new_stage()
    edit(path, 'name="fox" type="character"', 'name="fox"')
    for file, cause in ((path, "not 14"), (tmp_path / "a.TMJ", ".tmx"), (tmp_path / "a.csv", "opened")):
        assert main(["check", str(file), "--json"]) == 1
        out, err = capsys.readouterr()
        assert not out
        assert file.name in err
        assert cause in err


def test_a_deck_lists_answers_without_pictures(capsys, tmp_path):
    path = tmp_path / "pets.csv"
    path.write_text(f"{FORMAT_LINE}\nName a pet [in 🧺],dog 🐶,cat\n", encoding="utf-8")
    assert main(["check", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "doubt": None,
        "questions": [
            {
                "text": "Name a pet",
                "answers": ["dog", "cat"],
                "kind": "name",
                "pictured": True,
                "picture": "🧺",
            }
        ],
    }


def test_no_file_means_the_built_in_decks(capsys):
    assert main(["check"]) == 0
    assert f"{len(built_in_decks()[0].questions)} questions" in capsys.readouterr().out


def test_the_built_in_json_holds_every_deck(capsys):
    assert main(["check", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["questions"] == [
        {
            "text": question.text,
            "answers": list(question.known),
            "kind": question.kind.value,
            "pictured": question.pictured,
            "picture": question.picture,
        }
        for deck in built_in_decks()
        for question in deck.questions
    ]


def test_a_deck_shows_how_it_was_read_and_its_notes(capsys, tmp_path):
    path = tmp_path / "pets.txt"
    path.write_text("Name a pet;dog;cat\nName a cousin;Sam\n", encoding="utf-8")
    assert main(["check", str(path)]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Pets: a deck with 2 questions",
        "  Name a pet | dog | cat",
        "  Name a cousin | Sam",
        "Note: 1 question has too few answers to pick from (it takes two), so players will write their own, "
        "on the screen or on paper",
    ]
    assert main(["check", str(path), "--json"]) == 0
    assert "too few answers" in capsys.readouterr().err


def test_a_deck_with_a_bad_cell_passes_with_a_note(capsys, tmp_path):
    path = tmp_path / "pets.csv"
    path.write_text("Name a pet,dog,#REF!,cat\n", encoding="utf-8")
    assert main(["check", str(path)]) == 0
    assert (
        "Note: One answer to the question in row 1 is left out: a cell shows #REF!" in capsys.readouterr().out
    )


def test_a_broken_deck_names_its_row(capsys, tmp_path):
    path = tmp_path / "pets.csv"
    path.write_text("Question,Answer\n,cat\n", encoding="utf-8")
    assert main(["check", str(path), "--json"]) == 1
    assert capsys.readouterr() == ("", "couch-match: pets.csv, row 2: there are answers but no question\n")
