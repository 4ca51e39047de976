"""The sign on a rival's plate, and what the rival makes of each push."""

from functools import partial

import pygame

from game.cubes.rivals import RIVAL, Remark, Rival
from game.cubes.screens.play.scene import CubeScene
from game.engine.tween import Tween
from game.rules.cubes.grid import SIZE, SLOTS
from game.rules.cubes.match import Match
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, NIGHT

_PUSHES_BETWEEN_REPEATS = 12
_PITCH = 14


class Reactions:
    """The rival pulls a face every time. The words come seldom, and never over another announcement."""

    def __init__(self, scene: CubeScene, rival: Rival) -> None:
        self._scene = scene
        self._rival = rival
        self._hop = Tween(scene.settings, 0.5)
        self._pushes = 0
        self._due: dict[Remark, int] = {}  # the push from which each may be said again

    def update(self, dt: float) -> None:
        self._hop.update(dt)

    def follow_push(self, before: Match, after: Match) -> None:
        self._pushes += 1
        if remark := self._rival.remark_on(before, after):
            self._scene.show.timeline.then(partial(self._react, remark))

    def _react(self, remark: Remark) -> None:
        scene = self._scene
        self._hop.start()
        scene.table.reactions[RIVAL].show(remark.face)
        if self._pushes >= self._due.get(remark, 0):
            scene.guide.say(remark.face, remark.words)
            if not scene.audio.voice.speaking:
                scene.audio.voice.say(remark.words)
                self._due[remark] = self._pushes + _PUSHES_BETWEEN_REPEATS

    def paint_sign(self, paint: Painter, area: pygame.Rect) -> None:
        """It is a small rack with the habit's line lit, or else a picture of the tool to use."""
        sign, edge = self._rival.sign, SIZE * _PITCH + 12
        board = pygame.Rect(0, 0, edge, edge).move_to(
            right=area.right - 12, centery=area.centery - self._hop.hop(16)
        )
        paint.panel(board, GOLD if sign.tool else INK, 14, 0)
        if sign.tool:
            paint.picture(sign.tool, board.center, 60)
            return
        for slot in SLOTS:
            row, column = divmod(slot, SIZE)
            cell = (board.left + 7 + column * _PITCH, board.top + 7 + row * _PITCH, _PITCH - 2, _PITCH - 2)
            paint.fill(cell, GOLD if slot in sign.line else NIGHT)
