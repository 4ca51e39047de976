"""Who plays Top Trumps Match, and how."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.cubes.art.scenery import prepare
from game.cubes.cast import as_chosen, choose_page
from game.cubes.flow import Options
from game.cubes.pairs import Pairs
from game.cubes.photo_set import chosen_photos
from game.cubes.screens import helping, ladder
from game.cubes.screens.lesson.offer import note_offered, with_lesson
from game.cubes.screens.lesson.tutorial import Tutorial
from game.cubes.screens.new_cubes import NewCubes, page_to_offer, paint_cast
from game.cubes.screens.play.scene import start_game
from game.cubes.screens.set_up.stage_picker import StagePicker, photos_item
from game.cubes.screens.table.marks import HELPING_HAND
from game.cubes.seating import (
    against_the_computer,
    blocking_for,
    candidates,
    on_two_phones,
    options_for,
    youngest,
)
from game.cubes.stages import Stage, find_stage
from game.cubes.stored import Blocking, CubeChoices
from game.engine.wording import recorded
from game.offers.offer import ON_OFF, Offer, field_stepper, stepper
from game.party.players import Member
from game.resources import album
from game.rules.cubes.board import PUSHES_BEFORE_REMIX
from game.rules.cubes.grid import SEATS, other
from game.rules.cubes.helping_hand import HANDS
from game.rules.cubes.scoring import TOURNAMENT_TARGETS
from game.shell.couch import Couch
from game.shell.playing.setup import PREVIEW, Setup, paint_house_rules, paint_member
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import GOLD, SIDES, WHITE

_GAMES = ((None, "Single game"), *((target, f"Tournament to {target}") for target in TOURNAMENT_TARGETS))
_ABOUT_GAMES = "In a tournament you know your own cards. A line scores 1 star, or 2 if it is on your card."
_ABOUT_RULEBOOK = "On: no hints, help or Remix. On two phones or against the computer, sides are secret."
_ABOUT_REMIX = f"Remix deals new cubes if nobody has five after {PUSHES_BEFORE_REMIX} pushes."
_ABOUT_SECRET_SIDES = "Like the toy: each phone shows only its own side, until somebody calls MATCH!"
_ABOUT_CAST = "The friends who live on this stage, your own photographs, or a page of your stickers."
_ABOUT_HELP = (
    "Three slots glow. Step 1: one is the best. 2: they are the three best. 3: four hammers to none too."
)
_BLOCKING = {
    Blocking.HAMMERS: ("🔨", recorded("Hammers"), "Four alike get a shield. It takes a hammer to push in."),
    Blocking.SECRET_SIDES: (
        "🙈",
        recorded("Secret sides"),
        "Like the toy: you and the computer each see only one side.",
    ),
}
_HANDS = [
    (hand, f"{('Left', 'Right')[hand.seat]} side, step {hand.step}" if hand.step else "None")
    for hand in HANDS
]


def _label(member: Member) -> str:
    player = member.player
    return f"{player.name} ({player.level.value})" if player.computer else player.name


class CubeSetup(Setup):
    choices: CubeChoices

    def __init__(self, couch: Couch, stage: Stage | None = None) -> None:
        """It is given the chosen `stage` if that has been read already."""
        self.choices = couch.choices.last(CubeChoices)
        self.stage = stage or find_stage(self.choices.stage)
        if self.choices.stage not in ("", self.stage.key):  # it stays the choice until it is mended
            couch.toasts.show(f"Your stage cannot be read, so here is {self.stage.title}", "🔧")
        super().__init__(couch)
        prepare(self.stage)

    @property
    def about(self) -> str:
        if self.choices.rulebook:
            return "Push cubes through the grid and line up five alike. But a card can snatch the win!"
        return f"Line up five alike. But a card can snatch the win! {_ABOUT_REMIX}"

    def _cast(self, stage: Stage) -> Stage:
        return as_chosen(stage, self.choices)

    def resume(self) -> None:
        """New cubes may have been offered since this screen was last on top."""
        kept, choices = self.couch.choices.last(CubeChoices), self.choices
        if kept.pages_offered != choices.pages_offered:
            choices.pages_offered, choices.page, choices.photos_off = (
                kept.pages_offered,
                kept.page,
                kept.photos_off,
            )

    def update(self, dt: float) -> None:
        super().update(dt)
        if page := page_to_offer(self.couch):
            self.stack.push(NewCubes(self.couch, page, lambda yes: self.stack.pop()))

    def seat_party(self) -> None:
        self.candidates = candidates(self.party)
        self.seats = self.candidates[:2]
        self.starter = youngest(self.seats)

    def option_rows(self) -> Sequence[Offer]:
        names = [(seat, self.seats[seat].player.name) for seat in SEATS]
        rows: list[Offer] = [
            *self._secret_rows(),
            Offer("Learn to play", "🎓", self._learn, "New here? Try it out in a minute or two."),
            field_stepper("Game", "🏆", self.choices, "target", _GAMES, _ABOUT_GAMES),
            *self._game_rows(),
            Offer("Choose a stage", self.stage_picture, self._pick_stage, f"Now playing: {self.stage.title}"),
            photos_item(self.couch),
            *self._cast_rows(),
            *([self._side_row(0, "Left side")] if len(self.party.people) > 1 else []),
            self._side_row(1, "Right side"),
            field_stepper("Who is youngest?", "🎂", self, "starter", names, "The youngest player starts."),
            *self._house_rows(),
            field_stepper("Rulebook", "📖", self.choices, "rulebook", ON_OFF, _ABOUT_RULEBOOK),
        ]
        if len(self.party.people) == 1:
            about = "Beat six rivals, one by one. Each has a medal and a hat for you."
            rows.insert(0, Offer(ladder.TITLE, ladder.PICTURE, self._climb, about))
        return rows

    def _secret_rows(self) -> Iterator[Offer]:
        """Two phones make it possible, so it comes first."""

        def switch(on: bool) -> None:
            self.choices.blocking = Blocking.SECRET_SIDES if on else Blocking.HAMMERS

        if on_two_phones(self.seats) and not self.choices.rulebook:
            yield stepper(
                "Secret sides",
                "🙈",
                ON_OFF,
                self.choices.blocking is Blocking.SECRET_SIDES,
                switch,
                _ABOUT_SECRET_SIDES,
            )

    def _game_rows(self) -> Iterator[Offer]:
        if self.choices.target:
            about = "On: all the cards lie face up, and nobody has a secret."
            yield field_stepper("Open cards", "🃏", self.choices, "open_cards", ON_OFF, about)
        if len(self.party.people) > len(SEATS):
            about = "On: after each game, whoever has waited longest takes the loser's place."
            yield field_stepper("Winner stays on", "👑", self.choices, "winner_stays", ON_OFF, about)

    def _cast_rows(self) -> Iterator[Offer]:
        def choose(key: str | None) -> None:
            if key is None:
                self.choices.photos_off = ()
            else:
                choose_page(self.choices, key)

        casts: list[tuple[str | None, str]] = [(None, recorded("Photographs"))] if album.on_cubes() else []
        casts += [("", recorded("The stage's"))]
        casts += [(page.key, page.title) for page in self.couch.stickers.earned.cube_sets]
        if len(casts) > 1:
            now = None if chosen_photos(self.choices) else self.choices.page
            picture = self._cast(self.stage).characters[0].picture
            yield stepper(
                "On the cubes", picture if isinstance(picture, str) else "🖼️", casts, now, choose, _ABOUT_CAST
            )

    def _house_rows(self) -> Iterator[Offer]:
        blocking = blocking_for(self.choices, self.seats)
        if blocking is None or self.choices.rulebook:
            return
        if against_the_computer(self.seats):
            names = [(each, name) for each, (_, name, _) in _BLOCKING.items()]
            picture, _, about = _BLOCKING[blocking]
            yield field_stepper("House rule", picture, self.choices, "blocking", names, about)
        pairs = self.couch.shared(Pairs)
        hand, set_hand = pairs.hand(self.seats), partial(pairs.set_hand, self.seats)
        yield stepper("Helping hand", HELPING_HAND, _HANDS, hand, set_hand, _ABOUT_HELP)

    @property
    def stage_picture(self) -> str:
        picture = self.stage.characters[0].picture
        return picture if isinstance(picture, str) else "🖼️"

    def _side_row(self, seat: int, label: str) -> Offer:
        def sit(member: Member) -> None:
            self.seats[seat] = member

        names = [
            (member, _label(member)) for member in self.candidates if member is not self.seats[other(seat)]
        ]
        about = "Choose who plays on this side: a person, or an easy, medium or hard computer player."
        return stepper(label, self.seats[seat].player.avatar, names, self.seats[seat], sit, about)

    def _climb(self) -> None:
        self.couch.choices.keep(
            replace(
                self.couch.choices.last(CubeChoices),
                photos_off=self.choices.photos_off,
                page=self.choices.page,
            )
        )
        self.stack.push(ladder.LadderScreen(self.couch, self.party.people[0]))

    def _learn(self) -> None:
        self.focus.put(0, self.menu)  # so that the press after the lesson starts a game
        note_offered(self.couch, self.seats)
        self.stack.push(self.lesson())

    def lesson(self) -> Tutorial:
        """It teaches the game as it is set up. Somebody must learn it, even if only computers will play."""
        seats = self.seats
        if all(member.player.computer for member in seats):
            seats = [self.party.people[0], seats[1]]
        return Tutorial(self.couch, seats, self._cast(self.stage), self._options(seats))

    def _options(self, seats: Sequence[Member]) -> Options:
        return options_for(self.choices, seats, self.starter).helped(self.couch.shared(Pairs).hand(seats))

    def _pick_stage(self) -> None:
        def chosen(stage: Stage) -> None:
            self.stage, self.choices.stage = stage, stage.key
            prepare(stage)

        self.stack.push(StagePicker(self.couch, self.stage, chosen, self._cast))

    def start(self) -> Screen:
        self.couch.choices.keep(self.choices)
        options = self._options(self.seats)
        stage = self._cast(self.stage)
        game = partial(start_game, self.couch, list(self.seats), stage, options)
        return with_lesson(self.couch, list(self.seats), stage, options, game)

    def paint_preview(self, paint: Painter) -> None:
        if self.row.about is _ABOUT_CAST:
            paint_cast(paint, self._cast(self.stage).characters, PREVIEW.inflate(-24, -24), self.seconds)
            return
        blocking, hand = blocking_for(self.choices, self.seats), self.couch.shared(Pairs).hand(self.seats)
        for seat in SEATS:
            card = pygame.Rect(0, PREVIEW.top + 20, 250, 226)
            card.centerx = PREVIEW.centerx + (200 if seat else -200)
            paint_member(paint, self.seats[seat], card, SIDES[seat])
            player = self.seats[seat].player
            notes = [player.level.value.title()] if player.computer else []
            notes += ["Starts"] if seat == self.starter else []
            paint.text(", ".join(notes), (card.left - 30, card.bottom + 2, card.width + 60, 48), 36, WHITE)
            if not self.choices.rulebook:
                hammers = blocking is Blocking.HAMMERS
                helping.paint_help(paint, hand, seat, (card.centerx, card.bottom + 82), 48, hammers)
        paint.text("vs", (PREVIEW.centerx - 70, PREVIEW.top + 110, 140, 100), 72, GOLD)
        house = [_BLOCKING[blocking][:2], ("🔀", "Remix")] if blocking and not self.choices.rulebook else []
        if options_for(self.choices, self.seats, self.starter).cards_are_chosen:
            house.append(("🃏", "Pick cards"))
        paint_house_rules(paint, house)
