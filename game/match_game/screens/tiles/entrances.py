"""The ways in which a round's tiles, and the letters of its title, come on."""

from dataclasses import dataclass
from typing import assert_never

from pygame import Vector2
from pygame.typing import Point

from game.engine.tween import arc, ease_out, overshoot, span
from game.match_game.flow.rounds.look import Entrance
from game.ui.painter import Image, Painter

_STAGGER, _EACH = 0.3, 0.35  # seconds
LANDED_AFTER = _STAGGER + _EACH


@dataclass(frozen=True)
class _Pose:
    offset: Point = (0, 0)
    scale: float = 1
    angle: float = 0
    width: float = 1  # as a share, for one that is turning over


def arrival(paint: Painter, shown: float, index: int, count: int) -> float:
    """How far one of several has come. They set off one after another."""
    start = index / count * _STAGGER
    return paint.motion(span(shown, start, start + _EACH))


def paint_arriving(
    paint: Painter, image: Image, centre: Point, entrance: Entrance, arrived: float, middle: Point
) -> None:
    """It comes to rest at `centre`, in a group that has this `middle`."""
    if not arrived:
        return
    pose = _pose(entrance, arrived, Vector2(centre) - middle)
    at = Vector2(centre) + pose.offset
    if pose.width == 1:
        paint.sprite(image, at, pose.scale, pose.angle)
    else:
        paint.stretched(image, image.get_rect(width=round(image.width * pose.width)).move_to(center=at))


def _pose(entrance: Entrance, t: float, outwards: Vector2) -> _Pose:
    to_go, side = 1 - overshoot(t), -1 if outwards.x < 0 else 1
    match entrance:
        case Entrance.DROP:
            return _Pose((0, -60 * to_go))
        case Entrance.SWELL:
            return _Pose(scale=overshoot(t))
        case Entrance.TURN_OVER:
            return _Pose((0, -30 * arc(t)), width=ease_out(t))
        case Entrance.DASH:
            return _Pose((side * 700 * to_go, 0))
        case Entrance.JUMP_UP:
            return _Pose((0, 120 * (1 - t) - 90 * arc(t)), scale=min(1, 2 * t))
        case Entrance.SCATTER:
            return _Pose(-outwards * to_go, scale=min(1, 0.3 + t))
        case Entrance.TUMBLE:
            return _Pose(scale=ease_out(t), angle=side * 200 * to_go)
        case Entrance.STAMP:
            return _Pose(scale=1 + 0.7 * (1 - t * t))
        case _:
            assert_never(entrance)
