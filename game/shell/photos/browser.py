"""Picks photographs from the computer's folders, starting at Pictures."""

from concurrent.futures import Future
from pathlib import Path

import platformdirs
import pygame

from game import background
from game.engine.input.actions import CROSS, DIRECTIONS, Action, Button
from game.engine.wording import word
from game.resources import album, photo_files
from game.shell.couch import Couch
from game.shell.old_screen import OldScreen
from game.shell.photos.grid import Grid
from game.shell.photos.importing import Importing
from game.ui.painter import Painter
from game.ui.palette import GOLD, MINT, MIST, NIGHT, SAFE, WHITE
from game.ui.pictures import rounded
from game.ui.prompts import Prompt
from game.ui.text import SMALLEST, width_of

_GRID = pygame.Rect(SAFE.left + 114, 190, SAFE.width - 228, 690)
_EDGE = 160


def first_folder() -> Path:
    pictures = platformdirs.user_pictures_path()
    return pictures if photo_files.is_folder(pictures) else Path.home()


def _short(name: str, width: int, size: int = SMALLEST) -> str:
    """Files differ at the end of their names as often as at the start."""
    shown, keep = name, min(len(name) // 2, 30)
    while keep > 1 and width_of(shown, size) > width:
        keep -= 1
        shown = f"{name[:keep]}…{name[-keep:]}"
    return shown


class PhotoBrowser(OldScreen):
    """A picture is ticked with one press. Those that are ticked are added on leaving, by either way."""

    def __init__(self, couch: Couch, folder: Path | None = None) -> None:
        super().__init__(couch)
        self._importing = couch.shared(Importing)
        self.ticked: list[Path] = []
        self.entries: list[Path] = []
        self._thumbnails: dict[Path, Future[pygame.Surface]] = {}
        self._shown: dict[Path, pygame.Surface] = {}
        self._labels: dict[Path, str] = {}
        self.grid = Grid(self, _GRID, self._choose, lambda: len(self.entries))
        self._enter(folder or first_folder())

    @property
    def phase(self) -> str:
        return "browser"

    @property
    def title_lines(self) -> tuple[str, ...]:
        return (word("Add photographs"),)

    @property
    def reading(self) -> bool:
        return self._listing is not None

    def _enter(self, folder: Path) -> None:
        self.folder, self._fault = folder, ""
        self.entries = [folder.parent] if folder.parent != folder else []
        self._folders = len(self.entries)
        self.grid.focus = 0
        self._order_thumbnails()
        self._listing: Future[tuple[list[Path], list[Path]]] | None = background.photographs.submit(
            photo_files.list_folder, folder
        )

    def _listed(self, listing: Future[tuple[list[Path], list[Path]]]) -> None:
        self._listing = None
        if error := listing.exception():
            self._fault = f"{error}."
            return
        folders, pictures = listing.result()
        self.grid.focus = len(self.entries)
        self._folders += len(folders)
        self.entries += [*folders, *pictures]
        if not (folders or pictures):
            self._fault = "No photographs here. You can also drop them on this window."

    def _order_thumbnails(self) -> None:
        """Only for the page on show."""
        wanted = [self.entries[index] for index in self.grid.shown if index >= self._folders]
        for path in self._thumbnails.keys() - wanted:
            self._thumbnails.pop(path).cancel()
            self._shown.pop(path, None)
        for path in wanted:
            if path not in self._thumbnails:
                self._thumbnails[path] = background.photographs.submit(photo_files.thumbnail, path, _EDGE)

    def _is_in_album(self, path: Path) -> bool:
        return album.find_photo(self._importing.came_from.get(path, "")) is not None

    def _fault_of(self, path: Path) -> BaseException | None:
        thumbnail = self._thumbnails.get(path)
        return thumbnail.exception() if thumbnail and thumbnail.done() else None

    def _refuse(self, fault: BaseException) -> None:
        self.audio.play("refuse")
        self.couch.toasts.show(str(fault), "⚠️")

    def _choose(self) -> None:
        if not self.entries:
            return
        path = self.entries[self.grid.focus]
        if self.grid.focus < self._folders:
            self.audio.play("select")
            self._enter(path)
        elif path in self.ticked:
            self.ticked.remove(path)
            self.audio.play("back")
        elif fault := self._fault_of(path):
            self._refuse(fault)
        else:
            self.ticked.append(path)
            self.audio.play("pop")

    def _leave(self) -> None:
        for thumbnail in self._thumbnails.values():
            thumbnail.cancel()
        self._importing.take(self.ticked)
        self.go_back()

    def handle(self, action: Action) -> None:
        button = action.button
        if button in DIRECTIONS:
            self.grid.move(button)
        elif button in (Button.LB, Button.RB):
            self.grid.turn(1 if button is Button.RB else -1)
        elif button is Button.SOUTH:
            self._choose()
        elif button in (Button.EAST, Button.START) or (button is Button.NORTH and self.ticked):
            self._leave()

    def scroll(self, by: int) -> None:
        self.grid.turn(1 if by > 0 else -1)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._listing and self._listing.done():
            self._listed(self._listing)
        for path in list(self.ticked):
            if fault := self._fault_of(path):  # it was ticked before it had been looked at
                self.ticked.remove(path)
                self._refuse(fault)
        self._order_thumbnails()

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        title = _short(self.folder.name or str(self.folder), 1300, 72)
        words = paint.text(title, (SAFE.left + 150, SAFE.top, SAFE.width - 200, 124), 80, GOLD, outline=6)
        paint.picture("📂", (words.left - 70, words.centery), 92)
        for index, place in self.grid.places(paint):
            self._paint_entry(paint, index, place)
        if note := self._fault or "Looking…" * self.reading:
            paint.text(note, (_GRID.left + 100, _GRID.top + 280, _GRID.width - 200, 240), 48, WHITE)
        on_folder = self.grid.focus < self._folders
        prompts = [
            Prompt(CROSS, "Move"),
            Prompt(Button.SOUTH, *(("Open", "📂") if on_folder else ("Tick", "✅"))),
        ]
        prompts += [Prompt((Button.LB, Button.RB), "Page")] * (self.grid.pages > 1)
        prompts += [Prompt(Button.NORTH, f"Add these {len(self.ticked)}", "📸")] * bool(self.ticked)
        self.show_prompts(paint, [*prompts, Prompt(Button.EAST, "Back")])

    def _paint_entry(self, paint: Painter, index: int, place: pygame.Rect) -> None:
        path, centre = self.entries[index], (place.centerx, place.top + 14 + _EDGE // 2)
        up, square = path == self.folder.parent, pygame.Rect(0, 0, _EDGE, _EDGE).move_to(center=centre)
        thumbnail = self._thumbnails.get(path)
        if index < self._folders:
            paint.picture("⬆️" if up else "📁", centre, 120 if up else 150)
        elif thumbnail and thumbnail.done() and not thumbnail.exception():
            if path not in self._shown:
                self._shown[path] = rounded(thumbnail.result(), _EDGE)
            paint.sprite(self._shown[path], centre)
        else:
            paint.panel(square, NIGHT, 22, 0)
            paint.picture("⚠️" if thumbnail and thumbnail.done() else "⏳", centre, 64)
        if path in self.ticked or self._is_in_album(path):
            paint.ring(square.inflate(10, 10), MINT, 26, 7)
            paint.picture("✅" if path in self.ticked else "🧊", (square.right + 8, square.top + 26), 60)
        label = pygame.Rect(place.left + 10, place.bottom - 48, place.width - 20, 42)
        if path not in self._labels:
            self._labels[path] = _short(path.name, label.width - 8)
        paint.text("Up a folder" if up else self._labels[path], label, SMALLEST, MIST)
