"""The editions, the editor and a dropped file, by a phone alone and by the mouse alone."""

import pytest

from game.match_game.decks import built_in_decks, read_deck
from game.match_game.library import Library
from game.match_game.screens.editor import question_art as art
from game.match_game.screens.editor.screen import DeckEditor
from game.match_game.screens.set_up.editions import Editions
from game.rules.match_game.questions import Answer
from game.shell.dialogs.confirm import HOLD_SECONDS
from game.shell.title.title import Title
from tests.support import grown_ups
from tests.support.clicking import Clicker
from tests.support.dropping import drop, finish_reading, save
from tests.support.phone import Phone


@pytest.fixture(autouse=True)
def title(rig):
    rig.stack.push(Title(rig.couch))


def tap(phone, *labels):
    for label in labels:
        phone.tap(label)


def on_disk(rig, name):
    finish_reading(rig)
    return read_deck(rig.couch.shared(Library).folder / f"{name}.csv").questions


def test_a_phone_writes_a_deck(rig):
    phone, boxes = Phone(rig), set()
    grown_ups.by_phone(phone, "Questions", "Write a new deck", "Change the deck's name")
    phone.write("Pets")
    tap(phone, "Add a question", "Name a fruit")
    for text in ("Name a pet", "Dog", "Cat", "Fifi", "dog"):
        boxes.add(phone.view["box"]["key"])
        phone.write(text)
    assert len(boxes) == 5 and phone.view["note"] == "That answer is there already"
    tap(phone, "Never mind", "Fifi", "Earlier", "Picture", "Search")
    phone.write("elephant")
    tap(phone, "Elephant", "Dog", "Remove", "Undo", "Cat", "Remove", "Name a pet", "For older players")
    (question,) = on_disk(rig, "Pets")
    assert question.older and question.answers[1:] == (Answer("Fifi", "🐘"),) and question.known[0] == "Dog"
    tap(phone, "Done", "Done")
    finish_reading(rig)
    assert "Play this deck now" in phone.labels


def test_a_phone_switches_editions(rig):
    rig.stack.push(Editions(rig.couch))
    phone, library, deck = Phone(rig), rig.couch.shared(Library), built_in_decks()[-1]
    tap(phone, deck.name, "Only this one", "Switch off")
    assert [each.deck for each in library.playing] == [deck] and "needs some questions" in phone.view["note"]
    tap(phone, "All on", deck.name, "Back")
    assert [each.deck for each in library.playing] == list(built_in_decks()[:-1]) and rig.top.phase == "title"


def test_a_phone_reads_a_dropped_file_marks_its_columns_and_adds_it(rig, tmp_path):
    phone = Phone(rig)
    drop(rig, save(tmp_path, "Ours.csv", "Name a cousin,Sam,ask Mum,Ada\nName a street,High,see map,Park\n"))
    phone.tap("Columns")
    (notes,) = [group for group in phone.view["groups"] if group["title"] == "Column 3: ask Mum, see map"]
    tap(phone, notes["choices"][-1], "That's right")
    finish_reading(rig)
    shown = {group["title"]: group["choices"][0]["label"] for group in phone.view["groups"]}
    assert shown["Name a street"] == "High, Park"
    phone.tap("Add it")
    finish_reading(rig)
    assert rig.couch.shared(Library).family[0].deck.questions[0].known == ("Sam", "Ada")


def test_a_mouse_writes_a_deck(rig):
    mouse = Clicker(rig, touch=False)
    grown_ups.by_pointer(mouse, "Questions", "Write a new deck")
    mouse.on("Add a question", "Name a fruit", "x", "Done")
    mouse.on("a", "Done", "b", "Done", "Never mind")
    mouse.at(rig.top.cards.place(2))
    mouse.on("c", "Done", "Done")
    mouse.at(art.picture_rect(rig.top.cards.place(1)))
    mouse.on("Page")
    picture = rig.top.pictures[rig.top.grid.in_view[0]]
    mouse.at(rig.top.grid.area.move(20, 20).topleft)
    mouse.on("Earlier")
    mouse.at(art.SIGN)
    rig.move(rig.top.cards.place(0).center)  # on its way to the prompts
    mouse.on("For older players")
    (question,) = on_disk(rig, "Our deck")
    assert (question.text, question.known, question.older) == ("Name a x", ("B", "A", "C"), True)
    assert question.answers[0].picture == picture
    mouse.on("Remove question")
    mouse.hold(mouse.words["Remove"], HOLD_SECONDS + 0.1)
    assert not rig.top.draft.questions


def test_a_mouse_reaches_the_last_of_many_answers(rig, tmp_path):
    deck = read_deck(
        save(tmp_path, "Long.csv", "Name a letter," + ",".join(f"{each}x" for each in "ABCDEFGHIJ"))
    )
    rig.stack.push(DeckEditor(rig.couch, deck))
    mouse = Clicker(rig, touch=False)
    mouse.on("Name a letter")
    mouse.at(rig.top.cards.arrows[1])
    mouse.at(rig.top.cards.place(9))
    mouse.on("Remove")
    assert rig.top.question.known[-1] == "Ix"
