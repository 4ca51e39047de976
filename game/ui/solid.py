"""A shaded three-dimensional cube. Faces 0 and 1, 2 and 3, 4 and 5 are opposite.

Seen without perspective a face is an affine map of its picture, and any affine map is rotate, scale, rotate.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import pygame
from pygame import Vector3

from game.engine.tween import lerp
from game.ui.palette import Colour
from game.ui.shapes import clear

ROUNDING = 0.15  # a face's corner radius, as a share of its edge

# The yaw and pitch that bring each face to the front, upright. x is right, y is down, z is at the viewer.
_FRONT = ((0, 0), (180, 0), (-90, 0), (90, 0), (0, -90), (0, 90))
_AXES = (Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1))
_LIGHT = Vector3(-0.2, -0.5, 0.84)
_TUMBLE_AXIS = Vector3(1, 0.55, 0.3)
_CORE: Colour = (196, 186, 214)


@dataclass(frozen=True)
class Pose:
    yaw: float = 0
    pitch: float = 0
    tilt: float = 0  # 1 shows the top and one side, -1 the top and the other
    tumble: float = 0  # degrees about a slanted axis

    @staticmethod
    def showing(face: int, tilt: float = 0, tumble: float = 0) -> "Pose":
        return Pose(*_FRONT[face], tilt, tumble)

    def towards(self, goal: "Pose", t: float) -> "Pose":
        """Part of the way to the goal, by the shortest turn."""
        yaw = self.yaw + ((goal.yaw - self.yaw + 180) % 360 - 180) * t
        return Pose(yaw, lerp(self.pitch, goal.pitch, t), lerp(self.tilt, goal.tilt, t))

    def place(self, point: Vector3) -> Vector3:
        turned = point.rotate_y(self.yaw).rotate_x(self.pitch).rotate(self.tumble, _TUMBLE_AXIS)
        return turned.rotate_y(-22 * self.tilt).rotate_x(-18 * abs(self.tilt))


def _trim(image: pygame.Surface) -> pygame.Surface:
    """rotozoom pads unevenly, which would move the face's centre."""
    return image.subsurface(image.get_bounding_rect())


def _affine(image: pygame.Surface, across: Vector3, down: Vector3, edge: float) -> pygame.Surface:
    e, f = (across.x + down.y) / 2, (across.x - down.y) / 2
    g, h = (across.y + down.x) / 2, (across.y - down.x) / 2
    squeeze = (math.hypot(e, h) - math.hypot(f, g)) / (math.hypot(e, h) + math.hypot(f, g))
    first = math.degrees(math.atan2(h, e) - math.atan2(g, f)) / 2
    last = math.degrees(math.atan2(h, e) + math.atan2(g, f)) / 2
    image = _trim(pygame.transform.rotozoom(image, -first, edge / image.width))
    image = pygame.transform.smoothscale(image, (image.width, max(1, round(image.height * squeeze))))
    return _trim(pygame.transform.rotozoom(image, -last, 1))


def render_cube(faces: Sequence[pygame.Surface], pose: Pose, edge: float) -> pygame.Surface:
    """The cube, centred in a new surface."""
    surface = clear((round(edge * 1.75),) * 2, _CORE)
    centre = pygame.Vector2(surface.get_rect().center)
    # The faces' rounded corners leave gaps, which show a smaller core.
    for signs in product((-1, 1), repeat=3):
        corner = Vector3(signs) * 0.485
        gap = [corner - axis * sign * ROUNDING * 1.5 for axis, sign in zip(_AXES, signs, strict=True)]
        pygame.draw.polygon(surface, _CORE, [centre + pose.place(point).xy * edge for point in gap])
    for image, (yaw, pitch) in zip(faces, _FRONT, strict=True):
        across, down, normal = (pose.place(axis.rotate_x(-pitch).rotate_y(-yaw)) for axis in _AXES)
        if normal.z < 0.03:
            continue
        flat = _affine(image, across, down, edge + 2)  # the overlap hides the seams
        light = round(255 * min(1.0, 0.66 + 0.44 * max(0.0, normal.dot(_LIGHT))))
        flat.fill((light, light, light, 255), special_flags=pygame.BLEND_RGBA_MULT)
        surface.blit(flat, flat.get_rect(center=centre + normal.xy * edge / 2))
    return surface
