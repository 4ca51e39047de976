"""Small drawn boards, cubes and cards that show the rules. Each page's picture is 1500 by 500."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import pygame
from pygame.typing import Point

from game.cubes.art.hands import bare_palm
from game.cubes.art.marks import faded, halo
from game.cubes.flow.state import HINTS
from game.cubes.screens.cards.choosing import BUTTONS
from game.engine.input.actions import CROSS, Button
from game.engine.tween import ease_in_out, overshoot, span
from game.resources.pictures import Character
from game.rules.cubes.grid import SIZE, SLOTS, mirror, other
from game.shell.playing.how_to_play import Canvas, paint_buttons
from game.shell.title.logo import MASCOTS
from game.ui import cube_art
from game.ui.cube_3d import Pose
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SIDES, WHITE, Colour
from game.ui.prompts import glyph

_FROG, _OCTOPUS, _FOX, _PIG, _LION, _PANDA = MASCOTS
_FILLERS = (_FROG, _OCTOPUS, _PIG, _LION, _PANDA)
_ROW = (10, 11, 12, 13, 14)
_LOOP = 4.0  # seconds


@dataclass(frozen=True)
class _Board:
    paint: Painter
    centre: Point
    seat: int = 0
    pitch: int = 80

    def rect(self, *slots: int) -> pygame.Rect:
        """Returns the box round all of these slots."""
        places = (divmod(mirror(slot, self.seat), SIZE) for slot in slots)
        middle = pygame.Rect(0, 0, self.pitch - 6, self.pitch - 6).move_to(center=self.centre)
        first, *rest = (middle.move((c - 2) * self.pitch, (r - 2) * self.pitch) for r, c in places)
        return first.unionall(rest)

    def draw(self, bright: Mapping[int, Character], fillers: bool = True) -> None:
        """Draws the cubes that matter, among faded ones of which no two in a line are alike."""
        well = self.rect(SLOTS[0], SLOTS[-1]).inflate(14, 14)
        self.paint.panel(well.inflate(26, 26), SIDES[self.seat], 28, 0)
        self.paint.panel(well, INK, 18, 0)
        for slot in SLOTS:
            if slot in bright:
                self.put(slot, bright[slot])
            elif fillers:
                filler = _FILLERS[(slot // SIZE * 2 + slot + self.seat) % SIZE]
                self.paint.sprite(faded(filler, self.pitch - 6), self.rect(slot).center)

    def put(self, slot: int, character: Character, scale: float = 1) -> None:
        self.paint.sprite(cube_art.tile(character, self.pitch - 6), self.rect(slot).center, scale)

    def ring(self, *slots: int, colour: Colour = GOLD) -> None:
        self.paint.ring(self.rect(*slots).inflate(14, 14), colour, 20, 8)


def _time(paint: Painter, seconds: float) -> float:
    """It runs from 0 to 1, again and again. With reduced motion it stays at the end."""
    return 1.0 if paint.settings.reduced_motion else seconds % _LOOP / _LOOP


def _foxes(slots: Sequence[int]) -> dict[int, Character]:
    return dict.fromkeys(slots, _FOX)


def _cube(paint: Painter, centre: Point, edge: int) -> None:
    paint.sprite(cube_art.cube(MASCOTS, Pose.showing(MASCOTS.index(_FOX), 1), edge), centre)


def _badge(paint: Painter, emoji: str, centre: Point, size: int, colour: Colour = CREAM) -> None:
    paint.disc(centre, size * 7 // 10, colour)
    paint.picture(emoji, centre, size)


def one_push(paint: Painter, centre: Point, seconds: float) -> None:
    """A finger puts in the fifth cube."""
    board, t = _Board(paint, centre, pitch=60), _time(paint, seconds)
    board.draw(_foxes(_ROW[:4]))
    board.put(_ROW[4], _FOX, overshoot(span(t, 0.3, 0.45)))
    board.ring(*(_ROW if t > 0.45 else _ROW[4:]))
    x, y = board.rect(_ROW[4]).midright
    paint.picture("👈", (x + 44 + paint.sway(seconds, 0.9, 6), y), 70)


def five_in_a_line(canvas: Canvas) -> None:
    t = _time(canvas.paint, canvas.seconds)
    for place, line in enumerate((_ROW, (1, 6, 11, 16, 21), (0, 6, 12, 18, 24))):
        board = _Board(canvas.paint, canvas.at((place - 1) * 480, 0))
        board.draw(_foxes(line[:4]))
        board.put(line[4], _FOX, overshoot(span(t, 0.05 + place * 0.08, 0.15 + place * 0.08)))
        for slot in line:
            board.ring(slot)


def two_sides(canvas: Canvas) -> None:
    paint, slot = canvas.paint, 13
    t = _time(paint, canvas.seconds)
    for seat, face in enumerate((_FOX, _PIG)):
        way = 1 if seat else -1
        board = _Board(paint, canvas.at(way * 490, 0), seat)
        board.draw({})
        board.put(slot, face, overshoot(span(t, 0.05, 0.2)))
        board.ring(slot)
        paint.arrow(canvas.at(way * 200, -60), 70, (way, 0), SIDES[seat])
    _cube(paint, canvas.at(0, -60), 170)
    fall = ease_in_out(span(t, 0.2, 0.45))
    paint.sprite(cube_art.tile(_LION, 84), canvas.at(330 - 250 * fall, 130 * fall), span(t, 0.2, 0.25))
    paint.sprite(bare_palm(), canvas.at(100, 180))


def aim_and_push(canvas: Canvas) -> None:
    _before_and_after_a_push(canvas)
    paint_buttons(canvas.paint, CROSS, canvas.layouts, canvas.at(-620, 0), 190)
    paint_buttons(canvas.paint, Button.SOUTH, canvas.layouts, canvas.at(80, 0), 170)


def tap_and_push(canvas: Canvas) -> None:
    _before_and_after_a_push(canvas)
    canvas.paint.picture("📱", canvas.at(-620, 0), 190)
    canvas.paint.picture("👆", canvas.at(80, 0), 150)


def _before_and_after_a_push(canvas: Canvas) -> None:
    paint, t = canvas.paint, _time(canvas.paint, canvas.seconds)
    before, after = _Board(paint, canvas.at(-270, 0)), _Board(paint, canvas.at(500, 0))
    before.draw(_foxes(_ROW[:3]))
    cursor = (23, 18, 13)[min(2, int(t * 6))]
    before.ring(cursor, colour=WHITE)
    if cursor == _ROW[3]:
        before.put(cursor, _FOX, 0.7)
    after.draw(_foxes(_ROW[:3]))
    after.put(_ROW[3], _FOX, overshoot(span(t, 0.45, 0.6)))
    after.ring(_ROW[3])
    paint.arrow(canvas.at(220, 0), 60, (1, 0))


def shield_and_hammers(canvas: Canvas) -> None:
    paint, t = canvas.paint, _time(canvas.paint, canvas.seconds)
    before, after = (_Board(paint, canvas.at(x, 0), 1) for x in (-480, 480))
    before.draw(_foxes(_ROW[:4]))
    before.ring(*_ROW, colour=WHITE)
    _badge(paint, "🛡️", before.rect(*_ROW).move(0, -50).midtop, 70)
    paint.picture("🔨", canvas.at(0, -60), 210, angle=paint.sway(canvas.seconds, 1.0, 18))
    paint.arrow(canvas.at(0, 130), 80, (1, 0))
    after.draw(_foxes(_ROW[:4]))
    after.put(12, _PANDA, overshoot(span(t, 0.15, 0.3)))
    if t > 0.15:
        paint.picture("💥", after.rect(12).move(6, -14).topright, 80)


def secret_sides(canvas: Canvas) -> None:
    paint = canvas.paint
    _Board(paint, canvas.at(-400, 0)).draw(_foxes(_ROW[:3]))
    _Board(paint, canvas.at(400, 0), 1).draw({}, fillers=False)
    paint.picture("👀", canvas.at(-70, 0), 130)
    paint.picture("🙈", canvas.at(400, paint.sway(canvas.seconds, 1.6, 10)), 240)


def lit_slots(canvas: Canvas) -> None:
    paint, t = canvas.paint, _time(canvas.paint, canvas.seconds)
    board, lit = _Board(paint, canvas.at(0, 0)), (1, 22, _ROW[3])
    board.draw(_foxes(_ROW[:3]))
    for slot in lit:
        paint.sprite(halo(board.pitch - 6, 3), board.rect(slot).center)
    board.put(lit[min(2, int(t * 5))], _FOX, 0.7)
    board.put(_ROW[3], _FOX, overshoot(span(t, 0.65, 0.8)))
    paint_buttons(paint, CROSS, canvas.layouts, canvas.at(-440, 0), 190)
    paint_buttons(paint, Button.SOUTH, canvas.layouts, canvas.at(440, 0), 170)


def hint(canvas: Canvas) -> None:
    paint, t = canvas.paint, _time(canvas.paint, canvas.seconds)
    paint_buttons(paint, Button.NORTH, canvas.layouts, canvas.at(-400, -90), 170)
    for index in range(HINTS):
        _badge(paint, "💡", canvas.at(-530 + index * 130, 120), 84, INK)
    paint.arrow(canvas.at(-60, 0), 80, (1, 0))
    board = _Board(paint, canvas.at(340, 0))
    board.draw(_foxes(_ROW[:2] + _ROW[3:]))
    _badge(paint, "💡", board.rect(_ROW[2]).center, 52, INK)
    board.put(_ROW[2], _FOX, overshoot(span(t, 0.6, 0.75)) if t < 1 else 0)


def snatch(canvas: Canvas) -> None:
    """Each side's five goes to the other, who has its card."""
    paint = canvas.paint
    for seat, (character, y) in enumerate(((_FOX, -120), (_PANDA, 120))):
        way = -1 if seat else 1
        five = pygame.Rect(0, 0, 540, 140).move_to(center=canvas.at(way * 400, y))
        paint.panel(five, SIDES[other(seat)], 32, 0)
        for index in range(SIZE):
            paint.sprite(cube_art.tile(character, 92), (five.centerx + (index - 2) * 100, five.centery))
        paint.arrow(canvas.at(-way * abs(paint.sway(canvas.seconds, 2, 24)), y), 90, (-way, 0))
        paint.panel(pygame.Rect(0, 0, 420, 216).move_to(center=canvas.at(-way * 400, y)), SIDES[seat], 32, 0)
        paint.sprite(cube_art.card(character, SIDES[seat], (140, 190)), canvas.at(-way * 305, y))
        _badge(paint, "🏆", canvas.at(-way * 495, y), 110)


def finish_their_line(canvas: Canvas) -> None:
    paint, t = canvas.paint, _time(canvas.paint, canvas.seconds)
    board = _Board(paint, canvas.at(-480, 0), 1)
    board.draw(_foxes(_ROW[1:]))
    board.put(_ROW[0], _FOX, overshoot(span(t, 0.05, 0.2)))
    board.ring(*_ROW)
    paint.arrow(canvas.at(-185, 0), 70, (1, 0))
    paint.sprite(cube_art.card(None, SIDES[0], (200, 272)), canvas.at(190, 10), angle=-10)
    paint.sprite(cube_art.card(_FOX, SIDES[0], (230, 312)), canvas.at(20, 0))
    paint.arrow(canvas.at(370, 0), 70, (1, 0))
    paint.disc(canvas.at(570, 0), 140, SIDES[0])
    paint.picture("🏆", canvas.at(570, 0), 190, angle=paint.sway(canvas.seconds, 1.2, 8))


def chosen_cards(canvas: Canvas) -> None:
    pairs = ((_FOX, _PIG), (_FROG, _LION), (_OCTOPUS, _PANDA))
    for pair, button, (x, y) in zip(pairs, BUTTONS, ((-590, 30), (-360, -130), (-130, 30)), strict=True):
        for index, character in enumerate(pair):
            card = cube_art.card(character, SIDES[0], (106, 144))
            canvas.paint.sprite(card, canvas.at(x + (index - 0.5) * 110, y))
        canvas.paint.sprite(glyph(button, canvas.layouts), canvas.at(x, y + 126), 1.3)
    _scores(canvas)


def known_cards(canvas: Canvas) -> None:
    for index, character in enumerate((_FOX, _PIG)):
        canvas.paint.sprite(cube_art.card(character, SIDES[0], (200, 272)), canvas.at(-410 + index * 212, 0))
    canvas.paint.picture("👀", canvas.at(-620, 0), 150)
    _scores(canvas)


def _scores(canvas: Canvas) -> None:
    """Any line scores one star, and a line that is on your card scores two."""
    paint = canvas.paint
    for stars, (character, y) in enumerate(((_PANDA, -110), (_FOX, 110)), 1):
        paint.panel(pygame.Rect(0, 0, 660, 190).move_to(center=canvas.at(385, y)), INK, 32, 0)
        for index in range(SIZE):
            paint.sprite(cube_art.tile(character, 62), canvas.at(110 + index * 66, y))
        if character is _FOX:
            paint.sprite(cube_art.card(_FOX, SIDES[0], (88, 120)), canvas.at(466, y))
        for star in range(stars):
            paint.picture("⭐", canvas.at(664 - star * 92, y), 88)
