"""Each way to play's part of the set-up screen: who sits where, the rows that change it, and its picture."""

from collections.abc import Sequence
from functools import partial

from game.engine.input.actions import Action, Button
from game.engine.tween import Tween
from game.match_game.flow import Mode, Options
from game.match_game.records import Records
from game.match_game.screens.layout import TEAM_NAMES
from game.match_game.screens.set_up import line_up
from game.match_game.seating import panellists
from game.match_game.sides import Sides
from game.match_game.stored import MatchChoices
from game.party.players import MOST_PLAYERS, Member
from game.phones.view import Choice, Group, Style
from game.rules.match_game import QUESTION_LIMIT, SHORT_GAME, SINGLES_PLAYERS
from game.shell.couch import Couch
from game.ui.menu import Row, Stepper, field_stepper
from game.ui.painter import Painter
from game.ui.prompts import Prompt

_SIDE_BUTTONS = (Button.LEFT, Button.RIGHT)


class Seats:
    name: str
    picture: str
    printed = False  # so it has an MC, house rules and a choice of how to answer
    who_can_match = ""  # when the computer players cannot answer
    prompts: Sequence[Prompt] = ()  # for `press`

    def __init__(self, couch: Couch) -> None:
        self._party = couch.party
        self._records = couch.shared(Records)

    @property
    def line_up(self) -> list[Member]:
        raise NotImplementedError

    def about(self, options: Options) -> str:
        raise NotImplementedError

    def house_rules(self, choices: MatchChoices) -> list[tuple[str, str]]:
        """A picture and a name for each that is in force."""
        return []

    def seat_party(self) -> None:
        """Called when somebody joins or leaves."""

    def rows(self) -> list[Row]:
        return []

    def on_a_phone(self, person: Member | None) -> list[Group]:
        """In place of `prompts`."""
        return []

    def press(self, action: Action) -> bool:
        """Offered what the menu has no use for. False if it has none either."""
        return False

    def update(self, dt: float) -> None:
        """Called once a frame."""

    def paint(self, paint: Painter, takes_presses: bool, seconds: float) -> None:
        raise NotImplementedError


class TeamSeats(Seats):
    """Left and right move your own picture."""

    name = "Teams"
    picture = "🤝"
    printed = True
    who_can_match = "two people on one team"
    prompts = (Prompt(_SIDE_BUTTONS, "Change sides"),)

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        self._audio = couch.app.audio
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
        return [("⚡", f"Short game to {SHORT_GAME}")] * choices.in_force("short_game")

    def seat_party(self) -> None:
        self._came_from = {}
        self._sides.seat(self._party.players)

    def rows(self) -> list[Row]:
        return [
            Stepper(
                "Team",
                person.player.avatar,
                [(team, f"{person.player.name}: {colour}") for team, colour in enumerate(TEAM_NAMES)],
                partial(self._sides.team_of, person),
                partial(self._move, person),
                f"Which team is {person.player.name} on?",
            )
            for person in self._party.players
        ]

    def on_a_phone(self, person: Member | None) -> list[Group]:
        if person is None or person not in self._party.players:
            return []
        own = self._sides.team_of(person)
        teams = [
            Choice(name, picture, partial(self._move, person, team), team == own)
            for team, (name, picture) in enumerate(zip(TEAM_NAMES, ("🔴", "🔵"), strict=True))
        ]
        return [Group(Style.BUTTONS, teams, "Your team")]

    def press(self, action: Action) -> bool:
        person = self._party.holder(action.device)
        if person is None or person not in self._party.players or action.button not in _SIDE_BUTTONS:
            return False
        if not action.repeat:
            self._move(person, _SIDE_BUTTONS.index(action.button))
            self._audio.play("turn")
        return True

    def _move(self, person: Member, team: int) -> None:
        self._came_from = {member.player.avatar: seat for seat, member in enumerate(self.line_up)}
        self._sides.move(person, team)
        self._walk.start()

    def update(self, dt: float) -> None:
        self._walk.update(dt)

    def paint(self, paint: Painter, takes_presses: bool, seconds: float) -> None:
        line_up.paint_teams(paint, self.line_up, self._came_from, self._walk.t, takes_presses, seconds)


class SinglesSeats(Seats):
    name = "Singles"
    picture = "💰"
    printed = True
    who_can_match = "two people"

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        self.players = max(4, len(couch.party.filled(0)))

    @property
    def line_up(self) -> list[Member]:
        return self._party.filled(MOST_PLAYERS)[: self.players]

    def about(self, options: Options) -> str:
        return "Everyone for themselves. The biggest match wins chips from the rest."

    def house_rules(self, choices: MatchChoices) -> list[tuple[str, str]]:
        return [("🏁", f"{QUESTION_LIMIT}-question limit")] * choices.in_force("question_limit")

    def seat_party(self) -> None:
        self.players = max(self.players, len(self._party.players))

    def rows(self) -> list[Row]:
        counts = [(count, str(count)) for count in SINGLES_PLAYERS if count >= len(self._party.players)]
        return [
            field_stepper("Players", "🪑", self, "players", counts, "Computer players fill the empty seats.")
        ]

    def paint(self, paint: Painter, takes_presses: bool, seconds: float) -> None:
        line_up.paint_singles(paint, self.line_up)


class PairSeats(Seats):
    name = "Pair"
    picture = "💖"

    @property
    def line_up(self) -> list[Member]:
        return self._party.people

    def about(self, options: Options) -> str:
        return "You two are a team. Pick the same picture to score, and win three stars!"

    def paint(self, paint: Painter, takes_presses: bool, seconds: float) -> None:
        line_up.paint_pair(paint, self.line_up, self._records.best(Mode.PAIR, self.line_up), seconds)


class PanelSeats(Seats):
    name = "Panel"
    picture = "🥇"

    @property
    def line_up(self) -> list[Member]:
        return [*self._party.people, *panellists()]

    def about(self, options: Options) -> str:
        return "Pick what you think the six panellists will pick, and win a medal!"

    def paint(self, paint: Painter, takes_presses: bool, seconds: float) -> None:
        players = self._party.people
        bests = [self._records.best(Mode.PANEL, [player]) for player in players]
        line_up.paint_panel(paint, players, bests, panellists(), seconds)


SEATS: dict[Mode, type[Seats]] = {
    Mode.PAIR: PairSeats,
    Mode.TEAM: TeamSeats,
    Mode.PANEL: PanelSeats,
    Mode.SINGLES: SinglesSeats,
}
