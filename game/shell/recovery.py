"""Keeps the program going after an unexpected error. Tests drive the loop themselves, and so fail on one."""

import time
from pathlib import Path

from game.engine.input.actions import Button, Device
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.shell.couch import Couch
from game.shell.screen import Screen
from game.shell.title.title import Title
from game.shell.voice_lines import Call
from game.storage.error_log import log_error
from game.ui.painter import Painter
from game.ui.palette import GOLD, MIST, SAFE, WHITE
from game.ui.text import wrap

_READING_TIME = 1.0
_MOST_ERRORS_IN_A_ROW = 3
_SOON_AFTER = 0.5  # seconds, within which an error counts as following the last


def play_on(couch: Couch) -> None:
    """Runs until the players leave. It raises only if the title screen itself cannot be shown."""
    app, folder = couch.app, couch.store.folder
    app.stack.reset(Title(couch))
    in_a_row = 0
    while app.running:
        began = time.monotonic()
        try:
            app.run()
        except Exception as error:
            in_a_row = in_a_row + 1 if time.monotonic() - began < _SOON_AFTER else 1
            if in_a_row == _MOST_ERRORS_IN_A_ROW:
                raise
            couch.toasts.waiting.clear()
            couch.party.members.clear()
            app.stack.reset(Title(couch), Oops(couch, log_error(folder, error)))
    couch.store.retry_failed_saves()  # room may have been made since the last try


class Oops(Screen):
    def __init__(self, couch: Couch, log: Path | None) -> None:
        super().__init__(couch)
        self._note = f"For a grown-up: the details are in {log}" if log else ""
        self.audio.voice.say(Call.OOPS)
        self.audio.play("no_match")

    @property
    def heading(self) -> Heading:
        return Heading("Oops! We tripped over", "🙈", says=())

    def offers(self, device: Device) -> list[Entry]:
        close = self.stack.pop if self.seconds > _READING_TIME else None
        return [Offer("OK", "👍", close, button=Button.SOUTH, also=(Button.EAST, Button.START), sound="back")]

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paint.picture("🙈", (SAFE.centerx, 290), 320, angle=paint.sway(self.seconds, 1.6, 8))
        paint.text(self.heading.title, (SAFE.left, 480, SAFE.width, 140), 108, GOLD, outline=6)
        saved = self.couch.saves.interrupted
        comfort = "It was not your fault. Your game is saved." if saved else "It was not your fault."
        paint.text(comfort, (SAFE.left, 630, SAFE.width, 90), 60, WHITE)
        for row, line in enumerate(wrap(self._note, 28, SAFE.width - 40)[:3]):
            paint.text(line, (SAFE.left, 780 + 40 * row, SAFE.width, 36), 28, MIST)
