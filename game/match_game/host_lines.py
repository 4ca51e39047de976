"""What the host says about how things are going. An occasion's lines take turns, so none repeats soon."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import cycle
from random import Random

from game.match_game.flow import Moment


class Cue(Enum):
    BREATH = auto()  # before the board that decides
    PEOPLE_MATCH = auto()
    THREE_WAY = auto()
    CROWD = auto()  # four or more alike
    MATCH_POINT = auto()
    # What the answers are seen to do on the question's picture.
    TEETERING = auto()
    SQUASHED = auto()
    RIDING = auto()
    PEEPING = auto()
    JUGGLING = auto()
    DITHERING = auto()
    WHIRLING = auto()
    TUGGING = auto()
    ONE_EACH = auto()


Occasion = Cue | Moment

LINES: dict[Occasion, tuple[str, ...]] = {
    Cue.BREATH: (
        "Will it match?",
        "Here it comes.",
        "Cross your fingers!",
        "Drum roll, please!",
        "I can hardly look!",
        "Hold your breath!",
        "One more to turn.",
    ),
    # Up to three in one question, when six people make three pairs.
    Cue.PEOPLE_MATCH: (
        "You think alike!",
        "It's a match!",
        "Snap! The very same!",
        "Are you two reading minds?",
        "Like peas in a pod!",
        "Yes! You did it!",
        "Great minds think alike!",
        "What a team!",
    ),
    Cue.THREE_WAY: (
        "A three way match!",
        "Three of a kind!",
        "One, two, three alike!",
        "That's a triple!",
    ),
    Cue.MATCH_POINT: (
        "Match point!",
        "This one could win it!",
        "The finish line is in sight!",
        "It could all end here!",
    ),
    Cue.CROWD: ("What a big match!", "I don't believe it!"),
    Cue.TEETERING: ("Wibble, wobble!", "Steady! Steady!", "Nobody sneeze!"),
    Cue.SQUASHED: ("Ooh, that's heavy!", "Flat as a pancake!"),
    Cue.RIDING: ("Hold on tight!", "Mind my toes!"),
    Cue.PEEPING: ("Peekaboo!", "It's a bit of a squeeze!"),
    Cue.JUGGLING: ("Don't drop them!", "Up they go!"),
    Cue.DITHERING: ("Which one? Which one?", "Too much choice!"),
    Cue.WHIRLING: ("What a muddle!", "I'm getting dizzy!"),
    Cue.TUGGING: ("Let go! It's mine!", "Pull! Pull!", "Tug of war!"),
    Cue.ONE_EACH: ("One each! Well done!", "No squabbling at all!"),
    Moment.SCORE: (
        "Points on the board!",
        "Up goes the score!",
        "Nicely done!",
        "Good thinking!",
        "That's the way!",
    ),
    Moment.STREAK: (
        "You're on a roll!",
        "Another one! You're on fire!",
        "What a streak!",
        "Nobody can stop you!",
        "Again? That's amazing!",
    ),
    Moment.COMEBACK: (
        "What a comeback!",
        "Back in the game!",
        "That turns things around!",
        "Look who's back!",
    ),
    Moment.MISS: (
        "Not this time!",
        "Oops! Never mind.",
        "Well, I never!",
        "What a surprise!",
        "No match. Keep going!",
        "Oh, my wobbly hat!",
        "Good try, though!",
    ),
}


def match_cue(alike: int) -> Cue:
    return {2: Cue.PEOPLE_MATCH, 3: Cue.THREE_WAY}.get(alike, Cue.CROWD)


class HostLines:
    def __init__(self, seed: int) -> None:
        chance = Random(seed)
        self._next: dict[Occasion, Iterator[str]] = {
            occasion: cycle(chance.sample(lines, len(lines))) for occasion, lines in LINES.items()
        }

    def take(self, occasion: Occasion) -> str:
        return next(self._next[occasion])
