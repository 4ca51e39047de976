"""The family's folder: its decks, dropped files and the template."""

import pytest
from openpyxl import load_workbook

from game.match_game.decks import DeckError, add_deck, family_decks, read_dropped, write_template
from tests.support.family_decks import saved


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "decks").mkdir()
    return tmp_path / "decks"


def test_a_missing_folder_has_no_decks(tmp_path):
    assert family_decks(tmp_path / "nowhere") == ((), ())


def test_a_broken_deck_does_not_stop_the_others_and_litter_is_passed_over(folder):
    saved(folder / "broken.csv", 'Name a pet,"Dog')
    saved(folder / "rainy-days.txt", "Name a pet")
    for name in (".DS_Store", "~$pets.xlsx", "Thumbs.db"):
        saved(folder / name, b"\0")
    decks, faults = family_decks(folder)
    assert [deck.name for deck in decks] == ["Rainy days"]
    assert [(fault.path.name, fault.row) for fault in faults] == [("broken.csv", 1)]


def test_an_edited_deck_is_read_again(folder):
    for text in ("Name a pet", "Name a flower"):
        saved(folder / "a.txt", text)
        assert family_decks(folder)[0][0].questions[0].text == text


def test_a_dropped_deck_is_copied_once_and_over_nothing(tmp_path, folder):
    theirs, dropped = saved(folder / "pets.csv", "Name a cat"), saved(tmp_path / "pets.csv", "Name a dog")
    assert [add_deck(read_dropped(dropped, folder), folder).name for _ in range(2)] == ["Pets 2", "Pets 2"]
    assert (theirs.read_text(), dropped.read_text()) == ("Name a cat", "Name a dog")
    assert len(list(folder.iterdir())) == 2


def test_a_broken_drop_copies_nothing(tmp_path, folder):
    with pytest.raises(DeckError):
        add_deck(read_dropped(saved(tmp_path / "a.csv", ""), folder), folder)
    assert not list(folder.iterdir())


def test_the_template_is_in_play_only_once_it_is_filled_in(folder):
    path = write_template(folder)
    assert family_decks(folder) == ((), ())
    assert write_template(folder) == path
    book = load_workbook(path)
    book.active.append(["Name a pet", "Dog"])
    book.save(path)
    (deck,), faults = family_decks(folder)
    assert ([(each.text, each.known) for each in deck.questions], faults) == ([("Name a pet", ("Dog",))], ())
    assert write_template(folder) != path
