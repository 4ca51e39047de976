"""The Pair game's picture: a side for each child, with the host and their one score between."""

from collections.abc import Sequence

import pygame

from game.engine.input.actions import MOUSE
from game.engine.tween import Timeline, arc, ease_in_out, overshoot, span
from game.engine.wording import word
from game.match_game.flow import Mode, Result, go_of
from game.match_game.records import Records
from game.match_game.screens.beats import Beat
from game.match_game.screens.button_tiles import at_rest, paint_tiles, tile_rects
from game.match_game.screens.contestants import READY
from game.match_game.screens.one_press.look import Intro, Look
from game.match_game.screens.pages import PAIR_PAGES
from game.match_game.screens.question_scene import QuestionScene
from game.match_game.screens.sprites import motion
from game.match_game.voice_lines import PAIR_ENDINGS, SECOND_TRIES, STAR_LINES, Call
from game.rules.match_game.pair import STARS_AT, WINNING_SCORE, PairRound, stars
from game.shell.playing.results import Outcome, Standing
from game.ui.effects import paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MINT, NIGHT, PINK, SAFE, SIDES, WHITE, Colour, mix
from game.ui.prizes import paint_unearned

_SIDES = (pygame.Rect(SAFE.left, 196, 716, 752), pygame.Rect(SAFE.right - 716, 196, 716, 752))
_HEADER = 104
_METER = pygame.Rect(SAFE.centerx - 36, 500, 72, 340)
_METER_TOP = 120  # the points that fill it
_INTROS = {
    PairRound.THINK_ALIKE: Intro("Think alike", ("🍎", "💖", "🍎"), Call.THINK_ALIKE_ROUND),
    PairRound.ABOUT_YOU: Intro("About you", ("🙋", "❓", "🔮"), Call.ABOUT_YOU_ROUND),
    PairRound.QUICK_FIRE: Intro("Quick fire", ("🍰", "⚡", "🍰"), Call.QUICK_FIRE_ROUND),
    PairRound.BIG_MATCH: Intro("The Big Match", ("💎", "💖", "💎"), Call.BIG_MATCH_ROUND),
}


def _area(seat: int) -> pygame.Rect:
    side = _SIDES[seat]
    return pygame.Rect(side.left + 12, side.top + _HEADER, side.width - 24, side.height - _HEADER - 20)


def _height_of(score: float) -> int:
    return round(_METER.bottom - 14 - (_METER.height - 28) * min(1.0, score / _METER_TOP))


class PairLook(Look):
    pages = PAIR_PAGES

    def __init__(self, scene: QuestionScene, timeline: Timeline[Beat]) -> None:
        super().__init__(scene, timeline)
        self._records = scene.couch.shared(Records)
        self._best = self._records.best(Mode.PAIR, scene.seats)

    @property
    def label(self) -> str:
        go = go_of(self.view)
        if go.round is PairRound.BIG_MATCH:
            return f"For {go.points} points"
        return f"Question {go.number} of {go.of}"

    @property
    def panels(self) -> Sequence[pygame.Rect]:
        return _SIDES

    @property
    def hurried(self) -> bool:
        return go_of(self.view).round is PairRound.QUICK_FIRE

    def intro(self) -> Intro | None:
        go = go_of(self.view)
        return _INTROS[go.round] if go.number == 1 else None

    def reading(self, lines: tuple[str, ...]) -> tuple[str, ...]:
        go = go_of(self.view)
        if go.about is not None:
            name, other = (word(self.scene.seats[seat].player.name) for seat in (go.about, 1 - go.about))
            return name, Call.ABOUT, other, Call.GUESS, *lines
        if go.round is PairRound.BIG_MATCH and go.number > 1:
            return SECOND_TRIES[
                min(2, len(self.view.current.barred))
            ] if go.number == 2 else Call.LAST_TRY, lines[0]
        if go.round is PairRound.BIG_MATCH and self.scene.devices and self.layouts_of(0, 1) != (MOUSE,):
            return *lines, Call.ARROWS_TOO
        return lines

    def new_card(self, seat: int) -> tuple[tuple[int, int], Colour]:
        return (420, 430), SIDES[seat]

    def centre_of(self, seat: int) -> tuple[float, float]:
        return _area(seat).move(0, -30).center

    def prize_lines(self, result: Result) -> list[str]:
        (score,), (change,) = result.scores, result.changes
        return [STAR_LINES[stars(score) - 1]] if stars(score) > stars(score - change) else []

    def finish(self) -> Outcome:
        (score,), seats = self.view.scores, self.scene.seats
        self._records.note(Mode.PAIR, seats, score)
        beaten = self._best is not None and self._records.best(Mode.PAIR, seats) != self._best
        if self._best is None:
            detail = "Can you beat that next time?"
        else:
            detail = (
                f"Your best ever! It was {self._best}"
                if beaten
                else f"Your best is {self._best}. Can you beat it?"
            )
        return Outcome(
            f"You win with {score} points!" if self.view.winners else f"{score} points together!",
            detail,
            [Standing(member, SIDES[seat], seat in self.view.winners) for seat, member in enumerate(seats)],
            prizes=[("⭐", score >= needed) for needed in STARS_AT],
            lines=(PAIR_ENDINGS[stars(score)], *[Call.NEW_BEST] * beaten),
        )

    def tile_places(self, seat: int) -> list[pygame.Rect]:
        area = _area(seat).inflate(-12, -12).move(self.muddles[seat].shake(14), 0)
        return tile_rects(area, len(self.view.current.wall_of(seat)))

    def paint_answering(self, paint: Painter) -> None:
        for seat in range(2):
            wall = self.view.current.wall_of(seat)
            rects = self.tile_places(seat)
            self._paint_side(paint, seat, () if self.called == seat else at_rest(wall, rects, self.shown))
            sign = (_SIDES[seat].right - 60, _SIDES[seat].top + 54)
            if self.view.current.hands[seat]:  # among the tiles, it would seem to point at one
                self.paint_tick(paint, seat, sign, 48)
            else:
                self.paint_sign_of(paint, seat, sign)
            if self.called == seat:
                self.paint_call(paint, seat, _area(seat))
                continue
            paint_tiles(paint, wall, rects, self.layouts_of(seat), self.shown, self.scene.tile_reader.lit)
        self._paint_meter(paint)

    def paint_reveal(self, paint: Painter) -> None:
        result, since = self.view.current.result, self.timeline.elapsed
        matched = bool(result and result.collectors)
        for seat, card in enumerate(self.cards):
            self._paint_side(paint, seat)
            x, y = self.centre_of(seat)
            if matched:
                paint_sunburst(paint, (x, y), 310, PINK, since)
                x += (90 - 180 * seat) * ease_in_out(motion(paint, span(since, 0, 0.3)))
                y -= abs(paint.sway(since, 0.9, 26))
            y += 90 * (1 - overshoot(motion(paint, span(self.shown, 0, 0.3))))
            card.paint(
                paint, (x + self.tremble_of(paint, seat), y), self.turn_of(seat), GOLD if matched else None
            )
            if result:
                pop = overshoot(motion(paint, span(since, 0, 0.3)))
                paint.picture(
                    "🤩" if matched else "🙃", (_SIDES[seat].right - 64, _SIDES[seat].top + 54), 80, pop
                )
        self._paint_meter(paint)
        if result and matched:
            self._paint_match(paint, result.changes[0], since)

    def _paint_side(self, paint: Painter, seat: int, under: Sequence[pygame.Rect] = ()) -> None:
        side, about = _SIDES[seat], go_of(self.view).about
        paint.panel(side, SIDES[seat], 36, under=[_area(seat)])
        answered = self.view.current.hands[seat] and not self.cards
        paint.panel(_area(seat), READY if answered else INK, 28, 0, under=under)
        self.paint_face(paint, seat, (side.left + 62, side.top + 53), 42)
        paint.text(
            self.scene.seats[seat].player.name, (side.left + 118, side.top + 14, 230, 80), 52, INK, "left"
        )
        if about is not None:
            tag = pygame.Rect(side.left + 356, side.top + 16, 246, 74)
            paint.panel(tag, GOLD if about == seat else CREAM, 37, 0)
            paint.picture("🙋" if about == seat else "🔮", (tag.left + 42, tag.centery), 54)
            if about == seat:
                paint.text("About me", (tag.left + 74, tag.top + 8, 162, 58), 36)
            else:
                paint.text("Guess", (tag.left + 72, tag.top + 8, 108, 58), 36)
                paint.picture(self.scene.seats[about].player.face, (tag.right - 38, tag.centery), 54)

    def _paint_meter(self, paint: Painter) -> None:
        score = self.score_shown(0)
        paint.panel(_METER, INK, 36, 0)
        if score:
            top = _height_of(score) - 4
            pygame.draw.rect(
                paint.surface, GOLD, (_METER.left + 12, top, 48, _METER.bottom - 12 - top), 0, 24
            )
        for needed in STARS_AT:
            y, won = _height_of(needed), score >= needed
            paint.surface.fill(WHITE, (_METER.left + 6, y - 2, _METER.width + 14, 4))
            paint.disc((_METER.right + 50, y), 36, CREAM if won else NIGHT)
            if won:
                paint.picture("⭐", (_METER.right + 50, y), 60)
            else:
                paint_unearned(paint, "⭐", (_METER.right + 50, y), 48)
        if self._best:
            y = min(_height_of(self._best), _METER.bottom - 40)
            paint.surface.fill(MINT, (_METER.left - 20, _height_of(self._best) - 3, _METER.width + 14, 6))
            paint.picture("🏆", (_METER.left - 54, y - 22), 46)
            paint.text(str(self._best), (_METER.left - 100, y + 2, 92, 42), 32, WHITE, outline=3)
        plate = pygame.Rect(SAFE.centerx - 110, 852, 220, 96)
        paint.panel(plate, GOLD if score >= WINNING_SCORE else CREAM, 30)
        paint.text(str(score), plate.move(0, -4), 76)

    def _paint_match(self, paint: Painter, points: int, since: float) -> None:
        pop = overshoot(motion(paint, span(since, 0, 0.3)))
        for seat in range(2):
            box = (_SIDES[seat].left + (90 - 180 * seat), _SIDES[seat].bottom - 132, _SIDES[seat].width, 130)
            paint.text("MATCH!", box, 110, GOLD, outline=7, scale=pop)
        if (flown := span(since, 0.2, 1.3)) < 1:
            y = 560 + 300 * ease_in_out(flown) - 120 * arc(flown) * (not paint.settings.reduced_motion)
            paint.text(
                f"+{points}", (SAFE.centerx - 130, y - 60, 260, 120), 100, mix(MINT, WHITE, 0.3), outline=7
            )
