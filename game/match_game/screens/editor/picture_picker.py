"""Chooses an answer's picture: none, an emoji that its words suggest, a photograph or any other emoji."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine.input.actions import CROSS, DIRECTIONS, Action, Button
from game.engine.input.keyboard import EDITOR_KEYS
from game.engine.wording import word
from game.match_game.editing.changes import Refused
from game.match_game.editing.picture_search import emoji_for, every_emoji, photos_for
from game.match_game.screens.editor.asking import Asking
from game.match_game.screens.editor.scrolling import Scrolling
from game.resources.album import find_photo, is_photo, photos
from game.rules.match_game.questions import Answer
from game.rules.match_game.writing import LONGEST_ANSWER
from game.shell.couch import Couch
from game.shell.old_screen import OldScreen
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SAFE, WHITE
from game.ui.prompts import Prompt

_COLUMNS, _ROWS, _PITCH = 10, 4, 168
_GRID = pygame.Rect(SAFE.left + 12, 180, _COLUMNS * _PITCH - 16, _ROWS * _PITCH - 16)
_ABOUT = pygame.Rect(SAFE.left, 862, SAFE.width, 76)
_NEW_A_FRAME = 8  # a whole page of new pictures would hold up its frame
_MOST_SUGGESTED = 9  # so that the photographs are in view too


class PicturePicker(OldScreen):
    editor_keys = EDITOR_KEYS

    def __init__(self, couch: Couch, answer: Answer, done: Callable[[str | None], object]) -> None:
        super().__init__(couch)
        self._answer = answer
        self._done = done
        self._painted: set[str] = set()
        self._show_all()

    @property
    def title_lines(self) -> tuple[str, ...]:
        return (word("Choose a picture"),)

    def _show(self, pictures: list[str | None], narrowed: bool = True) -> None:
        self.pictures = list(dict.fromkeys(pictures))
        self.grid = Scrolling(len(self.pictures), _ROWS, _COLUMNS)
        self._narrowed = narrowed

    def _show_all(self) -> None:
        suggested = emoji_for(self._answer.text)[:_MOST_SUGGESTED]
        family = [photo.picture for photo in photos()]
        named, now = photos_for(self._answer.text), self._answer.picture
        self._show([None, *named, now, *suggested, *family, *every_emoji()], narrowed=False)
        self.grid.focus(self.pictures.index(named[0] if named and not is_photo(now) else now))

    def handle(self, action: Action) -> None:
        button = action.button
        if button in DIRECTIONS:
            dx, dy = DIRECTIONS[button]
            self.grid.step(dx + dy * _COLUMNS)
            self.audio.play("move")
        elif button in (Button.LB, Button.RB):
            self.grid.step(_ROWS * _COLUMNS * (1 if button is Button.RB else -1))
            self.audio.play("turn")
        elif button is Button.SOUTH:
            self._choose(self.grid.at)
        elif button is Button.NORTH:
            self.audio.play("select")
            self.stack.push(Asking(self.couch, "Find a picture", "🔍", "", LONGEST_ANSWER, self._search))
        elif button is Button.WEST:
            self._show_all() if self._narrowed else self._show_photographs()
            self.audio.play("turn")
        elif button is Button.EAST:
            self.go_back()

    def _choose(self, at: int) -> None:
        self.audio.play("peg")
        self.stack.pop()
        self._done(self.pictures[at])

    def _search(self, words: str) -> None:
        if not (found := photos_for(words) + emoji_for(words)):
            raise Refused("No picture has that name. Try another word")
        self._show([*found])

    def _show_photographs(self) -> None:
        if family := photos():
            self._show([photo.picture for photo in family])
        else:
            self.couch.toasts.show("Drop photographs on this window to add them", "📷")

    def resume(self) -> None:
        """Photographs may have been dropped meanwhile."""
        if not self._narrowed and any(photo.picture not in self.pictures for photo in photos()):
            self._show_all()

    @property
    def _about(self) -> str:
        picture = self.pictures[self.grid.at]
        if not picture:
            return "No picture: the tile shows only the words"
        if photo := find_photo(picture):
            return photo.name or "Your photograph"
        return every_emoji().get(picture, self._answer.text).capitalize()

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        title = f"A picture for “{self._answer.text}”"
        paint.text(title, (SAFE.left, SAFE.top, SAFE.width, 104), 72, GOLD, outline=6)
        in_view = list(filter(None, (self.pictures[at] for at in self.grid.shown)))
        new = [picture for picture in in_view if picture not in self._painted]
        self._painted = set(in_view) - set(new[_NEW_A_FRAME:])
        for place, at in enumerate(self.grid.shown):
            row, column = divmod(place, _COLUMNS)
            tile = pygame.Rect(_GRID.left + column * _PITCH, _GRID.top + row * _PITCH, 152, 152)
            if at == self.grid.at:
                paint.panel(tile.inflate(24, 24), GOLD, 38, 0)
                paint.panel(tile.inflate(8, 8), INK, 30, 0)
            paint.panel(tile, CREAM, 26, 0)
            if not (picture := self.pictures[at]):
                paint.text("No picture", tile.inflate(-16, -16), 34)
            elif picture in self._painted:
                paint.picture(picture, tile.center, 116)
            self.clickable(tile, partial(self._choose, at), partial(self.grid.focus, at))
        self.grid.paint_bar(paint, _GRID)
        paint.panel(_ABOUT, INK, 38, 0)
        paint.text(self._about, _ABOUT.inflate(-80, -12), 38, WHITE)
        other = ("All pictures", "🎨") if self._narrowed else ("Photographs", "📷")
        prompts = [
            Prompt(CROSS, "Move"),
            Prompt(Button.SOUTH, "Choose"),
            Prompt(Button.NORTH, "Search", "🔍"),
        ]
        pages = [Prompt((Button.LB, Button.RB), "Page")] * (len(self.grid.shown) < self.grid.count)
        self.show_prompts(paint, [*prompts, Prompt(Button.WEST, *other), *pages, Prompt(Button.EAST, "Back")])
