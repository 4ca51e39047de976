"""Each thing is tagged with the faces of those who picked it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Rect, Vector2
from pygame.typing import Point

from game.match_game.art.props import FACE_PITCH, FACES_ABREAST, Card
from game.match_game.screens.reveal.pile.arranging import Arrangement, Place
from game.match_game.screens.studio.players import seat_colour
from game.match_game.screens.studio.studio import Studio
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK

RADIUS = 38
# From a thing's middle. Of two that hide as little, the earlier is taken.
_SIDES = ((1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1), (0, 1), (0, -1))


def paint_tag(paint: Painter, studio: Studio, seat: int, centre: Point, radius: int = RADIUS) -> None:
    paint.disc(centre, radius, INK)
    paint.disc(centre, radius - 3, seat_colour(studio.view, seat))
    paint.disc(centre, radius - 10, CREAM)
    paint.picture(studio.seats[seat].player.face, centre, radius * 4 // 3)


def place_tags(arranged: Arrangement, tagged: Sequence[tuple[Place, int]], area: Rect) -> list[list[Vector2]]:
    """Each thing is given with its number of faces. They touch a picture, where they hide least."""
    taken: list[FRect] = []

    def hides(place: Place, box: FRect) -> int:
        others = [each.box for each in arranged.things if each is not place]
        own = _hidden(box, [arranged.subject.box]) + 2 * _hidden(box, [place.box])
        return own + 8 * _hidden(box.inflate(30, 30), others) + 20 * _hidden(box, taken)

    faces = []
    for place, count in tagged:
        grid = [Vector2(n % FACES_ABREAST, n // FACES_ABREAST) * FACE_PITCH for n in range(count)]
        size = Vector2(max(each.x for each in grid), grid[-1].y) + Vector2(2 * RADIUS)
        if isinstance(place.prop, Card):
            first = Vector2(6 - place.box.width / 2, -size.y / 2 - 3) + Vector2(RADIUS)
            faces.append([place.centre + (first + each).rotate(-place.angle) for each in grid])
        else:
            boxes = (_beside(place, size, side).clamp(area) for side in _SIDES)
            taken.append(min(boxes, key=partial(hides, place)))
            faces.append([Vector2(RADIUS) + taken[-1].topleft + each for each in grid])
    return faces


def _beside(place: Place, size: Vector2, side: tuple[int, int]) -> FRect:
    overlap = 14 + (0.2 * min(place.box.size) if all(side) else 0)  # a picture seldom fills its corners
    reach = (Vector2(place.box.size) + size) / 2 - Vector2(overlap)
    return FRect((0, 0), size).move_to(center=reach.elementwise() * Vector2(side) + place.box.center)


def _hidden(box: FRect, others: Sequence[FRect]) -> int:
    return round(sum(part.width * part.height for part in map(box.clip, others)))
