"""A coral reef at noon, seen from the sand: a submarine above, a wreck in the distance."""

from math import cos, sin, tau
from random import Random

from pygame import Surface, Vector2

from tools.stage_art import faces, reef
from tools.stage_art.canvas import Canvas, arc, gradient, heading, mirrored, mix
from tools.stage_art.motion import loop, scatter, wide_loop
from tools.stage_art.tiled_map import Design, Spot

CHARACTERS = (
    ("whale", "🐳", faces.LEMON),
    ("crab", "🦀", faces.AQUA),
    ("fish", "🐠", faces.VIOLET),
    ("dolphin", "🐬", faces.PINK),
    ("swan", "🦢", faces.CORAL),
    ("shark", "🦈", faces.PEACH),
    ("otter", "🦦", faces.SKY),
    ("jellyfish", "🪼", faces.CREAM),
    ("seal", "🦭", faces.LIME),
    ("puffer", "🐡", faces.BLUE),
    ("polar bear", "🐻‍❄️", faces.GREEN),
    ("crocodile", "🐊", faces.LILAC),
    ("duck", "🦆", faces.ORCHID),
    ("mermaid", "🧜‍♀️", faces.SAND),
    ("squid", "🦑", faces.LEAF),
)
RACK = ("#0b3d5c", "#ffd98a", "🐚")
WATER = (
    (0, "#3fd6d0"),
    (90, "#14a4b8"),
    (180, "#08689c"),
    (460, "#0a5c9c"),
    (800, "#0c488c"),
    (1080, "#0c3a78"),
)
PINK, ORANGE, PURPLE, GOLD, WEED = "#ff6f9c", "#ff9248", "#b478f0", "#ffcf4a", "#3ccf8a"


def design() -> Design:
    paintings = {
        "water": gradient((1920, 1080), WATER),
        "sunbeams": mirrored(_sunbeams()),
        "wreck": _wreck(),
        "reef": mirrored(_reef()),
        "treasure": _treasure(),
    }
    submarine = wide_loop(_submarine, 2, 16, 130)
    spots = {
        "weed": scatter(loop(_weed, 16, 140), (3, 8), (0, 7), (15, 8)),
        "fish": scatter(loop(_fish, 16, 130), (0, 3), (15, 1), (15, 5)),
        "bubbles": scatter(loop(_bubbles, 24, 90), (0, 1), (0, 5), (15, 3), (6, 0), (9, 0), (3, 7), (12, 7)),
        "submarine": [Spot(part, 7 + n, 0) for n, part in enumerate(submarine)],
    }
    return Design("Ocean", WATER[3][1], CHARACTERS, paintings, spots, RACK)


def _sunbeams() -> Surface:
    canvas, sun = Canvas(960, 1080), Vector2(960, -420)
    for angle, wide in ((90, 2), (98, 1.6), (107, 2.2), (120, 2), (134, 2.4), (148, 2)):
        for reach in range(1200, 440, -40):
            ends = (sun + heading(angle + side * wide) * reach for side in (-1, 1))
            canvas.shape((220, 255, 250, (1240 - reach) // 26), [sun, *ends])
    for colour, low, lag in (("#74e6dc", 36, 0), ("#b4f6ea", 22, 3.14), ("#f0fffa", 8, 0)):
        wave = [(x, low + 6 * cos(x * tau / 120 + lag)) for x in range(0, 961, 3)]
        canvas.shape(colour, [(0, 0), *wave, (960, 0)])
    return canvas.finish()


def _wreck() -> Surface:
    canvas, far, keel = Canvas(1920, 1080), "#0a447e", Vector2(980, 640)

    def listing(*points: tuple[int, int]) -> list[Vector2]:
        return [keel + Vector2(point).rotate(9) for point in points]

    canvas.shape(
        far, listing((-240, -130), (-130, -90), (90, -90), (100, -135), (190, -135), (150, 90), (-150, 90))
    )
    for x, high in ((-90, 270), (90, 320)):
        canvas.stroke(far, listing((x, -80), (x, -high)), 11, 7)
        top = 34 - high
        sail = ((-48, 0), (48, 0), (60, 84), (30, 66), (12, 90), (-14, 68), (-56, 86))
        canvas.shape("#0c4c88", listing(*((x + dx, top + dy) for dx, dy in sail)))
        canvas.shape(far, listing((x, -high), (x + 44, 10 - high), (x, 22 - high)))
    for porthole in listing((-140, -66), (-70, -62), (0, -62), (130, -100)):
        canvas.disc("#1c74ac", porthole, 10)
    for x, y in ((800, 280), (836, 262), (842, 296), (876, 278), (1090, 262), (1122, 284), (1084, 296)):
        reef.fish(canvas, "#1684b4", (x, y), 10)
    return canvas.finish()


def _reef() -> Surface:
    """The left half of the rocks and the sand."""
    canvas, chance = Canvas(960, 1080), Random(2)
    for x in (470, 550, 660, 770):
        reef.kelp(canvas, "#0f6490", (x, 930), chance.uniform(150, 260), 13, x)
    for colour, top, wave in (
        ("#136a9a", 880, 70),
        ("#2c789c", 950, 110),
        ("#d8cc98", 1013, 85),
        ("#f4dea4", 1044, 60),
    ):
        dune = [(x, top + 12 * cos((960 - x) / wave)) for x in range(0, 961, 4)]
        canvas.shape(colour, [*dune, (960, 1080), (0, 1080)])
    for _ in range(36):
        canvas.oval(
            "#d4b67c", (chance.uniform(300, 950), chance.uniform(1050, 1078)), chance.uniform(2, 5), 2
        )
    for x, high, colour in ((74, 760, "#11887c"), (20, 880, "#17a07c"), (52, 560, "#22b47e")):
        reef.kelp(canvas, colour, (x, 940), high, 17, x)
    for y in (290, 560, 820):
        reef.rock(canvas, "#4a54a8", (-14, y + 50), 76, 70)
        reef.rock(canvas, "#5c68c0", (8, y), 84, 34)
    for centre, wide, high in (((30, 1010), 130, 110), ((220, 1070), 130, 60), ((366, 1084), 70, 44)):
        reef.rock(canvas, "#5c68c0", centre, wide, high)
    reef.coral(canvas, PINK, (372, 1056), -86, 58)
    reef.sea_fan(canvas, PURPLE, (36, 1000), -84, 90)
    reef.sponges(canvas, GOLD, (44, 1086), 96)
    for x, colour in ((130, PINK), (270, ORANGE)):
        for turn in range(-160, -10, 20):
            tentacle = arc((x, 1084), turn, 46, (-90 - turn) * 0.5, 8)
            canvas.stroke(colour, tentacle, 12, 7)
            canvas.disc(mix(colour, "white", 0.6), tentacle[-1], 5)
    return canvas.finish()


def _treasure() -> Surface:
    """What differs between left and right."""
    canvas = Canvas(1920, 1080)
    reef.coral(canvas, ORANGE, (34, 274), -88, 40)
    reef.sponges(canvas, PURPLE, (42, 548), 66)
    reef.coral(canvas, PINK, (36, 806), -90, 38)
    reef.sea_fan(canvas, PINK, (1880, 280), -92, 50)
    reef.coral(canvas, GOLD, (1884, 544), -92, 38)
    reef.sponges(canvas, ORANGE, (1876, 808), 74)
    reef.chest(canvas, 1528, 1079)
    for colour, centre, size, turn in (
        (GOLD, (30, 606), 22, 10),
        (ORANGE, (1890, 338), 22, 40),
        (PINK, (1890, 866), 20, 0),
        (ORANGE, (820, 1056), 22, -14),
        (PURPLE, (1380, 1056), 19, 20),
    ):
        reef.starfish(canvas, colour, centre, size, turn)
    for colour, foot, angle in (
        (PINK, (540, 1074), -104),
        ("#fff4e4", (960, 1076), -90),
        (PINK, (1120, 1072), -70),
    ):
        reef.sea_fan(canvas, colour, foot, angle, 28)
    for x, colour in ((190, GOLD), (250, ORANGE), (560, PINK), (1330, ORANGE), (1390, PURPLE), (1690, GOLD)):
        reef.fish(canvas, colour, (x, 30 - x % 7), 18)
    return canvas.finish()


def _weed(canvas: Canvas, moment: float) -> None:
    for x, high, colour in ((40, 84, "#1fa878"), (78, 70, "#1fa878"), (59, 112, WEED)):
        reef.kelp(canvas, colour, (x, 121), high, 8, tau * moment + x)


def _fish(canvas: Canvas, moment: float) -> None:
    turn = tau * moment
    reef.fish(canvas, ORANGE, (52 + 4 * cos(turn), 56 + 6 * sin(turn)), 25, sin(2 * turn))


def _bubbles(canvas: Canvas, moment: float) -> None:
    for x, size, lag in ((58, 11, 0), (74, 6, 0.35), (46, 7, 0.68)):
        risen = (moment + lag) % 1
        centre = Vector2(x + 5 * sin(tau * risen), 112 - 98 * risen)
        radius, fade = size * (0.6 + 0.4 * risen), min(1, risen * 6, (1 - risen) * 5)
        canvas.disc((235, 255, 255, round(220 * fade)), centre, radius)
        canvas.disc((200, 250, 255, round(60 * fade)), centre, radius - 1.8)
        canvas.disc((255, 255, 255, round(240 * fade)), centre - Vector2(radius / 3), radius / 4)


def _submarine(canvas: Canvas, moment: float) -> None:
    y, hull, trim = 79 + 3 * sin(tau * moment), "#ff7a4a", "#c84a34"
    canvas.stroke("#38508c", [(132, y - 40), (132, y - 60), (146, y - 60)], 8)
    canvas.box(trim, (104, y - 48, 46, 26), 8)
    canvas.stroke("#38508c", [(28, y), (56, y)], 6)
    canvas.oval(GOLD, (28, y), 5, 7 + 16 * abs(cos(tau * moment)))
    canvas.shape(trim, ((44, y - 28), (80, y - 12), (80, y + 12), (44, y + 28), (52, y)))
    canvas.oval(trim, (128, y), 78, 35)
    canvas.oval(hull, (128, y - 3), 76, 31)
    canvas.stroke("#ffb48c", arc((100, y - 24), -9, 56, 18), 4)
    for x in (94, 130, 166):
        canvas.disc("#fff4e4", (x, y), 14)
        canvas.disc("#1668a8", (x, y), 10)
        canvas.disc("#b4f6ea", (x - 3, y - 3), 3.5)
