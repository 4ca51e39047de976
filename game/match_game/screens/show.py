"""All that is on the TV in a game, and the order of its beats. It is given the spectator's view alone."""

from functools import partial

from game.engine.input.actions import Device
from game.engine.tween import Timeline
from game.match_game.flow import Moment, Phase, Result, View, way_of
from game.match_game.host_lines import Cue
from game.match_game.screens.answers import Answers
from game.match_game.screens.beats import Beat
from game.match_game.screens.clock import Clock
from game.match_game.screens.contestants import Contestant
from game.match_game.screens.lesson import LOOP_SECONDS
from game.match_game.screens.question_scene import QuestionScene
from game.match_game.screens.reading import Reading
from game.match_game.screens.reveal import Reveal
from game.match_game.screens.settle import Settle
from game.match_game.screens.ways import look_of
from game.match_game.seating import Practised
from game.match_game.voice_lines import Call
from game.ui.effects import Confetti
from game.ui.rehearsal import Rehearsal
from game.ui.still_layer import StillLayer


class Show:
    """The scene adds to `timeline` what follows each run of beats."""

    def __init__(self, scene: QuestionScene) -> None:
        self.scene = scene
        view = scene.view
        self.look = look_of(view)
        self.contestants = [
            Contestant(scene.settings, scene.seats[seat], desk, self.look.colour(seat))
            for seat, desk in enumerate(self.look.desks(len(scene.seats)))
        ]
        self.scoreboard = self.look.scoreboard(view, scene.audio)
        self.timeline = Timeline[Beat](scene.settings)
        self.clock = Clock(scene.settings, scene.audio)
        self.confetti = Confetti(scene.settings)
        self.still = StillLayer(scene.couch.app)
        self.reveal: Reveal | None = None
        self.settling: Settle | None = None
        self.match_point = ""  # the host's words for it
        self.hand_back = ""  # likewise

    @property
    def view(self) -> View:
        return self.scene.view

    @property
    def beat(self) -> Beat | None:
        return self.timeline.name

    @property
    def can_go_on(self) -> list[Device]:
        """Whose press ends this beat: at the verdict the MC's or a reader's, at the lesson a learner's."""
        scene = self.scene
        only: list[Device | None] = []
        if self.beat is Beat.AGREE and scene.mc:
            only = [scene.mc.device]
        elif self.beat is Beat.AGREE:
            only = [member.device for member in scene.seats if not member.player.little_one]
        elif self.beat is Beat.LESSON:
            only = [member.device for member in scene.couch.shared(Practised).learners(scene.seats)]
        return list(filter(None, only)) or scene.devices

    @property
    def seconds_to_object(self) -> float | None:
        timed = self.beat is Beat.AGREE and not self.timeline.endless
        return self.timeline.seconds_left if timed else None

    def update(self, dt: float) -> None:
        self.timeline.update(dt)
        self.scoreboard.advance_to(self.timeline.t if self.beat is Beat.SCORING else 1.0)
        self.confetti.update(dt)
        self.scene.host.update(dt)
        for seat, contestant in enumerate(self.contestants):
            contestant.asleep = self.scene.asleep(seat)
            contestant.update(dt)
        if self.reveal:
            self.reveal.update(dt * self.scene.settings.speed)

    def set_out_question(self, answers: Answers) -> None:
        current = self.view.current
        self.answers = answers
        self.rehearsal = Rehearsal()
        self.reveal = self.settling = None
        self.timeline.clear()
        self.scene.tile_reader.read()
        self.reading = Reading.of(current.question, current.barred, self.scene.audio.voice)

    def read_aloud(self) -> None:
        self.scene.announce("question", *self.reading.lines)

    def read_again(self) -> None:
        """The question, and then every tile."""
        self.read_aloud()
        if self.view.phase is Phase.ANSWERING:
            self.scene.tile_reader.read(self.view.current.wall)

    def queue_question(self) -> None:
        add, scene, view = self.timeline.add, self.scene, self.view
        if call := scene.call_pads_back():
            self.hand_back = call
            add(Beat.HAND_BACK, scene.to_read(2.2), partial(scene.announce, "pop", call), skippable=True)
        if view.asked == 1 + view.options.practice and scene.devices:
            add(Beat.GOAL, scene.to_read(2.6), partial(scene.announce, "pop", self.look.goal), skippable=True)
        if not view.current.practice and way_of(view).match_point(view) and view.asked > 1:
            self.match_point = line = scene.host.line_for(Cue.MATCH_POINT)
            calling = partial(scene.host.react, Cue.MATCH_POINT, line)
            add(Beat.MATCH_POINT, max(1.4, scene.audio.voice.seconds(line)), calling, skippable=True)
        seconds = max(1.6 + len(self.reading.words) / 30, scene.audio.voice.seconds(*self.reading.lines))
        add(Beat.QUESTION, scene.to_read(seconds), self.read_aloud, skippable=True)
        if view.current.practice and not scene.all_answer_on_phones:
            teach = partial(scene.audio.voice.say, Call.LESSON)
            add(Beat.LESSON, scene.to_read(2 * LOOP_SECONDS), teach, skippable=True)

    def queue_times_up(self) -> None:
        def buzz() -> None:
            self.scene.announce("buzzer", Call.TIMES_UP)
            self.scene.couch.app.shake(8)

        self.timeline.add(Beat.TIMES_UP, 1.8, buzz, skippable=True, grace=1.0)

    def queue_boards(self) -> None:
        """Answers that came from no wall are put to the players before they are scored."""
        reveal, current = self._new_reveal(), self.view.current
        reveal.queue()
        if not (self.view.any_on_paper or current.all_picked):
            seconds = self.scene.to_read(20 if self.scene.mc else 7)
            self.timeline.add(Beat.AGREE, seconds, partial(self._ask_if_right, reveal), skippable=True)

    def _ask_if_right(self, reveal: Reveal) -> None:
        reveal.say(Call.IS_THAT_RIGHT, "🤔")
        self.scene.audio.voice.mention(Call.IS_THAT_RIGHT)

    def boards_at_rest(self) -> Reveal:
        self.timeline.clear()
        self.settling = None
        reveal = self._new_reveal()
        reveal.rest(self.view)
        return reveal

    def queue_score(self, result: Result, moment: Moment) -> None:
        assert self.reveal
        add, scene, practice = self.timeline.add, self.scene, self.view.current.practice
        for_real = "Now for real: picks are secret!", "🤫"
        self.reveal.say(*(for_real if practice else self.look.verdict(self.view, result, scene.seats)))
        self.scoreboard.begin(result)
        line = scene.host.line_for(moment)
        if not (practice or result.wash_out):
            scene.host.react(moment, line)
        if practice:
            scene.audio.voice.say(Call.FOR_REAL)
        elif result.wash_out:
            add(Beat.WASH_OUT, 2.2, partial(scene.announce, "wash_out", Call.WASH_OUT), skippable=True)
        elif any(result.changes):
            add(Beat.SCORING, 2.0, partial(scene.audio.play, "point"), skippable=True)
        else:
            self.reveal.shrug()
            scene.audio.play("triple" if result.collectors else "no_match")
        add(
            Beat.SCORES, scene.to_read(1.2 if any(result.changes) or result.wash_out else 2.4), skippable=True
        )

    def _new_reveal(self) -> Reveal:
        self.reveal = Reveal(self.scene, self.view, self.contestants, self.timeline, self.confetti)
        return self.reveal
