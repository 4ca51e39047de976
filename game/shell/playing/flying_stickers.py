"""A new sticker peels off its tile or its cube, and flies to a small album in the corner."""

from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.engine.audio.mixer import Audio
from game.engine.tween import Tween, arc, ease_in_out, ease_out, lerp, overshoot, span
from game.storage.settings import Settings
from game.ui.effects import paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SCREEN
from game.ui.stickers import askew, sticker

ALBUM = "📒"
CORNER = Vector2(1800, 1014)  # below the lowest desks, even as it hops
_SIZE, _STUCK = 220, 52  # held up, and in the album
_LIFT = Vector2(30, -70)
# Seconds from being won. The match is cheered first.
_PEELS, _HELD, _FLIES, _LANDS, _GONE = 0.6, 1.05, 1.4, 2.1, 3.0
_APART = 0.35  # seconds between two that are won at once
_SOUNDS = ((_PEELS, "peel"), (_LANDS, "stick"))


@dataclass
class _Flight:
    picture: str
    start: pygame.Rect
    seconds: float


class FlyingStickers:
    """They keep their own time, so no game waits for them."""

    def __init__(self, settings: Settings, audio: Audio) -> None:
        self._settings = settings
        self._audio = audio
        self.flights: list[_Flight] = []
        self._bump = Tween(settings, 0.35)

    def launch(self, picture: str, start: pygame.Rect) -> None:
        latest = min((each.seconds - _APART for each in self.flights), default=0.0)
        self.flights.append(_Flight(picture, start, min(0.0, latest)))

    def hurry(self) -> None:
        """The game is moving on, so they leave the middle of the screen, unless that just launched them."""
        for flight in self.flights if any(each.seconds > 0 for each in self.flights) else ():
            self._advance(flight, max(0.0, _FLIES - flight.seconds))

    def update(self, dt: float) -> None:
        self._bump.update(dt)
        for flight in self.flights:
            self._advance(flight, dt * self._settings.speed)
        self.flights = [each for each in self.flights if each.seconds < _GONE]

    def _advance(self, flight: _Flight, by: float) -> None:
        before, flight.seconds = flight.seconds, flight.seconds + by
        for at, sound in _SOUNDS:
            if before < at <= flight.seconds:
                self._audio.play(sound)
                self._bump.start()

    def paint(self, paint: Painter) -> None:
        if not (peeled := [each for each in self.flights if each.seconds >= _PEELS]):
            return
        come, gone = (
            span(peeled[0].seconds, _PEELS, _HELD),
            span(self.flights[-1].seconds, _GONE - 0.3, _GONE),
        )
        away = 0 if paint.settings.reduced_motion else 1 - ease_out(come) + gone
        album = CORNER + Vector2(0, away * (SCREEN.bottom + 80 - CORNER.y) - self._bump.hop(10))
        paint.disc(album, 54, GOLD)
        paint.disc(album, 49, INK)
        paint.picture(ALBUM, album, 76)
        for flight in peeled:
            _paint_flight(paint, flight, album)


def _paint_flight(paint: Painter, flight: _Flight, album: Vector2) -> None:
    """With less motion it is seen on its tile, and then on the album."""
    seconds, image = flight.seconds, sticker(flight.picture, _SIZE)
    flown = paint.motion(span(seconds, _FLIES, _LANDS))
    if flown == 1:
        paint.sprite(sticker(flight.picture, _STUCK, askew(flight.picture)), album + Vector2(4, 0))
        paint.picture("✨", album + Vector2(-70, -20), 48, paint.motion(span(seconds, _LANDS, _LANDS + 0.2)))
        return
    peeled = paint.motion(span(seconds, _PEELS, _HELD))
    held = Vector2(flight.start.center) + _LIFT * (
        0 if paint.settings.reduced_motion else ease_in_out(peeled)
    )
    size = lerp(flight.start.width, max(_SIZE, flight.start.width * 1.1), overshoot(peeled))
    centre = held.lerp(album, ease_in_out(flown)) - Vector2(0, 160 * arc(flown))
    for behind in (0.08, 0.16, 0.24) if flown else ():
        if (t := flown - behind) > 0:
            paint.disc(held.lerp(album, ease_in_out(t)) - Vector2(0, 160 * arc(t)), 12, CREAM, 1 - 2 * behind)
    angle = 26 * arc(peeled) + 10 * peeled * (1 - flown) - 30 * arc(flown)
    size = lerp(size, _STUCK, flown)
    paint_sunburst(paint, centre, size * 0.85 * peeled, GOLD, seconds * 4)  # a white edge is lost on a board
    paint.sprite(image, centre, size / _SIZE, angle)
