"""What the family has done, gathered for the back of the book."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from game.party.family import Family
from game.party.players import Player
from game.registration import AwardKind, Medal
from game.rules.awards import Award, Feat, awards
from game.shell.award_cards import award_kinds
from game.shell.couch import Couch


@dataclass(frozen=True)
class PlayerRecord:
    player: Player
    wins: int
    medals: Sequence[Medal]


@dataclass(frozen=True)
class PairRecord:
    players: tuple[Player, Player]
    wins: tuple[int, int]  # of each over the other, in every game
    matches: int  # answers that they have given alike


@dataclass(frozen=True)
class Records:
    players: Sequence[PlayerRecord]  # all who have played, those with most wins first
    medals: Sequence[Medal]  # all that there are
    award_kinds: Sequence[AwardKind]
    awards: dict[str, Award]  # by feat
    pairs: Sequence[PairRecord]


def records_of(couch: Couch) -> Records:
    family, kinds = couch.party.family, award_kinds(couch.games)
    medals = [medal for game in couch.games for medal in game.medals()]
    in_play = {*Feat, *kinds}  # a profile also notes things that are done outside a game
    played = [each for each in family.players if in_play & family.of(each.id).feats.keys()]
    players = (
        PlayerRecord(each, profile.wins, [medal for medal in medals if medal.key in profile.medals])
        for each in played
        for profile in [family.of(each.id)]
    )
    return Records(
        sorted(players, key=lambda record: -record.wins),
        medals,
        list(kinds.values()),
        {each.feat: each for each in awards(family.all_time({player.id for player in played}), kinds)},
        _pairs(family, played, {member.player.id for member in couch.party.people}),
    )


def _pairs(family: Family, players: Iterable[Player], on_couch: Collection[str]) -> list[PairRecord]:
    """Lists each two who have a record. Those who are on the couch come first, and then the busiest."""
    pairs = []
    for one, other in combinations(players, 2):
        by_game = family.wins_between(one.id, other.id).values()
        wins = sum(won for won, _ in by_game), sum(lost for _, lost in by_game)
        matches = family.of(one.id).matches.get(other.id, 0)
        if any(wins) or matches:
            pairs.append(PairRecord((one, other), wins, matches))
    return sorted(
        pairs,
        key=lambda it: (-sum(player.id in on_couch for player in it.players), -sum(it.wins), -it.matches),
    )
