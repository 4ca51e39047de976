"""How each studio looks. The middle stays dark, for words; what is bright stands round the edge."""

from dataclasses import dataclass

from game.match_game.art.scenery import (
    FLOOR,
    Border,
    Bunting,
    Curtains,
    Floor,
    Fronds,
    Hills,
    Oval,
    Poles,
    Prop,
    Rays,
    Scallops,
    Scenery,
    Specks,
    Wall,
)
from game.ui.palette import CORAL, CREAM, GOLD, INK, LILAC, MINT, PINK, SKY, WHITE, Colour, mix


@dataclass(frozen=True, kw_only=True)
class Decor:
    key: str  # as it is stored, and as the album names its reward
    name: str
    picture: str
    sky: tuple[Colour, Colour]  # at the top, and at the bottom
    strewn: tuple[str, ...]  # faintly, over the sky
    scenery: tuple[Scenery, ...]  # from back to front
    bobbing: tuple[Prop, ...] = ()  # in front of that
    trim: Colour  # of the signs. White words go on it
    hat: str  # the host's
    tie: str = "🎀"


_VELVET = (176, 30, 84)
_RED = (204, 36, 52)
_FOOT = (0, FLOOR + 20, 1920, 210)

CLASSIC = Decor(
    key="classic",
    name="Classic",
    picture="🎤",
    sky=((52, 22, 116), (168, 40, 122)),
    strewn=("⭐", "✨", "🎉", "🎈"),
    scenery=(
        Rays((255, 226, 190), 17, (960, FLOOR)),
        Floor(mix(INK, _VELVET, 0.22), mix(GOLD, INK, 0.3)),
        Curtains((_VELVET, mix(_VELVET, INK, 0.18), mix(_VELVET, INK, 0.36))),
        Scallops((_VELVET,), GOLD),
    ),
    trim=_VELVET,
    hat="🎩",
)
_CIRCUS = Decor(
    key="circus",
    name="Circus",
    picture="🎪",
    sky=((104, 14, 34), (150, 24, 40)),
    strewn=("⭐", "🎈"),
    scenery=(
        Rays((255, 214, 170), 46, (960, -260), 5),
        Bunting(tuple(mix(each, INK, 0.5) for each in (GOLD, SKY, MINT, PINK)), 250, 110, 3),
        Floor((40, 28, 84), GOLD),
        Oval(GOLD, (60, 866, 1800, 330)),
        Oval(_RED, (70, 872, 1780, 318)),
        Oval((128, 84, 44), (130, 896, 1660, 280)),
        Specks(((156, 108, 60), (104, 66, 36)), 160, 5, (380, 940, 1160, 140)),
        Poles(CREAM, (36, 104, 220)),
        Bunting((GOLD, SKY, MINT, PINK, WHITE), 18, 26, 5),
        Scallops((_RED, CREAM), GOLD, 120, (26,)),
        Prop("🐘", (1800, 985), 190),
        Prop("🥁", (250, 1020), 110, 8),
        Prop("🦁", (104, 1000), 150),
        Prop("🍿", (1640, 1026), 100, -8),
    ),
    bobbing=(
        Prop("🎈", (56, 300), 120),
        Prop("🤹", (60, 640), 130),
        Prop("🤸", (1860, 380), 130),
        Prop("🤡", (1864, 700), 104),
    ),
    trim=(28, 84, 196),
    hat="🎪",
)
_SPACE = Decor(
    key="space",
    name="Space",
    picture="🚀",
    sky=((6, 6, 30), (40, 24, 104)),
    strewn=("✨",),
    scenery=(
        Specks((WHITE, GOLD, SKY, LILAC), 320, 4),
        Prop("🪐", (1420, 420), 560, far=True),
        Prop("🌍", (420, 720), 380, far=True),
        Oval((96, 226, 240), (-500, FLOOR - 6, 2920, 700)),
        Oval((92, 92, 132), (-500, FLOOR, 2920, 700)),
        *(
            Oval(colour, (x, y + lower, width, width // 4 - lower))
            for x, y, width in (
                (300, 990, 200),
                (620, 890, 130),
                (900, 1020, 240),
                (1240, 900, 170),
                (1480, 1010, 150),
            )
            for colour, lower in (((50, 50, 88), 0), ((70, 70, 110), 8))
        ),
        Scallops(((60, 70, 120),), (96, 226, 240), 480, (24,)),
        Border(("⭐", "🌟"), 24, 40, 160),
        Prop("📡", (1830, 985), 150),
        Prop("👽", (1680, 1020), 96, 10),
        Prop("🧑‍🚀", (100, 1005), 160),
        Prop("🪐", (1866, 560), 130),
        Prop("☄️", (52, 250), 100),
    ),
    bobbing=(Prop("🚀", (60, 620), 130), Prop("🛸", (1858, 290), 120), Prop("🛰️", (1864, 790), 100)),
    trim=(16, 108, 150),
    hat="🛸",
    tie="⭐",
)
_OCEAN = Decor(
    key="ocean",
    name="Ocean",
    picture="🐳",
    sky=((8, 100, 156), (4, 36, 92)),
    strewn=("🐟", "🐠", "🐬"),
    scenery=(
        Rays((190, 240, 255), 14, (1300, -500), 4),
        Prop("🐋", (1380, 480), 480, far=True),
        Hills((6, 54, 100), 770, 50, 900),
        Fronds((8, 84, 104), ((330, 520), (420, 400), (760, 380), (1180, 420), (1560, 540))),
        Specks(((70, 160, 205),), 70, 20, hollow=True),
        Hills((112, 98, 70), 900, 20, 760),
        Hills((226, 196, 128), 1030, 14, 520),
        Fronds((30, 176, 120), ((20, 900), (74, 520), (1900, 860), (1846, 480))),
        Hills((70, 190, 235), 40, 10, 240, hanging=True),
        Hills((214, 246, 255), 18, 9, 190, hanging=True),
        Border(("🐚", "⭐", "🪸"), 1056, 52, 250),
        Prop("🪸", (90, 1000), 170),
        Prop("🦀", (260, 1024), 104),
        Prop("🐙", (1820, 990), 170),
        Prop("⚓", (1664, 1016), 110, -18),
    ),
    bobbing=(
        Prop("🐠", (1860, 300), 110),
        Prop("🐡", (58, 330), 104),
        Prop("🪼", (58, 640), 110),
        Prop("🐢", (1858, 640), 120),
    ),
    trim=(196, 66, 40),
    hat="🦀",
    tie="🐚",
)
_JUNGLE = Decor(
    key="jungle",
    name="Jungle",
    picture="🌴",
    sky=((6, 50, 40), (34, 108, 56)),
    strewn=("🌿", "🍃"),
    scenery=(
        Rays((250, 255, 170), 14, (500, -400), 5),
        Prop("🌴", (420, 560), 620, far=True),
        Prop("🌴", (1520, 600), 540, 8, far=True),
        Hills((12, 70, 46), 780, 44, 700),
        Fronds((24, 104, 56), ((300, 420), (680, 300), (960, 240), (1240, 340), (1640, 460)), hanging=True),
        Specks(((214, 232, 110),), 50, 4),
        Hills((78, 54, 34), 880, 12, 600),
        Poles((112, 72, 40), (94, 58, 34), 64),
        Fronds((70, 176, 70), ((40, 720), (1880, 780)), hanging=True),
        Hills((30, 124, 56), 26, 14, 150, hanging=True),
        Border(("🌿", "🍃", "🌿", "🌺"), 18, 84, 76, 180),
        Hills((36, 132, 58), 1050, 12, 210),
        Border(("🌿", "🌱", "🌺", "🌿", "🍄"), 1054, 70, 104),
        Prop("🐯", (104, 996), 160, -8),
        Prop("🐞", (262, 1026), 90),
        Prop("🦍", (1810, 985), 180),
        Prop("🐍", (1864, 690), 116),
    ),
    bobbing=(Prop("🐒", (62, 340), 130), Prop("🦜", (1860, 320), 130), Prop("🦋", (58, 700), 90)),
    trim=(136, 80, 32),
    hat="🐸",
    tie="🌺",
)
_STONE, _FAR_STONE = (132, 134, 164), (62, 62, 112)
_CASTLE = Decor(
    key="castle",
    name="Castle",
    picture="🏰",
    sky=((22, 28, 92), (150, 76, 120)),
    strewn=("☁️", "✨"),
    scenery=(
        Specks((WHITE, GOLD), 90, 3, (0, 0, 1920, 420)),
        Prop("🐉", (1180, 330), 300, far=True),
        Wall(_FAR_STONE, (0, 674, 1920, 176)),
        Wall((74, 72, 126), (330, 454, 176, 396), (136, 44, 96)),
        Wall((74, 72, 126), (1414, 454, 176, 396), (136, 44, 96)),
        Oval((92, 90, 140), (836, 690, 248, 360)),
        Oval((52, 30, 40), (856, 710, 208, 340)),
        Floor((46, 42, 84), GOLD, (84, 80, 128)),
        Wall(_STONE, (-88, 200, 176, 880), _RED),
        Wall(_STONE, (1832, 200, 176, 880), _RED),
        Bunting((GOLD, (128, 70, 210), _RED), -8, 14, 4),
        Prop("🛡️", (44, 520), 84),
        Prop("⚔️", (1876, 520), 80),
        Prop("🐲", (110, 1000), 160),
        Prop("🦄", (1810, 1000), 160),
        Prop("💎", (250, 1036), 70, 14),
        Prop("👑", (1664, 1030), 84, -12),
    ),
    bobbing=(Prop("🔥", (44, 330), 70), Prop("🔥", (1876, 330), 70), Prop("🧚", (1864, 740), 110)),
    trim=(104, 52, 184),
    hat="👑",
    tie="💎",
)
_CHOCOLATE = (84, 44, 32)
_SWEETS = Decor(
    key="sweets",
    name="Sweets",
    picture="🍭",
    sky=((160, 34, 112), (88, 34, 128)),
    strewn=("🍬", "🍩", "🍭", "🍪"),
    scenery=(
        Prop("🍭", (400, 560), 440, 20, far=True),
        Prop("🍦", (1540, 560), 440, far=True),
        Hills((30, 120, 116), 770, 46, 640),
        Hills((186, 64, 128), 830, 30, 430),
        Floor(_CHOCOLATE, PINK, (112, 62, 42)),
        Specks((PINK, MINT, GOLD, SKY, WHITE), 110, 6, _FOOT),
        Poles(WHITE, (236, 52, 84)),
        Scallops(((255, 226, 238),), PINK, 60, (30, 48, 24, 38, 54, 28, 42)),
        Specks((CORAL, MINT, GOLD, SKY, LILAC), 130, 6, (0, 2, 1920, 20)),
        Prop("🧁", (100, 996), 160, 6),
        Prop("🍩", (256, 1026), 104),
        Prop("🎂", (1812, 992), 170),
        Prop("🍓", (1664, 1030), 84),
    ),
    bobbing=(
        Prop("🍭", (60, 320), 120),
        Prop("🍬", (58, 660), 104),
        Prop("🍩", (1862, 340), 110),
        Prop("🍦", (1862, 680), 120),
    ),
    trim=_CHOCOLATE,
    hat="🧁",
    tie="🍬",
)

DECORS = {each.key: each for each in (CLASSIC, _CIRCUS, _SPACE, _OCEAN, _JUNGLE, _CASTLE, _SWEETS)}
