"""Who plays Top Trumps Match, and how."""

from collections.abc import Sequence

import pygame

from game.cubes import flow
from game.cubes.screens.scene import CubeScene
from game.cubes.screens.scenery import prepare
from game.cubes.screens.stage_picker import StagePicker
from game.cubes.screens.tutorial import Tutorial
from game.cubes.seating import candidates, options_for, youngest
from game.cubes.stages import Stage, find_stage
from game.cubes.stored import CubeChoices
from game.party.players import LITTLE_ONE, Member
from game.rules.cubes import SEATS, TOURNAMENT_TARGETS, other
from game.shell.couch import Couch, Screen
from game.shell.playing.setup import PREVIEW, Setup, paint_house_rules, paint_member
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
    choices: CubeChoices

    def __init__(self, couch: Couch) -> None:
        self.choices = couch.choices.last(CubeChoices)
        self.stage = find_stage(self.choices.stage)
        if self.choices.stage not in ("", self.stage.key):  # it stays the choice until it is mended
            couch.toasts.show(f"Your stage cannot be read, so here is {self.stage.title}", "🔧")
        super().__init__(couch)
        prepare(self.stage)

    @property
    def about(self) -> str:
        return "Push cubes through the grid and line up five alike. But a card can snatch the win!"

    def seat_party(self) -> None:
        self.candidates = candidates(self.party)
        self.seats = self.candidates[:2]
        self.starter = youngest(self.seats)

    def rows(self) -> Sequence[Row]:
        names = [(seat, self.seats[seat].player.name) for seat in SEATS]
        rows: list[Row] = [
            Item("Learn to play", "🎓", self._learn, "New here? Try it out in one minute."),
            field_stepper("Game", "🏆", self.choices, "target", _GAMES, _ABOUT_GAMES),
            self._side_row(1, "Right side"),
            field_stepper("Who is youngest?", "🎂", self, "starter", names, "The youngest player starts."),
            Item("Choose a stage", self.stage_picture, self._pick_stage, f"Now playing: {self.stage.title}"),
            field_stepper("Rulebook", "📖", self.choices, "rulebook", ON_OFF, _ABOUT_RULEBOOK),
        ]
        if len(self.party.people) > 1:
            rows.insert(2, self._side_row(0, "Left side"))
        if self.choices.target:
            about = "On: all the cards lie face up, so nobody has to look away."
            rows.insert(2, field_stepper("Open cards", "🃏", self.choices, "open_cards", ON_OFF, about))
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
            self.stage, self.choices.stage = stage, stage.key
            prepare(stage)
            self.menu.refresh()

        self.stack.push(StagePicker(self.couch, self.stage, chosen))

    def start(self) -> Screen:
        self.couch.choices.keep(self.choices)
        options = options_for(self.choices, self.seats, self.starter)
        return CubeScene(self.couch, self.seats, self.stage, flow.new_game(options, self.couch.new_seed()))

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
        paint_house_rules(paint, [] if self.choices.rulebook else house)
