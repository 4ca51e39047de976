"""Takes answers from the wall: an arrow if it has several boxes, then a button. Only practice shows them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property

import pygame

from game.engine.input.actions import CROSS, DIRECTIONS, MOUSE, Button
from game.engine.input.layout import layout_named
from game.engine.tween import overshoot, span
from game.match_game.flow import Pick, View
from game.match_game.screens.button_tiles import BUTTONS, paint_tiles, tile_rects
from game.match_game.screens.layout import DESKS, STAGE
from game.match_game.screens.pointing import Tile
from game.match_game.screens.sprites import motion
from game.match_game.screens.wall_art import (
    ARROWS,
    BADGE,
    DIAMOND,
    FACES,
    box_in_steps,
    box_rect,
    four_buttons,
    only_box,
    tile_rect,
)
from game.party.players import PHONE_PICTURE, Member
from game.rules.match_game.questions import Answer
from game.rules.match_game.wall import FEWEST_TILES, Wall, box_and_button, place_of
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, NIGHT, SCREEN, WHITE
from game.ui.panels import Panel
from game.ui.prompts import Prompt, distinct, glyph
from game.ui.text import width_of

Step = tuple[str | None, list[pygame.Surface], str]  # a picture, the buttons and the words
ON_PHONE = Prompt((), "Answer on your phone", PHONE_PICTURE)
PHONE_STEP: Step = (ON_PHONE.picture, [], ON_PHONE.label)
_FEW_TILES = STAGE.inflate(-760, 0)
_TWO_TILES = STAGE.inflate(-700, 200)  # they take two thirds of its height


class Reply(Enum):
    """All that the room may learn of a press that is not a pick."""

    AIMED = auto()
    MUDDLED = auto()  # a button with no arrow before it, or an empty place: which, is not told


def _in_button_order(wall: Wall, box: int) -> Wall:
    """One box's tiles as the Pair game has them, less the empty places at the end."""
    tiles = [wall[place_of(box, FACES.index(button))] for button in BUTTONS[: len(FACES)]]
    while len(tiles) > FEWEST_TILES and not tiles[-1]:
        tiles.pop()
    return tuple(tiles)


class WallPanel:
    def __init__(self, wall: Wall) -> None:
        self._wall = wall
        self._only = only_box(wall)
        self.one_press = self._only is not None
        self.rects = {} if self.one_press else {box: box_rect(box) for box in range(len(ARROWS))}
        self._few = () if self._only is None else _in_button_order(wall, self._only)
        self._few_rects = tile_rects(
            _TWO_TILES if len(self._few) == FEWEST_TILES else _FEW_TILES, len(self._few)
        )
        self._aims: dict[int, int] = {}
        self._boxes: dict[object, tuple[Panel, Iterator[Panel]]] = {}

    @cached_property
    def tiles(self) -> list[Tile]:
        if self.one_press:
            few = zip(self._few, self._few_rects, BUTTONS, strict=False)
            return [Tile(answer, rect, (button,)) for answer, rect, button in few if answer]
        places = ((answer, *box_and_button(place)) for place, answer in enumerate(self._wall) if answer)
        return [
            Tile(answer, tile_rect(FACES[button]).move(self.rects[box].topleft), (ARROWS[box], FACES[button]))
            for answer, box, button in places
        ]

    def aiming(self, seat: int) -> bool:
        return seat in self._aims

    def forget_aim(self, seat: int) -> None:
        self._aims.pop(seat, None)

    def press(self, seat: int, button: Button) -> Pick | Reply | None:
        if button in ARROWS:
            if not self.one_press:
                self._aims[seat] = ARROWS.index(button)
            return Reply.AIMED
        if button not in FACES:
            return None
        # Each button uses up the arrow, so a stray second press cannot change a pick.
        if (box := self._aims.pop(seat, self._only)) is not None:
            place = place_of(box, FACES.index(button))
            if self._wall[place]:
                return Pick(seat, place)
        return Reply.MUDDLED

    def box(self, paint: Painter, box: int, layouts: tuple[str, ...]) -> Panel:
        panel, steps = self._begun(paint, box, layouts)
        for _ in steps:
            pass
        return panel

    def prepare(self, paint: Painter, layouts: tuple[str, ...]) -> bool:
        """Paints one more tile out of sight, if any is left. All sixteen in one frame would hold it up."""
        return any(next(self._begun(paint, box, layouts)[1], None) for box in self.rects)

    def _begun(self, paint: Painter, box: int, layouts: tuple[str, ...]) -> tuple[Panel, Iterator[Panel]]:
        look = (box, layouts, paint.settings.text_scale)
        if look not in self._boxes:
            steps = box_in_steps(replace(paint.settings), self._wall, box, layouts)
            self._boxes[look] = next(steps), steps
        return self._boxes[look]

    def paint(self, paint: Painter, layouts: tuple[str, ...], arrived: float) -> None:
        """The boxes spring up one after another as `arrived` goes from 0 to 1."""
        if self.one_press:
            paint_tiles(paint, self._few, self._few_rects, layouts, arrived * 0.65, None)
            return
        clip = paint.surface.get_clip()
        paint.surface.set_clip(clip.clip(0, 0, SCREEN.width, DESKS.centery))  # from behind the desks
        for box, rect in self.rects.items():
            t = motion(paint, span(arrived, box * 0.13, box * 0.13 + 0.6))
            if t:
                place = rect.move(0, 700 * (1 - overshoot(t)))
                self.box(paint, box, layouts).draw(paint.surface, place.topleft)
        paint.surface.set_clip(clip)

    def paint_lit(self, paint: Painter, answer: Answer) -> None:
        """The tile that is being read out."""
        tile = next(tile.rect for tile in self.tiles if tile.answer == answer)
        paint.ring(tile.inflate(24, 24), INK, 36, 14)
        paint.ring(tile.inflate(18, 18), WHITE, 32, 9)

    def paint_practice(self, paint: Painter, state: View, seats: Sequence[Member], seconds: float) -> None:
        """Each player's arrow and pick, in the open, and a finger on whatever comes next."""
        boards = state.current.boards
        bob = paint.sway(seconds, 0.8, 7)
        waiting = not self._aims and any(m.device and not boards[seat] for seat, m in enumerate(seats))
        for box, arrow in enumerate(ARROWS):
            rect = box_rect(box)
            badge = pygame.Vector2(rect.topleft) + BADGE
            if aimers := [seat for seat, aim in self._aims.items() if aim == box]:
                paint.ring(rect.inflate(16, 16), GOLD, 44, 12)
                paint.disc(badge, 47, GOLD)
                paint.arrow(badge, 58, DIRECTIONS[arrow], INK)
                paint.sprite(four_buttons(76), (rect.right - 56, rect.bottom - 100), 1 + bob / 70)
                for rank, seat in enumerate(aimers):
                    _paint_token(paint, seats[seat], (rect.right - 54, rect.top + 56 + rank * 64 + bob), 38)
            elif waiting:
                paint.picture("👆", badge + pygame.Vector2(34, 58 + bob), 60)
        for place, answer in enumerate(self._wall):
            pickers = [seat for seat, board in enumerate(boards) if answer and board == answer.text]
            if pickers:
                box, button = box_and_button(place)
                tile = tile_rect(FACES[button]).move(box_rect(box).topleft)
                if any(seats[seat].device for seat in pickers):
                    paint.ring(tile.inflate(12, 12), GOLD, 30, 10)
                _paint_pickers(paint, tile, [seats[seat] for seat in pickers])


def _paint_pickers(paint: Painter, tile: pygame.Rect, pickers: Sequence[Member]) -> None:
    """People first, in rows of three, clear of the word and of the marks that others still need."""
    radius, pitch = (34, 60) if len(pickers) < 3 else (26, 44)
    for rank, member in enumerate(sorted(pickers, key=lambda member: not member.device)):
        row, column = divmod(rank, 3)
        centre = (tile.left + 18 + column * pitch, tile.top + 24 + row * 54)
        _paint_token(paint, member, centre, radius if member.device else 22)


def _paint_token(paint: Painter, member: Member, centre: tuple[float, float], radius: int) -> None:
    paint.disc(centre, radius + 4, INK)
    paint.disc(centre, radius, WHITE)
    paint.picture(member.player.face, centre, round(radius * 1.45))


def steps_to_pick(layouts: tuple[str, ...], one_press: bool) -> list[Step]:
    """In everybody's own buttons or keys."""
    if layouts == (MOUSE,):
        return [("👆", [], "Click an answer")]
    arrows = [glyph(CROSS, (layout,)) for layout in distinct(CROSS, layouts)]
    keys = [layout for layout in layouts if layout_named(layout).keyboard]
    pads = [layout for layout in layouts if layout not in keys]
    buttons = [*(four_buttons(58, pad) for pad in pads[:1]), *(glyph(DIAMOND, (half,)) for half in keys)]
    if one_press:
        return [("👆", buttons, "One button")]
    return [("1️⃣", arrows, "Arrow"), ("2️⃣", buttons, "Button")]


def paint_steps(
    paint: Painter,
    layouts: tuple[str, ...],
    presses: Sequence[Step],
    extras: Sequence[Prompt],
    note: str,
    picture: str,
    bar: pygame.Rect,
) -> list[tuple[Button, pygame.Rect]]:
    """The presses, then the extras and the note as room allows.

    Returns where a click stands for each extra's button.
    """
    steps: list[Step] = [
        *presses,
        *((extra.picture, [glyph(extra.buttons, layouts)], extra.label) for extra in extras),
        (picture, [], note),
    ]
    labels = [width_of(label, 32) + 4 for _, _, label in steps]
    widths = [
        (84 if emoji else 24) + sum(image.width + 14 for image in images) + room
        for (emoji, images, _), room in zip(steps, labels, strict=True)
    ]
    while (width := 36 + sum(widths[: len(steps)])) > bar.width and len(steps) > 2:
        steps.pop()
    x = bar.centerx - width // 2
    paint.panel((x, bar.top, width, bar.height), INK, bar.height // 2, 0)
    places = []
    for index, ((emoji, images, label), room) in enumerate(zip(steps, labels, strict=False)):
        extra = extras[index - len(presses)].buttons if 0 <= index - len(presses) < len(extras) else None
        if isinstance(extra, Button):
            places.append((extra, pygame.Rect(x + 12, bar.top, widths[index], bar.height)))
            if layouts == (MOUSE,):
                paint.panel(places[-1][1].inflate(-6, -6), NIGHT, bar.height // 2 - 3, 0)
        if emoji:
            paint.picture(emoji, (x + 50, bar.centery), 46)
        x += 84 if emoji else 24
        for image in images:
            paint.surface.blit(image, image.get_rect(midleft=(x, bar.centery)))
            x += image.width + 14
        paint.text(label, (x, bar.centery - 24, room, 48), 32, WHITE)
        x += room
    return places
