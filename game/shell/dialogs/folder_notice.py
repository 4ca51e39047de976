"""A message about a folder, with a button that opens it where the system has a file manager."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame

from game import background
from game.engine.input.actions import Action, Button
from game.engine.programs import outside_environment
from game.shell.couch import Couch
from game.shell.dialogs.notice import Notice
from game.ui.prompts import Prompt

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

    @property
    def prompts(self) -> list[Prompt]:
        offer = self._program and not self._opened
        return [*([Prompt(Button.NORTH, "Open the folder", "📂")] if offer else []), *super().prompts]

    def handle(self, action: Action) -> None:
        if action.button is Button.NORTH and self._program and not self._opened:
            self._open(self._program)
        else:
            super().handle(action)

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
        self.audio.play("select")
        self.couch.toasts.show("Opening the folder. It may be behind the game.", "📂")
