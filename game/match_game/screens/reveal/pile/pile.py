"""Answers fly to the question's picture and land on it. Those that match become one."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.engine.tween import arc, ease_out, lerp, overshoot, span
from game.match_game.art.bending import bent
from game.match_game.art.props import Card, Prop, front_part, prop_image, spotlight
from game.match_game.host_lines import Cue
from game.match_game.screens.reveal.pile.antics import (
    HEADROOM,
    MISSES,
    Antic,
    Nudge,
    Part,
    pressed,
    rejoice,
    spring,
)
from game.match_game.screens.reveal.pile.arranging import Arrangement, Place, Thing, arrange
from game.match_game.screens.reveal.pile.picks import Pick, Subject, pick_of
from game.match_game.screens.reveal.pile.tags import paint_tag, place_tags
from game.match_game.screens.studio.studio import Studio
from game.rules.match_game.questions import Placement
from game.ui.effects import paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import WHITE, mix
from game.ui.pictures import picture

FLIGHT_SECONDS = 0.42
_FLYING_SIZE = 136
_SETTLING_SECONDS = 0.22  # in which the others make room for one that has landed
_FLOOR = 34  # pixels of the spotlight's pool that lie in front of the pile
_SIDES = 50  # pixels that are left for the tags
_LARGEST_STICKER = 200  # a larger one would hide the joke as it peeled
_LANDINGS = {Placement.IN: "plop", Placement.UNDER: "bounce"}

Groups = dict[int, list[Pick]]  # in the order that they landed


@dataclass
class _Flight:
    pick: Pick
    start: Vector2
    seconds: float  # below 0 while it waits
    end: Vector2 | None = None  # it is found as it leaves, so that a volley is not all one frame's work


def _grouped(picks: Iterable[Pick]) -> Groups:
    groups: Groups = {}
    for pick in picks:
        groups.setdefault(pick.group, []).append(pick)
    return groups


def _key(part: Part) -> tuple[Prop, bool]:
    """It knows a part from one arrangement to the next."""
    return part.place.prop, part.number is None


class Pile:
    """It keeps its own time, and shows only what has been thrown, so it gives nothing away."""

    def __init__(self, studio: Studio, area: pygame.Rect, subject: Subject) -> None:
        self.studio = studio
        self.area = area
        self.subject = subject
        self.room = area.inflate(-2 * _SIDES, -HEADROOM - _FLOOR).move_to(top=area.top + HEADROOM)
        self.winners: Collection[int] = ()
        self.antic: Antic | None = None
        self.concluded = False
        self.since_verdict = 0.0
        self._flights: list[_Flight] = []
        self._came_from: dict[tuple[Prop, bool], Vector2] = {}
        self._newest: int | None = None  # the group that was last added to
        self._since_shift = math.inf
        self.put([])

    # What happens.

    def throw(self, seat: int, start: Point, after: float = 0) -> None:
        """That player's answer to the question that is on flies from here, `after` so many seconds."""
        if pick := pick_of(self.studio, seat):
            self.throw_pick(pick, start, after)

    def throw_pick(self, pick: Pick, start: Point, after: float = 0) -> None:
        self._flights.append(_Flight(pick, Vector2(start), -after))

    def is_waiting(self, seat: int) -> bool:
        """Whether that player's answer is to be thrown in a moment."""
        return any(flight.pick.seat == seat and flight.seconds < 0 for flight in self._flights)

    def throw_the_rest(self) -> None:
        for flight in self._flights:
            flight.seconds = max(0.0, flight.seconds)

    def put_answers(self, seats: Iterable[int]) -> None:
        """These players' answers are there at once, as when a saved game goes on."""
        self.put([pick for seat in seats if (pick := pick_of(self.studio, seat))])

    def put(self, picks: Sequence[Pick]) -> None:
        self._picks, self.groups = list(picks), _grouped(picks)
        self.arranged = self.arrange(self.groups)
        self.tags = self.arrange_tags()

    def land_all(self) -> None:
        while self._flights:
            self._land(self._flights.pop(0))

    def conclude(self, winners: Collection[int]) -> Cue | None:
        """The winning seats' things rejoice. With none, it goes wrong, and returns what the host sees."""
        self.crown(winners)
        if winners or len(self.groups) < 2:
            return None
        antics = MISSES[self.subject.placement]
        self.antic = antics[self.studio.view.asked % len(antics)]
        self.studio.audio.play(self.antic.sound)
        return self.antic.cue

    def crown(self, winners: Collection[int]) -> None:
        self.land_all()
        self.winners, self.concluded, self.since_verdict = winners, True, 0.0
        for group, picks in self.groups.items():
            if picks[0].seat in winners:
                self.studio.confetti.burst(self.place_of_group(group).centre, 30 * min(3, len(picks)), 1500)

    def update(self, dt: float) -> None:
        dt *= self.studio.scene.settings.speed
        self._since_shift += dt
        self.since_verdict += dt
        for count, flight in enumerate(self._flights, 1):
            flight.seconds += dt
            if flight.end is None and flight.seconds >= 0:
                groups = _grouped([*self._picks, *(each.pick for each in self._flights[:count])])
                flight.end = self._place_in(self.arrange(groups), groups, flight.pick.group).centre
        lands_at = 0 if self.studio.scene.settings.reduced_motion else FLIGHT_SECONDS
        while self._flights and self._flights[0].seconds >= lands_at:
            self._land(self._flights.pop(0))

    def _land(self, flight: _Flight) -> None:
        pick, merges = flight.pick, flight.pick.group in self.groups
        self.shift_to([*self._picks, pick], pick.group)
        self.landed(pick, merges)

    def shift_to(self, picks: Sequence[Pick], newest: int | None = None) -> None:
        """Everything springs from where it was to where it belongs among these."""
        self._came_from = {_key(part): part.place.centre for part in self.parts}
        self._newest, self._since_shift = newest, 0.0
        self.put(picks)

    def landed(self, pick: Pick, merges: bool) -> None:
        self.studio.audio.play("merge" if merges else _LANDINGS.get(self.subject.placement, "bonk"))
        self.studio.scene.rumble(pick.seat, 0.4, 0.1)
        if merges:
            self.studio.confetti.burst(self.place_of_group(pick.group).centre, 16, 900)

    # Where things are.

    def arrange(self, groups: Groups) -> Arrangement:
        subject = self.subject
        things = [Thing(picks[0].prop, subject.placement, len(picks)) for picks in groups.values()]
        return arrange(subject.picture, [*subject.kept, *things], self.room)

    def arrange_tags(self) -> list[list[Vector2]]:
        """Gives, for each group, where each of its faces is."""
        tagged = [(self.place_of_group(group), len(picks)) for group, picks in self.groups.items()]
        return place_tags(self.arranged, tagged, self.area)

    def _place_in(self, arranged: Arrangement, groups: Groups, group: int) -> Place:
        return arranged.things[len(self.subject.kept) + list(groups).index(group)]

    def place_of_group(self, group: int) -> Place:
        return self._place_in(self.arranged, self.groups, group)

    def lasting(self, groups: Groups) -> Groups:
        """Gives those that are still there after the verdict."""
        return groups

    def place_of(self, seat: int | None) -> pygame.Rect:
        """Says where a player's answer ends up, or with no seat the subject. A sticker peels off there."""
        groups = self.lasting(_grouped([*self._picks, *(flight.pick for flight in self._flights)]))
        group = next((pick.group for picks in groups.values() for pick in picks if pick.seat == seat), None)
        arranged = self.arrange(groups)
        place = arranged.subject if group is None else self._place_in(arranged, groups, group)
        size = min(place.size, _LARGEST_STICKER)
        return pygame.Rect(0, 0, size, size).move_to(center=place.centre)

    @property
    def parts(self) -> list[Part]:
        """The subject comes first, and this question's answers last."""
        arranged, room = self.arranged, self.room
        earlier = (arranged.subject, *arranged.things[: len(self.subject.kept)])
        return [
            *(Part(place, arranged, room, None) for place in earlier),
            *(
                Part(self.place_of_group(group), arranged, room, number, picks[0].seat in self.winners)
                for number, (group, picks) in enumerate(self.groups.items())
            ),
        ]

    def acting(self, part: Part) -> Nudge:
        if self.antic:
            return self.antic.move(part, self.since_verdict)
        return rejoice(part, self.since_verdict) if self.winners else Nudge()

    def _nudge(self, part: Part) -> Nudge:
        if self.studio.scene.settings.reduced_motion:
            return Nudge()
        nudge, since = self.acting(part), self._since_shift
        if since > 1:
            return nudge
        to_go = self._came_from.get(_key(part), part.place.centre) - part.place.centre
        nudge += Nudge(to_go * (1 - ease_out(span(since, 0, _SETTLING_SECONDS))))
        if self._newest is not None and part.place is self.place_of_group(self._newest):
            nudge += Nudge(Vector2(0, spring(since) * part.place.box.height / 2), squash=spring(since))
        return nudge + pressed(part, spring(since))

    # The picture.

    def paint(self, paint: Painter) -> None:
        """What is in the air is painted too, and may be outside the area."""
        self.paint_behind(paint)
        moved = [(part, self._nudge(part)) for part in self.parts]
        for part, nudge in moved:
            if part.winner:
                reach = min(300, 0.7 * max(part.place.box.size) + 40)
                self.paint_rays(paint, part.place.centre + nudge.offset, reach)
        for part, nudge in sorted(moved, key=lambda each: each[0].place.layer):
            self.paint_part(paint, part, nudge)
        subject, nudge = self.arranged.subject, moved[0][1]
        if any(each.placement is Placement.IN for each in self.arranged.things):
            front = front_part(self.subject.picture, subject.size)
            paint.sprite(bent(front, squash=nudge.squash), subject.centre + nudge.offset)
        self._paint_feeling(paint, subject, nudge)
        answers = moved[len(moved) - len(self.groups) :]
        for picks, faces, (part, nudge) in zip(self.groups.values(), self.tags, answers, strict=True):
            self.paint_faces(paint, picks, faces, part, nudge)
        self._paint_impact(paint)
        for flight in self._flights:
            if flight.end is not None:
                _paint_flight(paint, flight, flight.end)

    def paint_behind(self, paint: Painter) -> None:
        paint.sprite(spotlight((min(960, self.area.width), self.area.height)), self.area.center)

    def paint_rays(self, paint: Painter, centre: Point, reach: float) -> None:
        """They take the studio's colour, as gold would hide a yellow picture."""
        paint_sunburst(
            paint, centre, reach, mix(self.studio.decor.sky[1], WHITE, 0.5), self.since_verdict * 2
        )

    def paint_part(self, paint: Painter, part: Part, nudge: Nudge) -> None:
        place = part.place
        image = (
            picture(self.subject.picture, place.size)
            if part.is_subject
            else prop_image(place.prop, place.size)
        )
        mirrored = nudge.mirrored and part.is_subject
        paint.sprite(
            bent(image, place.angle + nudge.angle, nudge.squash, mirrored), place.centre + nudge.offset
        )

    def paint_faces(
        self, paint: Painter, picks: Sequence[Pick], faces: Sequence[Vector2], part: Part, nudge: Nudge
    ) -> None:
        centre, turn = part.place.centre, nudge.angle * isinstance(part.place.prop, Card)
        for pick, face in zip(picks, faces, strict=True):
            cheer = abs(paint.sway(self.since_verdict + 0.12 * pick.seat, 0.9, 14)) * part.winner
            paint_tag(
                paint,
                self.studio,
                pick.seat,
                centre + (face - centre).rotate(-turn) + nudge.offset - (0, cheer),
            )

    def _paint_feeling(self, paint: Painter, subject: Place, nudge: Nudge) -> None:
        if self.antic:
            by_head = Vector2(subject.box.right + 16, subject.box.top + 40) + nudge.offset
            paint.picture(
                self.antic.feeling, by_head, 84, overshoot(paint.motion(span(self.since_verdict, 0, 0.25)))
            )

    def _paint_impact(self, paint: Painter) -> None:
        t = self._since_shift / 0.3
        if self._newest is not None and t < 1 and not paint.settings.reduced_motion:
            place = self.place_of_group(self._newest)
            for angle in range(0, 360, 40):
                out = Vector2(max(place.box.size) * lerp(0.5, 0.85, ease_out(t)), 0).rotate(angle)
                paint.disc(place.centre + out, round(14 * (1 - t)) + 2, WHITE)


def _paint_flight(paint: Painter, flight: _Flight, end: Vector2) -> None:
    t = flight.seconds / FLIGHT_SECONDS
    rise = min(190.0, end.y - 90)
    spin = 360 * ease_out(t) * (1 if flight.start.x > end.x else -1)
    centre = flight.start.lerp(end, t) - Vector2(0, rise * arc(t))
    paint.sprite(prop_image(flight.pick.prop, _FLYING_SIZE), centre, lerp(0.7, 1.2, t), spin)
