"""The score of every effect, and how loud it should be. Good news rises; going back falls."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from numpy.random import Generator

from .instruments import Wave, bell, block, brush, drum, fade, glide, horn, marimba, mix, pop, swish


class Level(IntEnum):
    """Loudness in dB, as mastering.loudness measures it: the oftener heard, the quieter."""

    CONSTANT = -30
    FREQUENT = -27
    EVENT = -21
    CHEER = -17


@dataclass(frozen=True)
class Effect:
    level: Level
    play: Callable[[Generator], Wave]


def tune(instrument: Callable[[str, float], Wave], notes: str, step: float, ring: float) -> Wave:
    """Notes `step` seconds apart (a chord when zero), each ringing for `ring` seconds."""
    return mix(*[(n * step, 1, instrument(note, ring)) for n, note in enumerate(notes.split())])


def deal(rng: Generator) -> Wave:
    notes = ["G4", "A4", "C5", "D5", "E5", "G5", "A5", "C6"]
    cubes = [
        (n * 0.04 + rng.uniform(0, 0.022), rng.uniform(0.4, 0.9), block(notes[n // 5 + rng.integers(4)]))
        for n in range(24)
    ]
    return mix(*cubes, (1.0, 0.8, block("C5")), (1.0, 0.6, marimba("C5", 0.2)))


def breath(rng: Generator) -> Wave:
    """A swelling roll left unresolved, for the reveal to answer."""
    taps = [(n * 0.04, (0.2 + 0.8 * (n / 26) ** 1.5) * (1 - n % 2 / 5), drum(rng, "G3")) for n in range(27)]
    return mix(*taps)


def call(rng: Generator) -> Wave:
    return mix(
        (0, 0.6, tune(horn, "G4 D5", 0, 0.1)),
        (0.11, 0.7, tune(horn, "G4 C5 E5", 0, 0.42)),
        (0.11, 0.6, drum(rng, "C3")),
        (0.11, 0.5, bell("C6", 0.6)),
    )


def line(_: Generator) -> Wave:
    return mix(
        (0, 1, tune(marimba, "C5 D5 E5 G5 A5", 0.075, 0.35)),
        (0.4, 0.6, tune(bell, "C6 E6 G6", 0.04, 0.85)),
        (0.4, 0.6, tune(marimba, "C4 G4", 0, 0.7)),
    )


def win(rng: Generator) -> Wave:
    melody = [(0, "G4", 0.12), (0.13, "C5", 0.12), (0.26, "D5", 0.12), (0.39, "E5", 0.24)]
    melody += [(0.65, "C5", 0.12), (0.78, "A5", 0.24), (1.04, "B5", 0.24), (1.3, "C6", 0.95)]
    chords = [(0.39, "C4 G4", 0.4), (0.78, "F4 C5", 0.4), (1.04, "G4 D5", 0.4), (1.3, "C3 C4 G4", 1.1)]
    return mix(
        *[(start, 0.9, horn(note, length)) for start, note, length in melody],
        *[(start, 0.4, marimba(note)) for start, note, _ in melody],
        *[(start, 0.45, tune(marimba, notes, 0, length)) for start, notes, length in chords],
        *[(start, 0.4, drum(rng, "C3")) for start, _, _ in chords],
        (1.3, 0.45, tune(horn, "E5 G5", 0, 0.95)),
        (1.4, 0.25, tune(bell, "C6 E6 G6 C7", 0.1, 0.8)),
    )


def match(_: Generator) -> Wave:
    return mix((0, 1, tune(bell, "G5 C6", 0.12, 0.75)), (0.12, 0.5, tune(marimba, "C4 E5", 0, 0.55)))


def triple(_: Generator) -> Wave:
    return mix(
        (0, 1, tune(bell, "G5 C6 E6", 0.12, 0.8)),
        (0.24, 0.55, tune(marimba, "C4 G4 E5", 0, 0.7)),
        (0.42, 0.35, tune(bell, "G6 E6 G6 C7", 0.07, 0.65)),
    )


def buzzer(_: Generator) -> Wave:
    """A toy train's two toots, so running out of time startles nobody."""
    return mix((0, 1, tune(horn, "E4 G4", 0, 0.2)), (0.25, 1, tune(horn, "C4 E4", 0, 0.6)))


def remix(rng: Generator) -> Wave:
    return mix(
        (0, 0.7, swish(rng, 400, 2000, 0.4)),
        (0.3, 0.7, swish(rng, 2000, 500, 0.4)),
        (0, 0.6, tune(marimba, "C5 G5 D5 A5 E5 C6 G5 D5 A5 C6", 0.06, 0.28)),
    )


def wash_out(rng: Generator) -> Wave:
    bubbles = [(0.12 + n * 0.13, 0.5, pop(slide)) for n, slide in enumerate(["E5 C6", "C5 A5", "A4 E5"])]
    return mix((0, 1, swish(rng, 2200, 300, 0.9)), *bubbles, (0.55, 0.6, marimba("C4", 0.45)))


def award(rng: Generator) -> Wave:
    return mix(
        (0, 0.6, tune(horn, "G4 C5 E5", 0.08, 0.09)),
        (0.24, 0.45, tune(horn, "C5 E5 G5", 0, 0.55)),
        (0.24, 0.5, drum(rng, "C3")),
        (0.24, 0.4, marimba("C4", 0.6)),
        (0.28, 0.3, tune(bell, "C6 E6 G6 A6 G6 C7", 0.055, 0.5)),
    )


def reward(rng: Generator) -> Wave:
    """A present bursts, and a fanfare climbs out of it."""
    return mix(
        (0, 0.8, pop("C4 C6", 0.12)),
        (0, 0.6, drum(rng, "C3")),
        (0.1, 0.7, tune(horn, "C5 E5 G5 E5 G5", 0.11, 0.11)),
        (0.68, 0.5, tune(horn, "E5 G5 C6", 0, 0.8)),
        (0.68, 0.5, tune(marimba, "C3 C4 G4", 0, 0.9)),
        (0.72, 0.3, tune(bell, "C6 E6 G6 C7 G6 E6 G6 C7", 0.07, 0.6)),
    )


def lullaby(_: Generator) -> Wave:
    return mix(
        (0, 1, tune(bell, "G5 E5 A5 G5 E5 D5 C5", 0.42, 1.1)), (2.52, 0.5, tune(marimba, "C4 G4", 0, 1.1))
    )


def aww(_: Generator) -> Wave:
    """A falling minor third, as a parent calls a name, that lands inside the home chord."""
    return mix(
        (0, 0.8, fade(glide("E5 G5 G5 G5", 0.22), 0.04, 0.08)),
        (0.2, 0.8, fade(glide("F5 E5 E5 E5 E5", 0.48), 0.04, 0.4)),
        (0.22, 0.5, tune(marimba, "C4 G4", 0, 0.5)),
    )


def _over(first: Wave, start: float, second: Wave, gain: float = 1.0) -> Wave:
    return mix((0, 1, first), (start, gain, second))


EFFECTS = {
    "move": Effect(Level.CONSTANT, lambda _: marimba("G5", 0.08)),
    "key": Effect(Level.CONSTANT, lambda rng: _over(block("C6", 0.05), 0, brush(rng, 1800, 0.03), 0.6)),
    "select": Effect(Level.FREQUENT, lambda _: tune(marimba, "G5 C6", 0.055, 0.18)),
    "back": Effect(Level.FREQUENT, lambda _: tune(marimba, "E5 C5", 0.06, 0.18)),
    "refuse": Effect(Level.FREQUENT, lambda _: tune(marimba, "G4 G4", 0.11, 0.14)),
    "undo": Effect(Level.FREQUENT, lambda _: _over(glide("A5 C5", 0.13), 0.11, marimba("G4", 0.16))),
    "turn": Effect(Level.FREQUENT, lambda rng: _over(swish(rng, 700, 1500, 0.09), 0.05, block("E5"))),
    "whoosh": Effect(Level.FREQUENT, lambda rng: swish(rng, 350, 1800, 0.35)),
    "flip": Effect(Level.FREQUENT, lambda rng: _over(swish(rng, 800, 2600, 0.13), 0.1, pop("C5 G5"), 0.7)),
    "tick": Effect(Level.FREQUENT, lambda _: block("G5", 0.09)),
    "peg": Effect(Level.FREQUENT, lambda _: _over(pop("G4 G5", 0.06), 0.035, block("C6", 0.07), 0.7)),
    "chip": Effect(Level.FREQUENT, lambda _: _over(block("E6", 0.06), 0.05, block("G6", 0.09), 0.6)),
    "pop": Effect(Level.FREQUENT, lambda _: _over(pop("G4 C5 C6", 0.07), 0.05, pop("E5 E6", 0.05), 0.35)),
    "join": Effect(Level.EVENT, lambda _: _over(pop("C4 C5"), 0.06, tune(marimba, "E5 G5 C6", 0.07, 0.35))),
    "leave": Effect(Level.EVENT, lambda _: tune(marimba, "G5 E5 C5", 0.09, 0.3)),
    "pause": Effect(Level.EVENT, lambda _: tune(bell, "C6 G5", 0.1, 0.35)),
    "clack": Effect(Level.EVENT, lambda _: _over(block("G5", 0.06), 0.022, block("C5", 0.15), 1.2)),
    "bounce": Effect(Level.EVENT, lambda _: pop("C4 G4 C5", 0.32, wobble=0.13)),
    "catch": Effect(Level.EVENT, lambda _: _over(pop("G5 G4", 0.07), 0.05, marimba("C5", 0.22))),
    "deal": Effect(Level.EVENT, deal),
    "run": Effect(Level.EVENT, lambda _: tune(marimba, "C5 E5 G5", 0.085, 0.45)),
    "breath": Effect(Level.EVENT, breath),
    "snatch": Effect(Level.EVENT, lambda rng: _over(swish(rng, 600, 2800, 0.18), 0.08, glide("G4 G6", 0.16))),
    "hammer": Effect(
        Level.EVENT, lambda rng: _over(drum(rng, "C3"), 0.01, tune(bell, "G5 D6", 0, 0.35), 0.7)
    ),
    "shield": Effect(Level.EVENT, lambda _: _over(glide("C4 C5", 0.2), 0.16, tune(bell, "C6 G6", 0, 0.5))),
    "remix": Effect(Level.EVENT, remix),
    "point": Effect(Level.EVENT, lambda _: _over(marimba("C6", 0.15), 0.06, bell("E6", 0.4))),
    "question": Effect(Level.EVENT, lambda _: _over(tune(marimba, "C5 G4 E5", 0.11, 0.3), 0.36, bell("A5"))),
    "hand": Effect(Level.EVENT, lambda _: _over(pop("C5 G5", 0.11), 0.08, bell("G5", 0.28), 0.7)),
    "no_match": Effect(Level.EVENT, lambda _: _over(marimba("A4", 0.35), 0.2, marimba("G4", 0.55), 0.9)),
    "wash_out": Effect(Level.EVENT, wash_out),
    "hint": Effect(Level.EVENT, lambda _: tune(bell, "A5 D6 G6", 0.08, 0.5)),
    "count": Effect(Level.EVENT, lambda _: _over(glide("G5", 0.18), 0, marimba("G4", 0.2), 0.6)),
    "peel": Effect(
        Level.EVENT,
        lambda rng: _over(swish(rng, 1200, 3600, 0.26), 0.22, tune(bell, "E6 G6", 0.07, 0.3), 0.7),
    ),
    "stick": Effect(Level.EVENT, lambda _: _over(pop("C5 C4", 0.07), 0.05, bell("C6", 0.25), 0.7)),
    "bonk": Effect(Level.EVENT, lambda _: _over(block("C5", 0.1), 0.01, pop("G4 C4 G4", 0.22, wobble=0.1))),
    "plop": Effect(Level.EVENT, lambda rng: _over(pop("C4 C6", 0.13), 0.08, swish(rng, 2600, 900, 0.2), 0.4)),
    "merge": Effect(Level.EVENT, lambda _: _over(pop("C4 G5", 0.14), 0.1, tune(bell, "E6 G6", 0.05, 0.3))),
    "teeter": Effect(Level.EVENT, lambda _: glide("G4 E5 G4 G5 A4 E5", 0.9, wobble=0.04)),
    "squish": Effect(Level.EVENT, lambda _: _over(glide("C6 C4", 0.65), 1.3, pop("C4 G4 C5", 0.32, 0.13))),
    "bubbles": Effect(
        Level.EVENT, lambda _: mix(*[(n * 0.2, 1, pop(f"C4 {to}5")) for n, to in enumerate("CEDGE")])
    ),
    "toot": Effect(
        Level.EVENT, lambda _: _over(tune(horn, "E5 G5", 0, 0.1), 0.16, tune(horn, "E5 G5", 0, 0.2))
    ),
    "tug": Effect(Level.EVENT, lambda _: glide("C4 G4 D4 A4", 0.45, wobble=0.12)),
    "lullaby": Effect(Level.EVENT, lullaby),
    "aww": Effect(Level.EVENT, aww),
    "buzzer": Effect(Level.EVENT, buzzer),
    "award": Effect(Level.CHEER, award),
    "reward": Effect(Level.CHEER, reward),
    "call": Effect(Level.CHEER, call),
    "line": Effect(Level.CHEER, line),
    "match": Effect(Level.CHEER, match),
    "triple": Effect(Level.CHEER, triple),
    "win": Effect(Level.CHEER, win),
}

# What is heard again and again gets two more takes, this many cents off: too few to sound out of key.
VARIED = ("move", "key", "turn", "flip", "peg", "chip", "pop", "clack", "catch")
CENTS = {"-2": -30, "-3": 30}
# Each file's effect, and its cents.
TAKES = {name: (name, 0) for name in EFFECTS}
TAKES |= {name + suffix: (name, cents) for name in VARIED for suffix, cents in CENTS.items()}
