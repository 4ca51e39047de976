"""One traveller solves a puzzle, or two do by pushing in turn."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.cubes.journey.progress import Journeys
from game.cubes.journey.stops import Kind, Stop
from game.cubes.journey.voice_lines import PuzzleCall
from game.cubes.screens.play.early_presses import EarlyPresses, only_shown
from game.cubes.screens.puzzle import phone
from game.cubes.screens.puzzle.coach import Coach, Tip
from game.cubes.screens.puzzle.picture import PuzzlePicture, paint_new_sticker
from game.cubes.screens.puzzle.show import CHEERS, FAR, NEAR, PuzzleShow
from game.cubes.screens.puzzle.stars import STAR
from game.cubes.screens.puzzle.turn import PuzzleTurn
from game.cubes.screens.table.aim import Aim
from game.cubes.screens.table.table import Table
from game.cubes.screens.table.venue import paint_venue
from game.cubes.stages import Stage
from game.engine.input.actions import Action, Button, Device
from game.engine.wording import recorded
from game.offers.advice import Advice
from game.offers.grid import Entry
from game.offers.offer import Offer
from game.party.players import Member
from game.party.saved_games import Position
from game.phones.view import PhoneView
from game.rules.cubes.grid import SEATS
from game.rules.puzzles.puzzle import MOST_STARS, Attempt, Puzzle
from game.rules.stickers.page import Sticker
from game.shell.couch import Couch
from game.shell.playing.how_to_play import Page
from game.shell.playing.play import PlayScene
from game.shell.playing.results import Outcome, Results, Standing
from game.shell.playing.results.new_stickers import NewStickers
from game.shell.screen import Screen
from game.ui import cube_art
from game.ui.painter import Painter
from game.ui.palette import SIDES


class PuzzleScene(PlayScene):
    """A half-done puzzle is not saved. Its stars are kept with the push that wins them."""

    music = "cubes"
    pages = (
        Page("Five alike", ["🦊"] * 5, PuzzleCall.FIVE_ALIKE),
        Page("Turn it round", ["🦊", Button.EAST, "🐸"], PuzzleCall.TWO_PICTURES),
        Page("The far side", [Button.SOUTH, "👉", "🦁", "🫴"], PuzzleCall.FALLS_OUT),
        Page("Stars", [STAR] * MOST_STARS, PuzzleCall.STARS),
    )

    def __init__(
        self,
        couch: Couch,
        travellers: Sequence[Member],
        stop: Stop,
        puzzle: Puzzle,
        stage: Stage,
        to_map: Callable[[bool], Screen],
    ) -> None:
        """`to_map` is told whether the puzzle was solved."""
        super().__init__(couch, travellers)
        self.stop = stop
        self._to_map = to_map
        self._journeys = couch.shared(Journeys)
        self._solved = False  # at any go
        self._new_stickers: Sequence[Sticker] = ()  # won by the latest five
        self._stickers_told = False
        self._rewards_before = couch.stickers.earned.rewards
        known = all(self._journeys.of(each.player.id).stars_at(stop) for each in travellers)
        teaches = puzzle.teaches if self.devices and not known else None
        stage = replace(stage, characters=(*stage.characters, cube_art.PLAIN))
        self.table = Table(stage, self.seats, self.settings, SEATS)
        self.aim = Aim(self.settings)
        self.show = PuzzleShow(self, self.table, self.aim, Attempt.at(puzzle))
        # Two take turns to start, so that both get to push where par is 1.
        self.turn = PuzzleTurn(
            self, self.table, self.aim, self.show, Coach(teaches), stop.index, self._changed
        )
        self._picture = PuzzlePicture(self, self.table, self.aim, self.show, stop.title)
        self._early = EarlyPresses()
        self.show.deal(teaches)

    @property
    def position(self) -> Position | None:
        return None

    @property
    def attempt(self) -> Attempt:
        return self.turn.attempt

    @property
    def phase(self) -> str:
        return self.show.timeline.name or ("solved" if self.attempt.board.five else "puzzle")

    # What can be done.

    def _pushes_next(self, device: Device) -> bool:
        return self.seats[self.turn.pusher].device == device and not self.attempt.board.five

    @property
    def spoken_to(self) -> Sequence[Device]:
        return list(filter(self._pushes_next, self.devices)) or self.devices

    def moves(self, device: Device) -> list[Entry]:
        timeline, pushes = self.show.timeline, self._pushes_next(device)
        if timeline.skippable:
            return [*self.skipping(timeline)]
        if self.attempt.board.five:
            return [] if timeline.busy else [*self._next_buttons]
        buttons = self.turn.buttons if pushes else self.turn.taking_back
        if timeline.busy:
            return [*map(only_shown, buttons), *self._early.offers(buttons)]
        return [*buttons, *(self.turn.places if pushes and device == self.pointer_device else ())]

    @property
    def _next_buttons(self) -> list[Offer]:
        card, advice = self.table.grids[FAR].area, (Advice.GO_ON,)
        onward = Offer("Next", "👟", self._leave, button=Button.SOUTH, place=card, advice=advice)
        if self.attempt.stars == MOST_STARS or self.stop.kind is Kind.SURPRISE:
            return [onward]
        return [onward, Offer("Try again", "🔁", self.turn.start_again, button=Button.SELECT, sound="")]

    @property
    def pausing(self) -> Offer:
        shown = not (self.show.timeline.skippable or self.attempt.board.five)
        return replace(super().pausing, picture="", prompt=shown)

    def pause_rows(self) -> list[Offer]:
        """The last game has no way back to the map, where another could be begun."""

        def to_map() -> None:
            self.stack.pop()
            self._leave()

        resume, *rest = super().pause_rows()
        return [resume, *([] if self.couch.last_game else [Offer("Back to the map", "🗺️", to_map)]), *rest]

    def stray_press(self, action: Action) -> None:
        if action.device in self.devices and not action.repeat:
            self.audio.play("pop")
            if self.phase == "puzzle":
                self.turn.say_why_not(Tip("⏳", "Wait for your turn"))

    def playing_view(self, device: Device) -> PhoneView:
        active = self.phase == "puzzle" and self._pushes_next(device)
        heading, rack = phone.page(self.table, self.aim, self.show, self.turn, active)
        view = self.phone_page(heading, [*rack, *self.moves(device)], device)
        return replace(view, moment=f"{self.attempt.tried}/{self.attempt.pushes}", waited_for=active)

    # How it goes on.

    def resume(self) -> None:
        self._early.forget()

    def advance(self, dt: float) -> None:
        self.aim.update(dt)
        self.show.update(dt)
        if self.show.timeline.busy:
            return
        if not self.attempt.board.five:
            self.turn.update(dt)
            self._early.play_out()
        elif (
            self.couch.last_game
            or self.couch.stickers.earned.rewards != self._rewards_before
            or not self.devices
        ):
            self._show_results()
        elif self._new_stickers and not (self._stickers_told or self.audio.voice.speaking):
            self._stickers_told = True
            self.audio.voice.say(*NewStickers(self._new_stickers).lines)

    def keep_sticker(self, sticker: Sticker) -> Sequence[Sticker]:
        """It is cheered here. It is left for the results only when they are about to follow."""
        won = self.couch.stickers.keep([sticker])
        if won.rewards or self.couch.last_game:
            self.couch.tonight.add_winnings(won)
        self._new_stickers, self._stickers_told = won.new, False
        return won.new

    def _changed(self) -> None:
        self._early.forget()
        people = [each for each in self.seats if each.device or each.lost_device]
        if self.attempt.board.five and people:
            self._solved = True
            self.party.remember(people)
            ids = [each.player.id for each in people]
            self._journeys.note(ids, self.stop, self.attempt.puzzle.par, self.attempt.stars)

    def _leave(self) -> None:
        self.audio.voice.say()
        self.stack.replace(self._to_map(self._solved))

    def _show_results(self) -> None:
        """They unwrap a reward, or say goodnight. A puzzle counts as no game won, so `finish` is not used."""
        stars = self.attempt.stars
        outcome = Outcome(
            "Solved!",
            "Five in a line!",
            [Standing(member, SIDES[seat], won=True, team=0) for seat, member in enumerate(self.seats)],
            prizes=[(STAR, star < stars) for star in range(MOST_STARS)],
            lines=(CHEERS[stars],),
            again=recorded("On we go"),
        )
        self.show_results(Results(self.couch, outcome, (), self.paint_venue, partial(self._to_map, True)))

    def paint(self, paint: Painter) -> None:
        self._picture.paint(paint, self.turn.pusher_in(self.show.attempt), self.turn.tip)
        if self.show.stars_up:
            for sticker in self._new_stickers:
                paint_new_sticker(paint, sticker)

    def paint_venue(self, paint: Painter, seconds: float) -> None:
        board = self.attempt.board
        paint_venue(paint, self.table, NEAR, board.near, board.five, self.seconds + seconds)
