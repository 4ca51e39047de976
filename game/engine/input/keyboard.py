"""Two players on one keyboard. Each half has a cross of directions and a diamond of buttons."""

from collections.abc import Mapping
from string import ascii_uppercase, digits

import pygame

from game.engine import sdl
from game.engine.input.actions import Button, Device

LEFT_KEYS: Device = "keys:left"
RIGHT_KEYS: Device = "keys:right"

# Scancodes are positions, so the crosses keep their shape on any layout. Prompts name the first key.
KEYS: dict[Device, dict[Button, tuple[int, ...]]] = {
    LEFT_KEYS: {
        Button.UP: (pygame.KSCAN_W,),
        Button.LEFT: (pygame.KSCAN_A,),
        Button.DOWN: (pygame.KSCAN_S,),
        Button.RIGHT: (pygame.KSCAN_D,),
        Button.NORTH: (pygame.KSCAN_T,),
        Button.WEST: (pygame.KSCAN_F,),
        Button.SOUTH: (pygame.KSCAN_G, pygame.KSCAN_SPACE),
        Button.EAST: (pygame.KSCAN_H,),
        Button.LB: (pygame.KSCAN_Q,),
        Button.RB: (pygame.KSCAN_E,),
        Button.START: (pygame.KSCAN_ESCAPE,),
        Button.SELECT: (pygame.KSCAN_TAB,),
    },
    RIGHT_KEYS: {
        Button.UP: (pygame.KSCAN_UP,),
        Button.LEFT: (pygame.KSCAN_LEFT,),
        Button.DOWN: (pygame.KSCAN_DOWN,),
        Button.RIGHT: (pygame.KSCAN_RIGHT,),
        Button.NORTH: (pygame.KSCAN_I,),
        Button.WEST: (pygame.KSCAN_J,),
        Button.SOUTH: (pygame.KSCAN_K, pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER),
        Button.EAST: (pygame.KSCAN_L, pygame.KSCAN_BACKSPACE),
        Button.LB: (pygame.KSCAN_U,),
        Button.RB: (pygame.KSCAN_O,),
        Button.START: (pygame.KSCAN_P,),
        Button.SELECT: (pygame.KSCAN_M,),
    },
}

SCANCODES = {name[6:]: code for name, code in vars(pygame).items() if name.startswith("KSCAN_")}
_KEY_AT = {code: name for name, code in SCANCODES.items()}

ESCAPE = "ESCAPE"  # never changes its job, so there is always a way out
ARROW_KEYS = {"UP": Button.UP, "DOWN": Button.DOWN, "LEFT": Button.LEFT, "RIGHT": Button.RIGHT}
WORDS = {ESCAPE: "Esc", "TAB": "Tab", "SPACE": "Space", "RETURN": "Enter", "BACKSPACE": "Backspace"}
_SHORT_WORDS = {"DELETE": "Del", "PAGEUP": "PgUp", "PAGEDOWN": "PgDn"}
_CHARACTERS = {
    **{character: character for character in ascii_uppercase + digits},
    "MINUS": "-",
    "EQUALS": "=",
    "LEFTBRACKET": "[",
    "RIGHTBRACKET": "]",
    "BACKSLASH": "\\",
    "SEMICOLON": ";",
    "APOSTROPHE": "'",
    "COMMA": ",",
    "PERIOD": ".",
    "SLASH": "/",
}
NUMBER_PAD = {f"KP_{digit}": digit for digit in digits}
# The keys that can be given a job: each has a small picture, and none is the system's.
USABLE_KEYS = frozenset({*_CHARACTERS, *NUMBER_PAD, *ARROW_KEYS, *WORDS})
_KEY_AT |= {SCANCODES[key]: key for key in USABLE_KEYS}  # some have a second name

ENTER, UNDO, REDO, PASTE = "RETURN", "CTRL+Z", "CTRL+Y", "CTRL+V"
WINDOW_KEYS = FULL_SCREEN, QUIT = "F11", "CTRL+Q"  # they work on every screen
_HELD_FOR_A_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_META | pygame.KMOD_ALT
# In an editor the keyboard is one person's, and no key that writes or corrects a sentence is a button.
EDITOR_KEYS: Mapping[Button, str] = {
    **{button: key for key, button in ARROW_KEYS.items()},
    Button.SOUTH: ENTER,
    Button.EAST: ESCAPE,
    Button.NORTH: "F2",
    Button.WEST: "F3",
    Button.LB: "PAGEUP",
    Button.RB: "PAGEDOWN",
    Button.SELECT: UNDO,
    Button.START: REDO,
}


def key_at(scancode: int) -> str:
    """Bindings and stored files name a key by its place on a US keyboard."""
    return _KEY_AT.get(scancode, "")


def key_name(event: pygame.Event) -> str:
    """Names a key that is going down, or its shortcut. A shortcut goes by its letter, not its place."""
    command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and not event.mod & pygame.KMOD_ALT
    if command and event.key == pygame.K_z:
        return REDO if event.mod & pygame.KMOD_SHIFT else UNDO
    if command and (shortcut := {pygame.K_y: REDO, pygame.K_v: PASTE, pygame.K_q: QUIT}.get(event.key)):
        return shortcut
    name = ENTER if event.scancode == pygame.KSCAN_KP_ENTER else key_at(event.scancode)
    return FULL_SCREEN if name == ENTER and event.mod & pygame.KMOD_ALT else name


def is_shortcut(event: pygame.Event) -> bool:
    """Alt+Tab and Ctrl+W are meant for the system, and not as a player's Tab and W."""
    return bool(event.mod & _HELD_FOR_A_SHORTCUT)


def key_label(key: str) -> str:
    """What is printed on the key."""
    if key in _CHARACTERS:
        printed = _CHARACTERS[key] if key in digits else sdl.key_character(SCANCODES[key])
        return (printed or _CHARACTERS[key]).upper()[0]
    return f"Num {NUMBER_PAD[key]}" if key in NUMBER_PAD else (WORDS | _SHORT_WORDS).get(key, key.title())
