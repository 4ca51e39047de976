"""A jungle lagoon at dusk: bright at the edges, dark and calm where the game draws its cube and text."""

from math import cos, sin, tau
from random import Random

from pygame import Surface, Vector2

from tools.stage_art import plants
from tools.stage_art.canvas import Canvas, arc, glow, gradient, mirrored, mix
from tools.stage_art.tiled_map import TILE, Animation, Design, Spot

CHARACTERS = (
    ("fox", "🦊", "#b0e2ff"),
    ("frog", "🐸", "#ffbedc"),
    ("lion", "🦁", "#bef5aa"),
    ("elephant", "🐘", "#ffec8c"),
    ("giraffe", "🦒", "#a0beff"),
    ("parrot", "🦜", "#fffcf0"),
    ("butterfly", "🦋", "#ffc88c"),
    ("flamingo", "🦩", "#8cf0de"),
    ("snake", "🐍", "#e6d6ff"),
    ("panda", "🐼", "#ffa8a0"),
    ("monkey", "🐒", "#e4f678"),
    ("ladybird", "🐞", "#8cdea0"),
    ("sloth", "🦥", "#b89cf5"),
    ("zebra", "🦓", "#f0b4fa"),
    ("gorilla", "🦍", "#f4e0c4"),
)
RACK = ("#6b4020", "#9be05a", "🌿")
FRAMES = 24
SHORE = 880
SKY = (
    (0, "#171345"),
    (260, "#251c5c"),
    (480, "#432670"),
    (680, "#7c3670"),
    (SHORE - 1, "#a4486a"),
    (SHORE, "#23386a"),
    (960, "#132f52"),
    (1080, "#0a2238"),
)
DEEP, DARK, GREEN, BRIGHT = "#0c3442", "#11514e", "#1b7a5c", "#33a062"


def design() -> Design:
    paintings = {
        "sky": gradient((1920, 1080), SKY),
        "moon": _moon(),
        "trees": mirrored(_trees()),
        "flowers": _flowers(),
    }
    vine, firefly, pair = _swaying_vine(), _fireflies(1), _fireflies(2)
    spots = {
        "vines": [Spot(vine, 6, 0), Spot(vine, 9, 0, 9, True)],
        "fireflies": [
            Spot(pair, 0, 2),
            Spot(firefly, 0, 4, 8),
            Spot(pair, 0, 6, 14, True),
            Spot(firefly, 15, 1, 20),
            Spot(pair, 15, 3, 6, True),
            Spot(pair, 15, 5, 22),
            Spot(pair, 3, 7, 10),
            Spot(firefly, 12, 7, 3, True),
        ],
    }
    return Design("Jungle", SKY[0][1], CHARACTERS, paintings, spots, RACK)


def _moon() -> Surface:
    canvas, chance = Canvas(1920, 1080), Random(5)
    moon = Vector2(968, 84)
    glow(canvas, "#d8b8ff", moon, 130, 0.5)
    canvas.disc("#fff0c2", moon, 42)
    for x, y, radius in ((-15, -12, 9), (16, 8, 11), (-10, 21, 5), (13, -22, 4)):
        canvas.disc("#f0d9a4", moon + Vector2(x, y), radius)
    for x, y, size in ((880, 104, 9), (1068, 150, 7), (912, 148, 5), (806, 232, 5), (1122, 268, 6)):
        points = (Vector2(size / (3 if n % 2 else 1), 0).rotate(45 * n) + Vector2(x, y) for n in range(8))
        canvas.shape("#ffe9b8", points)
    for _ in range(34):
        star = Vector2(chance.uniform(770, 1150), chance.uniform(20, 470))
        if star.distance_to(moon) > 120:
            canvas.disc((220, 210, 255, chance.randint(60, 150)), star, chance.uniform(1, 2))
    return canvas.finish()


def _trees() -> Surface:
    """The left half of everything green."""
    canvas, chance = Canvas(960, 1080), Random(3)
    _distance(canvas, chance)
    _trunk(canvas)
    _canopy(canvas, chance)
    _undergrowth(canvas, chance)
    return canvas.finish()


def _distance(canvas: Canvas, chance: Random) -> None:
    for colour, top, swell, wave in (("#562c6c", 705, 44, 95), ("#3c2a66", 770, 26, 62)):
        ridge = [(x, top + swell * cos((960 - x) / wave)) for x in range(0, 961, 4)]
        canvas.shape(colour, [*ridge, (960, SHORE), (0, SHORE)])
        if wave == 95:
            plants.palm(canvas, "#48296a", (812, 760), 150, 18)
    for x, height, lean in ((735, 330, 16), (560, 260, -14), (330, 380, 12)):
        plants.palm(canvas, "#29255a", (x, 850), height, lean)
    for colour, top in (("#27285a", 842), ("#17294e", 868)):
        for x in range(0, 990, 34):
            radius = chance.uniform(20, 34) + (960 - x) / 40
            centre = Vector2(x, top + chance.uniform(-6, 6))
            dome = (centre + Vector2(radius, 0).rotate(turn) for turn in range(0, 360, 6))
            canvas.shape(colour, ((p.x, min(p.y, SHORE + 4)) for p in dome))
    for x, y, long in ((960, 898, 110), (960, 913, 56), (740, 903, 44), (590, 915, 56), (800, 926, 24)):
        canvas.stroke("#374078", [(x - long, y), (x + long, y)], 4)


def _trunk(canvas: Canvas) -> None:
    trunk = arc((0, 1040), -86, 1080, -7)
    canvas.stroke("#5a3850", [point + Vector2(9, 0) for point in trunk], 104, 70)
    canvas.stroke("#38264a", trunk, 104, 70)
    for y in range(150, 900, 95):
        canvas.stroke("#291c3e", arc((22 + y % 3 * 12, y), 86, 58, 10), 5, 3)
    climber = [Vector2(40 + 26 * sin(y / 52), y) for y in range(860, 120, -8)]
    for y, colour in ((330, DARK), (560, DARK), (740, DARK)):
        plants.frond(canvas, colour, (-20, y), -50, 190, 60)
    plants.vine(canvas, BRIGHT, climber, 40, 4)
    plants.leaf(canvas, GREEN, (-24, 480), -32, 128, plump=0.38, slits=True)
    plants.leaf(canvas, GREEN, (-24, 800), -48, 150, plump=0.38, slits=True)


def _canopy(canvas: Canvas, chance: Random) -> None:
    for x in range(0, 860, 56):
        canvas.disc(DEEP, (x, -8), chance.uniform(48, 66) + max(0, 260 - x) / 3)
    plants.frond(canvas, DARK, (700, -22), 12, 185, 26)
    for colour, long, gap in ((DARK, 104, 38), (GREEN, 76, 52), (BRIGHT, 56, 96)):
        for x in range(10, 740, gap):
            angle, size = chance.uniform(40, 130), long * chance.uniform(0.85, 1.15)
            plants.leaf(canvas, colour, (x, -14), angle, size, bend=chance.uniform(-30, 30))
    plants.frond(canvas, GREEN, (-20, 10), 30, 220, 56)
    plants.leaf(canvas, BRIGHT, (-14, -14), 48, 150, plump=0.38, slits=True)


def _undergrowth(canvas: Canvas, chance: Random) -> None:
    canvas.oval("#0a2630", (60, 1060), 520, 170)
    for x, angle, long, bend in ((330, -78, 230, 44), (400, -56, 190, 56), (70, -100, 300, 10)):
        plants.frond(canvas, DARK, (x, 1075), angle, long, bend)
    for x in range(440, 640, 13):
        height = chance.uniform(50, 84) - (x - 440) / 7
        tone = mix(DEEP, GREEN, chance.uniform(0.1, 0.6))
        plants.leaf(
            canvas, tone, (x, 1090), chance.uniform(-105, -70), height, plump=0.09, bend=30, plain=True
        )
    plants.leaf(canvas, GREEN, (330, 1090), -62, 180, plump=0.38, slits=True)
    plants.leaf(canvas, GREEN, (10, 1050), -84, 210, plump=0.2)
    for x in range(0, 440, 44):
        tone = mix(DARK, BRIGHT, chance.uniform(0.1, 0.9))
        plants.leaf(canvas, tone, (x, 1104), chance.uniform(-130, -45), chance.uniform(80, 110))
    plants.leaf(canvas, BRIGHT, (-16, 1090), -50, 170, plump=0.38, slits=True)


def _flowers() -> Surface:
    """What differs between left and right."""
    canvas = Canvas(1920, 1080)
    glow(canvas, "#6cf0e0", (1500, 1030), 90, 0.45)
    plants.heliconia(canvas, (376, 1090), -88, 190, 10)
    plants.heliconia(canvas, (1900, 900), -104, 200, 8)
    for colour, centre, size, turn in (
        ("#f0568c", (52, 985), 44, 10),
        ("#ff9c48", (262, 1054), 30, 40),
        ("#f0568c", (428, 1048), 33, -20),
        ("#ff9c48", (48, 610), 31, 0),
        ("#c878f0", (44, 212), 28, 30),
        ("#f0568c", (300, 20), 27, 50),
        ("#ff9c48", (640, 20), 24, 0),
        ("#ff9c48", (1866, 1010), 42, -30),
        ("#f0568c", (1680, 1054), 29, 12),
        ("#f0568c", (1872, 540), 33, -50),
        ("#ff9c48", (1874, 290), 27, 20),
        ("#c878f0", (1380, 20), 25, 14),
        ("#f0568c", (1852, 52), 36, -14),
    ):
        plants.hibiscus(canvas, colour, centre, size, turn)
    for foot, size, lean in (((1520, 1078), 40, -8), ((1466, 1082), 27, -22), ((1562, 1086), 20, 18)):
        plants.toadstool(canvas, "#3ccfc8", foot, size, lean)
    for centre, size, notch in (((722, 1054), 50, 40), ((808, 1066), 28, 150), ((1170, 1058), 54, 120)):
        plants.lily_pad(canvas, centre, size, notch)
    plants.lotus(canvas, (716, 1056), 30)
    plants.lotus(canvas, (1180, 1060), 34)
    return canvas.finish()


def _swaying_vine() -> Animation:
    frames = []
    for frame in range(FRAMES):
        canvas = Canvas(TILE, TILE)
        for x, long, lag in ((48, 62, 0.0), (82, 88, 0.9)):
            sway = sin(tau * frame / FRAMES + lag)
            plants.vine(canvas, BRIGHT, arc((x, -4), 90 + 3 * sway, long, 12 * sway), 27, 9)
        frames.append(canvas.finish())
    return Animation(frames, 110)


def _fireflies(count: int) -> Animation:
    frames = []
    for frame in range(FRAMES):
        canvas = Canvas(TILE, TILE)
        for fly in range(count):
            turn = tau * frame / FRAMES + fly * 2.4
            place = (60 + 14 * cos(turn), 60 + (fly * 2 - count + 1) * 30 + 6 * sin(2 * turn))
            light = 0.6 + 0.4 * sin(turn + fly)
            glow(canvas, "#f0ff80", place, 22, light * 0.9)
            canvas.disc((255, 255, 205, round(130 + 125 * light)), place, 2.2 + 1.8 * light)
        frames.append(canvas.finish())
    return Animation(frames, 110)
