"""How each printed way to play looks and sounds: its desks, scoreboard, goal, verdicts and result."""

from collections.abc import Sequence

import pygame

from game.engine.audio.mixer import Audio
from game.match_game.flow import Mode, Options, Progress, Result, View
from game.match_game.screens import pages
from game.match_game.screens.layout import TEAM_NAMES, spaced_desks, team_desks
from game.match_game.screens.scoreboards import Chips, Pegs, Scoreboard
from game.match_game.screens.verdict import names
from game.match_game.voice_lines import Call
from game.party.players import Member
from game.rules.match_game.scoring import TEAM_SIZE
from game.shell.playing.how_to_play import Page
from game.shell.playing.results import Outcome, Standing
from game.ui.palette import SEATS, SIDES, Colour
from game.ui.words import counted


class WayLook:
    goal: Call
    picture: str

    def goal_label(self, options: Options) -> str:
        raise NotImplementedError

    def scoring_page(self, options: Options) -> Page:
        raise NotImplementedError

    def desks(self, seats: int) -> list[pygame.Rect]:
        raise NotImplementedError

    def colour(self, seat: int) -> Colour:
        raise NotImplementedError

    def scoreboard(self, game: View, audio: Audio) -> Scoreboard:
        raise NotImplementedError

    def verdict(self, game: View, result: Result, seats: Sequence[Member]) -> tuple[str, str]:
        """Words and a picture for what a question is worth."""
        raise NotImplementedError

    def outcome(self, game: View, seats: Sequence[Member]) -> Outcome:
        raise NotImplementedError

    def standings(self, game: View, seats: Sequence[Member], scores: Sequence[str]) -> list[Standing]:
        return [Standing(who, self.colour(n), n in game.winners, scores[n]) for n, who in enumerate(seats)]


class TeamsLook(WayLook):
    goal = Call.TEAM_GOAL
    picture = "🤝"

    def goal_label(self, options: Options) -> str:
        return f"First to {options.target}"

    def scoring_page(self, options: Options) -> Page:
        return pages.team_scoring(options.target)

    def desks(self, seats: int) -> list[pygame.Rect]:
        return team_desks(seats)

    def colour(self, seat: int) -> Colour:
        return SIDES[seat // TEAM_SIZE]

    def scoreboard(self, game: View, audio: Audio) -> Scoreboard:
        return Pegs(game, self.desks(len(game.options.seats)), audio)

    def verdict(self, game: View, result: Result, seats: Sequence[Member]) -> tuple[str, str]:
        scoring = [name for name, change in zip(TEAM_NAMES, result.changes, strict=True) if change]
        if min(result.scores) == max(result.scores) >= game.options.target:
            return "It's a tie, so play on!", "😮"
        if not scoring:
            return "No points this time", "🙈"
        return "Both teams score!" if len(
            scoring
        ) > 1 else f"{scoring[0]} scores {max(result.changes)}!", "🎉"

    def outcome(self, game: View, seats: Sequence[Member]) -> Outcome:
        points = [f"{game.scores[seat // TEAM_SIZE]} points" for seat in range(len(seats))]
        return Outcome(
            f"{TEAM_NAMES[game.winners[0] // TEAM_SIZE]} team wins!",
            f"{max(game.scores)} points to {min(game.scores)}",
            self.standings(game, seats, points),
        )


class SinglesLook(WayLook):
    goal = Call.SINGLES_GOAL
    picture = "💰"

    def goal_label(self, options: Options) -> str:
        return "Singles"

    def scoring_page(self, options: Options) -> Page:
        return pages.SINGLES_SCORING

    def desks(self, seats: int) -> list[pygame.Rect]:
        return spaced_desks(seats)

    def colour(self, seat: int) -> Colour:
        return SEATS[seat]

    def scoreboard(self, game: View, audio: Audio) -> Scoreboard:
        return Chips(game, self.desks(len(game.options.seats)), audio)

    def verdict(self, game: View, result: Result, seats: Sequence[Member]) -> tuple[str, str]:
        if result.wash_out:
            return "Wash Out! Nobody pays", "🌊"
        if not result.collectors:
            alike = any(len(group) == len(seats) for group in result.groups)
            return ("All alike! Nobody pays", "🤩") if alike else ("No match this time", "🙈")
        return f"{names(seats, result.collectors)} collect!", "💰"

    def outcome(self, game: View, seats: Sequence[Member]) -> Outcome:
        return Outcome(
            f"{names(seats, game.winners)} {'wins' if len(game.winners) == 1 else 'win'}!",
            f"The most chips after {game.played} questions",
            self.standings(game, seats, [counted(chips, "chip") for chips in game.scores]),
        )


_LOOKS: dict[Mode, WayLook] = {Mode.TEAM: TeamsLook(), Mode.SINGLES: SinglesLook()}


def look_of(game: Progress) -> WayLook:
    return _LOOKS[game.options.mode]
