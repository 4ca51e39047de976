"""Two of the players act a round's rule out, in pictures that need no reading."""

from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.engine.tween import arc, ease_in_out, overshoot, span
from game.match_game.flow.rounds.look import Ending, Look, Skit
from game.match_game.screens.studio.players import paint_face, seat_colour
from game.match_game.screens.studio.studio import Studio
from game.party.players import PHONE_PICTURE
from game.ui.effects import paint_sunburst
from game.ui.painter import Image, Painter, canvas
from game.ui.palette import CREAM, GOLD, INK, SCREEN, WHITE, Colour
from game.ui.pictures import Picture
from game.ui.surface_cache import cached_surfaces

SKIT_SECONDS = 3.0
_MIDDLE = Vector2(SCREEN.centerx, 640)
_SIDES = (-1, 1)
_TO_FACE, _TO_CARD, _TOGETHER = 490, 270, 104  # from the middle
_CARD = (190, 200)
_PICKS_AT, _TURNS_AT, _ENDS_AT = 0.5, 1.2, 1.9  # seconds


@dataclass(frozen=True)
class Acting:
    """One frame of a skit that has been running for `seconds`."""

    paint: Painter
    studio: Studio
    look: Look
    seconds: float

    def _done(self, start: float, lasts: float = 0.3) -> float:
        return self.paint.motion(span(self.seconds, start, start + lasts))

    def paint_skit(self, skit: Skit) -> None:
        faces = [member.player.face for member in self.studio.seats]
        picks = skit.picks or (faces[-1], faces[-1])
        ended = self._done(_ENDS_AT, 0.4)
        glad = skit.ending is not Ending.CLASH
        self._paint_choices(skit, skit.choices or tuple(faces[:3]), ended)
        for seat, pick in enumerate(picks):
            face = self._paint_player(seat, jumps=glad and ended == 1)
            self._paint_role(seat, face, pick)
            self._paint_card(skit.ending, seat, pick, ended)
        if ended:
            self._paint_prize(skit, picks[0], ended)

    def _paint_player(self, seat: int, jumps: bool = False) -> Vector2:
        paint, studio = self.paint, self.studio
        hop = abs(paint.sway(self.seconds - _ENDS_AT - 0.4, 0.7, 30)) if jumps else 0
        face = _MIDDLE + Vector2(_SIDES[seat] * _TO_FACE, -hop)
        paint.disc(face, 96, seat_colour(studio.view, seat))
        paint_face(paint, studio.seats[seat], face, 84)
        return face

    def _paint_choices(self, skit: Skit, choices: tuple[Picture, ...], ended: float) -> None:
        if skit.ending is Ending.WORN:
            self.paint.picture(choices[0], _MIDDLE + Vector2(0, -10), 250, overshoot(self._done(0)))
            return
        for index, choice in enumerate(choices):
            centre = _MIDDLE + Vector2((index - (len(choices) - 1) / 2) * 150, -196)
            scale = overshoot(self._done(index * 0.1)) * (1 - ended)
            self.paint.disc(centre, 66, CREAM, scale)
            self.paint.picture(choice, centre, 92, scale)

    def _paint_role(self, seat: int, face: Vector2, pick: Picture) -> None:
        """The leader thinks of their pick, which the other must guess."""
        paint = self.paint
        if not (roles := self.look.roles):
            return
        role = roles.others if seat else roles.leader
        paint.disc(face + Vector2(_SIDES[seat] * 70, 72), 44, WHITE)
        paint.picture(role.picture, face + Vector2(_SIDES[seat] * 70, 72), 62)
        pop, thought = overshoot(self._done(0.2)), _MIDDLE + Vector2(_SIDES[seat] * (_TO_FACE - 60), -206)
        paint.disc(thought + Vector2(_SIDES[seat] * 34, 86), 16, WHITE, pop)
        paint.disc(thought, 68, WHITE, pop)
        paint.picture("❓" if seat and not self._done(_TURNS_AT) else pick, thought, 88, pop)

    def _paint_card(self, ending: Ending, seat: int, pick: Picture, ended: float) -> None:
        paint, side = self.paint, _SIDES[seat]
        turned = self._done(_TURNS_AT + seat * 0.25)
        back = _card(self.look.emblem, seat_colour(self.studio.view, seat))
        card = _card(pick, CREAM) if turned > 0.5 else back
        away, scale, angle = float(_TO_CARD), overshoot(self._done(_PICKS_AT + seat * 0.2)), 0.0
        if ending is Ending.TOGETHER:
            away -= (_TO_CARD - _TOGETHER) * ease_in_out(ended)
        elif ending is Ending.CLASH:  # they bump, and bounce off crooked
            away -= (_TO_CARD - _TOGETHER) * (arc(ended) * 0.8 + ended * 0.3)
            angle = -side * 14 * span(ended, 0.5, 1)
        elif ending is Ending.WORN:
            scale *= 1 - ended
        centre = _MIDDLE + Vector2(side * away, 10)
        if 0 < turned < 1:
            paint.stretched(
                card, card.get_rect(width=round(_CARD[0] * abs(1 - 2 * turned))).move_to(center=centre)
            )
        else:
            paint.sprite(card, centre, scale, angle)

    def _paint_prize(self, skit: Skit, pick: Picture, ended: float) -> None:
        paint, pop = self.paint, overshoot(self._done(_ENDS_AT + 0.25))
        places = {
            Ending.APART: [(side * _TO_CARD, -180) for side in _SIDES],
            Ending.WORN: [(side * _TO_CARD, -60) for side in _SIDES],
        }.get(skit.ending, [(0, -190)])
        if skit.ending is Ending.WORN:
            paint.picture(pick, _MIDDLE + Vector2(0, -170 * ended - 90 * arc(ended)), 170)
        for place in places if pop else ():
            if skit.ending is not Ending.CLASH:
                paint_sunburst(paint, _MIDDLE + place, 104, GOLD, self.seconds - _ENDS_AT)
            paint.disc(_MIDDLE + place, 70, WHITE, pop)
            paint.picture(skit.prize, _MIDDLE + place, 104, pop)

    def paint_secret(self) -> None:
        """Each hides what they hold behind a cushion, and only then presses."""
        paint, hidden = self.paint, ease_in_out(self._done(0.7, 0.6))
        paint.picture(
            "🤫", _MIDDLE + Vector2(0, -70), 270, overshoot(self._done(0.1)), paint.sway(self.seconds, 1.4, 4)
        )
        for seat, side in enumerate(_SIDES):
            face = self._paint_player(seat)
            held = PHONE_PICTURE if self.studio.view.options.seats[seat].own_board else "🎮"
            cushion = pygame.Rect(0, 0, 230, 180).move_to(center=face + Vector2(-side * 224, 60))
            at = Vector2(cushion.centerx, cushion.centery - 210 * (1 - hidden))
            paint.disc(at, 82, CREAM)
            paint.picture(held, at, 124)
            wobble = paint.sway(self.seconds, 0.4, 4) if hidden == 1 else 0
            paint.panel(cushion.move(0, wobble), seat_colour(self.studio.view, seat), 60, 12)
            paint.ring(cushion.inflate(-28, -40).move(0, wobble - 6), WHITE, 46, 5)
            paint.picture("🔒", cushion.move(0, wobble - 6).center, 96, overshoot(self._done(1.4)))


@cached_surfaces(megabytes=1)
def _card(shown: Picture, colour: Colour) -> Image:
    paint, card = canvas(_CARD), pygame.Rect((0, 0), _CARD)
    paint.panel(card, colour, 26)
    if isinstance(shown, str) and shown.isalpha():
        paint.text(shown, card.inflate(-20, -20), 84, INK)
    elif colour == CREAM:
        paint.picture(shown, card.move(0, -4).center, 140)
    else:
        paint.ring(card.inflate(-22, -30).move(0, -4), WHITE, 18, 5)
        paint.disc(card.move(0, -4).center, 56, WHITE)
        paint.picture(shown, card.move(0, -4).center, 80)
    return paint.finished()
