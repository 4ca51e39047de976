"""Finds the fewest pushes that make five alike.

It tries each character in each line. For one such five, two slots of the same `_Kind` serve equally well,
so a rack comes down to a count of each kind. Only a few hundred counts can follow from one another, and a
breadth-first search of those is exact. A lower bound rules out most fives before they are searched.
"""

import math
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from game.rules.cubes.grid import LINES, SIZE, SLOTS
from game.rules.puzzles.board import Board, Push

Line = tuple[int, ...]


class _Kind(IntEnum):
    """What a slot is to one character in one line. The first three are in the line."""

    BEHIND = 0  # the character is on its far side
    MISSING = auto()
    SHOWING = auto()
    SPARE = auto()  # the character is on either side
    OTHER = auto()


class _Counts(NamedTuple):
    slots: tuple[int, ...]  # how many there are of each kind, apart from the stuck
    holding: bool  # whether the held cube has the character
    locked: _Kind | None


_Route = tuple[_Kind, ...]  # the kind of slot that each push is into


@dataclass(frozen=True)
class Plan:
    character: int
    line: Line
    gaps: tuple[int, ...]  # the line's slots that do not show the character yet
    pushes: tuple[Push, ...]


def quickest_plans(board: Board) -> list[Plan]:
    """Lists a plan for each five that takes the fewest pushes. Those with the fewest gaps come first."""
    routes: dict[tuple[int, Line], _Route] = {}
    fewest = math.inf
    for character, line, counts in sorted(_possible_fives(board), key=lambda five: _at_least(five[2])):
        if _at_least(counts) <= fewest and (route := _shortest_route(counts)) is not None:
            routes[character, line] = route
            fewest = min(fewest, len(route))
    plans = (_plan(board, *five, route) for five, route in routes.items() if len(route) == fewest)
    return sorted(plans, key=lambda plan: len(plan.gaps))


def fewest_pushes(board: Board) -> int | None:
    """Returns None if no five can ever be made."""
    return next((len(plan.pushes) for plan in quickest_plans(board)), None)


def pushes_to_fill(behind: int, missing: int, holding: bool) -> int:
    """Each gap takes a push. So does fetching a cube, which must follow each missing one but the last."""
    return behind + missing + max(missing, 1) - holding if behind or missing else 0


def _at_least(counts: _Counts) -> int:
    """Only the lock, or a want of spare cubes, can make a five take longer."""
    return pushes_to_fill(counts.slots[_Kind.BEHIND], counts.slots[_Kind.MISSING], counts.holding)


def _possible_fives(board: Board) -> Iterator[tuple[int, Line, _Counts]]:
    free, last = set(SLOTS).difference(board.stuck), board.just_pushed
    cubes = Counter((*board.near, *board.far, *board.held))
    for character in sorted(each for each in cubes if cubes[each] >= SIZE):
        with_it = {slot for slot in free if character in (board.near[slot], board.far[slot])}
        for line in LINES:
            if all(board.near[slot] == character for slot in line if slot in board.stuck):
                slots = [0] * len(_Kind)
                for slot in free.intersection(line):
                    slots[_kind(board, slot, character, line)] += 1
                slots[_Kind.SPARE] = len(with_it.difference(line))
                slots[_Kind.OTHER] = len(free) - sum(slots)
                locked = None if last is None else _kind(board, last, character, line)
                yield character, line, _Counts(tuple(slots), character in board.held, locked)


def _kind(board: Board, slot: int, character: int, line: Line) -> _Kind:
    near, far = board.near[slot] == character, board.far[slot] == character
    if slot in line:
        return _Kind.SHOWING if near else _Kind.BEHIND if far else _Kind.MISSING
    return _Kind.SPARE if near or far else _Kind.OTHER


@lru_cache(maxsize=1024)
def _shortest_route(start: _Counts) -> _Route | None:
    routes: dict[_Counts, _Route] = {start: ()}
    waiting = deque([start])
    while waiting:
        counts = waiting.popleft()
        if not _at_least(counts):
            return routes[counts]
        for kind in _Kind:
            if counts.slots[kind] > (kind is counts.locked) and (after := _after(counts, kind)) not in routes:
                routes[after] = (*routes[counts], kind)
                waiting.append(after)
    return None


def _after(counts: _Counts, into: _Kind) -> _Counts:
    """The character always goes in facing the near side, since the other way round is never quicker."""
    if into in (_Kind.SPARE, _Kind.OTHER):
        left = _Kind.SPARE if counts.holding else _Kind.OTHER
    else:
        left = _Kind.SHOWING if counts.holding else _Kind.MISSING
    slots = tuple(count - (kind == into) + (kind == left) for kind, count in enumerate(counts.slots))
    return _Counts(slots, into not in (_Kind.MISSING, _Kind.OTHER), left)


def _plan(board: Board, character: int, line: Line, route: _Route) -> Plan:
    """Of slots that serve equally well, it takes one whose cube will need no turning."""
    gaps, pushes = tuple(slot for slot in line if board.near[slot] != character), []
    for kind in route:
        slots = [
            slot for slot in SLOTS if not board.lock(slot) and _kind(board, slot, character, line) is kind
        ]
        slot = next((each for each in slots if board.far[each] == character), slots[0])
        pushes.append(Push(slot, int(board.held[1] == character)))
        board = board.after(pushes[-1])
    return Plan(character, line, gaps, tuple(pushes))
