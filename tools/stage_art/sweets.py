"""A morning on top of a cake: chocolate drips, syrup pours, and lollies turn like windmills."""

from math import cos, sin, tau
from random import Random

from pygame import Surface, Vector2

from tools.stage_art import candy, faces
from tools.stage_art.candy import BLUE, GRAPE, LEMON, MINT, ORANGE, RED, SUGAR
from tools.stage_art.canvas import Canvas, gradient, heading, mirrored, mix
from tools.stage_art.motion import loop, scatter, wide_loop
from tools.stage_art.tiled_map import Design, Spot

CHARACTERS = (
    ("teddy", "🧸", faces.SKY),
    ("bunny", "🐰", faces.PEACH),
    ("bee", "🐝", faces.PINK),
    ("chef", "🧑‍🍳", faces.VIOLET),
    ("wiggler", "🐛", faces.LEMON),
    ("hen", "🐔", faces.BLUE),
    ("piglet", "🐷", faces.GREEN),
    ("peacock", "🦚", faces.CREAM),
    ("squirrel", "🐿️", faces.LEAF),
    ("princess", "👸", faces.AQUA),
    ("hedgehog", "🦔", faces.ORCHID),
    ("poodle", "🐩", faces.CORAL),
    ("snail", "🐌", faces.LILAC),
    ("clown", "🤡", faces.LIME),
    ("pony", "🐎", faces.SAND),
)
RACK = ("#5e3226", "#ffb0d8", "🍭")
SKY = ((0, "#b870e4"), (300, "#e878c8"), (620, "#ff98b8"), (900, "#ffd0b0"), (1080, "#ffd0b0"))
CHOCOLATE, SHINE = "#5e3226", "#94583c"
SYRUP, RIPPLE, GLINT = "#7c2474", "#9c3488", "#d064b4"


def design() -> Design:
    paintings = {
        "sky": gradient((1920, 1080), SKY),
        "hills": mirrored(_hills()),
        "cake": mirrored(_cake()),
        "treats": _treats(),
        "chocolate": mirrored(_chocolate()),
    }
    wheel = wide_loop(_wheel, 2, 16, 120)
    spots = {
        "windmills": scatter(loop(_windmill, 20, 120), (0, 2), (15, 2), (0, 5), (15, 5)),
        "drips": scatter(loop(_drip, 24, 110), (0, 0), (15, 0)),
        "flow": scatter(loop(_flow, 20, 90), (6, 2), (9, 2), (6, 3), (9, 3), (6, 4), (9, 4)),
        "sweets": scatter(loop(_floating_sweet, 16, 150), (0, 1), (15, 1)),
        "doughnut": [Spot(part, 7 + n, 0) for n, part in enumerate(wheel)],
    }
    return Design("Sweets", SKY[1][1], CHARACTERS, paintings, spots, RACK)


def _hills() -> Surface:
    """The left half of the candyfloss clouds and the ice-cream hills."""
    canvas = Canvas(960, 1080)
    for centre, size in (((300, 280), 70), ((600, 400), 56), ((30, 170), 52), ((40, 500), 46)):
        candy.cloud(canvas, "#fcd0ec", centre, size)
    for centre, radius, colour in (
        ((640, 780), 220, "#b478dc"),
        ((340, 810), 190, "#ffc060"),
        ((46, 830), 150, "#58c8b4"),
    ):
        with canvas.ball(colour, centre, radius) as scoop:
            scoop.box("#ffe0ec", (0, 0, 2 * radius, radius * 0.36))
            for n in range(10):
                tone = colour if n % 2 else "#ffe0ec"
                scoop.disc(tone, ((n + 0.5) * radius / 5, radius * 0.36), radius / 10)
        candy.cherry(canvas, (centre[0], centre[1] - radius - 10), radius / 9)
    return canvas.finish()


def _fall(canvas: Canvas) -> None:
    """A fall of berry syrup, and its pool: dark and calm where the game draws its cube and text."""
    canvas.box(SUGAR, (420, 874, 700, 160), 68)
    canvas.box(SYRUP, (430, 884, 700, 160), 60)
    side = [(762 + 5 * sin(y / 40), y) for y in range(0, 901, 5)]
    canvas.shape(SYRUP, [*side, (960, 900), (960, 0)])
    for x, top, long, wide in (
        (792, 60, 300, 12),
        (826, 250, 330, 20),
        (880, 110, 250, 10),
        (920, 420, 380, 16),
        (796, 520, 290, 9),
    ):
        canvas.stroke(RIPPLE, [(x, top), (x, top + long)], wide / 2, wide)
    for x, y, long in ((520, 930, 60), (470, 962, 40), (720, 900, 70), (860, 950, 120), (640, 976, 80)):
        canvas.stroke(RIPPLE, [(x - long / 2, y), (x + long / 2, y)], 7)
    for x in range(736, 961, 32):
        canvas.disc("#f8b8e0", (x, 868), 17 + x % 64 / 5)


def _cake() -> Surface:
    """The left half of the ground, and what is planted in it."""
    canvas, chance = Canvas(960, 1080), Random(7)
    for colour, top, wave in (("#c8448c", 812, 120), ("#ec649c", 872, 90), ("#ffa8c8", 925, 64)):
        ridge = [(x, top + 12 * cos((960 - x) / wave)) for x in range(0, 961, 4)]
        canvas.shape(colour, [*ridge, (960, 1080), (0, 1080)])
    candy.sprinkles(canvas, [(x, chance.uniform(895, 975)) for x in range(110, 420, 16)], chance)
    _fall(canvas)
    canvas.stroke(SUGAR, [(46, 300), (46, 1000)], 9)
    candy.lolly(canvas, BLUE, (14, 420), 27, 560)
    candy.lolly(canvas, ORANGE, (68, 512), 21, 480)
    candy.cane(canvas, RED, (18, 1000), 200, 20, 1)
    candy.cane(canvas, MINT, (366, 1000), 104, 16, 1)
    canvas.box("#f4c070", (0, 1000, 960, 80))
    canvas.box("#d8305c", (0, 1052, 960, 11))
    canvas.box(SUGAR, (0, 1063, 960, 6))
    canvas.box(SUGAR, (0, 1000, 960, 24))
    for x in range(0, 961, 40):
        canvas.disc("#d89c50", (x, 1028), 21)
    for x in range(0, 961, 40):
        canvas.disc(SUGAR, (x, 1022), 21)
        canvas.disc(candy.FLAVOURS[x // 40 % 3], (x, 1030), 5)
    return canvas.finish()


def _treats() -> Surface:
    """What differs between left and right."""
    canvas = Canvas(1920, 1080)
    candy.cupcake(canvas, BLUE, "#ff9cc4", (48, 1070), 46)
    candy.cupcake(canvas, GRAPE, "#a8f0d4", (1872, 1070), 46)
    candy.cupcake(canvas, RED, "#ffe488", (400, 1076), 36)
    candy.cupcake(canvas, MINT, SHINE, (1522, 1076), 36)
    for n, x in enumerate((170, 226, 560, 612, 850, 1070, 1310, 1362, 1690, 1746)):
        candy.gumdrop(canvas, candy.FLAVOURS[(n + 1) % 6], (x, 1074), 28 - n % 2 * 7)
    for colour, x, tilt in ((GRAPE, 730, -12), (BLUE, 1190, 14)):
        candy.wrapped(canvas, colour, (x, 1056), 21, tilt)
    candy.swirl(canvas, (RED, SUGAR), (960, 1054), 22)
    return canvas.finish()


def _chocolate() -> Surface:
    """The left half of the icing along the top."""
    canvas, chance = Canvas(960, 1080), Random(9)
    edge = [(x, 12 + 30 * min(1, (960 - x) / 220) ** 2 + 6 * cos(x * tau / 60)) for x in range(0, 961, 2)]
    canvas.shape(CHOCOLATE, [(0, 0), *edge, (960, 0)])
    for x, low in ((12, 128), (84, 66)):
        canvas.stroke(CHOCOLATE, [(x, 10), (x, low)], 22)
        canvas.stroke(SHINE, [(x - 4, low - 16), (x - 4, low)], 4)
    candy.sprinkles(canvas, [(x, chance.uniform(8, 28)) for x in range(14, 770, 24)], chance)
    return canvas.finish()


def _windmill(canvas: Canvas, moment: float) -> None:
    candy.swirl(canvas, (GRAPE, LEMON, MINT), (46, 60), 39, 180 * moment)
    canvas.disc(SUGAR, (46, 60), 6)


def _drip(canvas: Canvas, moment: float) -> None:
    """Swells for most of the loop, then lets a drop go and draws back."""
    fallen = max(0, moment - 0.65) / 0.35
    low = 50 + 24 * (moment / 0.65 if not fallen else (1 - fallen) ** 2)
    canvas.stroke(CHOCOLATE, [(54, 42), (54, low)], 20, 17)
    canvas.stroke(SHINE, [(51, low - 6), (51, low)], 4)
    if fallen:
        drop, size = Vector2(54, 80 + 38 * fallen**1.5), 16 * (1 - fallen**3)
        canvas.stroke(CHOCOLATE, [drop - (0, size * 0.8), drop], 2, size)


def _flow(canvas: Canvas, moment: float) -> None:
    for x, lag in ((74, 0), (104, 0.5)):
        run = (moment + lag) % 1
        size = sin(run * tau / 2)
        if size > 0.1:
            canvas.stroke(GLINT, [(x, 10 + 100 * run - 26 * size), (x, 10 + 100 * run)], 2 * size, 7 * size)


def _floating_sweet(canvas: Canvas, moment: float) -> None:
    candy.wrapped(canvas, RED, (48, 60 + 6 * sin(tau * moment)), 18, -24 + 10 * cos(tau * moment))


def _wheel(canvas: Canvas, moment: float) -> None:
    """A doughnut for a sun. A quarter turn brings it back to how it began."""
    centre, turn, icing = Vector2(120, 70), 90 * moment, "#ff5c9c"
    canvas.disc("#c8843c", centre, 49)
    canvas.disc("#f4c070", centre, 46)
    canvas.shape(icing, (centre + heading(n + turn) * (39 + 3 * sin(n * tau / 45)) for n in range(0, 360, 3)))
    for n in range(12):
        angle = turn + n * 30
        place, half = centre + heading(angle) * (25, 33, 29)[n % 3], heading(angle + n % 3 * 55) * 3
        canvas.stroke((SUGAR, LEMON, mix(MINT, "white", 0.3))[n % 3], [place - half, place + half], 4)
    canvas.disc("#f4c070", centre, 17)
    canvas.disc((0, 0, 0, 0), centre, 12)
