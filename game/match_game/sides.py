"""Who is on which team. Computer players take the places that people leave."""

from collections.abc import Sequence

from game.party.players import Member
from game.rules.match_game.scoring import TEAM_SIZE


class Sides:
    def __init__(self) -> None:
        self._teams: tuple[list[Member], ...] = ([], [])
        self._chosen = False

    def team_of(self, person: Member) -> int:
        return int(person in self._teams[1])

    def seat(self, people: Sequence[Member]) -> None:
        """Up to three people play together and more are split evenly, unless somebody has chosen a side."""
        if not self._chosen:
            red = len(people) if len(people) <= TEAM_SIZE else (len(people) + 1) // 2
            self._teams = (list(people[:red]), list(people[red:]))
            return
        self._teams = tuple([person for person in team if person in people] for team in self._teams)
        for person in people:
            if not any(person in team for team in self._teams):
                min(self._teams, key=len).append(person)

    def move(self, person: Member, team: int) -> None:
        """Into a team of three people, this is a swap with whoever has been there longest."""
        if self.team_of(person) == team:
            return
        self._chosen = True
        old, new = self._teams[1 - team], self._teams[team]
        old.remove(person)
        if len(new) == TEAM_SIZE:
            old.append(new.pop(0))
        new.append(person)

    def line_up(self, computers: Sequence[Member]) -> list[Member]:
        spare = iter(computers)
        return [
            team[place] if place < len(team) else next(spare)
            for team in self._teams
            for place in range(TEAM_SIZE)
        ]
