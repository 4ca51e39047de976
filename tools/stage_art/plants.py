"""Leaves, flowers and trees. Angles are in degrees: 0 is right and -90 is up."""

from math import pi, sin

from pygame import Vector2
from pygame.typing import ColorLike, Point

from tools.stage_art.canvas import Canvas, arc, heading, mix

LIGHT = "#c8f58c"
SHADE = "#061c2c"


def leaf(
    canvas: Canvas,
    colour: ColorLike,
    base: Point,
    angle: float,
    length: float,
    *,
    plump: float = 0.26,
    bend: float = 20,
    slits: bool = False,
    plain: bool = False,
) -> None:
    """Two-toned and veined, or a silhouette if `plain`. With `slits`, a monstera."""
    steps = 120
    spine = arc(base, angle, length, bend, steps)

    def edge(step: int, side: int, reach: float = 1) -> Vector2:
        along = step / steps
        width: float = abs(sin(pi * along**0.72)) ** 0.8 * plump * length * reach
        return spine[step] + heading(angle + bend * along + side * 90) * width

    for side in (-1, 1):
        outline = [edge(step, side) for step in range(steps + 1)]
        for step in (26, 48, 70, 90) if slits else ():
            outline[step - 1 : step + 2] = [edge(step - 8 + n, side, 0.36) for n in (-1, 0, 1)]
        tone = colour if plain or side < 0 else mix(colour, SHADE, 0.2)
        canvas.shape(tone, outline + spine[::-1])
    if plain:
        return
    vein = mix(colour, LIGHT, 0.24)
    canvas.stroke(vein, spine[:108:4], max(1.6, length / 42), 1)
    if length > 70:
        for step in (6, 26, 48, 70):
            for side in (-1, 1):
                canvas.stroke(vein, [spine[step], edge(step + 10, side, 0.7)], length / 80, 1)


def frond(
    canvas: Canvas,
    colour: ColorLike,
    base: Point,
    angle: float,
    length: float,
    bend: float,
    plain: bool = False,
) -> None:
    spine = arc(base, angle, length, bend, 13)
    for step, point in enumerate(spine[2:], 2):
        size = length * (0.07 + 0.19 * sin(pi * (step / 14) ** 0.8))
        for side in (-1, 1):
            tone = colour if plain or side < 0 else mix(colour, SHADE, 0.18)
            turn = angle + bend * step / 13 + side * (76 - step * 3.6)
            leaf(canvas, tone, point, turn, size, plump=0.1, bend=-side * 18, plain=True)
    canvas.stroke(colour if plain else mix(colour, LIGHT, 0.2), spine, length / 55, 1.5)


def palm(canvas: Canvas, colour: ColorLike, foot: Point, height: float, lean: float) -> None:
    trunk = arc(foot, -90, height, lean)
    canvas.stroke(colour, trunk, height / 15, height / 28)
    for angle in (-200, -165, -130, -95, -55, -15, 20):
        droop = 65 if angle > -90 else -65
        leaf(canvas, colour, trunk[-1], angle, height * 0.44, plump=0.13, bend=droop, plain=True)


def vine(canvas: Canvas, colour: ColorLike, path: list[Vector2], size: float, every: int = 4) -> None:
    canvas.stroke(mix(colour, SHADE, 0.25), path, size / 7, size / 10)
    for count, step in enumerate(range(len(path) - 1, 0, -every)):
        side = 1 if count % 2 else -1
        angle = (path[step] - path[step - 1]).as_polar()[1] + (side * 55 if count else 0)
        leaf(
            canvas, mix(colour, LIGHT, count % 3 * 0.06), path[step], angle, size, plump=0.3, bend=-side * 20
        )


def hibiscus(canvas: Canvas, colour: ColorLike, centre: Point, size: float, turn: float = 0) -> None:
    layers = (
        (mix(colour, "#50104a", 0.35), 0.54, 0.49, 0.41),
        (colour, 0.53, 0.45, 0.36),
        (mix(colour, "#fff0d0", 0.3), 0.4, 0.3, 0.17),
        (mix(colour, "#70103c", 0.6), 0.17, 0.2, 0.1),
    )
    for tone, out, long, wide in layers:
        for angle in (turn + 72 * petal for petal in range(5)):
            canvas.oval(tone, heading(angle) * size * out + centre, size * long, size * wide, angle)
    stalk = arc(centre, turn - 40, size * 0.62, -30)
    canvas.stroke("#ffe9a8", stalk, size / 11)
    for angle in range(0, 360, 72):
        canvas.disc("#ffd24a", stalk[-1] + heading(angle) * size / 9, size / 15)


def heliconia(canvas: Canvas, base: Point, angle: float, length: float, bend: float) -> None:
    stem = arc(base, angle, length, bend, 12)
    canvas.stroke("#2f8f5a", stem, 6, 3)
    for step in range(12, 4, -1):
        side = 1 if step % 2 else -1
        turn, size = angle + bend * step / 12 + side * 58, 62 - step * 2.6
        leaf(canvas, "#ffc04a", stem[step], turn, size, plump=0.2, bend=-side * 40, plain=True)
        leaf(canvas, "#f0564a", stem[step], turn, size * 0.8, plump=0.26, bend=-side * 30, plain=True)


def toadstool(canvas: Canvas, colour: ColorLike, foot: Point, size: float, lean: float) -> None:
    stalk = arc(foot, -90, size * 1.15, lean)
    canvas.stroke("#cfe6dc", stalk, size * 0.46, size * 0.32)
    top = stalk[-1]
    canvas.oval(mix(colour, SHADE, 0.4), top, size, size * 0.22, lean)
    dome = (heading(turn) for turn in range(180, 361, 6))
    canvas.shape(colour, (top + Vector2(p.x * size, p.y * size * 0.82).rotate(lean) for p in dome))
    for x, y, radius in ((-0.52, -0.26, 0.13), (0.02, -0.52, 0.16), (0.54, -0.24, 0.11)):
        canvas.disc(mix(colour, "white", 0.75), top + Vector2(x, y).rotate(lean) * size, radius * size)


def lily_pad(canvas: Canvas, centre: Point, size: float, notch: int) -> None:
    canvas.oval("#16455c", Vector2(0, 3) + centre, size * 1.25, size * 0.38)
    rim = [heading(notch + turn) for turn in range(14, 347, 4)] + [Vector2()]
    for colour, drop in (("#0f4c48", 3), ("#1b7060", 0)):
        canvas.shape(colour, (Vector2(p.x * size, p.y * size * 0.3 + drop) + centre for p in rim))


def lotus(canvas: Canvas, base: Point, size: float) -> None:
    for spread, colour in ((72, "#b8508e"), (38, "#e077ac"), (0, "#f7aacb")):
        for side in (-1, 1):
            leaf(
                canvas,
                colour,
                base,
                -90 + side * spread,
                size,
                plump=0.27,
                bend=-side * spread / 4,
                plain=True,
            )
