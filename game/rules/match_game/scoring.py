"""Scoring The Match Game. Answers come one to a player: equal ones match, and None is an empty board."""

from collections.abc import Sequence
from dataclasses import dataclass

TEAM_SIZE = 3
TEAMS = ((0, 1, 2), (3, 4, 5))  # the seats of each team
POINTS_FOR_ALIKE = {2: 10, 3: 20}
FULL_GAME = 100
SHORT_GAME = 50

SINGLES_PLAYERS = range(3, 7)
STARTING_CHIPS = 35
QUESTION_LIMIT = 12
RED, BLUE = 5, 10  # a white chip is worth 1

Group = tuple[int, ...]  # the seats that gave one answer


@dataclass(frozen=True)
class Chips:
    white: int
    red: int
    blue: int


def groups_of(answers: Sequence[object]) -> tuple[Group, ...]:
    """Who gave the same answer, largest group first. A lone answer is a group; an empty board is not."""
    groups: list[list[int]] = []
    for seat, answer in enumerate(answers):
        if answer is None:
            continue
        for group in groups:
            if answers[group[0]] == answer:
                group.append(seat)
                break
        else:
            groups.append([seat])
    return tuple(tuple(group) for group in sorted(groups, key=len, reverse=True))


def collectors(answers: Sequence[object]) -> Group:
    """The players in the largest group of two or more, and in any group tied with it."""
    groups = [group for group in groups_of(answers) if len(group) >= 2]
    return tuple(sorted(seat for group in groups if len(group) == len(groups[0]) for seat in group))


def team_points(answers: Sequence[object]) -> int:
    """What one team scores for its own answers."""
    if len(answers) > TEAM_SIZE:
        raise ValueError(f"A team has {TEAM_SIZE} players, but there are {len(answers)} answers.")
    return POINTS_FOR_ALIKE.get(len(collectors(answers)), 0)


def team_winners(scores: Sequence[int], target: int = FULL_GAME) -> tuple[int, ...]:
    """The team that has won, or nothing while play goes on, as it does when they are level."""
    leaders = _leaders(scores)
    return leaders if max(scores) >= target and len(leaders) == 1 else ()


def chip_changes(answers: Sequence[object]) -> list[int]:
    """Each player's gain or loss in singles: everyone else pays one chip to each collector."""
    collecting = collectors(answers)
    payers = len(answers) - len(collecting)
    return [payers if seat in collecting else -len(collecting) for seat in range(len(answers))]


def wash_out(answers: Sequence[object]) -> bool:
    """Whether the table split into equal groups, leaving nobody to pay."""
    return len(groups_of(answers)) > 1 and len(collectors(answers)) == len(answers)


def pay_chips(chips: Sequence[int], changes: Sequence[int]) -> tuple[int, ...]:
    """The chips after paying. Whoever owes too much drops to 0, and collectors still get it all."""
    return tuple(max(0, held + change) for held, change in zip(chips, changes, strict=True))


def singles_winners(chips: Sequence[int], played: int, limit: int | None = None) -> tuple[int, ...]:
    """The richest players once someone is out of chips or the questions have run out; else nothing."""
    over = min(chips) == 0 or (limit is not None and played >= limit)
    return _leaders(chips) if over else ()


def as_chips(amount: int) -> Chips:
    """An amount in the fewest chips."""
    blue, rest = divmod(amount, BLUE)
    red, white = divmod(rest, RED)
    return Chips(white, red, blue)


def _leaders(scores: Sequence[int]) -> tuple[int, ...]:
    return tuple(index for index, score in enumerate(scores) if score == max(scores))
