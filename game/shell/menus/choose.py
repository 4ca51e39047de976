"""Which game?"""

from dataclasses import replace
from functools import partial

import pygame

from game.engine.input.actions import Button, Device
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.registration import Game
from game.shell.couch import Couch, GameScreens, Role
from game.shell.dialogs.ask_for_grown_up import grown_ups_offer
from game.shell.menu import paint_button
from game.shell.menus import saved_game_list
from game.shell.menus.saved_game_list import SavedGameList
from game.shell.screen import Screen
from game.shell.sticker_book.paper import paint_closed_book
from game.shell.sticker_book.screen import StickerBook
from game.shell.voice_lines import Call
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SAFE, WHITE

_SAVED_PITCH = 270  # the room that the saved games' card takes
_BOOK = pygame.Rect(SAFE.right - 190, SAFE.top, 170, 136)


class Choose(Screen):
    role = Role.HUB

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        if self.party.people and all(person.player.little_one for person in self.party.people):
            self.focus.put(next((index for index, game in enumerate(couch.games) if game.for_little_ones), 0))

    @property
    def heading(self) -> Heading:
        return Heading("Choose a game", "🎲", says=())

    def offers(self, device: Device) -> list[Entry]:
        cards = [Offer(game.title, game.picture, partial(self._set_up, game)) for game in self.couch.games]
        if self.couch.saves.newest_first:
            cards.append(Offer(saved_game_list.TITLE, saved_game_list.PICTURE, self.opens(SavedGameList)))
        return [
            *(
                replace(
                    card,
                    place=self._card(index),
                    verb="Play",
                    also=(Button.START,),
                    advice=(Call.PRESS_PLAY,),
                )
                for index, card in enumerate(cards)
            ),
            Offer("Stickers", "📒", self.opens(StickerBook), button=Button.NORTH, place=_BOOK, sound="flip"),
            replace(grown_ups_offer(self.couch), button=Button.SELECT),
            Offer("Players", act=self.stack.pop, button=Button.EAST, sound="back"),
        ]

    def _set_up(self, game: Game[GameScreens]) -> None:
        self.stack.push(self.couch.screens_of(game).setup(self.couch))

    def _card(self, index: int) -> pygame.Rect:
        """Each game has one, and after them the saved games have a narrow one if there are any."""
        games = len(self.couch.games)
        pitch = (SAFE.width - (_SAVED_PITCH if self.couch.saves.newest_first else 0)) // games
        return pygame.Rect(
            SAFE.left + 15 + index * pitch, 210, (pitch if index < games else _SAVED_PITCH) - 30, 640
        )

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paint.text("Choose a game", (SAFE.left, SAFE.top, SAFE.width, 140), 108, GOLD, outline=6)
        paint_closed_book(paint, _BOOK, self.couch.stickers, self.seconds)
        for index, game in enumerate(self.couch.games):
            cover, chosen = self._paint_card(paint, index), self.focus.is_on(index)
            self.couch.screens_of(game).paint_cover(paint, cover, self.seconds if chosen else 0)
            colour = INK if chosen else WHITE
            paint.text(game.title, (cover.left, cover.bottom + 10, cover.width, 92), 72, colour)
            paint.text(game.blurb, (cover.left, cover.bottom + 100, cover.width, 56), 38, colour)
        if self.couch.saves.newest_first:
            self._paint_saved_games(paint, len(self.couch.games))

    def _paint_card(self, paint: Painter, index: int) -> pygame.Rect:
        """Paints an empty card, and returns the place for its cover."""
        card, chosen = self._card(index), self.focus.is_on(index)
        paint_button(paint, card, chosen)
        cover = pygame.Rect(card.left + 28, card.top + 28, card.width - 56, 430)
        paint.panel(cover, INK, 24, 0)
        if chosen:
            paint.picture("👆", (card.centerx, card.bottom + 42 - self.hop.hop(16)), 96)
        return cover

    def _paint_saved_games(self, paint: Painter, index: int) -> None:
        """Its cover shows who played last."""
        cover = self._paint_card(paint, index)
        paint.picture(saved_game_list.PICTURE, (cover.centerx, cover.top + 76), 110)
        players = self.couch.saves.newest_first[0][1].known_by[:2]
        for row, player in enumerate(players):
            centre = (cover.centerx, cover.top + 280 + (row - (len(players) - 1) / 2) * 134)
            paint.disc(centre, 60, CREAM)
            paint.picture(player.avatar, centre, 90)
        colour = INK if self.focus.is_on(index) else WHITE
        paint.text(saved_game_list.TITLE, (cover.left, cover.bottom + 14, cover.width, 150), 56, colour)
