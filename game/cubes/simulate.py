"""Cube matches between computer players, with nobody watching."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from game.cubes.computer import choose
from game.cubes.flow import CallMatch, Open, Options, Phase, Push, State, chance, new_game, step, view
from game.party.level import Level
from game.rules.cubes.match import Match
from game.rules.cubes.view import View

MOST_PUSHES = 500
"""The Rulebook has no remix, so a match needs an end of its own."""

Player = Callable[[View, Random], tuple[int, int]]


@dataclass(frozen=True)
class Played:
    dealt: Match
    pushes: tuple[tuple[int, int], ...]
    end: State


def play_match(state: State, players: Sequence[Player]) -> Played:
    """Plays from a fresh deal to the score, a remix or the last push allowed. `players` is by seat."""
    dealt, pushes = state.match, list[tuple[int, int]]()
    state, _ = step(state, Open(dealt.starter))
    while state.phase is Phase.PUSHING and len(pushes) < MOST_PUSHES:
        seat = state.match.turn
        pushes.append(players[seat](view(state, seat), chance(state)))
        state, _ = step(state, Push(seat, *pushes[-1]))
    if state.match.line:
        state, _ = step(state, CallMatch(state.match.line.seat))
    return Played(dealt, tuple(pushes), state)


def simulate(
    levels: tuple[Level, Level], matches: int, options: Options, seed: int, names: Sequence[str]
) -> Iterator[dict[str, object]]:
    """Yields a record of each match. The levels change seats each time, so seat 0 always starts."""
    seeds = Random(f"simulate/{seed}")
    for number in range(matches):
        seated = levels[::-1] if number % 2 else levels
        state = new_game(replace(options, starter=0, choose_cards=False), seeds.getrandbits(64))
        played = play_match(state, [partial(choose, level=level) for level in seated])
        yield _record(played, seated, names)


def _record(played: Played, levels: Sequence[Level], names: Sequence[str]) -> dict[str, object]:
    line = played.end.match.line
    return {
        "players": [level.value for level in levels],
        "cubes": [[names[face] for face in placed.cube] for placed in played.dealt.grid if placed],
        "cards": [[names[card] for card in pair] for pair in played.dealt.cards],
        "pushes": [list(push) for push in played.pushes],
        "line": {"player": line.seat, "character": names[line.character]} if line else None,
        "points": list(played.end.scores),
    }
