"""Who plays Top Trumps Match, and how."""

from collections.abc import Sequence

import pygame

from game.cubes import flow
from game.cubes.screens.scene import CubeScene
from game.cubes.screens.scenery import prepare
from game.cubes.screens.stage_picker import StagePicker
from game.cubes.screens.tutorial import Tutorial
from game.cubes.stages import Stage, built_in_stages, find_stage
from game.party.level import Level
from game.party.players import COMPUTERS, LITTLE_ONE, Member
from game.rules.cubes import SEATS, TOURNAMENT_TARGETS, other
from game.shell.couch import Couch, Screen
from game.shell.playing.setup import PREVIEW, Setup, paint_house_rules, paint_member
from game.storage.choices import CubeChoices
from game.ui.menu import ON_OFF, Item, Row, Stepper, field_stepper
from game.ui.painter import Painter
from game.ui.palette import GOLD, SIDES, WHITE

_GAMES = ((None, "Single game"), *((target, f"Tournament to {target}") for target in TOURNAMENT_TARGETS))
_ABOUT_GAMES = "In a tournament you know your own cards. A line scores 1 star, or 2 if it is on your card."
_ABOUT_RULEBOOK = (
    "On: only the printed rules. Off: fours stick after 20 pushes, and cubes are remixed after 60."
)


def _label(member: Member) -> str:
    player = member.player
    return f"{player.name} ({player.level.value})" if player.computer else player.name


class CubeSetup(Setup):
    title = "Top Trumps Match"

    def __init__(self, couch: Couch) -> None:
        last = couch.choices.cubes
        self.stage = find_stage(last.stage)
        self._wanted = last.stage or self.stage.key  # it stays the choice while it cannot be read
        if self._wanted != self.stage.key:
            couch.toasts.show(f"Your stage cannot be read, so here is {self.stage.title}", "🔧")
        self.target, self.rulebook, self.open_cards = last.target, last.rulebook, last.open_cards
        super().__init__(couch)
        prepare(self.stage)

    @property
    def about(self) -> str:
        return "Push cubes through the grid and line up five alike. But a card can snatch the win!"

    def seat_party(self) -> None:
        invited = self.party.computers
        levels = [level for level in Level if level not in [member.player.level for member in invited]]
        others = [Member(next(player for player in COMPUTERS if player.level is level)) for level in levels]
        mc = [self.party.mc] if self.party.mc else []  # the cubes have no MC, so they can play too
        self.candidates = [*self.party.players, *mc, *invited, *others]
        self.seats = self.candidates[:2]
        self.starter = int(self.seats[1].player.little_one and not self.seats[0].player.little_one)

    @property
    def options(self) -> flow.Options:
        return flow.Options(
            tournament=self.target is not None,
            target=self.target or TOURNAMENT_TARGETS[0],
            starter=self.starter,
            rulebook=self.rulebook,
            little_ones=(self.seats[0].player.little_one, self.seats[1].player.little_one),
            open_cards=self.open_cards,
        )

    def rows(self) -> Sequence[Row]:
        names = [(seat, self.seats[seat].player.name) for seat in SEATS]
        rows: list[Row] = [
            Item("Learn to play", "🎓", self._learn, "New here? Try it out in one minute."),
            field_stepper("Game", "🏆", self, "target", _GAMES, _ABOUT_GAMES),
            self._side_row(1, "Right side"),
            field_stepper("Who is youngest?", "🎂", self, "starter", names, "The youngest player starts."),
            Item("Choose a stage", self.stage_picture, self._pick_stage, f"Now playing: {self.stage.title}"),
            field_stepper("Rulebook", "📖", self, "rulebook", ON_OFF, _ABOUT_RULEBOOK),
        ]
        if len(self.party.people) > 1:
            rows.insert(2, self._side_row(0, "Left side"))
        if self.target:
            about = "On: all the cards lie face up, so nobody has to look away."
            rows.insert(2, field_stepper("Open cards", "🃏", self, "open_cards", ON_OFF, about))
        return rows

    @property
    def stage_picture(self) -> str:
        picture = self.stage.characters[0].picture
        return picture if isinstance(picture, str) else "🖼️"

    def _side_row(self, seat: int, label: str) -> Row:
        def sit(member: Member) -> None:
            self.seats[seat] = member

        names = [
            (member, _label(member)) for member in self.candidates if member is not self.seats[other(seat)]
        ]
        about = "Choose who plays on this side: a person, or an easy, medium or hard computer player."
        return Stepper(label, self.seats[seat].player.avatar, names, lambda: self.seats[seat], sit, about)

    def _learn(self) -> None:
        self.focus_start()  # so that the press after the lesson starts a game
        self.stack.push(Tutorial(self.couch, self.party.people[0], self.stage))

    def _pick_stage(self) -> None:
        def chosen(stage: Stage) -> None:
            self.stage, self._wanted = stage, stage.key
            prepare(stage)
            self.menu.refresh()

        self.stack.push(StagePicker(self.couch, self.stage, chosen))

    def start(self) -> Screen:
        self.couch.choices.cubes = CubeChoices(self._wanted, self.target, self.rulebook, self.open_cards)
        self.couch.choices.save(self.couch.store)
        return CubeScene(
            self.couch, self.seats, self.stage, flow.new_game(self.options, self.couch.new_seed())
        )

    def paint_preview(self, paint: Painter) -> None:
        for seat in SEATS:
            card = pygame.Rect(0, PREVIEW.top + 26, 250, 270)
            card.centerx = PREVIEW.centerx + (200 if seat else -200)
            paint_member(paint, self.seats[seat], card, SIDES[seat])
            player = self.seats[seat].player
            notes = [player.level.value.title()] * player.computer + ["Starts"] * (seat == self.starter)
            paint.text(", ".join(notes), (card.left - 30, card.bottom + 6, card.width + 60, 52), 36, WHITE)
        paint.text("vs", (PREVIEW.centerx - 70, PREVIEW.top + 110, 140, 100), 72, GOLD)
        house = [("🍯", "Sticky time"), ("🔀", "Remix"), (LITTLE_ONE, "Little one")]
        paint_house_rules(paint, [] if self.rulebook else house)


def demo_game(couch: Couch, tournament: bool) -> CubeScene:
    seed = couch.new_seed()
    stages = built_in_stages()
    state = flow.new_game(flow.Options(tournament=tournament), seed)
    return CubeScene(couch, [Member(player) for player in COMPUTERS[:2]], stages[seed % len(stages)], state)
