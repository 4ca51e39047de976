"""The first screen."""

from functools import partial

import pygame

from game.engine.input.actions import DIRECTIONS, MOUSE, Action, Button, Device, is_phone
from game.engine.input.keyboard import LEFT_KEYS
from game.offers.offer import Offer
from game.party.players import COMPUTERS, PEOPLE
from game.phones.view import PhoneView
from game.shell.controllers.controller_test import ControllerTest
from game.shell.couch import Couch, Role
from game.shell.dialogs.confirm import Confirm
from game.shell.dialogs.dialog import Dialog
from game.shell.lobby.lobby import ADD_PHONES, Lobby
from game.shell.menus import saved_game_list
from game.shell.menus.saved_game_list import SavedGameList
from game.shell.menus.settings import SettingsScreen
from game.shell.menus.trophies import Trophies
from game.shell.old_screen import OldScreen
from game.shell.photos import album_screen
from game.shell.photos.album_screen import AlbumScreen
from game.shell.title.attract import Attract
from game.shell.title.continuing import continue_game
from game.shell.title.credits import Credits
from game.shell.title.logo import paint_logo
from game.shell.title.title_couch import TitleCouch
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, SCREEN
from game.ui.prompts import BAR, Prompt, glyph

_PLAY = pygame.Rect(460, 460, 1000, 460)  # the couch, and the invitation under it
_MORE = Prompt(Button.SELECT, "More", "⚙️")
LEFT_ALONE = 25.0  # seconds before the games show themselves off


class Title(OldScreen):
    role = Role.TITLE

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        self._friends = TitleCouch(self.settings)
        self._alone = 0.0
        self._shows = 0

    def resume(self) -> None:
        self.party.members.clear()
        self.audio.hushed = False
        self._alone = 0.0

    def update(self, dt: float) -> None:
        super().update(dt)
        self._friends.update(dt)
        self._alone = 0.0 if self.pointer.stirred or self.couch.phones.links else self._alone + dt
        if self._alone > LEFT_ALONE and not self.settings.reduced_motion:
            self.stack.push(Attract(self.couch, self._shows))
            self._shows += 1

    def handle(self, action: Action) -> None:
        self._alone = 0.0
        button, interrupted = action.button, self.couch.saves.interrupted
        if button is Button.EAST or (button is Button.START and action.device == LEFT_KEYS):
            self.audio.play("back")
            self.stack.push(
                Confirm(self.couch, "Leave Couch Match?", "👋", "Stay", "Leave", self.stack.clear)
            )
        elif button is Button.SELECT:
            self.audio.play("select")
            self.stack.push(Dialog(self.couch, "More", "⚙️", self._more))
        elif button is Button.LB and self._offers_phones:
            self._add_phones()
        elif interrupted and button in (Button.SOUTH, Button.START):
            self.audio.play("select")
            continue_game(self.couch, *interrupted)
        elif button not in DIRECTIONS and (button is Button.NORTH or not interrupted):
            self._new_game(action.device)

    def _new_game(self, device: Device) -> None:
        lobby = Lobby(self.couch)
        self.stack.push(lobby)
        # A parent may only be opening the lobby for the children, and a phone chooses who it is.
        if device != MOUSE and not is_phone(device):
            lobby.join(device)

    @property
    def _offers_phones(self) -> bool:
        """To children with pads it would only be one more thing on the screen."""
        return not self.controls.pads or self.couch.phones.on

    def _add_phones(self) -> None:
        self.stack.push(lobby := Lobby(self.couch))
        lobby.add_phones()

    def phone_view(self, device: Device) -> PhoneView:
        play = [Prompt(Button.SOUTH, "Play", "🚦")]
        if self.couch.saves.interrupted:
            play = [Prompt(Button.SOUTH, "Continue", "▶️"), Prompt(Button.NORTH, "New game", "✨")]
        return self.buttons_view(device, "Couch Match", "🛋️", play, [_MORE])

    def _more(self) -> list[Offer]:
        couch = self.couch
        rows: list[Offer] = [
            Offer("Settings", "⚙️", lambda: self.stack.push(SettingsScreen(couch))),
            *(item for game in couch.games for item in couch.screens_of(game).more(couch)),
            Offer(album_screen.TITLE, album_screen.PICTURE, lambda: self.stack.push(AlbumScreen(couch))),
            Offer("Trophy shelf", "🏆", lambda: self.stack.push(Trophies(couch))),
            Offer("Test the pads", "🩺", lambda: self.stack.push(ControllerTest(couch))),
            Offer("Credits", "📜", lambda: self.stack.push(Credits(couch))),
        ]
        if couch.saves.newest_first:
            title, picture = saved_game_list.TITLE, saved_game_list.PICTURE
            rows.append(Offer(title, picture, lambda: self.stack.push(SavedGameList(couch))))
        return rows

    def paint(self, paint: Painter) -> None:
        interrupted = self.couch.saves.interrupted
        paint_logo(paint, self.seconds)
        everybody = [player.avatar for player in (PEOPLE[0], PEOPLE[2], COMPUTERS[0], PEOPLE[4])]
        friends = [each.avatar for each in interrupted[1].people] if interrupted else everybody
        paint.part("couch", _PLAY, partial(self._friends.paint, paint, friends))
        words = "to continue" if interrupted else "to play"
        paint.part("invitation", _PLAY, partial(self._paint_invitation, paint, words))
        prompts = [Prompt(Button.NORTH, "New game", "✨")] * bool(interrupted)
        prompts += [ADD_PHONES] * self._offers_phones
        prompts += [_MORE, Prompt(Button.EAST, "Leave")]
        paint.part("prompts", BAR, partial(self.show_prompts, paint, prompts))

    def _paint_invitation(self, paint: Painter, words: str) -> None:
        symbol = glyph(Button.SOUTH, self.layouts([MOUSE] if self.pointer.in_use else None))
        middle, end = symbol.width * 2, 40 * len(words)
        pill = pygame.Rect(0, 0, 340 + middle + end, 124).move_to(center=(SCREEN.centerx, 856))
        paint.panel(pill, INK, 62, 0, GOLD if self.pointer.over(_PLAY) else None)
        self.click_presses(_PLAY, Button.SOUTH)
        paint.text("Press", (pill.left + 50, pill.top + 14, 220, 96), 68, GOLD)
        paint.sprite(
            symbol, (pill.left + 280 + middle / 2, pill.centery), 1.7 + paint.sway(self.seconds, 1, 0.12)
        )
        paint.text(words, (pill.right - 50 - end, pill.top + 14, end, 96), 68, GOLD)
