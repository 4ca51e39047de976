"""Three children with three pads play the printed team game, on the real screens, in simulated time."""

from collections.abc import Iterator
from random import Random
from statistics import median

from game.engine.input.actions import Button
from game.match_game.flow import Mode
from game.match_game.screens.scene import MatchScene
from game.shell.dialogs.dialog import Dialog
from game.shell.playing.results import Results
from tools.shows import children
from tools.shows.scenes import Sitting
from tools.unseen import unseen

_PADS = 3
_LONGEST_WAIT = 15.0  # seconds


def figures(seed: int, games: int) -> Iterator[tuple[str, bool]]:
    for name, little_one in (("Teams on three pads", False), ("The same, with a little one", True)):
        waits = [wait for number in range(games) for wait in play(seed + number, little_one)]
        words = f"longest of {len(waits)} waits {max(waits):.1f} s, median {median(waits):.1f} s"
        yield f"{name}: {words}", max(waits) <= _LONGEST_WAIT


def play(seed: int, little_one: bool) -> list[float]:
    """Returns the seconds from each pick until a pick is next accepted, but for the game's opening."""
    with unseen():
        sitting = Sitting(seed)
        try:
            sitting.start(_PADS, little_one, Mode.TEAM)
            return list(_waits(sitting, sitting.top, Random(seed)))
        finally:
            sitting.close()


def _waits(sitting: Sitting, scene: MatchScene, chance: Random) -> Iterator[float]:
    answered, picked_at = 0, None
    while not isinstance(sitting.top, Results):
        if isinstance(sitting.top, Dialog):  # it offers to bar a word, and they say no
            sitting.press(sitting.pads[0], Button.EAST)
        elif scene.studio.takes_answers and scene.state.asked > answered:
            if picked_at is not None:
                yield sitting.seconds - picked_at
            sitting.until(lambda: not (sitting.app.audio.voice.speaking or scene.studio.tile_reader.lit))
            sitting.wait(children.THINKING_SECONDS)
            answered = scene.state.asked
            picked_at = None if scene.state.current.practice else sitting.seconds  # the opening follows
            _pick(sitting, scene, chance)
        sitting.frame()


def _pick(sitting: Sitting, scene: MatchScene, chance: Random) -> None:
    usual, sitting.rate = sitting.rate, 1000  # they press together
    for seat, pad in enumerate(sitting.pads):
        text = children.popular_tile(scene.state.current, chance)
        tile = next(tile for tile in scene.stage.tiles_of(seat) if tile.answer.text == text)
        sitting.press(pad, *filter(None, (tile.arrow, tile.button)))
    sitting.rate = usual
    if not all(scene.state.current.hands[:_PADS]):
        raise RuntimeError("A pick was not accepted.")
