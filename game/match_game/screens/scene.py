"""Drives a game of The Match Game: presses go to the flow, and its events become the show."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.input.actions import Action, Button, Typed
from game.match_game import flow
from game.match_game.card_box import CardBox
from game.match_game.flow import AnswerBy, Phase, Result, State, View
from game.match_game.questions import Questions
from game.match_game.screens.answers import Answers
from game.match_game.screens.beats import Beat
from game.match_game.screens.clock import countdown
from game.match_game.screens.mc_menu import McMenu, Powers
from game.match_game.screens.pages import pages_for
from game.match_game.screens.painting import paint_game
from game.match_game.screens.settle import Settle
from game.match_game.screens.show import Show
from game.match_game.screens.turns import Turns
from game.match_game.screens.verdict import feats
from game.match_game.screens.wall_art import FACES
from game.match_game.seating import Practised, seats_of
from game.match_game.stored import MatchPosition
from game.party.players import Member
from game.party.saved_games import Position
from game.rules.questions import Question
from game.shell.couch import Couch, Screen
from game.shell.playing.play import PlayScene
from game.ui.painter import Painter


class MatchScene(PlayScene):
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
    ) -> None:
        """`state` is a new game, or one that was saved at any moment."""
        super().__init__(couch, seats, mc, key)
        self._rematch, self._pace = rematch, pace
        self.state = state
        self.show = Show(self, flow.view(state, None))
        self.pages = pages_for(state.options.answer_by, self.show.look.scoring_page(state.options))
        self._questions = Questions(
            couch.shared(CardBox), self.present, state.options, questions, couch.new_seed()
        )
        powers = Powers(self.show.read_aloud, self.call_time, self.skip, self.settle, self.unscore)
        self.mc_menu = McMenu(self.show, self._questions.cards, powers)
        self._unread = True  # the clock waits for the first reading, even if somebody hurries on
        self._take_up()

    @property
    def position(self) -> Position:
        return MatchPosition(self.state)

    @property
    def phase(self) -> str:
        """Only a name for screenshots and tests."""
        state = self.state
        if self.show.beat or state.phase is not Phase.ANSWERING:
            return self.show.beat or ("settle" if state.phase is Phase.SETTLING else Beat.SCORES)
        if state.open_turns:
            return "turn" if state.open_turns[0].begun else "next-turn"
        if state.current.practice:
            return "practice"
        clock = countdown(self.show.view)
        return "hands-up" if clock.last_chance else "hurry" if clock.urgent else "answering"

    @property
    def typing(self) -> bool:
        # Keys still in the air at Time's Up are letters, not buttons.
        cut_short = self.show.beat is Beat.TIMES_UP and any(seat.typist for seat in self.state.options.seats)
        return cut_short or self.show.answers.turns.typist(self.show.view) is not None

    @property
    def shows_secret(self) -> bool:
        state = self.state
        return any(t.begun and t.writing and not state.options.seats[t.seat].typist for t in state.open_turns)

    def type(self, event: Typed) -> None:
        turns = self.show.answers.turns
        if (seat := turns.typist(self.show.view)) is not None:
            self._do(turns.type(seat, event))

    def party_changed(self) -> None:
        if (seats := seats_of(self.seats)) != self.state.options.seats:
            self._do(flow.Reseat(seats))
            self.show.answers = self._new_answers()
            if self.show.settling:
                self._show_settling()
        self.save()

    def resume(self) -> None:
        """Everybody has been looking at the screen, so a writer's turn waits for their press again."""
        if any(turn.begun and turn.writing for turn in self.state.open_turns):
            self._do(flow.Reseat(self.state.options.seats))

    def act(self, seats: list[int], action: Action) -> None:
        show, button, phase = self.show, action.button, self.state.phase
        is_mc = self.mc_menu.is_mc(action.device)
        if button is Button.SELECT:
            self.audio.play("select")
            self.mc_menu.open_menu(action.device)
        elif button is Button.LB and show.answers.can_repeat(show.view, action.device):
            self._unread = phase is Phase.READING
            show.read_aloud()
        elif show.settling:
            self._press_to_settle(show.settling, action)
        elif is_mc and self.mc_menu.shortcut(button):
            return
        elif phase is Phase.ANSWERING:
            if seats and show.beat is not Beat.TIMES_UP:
                for move in show.answers.press(show.view, seats, action):
                    self._do(move)
        elif button is Button.NORTH and show.reveal and phase is Phase.REVEAL:
            self.settle()
        elif not action.repeat:
            for seat in seats[:1]:
                show.contestants[seat].nod.start()
            self.audio.play("pop")
            waits_for_mc = show.beat is Beat.AGREE and self.mc and not is_mc
            if button in FACES and not waits_for_mc:
                show.timeline.skip()

    def advance(self, dt: float) -> None:
        dt, show = dt * self._pace, self.show
        if self.state.phase is Phase.ANSWERING and show.beat is not Beat.TIMES_UP:
            self._unread = self._unread and self.audio.voice.speaking
            self._do(flow.Tick(0.0 if self._unread else dt))
            show.clock.update(dt, show.view)
            show.answers.turns.update(dt, show.view)
        show.update(dt)

    def paint(self, paint: Painter) -> None:
        paint_game(paint, self.show, self.mc_menu.prompts)

    def call_time(self) -> None:
        self.show.timeline.clear()
        self._do(flow.CallTime())

    def skip(self) -> None:
        self.audio.play("whoosh")
        self._do(flow.Skip())
        self._ask()

    def settle(self) -> None:
        self.audio.play("hint")
        self._do(flow.Settle())
        self._show_settling()

    def unscore(self) -> None:
        self._do(flow.Unscore())
        self._questions.forget_answers(self.state)
        self.show.set_out_question(self._new_answers())
        self.show.scoreboard = self.show.look.scoreboard(self.show.view, self.audio)
        self.audio.play("undo")
        self.settle()

    def _show_settling(self) -> None:
        self.show.settling = Settle(self.show.view, self.show.boards_at_rest(), self.audio, self._do)

    def _press_to_settle(self, settling: Settle, action: Action) -> None:
        current = self.state.current
        on_paper, changed = current.answer_by is AnswerBy.PAPER, current.groups != current.groups_before
        if settling.press(action.button):
            return
        if action.button is Button.NORTH and changed and not on_paper:
            self.mc_menu.ask(action.device, "Change who matched?", "🔗", partial(self._end_settling, True))
        elif action.button is Button.NORTH:
            self.audio.play("select")
            self._end_settling(changed)
        elif action.button is Button.EAST and not on_paper:
            self.audio.play("back")
            self._end_settling(False)

    def _end_settling(self, agreed: bool) -> None:
        self._do(flow.EndSettling(agreed))
        reveal = self.show.boards_at_rest()
        if agreed:
            reveal.queue_cheers()
        self.show.timeline.then(partial(self._do, flow.Score()))

    def _do(self, action: flow.Action) -> View:
        before, show = self.state, self.show
        self.state, events = flow.step(before, action)
        show.view = flow.view(self.state, None)
        if self.state.played != before.played:
            self.credit(max(self.state.played, before.played), feats(show.view))
        if events or (not isinstance(action, flow.Tick) and self.state != before):
            self.save()
        for event in events:
            match event:
                case flow.HandUp(seat):
                    show.contestants[seat].wave.start()
                    self.audio.play("hand")
                    self.rumble(seat, 0.35, 0.1)
                case flow.TimesUp():
                    show.queue_times_up()
                case flow.Revealed():
                    show.timeline.then(self._show_boards)
                case flow.Scored(result):
                    self._show_score(result)
        return show.view

    def _take_up(self) -> None:
        """Puts on screen whatever the state has come to."""
        self._do(flow.Reseat(seats_of(self.seats)))
        show, phase = self.show, self.state.phase
        if phase in (Phase.READY, Phase.SCORED):
            self._ask()
            return
        show.set_out_question(self._new_answers())
        if phase is Phase.READING:
            self._read_question()
        elif phase is Phase.ANSWERING:
            show.read_aloud()
        elif phase is Phase.REVEAL:
            self._show_boards()
        elif phase is Phase.SETTLING:
            self._show_settling()
        else:
            show.boards_at_rest()
            show.timeline.add(Beat.SCORES, 1.0)
            show.timeline.then(self._end)

    def _new_answers(self) -> Answers:
        own = [flow.view(self.state, seat).current.boards[seat] for seat in range(len(self.seats))]
        return Answers(self, self.show.contestants, self.show.view, Turns(self, self.show.view, own))

    def _ask(self) -> None:
        self._do(self._questions.next(self.state))
        self.show.set_out_question(self._new_answers())
        self._read_question()

    def _read_question(self) -> None:
        self._unread = True
        self.show.queue_question()
        self.show.timeline.add(Beat.WALL, 0.6, self._open_wall)

    def _open_wall(self) -> None:
        self.audio.play("deal")
        self._do(flow.StartClock())

    def _show_boards(self) -> None:
        self.show.queue_boards()
        on_paper = self.state.current.answer_by is AnswerBy.PAPER
        self.show.timeline.then(self.settle if on_paper else partial(self._do, flow.Score()))

    def _show_score(self, result: Result) -> None:
        self.show.queue_score(result)
        if self.state.current.practice:
            self.couch.shared(Practised).add(self.seats)
        if word := self._questions.note_answers(self.state):
            self.show.timeline.add(Beat.SCORES, 0.1, partial(self.mc_menu.offer_to_bar, word))
        self.show.timeline.then(self._end if self.state.winners else self._ask)

    def _end(self) -> None:
        self.finish(self.show.look.outcome(self.show.view, self.seats), self._rematch)
