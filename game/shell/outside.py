"""Hands a folder or a file to the system, which opens it in its own program."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame

from game import background
from game.engine.programs import outside_environment
from game.shell.couch import Couch

_OPENERS = {"win32": "explorer", "darwin": "open"}
_NO_DESKTOP = ("dummy", "offscreen", "evdev", "kmsdrm")


def opener() -> str | None:
    """Finds the system's program for this, if there is a desktop."""
    if pygame.display.get_driver().lower() in _NO_DESKTOP:
        return None
    return shutil.which(_OPENERS.get(sys.platform, "xdg-open"))


def open_outside(couch: Couch, program: str, path: Path) -> None:
    quiet = subprocess.DEVNULL
    command = [program, os.path.realpath(path)]
    try:
        opened = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, env=outside_environment())
    except OSError as error:
        couch.app.audio.play("refuse")
        couch.toasts.show(f"It cannot be opened: {error.strerror}", "🚧")
        return
    background.programs.submit(opened.wait)
    couch.toasts.show("Opening it. It may be behind the game.", "📂")
