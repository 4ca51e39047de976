"""Waits for one of the family's stages, whose pictures may take seconds to read."""

from collections.abc import Callable, Sequence

from game import background
from game.cubes.stages import Stage, find_stage
from game.engine.input.actions import Device
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.shell.couch import Couch
from game.shell.screen import Screen
from game.ui.effects import paint_bouncing
from game.ui.painter import Painter
from game.ui.palette import GOLD, SAFE, SCREEN

Screens = Callable[[Stage], Sequence[Screen]]


def on_stage(couch: Couch, key: str, screens: Screens) -> Sequence[Screen]:
    """Returns the screens for the stage that `find_stage` gives, or one that turns into them."""
    return [StageWait(couch, key, screens)] if key.startswith("family/") else screens(find_stage(key))


class StageWait(Screen):
    def __init__(self, couch: Couch, key: str, screens: Screens) -> None:
        super().__init__(couch)
        self._reading = background.stages.submit(find_stage, key)
        self._screens = screens

    @property
    def heading(self) -> Heading:
        return Heading("Getting your stage ready…", "🎨", says=())

    def offers(self, device: Device) -> list[Entry]:
        return [self.back]

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._reading.done():
            first, *over = self._screens(self._reading.result())
            self.stack.replace(first)
            for screen in over:
                self.stack.push(screen)

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paint_bouncing(paint, "🎨", (SCREEN.centerx, 440), 200, self.seconds, 0.8, 40)
        paint.text(self.heading.title, (SAFE.left, 600, SAFE.width, 120), 80, GOLD, outline=6)
