"""The family's photographs as they will look on the cubes."""

from dataclasses import replace
from functools import partial
from itertools import takewhile

import pygame

from game.engine.input.actions import Button, Device, Via
from game.engine.tween import Tween, overshoot
from game.offers.grid import Entry, Grid, Listing
from game.offers.heading import Heading
from game.offers.offer import Offer, back_offer
from game.phones.view import PhoneView
from game.resources import album
from game.resources.album import MOST_ON_CUBES, Photo
from game.resources.pictures import Character
from game.shell.couch import Couch, Role
from game.shell.dialogs.notice import Notice
from game.shell.lobby.lobby import Lobby
from game.shell.menu import PITCH, MenuScreen
from game.shell.photos.browser import PhotoBrowser
from game.shell.photos.framing import Framing
from game.shell.photos.importing import Importing
from game.shell.photos.options import large_drop_options, photo_options
from game.shell.voice_lines import Call
from game.ui import cube_art
from game.ui.effects import Confetti, paint_bouncing
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MINT, MIST, NIGHT, SAFE, WHITE

TITLE = "Our photographs"
PICTURE = "📸"

_GRID = pygame.Rect(SAFE.left, 190, 1100, 690)
_MENU = pygame.Rect(1230, _GRID.top, SAFE.right - 1230, 3 * PITCH)
_ABOUT = pygame.Rect(_MENU.left, _MENU.bottom + 10, _MENU.width, _GRID.bottom - _MENU.bottom - 10)
_CUBE = 160
_STRAY_PRESSES = 0.6  # seconds in which a press was still meant for the screen below
_ADDING = "Choose them here, or drop photographs or a folder on this window."
_FROM_PHONES = "Tap “Send photographs” on a phone, or choose them here."
_AS_PLAYERS = "You can be a photograph too: pick yours in “Who's playing?”"


class AlbumScreen(MenuScreen):
    """The first page is the fifteen on the cubes. Any others follow."""

    def __init__(self, couch: Couch, unasked: bool = False) -> None:
        super().__init__(couch, _MENU)
        self._importing = couch.shared(Importing)
        self._unasked = unasked
        self._game = next(filter(None, (couch.screens_of(game).photos for game in couch.games)))
        # From a game or its set-up, leaving to play would lose something.
        opened = list(takewhile(lambda screen: screen.role is not Role.GROWN_UPS, couch.screens))
        self._can_play = not any(screen.role is Role.HUB for screen in opened[:-1])
        self._new: list[str] = []
        self._pops: dict[str, Tween] = {}
        self._confetti = Confetti(self.settings)
        self._photos: tuple[Photo, ...] | None = None
        self._will_cheer = False
        self.cubes: list[Character] = []
        self.grid = Grid(_GRID.inflate(-28, -28), rows=3, columns=5)
        self._look_at_album()

    @property
    def phase(self) -> str:
        return "album"

    @property
    def heading(self) -> Heading:
        return Heading(TITLE, PICTURE)

    def offers(self, device: Device) -> list[Entry]:
        if self._ignores_presses:
            return []
        return [self.listing, Listing(self.grid, self.cubes, self._cube_offer), back_offer(self._leave)]

    def _cube_offer(self, cube: Character) -> Offer:
        if photo := album.find_photo(str(cube.picture)):
            about = "Frame it, name it, take it off the cubes or remove it."
            return Offer(
                photo.name, photo.picture, self.opens(partial(photo_options, opened=photo)), about, says=()
            )
        about = f"Put somebody here! There is room for {MOST_ON_CUBES}."
        return Offer(cube.name, cube.picture, self.opens(PhotoBrowser), about, says=(), via=Via.TV)

    def phone_view(self, device: Device) -> PhoneView:
        """A phone adds its own pictures, in place of the computer's."""
        return replace(super().phone_view(device), takes_photos=True)

    @property
    def _ignores_presses(self) -> bool:
        return self._unasked and self.seconds < _STRAY_PRESSES

    def _look_at_album(self) -> None:
        self._photos, playing = album.photos(), album.on_cubes()
        spare = [
            Character(each.name, each.picture, MIST) for each in self._photos if each.picture not in playing
        ]
        self.cubes = [*self._game.characters(playing), *spare]

    def rows(self) -> list[Offer]:
        add = Offer(
            "Add photographs",
            "➕",
            self.opens(PhotoBrowser),
            _FROM_PHONES if self.couch.phones.on else _ADDING,
            via=Via.TV,
        )
        if not (self._photos or self._importing.busy):
            return [add]
        first = Offer("Done", "👍", self._leave, f"They are on the cubes from the next game. {_AS_PLAYERS}")
        if self._can_play:
            full = len(album.on_cubes()) == MOST_ON_CUBES
            about = _AS_PLAYERS if full else f"Animals fill the other cubes. {_AS_PLAYERS}"
            first = Offer("Play with these!", "🚦", self._play, about, also=(Button.START,))
        about = "Move in close on each face, and give it a name if you like."
        return [first, Offer("Frame and name", "✂️", self._frame_all, about), add]

    def _frame_all(self) -> None:
        """Frames those that have just come, or else all."""
        new = [picture for picture in self._new if album.find_photo(picture)]
        if pictures := new or [photo.picture for photo in album.photos()]:
            self.stack.push(Framing(self.couch, pictures))

    def _play(self) -> None:
        couch = self.couch
        if self._importing.busy:
            couch.toasts.show("Just a moment! More are coming", "⏳")
        elif couch.has_open(Role.HUB):
            couch.go_to_hub()
            self.stack.push(self._game.setup(couch))
        else:
            self._go_to_lobby().when_ready = lambda: self.stack.push(self._game.setup(couch))

    def _go_to_lobby(self) -> Lobby:
        """In a new lobby, whoever asked with a pad has joined. A parent at the laptop may not play."""
        couch, device = self.couch, self.couch.taking.latest.device
        for lobby in couch.opened(Lobby):
            couch.go_to_lobby()
            return lobby
        self.stack.reset(couch.screens[0], lobby := Lobby(couch))
        if device in self.controls.pads:
            lobby.join(device)
        return lobby

    def _leave(self) -> None:
        self._importing.stop()
        self.stack.pop()

    def update(self, dt: float) -> None:
        super().update(dt)
        importing = self._importing
        self._confetti.update(dt)
        for pop in self._pops.values():
            pop.update(dt)
        if importing.added:
            self._show_arrival(importing.added.pop(0))
        if self._photos != album.photos():
            self._look_at_album()
        if not (importing.busy or importing.added or self._ignores_presses):
            self._tell_outcome()

    def _show_arrival(self, picture: str) -> None:
        if picture not in self._new:
            self._new.append(picture)
        self._pops[picture] = Tween(self.settings, 0.4)
        self._pops[picture].start()
        if not self._will_cheer:
            self.focus.put(0, self.menu)
        self._will_cheer = True
        self.audio.play("pop")

    def _tell_outcome(self) -> None:
        if dropped := self._importing.take_large_drop():
            self.stack.push(large_drop_options(self.couch, dropped))
        elif faults := self._importing.take_faults():
            self.audio.play("refuse")
            words = "\n\n".join([*(f"{fault}." for fault in faults), "Your own files have not been changed."])
            self.stack.push(Notice(self.couch, "Some things were left out", "⚠️", words))
        elif self._will_cheer:
            self._will_cheer = False
            self._confetti.burst(_GRID.center)
            self.audio.play("award")
            self.audio.voice.say(Call.LOOK_WHO)

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        title = "Not on the cubes" if self.grid.top_row >= self.grid.rows else TITLE
        paint.text(title, (SAFE.left, SAFE.top, SAFE.width, 124), 92, GOLD, outline=6)
        paint.panel(_GRID, INK, 36, 0)
        for index, place, lit in self.grid.cells(range(len(self.cubes))):
            if lit:
                paint.ring(place, GOLD, 30, 7)
            self._paint_cube(paint, index, place)
        self.paint_menu(paint)
        if len(self.rows()) == 1:
            paint_bouncing(paint, PICTURE, (_MENU.centerx, _MENU.bottom - 90), 140, self.seconds, 1.2, 20)
        paint.panel(_ABOUT, CREAM, 36)
        if self._importing.busy:
            self._paint_progress(paint)
        else:
            paint.text(self._about, _ABOUT.inflate(-56, -40), 38)
        self._confetti.draw(paint)

    @property
    def _about(self) -> str:
        return (self._cube_offer(self.cubes[self.grid.at]) if self.grid.has_focus else self.row).about

    def _paint_cube(self, paint: Painter, index: int, place: pygame.Rect) -> None:
        cube = self.cubes[index]
        pop = self._pops.get(str(cube.picture))
        scale = overshoot(pop.t) if pop and pop.running else 1
        ours = album.is_photo(cube.picture)
        lift = paint.sway(self.seconds - index * 0.2, 2.4, 3) if ours else 0
        paint.sprite(cube_art.tile(cube, _CUBE), (place.centerx, place.top + 14 + _CUBE // 2 + lift), scale)
        if ours and cube.name:
            paint.text(cube.name, (place.left + 8, place.bottom - 48, place.width - 16, 42), 30, WHITE)

    def _paint_progress(self, paint: Painter) -> None:
        done, total = self._importing.done, max(1, self._importing.total)
        paint.picture(PICTURE, (_ABOUT.centerx, _ABOUT.top + 96), 120, angle=paint.sway(self.seconds, 1, 8))
        words = f"Adding {min(done + 1, total)} of {total}…"
        paint.text(words, (_ABOUT.left + 20, _ABOUT.top + 176, _ABOUT.width - 40, 70), 48)
        bar = pygame.Rect(_ABOUT.left + 50, _ABOUT.bottom - 100, _ABOUT.width - 100, 44)
        paint.panel(bar, NIGHT, 22, 0)
        paint.bar((bar.topleft, (44 + (bar.width - 44) * done / total, 44)), MINT, 22)
