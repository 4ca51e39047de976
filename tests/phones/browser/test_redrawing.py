"""The page under a screen whose view each test sets."""

import json
from dataclasses import replace

import pytest

from game.phones.view import Box, Choice, Group, PhoneView, Style, buttons
from game.shell.screen import Screen

MARKUP = "<img src=x onerror=alert(1)><script>alert(1)</script>&amp;"


class Shown(Screen):
    phase = "shown"

    def __init__(self, couch):
        super().__init__(couch)
        self.heard = []
        self.view = PhoneView("Name a fruit", box=self.box("first"), groups=[buttons(self.choice("Pass"))])

    def box(self, key, text=""):
        return Box(key, "Your answer", text, 80, lambda text, done: self.heard.append((text, done)))

    def choice(self, label):
        return Choice(label, "🍎", lambda: self.heard.append(label))

    def change(self, phone, **fields):
        self.view = replace(self.view, **fields)
        phone.catch_up()

    def phone_view(self, device):
        return self.view

    def handle(self, action):
        pass

    def paint(self, paint):
        pass


@pytest.fixture
def screen(rig):
    rig.stack.push(shown := Shown(rig.couch))
    return shown


@pytest.fixture
def phone(screen, new_phone):
    return new_phone().scan()


def touch(phone, label):
    """Puts a finger on a choice. Returns what lifts it, after sliding it by so much."""
    session, box = phone.context.new_cdp_session(phone.page), phone.choice(label).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def finger(kind, *points):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def lift(slide=0):
        for step in range(0, slide, 10):
            finger("touchMove", {"x": x, "y": y - step})
        finger("touchEnd")

    finger("touchStart", {"x": x, "y": y})
    return lift


def test_a_new_view_leaves_the_text_the_cursor_and_the_keyboard_alone(phone, screen):
    phone.type("bnana")
    phone.page.evaluate("document.activeElement.setSelectionRange(1, 1)")
    screen.change(phone, title="Hurry", seconds=9, box=screen.box("first", "bn"), groups=[])
    phone.page.keyboard.type("a")
    phone.until(lambda: screen.heard[-1:] == [("banana", False)])
    assert phone.page.locator("#clock.urgent").inner_text() == "9"


def test_a_word_that_the_keyboard_is_composing_survives_a_view_and_is_sent_whole(phone, screen):
    phone.page.tap("#text")
    session = phone.context.new_cdp_session(phone.page)
    for seconds, text in enumerate(("app", "apple"), 20):
        session.send("Input.imeSetComposition", {"text": text, "selectionStart": 3, "selectionEnd": 3})
        screen.change(phone, seconds=seconds)
    phone.until(lambda: screen.heard[-1:] == [("apple", False)])
    phone.page.tap("#send")
    phone.until(lambda: screen.heard[-1] == ("apple", True))


def test_another_box_begins_with_its_own_text(phone, screen):
    phone.type("pear")
    screen.change(phone, box=screen.box("second", "plum"))
    assert phone.page.input_value("#text") == "plum"
    screen.change(phone, box=None)
    screen.change(phone, box=screen.box("second"))
    assert phone.page.input_value("#text") == ""


def test_a_reload_keeps_what_the_game_never_heard_and_sends_it(phone, screen):
    phone.type("bana")
    phone.until(lambda: screen.heard[-1:] == [("bana", False)])
    screen.heard.clear()
    phone.page.reload()
    phone.until(lambda: screen.heard == [("bana", False)])
    assert phone.page.input_value("#text") == "bana"


def test_an_answer_sent_while_the_phone_is_reconnecting_arrives(phone, screen):
    phone.page.evaluate("""() => {
        dispatchEvent(new Event("online"));
        text.value = "fig";
        text.dispatchEvent(new Event("input"));
        send.click();
    }""")
    phone.until(lambda: screen.heard == [("fig", True)])


def test_a_rush_of_letters_is_two_drafts_and_the_last_goes_before_a_tap(phone, screen):
    phone.page.evaluate("""() => {
        for (const letter of "a".repeat(79) + "\\ud83d") {
            text.value += letter;
            text.dispatchEvent(new Event("input"));
        }
        document.querySelector(".choice").click();
    }""")
    phone.until(lambda: screen.heard[-2:] == [("a" * 79, False), "Pass"])
    phone.catch_up()
    assert [json.loads(text)["type"] for text in phone.sent].count("write") == 2


def test_a_long_press_outlives_a_new_view_and_counts_once(phone, screen):
    lift = touch(phone, "Pass")
    screen.change(phone, seconds=30, groups=[buttons(screen.choice("Pass"), screen.choice("Help"))])
    phone.page.wait_for_timeout(800)
    assert phone.page.locator(".pressed").inner_text() == "Pass"
    lift()
    phone.until(lambda: screen.heard)
    phone.tap("Help")
    assert screen.heard == ["Pass", "Help"]


def test_a_choice_that_comes_under_a_finger_is_not_taken(phone, screen):
    lift = touch(phone, "Pass")
    screen.change(phone, groups=[buttons(screen.choice("Quit"), screen.choice("Help"))])
    lift()
    phone.until(lambda: phone.page.locator(".pressed").count() == 0)
    phone.tap("Help")
    phone.until(lambda: screen.heard)
    assert screen.heard == ["Help"]


def test_scrolling_a_menu_chooses_nothing(phone, screen):
    screen.change(phone, groups=[Group(Style.ROWS, [screen.choice(f"Row {n}") for n in range(20)])])
    touch(phone, "Row 3")(slide=150)
    assert phone.page.evaluate("sheet.scrollTop") > 0
    phone.choice("Row 19").press("Enter")
    phone.until(lambda: screen.heard)
    assert screen.heard == ["Row 19"]


def test_whatever_players_write_stays_text(rig, phone, screen):
    member = rig.couch.party.join(phone.device)
    member.player = replace(member.player, name=MARKUP)
    groups = [Group(Style.TILES, [screen.choice(MARKUP)], MARKUP)]
    box = replace(screen.box(MARKUP, MARKUP), hint=MARKUP)
    screen.change(phone, title=MARKUP, note=MARKUP, box=box, groups=groups)
    texts = phone.page.locator("#you-name, #title, #note, h2, .label").all_text_contents()
    assert texts == [MARKUP] * 5 and phone.page.input_value("#text") == MARKUP
    assert phone.page.locator("body script, [onerror]").count() == 0
    assert phone.faults_of_layout() == []


@pytest.mark.parametrize("style", Style)
def test_every_style_can_be_tapped_at_every_size(phone, screen, style):
    count = {Style.STEPPER: 3, Style.GRID: 25, Style.STRIP: 6, Style.CARDS: 2}.get(style, 8)
    count = 1 if style is Style.BACK else count
    choices = [screen.choice(f"Hippopotamus {n}") for n in range(count)]
    screen.change(phone, box=None, seconds=120, pause=lambda: None, groups=[Group(style, choices, "Animals")])
    for _ in phone.at_every_size():
        assert phone.faults_of_layout() == []
        phone.tap(choices[-1].label)
        assert screen.heard.pop() == choices[-1].label
