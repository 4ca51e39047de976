"""The game's name, and the cubes that tumble beside it."""

from pygame.typing import Point

from game.engine.tween import arc, ease_in_out, span
from game.resources.pictures import Character
from game.ui import cube_art
from game.ui.cube_3d import Pose
from game.ui.painter import Painter
from game.ui.palette import CORAL, GOLD, LILAC, MINT, PINK, SCREEN, SKY, WHITE, mix
from game.ui.text import Fitted, font, render

_COLOURS = (CORAL, GOLD, MINT, SKY, LILAC, PINK)
MASCOTS = tuple(
    Character(emoji, emoji, mix(colour, WHITE, 0.5))
    for emoji, colour in zip("🐸🐙🦊🐷🦁🐼", _COLOURS, strict=True)
)


def paint_logo(paint: Painter, seconds: float) -> None:
    paint.backdrop()
    paint_name(paint, (SCREEN.centerx, 190), seconds)
    paint_hopping_cube(paint, (300, 590), 190, seconds)
    paint_hopping_cube(paint, (1620, 590), 190, seconds + 5, -1)


def paint_name(paint: Painter, centre: Point, seconds: float) -> None:
    """The letters ripple."""
    name = "Couch Match"
    widths = [font(220).size(letter)[0] + 6 for letter in name]
    x = centre[0] - sum(widths) / 2
    for index, (letter, width) in enumerate(zip(name, widths, strict=True)):
        if letter != " ":
            image = render(Fitted((letter,), 220), _COLOURS[index % len(_COLOURS)], outline=10)
            paint.sprite(image, (x + width / 2, centre[1] + paint.sway(seconds - index * 0.14, 2.4, 12)))
        x += width


def paint_hopping_cube(paint: Painter, centre: Point, edge: int, seconds: float, tilt: int = 1) -> None:
    """Every two seconds it hops and turns to its next face."""
    turns, part = divmod(0 if paint.settings.reduced_motion else seconds, 2)
    t = span(part, 1.5, 2)
    pose = Pose.showing(int(turns) % 6, tilt).towards(Pose.showing(int(turns + 1) % 6, tilt), ease_in_out(t))
    paint.sprite(cube_art.cube(MASCOTS, pose, edge), (centre[0], centre[1] - arc(t) * edge * 0.4))
