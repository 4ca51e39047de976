"""What the title screen shows when it is left alone: a little of each game, in turn."""

import pygame

from game.engine.input.actions import Button, Device
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.shell.couch import Couch
from game.shell.playing.play import PlayScene
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, SAFE, SCREEN
from game.ui.prompts import glyph

SECONDS = 36.0


class Attract(Screen):
    """The game runs inside this screen, silently, and never sees a press."""

    rests = False

    def __init__(self, couch: Couch, turn: int) -> None:
        super().__init__(couch)
        self.audio.hushed = True
        shows = [show for game in couch.games if (show := couch.screens_of(game).attract)]
        game = shows[turn % len(shows)](couch)
        assert isinstance(game, PlayScene)
        self.game = game
        self.game.show_results = lambda results: self.stack.pop()

    @property
    def heading(self) -> Heading:
        return Heading("Couch Match", "🛋️", says=())

    def offers(self, device: Device) -> list[Entry]:
        return [self._invitation]

    @property
    def _invitation(self) -> Offer:
        return Offer(
            "Come and play!",
            "🚦",
            self.stack.pop,
            button=Button.SOUTH,
            also=(*Button,),
            place=SCREEN,
            prompt=False,
        )

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.seconds > SECONDS:
            self.stack.pop()
        else:
            self.game.update(dt)

    def paint(self, paint: Painter) -> None:
        self.game.paint(paint)
        symbol = glyph(Button.SOUTH, self.audience.layouts[:1])
        middle = round(symbol.width * 1.1)
        pill = pygame.Rect(0, 0, 390 + middle, 76).move_to(midbottom=SAFE.midbottom)
        paint.panel(pill, INK, 38, 0, GOLD)
        paint.sprite(
            symbol, (pill.left + 24 + middle / 2, pill.centery), 1 + paint.sway(self.seconds, 1, 0.08)
        )
        paint.text(self._invitation.label, (pill.right - 350, pill.top + 8, 326, 60), 42, GOLD)
