"""Who plays Top Trumps Match, and how."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.cubes.art.scenery import prepare
from game.cubes.cast import as_chosen, choose_page
from game.cubes.flow import Options
from game.cubes.pairs import Pairs
from game.cubes.photo_set import chosen_photos
from game.cubes.screens.journey.map import PICTURE, JourneyMap, can_travel
from game.cubes.screens.lesson.offer import note_offered, with_lesson
from game.cubes.screens.lesson.tutorial import Tutorial
from game.cubes.screens.new_cubes import NewCubes, page_to_offer, paint_cast
from game.cubes.screens.play.scene import start_game
from game.cubes.screens.set_up.players import Players
from game.cubes.screens.set_up.preview import paint_journey, paint_side
from game.cubes.screens.set_up.stage_picker import StagePicker
from game.cubes.seating import (
    against_the_computer,
    all_on_phones,
    blocking_for,
    options_for,
)
from game.cubes.stages import Stage, find_stage
from game.cubes.stored import Blocking, CubeChoices
from game.engine.wording import recorded
from game.offers.offer import ON_OFF, Offer, field_stepper, stepper
from game.party.players import Member
from game.resources import album
from game.rules.cubes.board import PUSHES_BEFORE_REMIX
from game.rules.cubes.grid import SEATS
from game.rules.cubes.scoring import TOURNAMENT_TARGETS
from game.shell.couch import Couch
from game.shell.playing.setup import PREVIEW, Setup, paint_house_rules
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import GOLD

GAMES = ((None, "Single game"), *((target, f"Tournament to {target}") for target in TOURNAMENT_TARGETS))
_ABOUT_GAMES = "In a tournament you know your own cards. A line scores 1 star, or 2 if it is on your card."
_ABOUT_RULEBOOK = "On: no hints, help or Remix. On two phones or against the computer, sides are secret."
_ABOUT_REMIX = f"Remix deals new cubes if nobody has five after {PUSHES_BEFORE_REMIX} pushes."
_ABOUT_SECRET_SIDES = "Like the toy: each phone shows only its own side, until somebody calls MATCH!"
_ABOUT_CAST = "The friends who live on this stage, your own photographs, or a page of your stickers."
_ABOUT_JOURNEY = "Sixty puzzles and six rivals, with stars, medals and hats to win. Two can travel together."
_ABOUT_SIDES = "Team-mates take turns to push, and share their cards, hammers and hints."
_ABOUT_MORE = "Who plays, the helping hand, the rules and the lesson."
_JOURNEY = "journey"  # among the games, which are otherwise known by their target
_BLOCKING = {
    Blocking.HAMMERS: ("🔨", recorded("Hammers"), "Four alike get a shield. It takes a hammer to push in."),
    Blocking.SECRET_SIDES: (
        "🙈",
        recorded("Secret sides"),
        "Like the toy: you and the computer each see only one side.",
    ),
}


class CubeSetup(Setup):
    choices: CubeChoices

    def __init__(self, couch: Couch, stage: Stage | None = None) -> None:
        """It is given the chosen `stage` if that has been read already."""
        self.choices = couch.choices.last(CubeChoices)
        self.stage = stage or find_stage(self.choices.stage)
        if self.choices.stage not in ("", self.stage.key):  # it stays the choice until it is mended
            couch.toasts.show(f"Your stage cannot be read, so here is {self.stage.title}", "🔧")
        self._shows_more = False
        super().__init__(couch)
        prepare(self.stage)

    @property
    def about(self) -> str:
        if self.journey:
            return _ABOUT_JOURNEY
        if len(self.seats) > len(SEATS):
            return f"Line up five alike. {_ABOUT_SIDES}"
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
        self.players = Players(self.party, self.couch.shared(Pairs), self.choices)

    @property
    def seats(self) -> list[Member]:
        return self.players.line_up

    @property
    def journey(self) -> bool:
        return can_travel(self.couch) and len(self.party.people) in self.choices.journey_for

    def option_rows(self) -> Sequence[Offer]:
        """Under the choice of game is the one row that these players will want most."""
        first, *others = self._journey_rows() if self.journey else self._match_rows()
        label = "Fewer options" if self._shows_more else "More options"
        more = Offer(label, "⚙️", self._switch_more, _ABOUT_MORE)
        return [self._game_row(), first, more, *(others if self._shows_more else ())]

    def _switch_more(self) -> None:
        self._shows_more = not self._shows_more

    def _game_row(self) -> Offer:
        choices, people = self.choices, len(self.party.people)

        def choose(game: int | str | None) -> None:
            choices.journey_for = tuple(count for count in choices.journey_for if count != people)
            if isinstance(game, str):
                choices.journey_for += (people,)
            else:
                choices.target = game

        games: list[tuple[int | str | None, str]] = (
            [(_JOURNEY, recorded("The journey"))] if can_travel(self.couch) else []
        )
        games += GAMES
        if self.journey:
            return stepper("Game", PICTURE, games, _JOURNEY, choose, _ABOUT_JOURNEY)
        return stepper("Game", "🏆", games, choices.target, choose, _ABOUT_GAMES)

    def _lesson_row(self) -> Offer:
        return Offer("Learn to play", "🎓", self._learn, "New here? Try it out in a minute or two.")

    def _journey_rows(self) -> list[Offer]:
        return [self._lesson_row(), *self._cast_rows()]

    def _match_rows(self) -> Iterator[Offer]:
        choices = self.choices
        stage = Offer(
            "Choose a stage", self.stage_picture, self._pick_stage, f"Now playing: {self.stage.title}"
        )
        yield from (*self.players.rows(), stage) if self.players.in_sides else (stage, *self.players.rows())
        yield from self._blocking_rows()
        yield self._lesson_row()
        yield from self._cast_rows()
        if choices.target:
            about = "On: all the cards lie face up, and nobody has a secret."
            yield field_stepper("Open cards", "🃏", choices, "open_cards", ON_OFF, about)
        yield self.players.starter_row()
        if not choices.rulebook:
            yield from self.players.help_rows()
        yield field_stepper("Rulebook", "📖", choices, "rulebook", ON_OFF, _ABOUT_RULEBOOK)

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

    def _blocking_rows(self) -> Iterator[Offer]:
        """There is a choice only where the sides can be kept secret."""
        choices = self.choices
        if choices.rulebook:
            return
        if all_on_phones(self.seats):
            switch = ((Blocking.SECRET_SIDES, "On"), (Blocking.HAMMERS, "Off"))
            yield field_stepper("Secret sides", "🙈", choices, "blocking", switch, _ABOUT_SECRET_SIDES)
        elif against_the_computer(self.seats):
            names = [(each, name) for each, (_, name, _) in _BLOCKING.items()]
            picture, _, about = _BLOCKING[choices.blocking]
            yield field_stepper("House rule", picture, choices, "blocking", names, about)

    @property
    def stage_picture(self) -> str:
        picture = self.stage.characters[0].picture
        return picture if isinstance(picture, str) else "🖼️"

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
        options, pairs = options_for(self.choices, seats, self.players.starter), self.couch.shared(Pairs)
        steps = pairs.own_steps(seats)
        return replace(options, own_steps=steps) if steps else options.helped(pairs.hand(seats))

    def _pick_stage(self) -> None:
        def chosen(stage: Stage) -> None:
            self.stage, self.choices.stage = stage, stage.key
            prepare(stage)

        self.stack.push(StagePicker(self.couch, self.stage, chosen, self._cast))

    def start(self) -> Screen:
        self.couch.choices.keep(self.choices)
        if self.journey:
            return JourneyMap(self.couch)
        options = self._options(self.seats)
        stage = self._cast(self.stage)
        game = partial(start_game, self.couch, list(self.seats), stage, options)
        return with_lesson(self.couch, list(self.seats), stage, options, game)

    def paint_preview(self, paint: Painter) -> None:
        if self.row.about is _ABOUT_CAST:
            paint_cast(paint, self._cast(self.stage).characters, PREVIEW.inflate(-24, -24), self.seconds)
            return
        if self.journey:
            paint_journey(paint, self.couch)
            return
        blocking, options = blocking_for(self.choices, self.seats), self._options(self.seats)
        for seat in SEATS:
            paint_side(paint, self.seats, seat, options, hammers=blocking is Blocking.HAMMERS)
        paint.text("vs", (PREVIEW.centerx - 40, PREVIEW.top + 110, 80, 100), 60, GOLD)
        house = (
            [_BLOCKING[blocking][:2], ("🔀", "Remix"), ("💡", "Hints")]
            if blocking and not self.choices.rulebook
            else []
        )
        if len(self.seats) > len(SEATS):
            house.append(("🤝", "Sides"))
        if options.cards_are_chosen:
            house.append(("🃏", "Pick cards"))
        paint_house_rules(paint, house)
