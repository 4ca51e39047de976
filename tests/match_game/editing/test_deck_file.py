import errno
import os

import pytest

from game.match_game.decks import built_in_decks, family_decks, read_deck
from game.match_game.editing.deck_file import DeckFile
from game.rules.match_game.questions import Question

ONE, TWO = (Question("Name a pet"),), (Question("Name a pet"), Question("Name a toy"))


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_its_own_file_is_changed_renamed_and_in_the_end_removed(tmp_path):
    folder = tmp_path / "decks"
    deck = DeckFile(folder, None).save("Ours", ONE).deck
    file = DeckFile(folder, read_deck(deck.path))
    assert file.save("Ours", TWO).original is None
    assert names(folder) == ["Ours.csv"] and read_deck(deck.path).questions == TWO
    assert file.save("Party", TWO).deck.name == "Party"
    assert names(folder) == ["Party.csv"]
    assert file.save("Party", ()).deck is None and names(folder) == []
    assert file.save("Party", ONE).deck.name == "Party"


def test_a_name_that_is_taken_gets_a_number_once(tmp_path):
    (tmp_path / "ours.txt").write_text("Name a hat")
    file = DeckFile(tmp_path, None)
    for questions in (ONE, TWO, ONE):
        file.save("Ours", questions)
    assert names(tmp_path) == ["Ours 2.csv", "ours.txt"]


@pytest.mark.parametrize("questions", [TWO, ()])
def test_a_file_that_it_did_not_write_is_left_alone(tmp_path, questions):
    (path := tmp_path / "Pets.csv").write_text("Name a pet,Dog,Cat")
    file = DeckFile(tmp_path, deck := read_deck(path))
    assert file.save("", questions).original == deck
    file.save("", ONE)
    assert names(tmp_path) == ["Pets (our copy).csv", "Pets.csv"]
    assert path.read_text() == "Name a pet,Dog,Cat"


def test_a_built_in_edition_is_copied(tmp_path):
    deck = built_in_decks()[0]
    file = DeckFile(tmp_path, deck)
    saved = file.save("", deck.questions[1:])
    assert saved.original is deck and saved.deck.path == tmp_path / f"{deck.name} (our copy).csv"
    assert file.save(deck.name, ONE).deck.name == deck.name


def test_its_own_file_is_copied_once_another_program_has_changed_it(tmp_path):
    file = DeckFile(tmp_path, None)
    path = file.save("Ours", ONE).deck.path
    path.write_bytes(theirs := path.read_bytes() + b"Name a hat\r\n")
    assert file.save("Ours", TWO).original.path == path
    assert path.read_bytes() == theirs and read_deck(tmp_path / "Ours (our copy).csv").questions == TWO


def test_a_full_disk_keeps_the_last_save_and_the_next_one_works(tmp_path, monkeypatch):
    def full(_):
        assert not family_decks(tmp_path)[1], "the half-written file is taken for a deck"
        raise OSError(errno.ENOSPC, "No space left on device")

    file = DeckFile(tmp_path, None)
    path = file.save("Ours", ONE).deck.path
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(os, "fsync", full)
        file.save("Party", TWO)
    assert names(tmp_path) == ["Ours.csv"] and read_deck(path).questions == ONE
    assert read_deck(file.save("Party", TWO).deck.path).questions == TWO
    assert names(tmp_path) == ["Party.csv"]
