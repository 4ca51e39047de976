"""Make it: every pick lands on the creature, and those that nobody matched fall off again."""

from collections.abc import Sequence

import pygame
from pygame import Vector2

from game.engine.tween import arc, ease_in_out, span
from game.match_game.art.bending import bent
from game.match_game.art.props import prop_image
from game.match_game.screens.reveal.pile.antics import Nudge, Part
from game.match_game.screens.reveal.pile.arranging import Place, arrange
from game.match_game.screens.reveal.pile.picks import Pick, Subject
from game.match_game.screens.reveal.pile.pile import Groups, Pile
from game.match_game.screens.studio.studio import Studio
from game.rules.match_game.questions import Placement
from game.ui.painter import Image, Painter, canvas
from game.ui.surface_cache import cached_surfaces

BOW_SECONDS = 2.4
_SHED_AFTER_MATCH, _SHED_AFTER_MISS, _FALL = 0.4, 1.3, 0.6  # seconds
_ROSES = (-0.42, 0.4, -0.3, 0.28, -0.36, 0.46)  # where each lands, in widths of the area from its middle


class Making(Pile):
    def __init__(self, studio: Studio, area: pygame.Rect, subject: Subject) -> None:
        super().__init__(studio, area, subject)
        self._falling: Sequence[Place] | None = None  # none until they have been shed
        self._fallen_for = 0.0
        self._bowed_for: float | None = None

    def lasting(self, groups: Groups) -> Groups:
        return {group: picks for group, picks in groups.items() if len(picks) > 1}

    def update(self, dt: float) -> None:
        super().update(dt)
        dt *= self.studio.scene.settings.speed
        self._fallen_for += dt
        if self._bowed_for is not None:
            self._bowed_for += dt
        if self.concluded and self.since_verdict > (_SHED_AFTER_MATCH if self.winners else _SHED_AFTER_MISS):
            self._shed()

    def _shed(self) -> None:
        if self._falling is not None:
            return
        lasting = self.lasting(self.groups)
        self._falling = [self.place_of_group(group) for group in self.groups if group not in lasting]
        self._fallen_for, self.antic = 0.0, None
        if self._falling:
            self.studio.audio.play("whoosh")
            self.shift_to([pick for picks in lasting.values() for pick in picks])

    def take_a_bow(self) -> None:
        self._shed()
        self._bowed_for, self.winners = 0.0, ()
        for side in (-1, 1):
            self.studio.confetti.burst((self.area.centerx + side * 380, self.area.bottom), 60, 1700)

    def acting(self, part: Part) -> Nudge:
        """What it wears bows with it, and what it rides and holds stays put."""
        if self._bowed_for is None:
            return super().acting(part)
        if part.place.placement in (Placement.UNDER, Placement.BESIDE):
            return Nudge()
        seconds, subject = self._bowed_for, part.pile.subject
        angle = 28 * ease_in_out(arc(span(seconds, 0.3, 1.3))) - 28 * ease_in_out(
            arc(span(seconds, 1.3, 2.3))
        )
        from_foot = part.place.centre - subject.centre - subject.outline.foot
        return Nudge(from_foot.rotate(-angle) - from_foot, angle)

    def paint_faces(
        self, paint: Painter, picks: Sequence[Pick], faces: Sequence[Vector2], part: Part, nudge: Nudge
    ) -> None:
        if self._bowed_for is None:
            super().paint_faces(paint, picks, faces, part, nudge)

    def paint_behind(self, paint: Painter) -> None:
        super().paint_behind(paint)
        if self._bowed_for is not None:
            self.paint_rays(paint, self.area.center, self.area.height * 0.54)

    def paint(self, paint: Painter) -> None:
        super().paint(paint)
        if (t := self._fallen_for / _FALL) < 1 and not paint.settings.reduced_motion:
            for place in self._falling or ():
                side = 1 if place.centre.x > self.arranged.subject.centre.x else -1
                centre = place.centre + Vector2(side * 520 * t, 420 * t * t - 200 * arc(t))
                paint.sprite(prop_image(place.prop, 136), centre, 1.2 * (1 - t**3), -side * 300 * t)
        for number, across in enumerate(_ROSES if self._bowed_for is not None else ()):
            if t := paint.motion(span((self._bowed_for or 0) - 0.18 * number, 0, 0.5)):
                end = Vector2(self.area.centerx + across * self.area.width, self.area.bottom - 50)
                centre = end + Vector2(across * 500, 260) * (1 - t) - Vector2(0, 300 * arc(t))
                paint.picture("🌹", centre, 88, angle=round(across * 170 + 360 * (1 - t)))


@cached_surfaces(megabytes=1)
def portrait(creature: Subject, size: tuple[int, int]) -> Image:
    """It has all that it has kept."""
    sheet = canvas(size)
    arranged = arrange(creature.picture, creature.kept, pygame.Rect((0, 0), size).inflate(-16, -16))
    for place in sorted((arranged.subject, *arranged.things), key=lambda place: place.layer):
        sheet.sprite(bent(prop_image(place.prop, place.size), place.angle), place.centre)
    return sheet.finished()
