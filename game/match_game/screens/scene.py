"""Runs the phases of every way to play: offers go to the flow, and its events become beats."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.engine.input.actions import Action, Button, Device
from game.engine.tween import Name, Timeline, span
from game.match_game import flow
from game.match_game.art.backdrop import paint_backdrop, prepare_backdrop
from game.match_game.art.decor import CLASSIC, Decor
from game.match_game.card_box import CardBox
from game.match_game.family_pictures import pictures_by_name
from game.match_game.flow import Phase, State, View
from game.match_game.questions import Questions
from game.match_game.screens.announcer import Announcer
from game.match_game.screens.answering.answering import Answering
from game.match_game.screens.endings import end_game
from game.match_game.screens.keeping import Keeper
from game.match_game.screens.layout import STAGE
from game.match_game.screens.mc_menu import McMenu, Powers
from game.match_game.screens.moves import Moves
from game.match_game.screens.pages import pages_for
from game.match_game.screens.phones.board import OwnBoards
from game.match_game.screens.phones.page import page_for
from game.match_game.screens.phones.room import OnTv, Room
from game.match_game.screens.reveal.looking_back import LookingBack, queue_looking_back
from game.match_game.screens.reveal.reveal import Reveal
from game.match_game.screens.reveal.settling import Settling
from game.match_game.screens.stages import new_stage
from game.match_game.screens.studio.beats import OPENINGS, Beat
from game.match_game.screens.studio.clock import countdown, paint_wait
from game.match_game.screens.studio.hints import Hint
from game.match_game.screens.studio.host import paint_waving_host
from game.match_game.screens.studio.players import seat_colour
from game.match_game.screens.studio.studio import Studio
from game.match_game.seating import Practised, seats_of
from game.match_game.stored import MatchPosition
from game.match_game.voice_lines import Call
from game.offers.grid import Entry
from game.offers.offer import Offer
from game.party.players import Member
from game.party.saved_games import Position
from game.phones.view import PhoneView
from game.rules.match_game.questions import Question
from game.shell.couch import Couch
from game.shell.idle import IdleLine
from game.shell.playing.play import PlayScene
from game.shell.playing.results import BESIDE_PODIUM
from game.shell.screen import Screen
from game.ui.effects import draw_banner
from game.ui.painter import Painter
from game.ui.palette import CORAL, Colour


class MatchScene(PlayScene):
    """Only this holds the state. Its parts are given the `studio`, which has a spectator's view."""

    music = "match-game"

    def __init__(
        self,
        couch: Couch,
        seats: Sequence[Member],
        state: State,
        questions: Sequence[Question],
        rematch: Callable[[], Screen],
        *,
        mc: Member | None = None,
        pace: float = 1.0,
        key: str | None = None,
        deck: str | None = None,
        decor: Decor = CLASSIC,
    ) -> None:
        """`state` is a new game, or one that was saved at any moment."""
        super().__init__(couch, seats, mc, key)
        prepare_backdrop(decor)
        self.state = state
        self._rematch, self._pace, self._deck = rematch, pace, deck
        self.questions = Questions(
            couch.shared(CardBox),
            self.seats,
            state.options,
            questions,
            couch.new_seed(),
            couch.stickers,
            pictures_by_name(couch.party),
        )
        self.studio = Studio(self, flow.view(state, None), self.step, state.seed, decor)
        self.announcer = Announcer(self.studio)
        powers = Powers(self._read_again, self.call_time, self.skip, self._settle, self.unscore)
        self._mc_menu = McMenu(self.studio, self.questions.cards, powers)
        self._own_boards = OwnBoards(self.step, self._refuses_tap)
        self._keeper = Keeper(self)
        self.reveal: Reveal | None = None
        self.settling: Settling | None = None
        self.looking_back: LookingBack | None = None
        self.start_or_resume()

    @property
    def view(self) -> View:
        return self.studio.view

    @property
    def position(self) -> Position:
        return MatchPosition(self.state, self._deck)

    @property
    def demo_report(self) -> dict[str, object]:
        state = self.state
        rounds = (flow.way_of(state).go(state, each.number).round.name for each in state.history)
        return {"rounds": list(dict.fromkeys(rounds))} if state.options.mode is flow.Mode.SHOW else {}

    # The phases.

    def start_or_resume(self) -> None:
        """Puts on screen whatever the state has come to."""
        self.step(flow.Reseat(seats_of(self.seats)))
        phase = self.state.phase
        if phase in (Phase.READY, Phase.SCORED):
            self._ask()
            return
        self._set_the_stage()
        if phase is Phase.READING:
            self.announcer.queue_question(self.stage)
        elif phase is Phase.ANSWERING:
            self.announcer.resume_question(self.stage)
        elif phase is Phase.REVEAL:
            self._show_boards()
        elif phase is Phase.SETTLING:
            self._show_settling()
        else:
            self._show_turned_boards()
            self.studio.timeline.add(Beat.SCORES, 1.0)
            self.studio.timeline.then(self._end)

    def step(self, action: flow.Action) -> None:
        before = self.state
        self.state, events = flow.step(before, action)
        self.studio.view = flow.view(self.state, None)
        if isinstance(action, flow.Score):  # before the game is saved, so that a kill loses no sticker
            for won in flow.pictures_won(self.state):
                self.stage.win_sticker(won)
        self._keeper.note(action, before, self.state, eventful=bool(events))
        for event in events:
            self._tell(event)

    def _tell(self, event: flow.Event) -> None:
        studio = self.studio
        match event:
            case flow.HandUp(seat):
                studio.gestures[seat].wave.start()
                self.audio.play(self.stage.hand_sound(seat))
                self.rumble(seat, 0.35, 0.1)
            case flow.HandDown(seat):
                studio.gestures[seat].nod.start()
                self.audio.play("undo")
            case flow.TimesUp():
                studio.tile_reader.read()
                studio.timeline.add(
                    Beat.TIMES_UP, self.stage.timing.times_up, self._buzz, skippable=True, grace=1.0
                )
            case flow.Revealed():
                studio.tile_reader.read()
                studio.timeline.then(self._show_boards)
            case flow.Scored():
                self._show_score(event)

    def _ask(self) -> None:
        self.step(self.questions.next(self.state))
        self._set_the_stage()
        self.announcer.queue_question(self.stage)

    def _set_the_stage(self) -> None:
        self.studio.timeline.clear()
        self.studio.tile_reader.read()
        self.stage = new_stage(self.studio)
        self.reveal = self.settling = None
        self._seat_the_players()

    def _seat_the_players(self) -> None:
        boards = [flow.view(self.state, seat).current.boards[seat] for seat in range(len(self.seats))]
        self.answering = Answering(self.studio, self.stage.tiles_of, self.stage.timing.brisk, boards)
        self._moves = Moves(
            self.studio, self.stage, self.answering, self.announcer, self._mc_menu, self._settle
        )
        self.pages = pages_for(self.state.options)

    def _buzz(self) -> None:
        self.announce("buzzer", Call.TIMES_UP)
        self.couch.app.shake(8)

    def _new_reveal(self) -> Reveal:
        places = [self.stage.board_place(seat) for seat in range(len(self.seats))]
        self.reveal = Reveal(self.studio, self.stage.timing, places)
        return self.reveal

    def _show_boards(self) -> None:
        stage, reveal = self.stage, self._new_reveal()
        reveal.queue_boards(
            stage.batches(reveal.order),
            stage.drum_roll,
            partial(stage.board_turns, reveal),
            partial(stage.queue_matches, reveal),
        )
        stage.queue_cheers(reveal)
        reveal.queue_objections()
        self.studio.timeline.then(
            self._settle if self.view.any_on_paper else partial(self.step, flow.Score())
        )

    def _show_turned_boards(self) -> Reveal:
        """The stage is set afresh, since what it has celebrated may no longer be so."""
        self._set_the_stage()
        reveal = self._new_reveal()
        reveal.turn_all()
        self.stage.boards_are_turned()
        return reveal

    def _settle(self) -> None:
        self.step(flow.Settle())
        self.announce("hint", self._show_settling().instructions)

    def _show_settling(self) -> Settling:
        self.settling = Settling(self.studio, self._show_turned_boards(), self._end_settling)
        return self.settling

    def _end_settling(self, agreed: bool) -> None:
        self.step(flow.EndSettling(agreed))
        reveal = self._show_turned_boards()
        if agreed:
            self.stage.queue_cheers(reveal)
        self.studio.timeline.then(partial(self.step, flow.Score()))

    def _show_score(self, scored: flow.Scored) -> None:
        assert self.reveal
        timeline = self.studio.timeline
        self.stage.queue_score(self.reveal, scored)
        if self.state.current.practice:
            self.couch.shared(Practised).add(self.seats)
        if self.stage.go.round.printed and (word := self.questions.note_answers(self.state)):
            timeline.add(Beat.SCORES, 0.1, partial(self._mc_menu.offer_to_bar, word))
        timeline.then(self._look_back if self.state.phase is Phase.OVER else self._ask)

    def _look_back(self) -> None:
        if self.state.options.mode is flow.Mode.SHOW:
            queue_looking_back(self.studio, self._show_looking_back)
        self.studio.timeline.then(self._end)

    def _show_looking_back(self, part: LookingBack) -> None:
        self.looking_back = part

    def _end(self) -> None:
        self.finish(end_game(self.studio), self._rematch)

    def advance(self, dt: float) -> None:
        self._keeper.catch_up(self.state)
        if self.studio.beat is not Beat.WALL:  # a phone or a pointer has nothing to press just then
            self.studio.skipping.update(dt, self.announcer.first_reading)
        dt *= self._pace
        if self.studio.takes_answers:
            if not (reading := self.announcer.is_reading()):
                self.studio.tile_reader.update(dt)
            self.step(flow.Tick(0.0 if reading else dt))
            self.answering.update(dt)
        self.studio.update(dt)
        self.stage.update(dt)
        if self.reveal:
            self.reveal.update(dt)
        if self.looking_back:
            self.looking_back.update(dt)

    def party_changed(self) -> None:
        if (seats := seats_of(self.seats)) != self.state.options.seats:
            self.step(flow.Reseat(seats))
            self._show_settling() if self.settling else self._seat_the_players()
        self.save()

    def resume(self) -> None:
        """Everybody has been looking at the screen, so a writer's turn waits for their press again."""
        press = self.couch.taking.latest
        self.studio.skipping.note(press.device, press.button)  # a second "Resume" is no pick
        if any(turn.begun and turn.writing for turn in self.state.open_turns):
            self.step(flow.Reseat(self.state.options.seats))

    # The MC's powers.

    def _read_again(self) -> None:
        self.announcer.read_again(self.stage)

    def call_time(self) -> None:
        self.studio.timeline.clear()
        self.step(flow.CallTime())

    def skip(self) -> None:
        self.audio.play("whoosh")
        self.step(flow.Skip())
        self._ask()

    def unscore(self) -> None:
        self.step(flow.Unscore())
        self.questions.forget_answers(self.state)
        self.audio.play("undo")
        self._settle()

    # What can be done.

    def moves(self, device: Device) -> list[Entry]:
        settling = self.settling.offers(device, self._room(None).boards()) if self.settling else []
        return [*settling, *self._moves.of(device)]

    @property
    def pausing(self) -> Offer:
        return replace(super().pausing, picture="", prompt=self._moves.prompts_pause)

    def skip_beat(self, timeline: Timeline[Name]) -> bool:
        press = self.couch.taking.latest
        self._nod(press.device, press.button)
        return timeline.skip()

    def stray_press(self, action: Action) -> None:
        if action.device in self.devices and not action.repeat:
            self._nod(action.device, action.button)

    def _nod(self, device: Device, button: Button | None) -> None:
        """Every press gets an answer, even one that does nothing."""
        self.audio.play("pop")
        self.studio.skipping.note(device, button)
        for seat in self.seats_of(device)[:1]:
            self.studio.gestures[seat].nod.start()
            if self.studio.beat is Beat.WALL and self.stage.timing.brisk:
                self.studio.gestures[seat].bubble.show(Hint.LISTEN)

    def _refuses_tap(self, seat: int) -> bool:
        phone = self.seats[seat].device or ""
        refused = self.studio.refuses_as_too_soon(seat, phone)
        if self.shares_a_pad(seat):  # the next player's tiles appear under the finger
            self.studio.skipping.note(phone, None)
        return refused

    @property
    def typing(self) -> bool:
        # Keys still in the air at Time's Up are letters, not buttons.
        cut_short = self.studio.beat is Beat.TIMES_UP and any(seat.typist for seat in self.view.options.seats)
        return (cut_short and self.stage.go.round.own_words) or self.answering.writing.typist is not None

    def type(self, event: pygame.Event) -> None:
        if (seat := self.answering.writing.typist) is not None:
            self.answering.writing.type(seat, event)

    # What the room is told.

    @property
    def spoken_to(self) -> Sequence[Device]:
        return self._moves.spoken_to

    @property
    def idle_line(self) -> IdleLine | None:
        if self.settling:
            return self.settling.reminder
        return (self.answering.reminder if self.studio.takes_answers else None) or super().idle_line

    @property
    def bar(self) -> pygame.Rect:
        return self._moves.bar

    @property
    def shows_secret(self) -> bool:
        writer = self.view.writing_on_tv
        return any(turn.begun and turn.seat == writer for turn in self.view.open_turns)

    @property
    def phase(self) -> str:
        view = self.view
        if self.studio.beat or view.phase is not Phase.ANSWERING:
            return self.studio.beat or ("settle" if self.settling else Beat.SCORES)
        if view.open_turns:
            return "turn" if view.open_turns[0].begun else "next-turn"
        if view.current.practice:
            return "practice"
        clock = countdown(view)
        return "hands-up" if clock.last_chance else "hurry" if clock.urgent else "answering"

    def seat_colour(self, seat: int) -> Colour:
        return seat_colour(self.view, seat)

    def paint(self, paint: Painter) -> None:
        studio, timeline = self.studio, self.studio.timeline
        paint_backdrop(paint, studio.decor, self.seconds)
        if self.looking_back:
            self.looking_back.paint(paint)
        elif self.reveal:
            self.stage.paint_reveal(paint, self.reveal)
            if (left := self.reveal.seconds_to_object) is not None:
                paint_wait(paint, (STAGE.left + 300, STAGE.top + 62), left, timeline.t)
        elif sign := self.announcer.sign:
            self.stage.paint_announcement(paint, sign)
        else:
            self.stage.paint_answering(paint, self.answering)
            self.answering.paint(paint)
            self.stage.paint_bubbles(paint)
        if self.settling:
            self.settling.paint(paint)
        if self.on_top and not self.couch.idle.shown and (steps := self._moves.steps_bar):
            steps.paint(paint)
        studio.confetti.draw(paint)
        if studio.beat is Beat.TIMES_UP:
            paint.dim(0.45 * span(timeline.elapsed, 0, 0.2))
            draw_banner(paint, timeline.elapsed, "Time's Up!", "⏰", colour=CORAL, centre_y=STAGE.centery)

    def paint_venue(self, paint: Painter, seconds: float) -> None:
        paint_backdrop(paint, self.studio.decor, self.seconds + seconds)
        paint_waving_host(paint, self.studio.decor, BESIDE_PODIUM.move(0, -36).center, 156, seconds)

    # Phones.

    @property
    def on_tv(self) -> OnTv:
        stage, reveal, beat = self.stage, self.reveal, self.studio.beat
        return OnTv(
            stage.opening.words if beat in OPENINGS and stage.timing.brisk else stage.reading.words,
            takes_answers=self.studio.takes_answers,
            turned=tuple(reveal.turned) if reveal else (),
            counted=stage.counted,
            times_up=beat is Beat.TIMES_UP,
            hints=[gestures.bubble.hint for gestures in self.studio.gestures],
            seconds_to_object=reveal.seconds_to_object if reveal else None,
        )

    def _room(self, seat: int | None) -> Room:
        seen = self.view if seat is None else flow.view(self.state, seat)
        return Room(seen, [member.player for member in self.seats], self.on_tv)

    def playing_view(self, device: Device) -> PhoneView:
        """Those who share a phone have it one after another."""
        studio, current, seats = self.studio, self.view.current, self.seats_of(device)
        to_answer = [seat for seat in seats if not (current.hands[seat] or seat in current.watching)]
        room = self._room(None if self.settling or not seats else to_answer[0] if to_answer else seats[-1])
        if self.settling:
            heading, entries, awaited = self.settling.heading(device), self.moves(device), self.devices
        else:
            heading, entries = page_for(room, self._moves.of(device), self._own_boards, shared=len(seats) > 1)
            stopped = self._moves.can_go_on if studio.timeline.endless else []
            awaited = studio.devices_of(self.view.still_answering) if room.is_answering else stopped
        # The room waits for a phone only if nobody who is awake can take the game on.
        waited_for = device in awaited and all(studio.is_asleep(each) for each in awaited if each != device)
        return replace(self.phone_page(heading, entries, device), moment=room.moment, waited_for=waited_for)
