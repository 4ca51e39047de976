"""Modelled children. A model gives the answer of each seat that a child has, for one question."""

from collections.abc import Callable, Sequence
from random import Random

from game.match_game.flow import Asking
from game.match_game.flow.rounds.round import Go
from game.rules.match_game.marks import READING
from game.rules.match_game.wall import unbarred

Model = Callable[[Go, Random], dict[int, str]]

THINKING_SECONDS = 3.0
PASSING_SECONDS = 2.0  # a pad, from one child to the next
TOUCHES_A_SECOND = 1.5  # on a phone, 18 words a minute
PRESSES_A_LETTER = 3.6  # on a pad
_FALL_OFF = 0.68  # each answer is this much less likely than the one before it


def _children(go: Go) -> list[int]:
    return [seat for seat in go.players if not go.game.options.seats[seat].computer]


def _tiles(asked: Asking) -> list[str]:
    return [tile.text for tile in asked.wall if tile]


def _anything(asked: Asking, chance: Random) -> str:
    """Any tile is as likely as the next. With no tiles, a child writes what comes to mind."""
    return chance.choice(_tiles(asked)) if asked.wall else popular_word(asked, chance)


def at_random(go: Go, chance: Random) -> dict[int, str]:
    return {seat: _anything(go.game.current, chance) for seat in _children(go)}


def readers(go: Go, chance: Random) -> dict[int, str]:
    """Three times in ten a child knows what the leader, or the first, will answer, and makes use of it."""
    answers, first = at_random(go, chance), go.players[0] if go.leader is None else go.leader
    others = [tile for tile in _tiles(go.game.current) if tile != answers[first]]
    for seat in answers:
        if seat != first and chance.random() < READING:
            answers[seat] = chance.choice(others) if go.round.apart else answers[first]
    return answers


def one_button(go: Go, chance: Random) -> dict[int, str]:
    """All press the left button. That writes nothing that could match."""
    walls = {seat: go.game.current.wall_of(seat) for seat in _children(go)}
    return {seat: wall[0].text for seat, wall in walls.items() if wall and wall[0]}


def _popular(words: Sequence[str], chance: Random) -> str:
    return chance.choices(words, [_FALL_OFF**rank for rank in range(len(words))])[0]


def popular_tile(asked: Asking, chance: Random) -> str:
    """What a child picks who knows roughly what is popular."""
    return _popular([answer.text for answer in asked.question.answers if answer in asked.wall], chance)


def popular_word(asked: Asking, chance: Random) -> str:
    """What such a child would write."""
    return _popular([answer.text for answer in unbarred(asked.question, asked.barred)], chance)


def place_of(asked: Asking, seat: int, text: str) -> int:
    return [tile and tile.text for tile in asked.wall_of(seat)].index(text)
