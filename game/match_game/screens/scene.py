"""Drives a game of The Match Game: presses go to the flow, and its events become the show."""

from functools import partial

import pygame

from game.engine.input.actions import Action, Button, Device, Via
from game.match_game import flow
from game.match_game.flow import Phase
from game.match_game.screens import judging_ahead
from game.match_game.screens.answers import Answers
from game.match_game.screens.beats import Beat
from game.match_game.screens.clock import countdown
from game.match_game.screens.mc_menu import McMenu, Powers
from game.match_game.screens.pages import for_seats, pages_for
from game.match_game.screens.painting import paint_game
from game.match_game.screens.phone_controls import settling_view, ways_on
from game.match_game.screens.phones.room import OnTv
from game.match_game.screens.question_scene import QuestionScene
from game.match_game.screens.settle import Settle
from game.match_game.screens.show import Show
from game.match_game.screens.turns import Turns
from game.match_game.screens.wall_art import FACES
from game.match_game.seating import Practised, seats_of
from game.match_game.voice_lines import Call
from game.phones.view import PhoneView
from game.shell.idle import GO_ON, IdleLine
from game.ui.painter import Painter
from game.ui.prompts import Prompt


class MatchScene(QuestionScene):
    """The printed games."""

    def take_up(self) -> None:
        self.show = show = Show(self)
        options = self.view.options
        self.pages = for_seats(pages_for(options.answer_by, show.look.scoring_page(options)), options.seats)
        powers = Powers(show.read_again, self.call_time, self.skip, self.settle, self.unscore)
        self.mc_menu = McMenu(show, self.questions.cards, powers)
        self.step(flow.Reseat(seats_of(self.seats)))
        phase = self.state.phase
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

    @property
    def idle_line(self) -> IdleLine | None:
        if self.show.settling:
            return IdleLine((Call.SETTLE,), Prompt(Button.NORTH, "Done", "✅"))
        if self.show.beat:
            waits = self.settings.own_pace or self.show.beat is Beat.READ_OUT
            return GO_ON if waits and self.show.timeline.skippable else None
        return self.show.answers.idle_line(self.view)

    @property
    def spoken_to(self) -> list[Device]:
        """Matches are settled by whoever asked to, or else by the MC."""
        settler = (
            self.couch.taking.latest.device if self.couch.taking.latest.via is Via.PHONE else None
        ) or (self.mc and self.mc.device)
        return [settler] if settler and self.view.phase is Phase.SETTLING else self.devices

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
        clock = countdown(self.view)
        return "hands-up" if clock.last_chance else "hurry" if clock.urgent else "answering"

    @property
    def typing(self) -> bool:
        # Keys still in the air at Time's Up are letters, not buttons.
        cut_short = self.show.beat is Beat.TIMES_UP and any(seat.typist for seat in self.state.options.seats)
        return cut_short or self.show.answers.turns.typist(self.view) is not None

    @property
    def shows_secret(self) -> bool:
        state = self.state
        return any(t.begun and t.writing and not state.options.seats[t.seat].typist for t in state.open_turns)

    @property
    def on_tv(self) -> OnTv:
        show = self.show
        return OnTv(
            show.reading.words,
            takes_answers=self.view.phase is Phase.ANSWERING and not show.beat,
            turned=show.reveal.turned if show.reveal else (),
            counted=show.beat is not Beat.SCORING,
            times_up=show.beat is Beat.TIMES_UP,
            seconds_to_object=show.seconds_to_object,
        )

    def playing_view(self, device: Device) -> PhoneView:
        if self.show.settling:
            return settling_view(self.room_of(None), device, self.show.settling)
        return self.phone_views.view(device, ways_on(self.show, device))

    def type(self, event: pygame.Event) -> None:
        turns = self.show.answers.turns
        if (seat := turns.typist(self.view)) is not None and (move := turns.type(seat, event)):
            self.step(move)

    def party_changed(self) -> None:
        if (seats := seats_of(self.seats)) != self.state.options.seats:
            self.step(flow.Reseat(seats))
            self.show.answers = self._new_answers()
            if self.show.settling:
                self._show_settling()
        self.save()

    def resume(self) -> None:
        """Everybody has been looking at the screen, so a writer's turn waits for their press again."""
        if any(turn.begun and turn.writing for turn in self.state.open_turns):
            self.step(flow.Reseat(self.state.options.seats))

    def act(self, seats: list[int], action: Action) -> None:
        show, button, phase = self.show, action.button, self.state.phase
        is_mc = self.mc_menu.is_mc(action.device)
        if button is Button.SELECT:
            self.audio.play("select")
            self.mc_menu.open_menu(action.device)
        elif button is Button.LB and show.answers.can_repeat(self.view, action.device):
            self.unread = phase is Phase.READING
            show.read_again()
        elif show.settling:
            self._press_to_settle(show.settling, action)
        elif is_mc and self.mc_menu.shortcut(button):
            return
        elif phase is Phase.ANSWERING:
            if show.beat is Beat.TIMES_UP:
                self.skip_beat(show.timeline)
            elif show.beat is Beat.WALL and show.answers.wall.one_press and button in FACES:
                self.audio.play("key")  # a press that was skipping the reading is no pick
            elif seats:
                for move in show.answers.press(self.view, seats, action):
                    self.step(move)
        elif (
            button is Button.NORTH
            and show.reveal
            and phase is Phase.REVEAL
            and not self.view.current.all_picked
        ):
            self.settle()
        elif not action.repeat:
            for seat in seats[:1]:
                show.contestants[seat].nod.start()
            self.audio.play("pop")
            if button in FACES and action.device in show.can_go_on:
                show.timeline.skip()

    def advance(self, dt: float) -> None:
        dt, show = dt * self.pace, self.show
        if self.state.phase is Phase.ANSWERING and show.beat is not Beat.TIMES_UP:
            self.run_clock(dt)
            show.clock.update(dt, self.view)
            show.answers.turns.update(dt, self.view)
        show.update(dt)

    def paint(self, paint: Painter) -> None:
        self.click_skips(self.show.timeline)
        paint_game(paint, self.show, self.mc_menu.prompts)

    def call_time(self) -> None:
        self.show.timeline.clear()
        self.step(flow.CallTime())

    def skip(self) -> None:
        self.audio.play("whoosh")
        self.step(flow.Skip())
        self._ask()

    def settle(self) -> None:
        self.step(flow.Settle())
        self.announce("hint", Call.SETTLE)
        self._show_settling()

    def unscore(self) -> None:
        self.step(flow.Unscore())
        self.questions.forget_answers(self.state)
        self.show.set_out_question(self._new_answers())
        self.show.scoreboard = self.show.look.scoreboard(self.view, self.audio)
        self.audio.play("undo")
        self.settle()

    def _show_settling(self) -> None:
        self.show.settling = Settle(self.view, self.show.boards_at_rest(), self.audio, self.step)

    def _press_to_settle(self, settling: Settle, action: Action) -> None:
        current = self.state.current
        on_paper, changed = self.view.any_on_paper, current.groups != current.groups_before
        if settling.press(action.button, action.device):
            return
        if action.button is Button.NORTH and changed and not on_paper:
            self.mc_menu.ask_about_links(action.device, self._end_settling)
        elif action.button is Button.NORTH:
            self.audio.play("select")
            self._end_settling(changed)
        elif action.button is Button.EAST and not on_paper:
            self.audio.play("back")
            self._end_settling(False)

    def _end_settling(self, agreed: bool) -> None:
        self.step(flow.EndSettling(agreed))
        reveal = self.show.boards_at_rest()
        if agreed:
            reveal.queue_cheers()
        self.show.timeline.then(partial(self.step, flow.Score()))

    def tell(self, event: flow.Event) -> None:
        match event:
            case flow.HandUp(seat):
                self.show.contestants[seat].wave.start()
                self.audio.play("hand")
                self.rumble(seat, 0.35, 0.1)
            case flow.TimesUp():
                self.show.queue_times_up()
            case flow.Revealed():
                self.show.timeline.then(self._show_boards)
            case flow.Scored():
                self._show_score(event)

    def _new_answers(self) -> Answers:
        own = [flow.view(self.state, seat).current.boards[seat] for seat in range(len(self.seats))]
        return Answers(self, self.show.contestants, self.view, Turns(self, self.view, own))

    def _ask(self) -> None:
        self.step(self.questions.next(self.state))
        self.show.set_out_question(self._new_answers())
        self._read_question()

    def _read_question(self) -> None:
        self.unread = True
        self.show.queue_question()
        self.show.timeline.add(Beat.WALL, 0.6, self._open_wall)

    def _open_wall(self) -> None:
        self.audio.play("deal")
        self.step(flow.StartClock())
        current = self.view.current
        every = not current.practice and any(seat.little_one for seat in self.view.options.seats)
        self.tile_reader.read(tile for tile in current.wall if tile and (every or not tile.picture))

    def _show_boards(self) -> None:
        if not self.state.current.all_picked:
            judging_ahead.before_scoring(self.state.current)
        self.show.queue_boards()
        self.show.timeline.then(self.settle if self.view.any_on_paper else partial(self.step, flow.Score()))

    def _show_score(self, scored: flow.Scored) -> None:
        self.show.queue_score(scored.result, scored.moment)
        if self.state.current.practice:
            self.couch.shared(Practised).add(self.seats)
        if word := self.questions.note_answers(self.state):
            self.show.timeline.add(Beat.SCORES, 0.1, partial(self.mc_menu.offer_to_bar, word))
        self.show.timeline.then(self._end if self.state.winners else self._ask)

    def _end(self) -> None:
        self.finish(self.show.look.outcome(self.view, self.seats), self.rematch)
