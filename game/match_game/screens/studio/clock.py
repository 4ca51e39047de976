"""The countdown: calm, urgent at the end, and then the last seconds in which to change a pick."""

import math
from dataclasses import dataclass

import pygame

from game.engine.audio.mixer import Audio
from game.engine.tween import Tween
from game.match_game.art.pieces import DIAL_STEPS, dial
from game.match_game.flow import View
from game.match_game.screens.layout import CLOCK
from game.storage.settings import Settings
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MINT, SCREEN, WHITE

URGENT_SECONDS = 10
_ALARM = (214, 32, 48)
_NUMBER = pygame.Rect(0, 0, 90, 84)


@dataclass(frozen=True)
class Countdown:
    left: float | None
    whole: float  # the seconds that fill the dial
    last_chance: bool = False  # to change a pick

    @property
    def urgent(self) -> bool:
        return (
            not self.last_chance
            and self.left is not None
            and self.left <= min(URGENT_SECONDS, self.whole / 2)
        )


def countdown(view: View) -> Countdown:
    """The clock of whoever has the stage."""
    current = view.current
    if view.open_turns:
        turn = next((turn for turn in view.open_turns if turn.begun), view.open_turns[0])
        return Countdown(turn.seconds_left, turn.seconds or 1.0, current.hands[turn.seat])
    if not current.together:
        return Countdown(0.0, 1.0, not current.times_up)
    if current.change_seconds_left is not None:
        return Countdown(
            min(current.change_seconds, max(0.0, current.change_seconds_left)), current.change_seconds, True
        )
    return Countdown(current.seconds_left, current.seconds or 1.0)


class Clock:
    def __init__(self, settings: Settings, audio: Audio) -> None:
        self._audio = audio
        self._beat = Tween(settings, 0.35)
        self._number: int | None = None

    def update(self, dt: float, view: View) -> None:
        self._beat.update(dt)
        clock = countdown(view)
        number = None if clock.left is None else math.ceil(clock.left)
        if number and number != self._number and (clock.urgent or clock.last_chance):
            self._audio.play("tick" if clock.urgent else "count")
            self._beat.start()
        self._number = number

    def paint(self, paint: Painter, view: View) -> None:
        clock = countdown(view)
        left, whole, urgent = clock.left, clock.whole, clock.urgent
        if left is None:
            paint_badge(paint, "🎓" if view.current.practice else "🐌")
            return
        rim, face = (WHITE, _ALARM) if urgent else (MINT if clock.last_chance else GOLD, INK)
        if urgent:
            frame = SCREEN.inflate(-40, -28)
            paint.ring(frame, (255, 72, 72), 40, 14 + self._beat.hop(12))
        scale = (1.14 if urgent else 1) + self._beat.hop(16) / 100
        paint.sprite(dial(math.ceil(DIAL_STEPS * left / whole), rim, face), CLOCK, scale)
        paint.text(
            str(math.ceil(left)), _NUMBER.move_to(center=CLOCK), 68 if urgent else 54, WHITE, scale=scale
        )


def paint_wait(paint: Painter, centre: tuple[int, int], left: float, gone: float) -> None:
    """Shows the seconds before the show goes on by itself. `gone` is the share of them that has passed."""
    paint.sprite(dial(math.ceil(DIAL_STEPS * (1 - gone)), MINT, INK), centre)
    paint.text(str(math.ceil(left)), _NUMBER.move_to(center=centre), 54, WHITE)


def paint_badge(paint: Painter, picture: str) -> None:
    """It takes the clock's place when nothing is being timed."""
    paint.sprite(dial(DIAL_STEPS, GOLD, CREAM), CLOCK)
    paint.picture(picture, CLOCK, 68)
