"""The question editor, through real presses, typing and clicks."""

import errno
import os
import threading
from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from game import background
from game.engine.input.actions import Button
from game.engine.input.layout import layout_named
from game.match_game.decks import built_in_decks, read_deck
from game.match_game.library import Library
from game.match_game.screens.editor import question_art as art
from game.match_game.screens.editor.screen import DeckEditor
from game.match_game.screens.layout import STAGE
from game.match_game.screens.set_up.editions import Editions
from game.resources import album
from game.rules.match_game.questions import Answer, Kind
from game.shell.dialogs.confirm import HOLD_SECONDS
from game.shell.title.title import Title
from tests.support import grown_ups
from tests.support.clicking import Clicker
from tests.support.corners import open_screens
from tests.support.dropping import finish_reading, save, words_on
from tests.support.photographs import fill_album

A, B, X, Y = Button.SOUTH, Button.EAST, Button.WEST, Button.NORTH


@pytest.fixture
def pad(rig):
    """In a new deck, reached from the title screen with nobody seated."""
    pad = rig.plug()
    rig.stack.push(Title(rig.couch))
    grown_ups.by_pad(rig, pad, "Questions", "Write a new deck")
    return pad


def write_pets(rig, pad):
    rig.press(pad, X, A)
    rig.type("pet\nDog\nCat\nFifi\n\n")


def on_disk(rig, name="Our deck"):
    finish_reading(rig)
    return read_deck(rig.couch.shared(Library).folder / f"{name}.csv").questions


def test_every_kind_is_written_from_its_starter_and_saved_at_once(rig, pad):
    typed = ["pet\nDog\nCat\n\n", "Gran likes\nTea\n\n", "hat\n\n", "tea\ncake\n", "is tallest\n"]
    for down, text in enumerate(typed):
        rig.press(pad, X, *[Button.DOWN] * down, A)
        rig.type(text)
        assert len(on_disk(rig)) == down + 1
        rig.press(pad, B)
    assert [(each.kind, each.text, *each.known) for each in on_disk(rig)] == [
        (Kind.NAME, "Name a pet", "Dog", "Cat"),
        (Kind.BLANK, "Gran likes ____", "Tea"),
        (Kind.ABOUT, "What is your favourite hat?"),
        (Kind.EITHER, "Tea or cake?", "tea", "cake"),
        (Kind.WHO, "Who here is tallest?"),
    ]
    assert not rig.couch.party.people


def test_a_whole_question_takes_the_place_of_the_words_that_were_written_for_it(rig, pad):
    rig.press(pad, X, A)
    rig.type("Name a pet")
    assert rig.top.keyboard.text == "Name a pet"
    rig.type("\n")
    assert on_disk(rig)[0].text == "Name a pet"


def test_a_pad_alone_writes_names_and_plays_a_deck(rig, pad):
    rig.press(pad, Button.UP, A, A, Y)
    rig.press(pad, X, A, A, Y, A, Y, Button.RIGHT, A, Y, Y, B)
    assert [(each.text, *each.known) for each in on_disk(rig, "A")] == [("Name a a", "A", "B")]
    rig.press(pad, B)
    finish_reading(rig)
    rig.choose(pad, "Play this deck now")
    for each in (pad, rig.plug()) * 2:
        rig.press(each, A)
    rig.until(lambda: hasattr(rig.top, "state"), 5)
    assert rig.top.state.current.question.text == "Name a a"


def test_answers_are_moved_changed_removed_and_brought_back(rig, pad):
    write_pets(rig, pad)
    rig.press(pad, Button.LEFT, Button.LB, Button.LB, Button.LB, A)
    rig.type("\b\bdo\n")
    assert on_disk(rig)[0].known == ("Fido", "Dog", "Cat")
    rig.press(pad, X, X)
    assert on_disk(rig)[0].known == ("Cat",)
    rig.press(pad, Button.SELECT, Button.UP, Button.RB)
    assert on_disk(rig)[0].known == ("Dog", "Cat") and on_disk(rig)[0].older
    rig.press(pad, X)
    rig.confirm(pad)
    finish_reading(rig)
    assert isinstance(rig.top, DeckEditor) and not list(rig.couch.shared(Library).folder.iterdir())


def test_a_picture_is_none_a_photograph_or_found_by_name(rig, pad):
    album.hold(album.Photo("photo:a1", "Gran"))
    write_pets(rig, pad)
    rig.press(pad, Button.RIGHT, Y, Button.LEFT, A, Button.RIGHT, Y, X, A, Button.RIGHT, Y, Y)
    rig.type("zzqx\n")
    assert "No picture" in rig.top.refusal
    rig.type("\b\b\b\beleph\n")
    rig.press(pad, A)
    assert on_disk(rig)[0].answers == (Answer("Dog"), Answer("Cat", "photo:a1"), Answer("Fifi", "🐘"))


def test_the_mouse_picks_an_answer_and_its_picture(rig, pad):
    write_pets(rig, pad)
    rig.click(rig.top.cards.place(1).center)
    assert rig.top.answer.text == "Cat"
    rig.click(rig.top.cards.place(1).center)
    rig.type("s\n")
    rig.click(art.picture_rect(rig.top.cards.place(0)).center)
    rig.click((180, 250))
    rig.click(art.PENCIL.center)
    rig.type(" of ours\n")
    (question,) = on_disk(rig)
    assert (question.text, question.answers[0], question.known[1]) == (
        "Name a pet of ours",
        Answer("Dog"),
        "Cats",
    )


def test_a_refusal_says_why_and_keeps_what_was_typed(rig, pad, written):
    write_pets(rig, pad)
    rig.press(pad, A)
    rig.type("DOG\n")
    assert rig.top.keyboard.text == "DOG" and "That answer is there already" in written()
    rig.type("s" * 30)
    assert len(rig.top.keyboard.text) == 24 and "There is room for 24 characters" in written()


@pytest.mark.parametrize("family", [False, True])
def test_a_copy_plays_in_place_of_a_deck_that_the_editor_did_not_write(rig, home, family):
    pad, library = rig.plug(), rig.couch.shared(Library)
    path = save(home / "decks", "Pets.csv", "Name a pet,Dog,Cat,Rat") if family else built_in_decks()[0].path
    before = path.read_bytes()
    library.reread()
    finish_reading(rig)
    original = open_screens(rig, Editions).focused.deck
    rig.press(pad, Button.SELECT, A, B, B)
    assert isinstance(rig.top, Editions) and len(library.family) == family
    rig.press(pad, Button.SELECT, A, X)
    copy = on_disk(rig, f"{original.name} (our copy)")
    assert copy[0].answers == original.questions[0].answers[1:] and path.read_bytes() == before
    playing = [each.deck.name for each in library.playing]
    assert f"{original.name} (our copy)" in playing and original.name not in playing


def test_a_full_disk_is_told_and_nothing_is_lost(rig, pad, monkeypatch, written):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        write_pets(rig, pad)
        finish_reading(rig)
        assert "Not saved: No space left on device" in written()
        rig.press(pad, B, B)
        finish_reading(rig)
        assert rig.top.title == "Leave without saving?"
        rig.press(pad, A)
    rig.wait(4)
    assert on_disk(rig)[0].known == ("Dog", "Cat", "Fifi") and not rig.top.saving.fault


def test_a_slow_save_is_shown_and_leaving_waits_for_it(rig, pad, written):
    disk = threading.Event()
    background.saving.submit(disk.wait, 60)
    write_pets(rig, pad)
    rig.press(pad, B, B)
    rig.wait(0.5)
    shown = written()
    disk.set()
    assert "1 question  •  8 or more make a good game  •  Saving…" in shown
    finish_reading(rig)
    rig.frame()
    assert rig.top.title == "“Our deck” is ready"


def test_closing_the_window_loses_nothing(rig, pad, home):
    write_pets(rig, pad)
    rig.stack.clear()
    background.saving.finish()
    assert read_deck(home / "decks" / "Our deck.csv").questions[0].known == ("Dog", "Cat", "Fifi")


def test_a_long_deck_paints_only_the_rows_in_view(rig, tmp_path, written):
    pad = rig.plug()
    rows = "".join(f"Name thing {number},Dog,Cat\n" for number in range(1500))
    rig.stack.push(DeckEditor(rig.couch, read_deck(save(tmp_path, "Long.csv", rows))))
    rig.move((900, 500))
    rig.wheel(20)
    shown = [words for words in written() if words.startswith("Name thing")]
    assert len(shown) == 7 and "Name thing 0" not in shown
    rig.press(pad, *[Button.RIGHT] * 60)
    assert 1 < len(written()) < 40


def test_a_mouse_plays_the_deck_from_its_row(rig, pad):
    mouse = Clicker(rig, touch=False)
    assert "Play this deck" not in mouse.words
    write_pets(rig, pad)
    rig.press(pad, B)
    assert any(words.startswith("1 question  •  8 or more make") for words in mouse.words)
    mouse.on("Play this deck")
    rig.until(lambda: finish_reading(rig) or rig.top.phase == "lobby")
    mouse.on("Click to join", "Ready?")
    rig.until(lambda: finish_reading(rig) or rig.top.phase == "answering")
    assert rig.top.state.current.question.text == "Name a pet"


def test_the_way_in_says_that_files_can_be_dropped(rig):
    pad = rig.plug()
    rig.stack.push(Title(rig.couch))
    grown_ups.by_pad(rig, pad, "Questions")
    assert "Drop the file on this window" in " ".join(rig.words())


def test_a_photograph_named_like_the_answer_is_suggested_first(rig, pad, tmp_path):
    pictures = fill_album(tmp_path, 4)
    for picture, name in zip(pictures, ("Cat", "Doggy", "", "dog"), strict=True):
        album.hold(replace(album.find_photo(picture), name=name))
    write_pets(rig, pad)
    rig.press(pad, *[Button.LEFT] * 3, Y)
    assert rig.top.pictures[1:3] == [pictures[3], pictures[1]]
    rig.press(pad, A)
    assert on_disk(rig)[0].answers[0] == Answer("Dog", pictures[3])


def test_the_wall_follows_each_change(rig, pad):
    def wall():
        rig.draw()
        assert {tile.answer for tile in rig.top._wall.tiles} == set(rig.top.question.answers)
        return rig.app.screen.subsurface(STAGE).copy().get_buffer().raw

    write_pets(rig, pad)
    rig.press(pad, Button.LEFT)
    walls = [wall()]
    for change in ((Y, Button.RIGHT, A), (Button.LB,), (X,), (Button.SELECT,)):
        rig.press(pad, *change)
        walls.append(wall())
    assert all(before != after for before, after in pairwise(walls))


def shortcut(rig, letter, mod=pygame.KMOD_LCTRL):
    """On a German keyboard, where Y and Z have changed places."""
    place = {"z": pygame.KSCAN_Y, "y": pygame.KSCAN_Z}[letter]
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, scancode=place, key=ord(letter), mod=mod, unicode=""))
    rig.frame()


def edit_spreadsheet(rig, home, on=True):
    pad, library = rig.plug(), rig.couch.shared(Library)
    deck = read_deck(save(home / "decks", "Pets.csv", "Name a pet of Gran's,Dog,Cat,Rat"))
    library.reread()
    finish_reading(rig)
    library.set_on(deck, on)
    rig.stack.reset(Title(rig.couch), DeckEditor(rig.couch, deck))
    return pad, library


@pytest.mark.parametrize(
    ("way_there", "phase"),
    [
        ((Button.LEFT,), "questioneditor"),
        ((Button.LEFT, Y), "picturepicker"),
        ((Button.UP, X), "confirm"),
        ((B,), "deckeditor"),
        ((B, X), "dialog"),
        ((B, B), "dialog"),  # the deck is ready
    ],
)
def test_a_sentence_typed_outside_a_line_does_nothing(rig, pad, way_there, phase):
    write_pets(rig, pad)
    rig.press(pad, *way_there)
    before = on_disk(rig)
    rig.frame()
    screen = rig.top
    rig.sounds.clear()
    rig.type("the quick brown fox jumps over my lazy dog 123\b\b")
    rig.key(pygame.KSCAN_TAB)
    assert rig.top is screen and screen.phase == phase
    assert not rig.sounds and on_disk(rig) == before


def test_the_keys_that_the_prompts_name_do_the_work_and_letters_come_back_afterwards(rig, pad):
    def key_for(button):
        (layout,) = rig.top.audience.layouts
        return getattr(pygame, f"KSCAN_{layout_named(layout).controls[button]}")

    def press(*buttons):
        for button in buttons:
            rig.key(key_for(button))

    rig.type("x")
    press(X, A)
    rig.type("pet\nDog\nCat\nFifi\n\n")
    press(Button.LEFT, Button.LB, Button.LEFT, X)
    assert on_disk(rig)[0].known == ("Fifi", "Cat") and key_for(X) == pygame.KSCAN_DELETE
    press(Button.UP, X)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=key_for(Y), key=0, mod=0))
    rig.wait(HOLD_SECONDS + 0.1)
    assert not rig.top.draft.questions
    press(B)
    finish_reading(rig)
    rig.frame()
    assert layout_named(rig.app.controls.layout("keys:left")).controls[Button.UP] == "W"


@pytest.mark.parametrize("to_the_keys", [(Button.LEFT, A), (A,), (Button.UP, A), (B, *[Button.UP] * 2, A)])
def test_done_pressed_twice_changes_and_closes_nothing(rig, pad, to_the_keys):
    write_pets(rig, pad)
    before, editor = on_disk(rig), next(each for each in rig.stack if isinstance(each, DeckEditor))
    rig.press(pad, *to_the_keys)
    assert rig.top.typing
    rig.press(pad, Y, Y)
    assert on_disk(rig) == before and editor in rig.stack and rig.top.phase not in ("confirm", "lobby")


@pytest.mark.parametrize("by", ["ctrl+y", "ctrl+shift+z", "pad", "mouse"])
def test_every_change_is_undone_and_redone_until_the_deck_is_closed(rig, pad, home, by):
    def files():
        finish_reading(rig)
        return {path.stem: read_deck(path).questions for path in (home / "decks").glob("*")}

    def step(back):
        if by == "mouse":
            mouse.on("Undo" if back else "Redo")
        elif by == "pad":
            rig.press(pad, Button.SELECT if back else Button.START)
        elif back or by == "ctrl+y":
            shortcut(rig, "z" if back else "y")
        else:
            shortcut(rig, "z", pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)
        return files()

    mouse, seen = Clicker(rig, touch=False), [{}]
    for buttons, text in [
        ((X, A), "pet\n"),
        ((), "Dog\n"),
        ((), "Cat\n\n"),
        ((Button.LEFT, X), ""),
        ((B, Button.UP, Button.UP, A), "Party\n"),
        ((X, A), "toy\n\n"),
    ]:
        rig.press(pad, *buttons)
        rig.type(text)
        seen.append(files())
    rig.press(pad, Button.UP, X)
    rig.confirm(pad)
    seen.append(files())
    rig.press(pad, Button.UP, Button.UP, A)
    assert rig.top.phase == "questioneditor" and all(a != b for a, b in pairwise(seen))
    assert [step(back=True) for _ in seen[1:]] == seen[-2::-1]
    assert [step(back=False) for _ in seen[1:]] == seen[1:]


def test_a_new_change_leaves_nothing_to_redo(rig, pad):
    write_pets(rig, pad)
    rig.press(pad, Button.SELECT, Button.LEFT, X, Button.START)
    assert on_disk(rig)[0].known == ("Dog",) and rig.sounds[-1] == "refuse"


def test_typing_is_undone_and_redone_in_its_line(rig, pad):
    rig.press(pad, Button.UP, A)
    rig.type("Pets\b\b")
    for letter, text in zip("zzy", ("Pet", "Pets", "Pet"), strict=True):
        shortcut(rig, letter)
        assert rig.top.keyboard.text == text


def test_a_spreadsheets_only_question_is_not_dealt_once_it_is_removed(rig, home):
    def dealt():
        finish_reading(rig)
        return "Name a pet of Gran's" in {question.text for question in library.questions}

    pad, library = edit_spreadsheet(rig, home)
    rig.press(pad, A, Button.UP, X)
    rig.confirm(pad)
    assert not dealt() and (home / "decks" / "Pets.csv").exists()
    rig.press(pad, Button.SELECT)
    assert dealt()
    rig.press(pad, Button.START)
    assert not dealt()


@pytest.mark.parametrize("on", [False, True])
def test_renaming_leaves_a_deck_on_or_off_as_it_was(rig, home, on):
    pad, library = edit_spreadsheet(rig, home, on)
    for name in ("Gran", "Nana"):  # first a copy is made, and then that copy is renamed
        rig.press(pad, *[Button.UP] * rig.top.rows.at, A)
        rig.type("\b" * 4 + f"{name}\n")
        assert on_disk(rig, name)
        assert [each.deck.name for each in library.playing if not each.deck.built_in] == [name] * on


def paste(rig, text):
    pygame.scrap.put_text(text)
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, scancode=0, key=pygame.K_v, mod=pygame.KMOD_LCTRL, unicode=""))
    rig.frame()


@pytest.mark.parametrize("text", ["Cat\r\nFish\r\n\r\n", "Cat\tFish", "1. Cat\n2. Fish", "• Cat\n• Fish"])
def test_pasted_lines_become_one_answer_each_after_what_was_typed(rig, pad, text):
    rig.press(pad, X, A)
    rig.type("pet\nDog")
    paste(rig, text)
    assert on_disk(rig)[0].known == ("Dog", "Cat", "Fish")


def test_a_pasted_line_that_cannot_be_an_answer_is_named(rig, pad):
    rig.press(pad, X, A)
    rig.type("pet\n")
    paste(rig, f"Cat\ncat\n{'Fish ' * 20}\nRat")
    assert on_disk(rig)[0].known == ("Cat", "Rat")
    assert '"cat"' in words_on(rig.top) and '"Fish Fish' in words_on(rig.top)


def test_answers_that_a_little_one_could_not_read_are_counted(rig, pad):
    write_pets(rig, pad)
    assert any("A little one needs a picture for 1 answer" in words for words in rig.words())


def test_a_whole_this_or_that_may_be_typed_where_its_first_thing_is_asked_for(rig, pad):
    rig.press(pad, X, *[Button.DOWN] * 3, A)
    rig.type("Strawberry cake or lemon jelly\n")
    (question,) = on_disk(rig)
    assert (question.text, *question.known) == (
        "Strawberry cake or lemon jelly?",
        "Strawberry cake",
        "Lemon jelly",
    )
