"""How each level picks its push. None looks further than one reply, so the work for a move is bounded."""

from functools import partial
from random import Random

from game.cubes.computer.foresight import chances
from game.cubes.computer.reading import Option, Stakes, one_face_a_slot, options, stakes
from game.party.level import Level
from game.rules.cubes.grid import SIZE
from game.rules.cubes.view import View

EASY_GLANCES = 2
"""How many slots it thinks about."""
EASY_SPOTS_A_WIN = 0.85
MEDIUM_PLANS = 0.25
"""The share of its pushes that it thinks about as hard does."""
PATIENCE = 40
"""The pushes after which nobody blocks, in a match with no hammers to run out of."""
STIRS_A_LONG_MATCH = 0.3
FEAR_OF_A_LINE = 60.0
FEAR_OF_A_FOUR = 4.0
CAUTION_WITH_HAMMERS = 0.55
"""A four can still be broken then, so spoiling shorter runs matters less than building."""
GENTLE_SPOTS_A_WIN = 0.5


def choose(view: View, rng: Random, level: Level = Level.EASY) -> tuple[int, int]:
    """Returns a legal (slot, face). Raises NotNow if the viewer has no push to make."""
    stake = stakes(view)
    pushes = options(view, stake)
    rng.shuffle(pushes)
    if level is Level.EASY:
        return _glance(pushes, rng).push
    pushes = _best_endings(pushes)
    if pushes[0].ending:
        return pushes[0].push
    if view.board.pushes >= PATIENCE and not view.board.house.hammers:
        # Two players could block, or pass the same few cubes round, for ever. So now they race.
        return (_glance(pushes, rng) if rng.random() < STIRS_A_LONG_MATCH else _build(pushes)).push
    if level is Level.HARD or rng.random() < MEDIUM_PLANS:
        return _plan(view, pushes, stake).push
    return _build(pushes).push


def choose_gently(view: View, rng: Random) -> tuple[int, int]:
    """This is weaker than easy: it thinks about one slot, and often overlooks a win."""
    pushes = options(view, stakes(view))
    rng.shuffle(pushes)
    return _glance(pushes, rng, 1, GENTLE_SPOTS_A_WIN).push


def _best_endings(pushes: list[Option]) -> list[Option]:
    """Keeps the best wins if there are any, else all that play on, else the smallest losses."""
    best = max(option.ending for option in pushes)
    return [option for option in pushes if option.ending == best]


def _build(pushes: list[Option]) -> Option:
    return max(pushes, key=lambda option: option.near)


def _glance(
    pushes: list[Option], rng: Random, slots: int = EASY_GLANCES, spots_a_win: float = EASY_SPOTS_A_WIN
) -> Option:
    """Takes the best push into the first few slots, so it overlooks things but is never aimless."""
    best = _best_endings(pushes)
    if best[0].ending > 0 and rng.random() < spots_a_win:
        return best[0]
    harmless = [option for option in pushes if option.ending >= 0] or best
    noticed = {option.slot for option in one_face_a_slot(harmless)[:slots]}
    return _build(_best_endings([option for option in harmless if option.slot in noticed]))


def _plan(view: View, pushes: list[Option], stake: Stakes) -> Option:
    caution = CAUTION_WITH_HAMMERS if view.board.house.hammers else 1.0
    gain = partial(Option.gain, caution=caution)

    def worth(option: Option) -> float:
        chance = chances(view, option, stake)
        return gain(option) - FEAR_OF_A_LINE * chance[SIZE] - caution * FEAR_OF_A_FOUR * chance[SIZE - 1]

    return max(one_face_a_slot(sorted(pushes, key=gain, reverse=True)), key=worth)
