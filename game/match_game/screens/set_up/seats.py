"""Each way to play's part of the set-up screen: who sits where, the rows that change it, and its picture."""

from functools import partial

from game.engine.tween import Tween
from game.engine.wording import recorded
from game.match_game.flow import Mode, Options
from game.match_game.panellists import panellists
from game.match_game.records import Records
from game.match_game.screens.layout import TEAM_NAMES
from game.match_game.screens.set_up import line_up
from game.match_game.sides import Sides
from game.match_game.stored import MatchChoices
from game.offers.offer import (
    SIDEWAYS,
    Offer,
    OnPhone,
    Steering,
    stepper,
)
from game.party.players import MOST_PLAYERS, Member
from game.rules.match_game.scoring import QUESTION_LIMIT, SHORT_GAME, SINGLES_PLAYERS
from game.shell.couch import Couch
from game.ui.painter import Painter


class Seats:
    name: str
    picture: str
    printed = False  # so it has an MC, house rules and a choice of how to answer
    why_nobody_scores = ""  # when the computer players cannot answer

    def __init__(self, couch: Couch) -> None:
        self._party = couch.party
        self._records = couch.shared(Records)

    @property
    def line_up(self) -> list[Member]:
        raise NotImplementedError

    def about(self, options: Options) -> str:
        raise NotImplementedError

    def house_rules(self, choices: MatchChoices) -> list[tuple[str, str]]:
        """Returns a picture and a name for each that is in force."""
        return []

    def seat_party(self) -> None:
        """Called when somebody joins or leaves."""

    def begin_game(self) -> None:
        """Called before the line-up is taken for each game."""

    def rows(self) -> list[Offer]:
        return []

    def offers(self, person: Member | None) -> list[Offer]:
        """Returns what this person can do about their own seat."""
        return []

    def update(self, dt: float) -> None:
        """Called once a frame."""

    def paint(self, paint: Painter, takes_presses: bool, seconds: float) -> None:
        raise NotImplementedError


class TeamSeats(Seats):
    """Left and right move your own picture."""

    name = recorded("Teams")
    picture = "🤝"
    printed = True
    why_nobody_scores = (
        "Computer players don't know these questions, so it takes two people on one team to score."
    )

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        self._sides = Sides()
        self._walk = Tween(couch.app.settings, 0.25)
        self._came_from: dict[str, int] = {}

    @property
    def line_up(self) -> list[Member]:
        return self._sides.line_up(
            [each for each in self._party.filled(MOST_PLAYERS) if each.player.computer]
        )

    def about(self, options: Options) -> str:
        return f"Three against three. Match your own team to score. First to {options.target} wins."

    def house_rules(self, choices: MatchChoices) -> list[tuple[str, str]]:
        return [("⚡", f"Short game to {SHORT_GAME}")] if choices.in_force("short_game") else []

    def seat_party(self) -> None:
        self._came_from = {}
        self._sides.seat(self._party.players)

    def rows(self) -> list[Offer]:
        return [
            stepper(
                "Team",
                person.player.avatar,
                [(team, f"{person.player.name}: {colour}") for team, colour in enumerate(TEAM_NAMES)],
                self._sides.team_of(person),
                partial(self._move, person),
                f"Which team is {person.player.name} on?",
            )
            for person in self._party.players
        ]

    def offers(self, person: Member | None) -> list[Offer]:
        if person is None or person not in self._party.players:
            return []
        own = self._sides.team_of(person)
        teams = [
            Offer(
                name,
                picture,
                partial(self._move, person, team),
                on_phone=OnPhone(chosen=team == own, title="Your team"),
            )
            for team, (name, picture) in enumerate(zip(TEAM_NAMES, ("🔴", "🔵"), strict=True))
        ]
        walk = Steering(
            "Change sides",
            ways=SIDEWAYS,
            move=lambda across, _: self._move(person, int(across > 0)),
            sound="turn",
        )
        return [*teams, walk]

    def _move(self, person: Member, team: int) -> None:
        self._came_from = {member.player.id: seat for seat, member in enumerate(self.line_up)}
        self._sides.move(person, team)
        self._walk.start()

    def update(self, dt: float) -> None:
        self._walk.update(dt)

    def paint(self, paint: Painter, takes_presses: bool, seconds: float) -> None:
        line_up.paint_teams(paint, self.line_up, self._came_from, self._walk.t, takes_presses, seconds)


class SinglesSeats(Seats):
    name = recorded("Singles")
    picture = "💰"
    printed = True
    why_nobody_scores = "Computer players don't know these questions, so it takes two people to score."

    @property
    def line_up(self) -> list[Member]:
        seats = max(len(self._party.players), min(SINGLES_PLAYERS))
        return self._party.filled(seats)[:seats]

    def about(self, options: Options) -> str:
        return "Everyone for themselves. The biggest match wins chips from the rest."

    def house_rules(self, choices: MatchChoices) -> list[tuple[str, str]]:
        return [("🏁", f"{QUESTION_LIMIT}-question limit")] if choices.in_force("question_limit") else []

    def paint(self, paint: Painter, takes_presses: bool, seconds: float) -> None:
        line_up.paint_plates(paint, self.line_up)


class ShowSeats(Seats):
    name = recorded("The Show")
    picture = "💖"

    @property
    def line_up(self) -> list[Member]:
        return self._party.people

    def about(self, options: Options) -> str:
        return "You are all one team. Play three rounds for stars, then light the lamps in The Big Match!"

    def paint(self, paint: Painter, takes_presses: bool, seconds: float) -> None:
        people, records = self.line_up, self._records
        line_up.paint_show(
            paint, people, records.series(people).lamps, records.best(Mode.SHOW, people), seconds
        )


class PanelSeats(Seats):
    name = recorded("Panel")
    picture = "🥇"

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        self._new_seed = couch.new_seed
        self._last_panel: list[Member] = []

    @property
    def line_up(self) -> list[Member]:
        return [*self._party.people, *(self._last_panel or panellists())]

    def about(self, options: Options) -> str:
        return "Six of these will be on the panel. Pick what they love, and win a medal!"

    def begin_game(self) -> None:
        self._last_panel = panellists(self._new_seed(), last=self._last_panel)

    def paint(self, paint: Painter, takes_presses: bool, seconds: float) -> None:
        players = self._party.people
        bests = [self._records.best(Mode.PANEL, [player]) for player in players]
        line_up.paint_panel(paint, players, bests, seconds)


SEATS: dict[Mode, type[Seats]] = {
    Mode.SHOW: ShowSeats,
    Mode.TEAM: TeamSeats,
    Mode.PANEL: PanelSeats,
    Mode.SINGLES: SinglesSeats,
}
