"""A message about a folder, with a button that opens it where the system has a file manager."""

import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pygame

from game import background
from game.engine.input.actions import Button, Device, Via
from game.engine.programs import outside_environment
from game.offers.grid import Entry
from game.offers.offer import Offer
from game.shell.couch import Couch
from game.shell.dialogs.notice import Notice

_OPENERS = {"win32": "explorer", "darwin": "open"}
_NO_DESKTOP = ("dummy", "offscreen", "evdev", "kmsdrm")


def file_manager() -> str | None:
    if pygame.display.get_driver().lower() in _NO_DESKTOP:
        return None
    return shutil.which(_OPENERS.get(sys.platform, "xdg-open"))


class FolderNotice(Notice):
    def __init__(self, couch: Couch, title: str, picture: str, words: str, folder: Path) -> None:
        super().__init__(couch, title, picture, words)
        self._folder = folder
        self._program = file_manager()
        self._opened = False  # a child who drums on the button gets one window

    def offers(self, device: Device) -> list[Entry]:
        if self._program is None or self._opened:
            return super().offers(device)
        opening = partial(self._open, self._program)
        return [
            Offer("Open the folder", "📂", opening, button=Button.NORTH, via=Via.TV),
            *super().offers(device),
        ]

    def _open(self, program: str) -> None:
        self._opened = True
        quiet = subprocess.DEVNULL
        command = [program, os.path.realpath(self._folder)]
        try:
            opener = subprocess.Popen(
                command, stdin=quiet, stdout=quiet, stderr=quiet, env=outside_environment()
            )
        except OSError as error:
            self.audio.play("refuse")
            self.couch.toasts.show(f"The folder cannot be opened: {error.strerror}", "🚧")
            return
        background.programs.submit(opener.wait)
        self.couch.toasts.show("Opening the folder. It may be behind the game.", "📂")
