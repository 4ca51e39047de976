"""Where each thing stands on, in, under or beside a picture, and how large they can all be."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import accumulate, pairwise

from pygame import FRect, Rect, Vector2

from game.match_game.art.outline import Outline
from game.match_game.art.props import Card, Prop, prop_outline
from game.rules.match_game.questions import Placement
from game.ui.pictures import Picture

_SUBJECT_SIZES = range(448, 56, -16)
_LARGEST_BESIDE = 368
_SHARES = {  # of the subject's size, for a thing that one player picked
    Placement.ON: 0.58,
    Placement.IN: 0.54,
    Placement.UNDER: 0.8,
    Placement.FRONT: 0.42,
    Placement.BESIDE: 0.66,
}
_CARDS_IN_FRONT = 10  # layers
_GROWTH = (1, 1, 1.45, 1.65, 1.8)  # by how many picked it
# How many stand in each row, from the subject outwards, by how many there are.
_TOWER = ((), (1,), (1, 1), (1, 2), (1, 3), (2, 3), (1, 2, 3))
_BUNCH = ((), (1,), (2,), (2, 1), (2, 2), (3, 2), (3, 3))
_RIDES = ((), (1,), (1, 1), (1, 2), (1, 3), (2, 3), (3, 3))

# These are not worn on the head.
_FOOTWEAR = ("👟", "👞", "🥾", "👢", "👠", "🩰", "🩴", "🛼", "⛸️")
_EYEWEAR = ("🕶️", "👓", "🥽", "🤿")
_CLOTHES = ("👗", "👕", "👔", "🧥", "🩱", "🩳", "👖", "🧣", "🥇", "🛟", "🎒")


@dataclass(frozen=True)
class Thing:
    prop: Prop
    placement: Placement
    pickers: int = 0  # who are tagged on it


@dataclass(frozen=True, eq=False)
class Place:
    prop: Prop
    size: int
    centre: Vector2
    angle: float = 0
    layer: float = 0  # the subject's is 0, and a higher one is in front
    placement: Placement | None = None  # the subject has none

    @cached_property
    def outline(self) -> Outline:
        return prop_outline(self.prop, self.size)

    @cached_property
    def box(self) -> FRect:
        return self.outline.box.move(self.centre)

    def resized(self, by: float) -> "Place":
        return replace(self, size=in_steps(self.size * by))

    def moved(self, by: Vector2) -> "Place":
        return replace(self, centre=self.centre + by)


@dataclass(frozen=True)
class Arrangement:
    subject: Place
    things: Sequence[Place]  # in the order in which they were given

    @cached_property
    def box(self) -> FRect:
        return self.subject.box.unionall([each.box for each in self.things])


_Places = dict[int, Place]  # by each thing's number


def arrange(subject: Picture, things: Sequence[Thing], area: Rect) -> Arrangement:
    """Makes it all as large as will fit, standing on the bottom of the area."""
    arranged = _largest(subject, tuple(things), area.width, area.height)
    shift = Vector2(area.midbottom) - arranged.box.midbottom
    return Arrangement(arranged.subject.moved(shift), [each.moved(shift) for each in arranged.things])


@lru_cache(maxsize=16)  # a pile is arranged as a thing is thrown, and again as it lands
def _largest(subject: Picture, things: tuple[Thing, ...], width: int, height: int) -> Arrangement:
    beside = any(thing.placement is Placement.BESIDE for thing in things)
    sizes = [size for size in _SUBJECT_SIZES if size <= _LARGEST_BESIDE or not beside]

    @cache
    def at(size: int) -> Arrangement:
        return _arrange_round(Place(subject, size, Vector2()), things)

    def fits(size: int) -> bool:
        return at(size).box.width <= width and at(size).box.height <= height

    return at(sizes[bisect_left(sizes, True, hi=len(sizes) - 1, key=fits)])


def _arrange_round(subject: Place, things: Sequence[Thing]) -> Arrangement:
    places: _Places = {}
    most_picked_first = sorted(range(len(things)), key=lambda number: -things[number].pickers)
    for placement, put in _WAYS.items():
        here = [number for number in most_picked_first if things[number].placement is placement]
        if loose := {number: _sized(things[number], subject.size) for number in here}:
            places |= put(Arrangement(subject, list(places.values())), loose)
    return Arrangement(subject, [places[number] for number in range(len(things))])


def _sized(thing: Thing, subject_size: int) -> Place:
    growth = _GROWTH[min(thing.pickers, len(_GROWTH) - 1)]
    if thing.placement in (Placement.UNDER, Placement.BESIDE):  # they are large already
        growth = growth**0.75
    size = in_steps(subject_size * _SHARES[thing.placement] * growth)
    prop = replace(thing.prop, faces=thing.pickers) if isinstance(thing.prop, Card) else thing.prop
    return Place(prop, size, Vector2(), placement=thing.placement)


def in_steps(size: float) -> int:
    """Each size of a picture is rendered and kept."""
    return round(size / 8) * 8


def _in_rows(loose: _Places, plan: Sequence[Sequence[int]]) -> list[_Places]:
    counts = plan[len(loose)] if len(loose) < len(plan) else (*plan[-1], len(loose) - sum(plan[-1]))
    items = list(loose.items())
    return [dict(items[start:end]) for start, end in pairwise((0, *accumulate(counts)))]


def _is_card(place: Place) -> bool:
    return isinstance(place.prop, Card)


def _row(row: _Places, base: Vector2, sunk: float, tilt: float, layer: float) -> _Places:
    """Fans them out side by side. A picture sinks by this share of its height, but words must show."""
    widths = [each.box.width * (1.03 if _is_card(each) else 0.9) for each in row.values()]
    places: _Places = {}
    for (number, each), width, right in zip(row.items(), widths, accumulate(widths), strict=True):
        across = right - width / 2 - sum(widths) / 2
        foot = base + Vector2(across, (0.08 if _is_card(each) else sunk) * each.box.height)
        angle = tilt if len(row) == 1 else -36 * across / sum(widths)
        centre = foot - each.outline.box.midbottom
        if _is_card(each):
            places[number] = replace(each, centre=centre, angle=angle / 3, layer=layer + _CARDS_IN_FRONT)
        else:
            places[number] = replace(each, centre=centre, angle=angle, layer=layer)
    return places


def _top_of(row: _Places, deepest: float = 0.22) -> Vector2:
    """What stands there may not hide much of a picture, or any words."""
    seats = sum((each.centre + each.outline.seat for each in row.values()), Vector2()) / len(row)
    lowest = (each.box.top + (0 if _is_card(each) else deepest * each.box.height) for each in row.values())
    return Vector2(seats.x, min(seats.y, *lowest))


def _tower(rows: Sequence[_Places], base: Vector2, sunk: float, layers: Sequence[float]) -> _Places:
    """Each row is a little off to one side of the one below, so that it looks ready to fall."""
    places: _Places = {}
    for storey, (row, layer) in enumerate(zip(rows, layers, strict=False)):
        side = (-1) ** storey
        aside = Vector2(-side * next(iter(row.values())).size * 0.14 if storey else 0, 0)
        placed = _row(row, base + aside, 0.1 if storey else sunk, side * (12 if storey else 6), layer)
        places, base = places | placed, _top_of(placed)
    return places


def _on(so_far: Arrangement, loose: _Places) -> _Places:
    outline = so_far.subject.outline
    face = outline.crown.lerp(outline.middle, 0.6) if outline.eyes is None else outline.eyes
    chest = Vector2(
        outline.middle.x,
        max(outline.middle.y + 0.08 * outline.box.height, face.y + 0.42 * outline.box.height),
    )
    widen = max(0.7, min(1.2, 1.6 * outline.head_width / so_far.subject.size))
    places: _Places = {}
    for worn, spot, scale, layer in (
        (_CLOTHES, chest, 0.8, 1),
        (_FOOTWEAR, outline.foot - Vector2(0, 0.08 * outline.box.height), 0.66, 2),
        (_EYEWEAR, face, widen, 3),
    ):
        row = {n: each.resized(scale) for n, each in loose.items() if each.prop in worn}
        places |= _row(row, spot, 0.5, 0, layer)
    balanced = {number: each for number, each in loose.items() if number not in places}
    tallest = max((each.box.height for each in balanced.values()), default=1)
    clear_of_eyes = (face.y - outline.crown.y - 0.05 * so_far.subject.size) / tallest
    return places | _tower(_in_rows(balanced, _TOWER), outline.crown, min(0.16, clear_of_eyes), range(4, 9))


def _in(so_far: Arrangement, loose: _Places) -> _Places:
    """Later rows peep from behind the earlier."""
    base = so_far.subject.outline.rim + Vector2(0, 0.03 * so_far.subject.size)
    return _tower(_in_rows(loose, _BUNCH), base, 0.2, range(5, 0, -1))


def _under(so_far: Arrangement, loose: _Places) -> _Places:
    rows, subject = _in_rows(loose, _RIDES)[::-1], so_far.subject
    places = _tower(rows, Vector2(), 0.14, range(1, 6))
    seat = _top_of({number: places[number] for number in rows[-1]}, deepest=0.75)
    shift = subject.outline.foot - Vector2(0, 0.1 * subject.box.height) - seat
    return {number: each.moved(shift) for number, each in places.items()}


def _front(so_far: Arrangement, loose: _Places) -> _Places:
    outline, base = so_far.subject.outline, Vector2()
    places: _Places = {}
    crowded = {number: each.resized(len(loose) ** -0.25) for number, each in loose.items()}
    for row in _in_rows(crowded, _BUNCH):
        places |= _row(row, base, 0, 6, 1)
        base.y -= max(each.box.height * (1.02 if _is_card(each) else 0.9) for each in row.values())
    first, *others = (each.box for each in places.values())
    nose = outline.middle
    if outline.eyes is not None and abs(outline.eyes.x - nose.x) < 0.1 * outline.box.width:  # it faces us
        nose = outline.eyes + Vector2(0, 0.2 * outline.box.height)
    return {number: each.moved(nose - first.unionall(others).center) for number, each in places.items()}


def _beside(so_far: Arrangement, loose: _Places) -> _Places:
    """The first goes on the left, which is the way that most pictures face."""
    items, box = list(loose.items()), so_far.box
    places: _Places = {}
    for side, stack in ((-1, items[::2]), (1, items[1::2])):
        if stack:
            reach = max(each.box.width for _, each in stack) / 2 + 0.03 * so_far.subject.size
            base = Vector2(box.centerx + side * (box.width / 2 + reach), 0)
            tower = _tower([dict([item]) for item in stack], base, 0.14, range(1, 9))
            drop = Vector2(0, box.bottom - max(each.box.bottom for each in tower.values()))
            places |= {number: each.moved(drop) for number, each in tower.items()}
    return places


_WAYS: dict[Placement, Callable[[Arrangement, _Places], _Places]] = {
    Placement.ON: _on,
    Placement.IN: _in,
    Placement.UNDER: _under,
    Placement.FRONT: _front,
    Placement.BESIDE: _beside,  # last, to stand clear of the rest
}
