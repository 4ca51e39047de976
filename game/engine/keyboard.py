"""Two players on one keyboard. Each half has a cross of directions and a diamond of buttons."""

import pygame

from game.engine.actions import Button, Device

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

_SHORT_NAMES = {"ESCAPE": "Esc", "TAB": "Tab"}


def key_meaning(scancode: int) -> tuple[Device, Button] | None:
    for device, keys in KEYS.items():
        for button, scancodes in keys.items():
            if scancode in scancodes:
                return device, button
    return None


def key_name(device: Device, button: Button) -> str:
    """The key's name on a US or British keyboard."""
    scancode = KEYS[device][button][0]
    name = next(n for n, v in vars(pygame).items() if n.startswith("KSCAN_") and v == scancode)
    name = name.removeprefix("KSCAN_")
    return _SHORT_NAMES.get(name, name.title())
