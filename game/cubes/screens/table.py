"""The stage with everything that rests on it: grids, name plates, cards and the hand."""

from collections.abc import Iterator, Sequence
from functools import cache

import pygame

from game.cubes.flow import State
from game.cubes.screens.aim import Aim
from game.cubes.screens.grid import Grid
from game.cubes.screens.scenery import ArrivingScenery
from game.cubes.stages import Stage
from game.engine.tween import Tween, overshoot, span
from game.party.players import LITTLE_ONE, Member
from game.resources.pictures import Character
from game.rules.cubes import SEATS, Cards, Cube, Match, opposite, other
from game.storage.settings import Settings
from game.ui import cube_art
from game.ui.cube_3d import Pose
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SIDES, WHITE
from game.ui.panels import quickest
from game.ui.pictures import picture
from game.ui.reaction import Reaction

HELD_EDGE = 168
_UNCHOSEN = 16  # how much smaller a listed face is


@cache
def _palm(seat: int) -> pygame.Surface:
    return pygame.transform.flip(picture("🫴", 210), bool(seat), False)


def paint_stars(paint: Painter, area: pygame.Rect, score: float, target: int) -> None:
    """A tournament score. A fraction is a star that is still growing."""
    pitch = min(area.width // target, area.height)
    for index in range(target):
        centre = (area.centerx + (index - (target - 1) / 2) * pitch, area.centery)
        paint.disc(centre, pitch // 2 - 2, INK)
        paint.picture("⭐", centre, pitch - 14, overshoot(span(score, index, index + 1)))


class Table:
    def __init__(
        self, stage: Stage, seats: Sequence[Member], settings: Settings, viewer: int | None = None
    ) -> None:
        """`viewer` is the one seat whose side is on show, with Secret sides."""
        self.viewer = viewer
        self.reactions = [Reaction(settings) for _ in SEATS]
        self.caught = Tween(settings, 0.28)
        self.stage = stage
        self.seats = seats
        self.scenery = ArrivingScenery(stage)
        self.grids = [Grid(seat, pygame.Rect(stage.grids[seat]), stage.characters) for seat in SEATS]
        self.column = pygame.Rect(stage.hand)
        self.hand = pygame.Vector2(self.column.centerx, self.column.top + 225)
        self._ahead = self._pictures()

    def _pictures(self) -> Iterator[pygame.Surface]:
        """Made one a frame during the deal, or the first pushes would each need a dozen at once."""
        listed = self.face_choice(0).width
        for character in self.stage.characters:
            yield cube_art.tile(character, self.grids[0].edge)
        for character in self.stage.characters:
            yield cube_art.texture(character)
            yield cube_art.tile(character, listed)
            yield cube_art.tile(character, listed - _UNCHOSEN)
        yield from map(_palm, SEATS)

    def update(self, dt: float) -> None:
        next(self._ahead, None)
        self.caught.update(dt)
        for reaction in self.reactions:
            reaction.update(dt)

    def name(self, seat: int) -> str:
        return self.seats[seat].player.name

    def faces(self, cube: Cube) -> tuple[Character, ...]:
        return tuple(self.stage.characters[character] for character in cube)

    def paint_plate(self, paint: Painter, state: State, seat: int, seconds: float) -> None:
        active, player = seat == state.to_act, self.seats[seat].player
        plate = pygame.Rect(self.stage.players[seat])
        if active:
            paint.ring(self.grids[seat].area.inflate(20, 20), WHITE, 46, 12)
            paint.panel(plate.inflate(12, 12), WHITE, plate.height, 0)
        paint.panel(plate, SIDES[seat], plate.height)
        centre = (plate.left + 56, plate.centery - 4)
        paint.disc(centre, 40, CREAM)
        paint.picture(self.seats[seat].player.face, centre, 64, angle=paint.sway(seconds, 1.2, 9) * active)
        paint.text(
            self.name(seat),
            (plate.left + 110, plate.top + 8, plate.width * 0.38, plate.height - 24),
            50,
            align="left",
        )
        if player.little_one:
            paint.picture(LITTLE_ONE, (centre[0] + 36, centre[1] + 24), 40)
        if player.computer and self.seats[seat].lost_device:
            paint.picture("🤖", (centre[0] - 34, centre[1] + 24), 40)
        self.reactions[seat].paint(paint, centre, 48)
        free = pygame.Rect(plate.centerx + 30, plate.top, plate.width / 2 - 54, plate.height - 8)
        if state.options.tournament:
            paint_stars(paint, free, state.scores[seat], state.options.target)
        elif player.computer:
            paint.text(player.level.value.title(), free.inflate(-20, -24), 38, align="right")

    def card_area(self, seat: int) -> pygame.Rect:
        return pygame.Rect(self.stage.cards[seat])

    def paint_cards(self, paint: Painter, seat: int, cards: Cards | None) -> None:
        area = self.card_area(seat)
        if paint.hides(area):
            return
        size = (area.width // 2 - 6, area.height)
        for index in range(2):
            character = self.stage.characters[cards[index]] if cards else None
            card = quickest(paint.surface, cube_art.card, character, SIDES[seat], size)
            paint.surface.blit(card, area.move(index * (size[0] + 12), 0))

    def paint_heading(self, paint: Painter, words: str) -> None:
        pill = pygame.Rect(self.column.left - 6, self.column.top - 24, self.column.width + 12, 92)
        paint.panel(pill, INK, 40, 0)
        paint.text(words, pill.inflate(-28, -12), 50, GOLD)

    def paint_hand(self, paint: Painter, seat: int, dip: float = 0) -> None:
        """An open palm that reaches in from this seat's side."""
        reach = 1 if seat else -1
        centre = self.hand + pygame.Vector2(reach * 30, 92 + dip)
        paint.still(_palm(seat), centre)
        cuff = pygame.Rect(0, 0, 52, 108)
        cuff.center = (round(centre.x + reach * 112), round(centre.y + 42))
        paint.panel(cuff, SIDES[seat], 18)

    def paint_cube(self, paint: Painter, cube: Cube, centre: pygame.Vector2, pose: Pose, edge: float) -> None:
        paint.sprite(cube_art.cube(self.faces(cube), pose, edge), centre)

    def face_choice(self, face: int) -> pygame.Rect:
        """Where the held cube's face is listed."""
        pitch = self.column.width // 3 - 6
        rect = pygame.Rect(0, 0, pitch - 14, pitch - 14)
        rect.center = (
            self.column.centerx + (face % 3 - 1) * pitch,
            self.column.bottom - 176 + face // 3 * pitch,
        )
        return rect

    def paint_held(self, paint: Painter, match: Match, aim: Aim, seconds: float) -> None:
        """The cube in the hand, and its six faces below."""
        if match.held is None:
            return
        bob = paint.sway(seconds, 2.2, 5)
        self.paint_hand(paint, match.turn, bob / 2)
        centre = self.hand + pygame.Vector2(aim.refused.shake(16), bob)
        cube = cube_art.cube(self.faces(match.held), aim.pose(match.turn), HELD_EDGE)
        if aim.turning or self.caught.running:
            paint.squashed(cube, centre, self.caught.hop(14) / 100)
        else:
            paint.still(cube, centre)
        paint.panel(self.face_choice(0).union(self.face_choice(5)).inflate(28, 28), INK, 28, 0)
        for face, character in enumerate(self.faces(match.held)):
            rect = self.face_choice(face)
            if face == aim.face:
                paint.panel(rect.inflate(20, 20), WHITE, 24, 0)
                paint.panel(rect.inflate(6, 6), INK, 18, 0)
            paint.still(
                cube_art.tile(character, rect.width - (0 if face == aim.face else _UNCHOSEN)), rect.center
            )

    def paint_cursor(self, paint: Painter, match: Match, aim: Aim, seconds: float) -> None:
        """What the push would do, on both sides. Over a locked cube there is only the cursor."""
        if match.held is None:
            return
        seat, slot = match.turn, aim.slots[match.turn]
        lock = match.locks(seat, aim.face).get(slot)
        own, far = self.grids[seat], self.grids[other(seat)]
        rect = own.rect(slot).move(aim.refused.shake(14), 0)
        if lock:
            paint.ring(rect.inflate(22, 22), WHITE, 28, 8)
            own.paint_lock(paint, slot, lock)
        else:
            # The far side keeps its picture, with what would take its place as a badge.
            paint.ring(far.rect(slot).inflate(12, 12), SIDES[seat], 24, 8)
            self._paint_badge(paint, far.rect(slot).bottomright, match.held[opposite(aim.face)])
            # The new cube hovers over the old one, which stays in sight as a badge.
            rect.move_ip(0, paint.sway(seconds, 0.9, 5) - aim.moved.hop(8) - 6)
            paint.panel(rect.inflate(36, 36), INK, 34, 0)
            paint.panel(rect.inflate(26, 26), WHITE, 30, 0)
            paint.sprite(own.tile(match.held[aim.face]), rect.center)
            if (old := match.side(seat)[slot]) is not None:
                self._paint_badge(paint, rect.bottomright, old)
        owner = (rect.left - 4, rect.top - 4)
        paint.disc(owner, 34, INK)
        paint.disc(owner, 29, CREAM)
        paint.picture(self.seats[seat].player.face, owner, 44)

    def _paint_badge(self, paint: Painter, corner: tuple[int, int], character: int) -> None:
        centre, shown = (corner[0] - 4, corner[1] - 4), self.stage.characters[character]
        paint.disc(centre, 32, INK)
        paint.disc(centre, 27, shown.colour)
        paint.picture(shown.picture, centre, 40)
