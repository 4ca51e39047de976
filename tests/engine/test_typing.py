import pygame
import pytest

from game.engine.input.actions import Button
from game.engine.stack import Scene
from game.ui.text_line import TextLine, Typed


class Desk(Scene):
    """A press of SOUTH starts typing, and Enter ends it."""

    phase = "desk"
    typing = False

    def __init__(self):
        self.buttons, self.line, self.enters = [], TextLine(), 0

    def handle(self, action):
        self.buttons.append(action.button)
        self.typing |= action.button is Button.SOUTH

    def type(self, event):
        if self.line.feed(event) is Typed.ENTER:
            self.typing, self.enters = False, self.enters + 1

    def draw(self, screen):
        pass


@pytest.fixture
def desk(rig):
    rig.stack.push(Desk())
    return rig.top


def key(kind, scancode, code=0, mod=0):
    pygame.event.post(pygame.Event(kind, scancode=scancode, key=code, mod=mod))


def text(letters):
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letters))


def test_the_keys_that_start_and_end_typing_do_nothing_else(rig, desk):
    rig.type("gwé p\b\n")
    rig.wait(0.1)
    assert (desk.line.text, desk.enters) == ("wé ", 1)
    assert desk.buttons == [Button.SOUTH]


def test_the_starting_key_does_not_type_while_the_system_repeats_it(rig, desk):
    key(pygame.KEYDOWN, pygame.KSCAN_G)
    for _ in range(3):
        text("g")
        rig.frame()
    rig.type("a")
    assert desk.line.text == "a"


def test_strokes_after_enter_in_one_frame_are_dropped(rig, desk):
    rig.type("g")
    key(pygame.KEYDOWN, pygame.KSCAN_RETURN)
    key(pygame.KEYDOWN, pygame.KSCAN_K)
    text("k")
    rig.wait(1)
    assert (desk.line.text, desk.enters, desk.buttons) == ("", 1, [Button.SOUTH])


def test_held_keys_repeat_only_while_typing(rig, desk):
    assert pygame.key.get_repeat() == (0, 0)
    rig.type("gabcd")
    assert pygame.key.get_repeat() == (400, 80)
    for _ in range(3):  # as pygame repeats it
        key(pygame.KEYDOWN, pygame.KSCAN_BACKSPACE, pygame.K_BACKSPACE)
    rig.type("\n")
    rig.frame()
    assert desk.line.text == "a" and pygame.key.get_repeat() == (0, 0)


def test_a_held_enter_or_escape_acts_once(rig, desk):
    rig.type("g")
    for scancode in (pygame.KSCAN_ESCAPE, pygame.KSCAN_RETURN):
        for typing in (True, True, False):
            desk.typing = typing
            key(pygame.KEYDOWN, scancode)
            rig.frame()
    assert (desk.enters, desk.buttons) == (1, [Button.SOUTH, Button.START])


def test_a_line_with_no_place_is_never_copied_and_keeps_its_caret_at_the_end(rig, desk):
    pygame.scrap.put_text("nothing")
    rig.type("gcat")
    for code, mod in ((pygame.K_HOME, 0), *((ord(letter), pygame.KMOD_LCTRL) for letter in "acx")):
        key(pygame.KEYDOWN, 0, code, mod)
        key(pygame.KEYUP, 0, code, mod)
    rig.type("s🐱\0")
    assert (desk.line.text, pygame.scrap.get_text()) == ("cats🐱", "nothing")


def test_escape_and_pads_still_act_but_a_held_arrow_stops(rig, desk):
    pad = rig.plug()
    key(pygame.KEYDOWN, pygame.KSCAN_LEFT)
    rig.type("g")
    rig.wait(1)
    rig.key(pygame.KSCAN_ESCAPE)
    rig.press(pad, Button.WEST)
    assert desk.buttons == [Button.LEFT, Button.SOUTH, Button.START, Button.WEST]


def test_text_input_is_on_only_while_typing(rig, desk, monkeypatch):
    switches = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switches.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switches.append("off"))
    rig.type("gab\nw")
    assert switches == ["on", "off"]
