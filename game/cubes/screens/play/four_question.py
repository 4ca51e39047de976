"""A push that would break the player's own four is made only once they have been asked."""

from collections.abc import Callable
from functools import partial

from game.cubes.screens.table.aim import Aim
from game.cubes.screens.table.spotlight import Spotlight
from game.cubes.screens.table.table import Table
from game.cubes.voice_lines import Call
from game.engine.input.actions import CROSS, Button
from game.offers.offer import Act, Offer
from game.rules.cubes.grid import Run
from game.shell.playing.play import PlayScene

READING_TIME = 1.2  # a press that was already on its way is no answer
_QUIET = 0.6  # nor is a yes that comes in a flurry of presses
_BREAKING = "💥"


class FourQuestion:
    """The button that pushes keeps the four, so a child who presses only that can never break it.

    With Secret sides on two phones the room hears nothing of it, since it would tell of a four.
    """

    def __init__(self, scene: PlayScene, table: Table, aim: Aim) -> None:
        self._scene = scene
        self._table = table
        self._aim = aim
        self._asked_at = self._pressed_at = 0.0

    def ask(self, seat: int, four: Run) -> None:
        scene, aim = self._scene, self._aim
        if aim.warning:
            return
        aim.warning = Spotlight(seat, four, aim.slots[seat], _BREAKING, Call.BREAKS_FOUR)
        self._asked_at = self._pressed_at = scene.seconds
        if not self._table.edge_on:
            aim.refused.start()
            scene.announce("question", Call.BREAKS_FOUR, Call.KEEP_OR_BREAK)
            scene.rumble(seat, 0.3, 0.12)

    def offers(self, keep: Act, break_it: Act, advice: tuple[str, ...]) -> list[Offer]:
        """`advice` is what an idle player would be told if there were no question."""
        answer: Callable[..., Offer] = partial(Offer, sound="")
        return [
            answer(
                "Keep my four",
                "👍",
                partial(self._answer, keep, 0),
                button=Button.SOUTH,
                also=(Button.EAST, *CROSS),
                advice=advice if self._table.edge_on else (Call.BREAKS_FOUR, Call.KEEP_OR_BREAK),
            ),
            answer("Break it", _BREAKING, partial(self._answer, break_it, _QUIET), button=Button.WEST),
        ]

    def note_press(self) -> None:
        """Answers a press that is no answer."""
        self._pressed_at = self._scene.seconds
        if not self._table.edge_on:
            self._aim.refused.start()
            self._scene.audio.play("refuse")

    def _answer(self, act: Act, quiet: float) -> None:
        now = self._scene.seconds
        if now - self._asked_at < READING_TIME or now - self._pressed_at < quiet:
            self.note_press()
            return
        self._aim.warning = None
        if not self._table.edge_on:
            self._scene.audio.voice.say()
        act()
