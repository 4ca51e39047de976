"""A family's deck on its card: whether it waits to be checked, and what can be done with its file."""

import errno
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest

from game import background
from game.engine.input.actions import Button
from game.match_game.decks import read_deck
from game.match_game.library import Library
from game.match_game.screens.set_up import deck_file_menu
from game.match_game.screens.set_up.play_now import play_deck_now
from game.storage.files import flush
from tests.match_game.screens.test_editions import open_editions, wait_for_the_folder
from tests.support import one_press
from tests.support.clicking import Clicker
from tests.support.dropping import COUSINS, finish_reading, save, words_on
from tests.support.restart import restart

A, B = Button.SOUTH, Button.EAST
TOPICS = "Name a cousin,sam,ada,FAMILY\nName a street,high,mill,TOWN\n"


def played(rig):
    finish_reading(rig)
    return {each.deck.name: each.deck.questions[0].known for each in rig.couch.shared(Library).family}


def test_a_doubtful_deck_that_is_put_in_the_folder_is_played_only_once_it_is_confirmed(rig, home):
    (pad,) = open_editions(rig)
    save(home / "decks", "Ours.csv", TOPICS)
    wait_for_the_folder(rig)
    assert played(rig) == {}
    while getattr(rig.top.focused, "path", None) != home / "decks" / "Ours.csv":
        rig.press(pad, Button.LEFT)
    assert "is not played until" in rig.top.about
    rig.press(pad, A)
    finish_reading(rig)
    rig.wait(1)
    assert '"FAMILY"' in rig.top.banner[1]
    rig.press(pad, A)
    assert played(rig) == {"Ours": ("sam", "ada", "FAMILY")}
    assert [path.name for path in (home / "decks").glob("[!.]*")] == ["Ours.csv"]
    restart(rig)
    open_editions(rig)
    assert list(played(rig)) == ["Ours"]


@pytest.mark.parametrize("released", [1, 2])
def test_a_deck_of_an_earlier_release_is_played_as_before_and_a_later_one_is_asked_about(rig, home, released):
    flush()  # or a save that is on its way makes the folder again
    shutil.rmtree(home, ignore_errors=True)
    shutil.copytree(Path(__file__).parents[2] / "storage" / f"format_{released}", home)
    old = save(home / "decks", "Old.csv", TOPICS)
    for _ in range(2):
        restart(rig)
        open_editions(rig)
        assert played(rig)["Old"] == ("sam", "ada", "FAMILY") and "New" not in played(rig)
        save(home / "decks", "New.csv", TOPICS)
    assert old.read_text() == TOPICS


@pytest.fixture
def path(home):
    return save(home / "decks", "Ours.csv", COUSINS)


def test_a_deck_is_deleted_from_its_card_with_one_hold(rig, path):
    (pad,) = open_editions(rig)
    rig.press(pad, Button.RB)
    rig.choose(pad, "Delete it")
    rig.wait(1)
    rig.press(pad, A)
    assert list(played(rig)) == ["Ours"]
    rig.press(pad, Button.RB)
    rig.choose(pad, "Delete it")
    rig.confirm(pad)
    assert played(rig) == {} and not list(path.parent.iterdir()) and rig.top.phase == "editions"


def test_a_deck_that_cannot_be_deleted_stays_and_says_why(rig, path):
    (pad,) = open_editions(rig)
    rig.press(pad, Button.RB)
    rig.choose(pad, "Delete it")
    with patch.object(Path, "unlink", side_effect=OSError(errno.EBUSY, "It is in use")):
        rig.confirm(pad)
        assert list(played(rig)) == ["Ours"]
    assert any("It is in use" in words for words in rig.words())


def test_a_mouse_opens_the_file_or_shows_its_folder(rig, path, monkeypatch):
    monkeypatch.setattr(deck_file_menu, "opener", lambda: "opener")
    open_editions(rig)
    mouse = Clicker(rig, touch=False)
    with patch("subprocess.Popen") as started:
        mouse.on("File", "Open the file")
        background.programs.finish()
    assert started.call_args.args == (["opener", str(path.resolve())],)
    mouse.on("File", "Show its folder")
    assert "Ours.csv is in this folder" in words_on(rig.top)


def test_a_built_in_deck_has_no_file_to_delete(rig):
    (pad,) = open_editions(rig)
    rig.press(pad, Button.RB)
    assert rig.top.phase == "editions"


def test_a_card_says_when_its_photographs_are_not_here(rig, home):
    save(home / "decks", "Ours.csv", "Name a cousin,Sam [photo:ab12],Ada [photo:cd34]\n")
    open_editions(rig)
    assert rig.top.about.startswith("This deck needs 2 photographs that are not here")


def test_deleting_the_deck_of_a_saved_game_says_what_becomes_of_that(rig, path):
    one_press.hurry(rig)
    rig.reach_setup(1, pads := [rig.plug(), rig.plug()])
    play_deck_now(rig.couch, read_deck(path))
    rig.until(lambda: finish_reading(rig) or rig.top.phase == "answering")
    one_press.await_pick(rig)
    one_press.play_question(rig, pads, (0, 0))
    rig.stack.push(deck_file_menu.DeckFileMenu(rig.couch, path))
    rig.choose(pads[0], "Delete it")
    assert any("saved game will go on with other questions" in words for words in rig.words())
