"""A computer player's turn as others see it: a think, a turn of the cube, a move of the cursor."""

from collections.abc import Callable

from game.cubes.screens.table.aim import Aim
from game.cubes.screens.table.table import Table
from game.engine.tween import Tween
from game.shell.playing.play import PlayScene
from game.ui.painter import Painter
from game.ui.palette import INK, MIST, WHITE


class ComputerTurn:
    def __init__(self, scene: PlayScene, aim: Aim) -> None:
        self._audio = scene.audio
        self._aim = aim
        self._time = Tween(scene.settings, 1.2)
        self._thinking = False
        self._plan: tuple[int, int] | None = None

    def forget(self) -> None:
        self._thinking, self._plan = False, None

    def update(self, seat: int, dt: float, decide: Callable[[], tuple[int, int]]) -> bool:
        """Returns True once the cube is aimed and it is time to push."""
        if not self._thinking:
            self._thinking = True
            self._time.start()
        self._time.update(dt)
        slot, face = self._plan = self._plan or decide()
        if self._time.t > 0.4 and self._aim.face != face:
            self._aim.turn_to(seat, face)
            self._audio.play("turn")
        if self._time.t > 0.65 and self._aim.slots[seat] != slot:
            self._aim.slots[seat] = slot
            self._audio.play("move")
        if not self._time.running:
            self.forget()
        return not self._thinking

    def paint(self, paint: Painter, table: Table, seat: int) -> None:
        """A thought bubble by the face shows dots, and then the idea."""
        if not self._thinking:
            return
        left, top, width, height = table.layout.players[seat]
        x, y = left + width // 2 + 24, top + height // 2 - 4
        paint.panel((x - 48, y - 30, 96, 60), WHITE, 30, 0)
        if self._time.t > 0.65:
            paint.picture("❗", (x, y), 46)
            return
        for dot in range(3):
            paint.disc((x + (dot - 1) * 24, y), 8, INK if dot <= self._time.t * 4.5 else MIST)
