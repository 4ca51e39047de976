"""How a pile moves: at a landing, at a match, and in each of the ways that a miss goes wrong."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import Rect, Vector2

from game.engine.tween import arc, ease_in_out, span
from game.match_game.host_lines import Cue
from game.match_game.screens.reveal.pile.arranging import Arrangement, Place
from game.rules.match_game.questions import Placement

HEADROOM = 30  # pixels above a pile, into which it may jump


@dataclass(frozen=True)
class Nudge:
    offset: Vector2 = field(default_factory=Vector2)
    angle: float = 0
    squash: float = 0
    mirrored: bool = False

    def __add__(self, other: "Nudge") -> "Nudge":
        offset, mirrored = self.offset + other.offset, self.mirrored != other.mirrored
        return Nudge(offset, self.angle + other.angle, self.squash + other.squash, mirrored)


@dataclass(frozen=True)
class Part:
    """It is the subject or one of the things, and knows the pile that it is in."""

    place: Place
    pile: Arrangement
    area: Rect
    number: int | None  # among the answers to this question
    winner: bool = False

    @property
    def is_subject(self) -> bool:
        return self.place is self.pile.subject

    @property
    def height(self) -> float:
        """It is 0 on the floor, and 1 at the top of the area."""
        return (self.area.bottom - self.place.centre.y) / self.area.height

    @property
    def side(self) -> int:
        return -1 if self.place.centre.x < self.pile.subject.centre.x else 1


Move = Callable[[Part, float], Nudge]  # it is given the seconds so far


@dataclass(frozen=True)
class Antic:
    cue: Cue  # what the host makes of it
    sound: str
    move: Move
    feeling: str = "💦"  # beside the subject's head


def _wave(seconds: float, period: float) -> float:
    return math.sin(seconds * math.tau / period)


def pressed(part: Part, squash: float) -> Nudge:
    """The subject is squashed with its feet where they were, and what it carries goes down with it."""
    subject = part.pile.subject
    carried = part.is_subject or part.place.placement in (Placement.ON, Placement.IN, Placement.FRONT)
    above_feet = min(subject.box.height, max(0.0, subject.box.bottom - part.place.centre.y))
    return Nudge(Vector2(0, squash * above_feet * carried), squash=squash * part.is_subject)


def spring(seconds: float) -> float:
    """Gives the squash of something that has just been hit."""
    return 0.2 * math.cos(seconds * math.tau / 0.34) * (1 - span(seconds, 0, 0.55))


def rejoice(part: Part, seconds: float) -> Nudge:
    t = seconds / 0.5 % 1
    hop = Nudge(Vector2(0, -HEADROOM * arc(span(t, 0, 0.75))), 8 * _wave(seconds, 1) * part.winner)
    return hop + pressed(part, 0.12 * arc(span(t, 0.75, 1)))


def _teeter(part: Part, seconds: float) -> Nudge:
    lean = _wave(seconds, 0.95) * (0.4 + 0.6 * span(seconds, 0, 1))
    if part.is_subject:
        return Nudge(Vector2(60 * lean * part.height**2, 0))
    return Nudge(Vector2(110 * lean * part.height**2, 14 * lean**2 * part.height), -20 * lean * part.height)


def _flatten(part: Part, seconds: float) -> Nudge:
    sinks = 0.42 * ease_in_out(span(seconds, 0.1, 0.7)) if seconds < 1.3 else -spring(seconds - 1.3) * 0.7
    return pressed(part, sinks) + Nudge(Vector2(4 * _wave(seconds, 0.12) * (0.5 < seconds < 1.3), 0))


def _ride(part: Part, seconds: float) -> Nudge:
    """The higher a part is, the further it lags."""
    room = max(0.0, min(240, (part.area.width - part.pile.box.width) / 2 - 80))
    along = -_wave(max(0.0, seconds - 0.14 * part.height), 1.9)
    bump = 10 * abs(_wave(seconds + part.height, 0.4))
    return Nudge(Vector2(room * along, -bump), 0 if part.is_subject else 8 * _wave(seconds, 0.8))


def _peep(part: Part, seconds: float) -> Nudge:
    if part.number is None:
        return Nudge(Vector2(5 * _wave(seconds, 0.3), 0))
    down = _wave(seconds, 0.9) * (-1) ** part.number
    return Nudge(Vector2(0, down * (0.4 * part.place.box.height if down > 0 else HEADROOM)), 8 * down)


def _juggle(part: Part, seconds: float) -> Nudge:
    """Each is tossed to the other side and back."""
    if part.number is None:
        return pressed(part, 0.12 * max(0.0, -_wave(seconds + 0.2, 0.8)))
    tosses, t = divmod(max(0.0, seconds - 0.3 * (part.side > 0)) / 0.8, 1)
    across = 2 * (part.pile.subject.centre.x - part.place.centre.x) * (1 - t if tosses % 2 else t)
    rise = (part.place.box.top - part.area.top) * arc(t)
    return Nudge(Vector2(across, -rise), 16 * part.side * arc(t))


def _dither(part: Part, seconds: float) -> Nudge:
    """The subject turns from one side to the other, and what it looks at jumps up and down."""
    towards = -_wave(seconds, 1.1)
    if part.number is None:
        return Nudge(Vector2(46 * towards, -14 * abs(_wave(seconds, 0.55))), mirrored=towards > 0)
    eager = max(0.0, towards * part.side)
    return Nudge(Vector2(0, -HEADROOM * eager * abs(_wave(seconds, 0.55))), 12 * eager * part.side)


def _whirl(part: Part, seconds: float) -> Nudge:
    if part.number is None:
        return Nudge(Vector2(8, 0).rotate(seconds * 500))
    out = part.place.centre - part.pile.subject.centre - part.pile.subject.outline.middle
    return Nudge(out.rotate(720 * ease_in_out(span(seconds, 0, 1.7))) - out, 12 * _wave(seconds, 0.8))


_TEETER = Antic(Cue.TEETERING, "teeter", _teeter)
_FLATTEN = Antic(Cue.SQUASHED, "squish", _flatten, "💫")
MISSES: dict[Placement, tuple[Antic, ...]] = {
    Placement.ON: (_TEETER, _FLATTEN),
    Placement.IN: (Antic(Cue.PEEPING, "bubbles", _peep, "❕"),),
    Placement.UNDER: (Antic(Cue.RIDING, "toot", _ride), _TEETER),
    Placement.FRONT: (Antic(Cue.WHIRLING, "teeter", _whirl, "💫"),),
    Placement.BESIDE: (
        Antic(Cue.JUGGLING, "bubbles", _juggle),
        Antic(Cue.DITHERING, "teeter", _dither, "❔"),
    ),
}
