"""What the lesson says and asks for, in order. It has only what belongs to the game that will be played."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.cubes.flow import Options, State, lessons
from game.cubes.flow.lessons import Practice
from game.engine.wording import Calls
from game.rules.cubes.grid import SEATS, mirror, other


class Step(Calls):
    GOAL = "Line up five alike on your side!"
    OWN_CARD = "Five of a picture on your own card score two stars!"
    KEEP_SECRET = "In the real game, keep your cards secret!"
    AIM = "Move to the finger. The cube turns itself!", "", "On your phone, tap the cube with the finger."
    HOP = (
        "Three slots glow for you. Hop to the finger!",
        "Three slots glow for you. Find the finger!",
        "Three slots glow on your phone. Tap the finger!",
    )
    PUSH = "Press the bottom button to push it in!", "Click it to push it in!", "Tap it again to push it in!"
    SIDES = "One cube, two sides! It shows on their side too."
    FALLEN = "The old cube falls out for the other player."
    SHIELD = "Four alike get a shield."
    HAMMER = "Break their line! Push here, with a hammer."
    BLOCK = "They have four! Push here to break their line."
    MEND = "Your line is broken! Build it up again."
    FIFTH = "Now push in your fifth!"
    RISK = "Careful! If their card shows your picture, they snatch your five."
    CALL = (
        "Five! Press the bottom button to call MATCH!",
        "Five! Click your side to call match!",
        "Five! Tap MATCH on your phone!",
    )
    CARD = "Look! Their picture is on your card."
    SNATCH = "Finish their line for them, and snatch it!"
    HINTS = (
        "Stuck? Press the top button for a hint. You get three.",
        "Stuck? Click the light bulb for a hint. You get three.",
        "Stuck? Tap the light bulb for a hint. You get three.",
    )
    DONE = "Now you know how to play!"


PICTURES = {
    Step.GOAL: "🖐️",
    Step.OWN_CARD: "⭐",
    Step.KEEP_SECRET: "🤫",
    Step.AIM: "🎯",
    Step.HOP: "🤲",
    Step.PUSH: "👉",
    Step.SIDES: "👀",
    Step.FALLEN: "🫴",
    Step.SHIELD: "🛡️",
    Step.HAMMER: "🔨",
    Step.BLOCK: "💥",
    Step.MEND: "🧱",
    Step.FIFTH: "🖐️",
    Step.RISK: "🫳",
    Step.CALL: "📣",
    Step.CARD: "👀",
    Step.SNATCH: "🫳",
    Step.HINTS: "💡",
    Step.DONE: "🎓",
}

Slots = tuple[int, ...]


@dataclass(frozen=True)
class Cue:
    """It is meant for one seat. Unless it asks for a push or the call, it is only watched."""

    step: Step
    seat: int
    near: Slots = ()  # the cubes to look at on that seat's side
    far: Slots = ()  # and on the other
    cards: int | None = None  # the seat whose cards to look at
    practice: Practice | None = None
    deal: State | None = None  # the position from which it begins, if that is a new one

    @property
    def watched(self) -> bool:
        return self.practice is None and self.step is not Step.CALL


def script(options: Options, people: Sequence[int]) -> list[Cue]:
    """`people` are the seats that are not the computer's. Whoever has the helping hand goes first."""
    unhelped = [seat for seat in people if not options.helping_hand.best_lit(seat)]
    first = min(people, key=lambda seat: seat in unhelped)
    # Two who are well matched see a five snatched, so that each has something to cheer.
    cues = list(_making_five(options, first, snatched=len(unhelped) == len(SEATS) and not options.tournament))
    # It takes a known card and a line in view to snatch on purpose, and no lit slot does that.
    if options.tournament and not options.secret_sides and unhelped:
        cues += _snatching(options, unhelped[-1])
    last = [] if options.rulebook else [Cue(Step.HINTS, first)]
    return [*cues, *last, Cue(Step.DONE, first)]


def _lines(first: int) -> tuple[Slots, Slots]:
    own, theirs = (tuple(mirror(slot, first) for slot in it) for it in (lessons.OWN_LINE, lessons.THEIR_LINE))
    return own, theirs


def _making_five(options: Options, first: int, snatched: bool) -> Iterator[Cue]:
    exercise, second, (own, theirs) = (
        lessons.line_exercise(options, first, snatched),
        other(first),
        _lines(first),
    )
    fourth, their_fourth, *blocking, fifth = exercise.pushes
    yield Cue(Step.GOAL, first, own, deal=exercise.state)
    if options.tournament:
        yield Cue(Step.OWN_CARD, first, own, cards=first)
    if options.secret_cards:
        yield Cue(Step.KEEP_SECRET, first, cards=first)
    yield Cue(Step.HOP if fourth.lit else Step.AIM, first, practice=fourth)
    if not options.secret_sides:
        yield Cue(Step.SIDES, first, (fourth.push.slot,), (fourth.push.slot,))
    yield Cue(Step.FALLEN, first)
    yield Cue(Step.AIM, second, practice=their_fourth)
    if blocking:
        block, mend = blocking
        breaking = Cue(Step.BLOCK, first, far=theirs, practice=block)
        if options.house.hammers:
            yield Cue(Step.SHIELD, first, own, theirs)
        yield replace(breaking, step=Step.HAMMER) if options.house.hammers else breaking
        yield Cue(Step.MEND, second, practice=mend)
    yield Cue(Step.FIFTH, first, practice=fifth)
    yield Cue(Step.RISK, first, own, cards=second)
    yield Cue(Step.CALL, first)


def _snatching(options: Options, snatcher: int) -> Iterator[Cue]:
    exercise, (_, theirs) = lessons.snatch_exercise(options, snatcher), _lines(snatcher)
    yield Cue(Step.CARD, snatcher, far=theirs, cards=snatcher, deal=exercise.state)
    yield Cue(Step.SNATCH, snatcher, far=theirs, practice=exercise.pushes[0])
    yield Cue(Step.CALL, other(snatcher))
