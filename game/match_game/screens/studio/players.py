"""How the players are shown on every stage. It tells that a press was made, and never which."""

from collections.abc import Sequence

from pygame.typing import Point

from game.engine.tween import Tween
from game.match_game.flow import Mode, Progress
from game.match_game.screens.studio.hints import Bubble
from game.party.players import Member
from game.rules.match_game.scoring import TEAM_SIZE
from game.storage.settings import Settings
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK, LILAC, SEATS, SIDES, WHITE, Colour
from game.ui.reaction import Reaction

READY = (14, 112, 78)


class Gestures:
    def __init__(self, settings: Settings) -> None:
        self.nod = Tween(settings, 0.25)  # at a press
        self.wave = Tween(settings, 0.45)  # as their hand goes up
        self.shake = Tween(settings, 0.5)  # at a press that picks nothing
        self.muddle = Tween(settings, 1.3)  # for as long as they are told so
        self.reaction = Reaction(settings)
        self.bubble = Bubble(settings)

    def update(self, dt: float) -> None:
        for gesture in (self.nod, self.wave, self.shake, self.muddle, self.reaction, self.bubble):
            gesture.update(dt)


def seat_colour(game: Progress, seat: int) -> Colour:
    mode = game.options.mode
    if mode in (Mode.SINGLES, Mode.SHOW):
        return SEATS[seat]
    if mode is Mode.PANEL and seat >= len(game.scores):
        return LILAC
    return SIDES[seat // TEAM_SIZE if mode is Mode.TEAM else seat]


def listed(names: Sequence[str]) -> str:
    *most, last = names
    return f"{', '.join(most)} and {last}" if most else last


def paint_face(paint: Painter, member: Member, centre: Point, radius: int, asleep: bool = False) -> None:
    paint.disc(centre, radius, CREAM)
    paint.picture(member.player.face, centre, radius * 3 // 2)
    if asleep:
        paint_asleep(paint, centre, radius)


def paint_asleep(paint: Painter, face: Point, radius: int) -> None:
    """Marks the rim of a face of this radius."""
    centre = (face[0] - radius * 0.6, face[1] - radius * 0.85)
    paint.disc(centre, 27, INK)
    paint.disc(centre, 24, WHITE)
    paint.picture("💤", centre, 34)


def paint_pad_of(paint: Painter, holder: Member, centre: Point, size: int) -> None:
    """Paints a pad, with its owner's face on it."""
    paint.disc(centre, size * 5 // 8, CREAM)
    paint.picture("🎮", (centre[0], centre[1] + size * 0.16), size)
    paint.picture(holder.player.face, (centre[0], centre[1] - size * 0.26), size * 5 // 8)
