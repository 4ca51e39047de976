"""Drives a game of The Match Game: presses go to the flow, and its events become the show."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.input.actions import Action, Button, Device, Typed
from game.engine.tween import Timeline
from game.match_game import flow
from game.match_game.flow import Options, Phase, Result, Way
from game.match_game.questions import Questions
from game.match_game.screens import running_order
from game.match_game.screens.answers import Answers
from game.match_game.screens.clock import Clock, countdown
from game.match_game.screens.contestants import Contestant
from game.match_game.screens.layout import seat_colour, seat_desks
from game.match_game.screens.mc_menu import McMenu
from game.match_game.screens.pages import pages_for
from game.match_game.screens.painting import paint_game
from game.match_game.screens.reading import Reading
from game.match_game.screens.reveal import Reveal
from game.match_game.screens.scoreboards import scoreboard_for
from game.match_game.screens.settle import Settle
from game.match_game.screens.verdict import feats, linked_groups, outcome
from game.match_game.screens.wall_art import FACES
from game.match_game.seating import seats_of
from game.match_game.voice_lines import Call
from game.party.players import Member
from game.party.saved_games import MatchPosition, Position
from game.rules.match_game import Group
from game.rules.questions import Question
from game.shell.couch import Couch, Screen
from game.shell.playing.play import PlayScene
from game.ui.effects import Confetti
from game.ui.painter import Painter


class MatchScene(PlayScene):
    music = "match-game"

    def __init__(
        self,
        couch: Couch,
        seats: Sequence[Member],
        options: Options,
        questions: Sequence[Question],
        rematch: Callable[[], Screen],
        *,
        mc: Member | None = None,
        pace: float = 1.0,
        saved: MatchPosition | None = None,
        key: str | None = None,
    ) -> None:
        super().__init__(couch, seats, mc, key)
        self.pages = pages_for(options)
        self._rematch, self._pace = rematch, pace
        self.state = saved.state if saved else flow.new_game(options, couch.new_seed())
        self._questions = Questions(couch, self.present, options, questions)
        self.mc_menu = McMenu(self, self._questions.cards, mc)
        self.contestants = [
            Contestant(self.settings, self.seats[seat], desk, seat_colour(options.mode, seat))
            for seat, desk in enumerate(seat_desks(options.mode, len(seats)))
        ]
        self.scoreboard = scoreboard_for(self.state, self.audio)
        self.timeline = Timeline(self.settings)
        self.clock = Clock(self.settings, self.audio)
        self.confetti = Confetti(self.settings)
        self.reveal: Reveal | None = None
        self.settling: Settle | None = None
        self._unread = True  # the clock waits for the first reading, even if somebody hurries on
        if saved:
            self._continue(saved.links)
        else:
            self._ask()

    @property
    def position(self) -> Position:
        return MatchPosition(self.state, self.settling.links if self.settling else None)

    @property
    def phase(self) -> str:
        state = self.state
        if self.settling:
            return "settle"
        if self.timeline.name or state.phase is not Phase.ANSWERING:
            return self.timeline.name or "scores"
        if state.open_turns:
            return "turn" if state.open_turns[0].begun else "next-turn"
        if state.current.practice:
            return "practice"
        clock = countdown(state)
        return "hands-up" if clock.last_chance else "hurry" if clock.urgent else "answering"

    @property
    def typing(self) -> bool:
        # Keys still in the air at Time's Up are letters, not buttons.
        cut_short = self.phase == "times-up" and any(seat.typist for seat in self.state.options.seats)
        return cut_short or self.answers.turns.typist(self.state) is not None

    @property
    def shows_secret(self) -> bool:
        state = self.state
        return any(t.begun and t.writing and not state.options.seats[t.seat].typist for t in state.open_turns)

    def type(self, event: Typed) -> None:
        if (seat := self.answers.turns.typist(self.state)) is not None:
            self._do(self.answers.turns.type(seat, event))

    def party_changed(self) -> None:
        if (seats := seats_of(self.seats)) != self.state.options.seats:
            self._do(flow.Reseat(seats))
            self.answers = Answers(self, self.contestants, self.state)
            if self.settling:
                self.settle(self.settling.links)
        self.save()

    def resume(self) -> None:
        """Everybody has been looking at the screen, so a writer's turn waits for their press again."""
        if any(turn.begun and turn.writing for turn in self.state.open_turns):
            self._do(flow.Reseat(self.state.options.seats))

    def act(self, seats: list[int], action: Action) -> None:
        button, phase = action.button, self.state.phase
        if button is Button.SELECT:
            self.audio.play("select")
            self.mc_menu.open_menu(action.device)
        elif button is Button.LB and self.can_repeat(action.device):
            self.read_aloud()
        elif self.settling:
            self._press_to_settle(self.settling, action)
        elif self.mc_menu.is_mc(action.device) and self.mc_menu.shortcut(button):
            return
        elif phase is Phase.ANSWERING:
            if seats and self.phase != "times-up":
                for move in self.answers.press(self.state, seats, action):
                    self._do(move)
        elif button is Button.NORTH and self.reveal and phase is Phase.REVEAL:
            self.settle()
        elif not action.repeat:
            for seat in seats[:1]:
                self.contestants[seat].nod.start()
            self.audio.play("pop")
            waits_for_mc = self.phase == "agree" and self.mc_menu.mc and not self.mc_menu.is_mc(action.device)
            if button in FACES and not waits_for_mc:
                self.timeline.skip()

    def advance(self, dt: float) -> None:
        dt *= self._pace
        if self.state.phase is Phase.ANSWERING and self.phase != "times-up":
            self._unread = self._unread and self.audio.voice.speaking
            self._do(flow.Tick(0.0 if self._unread else dt))
            self.clock.update(dt, self.state)
            self.answers.turns.update(dt, self.state)
        self.timeline.update(dt)
        self.scoreboard.advance_to(self.timeline.t if self.timeline.name == "scoring" else 1.0)
        self.confetti.update(dt)
        for contestant in self.contestants:
            contestant.update(dt)
        if self.reveal:
            self.reveal.update(dt * self.settings.speed)

    def paint(self, paint: Painter) -> None:
        paint_game(paint, self)

    def can_repeat(self, device: Device | None) -> bool:
        """Whether LB repeats the question. For somebody who is writing it deletes."""
        writers = [self.seats[t.seat].device for t in self.state.open_turns if t.writing and t.begun]
        return self.state.phase in (Phase.READING, Phase.ANSWERING) and device not in writers

    def read_aloud(self) -> None:
        self._unread = self.state.phase is Phase.READING
        self.announce("question", *self.reading.lines)

    def call_time(self) -> None:
        self.timeline.clear()
        self._do(flow.CallTime())

    def skip(self) -> None:
        self.audio.play("whoosh")
        self._do(flow.Skip())
        self._ask()

    def settle(self, links: Sequence[Group] | None = None) -> None:
        """With `links`, it takes up a settling that was broken off."""
        self.audio.play("hint")
        draft = self.state if links is None else flow.with_groups(self.state, links)
        self.settling = Settle(draft, self._boards_at_rest(draft.current.groups), self.audio)
        self.save()

    def unscore(self) -> None:
        self.settling = None
        self._do(flow.Unscore())
        self._questions.forget_answers(self.state)
        self._set_out_question()
        self.scoreboard = scoreboard_for(self.state, self.audio)
        self.audio.play("undo")
        self.settle()

    def _press_to_settle(self, settling: Settle, action: Action) -> None:
        on_paper, links = self.state.current.way is Way.PAPER, settling.links
        if settling.press(action.button):
            if settling.links != links:
                self.save()
        elif action.button is Button.NORTH:
            agreed = partial(self._score, settling.draft)
            if on_paper or settling.draft == self.state:
                self.audio.play("select")
                agreed()
            else:
                self.mc_menu.ask(action.device, "Change who matched?", "🔗", agreed)
        elif action.button is Button.EAST and not on_paper:
            self.audio.play("back")
            self._score(self.state)

    def _score(self, settled: flow.State) -> None:
        changed, self.state = settled != self.state, settled
        reveal = self._boards_at_rest(linked_groups(settled, flow.result_of(settled)))
        self.save()
        if changed:
            reveal.queue_cheers()
        self.timeline.then(partial(self._do, flow.Score()))

    def _do(self, action: flow.Action) -> None:
        before = self.state
        self.state, events = flow.step(before, action)
        if self.state.played != before.played:
            self.credit(max(self.state.played, before.played), feats(self.state))
        if events or (not isinstance(action, flow.Tick) and self.state != before):
            self.save()
        for event in events:
            match event:
                case flow.HandUp(seat):
                    self.contestants[seat].wave.start()
                    self.audio.play("hand")
                    self.rumble(seat, 0.35, 0.1)
                case flow.TimesUp():
                    self.timeline.add("times-up", 1.8, self._times_up)
                case flow.Revealed():
                    self.timeline.then(self._show_boards)
                case flow.Scored(result):
                    self._show_score(result)

    def _times_up(self) -> None:
        self.announce("buzzer", Call.TIMES_UP)
        self.couch.app.shake(8)

    def _continue(self, links: Sequence[Group] | None) -> None:
        self._do(flow.Reseat(seats_of(self.seats)))
        phase = self.state.phase
        if phase in (Phase.READY, Phase.SCORED):
            self._ask()
        elif phase is Phase.READING:
            self._read_question()
        else:
            self._set_out_question()
            if phase is Phase.ANSWERING:
                self.announce("question", *self.reading.lines)
            elif links is not None:
                self.settle(links)
            elif phase is Phase.REVEAL:
                self._show_boards()
            else:
                self._boards_at_rest(linked_groups(self.state, flow.result_of(self.state)))
                self.timeline.add("scores", 1.0)
                self.timeline.then(self._end)

    def _ask(self) -> None:
        self._do(self._questions.next(self.state))
        self._read_question()

    def _set_out_question(self) -> None:
        self.answers = Answers(self, self.contestants, self.state)
        self.reveal = self.settling = None
        self.timeline.clear()
        self.reading = Reading.of(self.state.current.question, self.state.current.barred, self.audio.voice)

    def _read_question(self) -> None:
        self._set_out_question()
        running_order.queue_question(self)
        self.timeline.add("wall", 0.6, self._open_wall)

    def _open_wall(self) -> None:
        self.audio.play("deal")
        self._do(flow.StartClock())

    def _new_reveal(self) -> Reveal:
        self.reveal = Reveal(self, self.state, self.contestants, self.timeline, self.confetti)
        return self.reveal

    def _boards_at_rest(self, groups: Sequence[Group]) -> Reveal:
        self.timeline.clear()
        self.settling = None
        reveal = self._new_reveal()
        reveal.rest(groups)
        return reveal

    def _show_boards(self) -> None:
        running_order.queue_boards(self, self._new_reveal())
        on_paper = self.state.current.way is Way.PAPER
        self.timeline.then(self.settle if on_paper else partial(self._do, flow.Score()))

    def _show_score(self, result: Result) -> None:
        assert self.reveal
        running_order.queue_score(self, self.reveal, result)
        if word := self._questions.note_answers(self.state):
            self.timeline.add("scores", 0.1, partial(self.mc_menu.offer_to_bar, word))
        self.timeline.then(self._end if self.state.winners else self._ask)

    def _end(self) -> None:
        self.finish(outcome(self.state, self.seats), self._rematch)
