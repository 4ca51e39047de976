"""What the host can do, as poses to go through.

Lengths are in faces. x runs towards the middle of the screen, and y runs down.
"""

from dataclasses import dataclass, replace

from game.engine.tween import ease_in_out, lerp

Spot = tuple[float, float]

QUIET_FACE = "🙂"


@dataclass(frozen=True)
class Pose:
    face: str = QUIET_FACE
    hand: Spot = (0.42, -0.02)  # from the hips, and leaning with them
    mic_hand: Spot = (-0.36, -0.3)
    lean: float = 0  # degrees
    hips: Spot = (0, -0.48)  # from the floor, as the feet are
    foot: Spot = (0.18, -0.06)
    back_foot: Spot = (-0.18, -0.06)
    hat_lift: float = 0
    holds_mic: bool = True

    def towards(self, other: "Pose", t: float) -> "Pose":
        def between(a: Spot, b: Spot) -> Spot:
            return lerp(a[0], b[0], t), lerp(a[1], b[1], t)

        return replace(
            other if t > 0.3 else self,
            hand=between(self.hand, other.hand),
            mic_hand=between(self.mic_hand, other.mic_hand),
            lean=lerp(self.lean, other.lean, t),
            hips=between(self.hips, other.hips),
            foot=between(self.foot, other.foot),
            back_foot=between(self.back_foot, other.back_foot),
            hat_lift=lerp(self.hat_lift, other.hat_lift, t),
        )


@dataclass(frozen=True)
class Act:
    poses: tuple[Pose, ...]  # with less motion, the last is held throughout
    beat: float  # seconds from one pose to the next
    repeats: bool = True  # or else the last is held
    seconds: float = 2.2

    def pose_at(self, seconds: float) -> Pose:
        count = len(self.poses)
        index, t = divmod(seconds / self.beat if self.repeats else min(seconds / self.beat, count - 1), 1)
        return self.poses[int(index) % count].towards(self.poses[int(index + 1) % count], ease_in_out(t))


_STANDING = Pose()
_POINTING = Pose(hand=(1.0, -0.75), lean=-4, foot=(0.3, -0.06))
_LEANING = Pose("😯", (0.6, 0.05), (-0.1, -0.2), 20, (-0.16, -0.42), (0.24, -0.06), (-0.4, -0.1))
_HIDING = Pose("😖", (0.21, -1.06), (-0.21, -1.06), hips=(0, -0.38), holds_mic=False)
_CROUCHING = Pose("😄", (0.6, 0), (-0.6, 0), hips=(0, -0.3))
_LEAPING = Pose("🤩", (0.8, -1.1), (-0.8, -1.0), 0, (0, -0.9), (0.42, -0.56), (-0.42, -0.56), 0.22)
_SHRUGGING = Pose("🤨", (0.82, -0.66), (-0.82, -0.6), -8, hat_lift=0.06)
_LAUGHING = Pose("😂", (0.14, -0.14), (-0.66, -0.3), -12, foot=(0.36, -0.16), hat_lift=0.1)
_STARTLED = Pose("😲", (0.74, -0.9), (-0.74, -0.8), hips=(0, -0.56), hat_lift=0.3)
_FLAT_OUT = Pose("😵‍💫", (0.86, -0.5), (-0.1, -0.1), -72, (0.68, -0.32), (1.0, -0.8), (1.06, -0.5), 0.04)
_WAVING = Pose("😄", (0.9, -1.0))

STAND = Act((replace(_STANDING, hips=(0, -0.45), hand=(0.46, -0.04)), _STANDING), 1.1)
PRESENT = Act((replace(_POINTING, hand=(0.94, -0.58)), _POINTING), 0.6, seconds=2.6)
LEAN_IN = Act((replace(_LEANING, lean=16), _LEANING), 0.5, seconds=3)
COVER_EYES = Act((replace(_HIDING, hips=(0.03, -0.36), foot=(0.1, -0.06)), _HIDING), 0.12)
JUMP = Act((_CROUCHING, _LEAPING), 0.26)
DANCE = Act(
    (
        Pose("😎", (-0.1, 0.1), (-0.7, -0.4), -8, (0.12, -0.4), back_foot=(-0.44, -0.2)),
        Pose("😎", (0.86, -1.2), (-0.5, -0.05), 8, (-0.12, -0.5), foot=(0.44, -0.2)),
    ),
    0.26,
)
KICK = Act(
    (
        Pose("😆", (0.9, -0.3), (-0.8, -0.9), 12, foot=(0.1, -0.06), back_foot=(-0.62, -0.6)),
        Pose("😆", (0.8, -1.0), (-0.9, -0.3), -12, foot=(0.62, -0.6), back_foot=(-0.1, -0.06)),
    ),
    0.3,
)
SHRUG = Act((replace(_SHRUGGING, hand=(0.7, -0.3), mic_hand=(-0.7, -0.3), lean=0), _SHRUGGING), 0.4)
LAUGH = Act((replace(_LAUGHING, lean=4, hips=(0, -0.4), foot=(0.2, -0.06), hat_lift=0), _LAUGHING), 0.2)
GASP = Act((_STANDING, _STARTLED, replace(_STARTLED, hips=(0, -0.48), hat_lift=0.1)), 0.2, repeats=False)
FAINT = Act(
    (_STARTLED, replace(_STARTLED, lean=12), _FLAT_OUT, replace(_FLAT_OUT, foot=(1.04, -1.0)), _FLAT_OUT),
    0.24,
    repeats=False,
)
WAVE = Act((replace(_WAVING, hand=(0.72, -1.2), lean=-4), _WAVING), 0.35)
