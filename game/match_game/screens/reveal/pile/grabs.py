"""Keep apart: whoever is alone holds their thing up high, and those who grab the same one tug at it."""

import math
from collections.abc import Collection, Sequence

from pygame import Vector2

from game.engine.tween import arc, span
from game.match_game.art.bending import bent
from game.match_game.art.costume import open_glove
from game.match_game.art.props import prop_outline
from game.match_game.host_lines import Cue
from game.match_game.screens.reveal.pile.antics import Nudge, Part
from game.match_game.screens.reveal.pile.arranging import Arrangement, Place, in_steps
from game.match_game.screens.reveal.pile.picks import Pick
from game.match_game.screens.reveal.pile.pile import Groups, Pile
from game.match_game.screens.reveal.pile.tags import paint_tag
from game.match_game.screens.studio.players import seat_colour
from game.ui.painter import Painter
from game.ui.palette import INK

# Pixels, when there is just room.
_THING, _FACE, _ARM, _GAP, _SUBJECT = 168, 50, 44, 24, 240
_LARGEST_SCALE, _LEAST_BESIDE_SUBJECT = 1.4, 0.9
_SNAPS_AT, _GONE_AT = 1.1, 1.5  # seconds from the verdict


class Grabs(Pile):
    def conclude(self, winners: Collection[int]) -> Cue | None:
        self.crown(winners)
        if any(len(picks) > 1 for picks in self.groups.values()):
            self.studio.audio.play("tug")
            return Cue.TUGGING
        return Cue.ONE_EACH if len(self.groups) > 1 else None

    def landed(self, pick: Pick, merges: bool) -> None:
        self.studio.audio.play("tug" if merges else "catch")
        self.studio.scene.rumble(pick.seat, 0.4, 0.1)

    # Where things are.

    def arrange(self, groups: Groups) -> Arrangement:
        """They stand in a row. The question's picture joins it if there is room, or else is above it."""
        if not groups:
            return super().arrange(groups)
        room, picks = self.room, list(groups.values())
        widths = [_width(each) for each in picks]
        scale = min(_LARGEST_SCALE, room.width / (sum(widths) + _SUBJECT + _GAP))
        if in_row := scale >= _LEAST_BESIDE_SUBJECT:
            widths.insert(len(picks) // 2, _SUBJECT + _GAP)
        else:
            scale = min(1.0, self.area.width / sum(widths))
        middles = [
            room.centerx + scale * (sum(widths[:n]) + width / 2 - sum(widths) / 2)
            for n, width in enumerate(widths)
        ]
        if in_row:
            size = in_steps(_SUBJECT * scale)
            feet = prop_outline(self.subject.picture, size).box.bottom
            subject = Place(
                self.subject.picture, size, Vector2(middles.pop(len(picks) // 2), room.bottom - feet)
            )
        else:
            subject = Place(self.subject.picture, 200, Vector2(room.centerx, room.top + 76))
        things = []
        for each, x in zip(picks, middles, strict=True):
            size = in_steps(_THING * scale)
            height = prop_outline(each[0].prop, size).box.bottom
            held_at = scale * (2 * _FACE + 14) + height if len(each) == 1 else scale * _THING * 0.6
            things.append(Place(each[0].prop, size, Vector2(x, room.bottom - held_at), layer=1))
        return Arrangement(subject, things)

    def arrange_tags(self) -> list[list[Vector2]]:
        return [self._holders(self.place_of_group(group), len(picks)) for group, picks in self.groups.items()]

    def _holders(self, thing: Place, count: int) -> list[Vector2]:
        """Those who tug take the two sides in turn, each behind the last."""
        scale = thing.size / _THING
        floor = self.room.bottom - scale * _FACE
        if count == 1:
            return [Vector2(thing.centre.x, floor)]
        reach = thing.box.width / 2 + scale * (_ARM + _FACE)
        return [
            Vector2(thing.centre.x + (n % 2 * 2 - 1) * reach, floor - n // 2 * scale * 1.8 * _FACE)
            for n in range(count)
        ]

    # How they move.

    def _is_tugged(self, part: Part) -> bool:
        return part.number is not None and len(list(self.groups.values())[part.number]) > 1

    @property
    def _snapped(self) -> float:
        """How far what was tugged has flown off. With less motion it stays."""
        stays = not self.concluded or self.studio.scene.settings.reduced_motion
        return 0 if stays else span(self.since_verdict, _SNAPS_AT, _GONE_AT)

    def acting(self, part: Part) -> Nudge:
        if part.winner:
            return Nudge(Vector2(0, -26 * arc(self.since_verdict / 0.5 % 1)))
        if not self._is_tugged(part) or self._snapped:
            return Nudge()
        pull = math.sin(self.studio.seconds * math.tau / 0.6 + (part.number or 0))
        stretch = 0.1 + 0.06 * abs(pull) + 0.2 * self.concluded * span(self.since_verdict, 0, _SNAPS_AT)
        return Nudge(Vector2(20 * pull, 0), squash=stretch)

    def paint_part(self, paint: Painter, part: Part, nudge: Nudge) -> None:
        if not (self._is_tugged(part) and self._snapped):
            super().paint_part(paint, part, nudge)
        elif self._snapped < 1:
            super().paint_part(paint, part, Nudge(Vector2(200, -900) * self._snapped, -40))
        else:
            paint.picture("💨", part.place.centre, 96)

    def paint_faces(
        self, paint: Painter, picks: Sequence[Pick], faces: Sequence[Vector2], part: Part, nudge: Nudge
    ) -> None:
        thing, radius = part.place, round(_FACE * part.place.size / _THING)
        fallen = self._snapped if self._is_tugged(part) else 0
        for pick, face in zip(picks, faces, strict=True):
            side = 1 if face.x > thing.centre.x else -1
            at = face + nudge.offset + Vector2(side * (60 * nudge.squash + 16 * fallen), -50 * arc(fallen))
            middle = Vector2(thing.box.center) + nudge.offset
            if len(picks) == 1:
                hands = [middle + Vector2(way * radius * 1.3, thing.box.height * 0.42) for way in (-1, 1)]
            else:
                hands = [
                    middle + Vector2(side * thing.box.width * (0.5 + nudge.squash / 2), y) for y in (-22, 26)
                ]
            for hand in () if fallen else hands:
                self._paint_arm(paint, pick.seat, at, hand, radius)
            paint_tag(paint, self.studio, pick.seat, at, radius)
            if fallen:
                paint.picture(
                    "💫", at + Vector2(0, -radius - 12), 64, angle=paint.sway(self.since_verdict, 0.6, 16)
                )

    def _paint_arm(self, paint: Painter, seat: int, face: Vector2, hand: Vector2, radius: int) -> None:
        along = (hand - face).normalize()
        for colour, half in ((INK, 11), (seat_colour(self.studio.view, seat), 8)):
            across = along.rotate(90) * half
            paint.polygon([face + across, hand + across, hand - across, face - across], colour)
        paint.sprite(bent(open_glove(radius * 7 // 4), along.angle_to((0, -1))), hand)


def _width(picks: Sequence[Pick]) -> float:
    thing = prop_outline(picks[0].prop, _THING).box.width
    return max(thing, _THING) + _GAP if len(picks) == 1 else thing + 2 * (_ARM + 2 * _FACE + _GAP)
