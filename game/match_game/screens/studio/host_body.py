"""Paints the host in a pose: an emoji's face, the studio's hat and tie, and bendy arms and legs."""

from dataclasses import dataclass
from math import sqrt

from pygame import Vector2
from pygame.typing import Point

from game.match_game.art import costume
from game.match_game.art.bending import bent
from game.match_game.art.decor import Decor
from game.match_game.screens.studio.host_acts import Pose, Spot
from game.ui.painter import Image, Painter
from game.ui.palette import CREAM, INK, SCREEN, SKY, Colour
from game.ui.pictures import picture

FACE_ABOVE_FLOOR = 1.53  # in faces, as every length here is
_FACE, _HAT, _TIE, _CHEST = (0, -1.05), -1.67, (0, -0.5), (0, -0.26)  # from the hips
_SHOULDER, _HIP = (0.27, -0.42), 0.14
_ARM, _LEG = 0.7, 0.44
_THICKNESS, _EDGE = 0.075, 0.025
_JOINTS = 8
_WRIST_STEP = 12  # degrees


def paint_host(paint: Painter, decor: Decor, pose: Pose, centre: Point, size: int) -> None:
    """`centre` and `size` are the face's, as it stands at ease. It turns to the middle of the screen."""
    floor = Vector2(centre[0], centre[1] + FACE_ABOVE_FLOOR * size)
    body = _Body(paint, pose, floor, size, -1 if centre[0] > SCREEN.centerx else 1)
    body.paint_leg(pose.back_foot, -1)
    body.paint_leg(pose.foot, 1)
    body.paint_part(costume.blazer(size, decor.trim), _CHEST)
    body.paint_part(picture(pose.face, size), _FACE)
    body.paint_part(picture(decor.tie, size * 3 // 10), _TIE)
    body.paint_part(picture(decor.hat, size * 7 // 10), (0, _HAT - pose.hat_lift))
    body.paint_arm(pose.mic_hand, -1, pose.holds_mic)
    body.paint_arm(pose.hand, 1, False)


@dataclass(frozen=True)
class _Body:
    paint: Painter
    pose: Pose
    floor: Vector2
    size: int
    facing: int  # 1 to the right, or -1

    def _from_floor(self, spot: Point) -> Vector2:
        return self.floor + Vector2(spot[0] * self.facing, spot[1]) * self.size

    def _from_hips(self, spot: Spot) -> Vector2:
        return self._from_floor(Vector2(spot).rotate(self.pose.lean) + self.pose.hips)

    def paint_part(self, image: Image, spot: Spot) -> None:
        self.paint.sprite(bent(image, -self.pose.lean * self.facing), self._from_hips(spot))

    def paint_leg(self, foot: Spot, side: int) -> None:
        ankle, outwards = self._from_floor(foot), side * self.facing
        self._paint_limb(self._from_hips((side * _HIP, 0)), ankle, _LEG, Vector2(outwards, -0.2), SKY)
        raised = min(60, -100 * (foot[1] + 0.06))
        self.paint.sprite(bent(costume.shoe(self.size), raised * outwards, mirrored=outwards < 0), ankle)

    def paint_arm(self, hand: Spot, side: int, holds_mic: bool) -> None:
        shoulder, palm = self._from_hips((side * _SHOULDER[0], _SHOULDER[1])), self._from_hips(hand)
        outwards = side * self.facing
        elbow = self._paint_limb(shoulder, palm, _ARM, Vector2(0.8 * outwards, 0.6), CREAM)
        if holds_mic:
            self.paint.sprite(bent(costume.microphone(self.size), -12 * self.facing), palm)
        else:
            angle = round((palm - elbow).angle_to((0, -1)) / _WRIST_STEP) * _WRIST_STEP
            self.paint.sprite(bent(costume.open_glove(self.size), angle, mirrored=outwards < 0), palm)

    def _paint_limb(
        self, start: Vector2, end: Vector2, length: float, bends_to: Vector2, colour: Colour
    ) -> Vector2:
        """The nearer its ends, the more it bends. Returns the point that it bends towards."""
        slack = sqrt(max(0.0, (length * self.size) ** 2 - start.distance_squared_to(end)))
        bend = start.lerp(end, 0.5) + bends_to * (0.6 * slack + 0.04 * self.size)
        steps = [joint / _JOINTS for joint in range(_JOINTS + 1)]
        line = [start.lerp(bend, t).lerp(bend.lerp(end, t), t) for t in steps]
        across = [Vector2(0, 1).rotate((bend - start).lerp(end - bend, t).angle) for t in steps]
        for shade, thickness in ((INK, _THICKNESS + _EDGE), (colour, _THICKNESS)):
            radius = round(thickness * self.size)
            edges = [
                [at + way * radius * side for at, way in zip(line, across, strict=True)] for side in (1, -1)
            ]
            self.paint.polygon([*edges[0], *reversed(edges[1])], shade)
            for joint in (start, line[_JOINTS // 2]):
                self.paint.disc(joint, radius, shade)
        return bend
