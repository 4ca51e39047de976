"""Whom the TV is speaking to, and so which buttons it pictures and which words it uses."""

from dataclasses import dataclass

from pygame.typing import Point

from game.engine.input.actions import MOUSE, Button, Via
from game.engine.wording import worded_for
from game.party.players import PHONE_PICTURE
from game.ui.painter import Painter
from game.ui.palette import CREAM
from game.ui.prompts import glyph


@dataclass(frozen=True)
class Audience:
    via: Via  # just one: buttons, unless all of them hold phones or the pointer is in charge
    button_layouts: tuple[str, ...]

    @property
    def layouts(self) -> tuple[str, ...]:
        """`glyph` pictures a button for these. For a pointer it is a hand."""
        return (MOUSE,) if self.via is Via.POINTER else self.button_layouts

    def words(self, wording: str) -> str:
        return worded_for(self.via, wording)

    def press_width(self, button: Button, scale: float) -> int:
        return round(scale * (60 if self.via is Via.PHONE else glyph(button, self.layouts).width))

    def paint_press(self, paint: Painter, button: Button, centre: Point, scale: float) -> None:
        """Paints the button that they are to press, or else a hand or a phone."""
        if self.via is Via.PHONE:
            paint.disc(centre, 60, CREAM, scale / 2)
            paint.picture(PHONE_PICTURE, centre, 84, scale / 2)
        else:
            paint.sprite(glyph(button, self.layouts), centre, scale)
