"""Which game?"""

from functools import partial

import pygame

from game.engine.input.actions import DIRECTIONS, Action, Button, Device
from game.engine.tween import Tween
from game.phones.view import Choice, Group, PhoneView, Style
from game.shell.couch import Couch, Screen
from game.shell.idle import IdleLine
from game.shell.menus import saved_game_list
from game.shell.menus.saved_game_list import SavedGameList
from game.shell.menus.trophies import Trophies
from game.shell.phone_views import prompt_buttons
from game.shell.voice_lines import Call, word
from game.ui.backdrop import menu_backdrop
from game.ui.menu import paint_button
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SAFE, WHITE
from game.ui.prompts import Prompt

_PLAY = Prompt(Button.SOUTH, "Play", "👍")
_OTHERS = (Prompt(Button.NORTH, "Trophies", "🏆"), Prompt(Button.EAST, "Players"))
_SAVED_PITCH = 270  # the room that the saved games' card takes


class Choose(Screen):
    hub = True

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        all_little = all(person.player.little_one for person in self.party.people)
        suited = (index for index, game in enumerate(couch.games) if game.for_little_ones)
        self.focus = next(suited, 0) if self.party.people and all_little else 0
        self._hop = Tween(self.settings, 0.2)

    @property
    def _cards(self) -> list[tuple[str, str]]:
        """The title and picture of each game, and then of the saved games if there are any."""
        cards = [(game.title, game.picture) for game in self.couch.games]
        if self.couch.saves.newest_first:
            cards.append((saved_game_list.TITLE, saved_game_list.PICTURE))
        return cards

    def resume(self) -> None:
        self.focus = min(self.focus, len(self._cards) - 1)

    @property
    def focus_lines(self) -> tuple[str, ...]:
        return (word(self._cards[self.focus][0]),)

    @property
    def idle_line(self) -> IdleLine | None:
        return IdleLine((*self.focus_lines, Call.PRESS_PLAY), _PLAY)

    def phone_view(self, device: Device) -> PhoneView:
        games = [
            Choice(title, picture, partial(self._click, n)) for n, (title, picture) in enumerate(self._cards)
        ]
        others = prompt_buttons(_OTHERS, partial(self.press_on, device))
        return PhoneView("Choose a game", "🎲", groups=[Group(Style.TILES, games), others])

    def handle(self, action: Action) -> None:
        if self.is_newcomer(action):
            return
        if action.button in DIRECTIONS:
            self._move_to((self.focus + sum(DIRECTIONS[action.button])) % len(self._cards))
        elif action.button in (Button.SOUTH, Button.START):
            self.audio.play("select")
            if self.focus < len(self.couch.games):
                self.stack.push(self.couch.screens_of(self.couch.games[self.focus]).setup(self.couch))
            else:
                self.stack.push(SavedGameList(self.couch))
        elif action.button is Button.NORTH:
            self.audio.play("award")
            self.stack.push(Trophies(self.couch))
        elif action.button is Button.EAST:
            self.go_back()

    def _move_to(self, index: int) -> None:
        self.focus = index
        self._hop.start()
        self.audio.play("move")

    def _click(self, index: int) -> None:
        self.focus = index
        self.press(Button.SOUTH)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._hop.update(dt)

    def paint(self, paint: Painter) -> None:
        paint.surface.blit(menu_backdrop())
        paint.text("Choose a game", (SAFE.left, SAFE.top, SAFE.width, 140), 108, GOLD, outline=6)
        any_saved = bool(self.couch.saves.newest_first)
        pitch = (SAFE.width - _SAVED_PITCH * any_saved) // len(self.couch.games)
        for index, game in enumerate(self.couch.games):
            cover, chosen = self._paint_card(paint, index, index * pitch, pitch), index == self.focus
            self.couch.screens_of(game).paint_cover(paint, cover, self.seconds if chosen else 0)
            colour = INK if chosen else WHITE
            paint.text(game.title, (cover.left, cover.bottom + 10, cover.width, 92), 72, colour)
            paint.text(game.blurb, (cover.left, cover.bottom + 100, cover.width, 56), 38, colour)
        if any_saved:
            self._paint_saved_games(paint, len(self.couch.games), pitch)
        prompts = [Prompt((Button.LEFT, Button.RIGHT), "Move"), _PLAY]
        self.show_prompts(paint, [*prompts, *_OTHERS])

    def _paint_card(self, paint: Painter, index: int, left: int, pitch: int) -> pygame.Rect:
        """An empty card. Returns the place for its cover."""
        card = pygame.Rect(SAFE.left + 15 + left, 210, pitch - 30, 640)
        paint_button(paint, card, index == self.focus)
        self.clickable(card, partial(self._click, index), partial(self._move_to, index))
        cover = pygame.Rect(card.left + 28, card.top + 28, card.width - 56, 430)
        paint.panel(cover, INK, 24, 0)
        if index == self.focus:
            paint.picture("👆", (card.centerx, card.bottom + 42 - self._hop.hop(16)), 96)
        return cover

    def _paint_saved_games(self, paint: Painter, index: int, pitch: int) -> None:
        """Its cover shows who played last."""
        cover = self._paint_card(paint, index, index * pitch, _SAVED_PITCH)
        paint.picture(saved_game_list.PICTURE, (cover.centerx, cover.top + 76), 110)
        players = self.couch.saves.newest_first[0][1].known_by[:2]
        for row, player in enumerate(players):
            centre = (cover.centerx, cover.top + 280 + (row - (len(players) - 1) / 2) * 134)
            paint.disc(centre, 60, CREAM)
            paint.picture(player.avatar, centre, 90)
        colour = INK if index == self.focus else WHITE
        paint.text(saved_game_list.TITLE, (cover.left, cover.bottom + 14, cover.width, 150), 56, colour)
