"""A message over the screen below. Long paths wrap, and a long message turns pages: nothing is cut."""

from game.engine.input.actions import DIRECTIONS, Action, Button, Device
from game.phones.view import PhoneView
from game.shell.couch import Couch, Screen
from game.shell.dialogs.dialog import paint_box
from game.shell.idle import GO_ON, IdleLine
from game.shell.phone_views import TURN_PAGES
from game.shell.voice_lines import word
from game.ui.painter import Painter
from game.ui.palette import MIST, WHITE
from game.ui.prompts import Prompt
from game.ui.text import Fitted, render, wrap

_WIDTH = 1400
_HEIGHT = 580


class Notice(Screen):
    overlay = True
    wheel = (Button.LEFT, Button.RIGHT)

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
    def prompts(self) -> list[Prompt]:
        more = [Prompt((Button.LEFT, Button.RIGHT), "More")] if len(self.pages) > 1 else []
        return [*more, Prompt(Button.SOUTH, "OK", "👍"), Prompt(Button.EAST, "Back")]

    @property
    def title_lines(self) -> tuple[str, ...]:
        return (word(self.title),)

    @property
    def idle_line(self) -> IdleLine | None:
        return GO_ON

    def phone_view(self, device: Device) -> PhoneView:
        """The words stay on the TV: they can name the computer's folders."""
        rows = (TURN_PAGES * (len(self.pages) > 1), [Prompt(Button.SOUTH, "OK", "👍")])
        return self.buttons_view(device, self.title, self._picture, *rows, note="Look at the TV.")

    def handle(self, action: Action) -> None:
        if action.button in (Button.SOUTH, Button.EAST, Button.START):
            self.go_back()
        elif action.button in DIRECTIONS and len(self.pages) > 1:
            self.page = (self.page + sum(DIRECTIONS[action.button])) % len(self.pages)
            self.audio.play("turn")

    def paint(self, paint: Painter) -> None:
        if self.stack.top is not self:
            return
        size = (_WIDTH + 120, 230 + render(self.pages[0], WHITE, "left").height)
        box = paint_box(paint, size, self.title, self._picture)
        paint.surface.blit(render(self.pages[self.page], WHITE, "left"), (box.left + 60, box.top + 160))
        if len(self.pages) > 1:
            count = f"Page {self.page + 1} of {len(self.pages)}"
            paint.text(count, (box.left, box.bottom - 60, box.width, 48), 30, MIST)
        self.show_prompts(paint, self.prompts)
