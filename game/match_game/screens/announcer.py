"""All that comes before a question can be answered: its round's opening, the host's calls and the reading."""

from dataclasses import replace
from functools import partial

from game.engine.input.actions import Button, Device
from game.match_game import flow
from game.match_game.flow import AnswerBy, Phase, way_of
from game.match_game.flow.rounds.round import Round
from game.match_game.host_lines import Cue
from game.match_game.screens.answering.picking import how_to_pick
from game.match_game.screens.layout import QUESTION
from game.match_game.screens.stages.stage import Stage
from game.match_game.screens.studio.beats import LESSON_LOOP, OPENINGS, Beat
from game.match_game.screens.studio.host_acts import PRESENT
from game.match_game.screens.studio.signs import Sign
from game.match_game.screens.studio.studio import Studio
from game.match_game.voice_lines import Call
from game.offers.offer import Act, Offer, OnPhone
from game.phones.view import Style

_SIGN_BEFORE_A_WALL = 1.2  # seconds


class Announcer:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._signs: dict[Beat | None, Sign] = {}
        self._opened: Round | None = None
        self.first_reading = True

    @property
    def sign(self) -> Sign | None:
        """The one that is up just now."""
        return self._signs.get(self._studio.beat)

    def is_reading(self) -> bool:
        """The clock waits for the first reading, even if somebody hurries on, but not for a later one."""
        everybody_in = self._studio.view.current.last_hand_at is not None
        self.first_reading = self.first_reading and self._studio.audio.voice.speaking and not everybody_in
        return self.first_reading

    def queue_question(self, stage: Stage) -> None:
        """The clock starts when the last of these beats is over."""
        studio, go = self._studio, stage.go
        self._signs, self.first_reading = {}, True
        opens = go.number == 1 and go.round is not self._opened and not studio.view.current.practice
        if opens:
            self._opened = go.round
        if not stage.timing.brisk:
            self._queue_signs(stage, opens)
        elif opens:
            self._queue_opening(stage)
        studio.timeline.add(Beat.WALL, stage.timing.wall, partial(self._deal, stage))
        studio.timeline.then(self._start_clock)

    def resume_question(self, stage: Stage) -> None:
        """Reads out a question that was being answered when the game was saved."""
        if not stage.timing.brisk:
            self._read_aloud(stage)
        self._deal(stage)

    def read_again(self, stage: Stage) -> None:
        """Reads the question, and then every tile."""
        self._read_aloud(stage)
        if self._studio.view.phase is Phase.ANSWERING:
            self._studio.tile_reader.read(self._studio.view.current.wall)

    def offers(self, stage: Stage, device: Device) -> list[Offer]:
        studio, view, beat = self._studio, self._studio.view, self._studio.beat
        writers = studio.devices_of(turn.seat for turn in view.open_turns if turn.writing and turn.begun)
        asked = view.phase in (Phase.READING, Phase.ANSWERING) and beat not in (*OPENINGS, Beat.TIMES_UP)
        if not asked or device in writers:  # for a writer that button deletes
            return []
        # On the MC's phone it takes the place of "Next", where a second tap must do no harm.
        large = device not in studio.devices_of(range(len(studio.seats))) and not studio.timeline.skippable
        return [
            Offer(
                "Hear them" if stage.timing.brisk and view.current.wall else "Again",
                "🔊",
                partial(self.read_again, stage),
                button=Button.LB,
                place=QUESTION if studio.takes_answers else None,
                # On the other stages the question itself shows this button, once it is at the top.
                prompt=stage.timing.brisk or beat is Beat.QUESTION,
                sound="",
                on_phone=OnPhone(Style.BUTTONS if large else Style.SMALL, label="Hear it"),
            )
        ]

    def _queue_signs(self, stage: Stage, opens: bool) -> None:
        studio, scene, view, voice = (
            self._studio,
            self._studio.scene,
            self._studio.view,
            self._studio.audio.voice,
        )
        if call := self._call_pads_back():
            sign = Sign(stage.label, call, pictures=("🎮",))
            self._queue(Beat.HAND_BACK, sign, scene.to_read(2.2), partial(scene.announce, "pop", call))
        if opens and scene.devices:
            self._queue_opening(stage)
        self._queue_question_sign(stage)
        if view.current.practice and not studio.all_on_own_boards:
            self._queue(
                Beat.LESSON, stage.question, scene.to_read(2 * LESSON_LOOP), partial(voice.say, Call.LESSON)
            )

    def _queue_question_sign(self, stage: Stage) -> None:
        """A wall does not wait for the end of the reading, though its clock does."""
        studio, view = self._studio, self._studio.view
        sign, lines = stage.question, stage.spoken_question
        begin = partial(studio.scene.announce, "question", *lines)
        if way_of(view).match_point(view) and view.asked > 1 and not view.current.practice:
            line = studio.host.line_for(Cue.MATCH_POINT)
            sign, lines = replace(sign, label=line, pictures=("🏁",)), (line, *lines)
            begin = partial(studio.host.react, Cue.MATCH_POINT, *lines)
        seconds = max(1.6 + len(stage.reading.words) / 30, studio.audio.voice.seconds(*lines))
        if view.current.wall and not view.current.practice:
            seconds = _SIGN_BEFORE_A_WALL
        self._queue(Beat.QUESTION, sign, studio.scene.to_read(seconds), begin)

    def _queue_opening(self, stage: Stage) -> None:
        scene = self._studio.scene
        for each in stage.announcements:
            seconds = scene.to_read(max(each.seconds, scene.audio.voice.seconds(each.line)))
            self._queue(each.beat, each.sign, seconds, partial(scene.announce, each.sound, each.line))

    def _queue(self, beat: Beat, sign: Sign, seconds: float, begin: Act) -> None:
        def put_up() -> None:
            self._signs[beat] = sign
            begin()

        self._studio.timeline.add(beat, seconds, put_up, skippable=True)

    def _read_aloud(self, stage: Stage) -> None:
        self._studio.scene.announce("question", *stage.reading.lines)

    def _deal(self, stage: Stage) -> None:
        """A little one hears every tile, if there is time. Everybody hears those that have no picture."""
        studio, view = self._studio, self._studio.view
        studio.audio.play("deal")
        studio.host.perform(PRESENT)
        if stage.timing.brisk:
            self._read_over_tiles(stage)
        little_one = any(seat.little_one for seat in view.options.seats)
        every = little_one and not (view.current.practice or stage.go.round.hurried)
        studio.tile_reader.read(tile for tile in view.current.wall if tile and (every or not tile.picture))

    def _read_over_tiles(self, stage: Stage) -> None:
        studio, view = self._studio, self._studio.view
        lines = list(filter(None, (self._call_pads_back(), *stage.spoken_question)))
        if view.asked == 1 and view.current.wall and studio.scene.devices:
            lines.append(Call.ON_PHONE if studio.all_on_own_boards else how_to_pick(view))
        if way_of(view).match_point(view):
            studio.host.react(Cue.MATCH_POINT, studio.host.line_for(Cue.MATCH_POINT), *lines)
        else:
            studio.audio.voice.say(*lines)

    def _start_clock(self) -> None:
        self._studio.do(flow.StartClock())
        self.first_reading = self._studio.audio.voice.speaking

    def _call_pads_back(self) -> Call | None:
        """What to say before a question, if the pads' own players answer first and others still have them."""
        studio = self._studio
        users, studio.last_to_use = studio.last_to_use, {}
        lent = [pad for pad, user in users.items() if user.sharer or user.device != pad]
        if not lent or studio.view.current.answer_by is AnswerBy.WRITE:  # each writer is called by name
            return None
        return Call.HAND_BACK if len(lent) == 1 else Call.HAND_ALL_BACK
