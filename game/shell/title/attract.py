"""What the title screen shows when it is left alone: a little of each game, in turn."""

import pygame

from game.engine.input.actions import Action, Button, Device
from game.phones.view import PhoneView
from game.shell.couch import Couch
from game.shell.old_screen import OldScreen
from game.shell.playing.play import PlayScene
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, SAFE, SCREEN
from game.ui.prompts import Prompt, glyph

SECONDS = 36.0


class Attract(OldScreen):
    """The game runs inside this screen, silently, and never sees a press."""

    rests = False

    def __init__(self, couch: Couch, turn: int) -> None:
        super().__init__(couch)
        self.audio.hushed = True
        shows = [show for game in couch.games if (show := couch.screens_of(game).attract)]
        self.game = shows[turn % len(shows)](couch)
        assert isinstance(self.game, PlayScene)
        self.game.show_results = lambda results: self.stack.pop()

    def phone_view(self, device: Device) -> PhoneView:
        return self.buttons_view(device, "Couch Match", "🛋️", [Prompt(Button.SOUTH, "Come and play!", "🚦")])

    def handle(self, action: Action) -> None:
        self.stack.pop()
        self.audio.play("select")

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.seconds > SECONDS:
            self.stack.pop()
        else:
            self.game.update(dt)

    def paint(self, paint: Painter) -> None:
        self.game.paint(paint)
        self.click_presses(SCREEN, Button.SOUTH)
        symbol = glyph(Button.SOUTH, self.layouts()[:1])
        middle = round(symbol.width * 1.1)
        pill = pygame.Rect(0, 0, 390 + middle, 76).move_to(midbottom=SAFE.midbottom)
        paint.panel(pill, INK, 38, 0, GOLD)
        paint.sprite(
            symbol, (pill.left + 24 + middle / 2, pill.centery), 1 + paint.sway(self.seconds, 1, 0.08)
        )
        paint.text("Come and play!", (pill.right - 350, pill.top + 8, 326, 60), 42, GOLD)
