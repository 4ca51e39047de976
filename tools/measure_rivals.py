"""How often model children beat each rival of the ladder: python -m tools.measure_rivals [GAMES]"""

import argparse
from collections.abc import Callable
from random import Random

from game.cubes import flow
from game.cubes.flow import Phase
from game.cubes.rivals import RIVALS, TRAVELLER, Rival
from game.rules.cubes.view import View
from tools.child_models import Move, blocker, builder, small_child

Child = Callable[[View, Random], Move]


def share_won(child: Child, rival: Rival, games: int) -> float:
    """The small child plays as a little one. Nobody takes a hint, or follows a cursor that helps."""
    return sum(_wins(child, rival, seed) for seed in range(games)) / games


def _wins(child: Child, rival: Rival, seed: int) -> bool:
    state, rng = flow.new_game(rival.options(little_one=child is small_child), seed), Random(seed)
    while not state.winners:
        seat = state.to_act
        action: flow.Action
        if seat is None:
            action = flow.NextMatch()
        elif state.phase is Phase.PUSHING:
            push = child if seat == TRAVELLER else rival.push
            action = flow.Push(seat, *push(flow.view(state, seat), rng))
        else:
            action = flow.Open(seat) if state.phase is Phase.OPENING else flow.CallMatch(seat)
        state, _ = flow.step(state, action)
    return state.winners == (TRAVELLER,)


def main() -> None:
    parser = argparse.ArgumentParser(description="How often model children beat each rival of the ladder.")
    parser.add_argument("games", nargs="?", type=int, default=300, help="for each pairing (default: 300)")
    games = parser.parse_args().games
    if games < 1:
        parser.error("play at least one game")
    for rival in RIVALS:
        shares = (
            f"{it.__name__} {share_won(it, rival, games):.0%}" for it in (small_child, builder, blocker)
        )
        print(f"{rival.player.name}: {', '.join(shares)}", flush=True)


if __name__ == "__main__":
    main()
