"""Chooses an answer's picture: none, an emoji that its words suggest, a photograph or any other emoji."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.input.actions import Button, Device, Via
from game.engine.input.keyboard import EDITOR_KEYS
from game.match_game.editing.changes import Refused
from game.match_game.editing.picture_search import emoji_for, every_emoji, photos_for
from game.match_game.screens.editor.asking import Asking
from game.offers.grid import Entry, Grid, Listing
from game.offers.heading import Heading
from game.offers.offer import SHOULDERS, Offer, Stepper
from game.resources.album import find_photo, is_photo, photos
from game.rules.match_game.questions import Answer
from game.rules.match_game.writing import LONGEST_ANSWER
from game.shell.couch import Couch
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SAFE, WHITE

_COLUMNS, _ROWS, _PITCH, _GAP = 10, 4, 168, 16
_GRID = pygame.Rect(SAFE.left + 12, 180, _COLUMNS * _PITCH - _GAP, _ROWS * _PITCH - _GAP)
_ABOUT = pygame.Rect(SAFE.left, 862, SAFE.width, 76)
_MOST_SUGGESTED = 9  # so that the photographs are in view too


class PicturePicker(Screen):
    editor_keys = EDITOR_KEYS

    def __init__(self, couch: Couch, answer: Answer, done: Callable[[str | None], object]) -> None:
        super().__init__(couch)
        self._answer = answer
        self._done = done
        self.grid = Grid(_GRID, _ROWS, _COLUMNS, _GAP)
        self._show_all()

    @property
    def heading(self) -> Heading:
        return Heading("Choose a picture", "🎨", self._answer.text)

    def offers(self, device: Device) -> list[Entry]:
        offers: list[Entry] = [Offer("Search", "🔍", self._ask_what_to_find, button=Button.NORTH)]
        if self._narrowed:
            offers.append(Offer("All pictures", "🎨", self._show_all, button=Button.WEST, sound="turn"))
        else:
            offers.append(
                Offer("Photographs", "📷", self._show_photographs, button=Button.WEST, sound="turn")
            )
        if len(self.pictures) > _ROWS * _COLUMNS:
            offers.append(Stepper("Page", step=self.grid.turn_page, pair=SHOULDERS, via=Via.TV))
        return [*offers, Listing(self.grid, self.pictures, self._offer), self.back]

    def _offer(self, picture: str | None) -> Offer:
        choose = partial(self._choose, picture)
        return Offer(self._name(picture), picture or "", choose, verb_picture="", says=(), sound="peg")

    def _name(self, picture: str | None) -> str:
        if not picture:
            return "No picture"
        if photo := find_photo(picture):
            return photo.name or "Your photograph"
        return every_emoji().get(picture, self._answer.text).capitalize()

    def _choose(self, picture: str | None) -> None:
        self.stack.pop()
        self._done(picture)

    def _show(self, pictures: Sequence[str | None], first: str | None, narrowed: bool) -> None:
        self.pictures = list(dict.fromkeys(pictures))
        self._narrowed = narrowed
        self.focus.put(self.pictures.index(first), self.grid)

    def _show_all(self) -> None:
        suggested = emoji_for(self._answer.text)[:_MOST_SUGGESTED]
        family = [photo.picture for photo in photos()]
        named, now = photos_for(self._answer.text), self._answer.picture
        first = named[0] if named and not is_photo(now) else now
        self._show([None, *named, now, *suggested, *family, *every_emoji()], first, narrowed=False)

    def _show_photographs(self) -> None:
        if family := [photo.picture for photo in photos()]:
            self._show(family, family[0], narrowed=True)
        else:
            self.couch.toasts.show("Drop photographs on this window to add them", "📷")

    def _ask_what_to_find(self) -> None:
        self.stack.push(Asking(self.couch, Heading("Find a picture", "🔍"), "", LONGEST_ANSWER, self._find))

    def _find(self, words: str) -> None:
        if not (found := photos_for(words) + emoji_for(words)):
            raise Refused("No picture has that name. Try another word")
        self._show(found, found[0], narrowed=True)

    def resume(self) -> None:
        """Photographs may have been dropped meanwhile."""
        if not self._narrowed and any(photo.picture not in self.pictures for photo in photos()):
            self._show_all()

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        title = f"A picture for “{self._answer.text}”"
        paint.text(title, (SAFE.left, SAFE.top, SAFE.width, 104), 72, GOLD, outline=6)
        for picture, tile, lit in self.grid.cells(self.pictures):
            if lit:
                paint.panel(tile.inflate(24, 24), GOLD, 38, 0)
                paint.panel(tile.inflate(8, 8), INK, 30, 0)
            paint.panel(tile, CREAM, 26, 0)
            if picture:
                paint.picture(picture, tile.center, 116)
            else:
                paint.text("No picture", tile.inflate(-16, -16), 34)
        focused = self.pictures[self.grid.at]
        about = self._name(focused) if focused else "No picture: the tile shows only the words"
        paint.panel(_ABOUT, INK, 38, 0)
        paint.text(about, _ABOUT.inflate(-80, -12), 38, WHITE)
