"""The two who thought most alike, with all that they matched."""

import pygame
from pygame import Vector2

from game.engine.tween import ease_in_out, overshoot, span
from game.engine.wording import word
from game.match_game.flow.moments import Alike
from game.match_game.host_lines import Cue
from game.match_game.screens.reveal.pile.tags import paint_tag
from game.match_game.screens.studio.beats import Beat
from game.match_game.screens.studio.studio import Studio
from game.match_game.voice_lines import Call
from game.ui.effects import paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SAFE, WHITE, mix
from game.ui.stickers import edged

MOST_MATCHES = 21  # in the three longest rounds for two, and five lamps, with room to spare
_HEART = Vector2(SAFE.centerx, 420)
_TRAY = pygame.Rect(0, 676, 1360, 264).move_to(centerx=SAFE.centerx)
_ABREAST, _PITCH, _SIZE = 13, 100, 88
_COUNTS_FROM, _COUNTED_BY = 0.5, 1.9  # seconds


class MostAlike:
    beat = Beat.MOST_ALIKE

    def __init__(self, studio: Studio, alike: Alike) -> None:
        self._studio = studio
        self._alike = alike
        self._counted = 0
        if len(studio.seats) == 2:
            self._title = f"You matched on {len(alike.matches)} of {alike.asked} questions!"
            self._lines: tuple[str, ...] = (Call.COUNT_MATCHES, word(str(len(alike.matches))))
        else:
            one, other = map(studio.name, alike.seats)
            self._title = f"{one} and {other} thought most alike!"
            self._lines = (*studio.spoken_names(alike.seats), Call.MOST_ALIKE)
        self.seconds = max(_COUNTED_BY + 1.5, studio.audio.voice.seconds(*self._lines) + 0.3)

    def begin(self) -> None:
        self._studio.audio.play("whoosh")
        self._studio.host.react(Cue.PEOPLE_MATCH, *self._lines)
        for seat in self._alike.seats:
            self._studio.scene.rumble(seat, 0.6, 0.3)

    def _since_counted(self, number: int) -> float:
        each = min(0.25, (_COUNTED_BY - _COUNTS_FROM) / len(self._alike.matches))
        return self._studio.timeline.elapsed - _COUNTS_FROM - number * each

    def update(self, dt: float) -> None:
        while self._counted < len(self._alike.matches) and self._since_counted(self._counted) > 0:
            self._counted += 1
            self._studio.audio.play("peg")

    def paint(self, paint: Painter) -> None:
        studio, shown = self._studio, self._studio.timeline.elapsed
        paint_sunburst(paint, _HEART, 420, mix(studio.decor.sky[1], WHITE, 0.25), shown)
        paint.text(self._title, (SAFE.left, SAFE.top + 10, SAFE.width, 130), 92, GOLD, outline=7)
        apart = 560 - 270 * ease_in_out(paint.motion(span(shown, 0, 0.5)))
        for seat, side in zip(self._alike.seats, (-1, 1), strict=True):
            face = _HEART + Vector2(side * apart, -abs(paint.sway(shown, 1.0, 20)))
            paint_tag(paint, studio, seat, face, 138)
            paint.text(studio.name(seat), (face.x - 200, _HEART.y + 150, 400, 76), 60, WHITE, outline=5)
        paint.picture("❤️", _HEART, 256)
        paint.text(
            str(self._counted),
            pygame.Rect(0, 0, 190, 150).move_to(center=_HEART - (0, 8)),
            120,
            WHITE,
            outline=6,
        )
        paint.panel(_TRAY, INK, 44, 0, CREAM)
        self._paint_matches(paint)
        studio.host.paint(paint, (1744, 750), 110, studio.seconds)

    def _paint_matches(self, paint: Painter) -> None:
        matches = self._alike.matches
        rows = -(-len(matches) // _ABREAST)
        abreast = -(-len(matches) // rows)
        scale = min(2.0 / rows, _ABREAST / abreast)
        for number, answer in enumerate(matches[: self._counted]):
            row, column = divmod(number, abreast)
            from_middle = Vector2(column - (abreast - 1) / 2, (row - (rows - 1) / 2) * 1.15)
            pop = overshoot(paint.motion(span(self._since_counted(number), 0, 0.25)))
            image = edged(answer.picture or "✏️", round(_SIZE * scale))
            paint.sprite(image, _TRAY.center + from_middle * _PITCH * scale, pop)
