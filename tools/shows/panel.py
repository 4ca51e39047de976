"""Panel's medals. Rivals do not change each other's scores, so two kinds of child share the games."""

from collections.abc import Iterator
from random import Random

from game.match_game.flow import Mode
from game.match_game.flow.rounds.panel import in_a_silly_mood
from game.match_game.flow.rounds.round import Go
from game.rules.match_game.panel import MEDALS_AT, fitting
from game.rules.match_game.questions import Answer
from tools.shows import children, flows


def most_loved(go: Go, chance: Random) -> Answer:
    """Counts, for each tile, the desks that show a love of it. Two tiles of one taste share its desks."""
    tiles, seats, silly = list(filter(None, go.game.current.wall)), go.game.options.seats, in_a_silly_mood(go)
    loved = [fitting(who.taste, tiles) for seat, who in enumerate(seats) if seat not in silly]
    chance.shuffle(tiles)
    return max(tiles, key=lambda tile: sum(1 / len(each) for each in loved if tile in each))


def minding_and_random(go: Go, chance: Random) -> dict[int, str]:
    """The first child minds the tastes, and any rival picks at random."""
    return children.at_random(go, chance) | {0: most_loved(go, chance).text}


def figures(seed: int, games: int) -> Iterator[tuple[str, bool]]:
    rivals = flows.Household(minding_and_random, Random(seed))
    scores = [rivals.play(Mode.PANEL)[-1].scores for _ in range(games)]
    bronze, _, gold = MEDALS_AT
    for seat, child, medal, needed, least, most in (
        (1, "picking at random", "bronze or better", bronze, 0.4, 0.6),
        (1, "picking at random", "gold", gold, 0.0, 0.02),
        (0, "minding the tastes", "gold", gold, 0.35, 0.65),
    ):
        share = sum(each[seat] >= needed for each in scores) / games
        yield f"Panel: {child} earns {medal} in {share:.1%} of games", least <= share < most
