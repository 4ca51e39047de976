"""What the stages share on which a pick is one press, and the question is read over its tiles."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame.typing import Point

from game.engine.tween import overshoot, span
from game.match_game.flow import Phase, Result, Turn
from game.match_game.host_lines import Cue, Occasion
from game.match_game.screens.reveal.reveal import Reveal
from game.match_game.screens.stages.stage import Stage
from game.match_game.screens.studio.beats import BRISK, OPENINGS, Beat
from game.match_game.screens.studio.players import READY, paint_face, seat_colour
from game.match_game.screens.studio.signs import Sign, paint_sign, paint_subject
from game.match_game.screens.studio.studio import Studio
from game.match_game.screens.tiles.button_tiles import Print, TileLook, paint_tiles, tiles_at
from game.match_game.screens.tiles.tile import Tile
from game.rules.match_game.questions import Answer, Kind
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK, SCREEN, WHITE

_TICK = ((-0.58, 0.06), (-0.4, -0.12), (-0.16, 0.12), (0.4, -0.44), (0.58, -0.26), (-0.16, 0.48))


class BriskStage(Stage):
    """Subclasses write `tile_rects`, `board_place`, `queue_score`, `paint_answering` and `paint_reveal`."""

    timing = BRISK

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self.dealt = 0.0  # seconds since the tiles began to come on
        self.tile_look = TileLook(self.go.round.look.entrance, _players_prints(studio))

    def tile_rects(self, seat: int) -> list[pygame.Rect]:
        """It has one for each place on that player's wall, empty ones included."""
        raise NotImplementedError

    def update(self, dt: float) -> None:
        if self.studio.beat not in OPENINGS:
            self.dealt += dt * self.studio.scene.settings.speed

    def tiles_of(self, seat: int) -> list[Tile]:
        return tiles_at(self.studio.view.current.wall_of(seat), self.tile_rects(seat))

    def paint_announcement(self, paint: Painter, sign: Sign) -> None:
        studio, shown = self.studio, self.studio.timeline.elapsed
        paint_sign(paint, self.trim, sign, shown, 0, studio.seconds)
        for index, picture in enumerate(sign.pictures):
            if pop := overshoot(paint.motion(span(shown, 0.3 + index * 0.15, 0.6 + index * 0.15))):
                x = SCREEN.centerx + (index - (len(sign.pictures) - 1) / 2) * 200
                centre = (x, 790 + paint.sway(shown - index * 0.2, 1.2, 10))
                paint.disc(centre, 94, CREAM)
                paint.picture(picture, centre, 136, pop)
        studio.host.paint(paint, (1690, 780), 120, studio.seconds)

    # The score.

    @property
    def counted(self) -> bool:
        return self._climbed == 1

    @property
    def _climbed(self) -> float:
        timeline = self.studio.timeline
        return span(timeline.elapsed, 0.5, 1.4) if timeline.name is Beat.SCORES else 1.0

    def score_shown(self, side: int) -> int:
        view = self.studio.view
        change = view.current.result.changes[side] if view.current.result else 0
        return view.scores[side] - round(change * (1 - self._climbed))

    def queue_verdict(self, result: Result, occasion: Occasion, lines: Sequence[str], seconds: float) -> None:
        """The host says these lines, and the beat lasts at least so many seconds."""
        studio = self.studio

        def shrug() -> None:
            studio.audio.play("no_match")
            studio.host.react(occasion, *lines)

        begin = partial(self.cheer, result.collectors, occasion, lines) if result.collectors else shrug
        seconds = max(seconds, studio.audio.voice.seconds(*lines) + 0.2)
        studio.timeline.add(Beat.SCORES, studio.scene.to_read(seconds), begin, skippable=True, grace=0.6)

    def cheer(self, seats: Sequence[int], occasion: Occasion, lines: Sequence[str]) -> None:
        studio, big = self.studio, occasion is Cue.PEOPLE_MATCH
        studio.audio.play("triple" if big else "point")
        studio.host.react(occasion, *lines)
        studio.scene.couch.app.shake(22 if big else 8)
        for seat in seats:
            studio.confetti.burst(self.board_place(seat).center, 70 if big else 30, 1600)
            studio.scene.rumble(seat, 0.9 if big else 0.5, 0.45)

    # Parts of the picture.

    def call_for(self, seat: int) -> Turn | None:
        """That seat's turn to pick, if they have still to say that they have the pad."""
        turns = self.studio.view.open_turns
        return next((turn for turn in turns if turn.seat == seat and not (turn.begun or turn.writing)), None)

    def goes_later(self, seat: int) -> bool:
        view = self.studio.view
        queueing = {turn.seat for turn in view.current.turns} - {turn.seat for turn in view.open_turns}
        return seat in queueing and not (view.phase is Phase.READING and not view.current.together)

    def rise(self, paint: Painter) -> float:
        """How much of their rise the boards have still to make, from 1 to 0."""
        timeline = self.studio.timeline
        return (
            1 - overshoot(paint.motion(span(timeline.elapsed, 0, 0.3)))
            if timeline.name is Beat.BOARDS_UP
            else 0
        )

    def tremble(self, paint: Painter, reveal: Reveal, seat: int) -> float:
        timeline = self.studio.timeline
        return paint.sway(timeline.elapsed, 0.36, 4 + 10 * timeline.t) if reveal.is_awaited(seat) else 0

    def paint_tiles_of(self, paint: Painter, seats: Sequence[int]) -> None:
        """Paints the tiles that these seats share."""
        studio, rects = self.studio, self.tile_rects(seats[0])
        wall, layouts = studio.view.current.wall_of(seats[0]), studio.layouts_of(seats)
        paint_tiles(paint, wall, rects, layouts, self.dealt, studio.tile_reader.lit, self.tile_look)

    def paint_subject(self, paint: Painter, centre: Point, radius: int) -> None:
        """Paints the question's own picture, or else the round's emblem."""
        picture = self.studio.view.current.question.picture or self.go.round.look.emblem
        paint_subject(paint, picture, centre, radius, self.dealt)

    def paint_face(self, paint: Painter, seat: int, centre: Point, radius: int) -> None:
        paint_face(paint, self.studio.seats[seat], centre, radius, self.studio.asleep(seat))

    def paint_progress(self, paint: Painter, seat: int, centre: Point, radius: int) -> None:
        """Shows a tick once that player has answered, and until then what they are doing."""
        view = self.studio.view
        if view.current.hands[seat]:
            self.paint_tick(paint, seat, centre, radius + 4)
            return
        if self.goes_later(seat):
            doing = "⏳"
        elif view.phase is not Phase.READING and seat not in (
            *view.still_answering,
            *(t.seat for t in view.open_turns),
        ):
            doing = "💤"
        else:
            doing = "💭" if view.current.wall else "✏️"
        paint.disc(centre, radius, INK)
        bob = 0 if doing in "⏳💤" else paint.sway(self.studio.seconds, 1.0, radius / 10)
        paint.picture(doing, (centre[0], centre[1] + bob), radius * 3 // 2)

    def paint_tick(self, paint: Painter, seat: int, centre: Point, radius: int) -> None:
        """Says that this player has answered, and is the same whatever they picked."""
        x, y = centre[0], centre[1] - self.studio.gestures[seat].wave.hop(14)
        paint.disc((x, y), radius, WHITE)
        paint.disc((x, y), radius - 6, READY)
        paint.polygon([(x + dx * radius, y + dy * radius) for dx, dy in _TICK], WHITE)


def _players_prints(studio: Studio) -> dict[Answer, Print]:
    """A tile that stands for a player has their colour and their face, hat and all."""
    view = studio.view
    if view.current.question.kind is not Kind.WHO:
        return {}
    return {
        answer: Print(answer.text, member.player.face, seat_colour(view, seat))
        for answer in filter(None, view.current.wall)
        for seat, member in enumerate(studio.seats)
        if answer.picture == member.player.avatar and answer.text.startswith(member.player.name)
    }
