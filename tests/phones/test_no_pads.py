"""A party that has only phones."""

import pygame
import pytest

from game.engine.input.actions import Button
from game.party.family import Family
from game.resources import album
from game.shell.title.title import LEFT_ALONE, Title
from tests.support import grown_ups
from tests.support.clicking import Clicker
from tests.support.phone import Phone, wait_for
from tests.support.photographs import jpeg, settle
from tests.support.results import see_results


def tap(phone, *labels):
    """Whatever a party meets on the way is pictured and named, and is no bare cross of arrows."""
    for label in labels:
        phone.rig.finish_sliding()
        phone.rig.draw()
        offered = [choice for choice in phone.choices() if choice["key"]]
        assert all(choice["picture"] and choice["label"] for choice in offered), phone.view
        assert phone.view["title"] != "Look at the TV", phone.view
        phone.tap(label)


def at_the_title(rig):
    rig.stack.push(Title(rig.couch))
    return Phone(rig)


def step(phone, row):
    phone.tap(next(group for group in phone.view["groups"] if group["title"] == row)["choices"][-1])


@pytest.mark.parametrize("way", ["mouse", "keys"])
def test_with_no_pad_the_title_offers_phones(rig, way):
    rig.stack.push(Title(rig.couch))
    click = Clicker(rig, touch=False)
    assert "Add phones" in click.words
    click.on("Add phones") if way == "mouse" else rig.key(pygame.KSCAN_Q)
    rig.app.settings.press_for_hold = True
    click.on("Switch on") if way == "mouse" else rig.key(pygame.KSCAN_T)
    rig.until(lambda: rig.top.phase == "invitation", 5)
    wait_for(rig, lambda: rig.couch.phones.listening)
    assert rig.couch.phones.admission.code in click.words and not rig.couch.party.people
    tap(Phone(rig), "Dino", "Ready", "Everybody is in")
    rig.until(lambda: rig.top.phase == "choose", 3)


def test_with_a_pad_any_button_on_the_title_still_plays(rig):
    rig.stack.push(Title(rig.couch))
    rig.press(rig.plug(), Button.LB)
    assert rig.top.phase == "lobby" and not rig.couch.phones.on


def test_two_phones_get_from_the_title_to_a_rematch(rig):
    first = at_the_title(rig)
    grown_ups.by_phone(first, "Phones")
    tap(first, "Dino", "Little one")
    second = Phone(rig, code=rig.couch.phones.admission.code)
    tap(second, "Unicorn")
    step(second, "Your picture")
    second.write("Nana", done=False)
    tap(second, "Ready")
    tap(first, "Ready", "Everybody is in")
    rig.until(lambda: rig.top.phase == "choose", 3)
    people = [person.player for person in rig.couch.party.people]
    assert [(each.name, each.little_one) for each in people] == [("Dino", True), ("Nana", False)]
    tap(first, "Stickers", "Back", "The Match Game", "Start!")
    game = rig.top
    second.pause()
    tap(second, "How to play", "Next", "Page before", "Back")
    grown_ups.by_phone(second)
    tap(second, "Settings")
    step(second, "Music")
    tap(second, "Back", "Back", "Quit this game", "Quit", "Keep playing", "Resume")
    for _ in range(600):
        for phone in (first, second):
            if rig.top is game and (offered := [choice for choice in phone.choices() if choice["key"]]):
                phone.tap(offered[0])
        if game not in rig.stack:
            break
        for _ in range(8):
            rig.frame(0.1)
    see_results(rig)
    rig.wait(1)
    assert Family(rig.couch.store).of(people[1].id).name == "Nana"
    tap(second, rig.top.outcome.again)
    assert type(rig.top) is type(game) and rig.top.devices == [first.device, second.device]


def test_a_phone_can_go_back_to_the_title(rig):
    tap(at_the_title(rig), "Play", "Dino", "Leave", "Back")
    assert rig.top.phase == "title"


def test_a_phone_ends_the_titles_show(rig):
    rig.stack.push(Title(rig.couch))
    rig.until(lambda: rig.top.phase == "attract", LEFT_ALONE + 1)
    tap(Phone(rig), "Come and play!", "Play")
    assert rig.top.phase == "lobby"


def test_the_screens_for_pads_give_a_phone_a_way_back(rig):
    rig.plug()
    grown_ups.by_phone(phone := at_the_title(rig))
    tap(phone, "Settings", "Change buttons", "Back", "Test the pads", "Back", "Back", "Back", "Back")
    assert rig.top.phase == "title"


def test_a_phone_turns_the_credits_and_opens_a_licence(rig):
    phone = at_the_title(rig)
    grown_ups.by_phone(phone, "Credits")
    step(phone, "Turn the page")
    credit = rig.top.on_page[1]
    tap(phone, credit.what)
    assert (rig.top.phase, phone.view["title"]) == ("licence", credit.what)
    tap(phone, "Back", "Back", "Back", "Back")
    assert rig.top.phase == "title"


def test_a_double_tap_still_confirms(rig):
    phone = at_the_title(rig)
    rig.key(pygame.KSCAN_ESCAPE)
    leave = phone.choices()[1]
    for _ in range(2):
        phone.tap(leave)
    rig.until(lambda: not rig.app.running, 5)


def test_a_phone_sends_frames_names_and_removes_a_photograph(rig):
    phone = at_the_title(rig)
    grown_ups.by_phone(phone, "Our photographs")
    phone.send_photo("Grandma.png", jpeg())
    settle(rig)
    (before,) = album.photos()
    tap(phone, "Grandma", "Frame it")
    wait_for(rig, lambda: rig.top.loaded)
    for label in ("Closer", "Name"):
        phone.tap(label)
    phone.write("Nan", done=False)
    phone.sleep()
    phone.connect()
    assert phone.view["box"]["text"] == "Nan"
    phone.write("Nana")
    phone.tap("Done")
    assert album.photos()[0].crop.zoom > before.crop.zoom
    tap(phone, "Nana", "Remove it", "Remove")
    rig.wait(4.2)
    assert not album.photos()
