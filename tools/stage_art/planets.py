"""Planets, and what stands on a moon. Angles are in degrees: 0 is right and -90 is up."""

from math import sin
from random import Random

from pygame import Vector2
from pygame.typing import ColorLike, Point

from tools.stage_art.canvas import Canvas, heading, mix

SHADE = "#1a1040"
METAL, STEEL = "#e4e8fa", "#8c94c4"


def banded(canvas: Canvas, colour: ColorLike, centre: Point, radius: int, tilt: float = -16) -> None:
    with canvas.ball(colour, centre, radius) as face:
        for level, tone, wide in (
            (-0.6, "white", 0.16),
            (-0.2, SHADE, 0.1),
            (0.18, "white", 0.24),
            (0.68, SHADE, 0.3),
        ):
            band = (Vector2(n / 10, level + 0.04 * sin(n / 2 + level * 9)) for n in range(-11, 12))
            path = [(point.rotate(tilt) + Vector2(1)) * radius for point in band]
            face.stroke(mix(colour, tone, 0.26), path, wide * radius)


def ringed(
    canvas: Canvas, colour: ColorLike, ring: ColorLike, centre: Point, radius: int, tilt: float
) -> None:
    def half(start: int) -> None:
        for reach, wide, tone in ((1.55, 0.15, ring), (1.84, 0.08, mix(ring, colour, 0.5))):
            turns = (heading(turn) * radius * reach for turn in range(start, start + 181, 4))
            canvas.stroke(
                tone, [Vector2(p.x, p.y * 0.27).rotate(tilt) + centre for p in turns], wide * radius
            )

    half(180)
    banded(canvas, colour, centre, radius, tilt)
    half(0)


def cratered(canvas: Canvas, colour: ColorLike, centre: Point, radius: int) -> None:
    with canvas.ball(mix(colour, SHADE, 0.35), centre, radius) as face:
        face.disc(colour, Vector2(radius * 0.82), radius * 0.98)
        for x, y, size in ((0.6, 0.6, 0.22), (1.3, 0.8, 0.16), (0.8, 1.3, 0.14), (1.1, 0.3, 0.09)):
            face.disc(mix(colour, SHADE, 0.22), (x * radius, y * radius), size * radius)


def living(canvas: Canvas, centre: Point, radius: int) -> None:
    """Seas, lands and clouds."""
    chance = Random(4)
    with canvas.ball("#2f7ce8", centre, radius) as face:
        for x, y in ((0.5, 0.55), (1.4, 0.8), (0.8, 1.5), (1.3, 0.2)):
            for _ in range(7):
                spot = Vector2(x + chance.uniform(-0.2, 0.2), y + chance.uniform(-0.2, 0.2))
                face.disc("#54d68c", spot * radius, radius * chance.uniform(0.08, 0.17))
        for x, y in ((0.1, 1.0), (0.8, 0.42), (1.2, 1.3), (0.25, 1.12)):
            face.stroke(
                "#f0f8ff", [(x * radius, y * radius), ((x + 0.4) * radius, y * radius)], radius * 0.09
            )


def crater(canvas: Canvas, ground: ColorLike, centre: Point, size: float) -> None:
    canvas.oval(mix(ground, "white", 0.25), centre, size * 1.18, size * 0.38)
    canvas.oval(mix(ground, SHADE, 0.5), centre, size, size * 0.27)
    canvas.oval(mix(ground, SHADE, 0.25), Vector2(size * 0.1, size * 0.08) + centre, size * 0.8, size * 0.18)


def crystals(canvas: Canvas, colour: ColorLike, foot: Point, size: float) -> None:
    for lean, share in ((-34, 0.6), (30, 0.7), (-4, 1)):
        for side, tone in ((-1, mix(colour, "white", 0.35)), (1, mix(colour, SHADE, 0.15))):
            facet = ((0, 0), (side * 0.1, 0), (side * 0.18, -0.76), (0, -1))
            canvas.shape(tone, (Vector2(point).rotate(lean) * size * share + foot for point in facet))


def dome(canvas: Canvas, x: float, y: float, size: float) -> None:
    """A greenhouse. (x, y) is the middle of its foot."""
    for colour, reach in (("#b4f0ff", size), ("#3a6cb0", size - 4)):
        canvas.shape(colour, (heading(turn) * reach + (x, y) for turn in range(180, 361, 4)))
    for dx, high in ((-0.42, 0.3), (0.4, 0.26), (0, 0.5)):
        top = (x + dx * size, y - high * size)
        canvas.stroke("#2a9868", [(top[0], y), top], 4)
        canvas.disc("#54d68c", top, size * 0.2)
    canvas.stroke("#e8fcff", [heading(turn) * size * 0.8 + (x, y) for turn in range(215, 256, 5)], 4)
    canvas.box(METAL, (x - size - 6, y - 2, 2 * size + 12, 20), 6)
    for n in range(-2, 3):
        canvas.disc("#ffb030", (x + n * size * 0.4, y + 8), 4)


def rover(canvas: Canvas, x: float, y: float) -> None:
    canvas.stroke(STEEL, [(x + 22, y - 26), (x + 26, y - 44)], 4)
    canvas.box(METAL, (x + 15, y - 52, 28, 14), 5)
    canvas.disc("#2f7ce8", (x + 35, y - 45), 4)
    canvas.stroke("#48c8f0", [(x - 42, y - 44), (x - 4, y - 37)], 6)
    canvas.stroke(STEEL, [(x - 22, y - 37), (x - 22, y - 26)], 4)
    canvas.box("#ffc040", (x - 40, y - 31, 80, 20), 7)
    for dx in (-30, 0, 30):
        canvas.disc(SHADE, (x + dx, y - 9), 11)
        canvas.disc(METAL, (x + dx, y - 9), 5)
