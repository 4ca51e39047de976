"""The three loops. Each is A, A again with a new ending, B and A, in C major like the effects."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tools.music import band
from tools.music.band import Instrument
from tools.music.notation import Note, chords, melody, pattern

BARS = 8  # in a section


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    level: float  # dB against the lead, as mastering.loudness measures it
    pan: float  # -1 is left
    sections: tuple[str, str, str, str]  # melodies or patterns; empty to sit one out
    melodic: bool = False


@dataclass(frozen=True)
class Score:
    tempo: int
    swing: float  # the share of a beat that its first half takes
    charts: tuple[str, str, str, str]
    parts: tuple[Part, ...]

    @property
    def beats(self) -> int:
        return 4 * BARS * len(self.charts)

    def notes(self, part: Part) -> Iterator[Note]:
        for place, (chart, text) in enumerate(zip(self.charts, part.sections, strict=True)):
            if text:
                notes = melody(text) if part.melodic else pattern(text, chords(chart))
                yield from (replace(note, beat=note.beat + 4 * BARS * place) for note in notes)


_HELD = "x---------------"


def _menu() -> Score:
    """A sunny stroll: marimba over an off-beat guitar, and a flute for the middle."""
    opening = "E5 - G5 E5 . C5 D5 E5 | G5 - - E5 . D5 B4 . | A4 - C5 F5 . A5 G5 F5 | D5 - - - . . G4 . |"
    asks = (
        opening + "E5 - G5 E5 . C5 D5 E5 | A5 - - G5 . E5 C5 . | D5 - F5 A5 . F5 E5 D5 | B4 - D5 - G5 - . ."
    )
    answers = opening + "G5 - E5 G5 A5 - E5 C5 | F5 - D5 C5 B4 - D5 . | C5 - - - . . . . | . . . . . G4 C5 E5"
    middle = "A5 - - - - - G5 F5 | G5 - - - D5 - . . | G5 - - - - - E5 D5 | E5 - - - C5 - . . |"
    middle += "F5 - - E5 D5 - A4 - | B4 - - D5 E5 - G5 - | A5 - - - F#5 - D5 - | G5 - - - - - . ."
    ends = opening + "G5 - E5 G5 C6 - A5 G5 | A5 - F5 D5 G5 - D5 . | C5 - - - . . . . | . . . . . G4 B4 D5"
    under = "G4 - - - - - - - | B4 - - - G4 - - - | F4 - - - A4 - - - | B4 - - - - - . . |"
    under += "B4 - - - C5 - - - | A4 - - - G4 - F4 - | E4 - - - G4 - A4 - | G4 - - - . . . ."
    first, second = "C | Em7 | F | G |", "Em7 Am7 | Dm7 G7 | C |"
    strum, walk = "..x...x-..x...x.", "r--.....f--..... r--.....f--.>--."
    shake = "r.r.r.r.r.r.r.r."
    back = "....r.......r... " * 7 + "....r.....r.r.r."
    return Score(
        112,
        0.6,
        (
            first + "C | Am7 | Dm7 | G7",
            first + second + "C",
            "F | G | Em7 | Am7 | Dm7 | Em7 | D7 | Gsus G7",
            first + second + "G",
        ),
        (
            Part(band.marimba, 0, 0.15, (asks, answers, "", ends), melodic=True),
            Part(band.flute, -2, 0.1, ("", "", middle, ""), melodic=True),
            Part(band.clarinet, -11, -0.3, ("", under, "", under), melodic=True),
            Part(band.guitar, -6, -0.45, (strum, strum, "1-2-3-4-3-2-3-2-", strum)),
            Part(band.strings, -13, 0.45, ("", "", _HELD, _HELD)),
            Part(band.bass, -12, 0, (walk, walk, "r-----r.f---->-.", "r--.f--.r--.>--.")),
            Part(band.kick, -24, 0, ("r.......r.......",) * 4),
            Part(band.snare, -17, -0.1, ("", back, "", back)),
            Part(band.shaker, -21, 0.5, (shake,) * 4),
        ),
    )


def _cubes() -> Score:
    """On tiptoe down the scale, with gaps to think in. The middle wonders about in A Dorian."""
    opening = "A4 . C5 . E5 - D5 C5 | B4 . G4 . . . . . | A4 . D5 . F5 - E5 D5 | E5 . C5 . . . . . |"
    asks = opening + "A4 . C5 . E5 - G5 A5 | G5 - E5 . C5 - E5 . | D5 - - . A4 . C5 . | D5 - - - - - . ."
    answers = opening + "A5 - G5 . E5 - C5 . | F5 - D5 . B4 - D5 . | C5 - - - - - . . | . . . . . . . ."
    echo = ". . . . . . . . | . . . . B5 G5 E5 - | . . . . . . . . | . . . . G5 E5 C5 - |"
    echo += ". . . . . . . . | . . . . . . . . | . . . . E5 - G5 - | C6 - - - G5 - - -"
    middle = "E5 - - - A5 - G5 E5 | F#5 - - - D5 - - - | E5 - - - C5 - D5 E5 | A4 - - - - - . . |"
    middle += "C5 - E5 - A5 - - - | G5 - E5 - B4 - - - | A4 - D5 - F5 - E5 D5 | C5 - - - B4 - - -"
    first, second = "Fmaj7 | Em7 | Dm7 | C |", "Fmaj7 | Dm7 G7 | C | C"
    ripple, tiptoe = "1-3-2-3-1-3-2-3- 1-3-2-3-..2-3---", "r-....f.r-...... r-....f.r-..>-.."
    taps = "......1.....3.1. ......1...3.3.1."
    return Score(
        98,
        0.54,
        (
            first + "Fmaj7 | Em7 Am7 | Dm7 | Gsus G",
            first + second,
            "Am7 | D7 | Am7 | D7 | Fmaj7 | Em7 | Dm7 | Gsus G",
            first + second,
        ),
        (
            Part(band.clarinet, -1, 0.1, (asks, answers, "", ""), melodic=True),
            Part(band.vibes, 0, 0.2, ("", "", middle, ""), melodic=True),
            Part(band.marimba, 0, 0.1, ("", "", "", answers), melodic=True),
            Part(band.vibes, -6, 0.5, ("", echo, "", ""), melodic=True),
            Part(band.flute, -6, 0.4, ("", "", "", echo), melodic=True),
            Part(band.kalimba, -7, -0.45, (ripple, ripple, "", ripple)),
            Part(band.guitar, -7, -0.4, ("", "", "x-----x---..x-..", "")),
            Part(band.strings, -14, 0.4, ("", _HELD, _HELD, _HELD)),
            Part(band.bass, -12, 0, (tiptoe, tiptoe, "r-----..f---->-.", tiptoe)),
            Part(band.bongo, -16, 0.35, ("", taps, taps, taps)),
            Part(band.shaker, -23, -0.5, ("..r...r...r...r.",) * 4),
        ),
    )


def _match_game() -> Score:
    """Studio brass over a bouncing bass. Two beats a second, the pace of the clock."""
    opening = "G4 A4 . C5 . E5 - . | . . E5 G5 E5 - C5 . | A4 C5 . D5 . F5 - . | . . D5 F5 D5 - B4 . |"
    asks = opening + "G5 - . E5 . D5 E5 . | C#5 - . E5 . G5 - . | F5 - . D5 . A4 C5 . | D5 - - - . . . ."
    answers = opening + "G5 - . G5 A5 - G5 E5 | F5 - . D5 G5 - . D5 | C5 - - . C5 . . . | . . . . . . . ."
    second = "E4 G4 . A4 . C5 - . | . . C5 E5 C5 - A4 . | F4 A4 . A4 . D5 - . | . . B4 D5 B4 - G4 . |"
    second += "E5 - . E5 E5 - E5 C5 | D5 - . A4 B4 - . B4 | G4 - - . G4 . . . | . . . . . . . ."
    middle = "A5 - - G5 - - E5 - | C5 - - - . C5 D5 E5 | G5 - - E5 - - D5 - | C5 - - - . A4 C5 E5 |"
    middle += "F5 - - E5 - - D5 - | G5 - - E5 - - B4 - | D5 - F#5 - A5 - - - | G5 - - - F5 - D5 -"
    fill = ". . . . . . . . |" * 7 + ". G5 A5 G5 . D5 - ."
    first, ending = "C6 | Am7 | Dm7 | G7 |", "Em7 Am7 | Dm7 G7 | C6 |"
    stabs, bounce = "x-.x-.x-..x..x-. ..x..x-...x-.x..", "r-.r..o.r-.f-.r. r-.r..o.r-.f-.>."
    back = "....r.......r... " * 7 + "....r....r.rr.rr"
    taps = "..3...11..3...1."
    return Score(
        120,
        0.5,
        (
            first + "Em7 | A7 | Dm7 | G7",
            first + ending + "C7",
            "Fmaj7 | Fmaj7 | Em7 | Am7 | Dm7 | Em7 | D7 | Gsus G7",
            first + ending + "Gsus G7",
        ),
        (
            Part(band.brass, 0, 0.15, (asks, answers, "", answers), melodic=True),
            Part(band.brass, -6, -0.25, ("", second, "", second), melodic=True),
            Part(band.vibes, 0, 0.2, ("", "", middle, fill), melodic=True),
            Part(band.piano, -5, -0.45, (stabs, stabs, "x-----x-----x-..", stabs)),
            Part(band.guitar, -12, 0.55, ("", "", "..1.2.3...3.2.4.", "..4...45..6...5.")),
            Part(band.strings, -12, 0.4, ("", "", _HELD, "")),
            Part(band.bass, -9, 0, (bounce, bounce, "r-..o-r.r-..o->.", bounce)),
            Part(band.kick, -19, 0, ("r...r...r...r...",) * 4),
            Part(band.snare, -12, -0.1, (back,) * 4),
            Part(band.bongo, -16, 0.4, ("", taps, taps, taps)),
            Part(band.shaker, -19, 0.5, ("r.rrr.rrr.rrr.rr",) * 4),
        ),
    )


SCORES = {"menu": _menu(), "cubes": _cubes(), "match-game": _match_game()}
