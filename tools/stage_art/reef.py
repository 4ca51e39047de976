"""Coral, weed and what lies on the sea bed. Angles are in degrees: 0 is right and -90 is up."""

from math import pi, sin

from pygame import Vector2
from pygame.typing import ColorLike, Point

from tools.stage_art.canvas import Canvas, arc, heading, mix

SHADE = "#0a2a5c"


def kelp(canvas: Canvas, colour: ColorLike, foot: Point, height: float, wide: float, phase: float) -> None:
    """A two-toned ribbon, whose wave travels up it as `phase` grows."""
    shares = [step / 60 for step in range(61)]
    spine = [
        Vector2(sin(s * height / 26 - phase) * min(11, s * height / 6), -s * height) + foot for s in shares
    ]
    for side, tone in ((-1, colour), (1, mix(colour, SHADE, 0.18))):
        widths = (side * wide * abs(sin(pi * (0.1 + 0.9 * s))) ** 0.6 for s in shares)
        canvas.shape(tone, [p + Vector2(w, 0) for p, w in zip(spine, widths, strict=True)] + spine[::-1])


def coral(canvas: Canvas, colour: ColorLike, foot: Point, angle: float, size: float, forks: int = 3) -> None:
    branch = arc(foot, angle, size, (-90 - angle) * 0.4, 8)
    wide = 7 + forks * 3
    canvas.stroke(colour, branch, wide, wide - 2)
    if not forks:
        canvas.disc(mix(colour, "white", 0.35), branch[-1], 4.5)
        return
    for turn, share in ((-38, 0.8), (34, 0.68)):
        coral(
            canvas, mix(colour, "white", 0.07), branch[-1], angle * 0.7 - 27 + turn, size * share, forks - 1
        )


def sea_fan(canvas: Canvas, colour: ColorLike, foot: Point, angle: float, size: float) -> None:
    """Large, a sea fan; small, a scallop."""
    tips = [heading(angle + turn) * size + foot for turn in range(-54, 55, 18)]
    for tip in tips:
        canvas.stroke(mix(colour, SHADE, 0.22), [foot, tip], size * 0.12, size * 0.38)
    for tip in tips:
        canvas.stroke(colour, [foot, tip], size * 0.04, size * 0.27)
        canvas.stroke(mix(colour, "white", 0.35), [tip.lerp(foot, 0.45), tip], 1, size * 0.06)


def sponges(canvas: Canvas, colour: ColorLike, foot: Point, size: float) -> None:
    for lean, share in ((-22, 0.72), (24, 0.58), (0, 1)):
        tube = arc(Vector2(lean * size / 130, 0) + foot, -90 + lean, size * share, -lean / 2, 10)
        tone = mix(colour, SHADE, (1 - share) * 0.5)
        canvas.stroke(tone, tube, size * 0.2, size * 0.32)
        mouth = tube[-1] - (0, size * 0.07)
        canvas.oval(mix(tone, "white", 0.35), mouth, size * 0.18, size * 0.1, lean / 2)
        canvas.oval(mix(tone, SHADE, 0.6), mouth, size * 0.12, size * 0.055, lean / 2)
        for step, x in ((3, -2), (5, 4), (7, -4)):
            canvas.disc(mix(tone, SHADE, 0.2), tube[step] + (x, 0), size * 0.03)


def rock(canvas: Canvas, colour: ColorLike, centre: Point, wide: float, high: float) -> None:
    canvas.oval(mix(colour, SHADE, 0.3), centre, wide, high)
    canvas.oval(colour, Vector2(0, -high * 0.16) + centre, wide * 0.93, high * 0.84)
    for x, y, radius in ((0.5, -0.4, 0.11), (0.25, -0.62, 0.07), (0.66, -0.1, 0.06)):
        canvas.disc(mix(colour, "white", 0.14), Vector2(x * wide, y * high) + centre, radius * high)


def starfish(canvas: Canvas, colour: ColorLike, centre: Point, size: float, turn: float) -> None:
    arms = [arc(centre, turn + 72 * arm, size, 18, 4) for arm in range(5)]
    for arm in arms:
        canvas.stroke(colour, arm, size * 0.66, size * 0.2)
    for arm in arms:
        for point in arm[1:4]:
            canvas.disc(mix(colour, "white", 0.6), point, size * 0.06)


def fish(canvas: Canvas, colour: ColorLike, centre: Point, size: float, wag: float = 0) -> None:
    """Swims to the right. Small ones are far away, and plain."""
    at = Vector2(centre)
    tail = ((-0.6, 0), (-1.5 + wag * 0.15, -0.55), (-1.3, 0), (-1.5 + wag * 0.15, 0.55))
    canvas.shape(colour, (at + Vector2(point).rotate(wag * 7) * size for point in tail))
    canvas.oval(colour, at + Vector2(-0.1, -0.5) * size, size * 0.45, size * 0.28, -15)
    canvas.oval(colour, at, size, size * 0.62)
    if size > 14:
        for x, high in ((0.14, 0.6), (-0.44, 0.53)):
            canvas.oval("#fff8e8", at + Vector2(x * size, 0), size * 0.13, size * high)
        canvas.disc("white", at + Vector2(0.58, -0.14) * size, size * 0.19)
        canvas.disc(SHADE, at + Vector2(0.62, -0.14) * size, size * 0.11)


def chest(canvas: Canvas, x: float, y: float) -> None:
    """Open, and full of gold. (x, y) is the middle of its foot."""
    canvas.box("#e8a830", (x - 52, y - 98, 104, 60), 20)
    canvas.box("#54301f", (x - 45, y - 91, 90, 50), 15)
    for n, (dx, dy) in enumerate(((0, 66), (-16, 62), (17, 61), (-34, 52), (34, 52), (-14, 50), (10, 50))):
        canvas.disc("#e09a20", (x + dx, y - dy), 12)
        canvas.disc("#f0568c" if n == 2 else "#ffdc5a", (x + dx, y - dy - 1), 9.5)
    canvas.box("#94552e", (x - 52, y - 46, 104, 46), 6)
    canvas.box("#744022", (x - 52, y - 22, 104, 3))
    for area in ((x - 55, y - 50, 110, 10), (x - 42, y - 46, 11, 46), (x + 31, y - 46, 11, 46)):
        canvas.box("#f6bc3c", area, 3)
    canvas.box("#ffdc5a", (x - 11, y - 44, 22, 26), 7)
    canvas.stroke("#54301f", [(x, y - 34), (x, y - 26)], 8, 3)
