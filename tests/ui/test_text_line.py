import pygame
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.ui.text_line import TextLine

PLACE = pygame.Rect(100, 100, 300, 90)
KEYS = ("BACKSPACE", "DELETE", "LEFT", "RIGHT", "HOME", "END", "a", "x", "z", "y")


def key(name, mod):
    scancode = getattr(pygame, f"KSCAN_{name.upper()}")
    return pygame.Event(pygame.KEYDOWN, scancode=scancode, key=getattr(pygame, f"K_{name}"), mod=mod)


EVENTS = st.one_of(
    st.builds(key, st.sampled_from(KEYS), st.sampled_from([0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL])),
    st.sampled_from(["WWW", "a", " ", "é", "🐶", "\0", "<b>"]).map(
        lambda text: pygame.Event(pygame.TEXTINPUT, text=text)
    ),
    st.builds(
        lambda kind, x: pygame.Event(kind, pos=(x, PLACE.centery), button=1),
        st.sampled_from([pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP]),
        st.integers(90, 410),
    ),
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["", "Name a pet of Gran's", "a\0b\n", "猫 \udc80"]), st.lists(EVENTS, min_size=12))
def test_whatever_is_done_to_a_line_can_be_undone(rig, text, events):
    line = TextLine(text, 24, place=PLACE)
    for index, event in enumerate(events):
        line.feed(event)
        if index % 3:  # several can come in one frame
            line.update(0.1)
        assert len(line.text) <= 24 and line.text.count("\0") <= text.count("\0")
    for _ in events:
        line.feed(key("z", pygame.KMOD_LCTRL))
    assert line.text == text
