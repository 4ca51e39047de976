"""Chooses the square of each photograph that is shown."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial

import pygame

from game import background
from game.engine.input.actions import Button, Device, Via
from game.offers.advice import Advice
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import SHOULDERS, Offer, OnPhone, Steering, Stepper
from game.offers.taking import Press
from game.resources import album
from game.resources.album import LONGEST_NAME
from game.resources.crop import Crop
from game.shell.couch import Couch
from game.shell.dialogs.text_entry import TextEntry
from game.shell.menu import paint_button
from game.shell.photos.importing import Importing
from game.shell.screen import Screen
from game.shell.voice_lines import Call
from game.ui import cube_art
from game.ui.painter import Painter
from game.ui.palette import CORAL, GOLD, INK, MIST, SAFE, WHITE
from game.ui.photographs import WholePhotograph

VIEW = pygame.Rect(SAFE.left + 14, 204, 1180, 710)
_SIDE = pygame.Rect(1350, VIEW.top - 14, SAFE.right - 1350, VIEW.height + 28)
_NAME = pygame.Rect(_SIDE.left + 30, _SIDE.top + 466, _SIDE.width - 60, 104)
_FURTHER = pygame.Rect(_NAME.left, _NAME.bottom + 24, _NAME.width // 2 - 10, 104)
_CLOSER = _FURTHER.move_to(right=_NAME.right)
_CUBE, _FACE = 380, 320
_STEP = 0.05  # of the square's side, for a tap
_SPEED = 0.7  # of the photograph's shorter side, in a second of holding
_HELD = 0.2  # seconds after which a press is a hold
_ZOOM = 1.2  # for a tap or a notch
_ZOOM_SPEED = 2.5  # in a second of holding
_ARROWS = (("Left", "⬅️", -1, 0), ("Right", "➡️", 1, 0), ("Up", "⬆️", 0, -1), ("Down", "⬇️", 0, 1))


@dataclass(frozen=True)
class _Way:
    """A way for the square to go. Each part is -1, 0 or 1."""

    across: int = 0
    down: int = 0
    closer: int = 0


def ask_name(couch: Couch, picture: str) -> Screen:
    def named(name: str) -> None:
        if photo := album.find_photo(picture):
            couch.shared(Importing).change(replace(photo, name=name))

    photo = album.find_photo(picture)
    return TextEntry(
        couch, Heading("Who is this?", picture), photo.name if photo else "", LONGEST_NAME, named
    )


class Framing(Screen):
    """It shows one photograph after another. Going on keeps a framing, and going back leaves it as it was."""

    def __init__(self, couch: Couch, pictures: Sequence[str]) -> None:
        super().__init__(couch)
        self._pictures = pictures
        self._loads: dict[int, Future[WholePhotograph]] = {}
        self._held: dict[_Way, tuple[Press, float]] = {}  # each with the time at which it was pressed
        self._show(0)

    @property
    def heading(self) -> Heading:
        count = len(self._pictures)
        title = f"Find the face ({self._index + 1} of {count})" if count > 1 else "Find the face"
        return Heading(title, "✂️", "Look at the TV.", says=(Call.FRAME_IT,))

    @property
    def picture(self) -> str:
        return self._pictures[self._index]

    @property
    def loaded(self) -> WholePhotograph | None:
        load = self._loads[self._index]
        return load.result() if load.done() and not load.exception() else None

    def offers(self, device: Device) -> list[Entry]:
        onward = "Done" if self._index + 1 == len(self._pictures) else "Next"
        return [
            *self._framing_offers(),
            Offer("Name", "✏️", self._name, button=Button.NORTH, place=_NAME),
            Offer(
                onward,
                "👍",
                self._go_on,
                button=Button.SOUTH,
                also=(Button.START,),
                advice=(Advice.GO_ON,),
                sound="pop",
            ),
            replace(self.back, also=()),
        ]

    def _framing_offers(self) -> list[Offer]:
        def step(label: str, picture: str, way: _Way, place: pygame.Rect | None = None) -> Offer:
            look = OnPhone(title="Zoom" if way.closer else "Move")
            act, via = partial(self._step, way), Via.POINTER | Via.PHONE
            return Offer(label, picture, act, place=place, via=via, sound="", on_phone=look)

        photograph = self.loaded.place if self.loaded else None
        return [
            Steering("Move", move=lambda across, down: self._step(_Way(across, down)), sound=""),
            Stepper(
                "Zoom",
                "🔍",
                step=lambda by: self._step(_Way(closer=by)),
                pair=SHOULDERS,
                via=Via.TV,
                sound="",
            ),
            Offer("Centre here", act=self._centre_on_pointer, place=photograph, via=Via.POINTER, sound=""),
            *(step(label, arrow, _Way(across, down)) for label, arrow, across, down in _ARROWS),
            step("Further", "➖", _Way(closer=-1), _FURTHER),
            step("Closer", "➕", _Way(closer=1), _CLOSER),
        ]

    def drag(self, start: tuple[int, int], by: tuple[int, int]) -> None:
        if VIEW.collidepoint(start):
            self._move(*by)

    def scroll(self, by: int) -> None:
        self._zoom(_ZOOM**-by)

    def _show(self, index: int) -> None:
        self._index = index
        photo = album.find_photo(self.picture)
        self.crop = photo.crop if photo else Crop()
        self._loads = {
            each: self._loads.get(each)
            or background.pictures.submit(WholePhotograph, self._pictures[each], VIEW)
            for each in range(index, min(index + 2, len(self._pictures)))
        }

    def _keep(self) -> None:
        photo = album.find_photo(self.picture)
        if photo and photo.crop != self.crop:
            self.couch.shared(Importing).change(replace(photo, crop=self.crop))

    def _name(self) -> None:
        self._keep()
        self.stack.push(ask_name(self.couch, self.picture))

    def _go_on(self) -> None:
        self._keep()
        if self._index + 1 < len(self._pictures):
            self._show(self._index + 1)
        else:
            self.stack.pop()

    def _step(self, way: _Way) -> None:
        """A button that is held glides in `update`, so its repeats do nothing here."""
        if way not in self._held:
            self._held[way] = self.couch.taking.latest, self.seconds
            self._go(way, _STEP / self.crop.zoom, _ZOOM)
            self.audio.play("move")

    def _go(self, way: _Way, share: float, times: float) -> None:
        if way.closer:
            self._zoom(times**way.closer)
        elif self.loaded:
            pixels = share * min(self.loaded.place.size)
            self._move(way.across * pixels, way.down * pixels)

    def _move(self, across: float, down: float) -> None:
        """The distances are in pixels of the screen."""
        if self.loaded:
            self.crop = self.crop.moved(self.loaded.place.size, across, down)

    def _zoom(self, times: float) -> None:
        if self.loaded:
            self.crop = self.crop.zoomed(self.loaded.place.size, times)

    def _centre_on_pointer(self) -> None:
        if self.loaded:
            self._move(*(pygame.Vector2(self.pointer.position) - self.loaded.frame(self.crop).center))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._held = {way: (press, since) for way, (press, since) in self._held.items() if press.is_down()}
        for way, (_, since) in self._held.items():
            if self.seconds - since > _HELD:
                self._go(way, _SPEED * dt / self.crop.zoom**0.5, _ZOOM_SPEED**dt)

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paint.text(self.heading.title, (SAFE.left, SAFE.top, SAFE.width, 124), 92, GOLD, outline=6)
        paint.panel(VIEW.inflate(28, 28), INK, 36, 0)
        paint.panel(_SIDE, INK, 36, 0)
        if photograph := self.loaded:
            photograph.paint(paint, self.crop)
            paint.bar(photograph.frame(self.crop).inflate(12, 12), GOLD, 14, width=7)
            x, y = _SIDE.centerx, _SIDE.top + 44 + _CUBE // 2
            paint.sprite(cube_art.blank_tile(CORAL, _CUBE), (x, y))
            photograph.paint_face(paint, self.crop, (x, y - _CUBE // 32), _FACE)
        elif self._loads[self._index].done():
            words = "The game's copy of this photograph cannot be read. Remove it, then add it again."
            paint.text(words, VIEW.inflate(-200, -200), 48, WHITE)
        self._paint_buttons(paint)

    def _paint_buttons(self, paint: Painter) -> None:
        photo = album.find_photo(self.picture)
        paint_button(paint, _NAME, False)
        paint.picture("✏️", (_NAME.left + 50, _NAME.centery), 52)
        words, colour = (photo.name, WHITE) if photo and photo.name else ("No name", MIST)
        paint.text(words, (_NAME.left + 90, _NAME.top + 12, _NAME.width - 110, 80), 48, colour)
        for box, sign in ((_FURTHER, "−"), (_CLOSER, "+")):
            paint_button(paint, box, False)
            paint.picture("🔍", (box.left + 62, box.centery), 56)
            paint.text(sign, (box.centerx, box.top + 6, box.width // 2 - 16, 92), 72, WHITE)
