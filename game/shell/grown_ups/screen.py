"""Grown-ups: the two things that are wanted in a hurry, and a tile for each of the rest."""

import pygame

from game.engine.input.actions import Device
from game.offers.grid import Entry, Grid, Listing
from game.offers.heading import Heading
from game.offers.offer import ON_OFF, Offer, Stepper, stepper
from game.party.players import PHONE_PICTURE
from game.shell.couch import LAST_GAME_PICTURE, Couch, Role
from game.shell.dialogs.ask_for_grown_up import PICTURE, TITLE
from game.shell.dialogs.ask_for_phones import AskForPhones
from game.shell.dialogs.folder_notice import FolderNotice
from game.shell.grown_ups.credits import Credits
from game.shell.grown_ups.family.player_page import family_offer
from game.shell.grown_ups.page import paint_title
from game.shell.grown_ups.settings import VOLUMES, SettingsScreen
from game.shell.lobby.lobby import Lobby
from game.shell.menu import PITCH, MenuScreen, paint_button
from game.shell.menus.phone_invitation import invite_phones
from game.shell.photos import album_screen
from game.shell.photos.album_screen import AlbumScreen
from game.shell.voice_lines import Call
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK, SAFE, WHITE

_ROWS = pygame.Rect(460, 190, 1000, 2 * PITCH)
_TILES = pygame.Rect(SAFE.left + 20, 410, SAFE.width - 40, 400)
_ABOUT = pygame.Rect(_TILES.left, 832, _TILES.width, 112)
_ABOUT_LAST_GAME = "On: a moon tells the children. After one more game, all sleeps until this is off."
_ABOUT_VOLUME = "How loud everything is. The balance of music, sounds and voice is in Settings."
_ABOUT_PHOTOGRAPHS = "Put your own photographs on the cubes and on the players' cards."
_ABOUT_PHONES = "Let phones and tablets play in place of pads, or switch them off."
_ABOUT_SETTINGS = "Text size, speed, motion, the screen and the buttons, and a test for the pads."
_ABOUT_FOLDER = "All that the game remembers is in one folder. Copy it for a backup."


class GrownUps(MenuScreen):
    role = Role.GROWN_UPS

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch, _ROWS)
        self.tiles = Grid(_TILES, rows=2, columns=4, gap=20)

    @property
    def heading(self) -> Heading:
        return Heading(TITLE, PICTURE)

    def offers(self, device: Device) -> list[Entry]:
        return [self.listing, Listing(self.tiles, self.pages(), lambda page: page), self.back]

    def rows(self) -> list[Offer]:
        last_game = self.couch.last_game
        return [
            stepper("Last game", LAST_GAME_PICTURE, ON_OFF, last_game, self._set_last_game, _ABOUT_LAST_GAME),
            self._volume,
        ]

    def pages(self) -> list[Offer]:
        couch = self.couch
        return [
            family_offer(couch),
            *(page for game in couch.games for page in couch.screens_of(game).for_grown_ups(couch)),
            Offer(album_screen.TITLE, album_screen.PICTURE, self.opens(AlbumScreen), _ABOUT_PHOTOGRAPHS),
            Offer("Phones", PHONE_PICTURE, self._ask_for_phones, _ABOUT_PHONES),
            Offer("Settings", "⚙️", self.opens(SettingsScreen), _ABOUT_SETTINGS),
            Offer("Open our folder", "📂", self._show_folder, _ABOUT_FOLDER),
            Offer("Credits", "📜", self.opens(Credits), "Who made what, and each one's licence."),
        ]

    def _set_last_game(self, on: bool) -> None:
        self.couch.last_game, self.couch.asleep = on, False
        self.audio.voice.say(*[Call.LAST_GAME] if on else ())

    @property
    def _volume(self) -> Stepper:
        """It stops at each end, so that one press too many never turns silence into full volume."""
        levels = [level for level, _ in VOLUMES]
        at = min(range(len(levels)), key=lambda index: abs(levels[index] - self.settings.volume))

        def step(by: int) -> None:
            if 0 <= at + by < len(levels):
                self.settings.volume = levels[at + by]
                self.settings.save(self.couch.store)
            self.audio.play("turn" if 0 <= at + by < len(levels) else "refuse")  # at the new volume

        picture = "🔊" if at else "🔇"
        return Stepper("Volume", picture, about=_ABOUT_VOLUME, step=step, value=VOLUMES[at][1], sound="")

    def _ask_for_phones(self) -> None:
        if self.couch.phones.on:
            self._invite_phones()
        else:
            self.stack.push(AskForPhones(self.couch, self._invite_phones))

    def _invite_phones(self) -> None:
        """Grown-ups closes first, or it would be the next thing on the children's phones."""
        self.stack.pop()
        if self.couch.has_open(Role.LOBBY):
            invite_phones(self.couch)
        else:
            self.stack.push(lobby := Lobby(self.couch))
            lobby.add_phones()

    def _show_folder(self) -> None:
        folder = self.couch.store.folder
        words = (
            f"Your players, saved games, questions and photographs are all in:\n{folder}\n\n"
            "For a backup, copy this folder somewhere safe. "
            "To bring it back, leave the game first, and then copy it to the same place."
        )
        self.stack.push(FolderNotice(self.couch, "Our folder", "📂", words, folder))

    def paint(self, paint: Painter) -> None:
        paint_title(paint, TITLE)
        self.paint_menu(paint)
        pages = self.pages()
        for page, tile, lit in self.tiles.cells(pages):
            paint_button(paint, tile, lit)
            centre = (tile.centerx, tile.top + 68)
            paint.disc(centre, 52, CREAM)
            paint.picture(page.picture, (centre[0], centre[1] - (self.hop.hop(10) if lit else 0)), 72)
            name = (tile.left + 16, tile.top + 124, tile.width - 32, 56)
            paint.text(page.label, name, 40, INK if lit else WHITE)
        focused = pages[self.tiles.at] if self.tiles.has_focus else self.row
        paint.panel(_ABOUT, CREAM, 36, 0)
        paint.text(focused.about, _ABOUT.inflate(-64, -12), 36)
