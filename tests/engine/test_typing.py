import pygame
import pytest

from game.engine.input.actions import Button, Typed
from game.engine.stack import Scene


class Desk(Scene):
    """A press of SOUTH starts typing, and Enter ends it."""

    phase = "desk"
    typing = False

    def __init__(self):
        self.buttons, self.typed = [], []

    def handle(self, action):
        self.buttons.append(action.button)
        self.typing |= action.button is Button.SOUTH

    def type(self, event):
        self.typed.append(event)
        self.typing = not event.enter

    def draw(self, screen):
        pass


@pytest.fixture
def desk(rig):
    rig.stack.push(Desk())
    return rig.top


def key(kind, scancode):
    pygame.event.post(pygame.Event(kind, scancode=scancode, key=0, mod=0))


def text(letters):
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letters))


def test_the_keys_that_start_and_end_typing_do_nothing_else(rig, desk):
    rig.type("gwé p\b\n")
    rig.wait(0.1)
    assert desk.typed == [*map(Typed, "wé p"), Typed(delete=True), Typed(enter=True)]
    assert desk.buttons == [Button.SOUTH]


def test_the_starting_key_does_not_type_while_the_system_repeats_it(rig, desk):
    key(pygame.KEYDOWN, pygame.KSCAN_G)
    for _ in range(3):
        text("g")
        rig.frame()
    rig.type("a")
    assert desk.typed == [Typed("a")]


def test_strokes_after_enter_in_one_frame_are_dropped(rig, desk):
    rig.type("g")
    key(pygame.KEYDOWN, pygame.KSCAN_RETURN)
    key(pygame.KEYDOWN, pygame.KSCAN_K)
    text("k")
    rig.wait(1)
    assert (desk.typed, desk.buttons) == ([Typed(enter=True)], [Button.SOUTH])


def test_backspace_repeats_until_it_is_let_go(rig, desk):
    rig.type("g")
    key(pygame.KEYDOWN, pygame.KSCAN_BACKSPACE)
    rig.wait(0.3)
    assert len(desk.typed) == 1
    rig.wait(0.5)
    key(pygame.KEYUP, pygame.KSCAN_BACKSPACE)
    count = len(desk.typed)
    rig.wait(0.5)
    assert len(desk.typed) == count > 3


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
