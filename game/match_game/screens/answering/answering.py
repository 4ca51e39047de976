"""Takes everybody's answers to one question, and says what to press."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.input.actions import Button, Device, Via
from game.match_game import flow
from game.match_game.flow import AnswerBy, Turn, go_of
from game.match_game.screens.answering.off_screen import paint_paper, paint_phone_writers
from game.match_game.screens.answering.picking import Picking
from game.match_game.screens.answering.steps_bar import ON_PHONE, Step, steps_to_pick
from game.match_game.screens.answering.turns import Turns, begun_by
from game.match_game.screens.answering.writing import Writing
from game.match_game.screens.layout import STAGE
from game.match_game.screens.studio.beats import Beat
from game.match_game.screens.studio.clock import Clock, countdown, paint_badge
from game.match_game.screens.studio.studio import Studio
from game.match_game.screens.tiles.tile import Tile
from game.match_game.voice_lines import Call
from game.offers.offer import Offer
from game.shell.audience import Audience
from game.shell.idle import IdleLine
from game.ui.painter import Painter
from game.ui.prompts import Prompt

_MOST_TO_NAME = 2


class Answering:
    def __init__(
        self,
        studio: Studio,
        tiles_of: Callable[[int], Sequence[Tile]],
        brisk: bool,
        boards: Sequence[str | None],
    ) -> None:
        """`boards` holds what each writer has so far."""
        self._studio = studio
        self._brisk = brisk
        self._round = go_of(studio.view).round
        self.picking = Picking(studio, tiles_of)
        self.turns = Turns(studio, brisk)
        self.writing = Writing(studio, boards)
        self._clock = Clock(studio.scene.settings, studio.audio)

    # What is on the stage.

    @property
    def at_tiles(self) -> bool:
        view = self._studio.view
        picking = not view.open_turns or any(turn.begun and not turn.writing for turn in view.open_turns)
        return bool(view.current.wall) and picking

    @property
    def at_phones(self) -> bool:
        """Whether the stage tells how those who write on phones are getting on."""
        view = self._studio.view
        if view.current.answer_by is AnswerBy.PAPER:
            return self._studio.all_on_own_boards
        any_phones = any(seat.own_board for seat in view.options.seats)
        return view.current.answer_by is AnswerBy.WRITE and any_phones and not view.open_turns

    @property
    def turn_on_stage(self) -> Turn | None:
        """The turn that the room is looking at, or away from."""
        turns = self._studio.view.open_turns
        return turns[0] if turns and not self.at_tiles else None

    @property
    def between_turns(self) -> bool:
        """Time's Up is for those who have just been answering, so the next turn is not shown under it."""
        return self._studio.beat is Beat.TIMES_UP and bool(self.turns.called)

    # What can be done.

    def offers(self, device: Device) -> list[Offer]:
        view, seats = self._studio.view, self._studio.scene.seats_of(device)
        turn = next((turn for turn in view.open_turns if turn.on_pad in seats), None)
        if turn and not turn.begun:
            return [self._ready(turn), *self._out_of_habit(turn)]
        if turn and turn.writing:
            return self.writing.offers(turn)
        if (seat := self.picking.picker(device)) is not None:
            return self.picking.offers(device, seat)
        on_paper = [seat for seat in seats if not (view.options.seats[seat].own_board or view.sits_out(seat))]
        if on_paper and view.current.answer_by is AnswerBy.PAPER:
            finished = partial(self._raise_hands, on_paper)
            return [
                Offer(
                    "Finished",
                    "✋",
                    finished,
                    button=Button.SOUTH,
                    via=Via.TV,
                    advice=(Call.PAPER,),
                    sound="",
                )
            ]
        return []

    def own_word_offers(self, device: Device) -> list[Offer]:
        """The way from the wall to the keyboard, or else the way back."""
        view, aims = self._studio.view, self.picking.aims
        for seat in self._studio.scene.seats_of(device):
            if view.can_go_back_to_wall(seat):
                if seat in aims or seat == self.writing.typist:  # that button is a pick, or a letter
                    return []
                back = partial(self.writing.back_to_wall, seat)
                return [Offer("Back to the wall", "↩️", back, button=Button.EAST, via=Via.TV, sound="back")]
        picker = self.picking.picker(device)
        if picker is None or view.current.practice or not self._round.own_words:
            return []
        own_word = Offer("My own word", act=partial(self._own_word, picker), button=Button.RB, via=Via.TV)
        return [] if view.options.seats[picker].little_one else [own_word]

    def _ready(self, turn: Turn) -> Offer:
        def begin() -> None:
            if self.turns.begin(turn) and (advice := self.writing.help_for(turn)):
                self._studio.audio.voice.say(*advice.lines)

        return Offer(
            "I'm ready",
            "👍",
            begin,
            button=begun_by(self._studio.view, turn),
            place=STAGE,
            via=Via.TV,
            prompt=turn.writing or not (self._brisk or self.at_tiles),  # else only the call shows the button
            advice=self.turns.reminder_lines(),
            sound="",
        )

    def _out_of_habit(self, turn: Turn) -> list[Offer]:
        if begun_by(self._studio.view, turn) is Button.SOUTH:
            return []
        point = partial(self.turns.point_to_button, turn)
        return [Offer("Not ready", "", point, button=Button.SOUTH, via=Via.TV, prompt=False, sound="")]

    def _raise_hands(self, seats: Sequence[int]) -> None:
        for seat in seats:
            self._studio.do(flow.RaiseHand(seat))

    def _own_word(self, seat: int) -> None:
        self.picking.aims.pop(seat, None)
        self._studio.audio.voice.say(Call.OWN_WORD)
        self._studio.do(flow.OwnWord(seat))

    # What the players are told.

    @property
    def reminder(self) -> IdleLine | None:
        """It names whoever is waited for, which no one offer can. With none, the offers give the advice."""
        studio, view = self._studio, self._studio.view
        if self._round.hurried and view.current.seconds:
            return None
        picking = [turn.seat for turn in view.open_turns if turn.begun and not turn.writing]
        late = [
            s for s in picking or view.still_answering if studio.seats[s].device and not view.current.hands[s]
        ]
        on_the_tv = [seat for seat in late if not view.options.seats[seat].own_board]
        if late and not on_the_tv:
            names = studio.spoken_names(late if len(late) <= _MOST_TO_NAME else ())
            return IdleLine((*names, Call.ON_PHONE), Prompt((), ON_PHONE.words, ON_PHONE.picture))
        if on_the_tv and self.at_tiles:
            return self.picking.reminder(on_the_tv)
        return (
            None
            if self.turns.called
            else next(filter(None, map(self.writing.help_for, view.open_turns)), None)
        )

    @property
    def has_steps(self) -> bool:
        """Whether a row of steps stands in place of the usual prompts."""
        return (self.at_tiles and not self._brisk) or self.at_phones or self._studio.all_on_own_boards

    def steps(self, audience: Audience) -> list[Step] | None:
        """What that row says before its offers, or None while the stage says all that there is to say."""
        if self.at_phones and audience.via is Via.PHONE:
            clock = countdown(self._studio.view)
            return [] if clock.urgent or clock.last_chance else None
        if self.at_phones or self._studio.all_on_own_boards:
            return [ON_PHONE]
        return steps_to_pick(audience.button_layouts, self.picking.needs_arrows(0))

    @property
    def note(self) -> Step:
        current, clock = self._studio.view.current, countdown(self._studio.view)
        if clock.last_chance and self._shows_clock:
            return Step("✋", "Last chance!")
        if clock.urgent:
            return Step("⏰", "Hurry!")
        if current.practice:
            return Step("🎓", "Just for practice")
        return Step("🤫", "Nobody sees your pick" if current.wall else "Nobody sees your answer")

    @property
    def _shows_clock(self) -> bool:
        """A brisk stage does not count down the moment that is left for a change of mind."""
        view = self._studio.view
        return not self._brisk or view.current.last_hand_at is None or bool(view.open_turns)

    def update(self, dt: float) -> None:
        if self._shows_clock:
            self._clock.update(dt, self._studio.view)
        self.turns.update(dt)
        self.writing.update(dt)

    def paint(self, paint: Painter) -> None:
        """Paints, over the stage, whatever is not a tile: the clock, and any writing."""
        studio, turn = self._studio, self.turn_on_stage
        arriving = studio.beat is Beat.WALL and studio.timeline.t <= 0.5
        if not (arriving or self.between_turns):
            if self.at_phones and not self._brisk:
                paint_phone_writers(paint, studio)
            elif studio.view.current.answer_by is AnswerBy.PAPER:
                paint_paper(paint, studio)
            elif turn and turn.writing:
                self.writing.paint(paint)
        if studio.takes_answers:
            self.picking.paint_for_pointer(paint)
        if studio.beat is Beat.TIMES_UP:
            paint_badge(paint, "⏰")
        elif self._shows_clock:
            self._clock.paint(paint, studio.view)
        else:
            paint_badge(paint, "🥁")
