"""The Show's reveal: answers fly from the desks to the question's picture, and the host sums up."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import Vector2

from game.engine.tween import arc, ease_in_out, overshoot, span
from game.match_game.flow import Moment, Phase, Result, Scored, creature_of, marks_of, stars_of
from game.match_game.flow.stickers import WonPicture
from game.match_game.host_lines import Cue, Occasion, match_cue
from game.match_game.screens.layout import DESKS, STAGE
from game.match_game.screens.reveal.pile import new_pile
from game.match_game.screens.reveal.pile.making import Making
from game.match_game.screens.reveal.reveal import Reveal
from game.match_game.screens.stages.brisk import BriskStage
from game.match_game.screens.stages.show.bow import Bow
from game.match_game.screens.stages.show.desks import Desks
from game.match_game.screens.stages.show.places import MIDDLE, desk_place, meter_place
from game.match_game.screens.studio.beats import BRISK, Beat
from game.match_game.screens.studio.players import seat_colour
from game.match_game.voice_lines import STAR_LINES
from game.rules.match_game.scoring import Group
from game.rules.match_game.show import stars_for
from game.rules.stickers.page import Sticker
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, MINT, WHITE
from game.ui.reaction import NEVER_MIND, THRILLED

TIMING = replace(BRISK, boards_up=0.25, breath=0.4, turn=0.7, objection=4)
HURRIED_TIMING = replace(TIMING, boards_up=0.1, breath=0, turn=0.8)
_VERDICT, _HURRIED_VERDICT = 4.0, 2.2  # seconds in which to laugh at the finished picture
_VOLLEY, _HURRIED_VOLLEY = 0.66, 0.36  # seconds from the first throw of a batch to its last, at the most
_BETWEEN_THROWS = 0.3

_PILE = MIDDLE.move_to(top=STAGE.top - 8, height=DESKS.top - STAGE.top + 6)
_HEADLINE = STAGE.move_to(top=STAGE.top - 10, height=124)
_UNDER_HEADLINE = _PILE.move_to(top=_HEADLINE.bottom - 24, height=_PILE.bottom - _HEADLINE.bottom + 24)
_CARD = pygame.Rect(0, 0, 76, 92)  # face down, in a player's hand


class ShowReveal:
    def __init__(self, stage: BriskStage, desks: Desks) -> None:
        self._stage = stage
        self._studio = stage.studio
        self._desks = desks
        self._hurried = stage.go.round.hurried
        self.pile = new_pile(stage.studio, _PILE if stage.studio.view.current.wall else _UNDER_HEADLINE)
        self.bow: Bow | None = None

    def update(self, dt: float) -> None:
        if (
            self._studio.beat is not Beat.TURN_BOARD
        ):  # the phones are told of a batch as soon as its beat ends
            self.pile.throw_the_rest()
        self.pile.update(dt)

    # The answers.

    def batches(self, order: Sequence[int]) -> list[Group]:
        """Only the last answer is kept waiting, so six people take little longer than two."""
        return [tuple(order)] if self._hurried else [tuple(order[:-1]), (order[-1],)]

    def throw(self, reveal: Reveal, seat: int) -> None:
        volley = _HURRIED_VOLLEY if self._hurried else _VOLLEY
        apart = min(_BETWEEN_THROWS, volley / max(1, len(reveal.latest) - 1))
        self.pile.throw(seat, self._card_place(seat), after=apart * reveal.latest.index(seat))

    def _card_place(self, seat: int) -> Vector2:
        return Vector2(desk_place(seat, len(self._studio.seats)).midtop) + Vector2(92, 58)

    def board_place(self, seat: int) -> pygame.Rect:
        """The boards stand here, in place of the pile, while the matches are being settled."""
        players = len(self._studio.seats)
        pitch = min(320, 1290 // players)
        board = pygame.Rect(0, 0, pitch - 26, 230)
        return board.move_to(midbottom=(MIDDLE.centerx + (seat - (players - 1) / 2) * pitch, DESKS.top - 24))

    # The verdict.

    def win_sticker(self, won: WonPicture) -> None:
        studio, sticker = self._studio, Sticker(won.picture, won.word)
        if won.is_creature and isinstance(self.pile, Making) and (creature := creature_of(studio.view)):
            self.bow = Bow(studio, self.pile, creature.name, studio.scene.keep_sticker(sticker))
        else:
            studio.scene.win_sticker(sticker, self.pile.place_of(won.seat), studio.timeline)

    def queue_score(self, scored: Scored) -> None:
        studio, result = self._studio, scored.result
        occasion = self.pile.conclude(result.collectors) or self._occasion(scored)
        lines = self._lines(result, occasion)
        seconds = max(_HURRIED_VERDICT if self._hurried else _VERDICT, studio.audio.voice.seconds(*lines))
        begin = partial(self._sum_up, result.collectors, occasion, lines)
        studio.timeline.add(Beat.SCORES, studio.scene.to_read(seconds), begin, skippable=True, grace=0.6)
        if self.bow:
            self.bow.queue()

    def _occasion(self, scored: Scored) -> Occasion:
        alike = len(scored.result.collectors)
        if alike > 2 or (alike == 2 and scored.moment is Moment.SCORE):
            return match_cue(alike)
        return scored.moment

    def _lines(self, result: Result, occasion: Occasion) -> list[str]:
        """There is time for one line, and against the clock for none but a new star's."""
        view = self._studio.view
        if (stars := stars_of(view)) > stars_for(
            result.scores[0] - result.changes[0], marks_of(view.options)
        ):
            return [STAR_LINES[stars - 1]]
        return [] if self._hurried else [self._studio.host.line_for(occasion)]

    def _sum_up(self, winners: Sequence[int], occasion: Occasion, lines: Sequence[str]) -> None:
        studio = self._studio
        studio.host.react(occasion, *lines)
        if winners:
            studio.audio.play("point" if occasion is Cue.TUGGING else "triple")
            studio.scene.couch.app.shake(8 + 3 * len(winners))
        elif not isinstance(occasion, Cue):  # a pile that goes wrong makes its own noise
            studio.audio.play("no_match")
        for seat, gestures in enumerate(studio.gestures):
            gestures.reaction.show(THRILLED if seat in winners else NEVER_MIND)
        for seat in winners:
            studio.scene.rumble(seat, 0.9, 0.45)

    # The picture.

    def paint(self, paint: Painter, reveal: Reveal) -> None:
        studio, result = self._studio, self._studio.view.current.result
        settling = studio.view.phase is Phase.SETTLING
        if settling:
            self._paint_boards(paint, reveal)
        else:
            self.pile.paint(paint)
        for seat, board in enumerate(reveal.boards):
            thrown = reveal.turn_of(seat) > 0 and not self.pile.is_waiting(seat)
            happy = studio.beat is Beat.BOW or bool(result and seat in result.collectors)
            words = f"“{board.front.words}”" if board.front.counts else board.front.words
            said = words if thrown and not settling and studio.beat is not Beat.BOW else None
            self._desks.paint_standing(paint, seat, happy, said)
            if not thrown:
                self._paint_card(paint, reveal, seat)
        if settling or studio.beat is Beat.AGREE:
            paint.panel(_HEADLINE, INK, 40, 0)
            reveal.paint_headline(paint)
        elif result and result.collectors and studio.beat is Beat.SCORES:
            self._paint_points(paint, result, studio.timeline.elapsed)

    def _paint_card(self, paint: Painter, reveal: Reveal, seat: int) -> None:
        stage = self._stage
        card = _CARD.move_to(center=self._card_place(seat) + Vector2(stage.tremble(paint, reveal, seat), 0))
        paint.panel(card.inflate(8, 8), INK, 20, 0)
        paint.panel(card, seat_colour(self._studio.view, seat), 16, 6)
        paint.picture("❔", card.move(0, -3).center, 60)

    def _paint_boards(self, paint: Painter, reveal: Reveal) -> None:
        stage = self._stage
        stage.paint_subject(paint, (MIDDLE.centerx, _HEADLINE.bottom + 96), 84)
        for seat, board in enumerate(reveal.boards):
            joined = any(seat in group for group in reveal.matches)
            board.paint(paint, board.rect.center, 1, GOLD if joined else None)
            paint.disc(board.rect.topleft, 32, seat_colour(self._studio.view, seat))
            stage.paint_face(paint, seat, board.rect.topleft, 27)

    def _paint_points(self, paint: Painter, result: Result, since: float) -> None:
        """They pop out beside the meter, and drop into it."""
        pop = overshoot(paint.motion(span(since, 0, 0.3)))
        if not self._stage.go.round.apart:
            words = _cheer_for(len(result.collectors), len(self._studio.seats))
            paint.text(
                words, (_PILE.centerx - 330, _PILE.bottom - 104, 660, 112), 92, GOLD, outline=8, scale=pop
            )
        meter = meter_place(len(self._studio.seats))
        if (flown := span(since, 0.7, 1.2)) < 1:
            t = ease_in_out(0 if paint.settings.reduced_motion else flown)
            centre = Vector2(meter.right + 110, meter.top + 70).lerp(meter.move(0, -160).midbottom, t)
            box = pygame.Rect(0, 0, 230, 110).move_to(center=centre - (0, 40 * arc(t)))
            paint.text(f"+{result.changes[0]}", box, 84, MINT if t else WHITE, outline=7, scale=pop)


def _cheer_for(alike: int, players: int) -> str:
    if alike == 2:
        return "MATCH!"
    return "EVERYBODY!" if alike == players else f"{alike} ALIKE!"
