"""Chooses the square of each photograph that is shown."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

import pygame

from game import background
from game.engine.input.actions import CROSS, DIRECTIONS, Action, Button, Device
from game.offers.heading import Heading
from game.phones.view import PhoneView
from game.resources import album, photo_files
from game.resources.album import LONGEST_NAME
from game.resources.crop import Crop
from game.shell.couch import Couch
from game.shell.dialogs.text_entry import TextEntry
from game.shell.idle import GO_ON, IdleLine
from game.shell.menu import paint_button
from game.shell.old_screen import OldScreen
from game.shell.phone_views import BACK, cross
from game.shell.photos.importing import Importing
from game.shell.screen import Screen
from game.shell.voice_lines import Call
from game.ui import cube_art
from game.ui.painter import Painter
from game.ui.palette import CORAL, GOLD, INK, MIST, SAFE, WHITE
from game.ui.pictures import rounded
from game.ui.prompts import Prompt

VIEW = pygame.Rect(SAFE.left + 14, 204, 1180, 710)
_SIDE = pygame.Rect(1350, VIEW.top - 14, SAFE.right - 1350, VIEW.height + 28)
_CUBE, _FACE = 380, 320
_STEP = 0.05  # of the square's side, for a tap
_SPEED = 0.7  # of the photograph's shorter side, in a second of holding
_HELD = 0.2  # seconds after which a press is a hold
_ZOOM = 1.2  # for a tap or a notch
_ZOOM_SPEED = 2.5  # in a second of holding
_ZOOMS = {Button.LB: -1, Button.RB: 1}

_Loaded = tuple[pygame.Surface, pygame.Surface, pygame.Surface]


def ask_name(couch: Couch, picture: str) -> Screen:
    def named(name: str) -> None:
        if photo := album.find_photo(picture):
            couch.shared(Importing).change(replace(photo, name=name))

    photo = album.find_photo(picture)
    return TextEntry(
        couch, Heading("Who is this?", picture), photo.name if photo else "", LONGEST_NAME, named
    )


def _load(picture: str) -> _Loaded:
    """The small copy, the same as it is shown, and that darkened."""
    copy, shown = photo_files.whole(picture, VIEW.size)
    dark = shown.copy()
    dark.fill((100, 95, 125), special_flags=pygame.BLEND_RGB_MULT)
    return copy, shown, dark


class Framing(OldScreen):
    """One after another. Going on keeps a framing, and going back leaves it as it was."""

    def __init__(self, couch: Couch, pictures: Sequence[str]) -> None:
        super().__init__(couch)
        self._pictures = pictures
        self._loads: dict[int, Future[_Loaded]] = {}
        self._steering: dict[Button, Device] = {}
        self._face: tuple[tuple[int, Crop], pygame.Surface] | None = None
        self._show(0)

    @property
    def title_lines(self) -> tuple[str, ...]:
        return (Call.FRAME_IT,)

    @property
    def idle_line(self) -> IdleLine | None:
        return GO_ON

    @property
    def picture(self) -> str:
        return self._pictures[self._index]

    @property
    def loaded(self) -> _Loaded | None:
        load = self._loads[self._index]
        return load.result() if load.done() and not load.exception() else None

    def _show(self, index: int) -> None:
        self._index = index
        photo = album.find_photo(self.picture)
        self.crop = photo.crop if photo else Crop()
        self._loads = {
            each: self._loads.get(each) or background.pictures.submit(_load, self._pictures[each])
            for each in range(index, min(index + 2, len(self._pictures)))
        }

    def _keep(self) -> None:
        photo = album.find_photo(self.picture)
        if photo and photo.crop != self.crop:
            self.couch.shared(Importing).change(replace(photo, crop=self.crop))

    def _move(self, dx: float, dy: float) -> None:
        """By pixels of the screen."""
        if self.loaded:
            self.crop = self.crop.moved(self.loaded[1].size, dx, dy)

    def _zoom(self, times: float) -> None:
        if self.loaded:
            self.crop = self.crop.zoomed(self.loaded[1].size, times)

    def _steer(self, button: Button, share: float, times: float) -> None:
        if button in _ZOOMS:
            self._zoom(times ** _ZOOMS[button])
        elif self.loaded:
            self._move(*(way * share * min(self.loaded[1].size) for way in DIRECTIONS[button]))

    @property
    def _ways_on(self) -> list[Prompt]:
        onward = "Done" if self._index + 1 == len(self._pictures) else "Next"
        return [Prompt(Button.NORTH, "Name", "✏️"), Prompt(Button.SOUTH, onward, "👍"), BACK]

    def phone_view(self, device: Device) -> PhoneView:
        zoom = [Prompt(Button.LB, "Further", "➖"), Prompt(Button.RB, "Closer", "➕")]
        name, onward, back = self._ways_on
        view = self.buttons_view(
            device, "Find the face", "✂️", [onward, name, *zoom, back], note="Look at the TV."
        )
        return replace(view, groups=[cross(partial(self.press_on, device)), *view.groups])

    def handle(self, action: Action) -> None:
        button = action.button
        if button in DIRECTIONS or button in _ZOOMS:
            if not action.repeat:
                self._steering[button] = action.device
                self._steer(button, _STEP / self.crop.zoom, _ZOOM)
                self.audio.play("move")
        elif button in (Button.SOUTH, Button.START):
            self._keep()
            self.audio.play("pop")
            if self._index + 1 < len(self._pictures):
                self._show(self._index + 1)
            else:
                self.stack.pop()
        elif button is Button.NORTH:
            self._keep()
            self.audio.play("select")
            self.stack.push(ask_name(self.couch, self.picture))
        elif button is Button.EAST:
            self.go_back()

    def drag(self, start: tuple[int, int], by: tuple[int, int]) -> None:
        if VIEW.collidepoint(start):
            self._move(*by)

    def scroll(self, by: int) -> None:
        self._zoom(_ZOOM**-by)

    def _centre_on_pointer(self, frame: pygame.Rect) -> None:
        self._move(*(pygame.Vector2(self.pointer.position) - frame.center))

    def update(self, dt: float) -> None:
        super().update(dt)
        for button, device in self._steering.items():
            if (self.controls.held_for(device, button) or 0) > _HELD:
                self._steer(button, _SPEED * dt / self.crop.zoom**0.5, _ZOOM_SPEED**dt)

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        count = len(self._pictures)
        title = "Find the face" + f" ({self._index + 1} of {count})" * (count > 1)
        paint.text(title, (SAFE.left, SAFE.top, SAFE.width, 124), 92, GOLD, outline=6)
        paint.panel(VIEW.inflate(28, 28), INK, 36, 0)
        paint.panel(_SIDE, INK, 36, 0)
        if self.loaded:
            self._paint_photograph(paint, *self.loaded[1:])
            self._paint_cube(paint, self.loaded[0])
        elif self._loads[self._index].done():
            words = "The game's copy of this photograph cannot be read. Remove it, then add it again."
            paint.text(words, VIEW.inflate(-200, -200), 48, WHITE)
        self._paint_buttons(paint)
        prompts = [Prompt(CROSS, "Move"), Prompt((Button.LB, Button.RB), "Zoom", "🔍")]
        self.show_prompts(paint, [*prompts, *self._ways_on])

    def _paint_photograph(self, paint: Painter, shown: pygame.Surface, dark: pygame.Surface) -> None:
        place = shown.get_rect(center=VIEW.center)
        left, top, side = self.crop.square(shown.size)
        frame = pygame.Rect(place.left + left, place.top + top, side, side)
        paint.surface.blit(dark, place)
        paint.surface.blit(shown, frame, (left, top, side, side))
        pygame.draw.rect(paint.surface, GOLD, frame.inflate(12, 12), 7, 14)
        self.clickable(place, partial(self._centre_on_pointer, frame))

    def _paint_cube(self, paint: Painter, copy: pygame.Surface) -> None:
        if not self._face or self._face[0] != (self._index, self.crop):
            left, top, side = self.crop.square(copy.size)
            # Smoothing all of a large square would be slow while it moves.
            rough = pygame.transform.scale(
                copy.subsurface(left, top, side, side), (min(side, 2 * _FACE),) * 2
            )
            self._face = (self._index, self.crop), rounded(rough, _FACE)
        centre = (_SIDE.centerx, _SIDE.top + 44 + _CUBE // 2)
        paint.sprite(cube_art.blank_tile(CORAL, _CUBE), centre)
        paint.sprite(self._face[1], (centre[0], centre[1] - _CUBE // 32))

    def _paint_buttons(self, paint: Painter) -> None:
        photo = album.find_photo(self.picture)
        name = pygame.Rect(_SIDE.left + 30, _SIDE.top + 466, _SIDE.width - 60, 104)
        paint_button(paint, name, False)
        paint.picture("✏️", (name.left + 50, name.centery), 52)
        words, colour = (photo.name, WHITE) if photo and photo.name else ("No name", MIST)
        paint.text(words, (name.left + 90, name.top + 12, name.width - 110, 80), 48, colour)
        self.click_presses(name, Button.NORTH)
        for place, (button, sign) in enumerate(((Button.LB, "−"), (Button.RB, "+"))):
            box = pygame.Rect(
                name.left + place * (name.width + 20) // 2, name.bottom + 24, name.width // 2 - 10, 104
            )
            paint_button(paint, box, False)
            paint.picture("🔍", (box.left + 62, box.centery), 56)
            paint.text(sign, (box.centerx, box.top + 6, box.width // 2 - 16, 92), 72, WHITE)
            self.click_presses(box, button)
