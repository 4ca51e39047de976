"""Which game?"""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.cubes.screens.setup import CubeSetup
from game.engine.input.actions import DIRECTIONS, Action, Button
from game.engine.tween import Tween
from game.match_game.screens.set_up.screen import MatchSetup
from game.shell.couch import Couch, Screen
from game.shell.menus.logo import MASCOTS, paint_hopping_cube
from game.shell.menus.trophies import Trophies
from game.ui import cube_art
from game.ui.backdrop import menu_backdrop
from game.ui.menu import paint_button
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SAFE, WHITE
from game.ui.prompts import Prompt


def _paint_cubes(paint: Painter, area: pygame.Rect, seconds: float) -> None:
    paint_hopping_cube(paint, (area.centerx, area.top + 160), 160, seconds)
    for index in range(5):
        y = area.bottom - 80 - abs(paint.sway(seconds - index * 0.1, 1.6, 10))
        paint.sprite(cube_art.tile(MASCOTS[2], 112), (area.centerx + (index - 2) * 124, y))


def _paint_boards(paint: Painter, area: pygame.Rect, seconds: float) -> None:
    for side, avatar in ((-1, "🦖"), (1, "🦄")):
        board = pygame.Rect(0, 0, 220, 220)
        board.center = (area.centerx + side * 190, round(area.top + 160 + paint.sway(seconds, 1.6, 8)))
        paint.panel(board, CREAM)
        paint.picture("🍓", board.center, 150)
        paint.picture(avatar, (board.centerx, area.bottom - 80), 124)
    paint.text("=", (area.centerx - 70, area.top + 70, 140, 180), 140, GOLD)


@dataclass(frozen=True)
class Game:
    title: str
    blurb: str
    paint_cover: Callable[[Painter, pygame.Rect, float], None]
    setup: Callable[[Couch], Screen]


GAMES = (
    Game("Top Trumps Match", "Push the cubes. Line up five!", _paint_cubes, CubeSetup),
    Game("The Match Game", "Pick the same answer as your friends!", _paint_boards, MatchSetup),
)


class Choose(Screen):
    hub = True

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        self.focus = 0
        self._hop = Tween(self.settings, 0.2)

    def handle(self, action: Action) -> None:
        if self.is_newcomer(action):
            return
        if action.button in DIRECTIONS:
            self.focus = (self.focus + sum(DIRECTIONS[action.button])) % len(GAMES)
            self._hop.start()
            self.audio.play("move")
        elif action.button in (Button.SOUTH, Button.START):
            self.audio.play("select")
            self.stack.push(GAMES[self.focus].setup(self.couch))
        elif action.button is Button.NORTH:
            self.audio.play("award")
            self.stack.push(Trophies(self.couch))
        elif action.button is Button.EAST:
            self.go_back()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._hop.update(dt)

    def paint(self, paint: Painter) -> None:
        paint.surface.blit(menu_backdrop())
        paint.text("Choose a game", (SAFE.left, SAFE.top, SAFE.width, 140), 108, GOLD, outline=6)
        pitch = (SAFE.width - 40) // len(GAMES)
        for index, game in enumerate(GAMES):
            card, chosen = (
                pygame.Rect(SAFE.left + 50 + index * pitch, 210, pitch - 60, 640),
                index == self.focus,
            )
            paint_button(paint, card, chosen)
            cover = pygame.Rect(card.left + 28, card.top + 28, card.width - 56, 430)
            paint.panel(cover, INK, 24, 0)
            game.paint_cover(paint, cover, self.seconds if chosen else 0)
            colour = INK if chosen else WHITE
            paint.text(game.title, (cover.left, cover.bottom + 10, cover.width, 92), 72, colour)
            paint.text(game.blurb, (cover.left, cover.bottom + 100, cover.width, 56), 38, colour)
            if chosen:
                paint.picture("👆", (card.centerx, card.bottom + 42 - self._hop.hop(16)), 96)
        prompts = [Prompt((Button.LEFT, Button.RIGHT), "Move"), Prompt(Button.SOUTH, "Play", "👍")]
        self.show_prompts(
            paint, [*prompts, Prompt(Button.NORTH, "Trophies", "🏆"), Prompt(Button.EAST, "Players")]
        )
