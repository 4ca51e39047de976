"""The host, who talks, and acts out what happens."""

from dataclasses import replace
from itertools import cycle

from pygame.typing import Point

from game.engine.audio.mixer import Audio
from game.engine.tween import ease_in_out, span
from game.match_game.art.decor import Decor
from game.match_game.flow import Moment
from game.match_game.host_lines import Cue, HostLines, Occasion
from game.match_game.screens.studio import host_acts as acts
from game.match_game.screens.studio.host_acts import QUIET_FACE, Act, Pose
from game.match_game.screens.studio.host_body import paint_host
from game.storage.settings import Settings
from game.ui.painter import Painter

# An occasion's acts take turns, as its lines do.
_ACTS: dict[Occasion, tuple[Act, ...]] = {
    Cue.BREATH: (acts.COVER_EYES, acts.LEAN_IN),
    Cue.PEOPLE_MATCH: (acts.JUMP, acts.DANCE, acts.KICK),
    Cue.THREE_WAY: (acts.KICK, acts.FAINT),
    Cue.CROWD: (acts.FAINT,),
    Cue.MATCH_POINT: (acts.GASP,),
    Cue.TEETERING: (acts.COVER_EYES, acts.GASP),
    Cue.SQUASHED: (acts.LAUGH, acts.GASP),
    Cue.RIDING: (acts.WAVE, acts.LAUGH),
    Cue.PEEPING: (acts.LAUGH, acts.LEAN_IN),
    Cue.JUGGLING: (acts.GASP, acts.COVER_EYES),
    Cue.DITHERING: (acts.SHRUG,),
    Cue.WHIRLING: (acts.FAINT, acts.LAUGH),
    Cue.TUGGING: (acts.LAUGH, acts.COVER_EYES),
    Cue.ONE_EACH: (acts.DANCE, acts.JUMP),
    Moment.SCORE: (acts.JUMP, acts.DANCE),
    Moment.STREAK: (acts.DANCE,),
    Moment.COMEBACK: (acts.KICK,),
    Moment.MISS: (acts.SHRUG, acts.LAUGH),
}
_TALKING = "😃"
_FLAPS = 2.5  # times a second that the mouth opens
_CHANGE_SECONDS = 0.18  # from one act into the next


class Host:
    def __init__(self, settings: Settings, audio: Audio, seed: int, decor: Decor) -> None:
        self._settings = settings
        self._decor = decor
        self._voice = audio.voice
        self._lines = HostLines(seed)
        self._next_act = {occasion: cycle(each) for occasion, each in _ACTS.items()}
        self.act = acts.STAND
        self._seconds = 0.0  # of that act
        self._pose_before = Pose()

    def line_for(self, occasion: Occasion) -> str:
        """A line is taken ahead of time, so that a beat can be as long as its line."""
        return self._lines.take(occasion)

    def react(self, occasion: Occasion, *lines: str) -> None:
        self.act_out(occasion)
        self._voice.say(*lines)

    def act_out(self, occasion: Occasion) -> None:
        self.perform(next(self._next_act[occasion]))

    def perform(self, act: Act) -> None:
        self._pose_before, self.act, self._seconds = self._pose, act, 0.0

    def update(self, dt: float) -> None:
        self._seconds += dt * self._settings.speed
        if self.act is not acts.STAND and self._seconds > self.act.seconds:
            self.perform(acts.STAND)

    @property
    def _pose(self) -> Pose:
        if self._settings.reduced_motion:
            return self.act.poses[-1]
        changed = ease_in_out(span(self._seconds, 0, _CHANGE_SECONDS))
        return self._pose_before.towards(self.act.pose_at(self._seconds), changed)

    def paint(self, paint: Painter, centre: Point, size: int, seconds: float) -> None:
        """`centre` and `size` are the face's. It can reach 1.4 faces to each side, 1.9 up and 1.7 down."""
        pose = self._pose
        flapping = self._voice.speaking and (paint.settings.reduced_motion or seconds * _FLAPS % 1 < 0.55)
        if flapping and pose.face == QUIET_FACE:
            pose = replace(pose, face=_TALKING)
        paint_host(paint, self._decor, pose, centre, size)


def paint_waving_host(paint: Painter, decor: Decor, centre: Point, size: int, seconds: float) -> None:
    """The host stands like this where no game is going on."""
    pose = acts.WAVE.poses[-1] if paint.settings.reduced_motion else acts.WAVE.pose_at(seconds)
    paint_host(paint, decor, pose, centre, size)
