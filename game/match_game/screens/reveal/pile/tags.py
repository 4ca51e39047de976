"""Each thing is tagged with the faces of those who picked it."""

from collections.abc import Sequence

from pygame import FRect, Rect, Vector2
from pygame.typing import Point

from game.match_game.art.props import Card
from game.match_game.screens.reveal.pile.arranging import Arrangement, Place
from game.match_game.screens.studio.players import seat_colour
from game.match_game.screens.studio.studio import Studio
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK

RADIUS = 38
_PITCH = 66
_ABREAST = 4
# From a thing's middle. Of two that hide as little, the earlier is taken.
_SIDES = ((1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1), (0, 1), (0, -1))


def paint_tag(paint: Painter, studio: Studio, seat: int, centre: Point, radius: int = RADIUS) -> None:
    paint.disc(centre, radius, INK)
    paint.disc(centre, radius - 3, seat_colour(studio.view, seat))
    paint.disc(centre, radius - 10, CREAM)
    paint.picture(studio.seats[seat].player.face, centre, radius * 4 // 3)


def place_tags(arranged: Arrangement, tagged: Sequence[tuple[Place, int]], area: Rect) -> list[list[Vector2]]:
    """Each thing is given with its number of faces. They touch it, on the side where they hide least."""
    taken: list[FRect] = []
    for place, count in tagged:
        others = [each.box for each in arranged.things if each is not place]
        boxes = (_beside(place, count, side).clamp(area) for side in _SIDES)
        taken.append(
            min(
                boxes,
                key=lambda box: (
                    _hidden(box, [arranged.subject.box])
                    + 2 * _hidden(box, [place.box])
                    + 8 * _hidden(box.inflate(30, 30), others)
                    + 20 * _hidden(box, taken)
                ),
            )
        )
    return [
        [
            Vector2(box.topleft) + Vector2(RADIUS) + Vector2(n % _ABREAST, n // _ABREAST) * _PITCH
            for n in range(count)
        ]
        for box, (_, count) in zip(taken, tagged, strict=True)
    ]


def _beside(place: Place, count: int, side: tuple[int, int]) -> FRect:
    size = Vector2(min(count, _ABREAST) - 1, (count - 1) // _ABREAST) * _PITCH + Vector2(2 * RADIUS)
    # A picture seldom fills its corners.
    overlap = 12 if isinstance(place.prop, Card) else 14 + (0.2 * min(place.box.size) if all(side) else 0)
    reach = (Vector2(place.box.size) + size) / 2 - Vector2(overlap)
    return FRect((0, 0), size).move_to(center=reach.elementwise() * Vector2(side) + place.box.center)


def _hidden(box: FRect, others: Sequence[FRect]) -> int:
    return round(sum(part.width * part.height for part in map(box.clip, others)))
