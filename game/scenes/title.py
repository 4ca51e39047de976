"""The first screen."""

import pygame

from game.engine.actions import DIRECTIONS, Action, Button
from game.engine.keyboard import LEFT_KEYS, RIGHT_KEYS
from game.scenes.couch import Screen
from game.scenes.dialog import confirm
from game.scenes.lobby import Lobby
from game.scenes.logo import paint_hopping_cube, paint_name
from game.scenes.party import COMPUTERS, PEOPLE
from game.ui.backdrop import menu_backdrop
from game.ui.painter import Painter
from game.ui.palette import CORAL, GOLD, INK, SCREEN, WHITE, mix
from game.ui.prompts import Prompt, glyph


class Title(Screen):
    def handle(self, action: Action) -> None:
        escape = action.button is Button.START and action.device == LEFT_KEYS
        if action.button is Button.EAST or escape:
            self.audio.play("back")
            self.stack.push(confirm(self.couch, "Leave Couch Match?", "Stay", "Yes, leave", self.stack.clear))
        elif action.button not in DIRECTIONS:
            lobby = Lobby(self.couch)
            self.stack.push(lobby)
            lobby.join(action.device)

    def paint(self, paint: Painter) -> None:
        paint.surface.blit(menu_backdrop())
        paint_name(paint, (SCREEN.centerx, 200), self.seconds)
        self._paint_couch(paint)
        paint_hopping_cube(paint, (300, 590), 190, self.seconds)
        paint_hopping_cube(paint, (1620, 590), 190, self.seconds + 5, -1)
        devices = self.controls.pads or [LEFT_KEYS, RIGHT_KEYS]
        pill = pygame.Rect(0, 0, 820, 124)
        pill.center = (SCREEN.centerx, 860)
        paint.panel(pill, INK, 62, 0)
        paint.text("Press", (pill.left + 40, pill.top + 14, 220, 96), 68, GOLD)
        paint.sprite(
            glyph(Button.SOUTH, self.layouts(devices)),
            (pill.centerx - 20, pill.centery),
            1.7 + paint.sway(self.seconds, 1, 0.12),
        )
        paint.text("to play", (pill.right - 300, pill.top + 14, 260, 96), 68, GOLD)
        if self.controls.pads:
            self.show_prompts(paint, [Prompt(Button.EAST, "Leave")], devices)
        else:
            paint.text(
                "Plug in a pad, or share the keyboard. Esc leaves.",
                (360, 950, 1200, 64),
                38,
                WHITE,
                outline=3,
            )

    def _paint_couch(self, paint: Painter) -> None:
        shade = mix(CORAL, INK, 0.22)
        for x in (620, 1260):
            paint.panel((x, 720, 40, 50), INK, 10, 0)
        paint.panel((580, 440, 760, 260), shade, 70)
        for index, player in enumerate((PEOPLE[0], PEOPLE[2], COMPUTERS[0], PEOPLE[4])):
            hop = abs(paint.sway(self.seconds + index * 0.37, 1.5, 26))
            paint.picture(player.avatar, (720 + index * 160, 548 - hop), 150)
        for x in (630, 962):
            paint.panel((x, 615, 328, 120), CORAL, 36, 22)
        for x in (530, 1280):
            paint.panel((x, 540, 110, 195), mix(CORAL, WHITE, 0.15), 50, 16)
