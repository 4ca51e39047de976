"""Who did what in a question."""

from collections.abc import Sequence

from game.match_game.flow import Result, View
from game.party.players import Member
from game.rules.awards import Feat
from game.rules.match_game.scoring import Group


def names(seats: Sequence[Member], group: Sequence[int]) -> str:
    *most, last = (seats[seat].player.name for seat in group)
    return f"{', '.join(most)} and {last}" if most else last


def people_groups(result: Result) -> list[Group]:
    """The people who matched one another, whatever it scores."""
    matched = {seat for pair in result.people_matches for seat in pair}
    return [people for group in result.groups if (people := tuple(s for s in group if s in matched))]


def feats(state: View) -> list[tuple[Feat, Sequence[int]]]:
    if not (result := state.current.result):
        return []
    crowd = len(state.options.seats) > 2  # of two, either both match or both are alone
    lone = [group for group in result.groups if len(group) == 1 and crowd]
    return [*((Feat.MATCH, pair) for pair in result.people_matches), *((Feat.ALONE, one) for one in lone)]
