"""Turns chord charts, melodies and rhythm patterns into notes. Bars have four beats and `|` between them.

A melody has eight steps a bar and a pattern sixteen. In both, `.` is a rest and `-` holds the note before.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
# Semitones above the root. Chords of four notes leave the root to the bass.
_KINDS = {"": (0, 4, 7), "6": (4, 7, 9), "7": (4, 7, 10), "maj7": (4, 7, 11), "m7": (3, 7, 10)}
_KINDS["sus"] = (5, 7, 10)
_LOWEST_ROOT = 40  # E2, as MIDI counts
_LOWEST_VOICE = 55  # G3. Keeping every chord within one octave moves each voice by the smallest step.


@dataclass(frozen=True)
class Note:
    beat: float
    beats: float
    pitch: int
    force: float = 1.0


@dataclass(frozen=True)
class Chord:
    beat: float
    beats: float
    root: int
    voices: tuple[int, ...]  # lowest first


def _above(floor: int, pitch: int) -> int:
    return floor + (pitch - floor) % 12


def chords(chart: str) -> list[Chord]:
    found = []
    for bar, text in enumerate(chart.split("|")):
        beats = 4 / len(text.split())
        for place, name in enumerate(text.split()):
            root = _above(_LOWEST_ROOT, _LETTERS[name[0]])
            voices = sorted(_above(_LOWEST_VOICE, root + step) for step in _KINDS[name[1:]])
            found.append(Chord(4 * bar + place * beats, beats, root, tuple(voices)))
    return found


def _force(beat: float) -> float:
    return 1.0 if beat % 2 == 0 else 0.9 if beat % 1 == 0 else 0.8 if beat % 0.5 == 0 else 0.6


def melody(text: str) -> list[Note]:
    notes: list[Note] = []
    for bar, steps in enumerate(map(str.split, text.split("|"))):
        if len(steps) != 8:
            raise ValueError(f"a bar has eight steps, not {len(steps)}: {' '.join(steps)}")
        for place, step in enumerate(steps):
            if step == "-":
                notes[-1] = replace(notes[-1], beats=notes[-1].beats + 0.5)
            elif step != ".":
                pitch = _LETTERS[step[0]] + ("#" in step) + 12 * (int(step[-1]) + 1)
                notes.append(Note(4 * bar + place / 2, 0.5, pitch, _force(place / 2)))
    return notes


def _pitches(mark: str, chord: Chord, following: Chord) -> tuple[int, ...]:
    """x: the chord. 1 to 6: its voices, upwards. r, f, o: root, fifth, octave. >: towards the next root."""
    if mark == "x":
        return chord.voices
    if mark.isdigit():
        octave, voice = divmod(int(mark) - 1, 3)
        return (chord.voices[voice] + 12 * octave,)
    if mark == ">":
        tones = {_above(_LOWEST_ROOT, pitch) for pitch in (chord.root, *chord.voices)} - {following.root}
        return (min(sorted(tones), key=lambda tone: abs(tone - following.root)),)
    return ({"r": chord.root, "f": _above(_LOWEST_ROOT, chord.root + 7), "o": chord.root + 12}[mark],)


def pattern(text: str, harmony: list[Chord]) -> Iterator[Note]:
    """Repeats the pattern over the chords. A note that is held over a change moves to the new chord."""
    steps = text.replace("|", "").replace(" ", "")
    if len(steps) % 16:
        raise ValueError(f"a bar has sixteen steps: {text}")
    length = harmony[-1].beat + harmony[-1].beats
    for hit in re.finditer(r"[^.-]-*", steps * round(4 * length / len(steps))):
        for chord, following in zip(harmony, [*harmony[1:], harmony[0]], strict=True):
            start, end = max(hit.start() / 4, chord.beat), min(hit.end() / 4, chord.beat + chord.beats)
            if start < end:
                for pitch in _pitches(hit[0][0], chord, following):
                    yield Note(start, end - start, pitch, _force(start))
