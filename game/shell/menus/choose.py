"""Which game?"""

from functools import partial

import pygame

from game.engine.input.actions import DIRECTIONS, Action, Button, Device
from game.engine.tween import Tween
from game.phones.view import Choice, Group, PhoneView, Style
from game.shell.couch import Couch, Screen
from game.shell.idle import IdleLine
from game.shell.menus.trophies import Trophies
from game.shell.phone_views import prompt_buttons
from game.shell.voice_lines import Call, word
from game.ui.backdrop import menu_backdrop
from game.ui.menu import paint_button
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, SAFE, WHITE
from game.ui.prompts import Prompt

_PLAY = Prompt(Button.SOUTH, "Play", "👍")
_OTHERS = (Prompt(Button.NORTH, "Trophies", "🏆"), Prompt(Button.EAST, "Players"))


class Choose(Screen):
    hub = True

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        all_little = all(person.player.little_one for person in self.party.people)
        suited = (index for index, game in enumerate(couch.games) if game.for_little_ones)
        self.focus = next(suited, 0) if self.party.people and all_little else 0
        self._hop = Tween(self.settings, 0.2)

    @property
    def focus_lines(self) -> tuple[str, ...]:
        return (word(self.couch.games[self.focus].title),)

    @property
    def idle_line(self) -> IdleLine | None:
        return IdleLine((*self.focus_lines, Call.PRESS_PLAY), _PLAY)

    def phone_view(self, device: Device) -> PhoneView:
        games = [
            Choice(game.title, game.picture, partial(self._click, n))
            for n, game in enumerate(self.couch.games)
        ]
        others = prompt_buttons(_OTHERS, partial(self.press_on, device))
        return PhoneView("Choose a game", "🎲", groups=[Group(Style.TILES, games), others])

    def handle(self, action: Action) -> None:
        if self.is_newcomer(action):
            return
        if action.button in DIRECTIONS:
            self._move_to((self.focus + sum(DIRECTIONS[action.button])) % len(self.couch.games))
        elif action.button in (Button.SOUTH, Button.START):
            self.audio.play("select")
            self.stack.push(self.couch.screens_of(self.couch.games[self.focus]).setup(self.couch))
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
        pitch = (SAFE.width - 40) // len(self.couch.games)
        for index, game in enumerate(self.couch.games):
            card, chosen = (
                pygame.Rect(SAFE.left + 50 + index * pitch, 210, pitch - 60, 640),
                index == self.focus,
            )
            paint_button(paint, card, chosen)
            self.clickable(card, partial(self._click, index), partial(self._move_to, index))
            cover = pygame.Rect(card.left + 28, card.top + 28, card.width - 56, 430)
            paint.panel(cover, INK, 24, 0)
            self.couch.screens_of(game).paint_cover(paint, cover, self.seconds if chosen else 0)
            colour = INK if chosen else WHITE
            paint.text(game.title, (cover.left, cover.bottom + 10, cover.width, 92), 72, colour)
            paint.text(game.blurb, (cover.left, cover.bottom + 100, cover.width, 56), 38, colour)
            if chosen:
                paint.picture("👆", (card.centerx, card.bottom + 42 - self._hop.hop(16)), 96)
        prompts = [Prompt((Button.LEFT, Button.RIGHT), "Move"), _PLAY]
        self.show_prompts(paint, [*prompts, *_OTHERS])
