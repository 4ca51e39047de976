"""The few calls of SDL's that pygame does not offer. Each has a harmless answer if SDL cannot be reached."""

import ctypes
import sys
from functools import cache

from pygame._sdl2 import controller


@cache
def _library() -> ctypes.CDLL | None:
    """The copy that pygame has loaded: Windows finds it by name, others through a module that links it."""
    try:
        library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else controller.__file__)
        library.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        library.SDL_GameControllerFromInstanceID.restype = ctypes.c_void_p
        library.SDL_GetWindowFromID.restype = library.SDL_GetRenderer.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return library


def add_mapping(line: str) -> bool:
    library = _library()
    return library is not None and library.SDL_GameControllerAddMapping(line.encode(errors="replace")) >= 0


def controller_type(instance_id: int) -> int:
    """An open pad's SDL_GameControllerType, or 0. Only this call sees the real pad behind Steam Input's."""
    library = _library()
    if library is None:
        return 0
    pad = ctypes.c_void_p(library.SDL_GameControllerFromInstanceID(instance_id))
    return int(library.SDL_GameControllerGetType(pad))


def first_reading(instance_id: int, axis: int) -> float | None:
    """Where an axis stood in the joystick's first report, or None until that has come."""
    library, value = _library(), ctypes.c_int16()
    if library is None:
        return 0.0
    joystick = ctypes.c_void_p(library.SDL_JoystickFromInstanceID(instance_id))
    known = joystick and library.SDL_JoystickGetAxisInitialState(joystick, axis, ctypes.byref(value))
    return value.value / 32767 if known else None


def start_vsync(window_id: int) -> None:
    """pygame can ask for vsync only while opening a window."""
    if library := _library():
        window = ctypes.c_void_p(library.SDL_GetWindowFromID(window_id))
        library.SDL_RenderSetVSync(ctypes.c_void_p(library.SDL_GetRenderer(window)), 1)


def key_character(scancode: int) -> str:
    """What is printed on the key in the user's own layout, if that is one Latin character."""
    library = _library()
    code = library.SDL_GetKeyFromScancode(scancode) if library else 0
    return chr(code) if 0x20 < code < 0x7F or 0xC0 <= code < 0x180 else ""
