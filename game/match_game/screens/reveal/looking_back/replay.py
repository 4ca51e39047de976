"""The show's best moment, played again on a strip of film."""

import pygame
from pygame import Vector2

from game.match_game.flow import way_of
from game.match_game.flow.moments import BestMoment, Merit
from game.match_game.host_lines import match_cue
from game.match_game.screens.layout import DESKS, STAGE
from game.match_game.screens.reveal.pile.picks import picks_in, subject_for
from game.match_game.screens.reveal.pile.pile import FLIGHT_SECONDS, Pile
from game.match_game.screens.reveal.pile.tags import paint_tag
from game.match_game.screens.studio.beats import Beat
from game.match_game.screens.studio.clock import paint_badge
from game.match_game.screens.studio.host_acts import PRESENT
from game.match_game.screens.studio.signs import Sign, paint_question
from game.match_game.screens.studio.studio import Studio
from game.match_game.voice_lines import Call
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT

_TITLES = {
    Merit.WINNING_LAMP: Call.WINNING_LAMP,
    Merit.BEST_MATCH: Call.BEST_MATCH,
    Merit.SILLIEST_PILE: Call.SILLIEST_PILE,
}
_FILM = pygame.Rect(STAGE.left + 110, STAGE.top, 1330, DESKS.bottom - STAGE.top - 4)
_EDGE = 72  # pixels at each side, for the holes
_TITLE = pygame.Rect(_FILM.left + _EDGE, _FILM.bottom - 112, _FILM.width - 2 * _EDGE, 104)
_PICTURE = pygame.Rect(_TITLE.left, _FILM.top + 14, _TITLE.width, _TITLE.top - _FILM.top - 18)
_FIRST_THROW, _VOLLEY, _VERDICT = 0.9, 0.8, 2.2  # seconds


class Replay:
    beat = Beat.REPLAY
    seconds = _FIRST_THROW + _VOLLEY + FLIGHT_SECONDS + _VERDICT

    def __init__(self, studio: Studio, moment: BestMoment) -> None:
        self._studio = studio
        self._played, self._title = moment.played, _TITLES[moment.merit]
        self._picks = picks_in(moment.played)
        leader = way_of(studio.view).go(studio.view, moment.played.number).leader
        face = None if leader is None else studio.seats[leader].player.face
        self.pile = Pile(studio, _PICTURE, subject_for(moment.played.question, face))

    def begin(self) -> None:
        self._studio.host.perform(PRESENT)
        self._studio.scene.announce("remix", Call.SEE_THAT_AGAIN, self._title)
        for number, pick in enumerate(self._picks):
            after = _FIRST_THROW + _VOLLEY * number / (len(self._picks) - 1)
            self.pile.throw_pick(pick, self._waiting_place(number), after)

    def _waiting_place(self, number: int) -> Vector2:
        """The players wait at the two sides, and throw from there."""
        side = number % 2 * 2 - 1
        return Vector2(
            _PICTURE.centerx + side * (_PICTURE.width / 2 - 76), _PICTURE.bottom - 80 - number // 2 * 130
        )

    def update(self, dt: float) -> None:
        studio, winners = self._studio, self._played.collectors
        self.pile.update(dt)
        if not self.pile.concluded and studio.timeline.elapsed >= self.seconds - _VERDICT:
            studio.host.act_out(self.pile.conclude(winners) or match_cue(len(winners)))
            if winners:
                studio.audio.play("triple")

    def paint(self, paint: Painter) -> None:
        studio = self._studio
        paint.panel(_FILM, INK, 24, 0)
        paint.panel(_PICTURE, NIGHT, 16, 0)
        rolled = 0 if paint.settings.reduced_motion else studio.seconds * 90 % 76
        with paint.clipped(_FILM.inflate(0, -16)):
            for y in range(_FILM.top - 76, _FILM.bottom, 76):
                for x in (_FILM.left + 18, _FILM.right - 54):
                    paint.panel((x, y + rolled, 36, 44), CREAM, 8, 0)
        for number, pick in enumerate(self._picks):
            if self.pile.is_waiting(pick.seat):
                paint_tag(paint, studio, pick.seat, self._waiting_place(number), 58)
        self.pile.paint(paint)
        paint.text(self._title, _TITLE, 80, GOLD)
        paint_question(paint, studio.decor.trim, Sign("Replay", self._played.question.text))
        paint_badge(paint, "🎬")
        studio.host.paint(paint, (1700, 730), 130, studio.seconds)
