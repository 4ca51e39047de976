"""Picks photographs from the computer's folders, starting at Pictures."""

from concurrent.futures import Future
from functools import lru_cache, partial
from pathlib import Path

import platformdirs
import pygame

from game import background
from game.engine.input.actions import Button, Device
from game.offers.grid import Entry, Grid, Listing
from game.offers.heading import Heading
from game.offers.offer import SHOULDERS, Offer, OnPhone, Stepper, back_offer
from game.resources import album, photo_files
from game.shell.couch import Couch
from game.shell.photos.importing import Importing
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, MINT, MIST, NIGHT, SAFE, WHITE
from game.ui.photographs import Thumbnails
from game.ui.text import SMALLEST, width_of

_PANEL = pygame.Rect(SAFE.left + 114, 190, SAFE.width - 228, 690)
_EDGE = 160


def _first_folder() -> Path:
    pictures = platformdirs.user_pictures_path()
    return pictures if photo_files.is_folder(pictures) else Path.home()


@lru_cache(maxsize=64)
def _shortened(name: str, width: int, size: int = SMALLEST) -> str:
    """The middle goes, since files differ at the end of their names as often as at the start."""
    shown, keep = name, min(len(name) // 2, 30)
    while keep > 1 and width_of(shown, size) > width:
        keep -= 1
        shown = f"{name[:keep]}…{name[-keep:]}"
    return shown


class PhotoBrowser(Screen):
    """A picture is ticked with one press. Those that are ticked are added on leaving, by either way."""

    def __init__(self, couch: Couch, folder: Path | None = None) -> None:
        super().__init__(couch)
        self._importing = couch.shared(Importing)
        self.ticked: list[Path] = []
        self.grid = Grid(_PANEL.inflate(-28, -28), rows=3, columns=5)
        self._thumbnails = Thumbnails(_EDGE)
        self._enter(folder or _first_folder())

    @property
    def phase(self) -> str:
        return "browser"

    @property
    def heading(self) -> Heading:
        return Heading("Add photographs", "📂", self._note or "The pictures are on the TV, in this order.")

    def offers(self, device: Device) -> list[Entry]:
        offers: list[Entry] = [Listing(self.grid, range(len(self.entries)), self._offer, as_on_tv=True)]
        if len(self.entries) > self.grid.rows * self.grid.columns:
            offers.append(Stepper("Page", step=self.grid.turn_page, pair=SHOULDERS, value="More"))
        if self.ticked:
            offers.append(Offer(f"Add these {len(self.ticked)}", "📸", self._leave, button=Button.NORTH))
        return [*offers, back_offer(self._leave)]

    def _offer(self, index: int) -> Offer:
        path = self.entries[index]
        up = path == self.folder.parent
        name = "Up a folder" if up else _shortened(path.name, self.grid.place(index).width - 28)
        if index < self._folders:
            enter = partial(self._enter, path)
            return Offer(name, "⬆️" if up else "📁", enter, verb="Open", verb_picture="📂", says=())
        tick, look = partial(self._tick, path), OnPhone(chosen=path in self.ticked, badge=self._mark(path))
        return Offer(name, "🖼️", tick, verb="Tick", verb_picture="✅", says=(), sound="", on_phone=look)

    def _mark(self, path: Path) -> str:
        if path in self.ticked:
            return "✅"
        return "🧊" if album.find_photo(self._importing.came_from.get(path, "")) else ""

    def _enter(self, folder: Path) -> None:
        self.folder, self._note = folder, "Looking…"
        self.entries = [folder.parent] if folder.parent != folder else []
        self._folders = len(self.entries)  # they come first
        self.focus.put(0, self.grid)
        self._thumbnails.want_only([])
        self._reading: Future[tuple[list[Path], list[Path]]] | None = background.photographs.submit(
            photo_files.list_folder, folder
        )

    def _show_folder(self, reading: Future[tuple[list[Path], list[Path]]]) -> None:
        self._reading = None
        if error := reading.exception():
            self._note = f"{error}."
            return
        folders, pictures = reading.result()
        self._note = (
            "" if folders or pictures else "No photographs here. You can also drop them on this window."
        )
        self.focus.put(len(self.entries), self.grid)
        self._folders += len(folders)
        self.entries += [*folders, *pictures]

    def _tick(self, path: Path) -> None:
        if path in self.ticked:
            self.ticked.remove(path)
            self.audio.play("back")
        elif fault := self._thumbnails.fault(path):
            self._refuse(fault)
        else:
            self.ticked.append(path)
            self.audio.play("pop")

    def _refuse(self, fault: BaseException) -> None:
        self.audio.play("refuse")
        self.couch.toasts.show(str(fault), "⚠️")

    def _leave(self) -> None:
        self._thumbnails.want_only([])
        self._importing.take(self.ticked)
        self.stack.pop()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._reading and self._reading.done():
            self._show_folder(self._reading)
        for path in list(self.ticked):
            if fault := self._thumbnails.fault(path):  # it was ticked before it had been looked at
                self.ticked.remove(path)
                self._refuse(fault)
        self.grid.resize(len(self.entries))
        self._thumbnails.want_only([self.entries[at] for at in self.grid.in_view if at >= self._folders])

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        title = _shortened(self.folder.name or str(self.folder), 1300, 72)
        words = paint.text(title, (SAFE.left + 150, SAFE.top, SAFE.width - 200, 124), 80, GOLD, outline=6)
        paint.picture("📂", (words.left - 70, words.centery), 92)
        paint.panel(_PANEL.inflate(56, 0) if self.grid.scrolls else _PANEL, INK, 36, 0)
        for index, place, lit in self.grid.cells(range(len(self.entries))):
            if lit:
                paint.ring(place, GOLD, 30, 7)
            self._paint_entry(paint, index, place)
        if self._note:
            paint.text(self._note, (_PANEL.left + 100, _PANEL.top + 280, _PANEL.width - 200, 240), 48, WHITE)

    def _paint_entry(self, paint: Painter, index: int, place: pygame.Rect) -> None:
        path, offer = self.entries[index], self._offer(index)
        square = pygame.Rect(0, 0, _EDGE, _EDGE).move_to(midtop=(place.centerx, place.top + 14))
        if index < self._folders:
            paint.picture(offer.picture, square.center, 120 if path == self.folder.parent else 150)
        elif thumbnail := self._thumbnails.image(path):
            paint.sprite(thumbnail, square.center)
        else:
            paint.panel(square, NIGHT, 22, 0)
            paint.picture("⚠️" if self._thumbnails.fault(path) else "⏳", square.center, 64)
        if mark := self._mark(path):
            paint.ring(square.inflate(10, 10), MINT, 26, 7)
            paint.picture(mark, (square.right + 8, square.top + 26), 60)
        paint.text(offer.label, (place.left + 10, place.bottom - 48, place.width - 20, 42), SMALLEST, MIST)
