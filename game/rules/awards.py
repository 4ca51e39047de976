"""Playful awards: who has done the most of something."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum


class Feat(StrEnum):
    WIN = "win"
    MATCH = "match"  # done by a pair
    SNATCH = "snatch"
    LINE = "line"
    ALONE = "alone"  # an answer that nobody else gave
    GAME = "game"


@dataclass(frozen=True)
class Deed:
    feat: str  # a Feat, or one of a game's own
    by: tuple[str, ...]  # players' ids, sorted


@dataclass(frozen=True)
class Award:
    feat: str
    to: tuple[str, ...]  # players' ids
    times: int


def awards(counts: Mapping[Deed, int], feats: Iterable[str] = Feat) -> list[Award]:
    """One for each feat that anybody has done, in the feats' order. Level leaders share it."""
    given = []
    for feat in feats:
        done = {deed.by: times for deed, times in counts.items() if deed.feat == feat and times > 0}
        if done:
            most = max(done.values())
            leaders = dict.fromkeys(id for by, times in done.items() if times == most for id in by)
            given.append(Award(feat, tuple(leaders), most))
    return given


def says_something(award: Award, people: int, least: int) -> bool:
    """One game's award says nothing if it took little, or if the whole company shares it."""
    return award.times >= least and not 1 < people == len(award.to)
