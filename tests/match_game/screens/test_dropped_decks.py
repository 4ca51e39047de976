"""Files dropped on the window."""

import threading

import pygame
import pytest

from game.engine.input.actions import Button
from game.match_game.decks import add_deck
from game.match_game.library import Library
from game.shell.title.title import Title
from tests.support.dropping import BROKEN, COUSINS, drop, finish_reading, open_setup, save, words_on
from tests.support.match_play import seated_pads, start


@pytest.fixture
def title(rig):
    rig.stack.push(Title(rig.couch))
    return rig.top


def family(rig):
    return [edition.deck.name for edition in rig.couch.shared(Library).playing if not edition.deck.built_in]


def test_a_deck_is_copied_in_and_announced_before_anybody_has_joined(rig, title, home, tmp_path):
    path = save(tmp_path, "Ours.csv", COUSINS)
    drop(rig, path)
    assert "“Ours” has 2 questions" in words_on(rig.top)
    assert (home / "decks" / "Ours.csv").read_text() == path.read_text() == COUSINS
    assert family(rig) == ["Ours"]
    rig.key(pygame.KSCAN_RETURN)
    assert rig.top is title


def test_a_broken_file_is_refused_and_its_neighbour_added(rig, title, home, tmp_path):
    drop(rig, save(tmp_path, "Bad.csv", BROKEN), save(tmp_path, "Good.csv", COUSINS))
    assert rig.top.title == "1 deck added, 1 not"
    assert "Bad.csv, row 2: a quotation mark" in words_on(rig.top)
    assert [path.name for path in (home / "decks").iterdir()] == ["Good.csv"]


def test_what_is_no_deck_is_refused_by_name_in_one_notice(rig, title, tmp_path):
    (tmp_path / "Photos").mkdir()
    paths = [
        tmp_path / "Photos",
        tmp_path / "gone.csv",
        save(tmp_path, "cat.png", "x"),
        save(tmp_path, "a.txt", ""),
    ]
    for path in paths:
        drop(rig, path)
        assert rig.top.title == "Nothing was added" and f"{path.name}: " in words_on(rig.top)
    rig.key(pygame.KSCAN_RETURN)
    assert rig.top is title and not family(rig)


def test_dropping_a_deck_again_switches_it_on_and_makes_no_second_copy(rig, tmp_path):
    (pad,) = open_setup(rig)
    rig.choose(pad, "Editions")
    path = save(tmp_path, "Ours.csv", COUSINS)
    drop(rig, path)
    rig.press(pad, Button.SOUTH, Button.LEFT, Button.SOUTH)
    assert not family(rig)
    drop(rig, path)
    assert family(rig) == ["Ours"]


def test_a_game_waits_under_the_notice_and_a_stray_press_does_not_close_it(rig, tmp_path):
    (pad,) = seated_pads(rig, 1)
    game = start(rig)
    drop(rig, save(tmp_path, "Ours.csv", COUSINS))
    before = game.state
    rig.press(pad, Button.SOUTH)
    rig.wait(1)
    assert game.state == before and "from the next game" in words_on(rig.top)
    rig.press(pad, Button.SOUTH)
    assert rig.top is game


def test_frames_go_on_while_a_slow_file_is_read(rig, title, tmp_path, monkeypatch):
    arrived = threading.Event()
    monkeypatch.setattr(
        "game.match_game.library.add_deck", lambda *where: arrived.wait(30) and add_deck(*where)
    )
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(save(tmp_path, "Ours.csv", COUSINS))))
    rig.wait(0.5)
    assert rig.top is title and ("Reading your questions…", "⏳") in rig.couch.toasts.waiting
    arrived.set()
    finish_reading(rig)
    assert rig.top.title == "1 deck added"
