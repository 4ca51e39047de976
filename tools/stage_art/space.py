"""Night on a small moon: planets all round, a base on the ground, and now and then a comet."""

from math import cos, pi, sin, tau
from random import Random

from pygame import Color, Surface, Vector2

from tools.stage_art import faces, planets
from tools.stage_art.canvas import Canvas, glow, gradient, heading, mirrored, star
from tools.stage_art.motion import loop, scatter, wide_loop
from tools.stage_art.tiled_map import Design, Spot

CHARACTERS = (
    ("moon", "🌛", faces.VIOLET),
    ("sun", "🌞", faces.SKY),
    ("space dog", "🐕", faces.AQUA),
    ("genie", "🧞", faces.PEACH),
    ("ninja", "🥷", faces.CREAM),
    ("moon cow", "🐄", faces.BLUE),
    ("moon troll", "🧌", faces.PINK),
    ("great bear", "🐻", faces.LEAF),
    ("bat", "🦇", faces.LEMON),
    ("astronaut", "🧑‍🚀", faces.GREEN),
    ("eagle", "🦅", faces.ORCHID),
    ("scorpion", "🦂", faces.LIME),
    ("hero", "🦸‍♀️", faces.LILAC),
    ("star ram", "🐏", faces.CORAL),
    ("stomper", "🦕", faces.SAND),
)
RACK = ("#343c5e", "#48dcf0", "🪐")
SKY = ((0, "#04040f"), (420, "#0a0e2c"), (760, "#102456"), (920, "#1c5484"), (1080, "#1c5484"))
GROUND = "#8480b4"
PINK, CYAN, GOLD, MINT = "#ff6cb8", "#48dcf0", "#ffb850", "#6ce8a8"
COMET_FRAMES = 20


def design() -> Design:
    paintings = {
        "sky": gradient((1920, 1080), SKY),
        "nebula": _nebula(),
        "planets": _planets(),
        "ground": mirrored(_ground()),
        "base": _base(),
    }
    comet = wide_loop(_comet, 4, COMET_FRAMES, 60, rest=6000)
    spots = {
        "twinkles": scatter(loop(_twinkles, 20, 130), (0, 0), (0, 4), (15, 2), (15, 6), (3, 0), (12, 0)),
        "comet": [Spot(part, 6 + n, 0) for n, part in enumerate(comet)],
        "satellites": scatter(loop(_satellite, 24, 140), (0, 3), (15, 4)),
        "radar": [Spot(loop(_radar, 24, 140), 12, 8)],
    }
    return Design("Space", SKY[1][1], CHARACTERS, paintings, spots, RACK)


def _nebula() -> Surface:
    canvas = Canvas(1920, 1080)
    for colour, centre, wide, high, tilt in (
        ("#d040c0", (20, 330), 330, 190, 70),
        ("#20c0d0", (1900, 420), 380, 190, 100),
        ("#6858ff", (960, 400), 400, 170, -38),
        ("#20c0d0", (480, 0), 300, 90, 0),
        ("#d040c0", (1460, 0), 300, 90, 0),
    ):
        for band in range(5):
            reach = [(turn, 1 - band * 0.17 + 0.07 * sin(turn * pi / 36 + band)) for turn in range(0, 360, 2)]
            rim = (heading(turn) * out for turn, out in reach)
            cloud = (Vector2(p.x * wide, p.y * high).rotate(tilt) + centre for p in rim)
            canvas.shape((*Color(colour)[:3], 22 + band * 20), cloud)
    return canvas.finish()


def _planets() -> Surface:
    canvas, chance = Canvas(1920, 1080), Random(8)
    for _ in range(620):
        x, y = chance.uniform(0, 1920), chance.uniform(0, 900)
        # Few behind the grids, where they would cost tiles and not be seen.
        if y < 120 or not 120 < abs(x - 960) - 120 < 720:
            colour = chance.choice(("#ffffff", "#a8c0ff", "#ffe0a8", "#7880c0"))
            canvas.shape(colour, star((x, y), chance.choice((2, 2, 3, 3, 4, 7)), 4, 0.42))
    for figure in (
        ((792, 330), (812, 270), (864, 256), (900, 282)),
        ((1856, 96), (1896, 60), (1868, 22), (1800, 26)),
    ):
        canvas.stroke("#5c68b8", figure, 1.6)
        for point in figure:
            canvas.disc("#fff4d0", point, 4)
    planets.ringed(canvas, GOLD, "#ffe8c0", (960, 78), 54, -14)
    planets.banded(canvas, PINK, (6, 222), 74)
    planets.living(canvas, (16, 706), 68)
    planets.banded(canvas, "#9078ff", (1916, 690), 72, 20)
    planets.ringed(canvas, MINT, "#e0fff0", (1876, 186), 27, 40)
    for colour, centre, radius in (
        ("#ff7c58", (1880, 410), 31),
        ("#d8dcf0", (64, 610), 13),
        (CYAN, (250, 22), 19),
        ("#ff7c58", (620, 24), 14),
        (GOLD, (1330, 22), 17),
        (CYAN, (1480, 560), 44),
        ("#ff7c58", (440, 420), 60),
        ("#d8dcf0", (1640, 24), 13),
    ):
        planets.cratered(canvas, colour, centre, radius)
    return canvas.finish()


def _ground() -> Surface:
    """The left half of the moon."""
    canvas, chance = Canvas(960, 1080), Random(6)
    peaks = [(x, 872 - (960 - x) / 30 - chance.uniform(0, 26) - x % 96) for x in range(0, 961, 48)]
    canvas.shape("#383c7c", [*peaks, (960, 1080), (0, 1080)])
    for colour, top, wave in (("#54549c", 896, 120), ("#6c68a8", 948, 80), (GROUND, 1012, 100)):
        ridge = [(x, top - 10 * cos((960 - x) / wave)) for x in range(0, 961, 4)]
        canvas.shape(colour, [*ridge, (960, 1080), (0, 1080)])
    for ground, centre, size in (
        ("#54549c", (500, 922), 34),
        (GROUND, (190, 1054), 52),
        (GROUND, (560, 1054), 40),
        (GROUND, (960, 1054), 56),
    ):
        planets.crater(canvas, ground, centre, size)
    for _ in range(30):
        pebble = chance.uniform(2, 6)
        canvas.oval("#5c5894", (chance.uniform(260, 880), chance.uniform(1030, 1078)), pebble, pebble * 0.6)
    for colour, foot in (("#6c68a8", (44, 958)), (GROUND, (54, 1072))):
        planets.crater(canvas, colour, foot, 30)
    planets.crystals(canvas, PINK, (44, 960), 116)
    planets.crystals(canvas, CYAN, (54, 1076), 104)
    planets.crystals(canvas, MINT, (300, 1078), 52)
    return canvas.finish()


def _base() -> Surface:
    canvas = Canvas(1920, 1080)
    planets.dome(canvas, 392, 1058, 50)
    planets.rover(canvas, 740, 1081)
    planets.crystals(canvas, GOLD, (1170, 1078), 50)
    planets.crystals(canvas, PINK, (1250, 1076), 36)
    canvas.stroke(planets.METAL, [(380, 866), (380, 950)], 4)
    canvas.shape(GOLD, ((382, 866), (436, 882), (382, 902)))
    return canvas.finish()


def _twinkles(canvas: Canvas, moment: float) -> None:
    for centre, size, lag in (((40, 26), 15, 0), ((72, 84), 10, 2.6)):
        light = 0.62 + 0.38 * sin(tau * moment + lag)
        glow(canvas, "#c8d8ff", centre, size + 5, light * 0.7)
        canvas.shape("#fff8dc", star(centre, size * light, 4, 0.26))


def _comet(canvas: Canvas, moment: float) -> None:
    """It has burnt out by the last frame, which is the one that is held."""
    flown = moment * COMET_FRAMES / (COMET_FRAMES - 1)
    size = sin(pi * flown)
    if size < 0.01:
        return
    head, back = Vector2(20 + 450 * flown, 8 + 34 * flown), heading(184.3)
    for colour, long, wide in (
        ((72, 220, 240, 110), 150, 20),
        ((200, 245, 255, 220), 90, 12),
        ("white", 24, 14),
    ):
        canvas.stroke(colour, [head + back * long * size, head], 1, wide * size)


def _satellite(canvas: Canvas, moment: float) -> None:
    centre, tilt = Vector2(46, 62 + 5 * sin(tau * moment)), -40 + 9 * cos(tau * moment)

    def plate(colour: str, x: float, wide: float, high: float) -> None:
        corners = ((x - wide, -high), (x + wide, -high), (x + wide, high), (x - wide, high))
        canvas.shape(colour, (Vector2(corner).rotate(tilt) + centre for corner in corners))

    plate(planets.STEEL, 0, 36, 2)
    for x in (-33, -22, 22, 33):
        plate("#58a8ff", x, 4.6, 11)
    canvas.stroke(planets.METAL, [centre, centre + heading(tilt - 90) * 26], 2.5)
    canvas.disc(PINK, centre + heading(tilt - 90) * 26, 4)
    canvas.disc(planets.METAL, centre, 13)
    canvas.disc(GOLD, centre, 7)


def _radar(canvas: Canvas, moment: float) -> None:
    hub, aim = Vector2(82, 64), -90 + 22 * sin(tau * moment)
    canvas.shape(planets.METAL, (hub, (66, 112), (98, 112)))
    canvas.box("#54549c", (56, 106, 52, 10), 4)
    mouth = hub + heading(aim) * 18
    bowl = (heading(turn) for turn in range(90, 271, 6))
    canvas.shape(planets.METAL, (Vector2(p.x * 24, p.y * 32).rotate(aim) + mouth for p in bowl))
    canvas.oval(planets.STEEL, mouth, 6, 31, aim)
    canvas.stroke(planets.METAL, [mouth, mouth + heading(aim) * 24], 3)
    canvas.disc(PINK, mouth + heading(aim) * 26, 6)
