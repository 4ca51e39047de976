"""The stage with everything that rests on it: grids, name plates, cards and the hand."""

from collections.abc import Iterator, Sequence

import pygame

from game.cubes.flow import State
from game.cubes.screens import hands, helping
from game.cubes.screens.aim import Aim
from game.cubes.screens.grid import Grid
from game.cubes.screens.layout import edge_on, with_one_side
from game.cubes.screens.rack import spine_between
from game.cubes.screens.scenery import ArrivingScenery
from game.cubes.stages import Stage
from game.engine.app import App
from game.engine.tween import Tween, overshoot, span
from game.party.players import LITTLE_ONE, Member
from game.resources.pictures import Character
from game.rules.cubes.board import Board
from game.rules.cubes.grid import SEATS, Cube, opposite, other
from game.rules.cubes.match import Cards, Match
from game.ui import cube_art
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SIDES, WHITE
from game.ui.panels import quickest
from game.ui.reaction import Reaction
from game.ui.still_layer import StillLayer

HELD_EDGE = 168
_UNCHOSEN = 16  # how much smaller a listed face is


def paint_stars(paint: Painter, area: pygame.Rect, score: float, target: int) -> None:
    """A tournament score. A fraction is a star that is still growing."""
    pitch = min(area.width // target, area.height)
    for index in range(target):
        centre = (area.centerx + (index - (target - 1) / 2) * pitch, area.centery)
        paint.disc(centre, pitch // 2 - 2, INK)
        paint.picture("⭐", centre, pitch - 14, overshoot(span(score, index, index + 1)))


class Table:
    def __init__(
        self, stage: Stage, seats: Sequence[Member], app: App, shown: tuple[int, ...] = SEATS
    ) -> None:
        self.reactions = [Reaction(app.settings) for _ in SEATS]
        self.caught = Tween(app.settings, 0.28)
        self.stage = stage
        self.seats = seats
        self.scenery = ArrivingScenery(stage, StillLayer(app))
        self.show_sides(shown)

    def show_sides(self, shown: tuple[int, ...]) -> None:
        """Those of these seats. With Secret sides it is one or neither."""
        stage = self.stage
        self.shown = shown
        self.viewer = shown[0] if len(shown) == 1 else None
        self.edge_on = not shown
        self.layout = stage if shown == SEATS else with_one_side(stage) if shown else edge_on(stage)
        self.grids = [Grid(seat, pygame.Rect(self.layout.grids[seat]), stage) for seat in SEATS]
        self.shown_grids = [grid for grid in self.grids if not self.hides(grid.seat)]
        self.spine = spine_between(*(grid.area for grid in self.grids))
        self.column = pygame.Rect(self.layout.hand)
        self.hand = pygame.Vector2(self.column.centerx, self.column.top + 225)
        self._ahead = self._pictures()

    def _pictures(self) -> Iterator[pygame.Surface]:
        """Made one a frame during the deal, or the first pushes would each need a dozen at once."""
        for grid in self.grids:
            yield from grid.pictures()
        listed = self.face_choice(0).width
        for character in self.stage.characters:
            yield cube_art.tile(character, self.grids[0].edge)
        for character in self.stage.characters:
            yield cube_art.texture(character)
            yield cube_art.tile(character, listed)
            yield cube_art.tile(character, listed - _UNCHOSEN)
        yield from map(hands.palm, SEATS)
        yield from map(hands.finger, SEATS)

    def update(self, dt: float) -> None:
        next(self._ahead, None)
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

    def grid_for(self, seat: int) -> Grid:
        """The side on which that seat's doings are seen."""
        return self.grids[other(seat) if self.hides(seat) else seat]

    def board(self, match: Match) -> Board:
        return match.board if self.viewer is None else match.board.seen_by(self.viewer)

    def seen_faces(self, cube: Cube, face: int, holder: int) -> tuple[tuple[Character, ...], int]:
        """A held cube's faces, and the one in front. Behind the rack, only what faces the viewer is known."""
        if self.hides(holder):
            return (self.stage.characters[cube[opposite(face)]], *[cube_art.SECRET] * 5), 0
        return self.faces(cube), face

    def paint_plate(self, paint: Painter, state: State, seat: int, seconds: float) -> None:
        active, player = seat == state.to_act, self.seats[seat].player
        plate = pygame.Rect(self.layout.players[seat])
        if active:
            paint.panel(plate.inflate(12, 12), WHITE, plate.height, 0)
        paint.panel(plate, SIDES[seat], plate.height)
        centre = (plate.left + 56, plate.centery - 4)
        paint.disc(centre, 40, CREAM)
        paint.picture(self.seats[seat].player.face, centre, 64, angle=paint.sway(seconds, 1.2, 9) * active)
        name = pygame.Rect(plate.left + 110, plate.top + 8, plate.width // 2 - 80, plate.height - 24)
        if (hand := state.options.helping_hand) and hand.step and hand.seat == seat:
            name.width -= 84
            pill = pygame.Rect(name.right + 4, plate.centery - 30, 88, 52)
            paint.panel(pill, INK, 26, 0)
            paint.picture(helping.PICTURE, (pill.left + 29, pill.centery), 40)
            paint.text(str(hand.step), (pill.right - 38, pill.top + 2, 30, 48), 36, GOLD)
        paint.text(self.name(seat), name, 50, align="left")
        if player.little_one:
            paint.picture(LITTLE_ONE, (centre[0] + 36, centre[1] + 24), 40)
        if player.computer and self.seats[seat].lost_device:
            paint.picture("🤖", (centre[0] - 34, centre[1] + 24), 40)
        self.reactions[seat].paint(paint, centre, 48)
        free = pygame.Rect(plate.centerx + 42, plate.top, plate.width / 2 - 62, plate.height - 8)
        if state.options.tournament:
            paint_stars(paint, free, state.scores[seat], state.options.target)
        elif player.computer:
            paint.text(player.level.value.title(), free.inflate(-20, -24), 38, align="right")

    def card_area(self, seat: int) -> pygame.Rect:
        return pygame.Rect(self.layout.cards[seat])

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
        seat = match.turn
        hands.paint_palm(paint, seat, self.hand + pygame.Vector2(0, bob / 2))
        centre = self.hand + pygame.Vector2(aim.refused.shake(16), bob)
        faces, _ = self.seen_faces(match.held, aim.face, seat)
        pose = aim.secret_pose(seat) if self.hides(seat) else aim.pose(seat)
        cube = (cube_art.cube if aim.turning else cube_art.kept_cube)(faces, pose, HELD_EDGE)
        if aim.turning or self.caught.running:
            paint.squashed(cube, centre, self.caught.hop(14) / 100)
        else:
            paint.still(cube, centre)
        if self.hides(seat):
            return
        paint.panel(self.face_choice(0).union(self.face_choice(5)).inflate(28, 28), INK, 28, 0)
        for face, character in enumerate(faces):
            rect = self.face_choice(face)
            if face == aim.face:
                paint.panel(rect.inflate(20, 20), WHITE, 24, 0)
                paint.panel(rect.inflate(6, 6), INK, 18, 0)
            paint.still(
                cube_art.tile(character, rect.width - (0 if face == aim.face else _UNCHOSEN)), rect.center
            )
