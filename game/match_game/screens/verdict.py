"""What the host says about a question, and about the whole game."""

from collections.abc import Sequence

from game.match_game.flow import Mode, Result, State
from game.match_game.screens.layout import TEAM_NAMES, seat_colour
from game.party.players import Member
from game.rules.awards import Feat
from game.rules.match_game import TEAM_SIZE, TEAMS, Group
from game.shell.playing.results import Outcome, Standing


def names(seats: Sequence[Member], group: Sequence[int]) -> str:
    *most, last = (seats[seat].player.name for seat in group)
    return f"{', '.join(most)} and {last}" if most else last


def linked_groups(state: State, result: Result) -> list[Group]:
    """The matches that are compared: in the team game, only those within a team."""
    groups = result.groups
    if state.options.mode is Mode.TEAM:
        groups = tuple(tuple(seat for seat in group if seat in team) for team in TEAMS for group in groups)
    return [group for group in groups if len(group) > 1]


def people_groups(result: Result) -> list[Group]:
    """The people who matched one another, whatever it scores."""
    matched = {seat for pair in result.people_matches for seat in pair}
    return [people for group in result.groups if (people := tuple(s for s in group if s in matched))]


def feats(state: State) -> list[tuple[Feat, Sequence[int]]]:
    if not (result := state.current.result):
        return []
    lone = [group for group in result.groups if len(group) == 1]
    return [*((Feat.MATCH, pair) for pair in result.people_matches), *((Feat.ALONE, one) for one in lone)]


def verdict(state: State, result: Result, seats: Sequence[Member]) -> tuple[str, str]:
    """Words and a picture for what a question is worth."""
    if state.current.practice:
        return "Now for real: picks are secret!", "🤫"
    if result.wash_out:
        return "Wash Out! Nobody pays", "🌊"
    if state.options.mode is Mode.TEAM:
        scoring = [name for name, change in zip(TEAM_NAMES, result.changes, strict=True) if change]
        if min(result.scores) == max(result.scores) >= state.options.target:
            return "It's a tie, so play on!", "😮"
        if not scoring:
            return "No points this time", "🙈"
        return (
            "Both teams score!" if len(scoring) > 1 else f"{scoring[0]} scores {max(result.changes)}!"
        ), "🎉"
    if not result.collectors:
        return "No match this time", "🙈"
    if not any(result.changes):
        return "All alike! Nobody pays", "🤩"
    return f"{names(seats, result.collectors)} collect!", "💰"


def outcome(state: State, seats: Sequence[Member]) -> Outcome:
    mode, scores, winners = state.options.mode, state.scores, state.winners
    if mode is Mode.TEAM:
        headline = f"{TEAM_NAMES[winners[0] // TEAM_SIZE]} team wins!"
        detail = f"{max(scores)} points to {min(scores)}"
        labels = [f"{scores[seat // TEAM_SIZE]} points" for seat in range(len(seats))]
    else:
        headline = f"{names(seats, winners)} {'wins' if len(winners) == 1 else 'win'}!"
        detail = f"The most chips after {state.played} questions"
        labels = [f"{chips} chip{'' if chips == 1 else 's'}" for chips in scores]
    standings = [Standing(m, seat_colour(mode, s), s in winners, labels[s]) for s, m in enumerate(seats)]
    return Outcome(headline, detail, standings)
