"""The stage with everything that rests on it: the rack's sides, the players, and the held cube."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace

import pygame

from game.cubes.art import hands
from game.cubes.art.rack import spine_between
from game.cubes.art.scenery import ArrivingScenery
from game.cubes.flow import State, line_can_go_unnoticed
from game.cubes.screens.table.aim import Aim
from game.cubes.screens.table.grid import Grid
from game.cubes.sides import Sides
from game.cubes.stages import Stage
from game.engine.tween import Tween
from game.party.players import Member
from game.resources.pictures import Character
from game.rules.cubes.board import Board
from game.rules.cubes.grid import SEATS, Cube, opposite, other
from game.rules.cubes.match import Match
from game.storage.settings import Settings
from game.ui import cube_art
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, WHITE
from game.ui.reaction import Reaction

HELD_EDGE = 168
_UNCHOSEN = 16  # how much smaller a listed face is


def _laid_out_edge_on(stage: Stage) -> Stage:
    """The rack stands in the middle, and has room to open."""
    return replace(
        stage,
        players=((96, 54, 660, 100), (1164, 54, 660, 100)),
        cards=((96, 858, 250, 164), (1574, 858, 250, 164)),
        grids=((96, 174, 660, 660), (1164, 174, 660, 660)),
        hand=(780, 174, 360, 660),
    )


def _laid_out_for_one_side(stage: Stage) -> Stage:
    """The players are on the left, then comes one large side of the rack, and then the hand."""
    return replace(
        stage,
        players=((96, 62, 540, 100), (96, 480, 540, 100)),
        cards=((241, 182, 250, 164), (241, 600, 250, 164)),
        grids=((664, 62, 776, 776),) * 2,
        hand=(1464, 174, 360, 660),
    )


class Table:
    def __init__(
        self, stage: Stage, line_up: Sequence[Member], settings: Settings, shown: tuple[int, ...]
    ) -> None:
        self.reactions = [Reaction(settings) for _ in SEATS]
        self.signs: dict[int, Callable[[Painter, pygame.Rect], None]] = {}  # by seat, in place of a level
        self.caught = Tween(settings, 0.28)
        self.stage = stage
        self.sides = Sides(line_up)
        self.seats = self.sides.seats
        self.scenery = ArrivingScenery(stage)
        self.show_sides(shown)

    def show_sides(self, shown: tuple[int, ...]) -> None:
        """Shows these seats' sides. With Secret sides that is one or neither, in a layout of its own."""
        stage = self.stage
        self.shown = shown
        self.viewer = shown[0] if len(shown) == 1 else None
        self.edge_on = not shown
        self.layout = (
            stage if shown == SEATS else _laid_out_for_one_side(stage) if shown else _laid_out_edge_on(stage)
        )
        self.grids = [Grid(seat, pygame.Rect(self.layout.grids[seat]), stage) for seat in SEATS]
        self.shown_grids = [grid for grid in self.grids if not self.hides(grid.seat)]
        self.spine = spine_between(*(grid.area for grid in self.grids))
        self.column = pygame.Rect(self.layout.hand)
        self.hand = pygame.Vector2(self.column.centerx, self.column.top + 225)

    def with_both_sides(self) -> "Table":
        table = copy(self)
        table.show_sides(SEATS)
        return table

    def update(self, dt: float) -> None:
        self.caught.update(dt)
        for reaction in self.reactions:
            reaction.update(dt)

    def name(self, seat: int) -> str:
        return self.seats[seat].player.name

    def faces(self, cube: Cube) -> tuple[Character, ...]:
        return tuple(self.stage.characters[character] for character in cube)

    def hides(self, seat: int) -> bool:
        """Whether that seat's side is kept off the TV."""
        return seat not in self.shown

    def hides_line(self, state: State) -> bool:
        """Whether there is a five that the room will learn of only when it is called."""
        return self.edge_on and line_can_go_unnoticed(state)

    def grid_for(self, seat: int) -> Grid:
        """Returns the side on which that seat's doings are seen."""
        return self.grids[other(seat) if self.hides(seat) else seat]

    def board(self, match: Match) -> Board:
        return match.board if self.viewer is None else match.board.seen_by(self.viewer)

    def seen_faces(self, cube: Cube, face: int, holder: int) -> tuple[tuple[Character, ...], int]:
        """Returns a held cube's faces, and which is in front. Behind the rack, only one face is known."""
        if self.hides(holder):
            return (self.stage.characters[cube[opposite(face)]], *[cube_art.SECRET] * 5), 0
        return self.faces(cube), face

    def card_area(self, seat: int) -> pygame.Rect:
        return pygame.Rect(self.layout.cards[seat])

    def paint_heading(self, paint: Painter, words: str) -> None:
        pill = pygame.Rect(self.column.left - 6, self.column.top - 24, self.column.width + 12, 92)
        paint.panel(pill, INK, 40, 0)
        paint.text(words, pill.inflate(-28, -12), 50, GOLD)

    def face_choice(self, face: int) -> pygame.Rect:
        """Returns where the held cube's face is listed."""
        pitch = self.column.width // 3 - 6
        rect = pygame.Rect(0, 0, pitch - 14, pitch - 14)
        rect.center = (
            self.column.centerx + (face % 3 - 1) * pitch,
            self.column.bottom - 176 + face // 3 * pitch,
        )
        return rect

    def paint_held(self, paint: Painter, match: Match, aim: Aim, seconds: float) -> None:
        """Paints the cube in the hand, and its six faces below."""
        if match.held is None:
            return
        bob = paint.sway(seconds, 2.2, 5)
        seat = match.turn
        hands.paint_palm(paint, seat, self.hand + pygame.Vector2(0, bob / 2))
        centre = self.hand + pygame.Vector2(aim.refused.shake(16), bob)
        faces, _ = self.seen_faces(match.held, aim.face, seat)
        pose = aim.secret_pose(seat) if self.hides(seat) else aim.pose(seat)
        paint.squashed(cube_art.cube(faces, pose, HELD_EDGE), centre, self.caught.hop(14) / 100)
        if self.hides(seat):
            return
        paint.panel(self.face_choice(0).union(self.face_choice(5)).inflate(28, 28), INK, 28, 0)
        for face, character in enumerate(faces):
            rect = self.face_choice(face)
            if face == aim.face:
                paint.panel(rect.inflate(20, 20), WHITE, 24, 0)
                paint.panel(rect.inflate(6, 6), INK, 18, 0)
            paint.sprite(
                cube_art.tile(character, rect.width - (0 if face == aim.face else _UNCHOSEN)), rect.center
            )
