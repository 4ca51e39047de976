"""A message over the screen below. Long paths wrap, and a long message turns pages: nothing is cut."""

from game.engine.input.actions import Button, Device
from game.offers.advice import Advice
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import SIDEWAYS, Offer, Stepper
from game.shell.couch import Couch
from game.shell.dialogs.dialog import paint_box
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import MIST, WHITE
from game.ui.text import Fitted, render, wrap

_WIDTH = 1400
_HEIGHT = 580


class Notice(Screen):
    overlay = True

    def __init__(self, couch: Couch, title: str, picture: str, words: str) -> None:
        super().__init__(couch)
        self.title = title
        self.words = words
        self._picture = picture
        size = round(38 * self.settings.text_scale)
        lines = wrap(words, size, _WIDTH)
        room = _HEIGHT // render(Fitted((" ",), size), WHITE).height
        self.pages = [Fitted(tuple(lines[top : top + room]), size) for top in range(0, len(lines), room)]
        self.page = 0

    @property
    def heading(self) -> Heading:
        """The words stay on the TV: they can name the computer's folders."""
        return Heading(self.title, self._picture, "Look at the TV.")

    def offers(self, device: Device) -> list[Entry]:
        ok = Offer("OK", "👍", self.stack.pop, button=Button.SOUTH, advice=(Advice.GO_ON,), sound="back")
        more = Stepper("More", step=self._turn, value=self._page_count, pair=SIDEWAYS)
        return [more, ok, self.back] if len(self.pages) > 1 else [ok, self.back]

    @property
    def _page_count(self) -> str:
        return f"Page {self.page + 1} of {len(self.pages)}"

    def _turn(self, by: int) -> None:
        self.page = (self.page + by) % len(self.pages)

    def paint(self, paint: Painter) -> None:
        if not self.on_top:
            return
        size = (_WIDTH + 120, 230 + render(self.pages[0], WHITE, "left").height)
        box = paint_box(paint, size, self.title, self._picture)
        paint.image(render(self.pages[self.page], WHITE, "left"), (box.left + 60, box.top + 160))
        if len(self.pages) > 1:
            paint.text(self._page_count, (box.left, box.bottom - 60, box.width, 48), 30, MIST)
