"""The first screen."""

from dataclasses import replace
from functools import partial

import pygame

from game.engine.input.actions import DIRECTIONS, Action, Button, Device, Via
from game.engine.wording import Wording
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer, OnPhone
from game.party.players import COMPUTERS, PEOPLE, PHONE_PICTURE
from game.phones.view import Style
from game.shell.couch import LAST_GAME_PICTURE, Couch, Role
from game.shell.dialogs.ask_for_grown_up import grown_ups_offer
from game.shell.dialogs.dialog import Dialog
from game.shell.dialogs.leaving import ask_to_leave
from game.shell.menus import saved_game_list
from game.shell.menus.saved_game_list import SavedGameList
from game.shell.screen import Screen
from game.shell.title.asleep import ASLEEP, paint_asleep
from game.shell.title.logo import paint_logo
from game.shell.title.title_couch import TitleCouch
from game.shell.voice_lines import Call
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, SCREEN
from game.ui.prompts import glyph

LEFT_ALONE = 25.0  # seconds before the games show themselves off

_PLAY = pygame.Rect(460, 460, 1000, 460)  # the couch, and the invitation under it
_ANY_BUTTON = tuple(button for button in Button if button not in DIRECTIONS)
_BUTTON = " {button} "  # where its picture goes in a sentence
_TO_PLAY = Wording("Press {button} to play", "Click {button} to play")
_TO_CONTINUE = Wording("Press {button} to continue", "Click {button} to continue")


class Title(Screen):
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
        if self.couch.asleep:
            return
        self._friends.update(dt)
        self._alone = 0.0 if self.pointer.stirred or self.couch.phones.links else self._alone + dt
        if self._alone > LEFT_ALONE and not self.settings.reduced_motion:
            self.couch.title_menus().show_games_off(self._shows)
            self._shows += 1

    @property
    def heading(self) -> Heading:
        if self.couch.asleep:
            return Heading(ASLEEP, LAST_GAME_PICTURE, says=())
        return Heading("Couch Match", "🛋️", says=())

    def offers(self, device: Device) -> list[Entry]:
        leave = Offer(
            "Leave", act=partial(ask_to_leave, self.couch), button=Button.EAST, via=Via.TV, sound="back"
        )
        if self.couch.asleep:
            return [replace(grown_ups_offer(self.couch), button=Button.SELECT), leave]
        offers: list[Entry] = [self._play]
        if self.couch.saves.interrupted:
            offers.append(Offer("New game", "✨", self._new_game, button=Button.NORTH, sound=""))
        # To children with pads it would only be one more thing on the screen.
        if self.couch.phones.on or not self.controls.pads:
            offers.append(Offer("Add phones", PHONE_PICTURE, self._add_phones, button=Button.LB, via=Via.TV))
        return [
            *offers,
            Offer("More", "⚙️", self._show_more, button=Button.SELECT, on_phone=OnPhone(Style.ROWS)),
            leave,
        ]

    @property
    def _play(self) -> Offer:
        if interrupted := self.couch.saves.interrupted:
            go_on = partial(self.couch.continue_game, *interrupted)
            offer = Offer("Continue", "▶️", go_on, button=Button.SOUTH, also=(Button.START,))
        else:
            offer = Offer("Play", "🚦", self._new_game, button=Button.SOUTH, also=_ANY_BUTTON, sound="")
        return replace(offer, place=_PLAY, prompt=False)

    def stray_press(self, action: Action) -> None:
        self._alone = 0.0
        if self.couch.asleep and not self.audio.voice.speaking:
            self.audio.voice.say(Call.ASLEEP)

    def _new_game(self) -> None:
        """A parent who clicks may only be opening the lobby for others, and a phone chooses who it is."""
        press = self.couch.taking.latest
        self.couch.title_menus().open_lobby(press.device if press.via is Via.BUTTONS else None)

    def _add_phones(self) -> None:
        self.couch.title_menus().add_phones()

    def _show_more(self) -> None:
        self.stack.push(Dialog(self.couch, "More", "⚙️", self._more))

    def _more(self) -> list[Offer]:
        couch = self.couch
        rows: list[Offer] = [Offer("Stickers", "📒", couch.title_menus().open_stickers)]
        if couch.saves.newest_first:
            title, picture = saved_game_list.TITLE, saved_game_list.PICTURE
            rows.append(Offer(title, picture, self.opens(SavedGameList)))
        return [*rows, grown_ups_offer(couch)]

    def paint(self, paint: Painter) -> None:
        interrupted = self.couch.saves.interrupted
        everybody = [player.avatar for player in (PEOPLE[0], PEOPLE[2], COMPUTERS[0], PEOPLE[4])]
        friends = [each.avatar for each in interrupted[1].people] if interrupted else everybody
        if self.couch.asleep:
            paint_asleep(paint, friends, self.seconds)
            return
        paint_logo(paint, self.seconds)
        self._friends.paint(paint, friends)
        self._paint_invitation(paint, _TO_CONTINUE if interrupted else _TO_PLAY)

    def _paint_invitation(self, paint: Painter, sentence: str) -> None:
        audience = self.audience
        before, after = audience.words(sentence).split(_BUTTON)
        symbol = glyph(Button.SOUTH, audience.layouts)
        middle, end = symbol.width * 2, 40 * len(after)
        pill = pygame.Rect(0, 0, 340 + middle + end, 124).move_to(center=(SCREEN.centerx, 856))
        paint.panel(pill, INK, 62, 0, GOLD if self.couch.taking.points_at(self._play) else None)
        paint.text(before, (pill.left + 50, pill.top + 14, 220, 96), 68, GOLD)
        paint.sprite(
            symbol, (pill.left + 280 + middle / 2, pill.centery), 1.7 + paint.sway(self.seconds, 1, 0.12)
        )
        paint.text(after, (pill.right - 50 - end, pill.top + 14, end, 96), 68, GOLD)
