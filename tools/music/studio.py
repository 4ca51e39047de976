"""Plays a score on a circle of tape: whatever rings past the end, reverb included, lands on the beginning."""

import numpy as np
from numpy.random import Generator

from tools.music import band
from tools.music.scores import Part, Score
from tools.sound.instruments import RATE, Wave, clock, fade
from tools.sound.mastering import loudness
from tools.sound.meters import lufs

LUFS = -20.0
_ROOM_SECONDS = 1.3  # to fall by 60 dB
_WET = 0.22
_UPBEAT = RATE // 50  # the file begins this much before the first beat, whose attack then masks the seam


def _seconds(score: Score, beat: float) -> float:
    whole, part = divmod(beat, 1)
    return float(whole + np.interp(part, [0, 0.5, 1], [0, score.swing, 1])) * 60 / score.tempo


def track(score: Score, part: Part, rng: Generator) -> Wave:
    """One player, a little loose in time and touch."""
    tape = np.zeros(round(_seconds(score, score.beats) * RATE))
    for note in score.notes(part):
        start, end = _seconds(score, note.beat), _seconds(score, note.beat + note.beats)
        wave = part.instrument(440 * 2 ** ((note.pitch - 69) / 12), end - start, rng)
        first = _UPBEAT + round((start + rng.uniform(0, 0.006)) * RATE)
        tape[(first + np.arange(len(wave))) % len(tape)] += note.force * rng.uniform(0.9, 1) * wave
    return tape * 10 ** ((part.level - loudness(tape)) / 20)


def _reverb(wave: Wave, rng: Generator) -> Wave:
    """Multiplying spectra of the loop's own length is a circular convolution."""
    t = clock(_ROOM_SECONDS)
    room = fade(rng.standard_normal(len(t)) * 10 ** (-3 * t / _ROOM_SECONDS), 0.04, 0.1)
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE)
    warm = hertz**2 / (hertz**2 + 200**2) / (1 + (hertz / 3_500) ** 2)
    response = np.fft.rfft(room / np.linalg.norm(room), len(wave)) * warm
    return np.fft.irfft(np.fft.rfft(wave) * response, len(wave))


def record(score: Score, rng: Generator) -> Wave:
    """Stereo samples, at `LUFS`."""
    tracks = [(part, track(score, part, rng)) for part in score.parts]
    send = sum(wave for part, wave in tracks if part.instrument not in (band.bass, band.kick))
    sides = [
        sum(wave * side((part.pan + 1) * np.pi / 4) for part, wave in tracks) + _WET * _reverb(send, rng)
        for side in (np.cos, np.sin)
    ]
    stereo = np.column_stack(sides)
    stereo -= stereo.mean(axis=0)
    return stereo * 10 ** ((LUFS - lufs(stereo)) / 20)
