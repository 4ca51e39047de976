"""Sweets as large as trees. Angles are in degrees: 0 is right and -90 is up."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from pygame import Vector2
from pygame.typing import ColorLike, Point

from tools.stage_art.canvas import Canvas, arc, heading, mix

SHADE, SUGAR = "#5c1c44", "#fff8ee"
RED, MINT, LEMON, GRAPE, BLUE, ORANGE = "#f03c64", "#3cd4a8", "#ffd23c", "#9c64e8", "#48b8f8", "#ff9438"
FLAVOURS = (RED, MINT, LEMON, GRAPE, BLUE, ORANGE)


def swirl(canvas: Canvas, colours: Sequence[str], centre: Point, radius: float, turn: float = 0) -> None:
    """Six curved stripes, which take the colours in turn."""
    canvas.disc(mix(colours[0], SHADE, 0.25), centre, radius + 3)
    for stripe in range(6):
        start = turn + stripe * 60
        out = [heading(start + n * 6) * radius * n / 20 for n in range(21)]
        rim = [heading(start + 120 + n * 6) * radius for n in range(11)]
        back = [point.rotate(60) for point in reversed(out)]
        canvas.shape(colours[stripe % len(colours)], (point + centre for point in out + rim + back))


def lolly(canvas: Canvas, colour: str, centre: Point, radius: float, stick: float) -> None:
    canvas.stroke(SUGAR, [centre, Vector2(0, stick) + centre], radius / 4.5)
    swirl(canvas, (colour, SUGAR), centre, radius)


def cane(canvas: Canvas, colour: ColorLike, foot: Point, height: float, wide: float, hook: int) -> None:
    """`hook` is 1 for a crook to the right and -1 for one to the left."""
    path = arc(foot, -90, height, 0, int(height / 2))
    path += arc(path[-1], -90, wide * 4.4, hook * 200, int(wide * 2.2))[1:]
    canvas.stroke(mix(colour, SHADE, 0.25), path[::3] + path[-1:], wide + 4)
    canvas.stroke(SUGAR, path[::3] + path[-1:], wide)
    across = [(b - a).normalize().rotate(90) * wide / 2 for a, b in pairwise(path)]
    for start in range(0, len(across) - 12, 16):
        left = [path[n] - across[n] for n in range(start, start + 8)]
        right = [path[n] + across[n] for n in range(start + 12, start + 4, -1)]
        canvas.shape(colour, left + right)


def gumdrop(canvas: Canvas, colour: ColorLike, foot: Point, size: float) -> None:
    dome = (heading(turn) for turn in range(180, 361, 6))
    canvas.oval(mix(colour, SHADE, 0.2), foot, size, size * 0.22)
    canvas.shape(colour, (Vector2(p.x * size, -(abs(p.y) ** 0.8) * size * 1.4) + foot for p in dome))
    for x, y in ((-0.5, -0.4), (-0.2, -1.05), (0.3, -0.8), (0.55, -0.3), (0, -0.45), (-0.45, -0.8)):
        canvas.disc(mix(colour, "white", 0.7), Vector2(x, y) * size + foot, size * 0.07)


def wrapped(canvas: Canvas, colour: ColorLike, centre: Point, size: float, tilt: float) -> None:
    for side in (-1, 1):
        twist = ((0.6, 0), (1.7, -0.7), (1.5, 0), (1.7, 0.7))
        canvas.shape(
            mix(colour, SHADE, 0.15), (Vector2(p).rotate(tilt) * side * size + centre for p in twist)
        )
    canvas.oval(colour, centre, size, size * 0.76, tilt)
    for x in (-0.35, 0.3):
        canvas.oval(SUGAR, heading(tilt) * x * size + centre, size * 0.12, size * 0.66, tilt + 12)


def sprinkles(canvas: Canvas, places: Sequence[Point], chance: Random) -> None:
    for place in places:
        half = heading(chance.uniform(0, 180)) * 5
        canvas.stroke(chance.choice(FLAVOURS), [half + place, -half + place], 5)


def cherry(canvas: Canvas, centre: Point, size: float) -> None:
    canvas.stroke("#3c9c58", arc(centre, -90, size * 2.1, 45, 10), size / 5)
    canvas.disc("#e01c48", centre, size)
    canvas.disc("#ffb4c0", Vector2(-0.35 * size) + centre, size / 4)


def cupcake(canvas: Canvas, case: ColorLike, icing: ColorLike, foot: Point, size: float) -> None:
    for pleat in range(-3, 3):
        corners = ((pleat * 0.23, 0), (pleat * 0.23 + 0.23, 0), (pleat * 0.32 + 0.32, -1), (pleat * 0.32, -1))
        canvas.shape(mix(case, "white", pleat % 2 * 0.35), (Vector2(p) * size + foot for p in corners))
    for high, wide in ((1.1, 1.1), (1.48, 0.84), (1.82, 0.52)):
        canvas.oval(mix(icing, SHADE, 0.16), Vector2(0, -high * size) + foot, wide * size, size * 0.32)
        canvas.oval(icing, Vector2(0, -high * size - 3) + foot, wide * size * 0.96, size * 0.27)
    cherry(canvas, Vector2(0, -2.24 * size) + foot, size * 0.26)


def cloud(canvas: Canvas, colour: ColorLike, centre: Point, size: float) -> None:
    for x, y, radius in (
        (-1, 0.15, 0.45),
        (-0.4, -0.15, 0.65),
        (0.4, -0.05, 0.58),
        (1, 0.2, 0.4),
        (0, 0.2, 0.45),
    ):
        canvas.disc(colour, Vector2(x, y) * size + centre, radius * size)
