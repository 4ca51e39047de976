"""The rack and the held cube under a mouse or a finger, on the TV or on a phone."""

from collections.abc import Callable
from functools import partial

from game.cubes.flow import Phase, State
from game.cubes.screens.aim import Aim
from game.cubes.screens.table import HELD_EDGE, Table
from game.engine.input.actions import Button, Device, is_phone
from game.rules.cubes.grid import FACES, SLOTS
from game.shell.playing.old_play import OldPlayScene


class Pointing:
    """A click on the slot that is aimed at pushes. A mouse aims by hovering, and a finger by a first tap."""

    def __init__(self, scene: OldPlayScene, table: Table, aim: Aim, aimed: Callable[[int], object]) -> None:
        """`aimed` is told the seat whose cursor has moved."""
        self._scene = scene
        self._table = table
        self._aim = aim
        self._aimed = aimed

    def add_targets(self, state: State, may_turn: bool = True) -> None:
        scene, table, seat = self._scene, self._table, state.to_act
        if seat is None or seat not in scene.pointer_seats or table.edge_on:
            return
        grid = table.grid_for(seat)
        if state.phase is not Phase.PUSHING:
            scene.click_presses(grid.area, Button.SOUTH)
            scene.click_presses(table.column, Button.SOUTH)
            return
        for slot in SLOTS:
            place = grid.rect(slot).inflate(12, 12)
            scene.clickable(
                place, partial(self.tap, scene.pointer_device, seat, slot), partial(self._aim_at, seat, slot)
            )
        if may_turn:
            scene.click_presses(
                (table.hand - (HELD_EDGE, HELD_EDGE * 0.75), (2 * HELD_EDGE, 1.5 * HELD_EDGE)), Button.RB
            )
            for face in range(len(FACES)):
                scene.clickable(table.face_choice(face).inflate(14, 14), partial(self.turn_to, seat, face))

    def _aim_at(self, seat: int, slot: int) -> None:
        if self._aim.slots[seat] != slot:
            self._place(seat, slot)

    def _place(self, seat: int, slot: int) -> None:
        self._aim.slots[seat], self._aim.notice, self._aim.placed = slot, None, True
        self._aim.moved.start()
        self._scene.audio.play("move")
        self._aimed(seat)

    def tap(self, device: Device, seat: int, slot: int) -> None:
        if self._aim.slots[seat] == slot and (self._aim.placed or not is_phone(device)):
            self._scene.press_on(device, Button.SOUTH)
        else:
            self._place(seat, slot)

    def turn_to(self, seat: int, face: int) -> None:
        self._aim.notice = None
        self._aim.turn_to(seat, face)
        self._aim.turned_by_hand = True
        self._scene.audio.play("turn")
