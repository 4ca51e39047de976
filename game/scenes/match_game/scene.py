"""Drives a game of The Match Game: presses go to the flow, and its events become the show."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from game.content.decks import built_in_decks
from game.engine.actions import Action, Button
from game.engine.tween import Timeline, span
from game.flow import match_game as flow
from game.flow.match_game import Mode, Options, Phase, Result
from game.rules.match_game import SHORT_GAME
from game.rules.questions import Question
from game.scenes.couch import Couch, Screen
from game.scenes.match_game.clock import Clock, is_urgent, paint_badge
from game.scenes.match_game.contestants import Contestant, paint_answering, paint_standing
from game.scenes.match_game.layout import STAGE, seat_colour, seat_desks
from game.scenes.match_game.lesson import LOOP_SECONDS, SHOWN_BOX, paint_lesson
from game.scenes.match_game.pages import pages_for
from game.scenes.match_game.reveal import Reveal
from game.scenes.match_game.scoreboards import scoreboard_for
from game.scenes.match_game.studio import paint_question, paint_sign, studio
from game.scenes.match_game.verdict import outcome, verdict
from game.scenes.match_game.wall_art import FACES
from game.scenes.match_game.wall_panel import Reply, WallPanel, paint_steps
from game.scenes.match_game.wash_out import paint_wave
from game.scenes.party import COMPUTERS, Member
from game.scenes.play import PlayScene
from game.ui.effects import Confetti, draw_banner
from game.ui.painter import Painter
from game.ui.palette import CORAL
from game.ui.prompts import Prompt

PRACTICE = "Name a fruit"
_DEMO_PACE = 2.5
_OFFER_TO_SKIP = ("question", "lesson", "cheer", "scoring", "wash-out", "scores")


class MatchScene(PlayScene):
    def __init__(
        self,
        couch: Couch,
        seats: Sequence[Member],
        options: Options,
        questions: Sequence[Question],
        rematch: Callable[[], Screen],
        pace: float = 1.0,
    ) -> None:
        super().__init__(couch, seats)
        self.pages = pages_for(options)
        self._rematch, self._pace = rematch, pace
        self._practice = next((q for q in questions if q.text == PRACTICE), questions[0])
        # Whoever has just shown a favourite fruit should not be asked for it again.
        self._questions = [
            q for q in questions if not (options.practice and q is self._practice)
        ] or questions
        self.state = flow.new_game(options, self._questions, couch.new_seed())
        self._contestants = [
            Contestant(self.settings, self.seats[seat], desk, seat_colour(options.mode, seat))
            for seat, desk in enumerate(seat_desks(options.mode, len(seats)))
        ]
        self.scoreboard = scoreboard_for(self.state, self.audio)
        self._timeline = Timeline(self.settings)
        self._clock = Clock(self.settings, self.audio)
        self._confetti = Confetti(self.settings)
        self._reveal: Reveal | None = None
        self._ask()

    @property
    def phase(self) -> str:
        if self._timeline.name or self.state.phase is not Phase.ANSWERING:
            return self._timeline.name or "scores"
        current = self.state.current
        if current.practice:
            return "practice"
        if current.last_hand_at is not None:
            return "hands-up"
        return "hurry" if is_urgent(current) else "answering"

    def act(self, seats: list[int], action: Action) -> None:
        if action.repeat:
            return
        seat = seats[0]
        if self.state.phase is Phase.ANSWERING:
            self._answer(seat, action.button)
            return
        self._contestants[seat].nod.start()
        if action.button in FACES:
            self._timeline.skip()

    def advance(self, dt: float) -> None:
        dt *= self._pace
        if self.state.phase is Phase.ANSWERING:
            self._do(flow.Tick(dt))
            self._clock.update(dt, self.state.current)
        self._timeline.update(dt)
        self.scoreboard.advance_to(self._timeline.t if self._timeline.name == "scoring" else 1.0)
        self._confetti.update(dt)
        for contestant in self._contestants:
            contestant.update(dt)
        if self._reveal:
            self._reveal.update(dt * self.settings.speed)

    def _answer(self, seat: int, button: Button) -> None:
        contestant = self._contestants[seat]
        reply = self._panel.press(seat, button)
        if reply is Reply.MUDDLED:
            contestant.muddle.start()
            self.audio.play("hint")
        elif reply is Reply.AIMED:
            contestant.muddle.t = 1.0
            contestant.nod.start()
            self.audio.play("key")
        elif reply:
            self._do(reply)

    def _do(self, action: flow.Action) -> None:
        self.state, events = flow.step(self.state, action)
        for event in events:
            match event:
                case flow.HandUp(seat):
                    self._contestants[seat].wave.start()
                    self.audio.play("hand")
                    self.rumble(seat, 0.35, 0.1)
                case flow.TimesUp():
                    self._timeline.add("times-up", 1.8, partial(self.audio.play, "buzzer"))
                case flow.Revealed(_, result):
                    self._timeline.then(partial(self._show_boards, result))
                case flow.Scored(result):
                    self._show_score(result)

    def _ask(self) -> None:
        practice = self.state.options.practice and not self.state.asked
        self._do(flow.Ask(self._practice if practice else flow.next_question(self.state, self._questions)))
        self._panel = WallPanel(self.state.current.wall)
        self._reveal = None
        add = self._timeline.add
        reading = 1.6 + len(self.state.current.question.text) / 30
        add("question", reading, partial(self.audio.play, "question"), skippable=True)
        if practice:
            add("lesson", 2 * LOOP_SECONDS, skippable=True)
        add("wall", 0.6, self._open_wall)

    def _open_wall(self) -> None:
        self.audio.play("deal")
        self._do(flow.StartClock())

    def _show_boards(self, result: Result) -> None:
        self._reveal = Reveal(
            self.state, result, self._contestants, self._timeline, self.audio, self._confetti, self.rumble
        )
        self._reveal.queue()
        self._timeline.then(partial(self._do, flow.Score()))

    def _show_score(self, result: Result) -> None:
        assert self._reveal
        self._reveal.say(*verdict(self.state, result, self.seats))
        self.scoreboard.begin(result)
        add = self._timeline.add
        if self.state.current.practice:
            self.couch.practised = True
        elif result.wash_out:
            add("wash-out", 2.2, partial(self.audio.play, "wash_out"), skippable=True)
        elif any(result.changes):
            add("scoring", 2.0, partial(self.audio.play, "point"), skippable=True)
        else:
            self.audio.play("triple" if result.collectors else "no_match")
        add("scores", 1.2 if any(result.changes) or result.wash_out else 2.4, skippable=True)
        self._timeline.then(self._end if self.state.winners else self._ask)

    def _end(self) -> None:
        self.finish(outcome(self.state, self.seats), self._rematch)

    def paint(self, paint: Painter) -> None:
        paint.surface.blit(studio())
        if self._reveal:
            self._paint_reveal(paint, self._reveal)
        elif self.state.phase is Phase.READING:
            self._paint_reading(paint)
        else:
            self._paint_answering(paint)
        self._confetti.draw(paint)
        if self.phase in _OFFER_TO_SKIP and self.devices:
            label = "Let's try!" if self.phase == "lesson" else "Next"
            self.show_prompts(
                paint, [Prompt(Button.SOUTH, label, "⏩"), Prompt(Button.START, "Pause")], self.devices
            )

    @property
    def _label(self) -> str:
        state = self.state
        if state.current.practice:
            return "Practice"
        number = state.asked - state.options.practice
        limit = state.options.question_limit if state.options.mode is Mode.SINGLES else None
        return f"Question {number} of {limit}" if limit else f"Question {number}"

    def _paint_reading(self, paint: Painter) -> None:
        question, shown = self.state.current.question.text, self._timeline.elapsed
        if self.phase == "lesson":
            layouts = self.layouts(self.devices)
            layout = layouts[int(shown / LOOP_SECONDS) % len(layouts)]
            paint_question(paint, self._label, question, span(shown, 0, 0.3))
            paint_badge(paint, "🎓")
            paint_lesson(paint, self._panel.box(paint, SHOWN_BOX, (layout,)), layout, shown)
        else:
            paint_sign(paint, self._label, question, shown, 0, self.seconds)
        self.scoreboard.paint(paint)
        paint_standing(paint, self._contestants, float(self.phase == "question"), (), self.seconds)

    def _paint_answering(self, paint: Painter) -> None:
        current, layouts = self.state.current, self.layouts(self.devices)
        arrived = self._timeline.t if self.phase == "wall" else 1.0
        if arrived < 0.5 and not current.practice:
            paint_sign(paint, self._label, current.question.text, 1, 0.01 + 1.98 * arrived, self.seconds)
        paint_question(paint, self._label, current.question.text, 1 if current.practice else arrived)
        self._panel.paint(paint, layouts, arrived)
        if current.practice and arrived == 1:
            self._panel.paint_practice(paint, self.state, self.seats, self.seconds)
        self.scoreboard.paint(paint)
        paint_answering(paint, self._contestants, current.hands, self._panel.aiming, self.seconds)
        self._clock.paint(paint, current)
        if self.phase == "times-up":
            paint.dim(0.45 * span(self._timeline.elapsed, 0, 0.2))
            draw_banner(
                paint, self._timeline.elapsed, "Time's Up!", "⏰", colour=CORAL, centre_y=STAGE.centery
            )
        elif self.stack.top is self:
            paint_steps(paint, layouts, *self._note())

    def _note(self) -> tuple[str, str]:
        if self.state.current.last_hand_at is not None:
            return "Last chance to change!", "✋"
        if self.phase == "hurry":
            return "Hurry!", "⏰"
        return ("Just for practice", "🎓") if self.state.current.practice else ("Nobody sees your pick", "🤫")

    def _paint_reveal(self, paint: Painter, reveal: Reveal) -> None:
        paint_question(paint, self._label, self.state.current.question.text, 1)
        paint_badge(paint, "🎤")
        reveal.paint(paint, self.seconds)
        if self.phase == "boards-up" and not self.settings.reduced_motion:
            self._panel.paint(paint, self.layouts(self.devices), 1 - span(self._timeline.t, 0, 0.6))
        self.scoreboard.paint(paint)
        paint_standing(paint, self._contestants, reveal.risen, reveal.happy, self.seconds)
        if self.state.phase is not Phase.REVEAL:
            self.scoreboard.paint_changes(paint)
            self.scoreboard.paint_flights(paint)
        if self.phase == "wash-out":
            paint_wave(paint, self._timeline.t)


@cache
def wall_questions() -> tuple[Question, ...]:
    """The built-in questions that have answers to put on a wall."""
    return tuple(question for deck in built_in_decks() for question in deck.questions if question.answers)


def seats_of(members: Sequence[Member]) -> tuple[flow.Seat, ...]:
    return tuple(flow.Seat(member.player.computer) for member in members)


def demo_game(couch: Couch, singles: bool) -> PlayScene:
    """Six computer players, in a hurry."""
    members = [Member(player) for player in COMPUTERS]
    options = Options(Mode.SINGLES if singles else Mode.TEAM, seats_of(members), target=SHORT_GAME)
    return MatchScene(
        couch, members, options, wall_questions(), partial(demo_game, couch, singles), _DEMO_PACE
    )
