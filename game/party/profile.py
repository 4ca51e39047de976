"""All that is remembered of one player."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from game.resources.emoji import has_picture
from game.rules.awards import Feat

Counts = dict[str, int]


@dataclass(frozen=True)
class Profile:
    name: str = ""
    avatar: str = ""
    little_one: bool = False
    hat: str = ""  # the one that is worn
    hats: tuple[str, ...] = ()  # those that came with medals
    medals: tuple[str, ...] = ()  # their keys
    feats: Counts = field(default_factory=dict)
    matches: Counts = field(default_factory=dict)  # by the other player's id
    wins_over: dict[str, Counts] = field(default_factory=dict)  # by the game's key, then the loser's id
    seen: int = 0  # highest for those who played last

    def __post_init__(self) -> None:
        for hat in (*self.hats, *filter(None, [self.hat])):
            if not has_picture(hat):
                raise ValueError(f"{hat!r} is no hat")

    @property
    def wins(self) -> int:
        return self.feats.get(Feat.WIN, 0)

    def merged_with(self, other: "Profile") -> "Profile":
        """It keeps its own name and look, and gains all that the other has done."""
        games = dict.fromkeys((*self.wins_over, *other.wins_over))
        return replace(
            self,
            hats=tuple(dict.fromkeys((*self.hats, *other.hats))),
            medals=tuple(dict.fromkeys((*self.medals, *other.medals))),
            feats=added(self.feats, other.feats),
            matches=added(self.matches, other.matches),
            wins_over={
                game: added(self.wins_over.get(game, {}), other.wins_over.get(game, {})) for game in games
            },
            seen=max(self.seen, other.seen),
        )

    def following(self, successor: Callable[[str], str | None], own_id: str) -> "Profile":
        """Its counts with other players pass to their successors. Nobody has a count with themselves."""

        def passed_on(counts: Counts) -> Counts:
            moved = Counter[str]()
            for other, times in counts.items():
                if (now := successor(other)) and now != own_id:
                    moved[now] += times
            return dict(moved)

        wins_over = {game: passed_on(counts) for game, counts in self.wins_over.items()}
        return replace(self, matches=passed_on(self.matches), wins_over=wins_over)


def added(counts: Mapping[str, int], more: Mapping[str, int]) -> Counts:
    return dict(Counter(counts) + Counter(more))
