"""The lights come up on everybody together: with a fanfare for a win, and with applause for a loss."""

from collections.abc import Iterator

from pygame import Vector2

from game.engine.tween import overshoot, span
from game.match_game.art.light import BEAM, beam
from game.match_game.flow import finale_of
from game.match_game.host_lines import Cue
from game.match_game.screens.stages.finale.lamps_and_hearts import lamp_place, paint_lamps
from game.match_game.screens.stages.finale.spotlights import DARKNESS
from game.match_game.screens.studio import host_acts
from game.match_game.screens.studio.beats import Beat
from game.match_game.screens.studio.players import paint_face, seat_colour
from game.match_game.screens.studio.studio import Studio
from game.match_game.voice_lines import Call
from game.rules.match_game.show import Finale
from game.ui.effects import paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import GOLD, SAFE, SCREEN, WHITE

_SECONDS = 3.6
_BETWEEN_BURSTS = 0.45
_ROW_Y = 780


class CurtainCall:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._bursts = 0

    @property
    def _finale(self) -> Finale:
        return finale_of(self._studio.view)

    def queue(self) -> None:
        studio = self._studio
        studio.timeline.add(
            Beat.CURTAIN_CALL, studio.scene.to_read(_SECONDS), self._begin, skippable=True, grace=1.2
        )

    def _begin(self) -> None:
        studio = self._studio
        if not self._finale.won:
            studio.host.perform(host_acts.WAVE)
            studio.scene.announce("award", Call.NO_HEARTS)
            return
        studio.audio.play("win")
        studio.host.react(Cue.PEOPLE_MATCH, Call.EVERY_LAMP)
        studio.scene.couch.app.shake(24)
        for seat in range(len(studio.seats)):
            studio.scene.rumble(seat, 1.0, 0.8)

    def update(self) -> None:
        """Each lamp in turn throws confetti."""
        elapsed, finale = self._studio.timeline.elapsed, self._finale
        if finale.won and self._bursts * _BETWEEN_BURSTS <= min(elapsed, _SECONDS):
            self._studio.confetti.burst(lamp_place(finale, self._bursts % finale.lamps), 50, 1300)
            self._bursts += 1

    def paint(self, paint: Painter) -> None:
        studio, won, shown = self._studio, self._finale.won, self._studio.timeline.elapsed
        if darkness := round(DARKNESS * (1 - span(shown, 0, 0.8)), 1):
            paint.dim(darkness)
        for side in (-1, 1) if won else ():
            paint.image(
                beam(), (SCREEN.centerx - BEAM[0] // 2 + side * (380 + paint.sway(shown, 1.8, 240)), 0)
            )
        paint_lamps(paint, self._finale, studio.seconds)
        pop = overshoot(paint.motion(span(shown, 0.1, 0.5)))
        words, beside = ("You win!", "🏆") if won else ("What a show!", "👏")
        box = (SAFE.left + 380, 410, SAFE.width - 760, 220)
        place = paint.text(words, box, 190 if won else 140, GOLD if won else WHITE, outline=10, scale=pop)
        for x, lean in ((place.left - 140, 1), (place.right + 140, -1)):
            if won:
                paint_sunburst(paint, (x, place.centery), 130, WHITE, shown)
            paint.picture(beside, (x, place.centery), 160, pop, lean * paint.sway(shown, 0.7, 12))
        for seat, centre in enumerate(self._places()):
            jump = abs(paint.sway(shown - seat * 0.12, 0.9, 60)) if won else paint.sway(shown, 1.8, 6)
            at = centre + Vector2(0 if won else paint.sway(shown, 3.6, 24), -jump)
            paint.disc(at, 94, seat_colour(studio.view, seat))
            paint_face(paint, studio.seats[seat], at, 84)
            paint.text(studio.name(seat), (centre.x - 104, centre.y + 104, 208, 56), 44, WHITE, outline=4)
        studio.host.paint(paint, (1736, 720), 120, studio.seconds)

    def _places(self) -> Iterator[Vector2]:
        players = len(self._studio.seats)
        pitch = min(280, 1280 // players)
        return (
            Vector2(SCREEN.centerx + (seat - (players - 1) / 2) * pitch, _ROW_Y) for seat in range(players)
        )
