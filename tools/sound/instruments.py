"""Toy instruments. Each returns mono samples that start and end at zero."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Wave = NDArray[np.float64]
RATE = 44_100
# Only the white keys exist, so sounds that overlap stay in C major.
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
HIGHEST_PARTIAL_HZ = 9_000


def hertz(note: str) -> float:
    """The pitch of a note such as "C5"."""
    return float(440 * 2 ** (SEMITONES_FROM_A[note[0]] / 12 + int(note[1]) - 4))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def fade(wave: Wave, rise: float, fall: float) -> Wave:
    """Ease both ends, because a step in the waveform is heard as a click."""
    t = clock(len(wave) / RATE)
    ramps: Wave = np.sin(np.minimum(t / rise, 1) * np.pi / 2) * np.sin(
        np.minimum(t[::-1] / fall, 1) * np.pi / 2
    )
    return wave * ramps**2


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Add up parts given as (start in seconds, gain, samples)."""
    total = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in parts))
    for start, gain, wave in parts:
        first = round(start * RATE)
        total[first : first + len(wave)] += gain * wave
    return total


def detune(wave: Wave, cents: float) -> Wave:
    """Play faster or slower, like a tape."""
    count = round(len(wave) / 2 ** (cents / 1200))
    return np.fft.irfft(np.fft.rfft(wave), count) if cents else wave


def struck(note: str, seconds: float, partials: list[tuple[float, float, float]]) -> Wave:
    """A struck body; a partial is (multiple of the pitch, gain, how much faster it dies)."""
    t, pitch = clock(seconds), hertz(note)
    wave = np.zeros_like(t)
    for multiple, gain, haste in partials:
        if pitch * multiple < HIGHEST_PARTIAL_HZ:
            wave += gain * np.sin(2 * np.pi * pitch * multiple * t) * np.exp(-5 * haste * t / seconds)
    return fade(wave, 0.002, seconds / 4)


def marimba(note: str, seconds: float = 0.4) -> Wave:
    return struck(note, seconds, [(1, 1, 1), (2, 0.1, 2), (4, 0.3, 3.5), (9.9, 0.06, 9)])


def bell(note: str, seconds: float = 0.8) -> Wave:
    return struck(note, seconds, [(1, 0.8, 1), (1.003, 0.2, 1), (2, 0.3, 1.5), (3, 0.1, 2), (5.4, 0.05, 5)])


def block(note: str, seconds: float = 0.08) -> Wave:
    return struck(note, seconds, [(1, 1, 1), (1.58, 0.45, 1.7), (2.57, 0.3, 2.4), (4.2, 0.12, 3.5)])


def glide(notes: str, seconds: float, wobble: float = 0.0) -> Wave:
    """A slide whistle through the notes; `wobble` is the depth of its vibrato, in octaves."""
    t = clock(seconds)
    octaves = np.log2([hertz(note) for note in notes.split()])
    path = np.interp(t, np.linspace(0, seconds, len(octaves)), octaves)
    phase = 2 * np.pi * np.cumsum(2 ** (path + wobble * np.sin(2 * np.pi * 15 * t))) / RATE
    return fade(np.sin(phase) + 0.15 * np.sin(2 * phase), 0.004, seconds / 3)


def pop(notes: str, seconds: float = 0.09, wobble: float = 0.0) -> Wave:
    """A glide that dies away: a bubble when short, a spring when it wobbles."""
    return glide(notes, seconds, wobble) * np.exp(-2.5 * clock(seconds) / seconds)


def horn(note: str, seconds: float) -> Wave:
    """A mellow toy trumpet."""
    t = clock(seconds)
    phase = 2 * np.pi * hertz(note) * t + 0.5 * np.minimum(t * 3, 1) * np.sin(2 * np.pi * 5.5 * t)
    wave = np.sum([0.55**n * np.sin(n * phase) for n in range(1, 7)], axis=0)
    return fade(wave * np.exp(-0.8 * t / seconds), 0.018, seconds * 0.4)


def air(rng: Generator, centre: float, seconds: float) -> Wave:
    """Noise about an octave wide round `centre` hertz."""
    count = round(seconds * RATE)
    octaves_off = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / centre)
    wave = np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * np.exp(-2 * octaves_off**2), count)
    return np.asarray(0.35 * wave / wave.std(), dtype=np.float64)


def swish(rng: Generator, start: float, end: float, seconds: float) -> Wave:
    """Air that swells and sweeps from `start` to `end` hertz."""
    bands, length = np.geomspace(start, end, 7), seconds * 0.4
    puffs = [fade(air(rng, float(band), length), length / 2, length / 2) for band in bands]
    wave = mix(*[(n * seconds / 10, 0.7, puff) for n, puff in enumerate(puffs)])
    return fade(wave, seconds * 0.3, seconds * 0.4)


def brush(rng: Generator, centre: float, seconds: float = 0.05) -> Wave:
    """A dry tap of noise."""
    return fade(air(rng, centre, seconds) * np.exp(-4 * clock(seconds) / seconds), 0.002, seconds / 4)


def drum(rng: Generator, note: str, seconds: float = 0.16) -> Wave:
    skin = struck(note, seconds, [(1, 1, 1), (1.5, 0.5, 1.4), (2, 0.35, 1.8)])
    return mix((0, 0.7, skin), (0, 0.8, brush(rng, 1500, seconds * 0.7)))
