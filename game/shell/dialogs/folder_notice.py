"""A message about a folder, with a button that opens it where the system has a file manager."""

from functools import partial
from pathlib import Path

from game.engine.input.actions import Button, Device, Via
from game.offers.grid import Entry
from game.offers.offer import Offer
from game.shell.couch import Couch
from game.shell.dialogs.notice import Notice
from game.shell.outside import open_outside, opener


class FolderNotice(Notice):
    def __init__(self, couch: Couch, title: str, picture: str, words: str, folder: Path) -> None:
        super().__init__(couch, title, picture, words)
        self._folder = folder
        self._program = opener()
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
        open_outside(self.couch, program, self._folder)
