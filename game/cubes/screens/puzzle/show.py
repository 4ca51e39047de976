"""Turns a puzzle's pushes into beats of animation and sound."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial

from game.cubes.journey.voice_lines import PuzzleCall
from game.cubes.screens.puzzle.coach import Sight, lesson
from game.cubes.screens.show import push
from game.cubes.screens.table.aim import Aim
from game.cubes.screens.table.table import Table
from game.engine.tween import Timeline, Tween
from game.rules.cubes.grid import CHARACTERS, Cube, Placed, Run
from game.rules.puzzles.board import Push
from game.rules.puzzles.ideas import Idea
from game.rules.puzzles.puzzle import Attempt
from game.rules.stickers.page import Sticker
from game.shell.playing.play import PlayScene
from game.ui.effects import Confetti

NEAR, FAR = 0, 1  # the sides of the rack
CHEERS = {1: PuzzleCall.SOLVED, 2: PuzzleCall.GOOD, 3: PuzzleCall.PERFECT}  # by stars
_PLAIN = len(CHARACTERS)  # the table's stage has the plain face after its own characters


class Beat(StrEnum):
    """The beats of a push are the match's own."""

    UNFOLD = auto()
    DEAL = auto()
    LESSON = auto()
    FIVE = auto()
    STAR = auto()


def as_cube(front: int, back: int) -> Cube:
    return (front, back, *[_PLAIN] * 4)


class PuzzleShow:
    """`attempt` trails the scene's own while a push is in the air."""

    def __init__(self, scene: PlayScene, table: Table, aim: Aim, attempt: Attempt) -> None:
        self._scene = scene
        self._table = table
        self._aim = aim
        self.attempt = attempt
        self.timeline = Timeline[str](scene.settings)
        self.confetti = Confetti(scene.settings)
        self.flight: push.Flight | None = None  # the latest
        self.sight: Sight | None = None
        self.stars_up = 0  # on the card that follows the five
        self.star_lost = Tween(scene.settings, 0.9)

    def update(self, dt: float) -> None:
        for moving in (self.timeline, self.confetti, self.star_lost, self._table):
            moving.update(dt)

    def deal(self, teaches: Idea | None) -> None:
        """The rack unfolds only where it matters that its two sides are one."""
        scene = self._scene
        if teaches in (Idea.PUSH, Idea.FAR_SIDE) and not scene.settings.reduced_motion:
            self.timeline.add(Beat.UNFOLD, 2.6, self._sound("deal"), skippable=True)
        else:
            self.timeline.add(Beat.DEAL, 0.6, self._sound("deal"))
        for sight in lesson(teaches, self.attempt.board) if teaches else ():
            seconds = scene.to_read(max(3.5, scene.audio.voice.seconds(sight.tip.words) + 1))
            self.timeline.add(
                Beat.LESSON, seconds, partial(self._point_out, sight), skippable=True, grace=1.2
            )

    def push(self, made: Push, after: Attempt, hands: tuple[int, int]) -> None:
        board, slot = self.attempt.board, made.slot
        fallen = Placed(as_cube(board.near[slot], board.far[slot]))
        self.flight = push.Flight(NEAR, slot, as_cube(*board.held), made.face, fallen, hands)
        for beat, (seconds, sound) in push.BEATS.items():
            self.timeline.add(beat, seconds, self._sound(sound))
        self.timeline.then(partial(self._catch, slot, after))
        if five := after.board.five:
            self._celebrate(five, after.stars)

    def rewind(self, attempt: Attempt) -> None:
        self._scene.audio.play("undo")
        self._hold_cube(attempt)

    def _sound(self, name: str | None) -> Callable[[], None] | None:
        return partial(self._scene.audio.play, name) if name else None

    def _point_out(self, sight: Sight) -> None:
        self.sight = sight
        self._scene.announce("hint", sight.tip.words)

    def _catch(self, slot: int, after: Attempt) -> None:
        run = after.board.longest_run
        grew = run and slot in run.slots and not after.board.five
        self._scene.audio.play("run" if grew else "catch")
        if grew:
            self.confetti.burst(self._table.grids[NEAR].rect(slot).center, 14, 520)
        if after.stars < self.attempt.stars:
            self.star_lost.start()
        self._hold_cube(after)

    def _hold_cube(self, attempt: Attempt) -> None:
        self.attempt, self.stars_up = attempt, 0
        self._aim.face = 0
        self._table.caught.start()

    def _celebrate(self, five: Run, stars: int) -> None:
        character, grid = self._table.stage.characters[five.character], self._table.grids[NEAR]
        if self._scene.devices and isinstance(character.picture, str):
            sticker = Sticker(character.picture, character.name)
            self._scene.win_sticker(sticker, grid.rect(five.slots[2]), self.timeline)
        self.timeline.add(Beat.FIVE, 1.0, partial(self._cheer, stars))
        for _ in range(stars):
            self.timeline.add(Beat.STAR, 1.2 / stars, self._put_up_star)

    def _cheer(self, stars: int) -> None:
        scene = self._scene
        scene.announce("line", CHEERS[stars])
        scene.couch.app.shake(8)
        self.confetti.burst(self._table.grids[NEAR].area.center, 30 * stars, 1300)
        for seat in range(len(scene.seats)):
            scene.rumble(seat, 0.8, 0.35)

    def _put_up_star(self) -> None:
        self.stars_up += 1
        self._scene.audio.play("point")
        self.confetti.burst(self._table.grids[FAR].area.center, 20, 1100)
