"""A line that is being written, for any device. pygame-gui holds its text, its caret and its selection."""

from collections.abc import Callable
from enum import Enum, auto

import pygame

from game.engine.history import History
from game.engine.input.keyboard import ENTER, PASTE, REDO, UNDO, key_name
from game.resources.fonts import font_path, has_glyph
from game.rules.match_game.writing import LONGEST_ANSWER, accepts
from game.ui.lettering import can_draw
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, WHITE

_SIZE = 44
_OUT_OF_SIGHT = pygame.Rect(-100, -100, 40, 40)
_COLOURS = {
    "dark_bg": WHITE,
    "normal_text": INK,
    "selected_bg": GOLD,
    "selected_text": INK,
    "text_cursor": INK,
}


class Typed(Enum):
    """What an event from the real keyboard did to the line."""

    NOTHING = auto()
    CHANGED = auto()
    REFUSED = auto()
    NOTHING_TO_DELETE = auto()
    ENTER = auto()


class TextLine:
    def __init__(
        self,
        text: str = "",
        longest: int = LONGEST_ANSWER,
        fits: Callable[[str], bool] = lambda text: True,
        place: pygame.Rect | None = None,
        text_scale: float = 1,
    ) -> None:
        """With no `place` it can hold a secret: it is never shown or copied. Its caret cannot move."""
        from game.engine.widgets import EntryLine  # here, so that the title starts without pygame-gui

        self.longest = longest
        self.refusal = ""  # why the latest addition was left out
        self._fits = fits
        self._has_place = place is not None
        size = round(_SIZE * text_scale)
        self._entry = EntryLine(place or _OUT_OF_SIGHT, font_path(), size, tuple(_COLOURS.items()))
        self.text = text

    @property
    def text(self) -> str:
        return self._entry.get_text()

    @text.setter
    def text(self, text: str) -> None:
        self._history: History[tuple[str, str]] = History()  # the text before and after each change
        self._set(text, len(text))

    @property
    def paints_itself(self) -> bool:
        """Otherwise its owner paints the text, or as much of it as may be seen."""
        return not self._entry.is_text_hidden

    def insert(self, addition: str) -> bool:
        """Writes over the selection, or at the caret. Returns False, and sets `refusal`, if it may not."""
        text, (start, end) = self.text, self._entry.selection
        before, after = text[:start], text[end:]
        whole = before + addition + after
        if len(whole) > self.longest or not self._fits(whole):
            self.refusal = "No more room"
        elif not (accepts(before, addition, self.longest) and can_draw(addition)):
            self.refusal = "One space is enough" if addition.isspace() else "That cannot be shown"
        else:
            self._change(text, whole, start + len(addition))
        return not self.refusal

    def delete(self) -> None:
        """Takes out the selection, or the character before the caret."""
        text, (start, end) = self.text, self._entry.selection
        start = start if start < end else max(0, start - 1)
        self._change(text, text[:start] + text[end:], start)

    def feed(self, event: pygame.Event) -> Typed:
        """Takes each event that a scene's `type` is given."""
        key, before = key_name(event) if event.type == pygame.KEYDOWN else "", self.text
        if key == ENTER:
            return Typed.ENTER
        if event.type == pygame.TEXTINPUT or key == PASTE:  # pygame-gui would drop what its one font lacks
            addition = " ".join(pygame.scrap.get_text().split()) if key else event.text
            return Typed.CHANGED if self.insert(addition) else Typed.REFUSED
        if key == "BACKSPACE" and not before:
            return Typed.NOTHING_TO_DELETE
        if key == UNDO and self._history.done:
            self._set(self._history.undo()[0])
        elif key == REDO and self._history.undone:
            self._set(self._history.redo()[1])
        elif self.paints_itself or key == "BACKSPACE":
            self._entry.process_event(event)
            if self.text != before:
                self._change(before, self.text, self._entry.edit_position)
        return Typed.NOTHING if self.text == before else Typed.CHANGED

    def update(self, dt: float) -> None:
        if self.paints_itself:
            self._entry.update(dt)

    def paint(self, paint: Painter) -> None:
        if self.paints_itself and self._entry.image:
            paint.image(self._entry.image, self._entry.rect.topleft)

    def _change(self, before: str, after: str, caret: int) -> None:
        self._history.add((before, after))
        self._set(after, caret)

    def _set(self, text: str, caret: int | None = None) -> None:
        """Text with other letters than the game's own font has is hidden from pygame-gui's drawing."""
        drawable = text.isprintable() and all(has_glyph(font_path(), character) for character in text)
        shown = self._has_place and drawable
        self.refusal = ""
        self._entry.hold(text, caret if shown and caret is not None else len(text), hidden=not shown)
