"""Choosing editions, and playing a family's own, through pads."""

import pytest

from game.engine.input.actions import Button
from game.match_game.decks import DeckError, built_in_decks
from game.match_game.flow import AnswerBy, Mode, Phase
from game.match_game.library import Library
from game.match_game.screens.reveal.board import front_of
from game.match_game.screens.scene import MatchScene
from game.match_game.screens.set_up.dropping.preview import DeckPreview
from game.match_game.screens.set_up.editions import Editions
from game.match_game.screens.set_up.waiting_for_decks import WaitingForDecks
from game.match_game.seating import Practised
from game.shell.menus.choose import Choose
from game.storage.store import Store
from tests.support import grown_ups
from tests.support.dropping import BROKEN, COUSINS, PLAIN_LIST, finish_reading, open_setup, save, words_on
from tests.support.match_play import choose_game, write

A, B, X, Y = Button.SOUTH, Button.EAST, Button.WEST, Button.NORTH


def open_editions(rig, people=1):
    """The focus is on the first card after "Make your own"."""
    pads = open_setup(rig, people)
    choose_game(rig, pads[0], Mode.TEAM)
    rig.focus(pads[0], "Start!")
    rig.stack.push(Editions(rig.couch))
    return pads


def playing(library):
    return [edition.deck.name for edition in library.playing]


def start_game(rig, pad):
    rig.press(pad, Button.START)
    finish_reading(rig)
    assert isinstance(rig.top, MatchScene)
    return rig.top


def wait_for_the_folder(rig):
    rig.wait(1.1)
    finish_reading(rig)
    rig.draw()


def test_every_card_can_be_reached_and_every_edition_starts_on(rig, home):
    for number in range(4):
        save(home / "decks", f"Ours {number}.csv", COUSINS)
    (pad,) = open_editions(rig)
    seen = set()
    for _ in rig.top.cards:
        seen.add(rig.top.focused)
        rig.press(pad, Button.RIGHT)
    assert seen == {None, *rig.couch.shared(Library).playing}
    assert len(seen) == 1 + 4 + len(built_in_decks())


def test_what_is_off_is_remembered_and_a_new_deck_starts_on(rig, home):
    (pad,) = open_editions(rig)
    rig.press(pad, A)
    rest = [deck.name for deck in built_in_decks()[1:]]
    assert playing(Library(Store(home))) == rest
    save(home / "decks", "Ours.csv", COUSINS)
    wait_for_the_folder(rig)
    assert playing(rig.couch.shared(Library)) == ["Ours", *rest]
    assert rig.top.focused.deck == built_in_decks()[0]


def test_the_last_edition_stays_on_and_says_why(rig):
    (pad,) = open_editions(rig)
    rig.press(pad, X, A)
    assert playing(rig.couch.shared(Library)) == [built_in_decks()[0].name]
    assert rig.sounds[-1] == "refuse" and "needs some questions" in rig.top.about
    rig.press(pad, X)
    assert len(playing(rig.couch.shared(Library))) == len(built_in_decks())


def test_the_built_in_editions_stand_in_when_the_only_deck_is_deleted(rig, home):
    path = save(home / "decks", "Ours.csv", COUSINS)
    (pad,) = open_editions(rig)
    rig.press(pad, X)
    path.unlink()
    wait_for_the_folder(rig)
    assert playing(rig.couch.shared(Library)) == [deck.name for deck in built_in_decks()]


def test_a_broken_file_tells_its_row_and_cause_until_it_is_mended(rig, home):
    save(home / "decks", "Bad.csv", BROKEN)
    save(home / "decks", "Good.csv", COUSINS)
    (pad,) = open_editions(rig)
    assert isinstance(rig.top.focused, DeckError) and "Good" in playing(rig.couch.shared(Library))
    rig.press(pad, A)
    assert "Bad.csv, row 2: a quotation mark" in words_on(rig.top)
    rig.press(pad, B)
    save(home / "decks", "Bad.csv", COUSINS)
    wait_for_the_folder(rig)
    assert rig.top.focused.deck.name == "Bad" and not rig.couch.shared(Library).errors


def test_a_decks_notes_are_shown(rig, home):
    save(home / "decks", "Ours.txt", PLAIN_LIST)
    (pad,) = open_editions(rig)
    rig.press(pad, Y)
    finish_reading(rig)
    rig.wait(1)
    rig.press(pad, X)
    assert "2 questions have too few answers to pick from" in words_on(rig.top)


def test_make_your_own_writes_one_template_and_shows_its_folder(rig, home):
    (pad,) = open_editions(rig)
    rig.press(pad, Button.LEFT)
    for _ in range(2):
        rig.press(pad, Button.NORTH)
        finish_reading(rig)
        assert str(home / "decks").replace(" ", "") in words_on(rig.top).replace(" ", "")
        rig.press(pad, B)
    wait_for_the_folder(rig)
    assert [path.name for path in (home / "decks").iterdir()] == ["Our questions.xlsx"]
    assert not rig.couch.shared(Library).errors


def test_make_your_own_says_when_it_cannot(rig, home):
    save(home, "decks", "a file in the folder's place")
    (pad,) = open_editions(rig)
    rig.press(pad, Button.LEFT, Button.NORTH)
    finish_reading(rig)
    assert rig.top.title == "No file was made"


def test_a_question_in_two_decks_is_asked_once_and_keeps_its_wall(rig, home):
    save(home / "decks", "A.txt", "NAME A COUSIN!\nName a teacher\n")
    save(home / "decks", "B.csv", COUSINS)
    (pad,) = open_editions(rig)
    rig.couch.shared(Practised).add(rig.couch.party.people)
    rig.press(pad, X, Button.RIGHT, A, B)
    assert rig.couch.shared(Library).question_count == 3
    game, asked = start_game(rig, pad), []
    for _ in range(3):
        asked.append((game.state.current.question.text, game.state.current.answer_by))
        game.skip()
    assert sorted(asked) == [
        ("Name a cousin", AnswerBy.PICK),
        ("Name a street", AnswerBy.PICK),
        ("Name a teacher", AnswerBy.WRITE),
    ]


@pytest.mark.parametrize("text", [PLAIN_LIST, "Name a cousin,Sam\n"])
def test_too_few_answers_are_written_and_computers_do_not_know(rig, home, text):
    save(home / "decks", "Ours.txt", text)
    one, two = open_editions(rig, 2)
    rig.press(one, X, B)
    assert rig.top.choices.answer_by is AnswerBy.PICK and "write your own" in rig.top.about
    game = start_game(rig, one)
    write(rig, one, "sam")
    write(rig, two, "sam")
    rig.until(lambda: game.state.phase is Phase.REVEAL)
    assert [front_of(game.state, seat).words for seat in range(6)] == ["Sam"] * 2 + ["Don't know"] * 4
    rig.until(lambda: game.state.played == 1)
    assert game.state.scores == (10, 0)


def test_people_who_could_never_score_are_warned(rig, home):
    save(home / "decks", "Ours.txt", PLAIN_LIST)
    one, two = open_editions(rig, 2)
    rig.press(one, X, B)
    rig.press(two, Button.RIGHT)
    warning = rig.top.about
    assert "two people on one team" in warning
    start_game(rig, one)
    assert (warning, "🤷") in rig.couch.toasts.waiting


def test_a_game_waits_for_a_deck_that_is_still_being_read(rig, home):
    (pad,) = open_setup(rig)
    choose_game(rig, pad, Mode.TEAM)
    save(home / "decks", "Ours.csv", COUSINS)
    rig.couch.shared(Library).reread()
    rig.stack.push(rig.top.start())
    assert isinstance(rig.top, WaitingForDecks)
    rig.draw()
    finish_reading(rig)
    rig.frame()
    assert isinstance(rig.top, MatchScene) and "Ours" in playing(rig.couch.shared(Library))


def test_grown_ups_says_that_a_file_needs_mending_and_leads_to_it(rig, home):
    save(home / "decks", "Bad.csv", BROKEN)
    (pad,) = open_setup(rig)
    rig.stack.push(Choose(rig.couch))
    grown_ups.by_pad(rig, pad)
    assert "Bad.csv is left out" in next(p.about for p in rig.top.pages() if p.label == "Questions")
    grown_ups.open_tile(rig, pad, "Questions")
    finish_reading(rig)
    assert "1 to look at" in rig.words()
    rig.press(pad, A)
    assert isinstance(rig.top.focused, DeckError)


def test_a_family_deck_is_looked_into_from_a_paused_game_with_no_second_hold(rig, home):
    save(home / "decks", "Ours.csv", COUSINS)
    (pad,) = open_setup(rig)
    start_game(rig, pad).pause()
    grown_ups.by_pad(rig, pad, "Questions", "Editions")
    rig.press(pad, Y)
    finish_reading(rig)
    assert isinstance(rig.top, DeckPreview)
