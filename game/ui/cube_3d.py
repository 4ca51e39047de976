"""A shaded three-dimensional cube. Faces 0 and 1, 2 and 3, 4 and 5 are opposite.

Seen without perspective a face is an affine map of its picture, and any affine map is a scale and two
slants. A slant only moves strips of pixels, which is far quicker than a rotation.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, product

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
_STEEP = 0.5  # a slope whose columns are so thin that rows are quicker to copy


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
        """Returns the pose that is part of the way to the goal, by the shortest turn."""
        yaw = self.yaw + ((goal.yaw - self.yaw + 180) % 360 - 180) * t
        return Pose(yaw, lerp(self.pitch, goal.pitch, t), lerp(self.tilt, goal.tilt, t))

    def place(self, point: Vector3) -> Vector3:
        turned = point.rotate_y(self.yaw).rotate_x(self.pitch).rotate(self.tumble, _TUMBLE_AXIS)
        return turned.rotate_y(-22 * self.tilt).rotate_x(-18 * abs(self.tilt))


def _slanted(image: pygame.Surface, slope: float, upright: bool) -> pygame.Surface:
    """Moves each row right, or each upright column down, by `slope` more than the last."""
    count, length = image.size if upright else image.size[::-1]
    spread = round(abs(slope) * (count - 1) / 2) * 2
    if not spread:
        return image
    if upright and abs(slope) > _STEEP:
        lying = _slanted(pygame.transform.rotate(image, 90), -slope, upright=False)
        return pygame.transform.rotate(lying, -90)
    result = clear((count, length + spread) if upright else (length + spread, count), _CORE)
    image.set_alpha(None)  # to copy, not blend
    start, middle = 0, (count - 1) / 2
    for shift, strip in groupby([round(spread / 2 + slope * (index - middle)) for index in range(count)]):
        thickness = len(list(strip))
        if upright:
            result.blit(image, (start, shift), (start, 0, thickness, length))
        else:
            result.blit(image, (shift, start), (0, start, length, thickness))
        start += thickness
    return result


def _affine(image: pygame.Surface, across: Vector3, down: Vector3, edge: float, fine: int) -> pygame.Surface:
    """It is slanted at `fine` times its height and then shrunk, which smooths the steps."""
    turns = [(across, down), (down, -across), (-across, -down), (-down, across)]
    quarter = max(range(4), key=lambda index: turns[index][0].x)  # the one that needs the least slant
    across, down = turns[quarter]
    if quarter:
        image = pygame.transform.rotate(image, 90 * quarter)
    width = max(1, round(edge * across.x))
    height = max(1, round(edge * across.cross(down).z / across.x))
    image = pygame.transform.smoothscale(image, (width, height * fine))
    image = _slanted(image, down.x * edge / image.height, upright=False)
    image = _slanted(image, across.y / across.x * fine, upright=True)
    return pygame.transform.smoothscale(image, (image.width, image.height // fine)) if fine > 1 else image


def _paint_core(surface: pygame.Surface, axes: Sequence[pygame.Vector2]) -> None:
    """Fills the gaps that the faces' rounded corners leave, with a blunt tip at each corner of the cube."""
    centre = pygame.Vector2(surface.get_rect().center)
    lengths = [axis.length() for axis in axes]
    reach = lerp(0.45, 0.495, min(1.0, 2.5 * min(lengths) / max(lengths)))  # seen face on, no tip may show
    for signs in product((-1, 1), repeat=3):
        a, b, c = (axis * sign for axis, sign in zip(axes, signs, strict=True))
        corner = centre + (a + b + c) * reach
        for deep, left, right in ((a, b, c), (b, c, a), (c, a, b)):
            inward = (deep * 1.5, left * 0.75, right * 0.75)
            pygame.draw.polygon(surface, _CORE, [corner - step * ROUNDING for step in inward])
        for depth in (0.75, 1.5):
            pygame.draw.polygon(surface, _CORE, [corner - axis * ROUNDING * depth for axis in (a, b, c)])


def render_cube(faces: Sequence[pygame.Surface], pose: Pose, edge: float) -> pygame.Surface:
    """Returns the cube, centred in a new surface."""
    surface = clear((round(edge * 1.75),) * 2, _CORE)
    centre = pygame.Vector2(surface.get_rect().center)
    spinning = pose.tumble or pose.pitch % 90 or pose.yaw % 90
    fine = 1 if spinning else 2  # nobody can see steps on a cube that is spinning
    _paint_core(surface, [pose.place(axis).xy * edge for axis in _AXES])
    for image, (yaw, pitch) in zip(faces, _FRONT, strict=True):
        across, down, normal = (pose.place(axis.rotate_x(-pitch).rotate_y(-yaw)) for axis in _AXES)
        if normal.z < 0.03:
            continue
        flat = _affine(image, across, down, edge + 2, fine)  # the overlap hides the seams
        light = round(255 * min(1.0, 0.66 + 0.44 * max(0.0, normal.dot(_LIGHT))))
        if light < 255:
            flat.fill((light, light, light, 255), special_flags=pygame.BLEND_RGBA_MULT)
        surface.blit(flat, flat.get_rect(center=centre + normal.xy * edge / 2))
    return surface
