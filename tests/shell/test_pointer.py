"""The shell with a mouse, and with a finger."""

import re

import pygame
import pytest

from game.engine.input.actions import MOUSE, Button, Via
from game.engine.wording import worded_for
from game.offers.heading import Heading
from game.offers.offer import Offer, field_stepper
from game.shell.controllers.controller_test import ControllerTest
from game.shell.controllers.new_button import NewButton
from game.shell.controllers.remap import Remap
from game.shell.dialogs.confirm import HOLD_SECONDS, Confirm
from game.shell.dialogs.dialog import Dialog
from game.shell.dialogs.notice import Notice
from game.shell.dialogs.text_entry import TextEntry
from game.shell.grown_ups.settings import SettingsScreen
from game.shell.lobby import cards
from game.shell.lobby.lobby import Lobby
from game.shell.title.title import Title
from game.shell.voice_lines import Call
from game.ui import prompts
from game.ui.keyboard.art import text_room
from tests.support import corners, grown_ups
from tests.support.clicking import Clicker
from tests.support.rig import device_of
from tools.voice.lines import written_lines

FIRST_CARD = cards.Parts(cards.places(1, under_faces=False)[0])


@pytest.fixture(params=[False, True], ids=["mouse", "finger"])
def click(rig, request):
    rig.rate = 20
    return Clicker(rig, request.param)


def open_menu(rig, *rows):
    rig.stack.reset(Title(rig.couch), Dialog(rig.couch, "More", "⚙️", lambda: rows))
    return rig.top.menu


def numbered(rig, count, chosen):
    return open_menu(rig, *(Offer(f"Row {n}", "👍", lambda n=n: chosen.append(n)) for n in range(count)))


def test_hovering_moves_the_focus_and_a_pad_carries_on_from_there_with_the_pointer_hidden(rig):
    pad, menu = rig.plug(), numbered(rig, 4, [])
    rig.move(menu.place(2).center)
    assert rig.top.row.label == "Row 2" and pygame.mouse.get_visible()
    rig.press(pad, Button.DOWN)
    rig.wait(0.5)
    assert rig.top.row.label == "Row 3" and not pygame.mouse.get_visible()
    rig.move(menu.place(2).center)
    assert rig.top.row.label == "Row 2"


def test_a_tap_that_comes_all_in_one_frame_chooses_once_and_shows_no_pointer(rig):
    chosen = []
    pos = numbered(rig, 4, chosen).place(1).center
    for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=pos, button=1, touch=True))
    rig.wait(0.2)
    assert chosen == [1] and not pygame.mouse.get_visible()


def test_other_buttons_and_a_press_that_slides_off_choose_nothing(rig):
    chosen = []
    menu = numbered(rig, 2, chosen)
    first, second = menu.place(0).center, menu.place(1).center
    rig.drag(first, second)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=first, button=pygame.BUTTON_RIGHT))
    rig.wait(0.2)
    assert chosen == []


def test_a_long_menu_scrolls_by_wheel_by_dragging_and_by_its_bar(rig):
    chosen = []
    menu = numbered(rig, 20, chosen)
    top, third = menu.place(0), menu.place(3)
    rig.wheel(2)
    assert menu.in_view[0] == 2
    rig.drag(third.center, top.center, touch=True)
    assert menu.in_view[0] == 5
    bar = rig.app.pointer.targets.rows.bar
    rig.drag(bar.move(0, -60).center, bar.midbottom)
    assert menu.in_view[-1] == 19 and chosen == []
    rig.click(top.center)
    assert chosen == [14]


def test_a_stepper_goes_both_ways(rig, click):
    values = [(speed, str(speed)) for speed in (0.5, 1.0, 2.0)]

    def rows():
        return [field_stepper("Speed", "👍", rig.app.settings, "speed", values)]

    rig.stack.reset(Title(rig.couch), Dialog(rig.couch, "Pace", "🐇", rows))
    row = rig.top.menu.place(0)
    click.at((row.right - 42, row.centery))
    assert rig.app.settings.speed == 2.0
    click.at(row)
    click.at(row)
    assert rig.app.settings.speed == 0.5


def test_nothing_under_a_dialog_can_be_clicked(rig, click):
    rig.stack.reset(Title(rig.couch))
    play = click.words["to play"]
    click.on("Leave")
    click.at(play)
    assert rig.top.phase == "confirm"


def test_leaving_takes_a_hold_on_its_row(rig, click):
    rig.stack.reset(Title(rig.couch))
    click.on("Leave")
    leave = click.words["Hold it down"]
    click.hold(leave, HOLD_SECONDS / 2)
    rig.wait(HOLD_SECONDS)
    assert rig.top.phase == "confirm"
    click.on("Stay", "Leave")
    click.hold(leave, HOLD_SECONDS + 0.2)
    assert not rig.app.running


def test_the_lobby(rig, click):
    click.join()
    (me,) = rig.couch.party.people
    click.at(FIRST_CARD.next_face)
    assert (me.device, me.player.name) == (MOUSE, "Rocket")
    click.at(FIRST_CARD.badge)
    click.on("Rocket")
    for key in (0, 1):
        click.at(rig.top.keyboard.place_of((key, 0)))
    click.on("Done", "Guest")
    assert (me.player.name, me.player.little_one, me.player.guest) == ("Ab", True, True)


def test_a_card_takes_back_ready_and_changes_its_hat_but_ignores_the_wheel(rig, click):
    click.join()
    (me,) = rig.couch.party.people
    rig.couch.party.give_medal(me, "medal", "🎩")
    rig.wheel(1)
    click.at(FIRST_CARD.hat)
    click.on("Ready?", "Ready!")
    assert (me.player.name, me.player.hat, rig.top.ready) == ("Dino", "", set())


def test_a_parent_sets_up_a_childs_game_and_takes_no_seat(rig, click):
    pads = [rig.plug(), rig.plug()]
    rig.stack.push(Title(rig.couch))
    click.on("to play")
    for pad in pads:
        rig.press(pad, Button.SOUTH)
    click.on("Ready?", "Go!", "Top Trumps Match", "Start!")
    rig.wait(1)
    click.on("Just play")
    game = rig.top
    rig.until(lambda: game.phase == "peek-ask" or game.phase == "opening")
    before = game.phase
    for place in (game.table.grids[0].area, game.table.grids[1].area, game.table.column):
        click.at(place)
    assert game.phase == before
    rig.unplug(pads[0])
    rig.wait(1.5)
    click.on(rig.top.lost[0].player.name)
    assert rig.top.phase == "reconnect"
    assert MOUSE not in rig.couch.party.devices and len(rig.couch.party.people) == 2


def test_a_saved_game_is_continued_by_clicking_your_picture(rig, click):
    rig.plug(), rig.plug()
    rig.stack.push(Title(rig.couch))
    corners.a_line(rig)
    rig.stack.reset(Title(rig.couch))
    click.on("to continue")
    rig.wait(1.5)
    second = rig.top.lost[1]
    click.on(second.player.name, "Computer plays")
    rig.wait(0.5)
    assert [seat.device for seat in rig.top.seats] == [None, MOUSE] and rig.top.seats[1] is second


def test_credits_and_long_notices_turn_their_pages(rig, click):
    rig.stack.push(Title(rig.couch))
    grown_ups.by_pointer(click, "Credits", "Turn the page")
    credit = rig.top.on_page[1]
    click.on(credit.what)
    assert rig.top.phase == "licence" and credit.what in click.words
    rig.stack.push(Notice(rig.couch, "Notes", "💬", "line\n" * 50))
    click.on("More")
    rig.wheel(1)
    assert rig.top.page == 2


@pytest.mark.parametrize(
    ("screen", "way_out"),
    [
        (SettingsScreen, "Back"),
        (Remap, "Done"),
        (ControllerTest, "Hold to leave, or just wait"),
        (lambda couch: NewButton(couch, "keys:left", Button.NORTH), "Or wait, and nothing changes"),
    ],
)
def test_the_screens_about_pads_can_be_left(rig, click, screen, way_out):
    rig.stack.reset(Title(rig.couch), screen(rig.couch))
    click.on(way_out)
    assert rig.top.phase == "title"


def test_editions_are_switched_and_looked_into(rig, click):
    click.reach_setup("The Match Game")
    click.on("Back")
    grown_ups.by_pointer(click, "Questions", "Editions")
    editions = rig.top
    name = editions.cards[4].deck.name
    click.on(*[name] * (1 + click.touch))  # a finger's first tap only moves the focus
    assert editions.focused is editions.cards[4] and "Switch on" in click.words
    click.on("Look inside")
    assert rig.top.title == name


def test_a_line_of_text_comes_from_clicks_a_pad_and_the_real_keyboard(rig, click):
    pad, written = rig.plug(), []
    rig.stack.reset(
        Title(rig.couch), TextEntry(rig.couch, Heading("Question", "❓"), "Name", 12, written.append)
    )
    rig.type(" a\0 ")
    place = rig.top.keyboard.place_of
    for cell in ((9, 2), (1, 0), (6, 2)):
        click.at(place(cell))
    rig.press(pad, Button.DOWN, Button.SOUTH)
    rig.type("xyz\n")
    assert written == ["Name a B?7xy"] and rig.top.phase == "title"
    assert device_of(pad) not in rig.couch.party.devices


def entry(rig, text, written):
    rig.stack.reset(
        Title(rig.couch), TextEntry(rig.couch, Heading("Question", "❓"), text, 120, written.append)
    )
    return rig.top.keyboard


def press_key(rig, key, mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, scancode=0, key=key, mod=mod, unicode=""))
    rig.frame()


def test_the_caret_is_put_by_a_click_or_the_arrows_and_a_selection_is_replaced(rig):
    written = []
    keyboard = entry(rig, "ame a pet", written)
    rig.click(text_room(keyboard.places.line).move(2, 0).midleft)
    rig.type("N")
    press_key(rig, pygame.K_END)
    for _ in range(3):
        press_key(rig, pygame.K_LEFT, pygame.KMOD_SHIFT)
    rig.click(keyboard.place_of((2, 0)))
    rig.type("att\b\n")
    assert written == ["Name a cat"]


@pytest.mark.parametrize("text", ["pygame-gui.OK", "<b>%{a}</b> &amp;", "a\0b", "猫 שלום", "W" * 119])
def test_any_text_stays_as_it_is(rig, text):
    written = []
    entry(rig, text, written)
    rig.type("!")
    rig.wait(0.1)
    rig.draw()
    rig.type("\n")
    assert written == [f"{text}!"]


def test_a_cell_that_is_pasted_loses_its_line_break(rig):
    written = []
    entry(rig, "", written)
    pygame.scrap.put_text("Name a\tpet\r\n")
    press_key(rig, pygame.K_v, pygame.KMOD_LCTRL)
    rig.type("\n")
    assert written == ["Name a pet"]


def test_every_line_that_names_a_button_has_one_for_the_mouse_and_one_for_phones(rig):
    rig.couch.start_games()
    lines = written_lines()
    naming = {
        line
        for line in lines
        if re.search(r"(bottom|top|right|shoulder|the) button|Press (left|.* arrow)", line)
    }
    assert len(naming) > 20
    for via in (Via.POINTER, Via.PHONE):
        assert naming.isdisjoint(worded_for(via, line) for line in naming)


def test_the_voice_speaks_of_whatever_was_used_last_unless_a_pad_is_waited_for(rig, click):
    def spoken():
        rig.app.audio.voice.say(Call.PRESS_READY)
        return rig.app.audio.voice._lines[0][0]

    pads = [rig.plug(), rig.plug()]
    for pad in pads:
        rig.seat(pad)
    open_menu(rig, Offer("One", "⚙️", lambda: None))
    click.at((5, 500))
    assert spoken() == "Click ready when you're ready."
    rig.press(pads[0], Button.DOWN)
    assert spoken() == Call.PRESS_READY
    rig.stack.push(Lobby(rig.couch))
    for pad in pads:
        rig.press(pad, Button.SOUTH)
    click.at((5, 500))
    assert spoken() == Call.PRESS_READY


def test_a_click_where_a_hold_is_needed_says_to_keep_holding(rig, click):
    done = []
    rig.stack.reset(
        Title(rig.couch), Confirm(rig.couch, "Sure?", "🗑️", "Keep it", "Remove", lambda: done.append(1))
    )
    click.on("Remove")
    place = click.words["Keep holding for 2 seconds"]
    assert rig.sounds.count("refuse") == 1 and not done
    click.hold(place, HOLD_SECONDS + 0.2)
    assert done == [1]


def test_the_prompts_lose_their_keys_for_a_pointer_but_not_from_under_it(rig, click, monkeypatch):
    def keys_shown():
        shown.clear()
        rig.draw()
        return {layouts for buttons, layouts in shown if buttons}

    shown, glyph = [], prompts.glyph
    monkeypatch.setattr(prompts, "glyph", lambda *which: (shown.append(which), glyph(*which))[1])
    open_menu(rig, Offer("One", "⚙️", lambda: None))
    back = click.words["Back"]
    rig.move(back.center, click.touch)
    assert keys_shown() and click.words["Back"] == back
    rig.move((5, 500), click.touch)
    assert not keys_shown()
    click.on("Back")
    assert rig.top.phase == "title"
