"""Files dropped on the window: their preview, their columns, and their earlier versions."""

import errno
import threading

import pygame
import pytest

from game.engine.input.actions import Button
from game.match_game.decks import adding, family_decks, read_dropped, remembered
from game.match_game.flow import AnswerBy
from game.match_game.library import Library
from game.shell.title.title import Title
from tests.support.clicking import Clicker
from tests.support.dropping import COUSINS, drop, finish_reading, save, words_on
from tests.support.match_play import seated_pads, start, take_turn

A, B, X, Y = Button.SOUTH, Button.EAST, Button.WEST, Button.NORTH
NEWER = "Name an aunt,Jo,Liz,Kay,Bea\n"
NICKNAMES = "Name a cousin,Sam,ask Mum,Ada\nName a street,High,see map,Park\n"


@pytest.fixture
def pad(rig):
    """At the title screen."""
    rig.stack.push(Title(rig.couch))
    return rig.plug()


def press(rig, pad, *buttons):
    for button in buttons:
        rig.press(pad, button)
        finish_reading(rig)
        rig.frame()


def family(rig):
    playing = rig.couch.shared(Library).playing
    return {each.deck.path.name: each.deck.questions[0].known for each in playing if not each.deck.built_in}


def add(rig, pad, path):
    drop(rig, path)
    press(rig, pad, A, B)


def test_nothing_is_copied_until_the_parent_says_yes_and_then_it_can_be_played(rig, pad, home, tmp_path):
    path = save(tmp_path, "Ours.csv", COUSINS)
    drop(rig, path)
    assert [each.text for each in rig.top.file.questions] == ["Name a cousin", "Name a street"]
    press(rig, pad, B)
    assert rig.top.phase == "title" and not (home / "decks").exists()
    drop(rig, path)
    path.write_text(NEWER)  # what was shown is what is copied
    press(rig, pad, A)
    assert (home / "decks" / "Ours.csv").read_text() == COUSINS and list(family(rig)) == ["Ours.csv"]
    rig.choose(pad, "Play this deck now")
    assert rig.top.phase == "lobby"


def test_a_long_deck_scrolls_to_its_end_by_pad_wheel_and_drag(rig, pad, tmp_path):
    drop(rig, save(tmp_path, "Ours.csv", "".join(f"Name a thing in room {n},Bed,Rug\n" for n in range(30))))
    preview = rig.top
    press(rig, pad, Button.UP, Button.DOWN)
    rig.wheel(2)
    assert preview.grid.top_row == 3
    rig.drag((900, 800), (900, 520))
    assert preview.grid.top_row == 5
    press(rig, pad, *[Button.RIGHT] * 9)
    assert preview.grid.top_row == 26


def test_files_are_previewed_in_turn_and_those_that_cannot_be_read_are_named(rig, pad, tmp_path):
    paths = [tmp_path / "gone.csv", save(tmp_path, "empty.txt", "")]
    drop(rig, *paths, save(tmp_path, "One.csv", COUSINS), save(tmp_path, "Two.csv", NEWER))
    assert all(f"{path.name}: " in words_on(rig.top) for path in paths)
    press(rig, pad, A, B)
    assert rig.top.file.reading.name == "Two"
    press(rig, pad, A, B)
    assert rig.top.phase == "title" and list(family(rig)) == ["Two.csv"]


def test_the_columns_change_the_reading_and_are_remembered_for_the_next_version(rig, pad, home, tmp_path):
    drop(rig, save(tmp_path, "Ours.csv", NICKNAMES))
    file = rig.top.file
    press(rig, pad, Y, Button.UP, A)
    assert file.chosen is None and rig.sounds[-1] == "refuse"  # one column must hold the questions
    press(rig, pad, Button.RIGHT, Button.RIGHT, A)
    assert file.questions[0].known == ("Sam", "Ada")
    press(rig, pad, Y, A, B)
    assert family(rig) == {"Ours.csv": ("Sam", "Ada")}
    drop(rig, save(tmp_path, "Ours.csv", NICKNAMES.replace("Sam", "Tom")))
    assert rig.top.file.questions[0].known == ("Tom", "Ada")
    press(rig, pad, Y, X, Y, A, Button.DOWN, A)
    assert len(family(rig)["Ours.csv"]) == 3 and remembered(home / "decks" / "Ours.csv").columns is None


def test_a_mouse_alone_goes_from_the_drop_through_the_columns_to_a_game(rig, pad, tmp_path):
    mouse = Clicker(rig, touch=False)
    drop(rig, save(tmp_path, "Ours.csv", NICKNAMES))
    mouse.on("Columns", "Leave out", "That's right")  # of the last column
    finish_reading(rig)
    mouse.on("Add it")
    rig.until(lambda: finish_reading(rig) or rig.top.phase == "dialog")
    mouse.at(rig.top.menu.place(0))
    mouse.on("Click to join", "Ready?")
    rig.until(lambda: finish_reading(rig) or rig.top.phase == "answering")
    assert rig.top.state.current.question.known in (("Sam", "ask Mum"), ("High", "see map"))


def test_a_file_that_is_refused_for_its_layout_is_mended_by_its_columns(rig, pad, tmp_path):
    drop(rig, save(tmp_path, "Ours.csv", "Question,Words,Answer\n1,Name a pet,Dog"))
    rig.frame()
    press(rig, pad, Y, Button.RIGHT, A, Y, A)
    assert family(rig) == {"Ours.csv": ("Dog",)}


def test_a_reading_in_doubt_is_shown_with_its_cause_and_asked_about_only_once(rig, pad, tmp_path):
    drop(rig, path := save(tmp_path, "Ours.csv", "Name a number,7,40,3,30,5,20\nName an age,6,50,9,20,4,10"))
    picture, words = rig.top.banner
    assert picture == "🤔" and "mark the columns" in words and "Yes, it is right" in rig.words()
    press(rig, pad, A, B)
    assert family(rig) == {"Ours.csv": ("7", "40", "3", "30", "5", "20")}
    drop(rig, path)
    assert rig.top.banner[0] != "🤔"


@pytest.mark.parametrize(
    ("name", "kept_as"),
    [("Ours.csv", "Ours.csv"), ("ours (1).CSV", "Ours.csv"), ("Ours(2).txt", "Ours.txt")],
)
def test_a_newer_version_replaces_its_deck_after_asking(rig, pad, home, tmp_path, name, kept_as):
    add(rig, pad, save(tmp_path, "Ours.csv", COUSINS))
    drop(rig, save(tmp_path, name, NEWER))
    press(rig, pad, A)
    rig.choose(pad, "Cancel")
    assert (home / "decks" / "Ours.csv").read_text() == COUSINS
    press(rig, pad, A, Button.DOWN, A)
    assert family(rig) == {kept_as: ("Jo", "Liz", "Kay", "Bea")} and not rig.couch.shared(Library).errors
    assert (home / "decks" / "Ours.csv.bak").read_text() == COUSINS


def test_every_version_that_is_replaced_is_kept(rig, pad, home, tmp_path):
    versions = [COUSINS.replace("Sam", name) for name in ("Ann", "Bob", "Ann", "Cy", "Di")]
    add(rig, pad, save(tmp_path, "Ours.csv", versions[0]))
    for version in versions[1:]:
        drop(rig, save(tmp_path, "Ours.csv", version))
        press(rig, pad, A, Button.DOWN, A, B)
    assert {path.name: path.read_text() for path in (home / "decks").iterdir()} == {
        "Ours.csv.bak": versions[0],
        "Ours 2.csv.bak": versions[1],
        "Ours 3.csv.bak": versions[3],
        "Ours.csv": versions[4],
    }


def test_a_deck_that_arrives_during_the_preview_is_not_written_over(rig, pad, home, tmp_path):
    add(rig, pad, save(tmp_path, "Ours.csv", COUSINS))
    drop(rig, save(tmp_path, "Ours.txt", NEWER))
    arrived = save(home / "decks", "Ours.txt", NICKNAMES)
    press(rig, pad, A, Button.DOWN, A)
    assert arrived.read_text() == NICKNAMES and set(family(rig)) == {"Ours.txt", "Ours 2.txt"}


def test_keeping_both_comes_first_and_another_years_is_no_version(rig, pad, tmp_path):
    add(rig, pad, save(tmp_path, "Ours.csv", COUSINS))
    drop(rig, save(tmp_path, "Ours.csv", NEWER))
    press(rig, pad, A, A, B)
    add(rig, pad, save(tmp_path, "Ours (2024).csv", NICKNAMES))
    assert set(family(rig)) == {"Ours.csv", "Ours 2.csv", "Ours (2024).csv"}


@pytest.mark.parametrize("name", ["Ours.csv", "Ours.txt"])
def test_the_old_version_and_its_columns_stay_if_the_copy_fails(rig, pad, home, tmp_path, monkeypatch, name):
    drop(rig, save(tmp_path, "Ours.csv", NICKNAMES))
    press(rig, pad, Y, Button.UP, Button.RIGHT, Button.RIGHT, A, Y, A, B)
    before, write = family_decks(home / "decks"), adding.replace_whole

    def full_disk(path, content):
        if path.name == name:
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, content)

    monkeypatch.setattr(adding, "replace_whole", full_disk)
    drop(rig, save(tmp_path, name, NEWER))
    press(rig, pad, A, Button.DOWN, A)
    assert "No space left" in words_on(rig.top) and family_decks(home / "decks") == before


def test_the_same_file_again_is_switched_on_with_no_question_and_no_second_copy(rig, pad, tmp_path):
    library, path = rig.couch.shared(Library), save(tmp_path, "Ours.csv", COUSINS)
    add(rig, pad, path)
    library.switch(library.family[0])
    add(rig, pad, path)
    assert list(family(rig)) == ["Ours.csv"] and rig.top.phase == "title"


@pytest.mark.parametrize("stray", [A, B, Button.START])
def test_in_a_game_a_stray_press_only_puts_the_file_off_until_the_end(rig, home, tmp_path, stray):
    (pad,) = seated_pads(rig, 1)
    game = start(rig)
    drop(rig, save(tmp_path, "Ours.csv", COUSINS))
    before = game.state
    rig.wait(1)
    press(rig, pad, X, Y, Button.DOWN)
    assert game.state == before
    press(rig, pad, stray)
    rig.wait(1)
    assert rig.top is game and not (home / "decks").exists()
    rig.stack.replace(Title(rig.couch))
    rig.frame()
    assert rig.top.file.reading.name == "Ours"


def test_in_a_game_a_hold_shows_the_file_and_the_game_waits(rig, tmp_path):
    (pad,) = seated_pads(rig, 1)
    game = start(rig)
    drop(rig, save(tmp_path, "Ours.csv", COUSINS))
    before = game.state
    rig.confirm(pad)
    rig.wait(1)
    press(rig, pad, A)
    assert game.state == before and list(family(rig)) == ["Ours.csv"]
    press(rig, pad, A)
    assert rig.top is game


def test_nothing_comes_up_over_a_secret(rig, tmp_path):
    pad, _ = seated_pads(rig, 2)
    game = start(rig, answer_by=AnswerBy.WRITE)
    take_turn(rig, pad)
    drop(rig, save(tmp_path, "Ours.csv", COUSINS))
    rig.wait(1)
    assert rig.top is game and game.shows_secret
    rig.until(lambda: rig.top.phase == "confirm")
    assert not game.shows_secret


def test_frames_go_on_while_a_slow_file_is_read(rig, pad, tmp_path, monkeypatch):
    arrived = threading.Event()
    monkeypatch.setattr(
        "game.match_game.library.read_dropped", lambda *where: arrived.wait(30) and read_dropped(*where)
    )
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(save(tmp_path, "Ours.csv", COUSINS))))
    rig.wait(0.5)
    assert rig.top.phase == "title" and ("Reading your questions…", "⏳") in rig.couch.toasts.waiting
    arrived.set()
    finish_reading(rig)
    assert rig.top.phase == "deckpreview"


def test_only_the_latest_deck_is_offered_and_by_its_name(rig, pad, tmp_path):
    for name, text in (("One", COUSINS), ("Two", NEWER)):
        drop(rig, save(tmp_path, f"{name}.csv", text))
        press(rig, pad, A)
        assert rig.top.title == f"“{name}” is ready"
    press(rig, pad, B)
    assert rig.top.phase == "title" and len(family(rig)) == 2


@pytest.mark.parametrize(("count", "note"), [(1, "It has 1 question"), (7, "It has 7 questions"), (8, "")])
def test_the_offer_says_when_a_deck_makes_short_games(rig, pad, tmp_path, count, note):
    rows = (f"Name a thing in room {n},Bed,Rug\n" for n in range(count))
    drop(rig, save(tmp_path, "Ours.csv", "".join(rows)))
    press(rig, pad, A)
    assert rig.top.note.partition(", so its games are short")[0] == note
