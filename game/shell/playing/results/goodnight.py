"""After the last game, night falls and the players go to bed."""

import pygame

from game.engine.input.actions import Button, Device
from game.engine.tween import ease_out, lerp, span
from game.engine.wording import word
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.party.players import Member
from game.shell.couch import LAST_GAME_PICTURE, Couch
from game.shell.screen import Screen
from game.shell.voice_lines import Call
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, SAFE, SCREEN, SEATS, WHITE, Colour, mix

_TITLE = "Goodnight!"
_NOTE = "Your stickers will be here tomorrow."
_SETTLING = 5.0  # seconds in which no press ends it
_SECONDS = 14.0
_STARS = ((220, 150), (420, 330), (130, 400), (620, 90), (1330, 80), (1480, 370), (1800, 420), (1000, 390))
_BEDSTEAD = (150, 96, 60)


def say_goodnight(couch: Couch) -> None:
    couch.asleep = True
    couch.app.stack.reset(couch.screens[0], Goodnight(couch))


class Goodnight(Screen):
    """The only way on is to the title screen, which is asleep."""

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        self._sleepers = list(self.party.people)
        self.audio.play("lullaby")
        self.audio.voice.say(*(word(each.player.name) for each in self._sleepers), Call.GOODNIGHT)

    @property
    def heading(self) -> Heading:
        return Heading(_TITLE, LAST_GAME_PICTURE, _NOTE, says=())

    def offers(self, device: Device) -> list[Entry]:
        if self.seconds < _SETTLING:
            return []
        leave = self.couch.go_to_title
        return [
            Offer("Bye!", "👋", leave, button=Button.SOUTH, also=(Button.EAST,), place=SCREEN, sound="leave")
        ]

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.seconds > _SECONDS:
            self.couch.go_to_title()

    def paint(self, paint: Painter) -> None:
        seconds = self.seconds
        paint.backdrop()
        paint.dim(0.94)
        for index, star in enumerate(_STARS):
            size = span(seconds, 0.4 + index * 0.2, 0.9 + index * 0.2)
            paint.picture("⭐", star, 56, paint.motion(size) * (1 + paint.sway(seconds + index, 3, 0.15)))
        paint.picture("🌛", (1670, lerp(420, 200, ease_out(paint.motion(span(seconds, 0, 2.5))))), 220)
        paint.text(_TITLE, (460, 120, 1000, 160), 140, GOLD)
        paint.text(_NOTE, (460, 284, 1000, 64), 46, WHITE)
        pitch = min(360, SAFE.width // max(1, len(self._sleepers)))
        for index, sleeper in enumerate(self._sleepers):
            x = SAFE.centerx + (index - (len(self._sleepers) - 1) / 2) * pitch
            bed = pygame.Rect(0, 500, pitch - 36, 420).move_to(centerx=x)
            _paint_in_bed(paint, sleeper, bed, SEATS[index], seconds + index * 0.4)


def _paint_in_bed(paint: Painter, sleeper: Member, bed: pygame.Rect, colour: Colour, seconds: float) -> None:
    breath = round(paint.sway(seconds, 3.6, 4))
    paint.panel(bed.inflate(20, 0), _BEDSTEAD, 60)
    paint.panel((bed.left + 10, bed.top + 44, bed.width - 20, 170), CREAM, 50)
    paint.picture(sleeper.player.face, (bed.centerx, bed.top + 134 + breath / 2), 150, angle=12)
    blanket = pygame.Rect(bed.left, bed.top + 186 + breath, bed.width, 210)
    paint.panel(blanket, colour, 30)
    paint.panel(blanket.move_to(height=48), mix(colour, WHITE, 0.7), 24, 0)
    paint.text(sleeper.player.name, (bed.left + 8, bed.top + 260, bed.width - 16, 90), 48)
    paint.picture("💤", (bed.right - 30, bed.top + 4 - 2 * breath), 80)
