"""How The Match Game is to be played, and who sits where."""

from collections.abc import Sequence
from dataclasses import fields
from functools import partial

from game.engine.input.actions import Action, Button
from game.engine.tween import Tween
from game.match_game.flow import Mode, Options, Way
from game.match_game.screens.layout import TEAM_NAMES
from game.match_game.screens.scene import MatchScene
from game.match_game.screens.set_up import edition_row, line_up
from game.match_game.screens.set_up.barred_list import BarredList
from game.match_game.screens.set_up.editions import Editions
from game.match_game.seating import seats_of
from game.match_game.sides import Sides
from game.party.players import MC, MOST_PLAYERS, Member
from game.rules.match_game import FULL_GAME, QUESTION_LIMIT, SHORT_GAME, SINGLES_PLAYERS, TEAMS
from game.shell.couch import Couch, Screen
from game.shell.playing.setup import Setup, paint_house_rules
from game.storage.choices import MatchChoices
from game.ui.menu import ON_OFF, Item, Row, Stepper, field_stepper
from game.ui.painter import Painter
from game.ui.prompts import Prompt

_MODES = ((Mode.TEAM, "Teams"), (Mode.SINGLES, "Singles"))
_WAYS = {  # name, picture, what it means, and the gist of such a game
    Way.PICK: (
        "Pick",
        "👆",
        "Pick: choose from a wall of pictures, or add your own word. The quickest way.",
        "Pick the answer that you think the others will pick!",
    ),
    Way.WRITE: (
        "Write",
        "✏️",
        "Write: spell any answer on the screen, in turns, while the others look away.",
        "Write the answer that you think the others will write!",
    ),
    Way.PAPER: (
        "Paper",
        "📝",
        "Paper: write on real paper, then mark who matched. One pad is enough for everyone.",
        "Fetch paper and pencils. Write what you think the others will write!",
    ),
}
_TIMES = ((30.0, "30 seconds"), (60.0, "60 seconds"), (120.0, "120 seconds"), (None, "Off"))
_PER_CARD = ((None, "All"), (1, "1"), (2, "2"))
_ABOUT_TIME = "How long there is to answer before Time's Up."
_ABOUT_MC = "The MC has no seat, and a pad of their own to call Time's Up, skip questions and settle matches."
_ABOUT_CARDS = "A card holds several questions. Ask them all, or only one or two from each card."
_ABOUT_RULEBOOK = "On: only the printed rules. The two house rules below are turned off."
_ABOUT_SHORT = f"House rule: the first team to {SHORT_GAME} wins, not {FULL_GAME}."
_ABOUT_LIMIT = f"House rule: singles ends after {QUESTION_LIMIT} questions, even if everyone still has chips."
_ABOUT_BARRED = "See or clear the answers that were given so often that they no longer count."
_SIDE_BUTTONS = (Button.LEFT, Button.RIGHT)
_CROWD = 4  # fewer people than this can pass a pad round happily
_LITTLE_WALL, _WALL = 8, 16


class MatchSetup(Setup):
    title = "The Match Game"

    def __init__(self, couch: Couch) -> None:
        last = couch.choices.match_game
        self.mode, self.way, self.time, self.per_card = last.mode, last.way, last.time, last.per_card
        self.rulebook, self.short_game, self.question_limit = (
            last.rulebook,
            last.short_game,
            last.question_limit,
        )
        self.players = max(4, len(couch.party.filled(0)))
        self._sides = Sides()
        self._walk = Tween(couch.app.settings, 0.25)
        self._came_from: dict[str, int] = {}
        self._library = couch.library
        self._library.reread()
        self._described = ""
        super().__init__(couch)

    @property
    def line_up(self) -> list[Member]:
        everyone = self.party.filled(MOST_PLAYERS)
        if self.mode is Mode.SINGLES:
            return everyone[: self.players]
        return self._sides.line_up([member for member in everyone if member.player.computer])

    @property
    def suggests_paper(self) -> bool:
        people = len(self.party.people)
        return self.way is not Way.PAPER and people >= max(_CROWD, 2 * len(self.party.devices))

    @property
    def about(self) -> str:
        if self._nobody_can_match:
            where = " on one team" if self.mode is Mode.TEAM else ""
            return f"Computer players don't know these questions, so it takes two people{where} to score."
        if self.suggests_paper:
            return "Lots of people and few pads? Set “How to answer” to Paper, and nobody has to wait."
        if self.way is Way.PICK and not self._has_walls:
            return "These questions have too few answers to pick from, so you will write your own."
        return _WAYS[self.way][-1]

    @property
    def _has_walls(self) -> bool:
        return any(edition.for_wall for edition in self._library.playing)

    @property
    def _nobody_can_match(self) -> bool:
        people = {seat for seat, member in enumerate(self.line_up) if not member.player.computer}
        sides = [people & set(team) for team in TEAMS] if self.mode is Mode.TEAM else [people]
        return not self._has_walls and all(len(side) < 2 for side in sides)

    @property
    def options(self) -> Options:
        members = self.line_up
        unpractised = {member.player.avatar for member in members if member.device} - self.couch.practised
        return Options(
            self.mode,
            seats_of(members),
            seconds=self.time,
            target=self._target,
            question_limit=QUESTION_LIMIT if self._in_force("question_limit") else None,
            practice=self.way is Way.PICK and self._has_walls and bool(unpractised),
            way=self.way,
            wall_size=_LITTLE_WALL if any(member.player.little_one for member in members) else _WALL,
            per_card=self.per_card,
        )

    @property
    def _target(self) -> int:
        return SHORT_GAME if self._in_force("short_game") else FULL_GAME

    def _in_force(self, house_rule: str) -> bool:
        return getattr(self, house_rule) and not self.rulebook

    def seat_party(self) -> None:
        self._sides.seat(self.party.players)
        self.players = max(self.players, len(self.party.players))

    def resume(self) -> None:
        self.party_changed()

    def rows(self) -> Sequence[Row]:
        _, picture, about_way, _ = _WAYS[self.way]
        ways = [(way, name) for way, (name, *_) in _WAYS.items()]
        about_mode = {
            Mode.TEAM: f"Three against three. Match your own team to score. First to {self._target} wins.",
            Mode.SINGLES: "Everyone for themselves. The biggest match wins chips from the rest.",
        }
        self._described = edition_row.about(self._library)
        return [
            Item(edition_row.LABEL, "📚", lambda: self.stack.push(Editions(self.couch)), self._described),
            field_stepper("Game", "🏆", self, "mode", _MODES, about_mode[self.mode]),
            field_stepper("How to answer", picture, self, "way", ways, about_way),
            field_stepper("Time", "⏱️", self, "time", _TIMES, _ABOUT_TIME),
            self._mc_row(),  # above the sides, whose number it changes
            *self._seat_rows(),
            field_stepper("Questions per card", "🃏", self, "per_card", _PER_CARD, _ABOUT_CARDS),
            field_stepper("Rulebook", "📖", self, "rulebook", ON_OFF, _ABOUT_RULEBOOK),
            self._house_row("Short team game", "⚡", "short_game", _ABOUT_SHORT),
            self._house_row(f"{QUESTION_LIMIT}-question limit", "🏁", "question_limit", _ABOUT_LIMIT),
            Item("“Other than” words", "🚫", self._show_barred, _ABOUT_BARRED),
        ]

    def _seat_rows(self) -> list[Row]:
        if self.mode is Mode.TEAM:
            return [self._side_row(person) for person in self.party.players]
        counts = [(count, str(count)) for count in SINGLES_PLAYERS if count >= len(self.party.players)]
        about = "Computer players fill the empty seats."
        return [field_stepper("Players", "🪑", self, "players", counts, about)]

    def _mc_row(self) -> Row:
        def appoint(person: Member | None) -> None:
            self.party.mc = person
            self._came_from = {}
            self.seat_party()

        names: list[tuple[Member | None, str]] = [] if self.party.needs_mc else [(None, "Nobody")]
        names += [(person, person.player.name) for person in self.party.possible_mcs]
        return Stepper("MC", MC, names, lambda: self.party.mc, appoint, _ABOUT_MC)

    def _house_row(self, label: str, picture: str, house_rule: str, about: str) -> Row:
        def switch(on: bool) -> None:
            if self.rulebook:  # asking for one house rule leaves the rulebook, but wakes no other
                self.rulebook = self.short_game = self.question_limit = False
            setattr(self, house_rule, on)

        return Stepper(label, picture, ON_OFF, partial(self._in_force, house_rule), switch, about)

    def _show_barred(self) -> None:
        self.stack.push(BarredList(self.couch, self.couch.cards))

    def _side_row(self, person: Member) -> Row:
        name = person.player.name
        return Stepper(
            "Team",
            person.player.avatar,
            [(team, f"{name}: {colour}") for team, colour in enumerate(TEAM_NAMES)],
            partial(self._sides.team_of, person),
            partial(self._move, person),
            f"Which team is {name} on?",
        )

    def _move(self, person: Member, team: int) -> None:
        self._came_from = {member.player.avatar: seat for seat, member in enumerate(self.line_up)}
        self._sides.move(person, team)
        self._walk.start()

    @property
    def _can_walk(self) -> bool:
        """Left and right move your own picture, wherever the menu has no use for them."""
        return self.mode is Mode.TEAM and isinstance(self.menu.focused, Item)

    @property
    def prompts(self) -> list[Prompt]:
        walk = [Prompt(_SIDE_BUTTONS, "Change sides")] if self._can_walk and self.party.players else []
        return [*super().prompts, *walk]

    def handle(self, action: Action) -> None:
        person = self.party.holder(action.device)
        seated = person is not None and person in self.party.players
        if not (person and seated and self._can_walk and action.button in _SIDE_BUTTONS):
            super().handle(action)
        elif not action.repeat:
            self._move(person, _SIDE_BUTTONS.index(action.button))
            self.audio.play("turn")

    def update(self, dt: float) -> None:
        super().update(dt)
        self._walk.update(dt)
        if self._described != edition_row.about(self._library):
            self.menu.refresh()

    def start(self) -> Screen:
        if self._library.busy:
            return edition_row.Shuffling(self.couch, self.start)
        self.seat_party()  # this is the rematch too, and people may have joined since
        chosen = {field.name: getattr(self, field.name) for field in fields(MatchChoices)}
        self.couch.choices.match_game = MatchChoices(**chosen)
        self.couch.choices.save(self.couch.store)
        if self._nobody_can_match:
            self.couch.toasts.show(self.about, "🤷")
        return MatchScene(
            self.couch, self.line_up, self.options, self._library.questions, self.start, mc=self.party.mc
        )

    def paint_preview(self, paint: Painter) -> None:
        edition_row.paint_summary(paint, self.menu, self._library)
        if self.mode is Mode.TEAM:
            line_up.paint_teams(
                paint, self.line_up, self._came_from, self._walk.t, self._can_walk, self.seconds
            )
            house = [("⚡", f"Short game to {SHORT_GAME}")] * self._in_force("short_game")
        else:
            line_up.paint_singles(paint, self.line_up)
            house = [("🏁", f"{QUESTION_LIMIT}-question limit")] * self._in_force("question_limit")
        paint_house_rules(paint, [] if self.rulebook else house or [("📖", "None in this game")])
        if self.party.mc:
            line_up.paint_mc(paint, self.party.mc)
        if self.suggests_paper:
            line_up.paint_paper_tip(paint, self.seconds)
