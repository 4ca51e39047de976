"""The players' desks. Each shows at a glance whether its player leads, has answered or is waited for."""

import pygame
from pygame import Vector2

from game.match_game.flow import Turn
from game.match_game.flow.rounds.look import Role
from game.match_game.screens.answering.turns import ready_button
from game.match_game.screens.stages.brisk import BriskStage
from game.match_game.screens.stages.show.places import desk_place
from game.match_game.screens.studio.players import READY, paint_pad_of, seat_colour
from game.match_game.screens.studio.studio import Studio
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MIST, Colour, mix

_TAG = pygame.Rect(0, 0, 250, 54)
_LARGE = 450  # a wider desk has a taller heading


def inside_of(desk: pygame.Rect) -> pygame.Rect:
    """The part below the heading, which holds the player's copy of the answers."""
    heading = 96 if desk.width > _LARGE else 68
    return pygame.Rect(desk.left + 6, desk.top + heading, desk.width - 12, desk.height - heading - 12)


class Desks:
    def __init__(self, stage: BriskStage) -> None:
        self._stage = stage
        self._studio = stage.studio

    def _colour(self, seat: int) -> Colour:
        """It fades while its player waits for a pad."""
        colour = seat_colour(self._studio.view, seat)
        return mix(colour, MIST, 0.85) if self._stage.goes_later(seat) else colour

    def paint_for_picking(self, paint: Painter, seat: int, desk: pygame.Rect) -> None:
        """Leaves its inside for the tiles."""
        stage, studio, inside = self._stage, self._studio, inside_of(desk)
        heading, answered = inside.top - desk.top, studio.view.current.hands[seat]
        if seat == stage.go.leader:
            paint.panel(desk.inflate(12, 12), GOLD, 40, 0)
        paint.panel(desk, self._colour(seat), 34)
        paint.panel(inside, READY if answered else mix(stage.go.round.look.colour, INK, 0.78), 28, 0)
        radius, y = heading // 2 - 6, desk.top + heading // 2 + 2
        stage.paint_face(
            paint, seat, (desk.left + radius + 10, y - studio.gestures[seat].nod.hop(12)), radius
        )
        name = pygame.Rect(
            desk.left + 2 * radius + 16, desk.top + 12, desk.width - 4 * radius - 28, heading - 18
        )
        paint.text(studio.name(seat), name, heading // 2 + 4, INK)
        stage.paint_progress(paint, seat, (desk.right - radius - 8, y), radius)
        self._paint_role(paint, seat, desk)

    def _paint_role(self, paint: Painter, seat: int, desk: pygame.Rect) -> None:
        """With two players both are tagged. With more, only the leader is, so that they stand out."""
        go = self._stage.go
        if (roles := go.round.look.roles) and go.leader is not None:
            if seat == go.leader:
                _paint_tag(paint, desk, roles.leader, GOLD)
            elif len(go.players) == 2:
                _paint_tag(paint, desk, roles.others, CREAM)

    def paint_standing(
        self, paint: Painter, seat: int, happy: bool = False, said: str | None = None
    ) -> Vector2:
        """Paints a player behind a low desk in the bottom row, and returns the middle of their face.

        What they `said` takes the place of their name.
        """
        studio, gestures = self._studio, self._studio.gestures[seat]
        place = desk_place(seat, len(studio.seats))
        bob = abs(paint.sway(studio.seconds, 0.8, 24)) if happy else paint.sway(studio.seconds + seat, 2.4, 3)
        face = Vector2(place.centerx, place.top + 62 - bob - gestures.nod.hop(14))
        paint.disc(face, 62, seat_colour(studio.view, seat))
        self._stage.paint_face(paint, seat, face, 55)
        desk = place.move_to(height=72, bottom=place.bottom)
        paint.panel(desk, self._colour(seat), 24)
        if said is None:
            paint.text(studio.name(seat), desk.inflate(-24, -16).move(0, -3), 44, INK)
        else:
            paint.panel(desk.inflate(-24, -8).move(0, -4), CREAM, 16, 0)
            paint.text(said, desk.inflate(-32, -6).move(0, -4), 44, INK)
        gestures.reaction.paint(paint, face + Vector2(84, -14), 36)
        if (roles := self._stage.go.round.look.roles) and seat == self._stage.go.leader:
            paint.disc(face + Vector2(-88, 8), 38, GOLD)
            paint.disc(face + Vector2(-88, 8), 33, INK)
            paint.picture(roles.leader.picture, face + Vector2(-88, 8), 48)
        return face


def call_words(studio: Studio, turn: Turn) -> str:
    if studio.borrows(turn):
        return f"Use {studio.name(turn.on_pad)}'s pad"
    return f"Pass the pad to {studio.name(turn.seat)}"


def paint_call(paint: Painter, studio: Studio, turn: Turn, area: pygame.Rect) -> None:
    """It stands in place of the tiles of somebody who must say that they have the pad."""
    large, seconds = area.height > _LARGE, studio.seconds
    paint.ring(area, GOLD, 28, 8)
    words = area.inflate(-32, 0).move_to(top=area.top + 14, height=area.height * 27 // 100)
    paint.text(call_words(studio, turn), words, 64 if large else 44, GOLD)
    holder = studio.seats[turn.on_pad if studio.borrows(turn) else turn.seat]
    pad = (area.centerx + paint.sway(seconds, 1.2, 12), area.top + area.height * 0.51)
    paint_pad_of(paint, holder, pad, 190 if large else 112)
    button = (area.centerx, area.top + area.height * 0.84)
    paint.sprite(ready_button(studio, turn), button, (2 if large else 1.7) + paint.sway(seconds, 0.9, 0.1))


def _paint_tag(paint: Painter, desk: pygame.Rect, role: Role, colour: Colour) -> None:
    tag = _TAG.move_to(midbottom=(desk.centerx, desk.top + 10))
    paint.panel(tag.inflate(8, 8), INK, 31, 0)
    paint.panel(tag, colour, 27, 0)
    paint.disc((tag.left + 30, tag.centery), 25, INK)
    paint.picture(role.picture, (tag.left + 30, tag.centery), 38)
    paint.text(role.tag, (tag.left + 66, tag.top + 4, tag.width - 82, tag.height - 8), 36, INK)
