"""Paints a puzzle's table as it looks at this moment of the show."""

import pygame
from pygame import Vector2

from game.cubes.art import hands, marks, rack
from game.cubes.screens.puzzle import stars
from game.cubes.screens.puzzle.coach import TURN, Sight, Tip
from game.cubes.screens.puzzle.show import FAR, NEAR, Beat, PuzzleShow, as_cube
from game.cubes.screens.show import push
from game.cubes.screens.table.aim import Aim
from game.cubes.screens.table.grid import EMPTY
from game.cubes.screens.table.marks import LOCK, paint_badge, paint_ghost
from game.cubes.screens.table.table import HELD_EDGE, Table
from game.engine.input.actions import Via
from game.engine.tween import overshoot, span
from game.rules.cubes.grid import SLOTS, Side
from game.rules.puzzles.board import FACES
from game.rules.stickers.page import Sticker
from game.shell.playing.flying_stickers import ALBUM
from game.shell.playing.play import PlayScene
from game.ui import cube_art
from game.ui.cube_3d import Pose
from game.ui.effects import paint_bouncing
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MINT, SAFE, SIDES, WHITE
from game.ui.prompts import BAR
from game.ui.stickers import askew, sticker

_NOTE = pygame.Rect(0, BAR.top - 96, 1180, 84).move_to(centerx=SAFE.centerx)
_FACE = 132


def face_place(table: Table, face: int) -> pygame.Rect:
    """The held cube's two pictures are listed under the hand."""
    centre = (table.column.centerx + (80 if face else -80), table.column.bottom - 130)
    return pygame.Rect(0, 0, _FACE, _FACE).move_to(center=centre)


def hand_place(table: Table) -> pygame.Rect:
    return pygame.Rect(table.hand, (0, 0)).inflate(2 * HELD_EDGE, 1.7 * HELD_EDGE)


def paint_new_sticker(paint: Painter, won: Sticker) -> None:
    note = _NOTE.inflate(-520, 0)
    paint.panel(note.inflate(12, 12), INK, 44, 0)
    paint.panel(note, CREAM, 38, 0)
    paint.sprite(sticker(won.picture, 130, askew(won.picture)), (note.left + 80, note.centery - 16))
    paint.text("A new sticker!", note.inflate(-280, -12).move(20, 0), 48)
    paint.picture(ALBUM, (note.right - 64, note.centery), 64)


class PuzzlePicture:
    def __init__(self, scene: PlayScene, table: Table, aim: Aim, show: PuzzleShow, title: str) -> None:
        self._scene = scene
        self._table = table
        self._aim = aim
        self._show = show
        self._timeline = show.timeline
        self._title = title

    def paint(self, paint: Painter, pusher: int, tip: Tip | None) -> None:
        table, show, beat, seconds = self._table, self._show, self._timeline.name, self._scene.seconds
        five = show.attempt.board.five
        table.scenery.paint(paint, 0 if paint.settings.reduced_motion else seconds)
        self._paint_top(paint, None if five else pusher)
        if beat == Beat.UNFOLD:
            faces = [grid.picture(self._side(grid.seat)) for grid in table.grids]
            areas, stance = [grid.area for grid in table.grids], rack.Stance.unfolding(self._timeline.t)
            rack.paint_solid(paint, table.stage.rack, faces, areas, stance)
            return
        self._paint_rack(paint)
        if five:
            table.grids[NEAR].paint_line(paint, five.character, five.slots, seconds)
            if show.stars_up:
                latest = span(self._timeline.elapsed, 0, 0.35) if beat == Beat.STAR else 1
                stars.paint_card(paint, table.grids[FAR].area, show.attempt, show.stars_up, latest, seconds)
            self._paint_cheering(paint)
        elif show.flight and beat in push.BEATS:
            show.flight.paint(paint, table, beat, self._timeline.t)
        elif show.sight and beat == Beat.LESSON:
            self._paint_held(paint, pusher, show.sight.tip.picture == TURN)
            self._paint_sight(paint, show.sight)
        elif beat is None:
            table.paint_heading(paint, f"{table.name(pusher)}'s push!")
            self._paint_held(paint, pusher)
            self._paint_aiming(paint, tip)
        show.confetti.draw(paint)

    def _side(self, seat: int) -> Side:
        """Returns a side as it looks part way through the deal or a push."""
        board, flight, beat = self._show.attempt.board, self._show.flight, self._timeline.name
        side: list[int | None] = list(board.far if seat == FAR else board.near)
        if beat == Beat.DEAL and not self._scene.settings.reduced_motion:
            waiting = round(len(SLOTS) * (1 - self._timeline.t))
            side[:waiting] = EMPTY[:waiting]
        elif flight and beat in push.BEATS and beat != "fly":
            side[flight.slot] = flight.shows(seat, beat)
        return tuple(side)

    def _paint_top(self, paint: Painter, pusher: int | None) -> None:
        table, seconds = self._table, self._scene.seconds
        room, meter = map(pygame.Rect, table.layout.players)
        pitch = (room.width + 20) // len(table.seats)
        for seat, member in enumerate(table.seats):
            plate, active = room.move_to(left=room.left + seat * pitch, width=pitch - 20), seat == pusher
            waits = pusher is not None and not active
            if active:
                paint.panel(plate.inflate(12, 12), WHITE, plate.height, 0)
            paint.panel(plate, INK if waits else SIDES[seat], plate.height, 0, SIDES[seat] if waits else None)
            centre = (plate.left + 52, plate.centery)
            paint.disc(centre, 40, CREAM)
            paint.picture(member.player.face, centre, 64, angle=paint.sway(seconds, 1.2, 9) * active)
            name = (plate.left + 102, plate.top + 12, plate.width - 118, plate.height - 24)
            paint.text(member.player.name, name, 50, WHITE if waits else INK, "left")
        pill = pygame.Rect(table.column.left + 20, SAFE.top, table.column.width - 40, 72)
        paint.panel(pill.inflate(12, 12), INK, 42, 0)
        paint.panel(pill, CREAM, 36, 0)
        paint.text(self._title, pill.inflate(-32, -12), 42)
        stars.paint_meter(paint, meter, self._show.attempt, self._show.star_lost, seconds)

    def _paint_rack(self, paint: Painter) -> None:
        table, board = self._table, self._show.attempt.board
        near, far = table.grids
        if table.spine:
            rack.paint_spine(paint, table.stage.rack, table.spine)
        paint.ring(near.area.inflate(20, 20), WHITE, 46, 12)
        for grid in table.grids:
            grid.paint(paint, self._side(grid.seat))
            for slot in board.stuck if self._timeline.name != Beat.DEAL else ():
                paint.sprite(marks.bolts(grid.edge), grid.rect(slot).center)
        if table.spine:
            rack.paint_hinges(paint, table.stage.rack, table.spine)
        if not board.five:
            tab = pygame.Rect(far.area.right - 262, far.area.bottom - 14, 262, 56)
            paint.panel(tab, INK, 28, 0, table.stage.rack.trim)
            paint.picture("👀", (tab.left + 40, tab.centery), 40)
            paint.text("Far side", (tab.left + 66, tab.top + 4, tab.width - 84, 48), 34, WHITE)

    def _paint_held(self, paint: Painter, pusher: int, turns_itself: bool = False) -> None:
        table, aim, held = self._table, self._aim, self._show.attempt.board.held
        bob = Vector2(0, paint.sway(self._scene.seconds, 2.2, 5))
        hands.paint_palm(paint, pusher, table.hand + bob / 2)
        pose, shown = aim.pose(pusher), aim.face
        if turns_itself and not paint.settings.reduced_motion:
            turned = span(paint.sway(self._timeline.elapsed - 0.75, 3.0, 1), -0.4, 0.4)
            pose, shown = pose.towards(Pose.showing(1, pose.tilt), turned), round(turned)
        cube = cube_art.cube(table.faces(as_cube(*held)), pose, HELD_EDGE)
        paint.squashed(cube, table.hand + bob + (aim.refused.shake(16), 0), table.caught.hop(14) / 100)
        places = [face_place(table, face) for face in FACES]
        paint.panel(places[0].union(places[1]).inflate(36, 36), INK, 32, 0)
        for face, place in enumerate(places):
            if face == shown:
                paint.ring(place.inflate(20, 20), WHITE, 28, 7)
            tile = cube_art.tile(table.stage.characters[held[face]], _FACE - (0 if face == shown else 28))
            paint.sprite(tile, place.center)

    def _paint_aiming(self, paint: Painter, tip: Tip | None) -> None:
        table, board, seconds = self._table, self._show.attempt.board, self._scene.seconds
        near, far = table.grids
        if tip and tip.plan:
            character, line = tip.plan.character, tip.plan.line
            near.paint_frame(paint, line, MINT, table.stage.characters[character].picture)
            if not (tip.push or tip.button):
                far.paint_shade(paint, [slot for slot in SLOTS if board.far[slot] == character], 0.45)
        if self._aim.placed or self._scene.audience.via is not Via.PHONE:
            self._paint_cursor(paint)
        if board.just_pushed is not None:
            for grid in table.grids:
                paint_badge(paint, grid.rect(board.just_pushed), LOCK, 32)
        if tip and tip.push and not (self._aim.placed and tip.push.slot == self._aim.slots[NEAR]):
            near.paint_finger(paint, tip.push.slot, seconds)
        if tip:
            self._paint_note(paint, tip)

    def _paint_cursor(self, paint: Painter) -> None:
        """The near side has a ghost of what will go in. The far side has a hand under what will come out."""
        aim, board, slot = self._aim, self._show.attempt.board, self._aim.slots[NEAR]
        near, far = (
            grid.rect(slot).move(aim.refused.shake(14), -aim.moved.hop(8)) for grid in self._table.grids
        )
        for grid, rect in zip(self._table.grids, (near, far), strict=True):
            grid.paint_cursor_ring(paint, rect)
        if not board.lock(slot):
            paint_ghost(paint, self._table.stage.characters[board.held[aim.face]], near, aim)
            paint_badge(paint, far, "🫴", 32, INK)

    def _paint_sight(self, paint: Painter, sight: Sight) -> None:
        table, seconds = self._table, self._timeline.elapsed
        near, far = (
            [grid.rect(slot) for slot in each]
            for grid, each in zip(table.grids, (sight.near, sight.far), strict=True)
        )
        hand = [hand_place(table).union(face_place(table, 0).inflate(36, 36))] if sight.hand else []
        paint.dim(0.7, [place.inflate(12, 12) for place in (*near, *far, *hand)])
        for place in (*near, *far, *hand):
            paint.ring(place.inflate(22, 22), CREAM, 22, 8)
        for place in far if sight.hand else ():  # a trail leads from the far side to the hand
            for dot in range(6):
                along = (dot + paint.motion(seconds * 2 % 1)) / 6
                centre = Vector2(place.midleft).lerp(table.hand + Vector2(HELD_EDGE * 0.6, 0), along)
                paint.disc(centre, 18, INK)
                paint.disc(centre, 13, GOLD)
        if run := sight.wanted:
            grid = table.grids[NEAR]
            for gap in (grid.rect(slot).center for slot in run.line if slot not in run.slots):
                pop = overshoot(paint.motion(span(seconds % 2.4, 0.7, 1.1)))
                paint.sprite(marks.ghost(table.stage.characters[run.character], grid.edge, 1), gap, pop)
                paint.picture("❌", gap, grid.edge, 0.6 * pop * sight.crossed_out)
        self._paint_note(paint, sight.tip)

    def _paint_cheering(self, paint: Painter) -> None:
        table = self._table
        for seat, member in enumerate(table.seats):
            centre = (table.column.centerx, table.column.centery + (seat - (len(table.seats) - 1) / 2) * 280)
            paint.disc(centre, 124, SIDES[seat])
            paint.disc(centre, 112, CREAM)
            paint_bouncing(paint, member.player.face, centre, 160, self._scene.seconds + seat / 3, 0.7, 26)

    def _paint_note(self, paint: Painter, tip: Tip) -> None:
        audience = self._scene.audience
        paint.panel(_NOTE.inflate(12, 12), INK, 44, 0)
        paint.panel(_NOTE, CREAM, 38, 0)
        words = paint.text(audience.words(tip.words), _NOTE.inflate(-200, -12), 40)
        paint.picture(tip.picture, (words.left - 46, _NOTE.centery), 60)
        if tip.button:
            scale, centre = (
                1.5 + paint.sway(self._scene.seconds, 0.9, 0.12),
                (_NOTE.left - 130, _NOTE.centery + 6),
            )
            paint.panel(pygame.Rect(0, 0, 230, 96).move_to(center=centre), INK, 44, 0, GOLD)
            audience.paint_press(paint, tip.button, centre, scale)
