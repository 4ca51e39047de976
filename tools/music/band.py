"""Soft instruments. Each takes hertz and the seconds that the note is held, and returns mono samples."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from tools.sound.instruments import Wave, air, brush, clock, fade, mix

Instrument = Callable[[float, float, Generator], Wave]
_MELLOW_HZ = 3_000  # partials fall away above this, where the ear tires soonest


def _partials(
    pitch: float, t: Wave, partials: list[tuple[float, float, float]], vibrato: float = 0.0
) -> Wave:
    """A partial is (multiple of the pitch, gain, decay a second). Vibrato is a share of the pitch."""
    wobble = vibrato / 5.2 * np.clip(2.5 * t - 0.4, 0, 1) * np.sin(2 * np.pi * 5.2 * t)
    phase, wave = pitch * (2 * np.pi * t + wobble), np.zeros_like(t)
    for multiple, gain, decay in partials:
        wave += (
            gain / (1 + (pitch * multiple / _MELLOW_HZ) ** 3) * np.sin(multiple * phase) * np.exp(-decay * t)
        )
    return wave


def marimba(pitch: float, seconds: float, _: Generator) -> Wave:
    partials = [(1, 1, 4.5), (2, 0.08, 9), (4, 0.35, 18), (9.9, 0.1, 50)]
    return fade(_partials(pitch, clock(seconds + 0.2), partials), 0.003, 0.2)


def vibes(pitch: float, seconds: float, _: Generator) -> Wave:
    t = clock(seconds + 0.2)
    wave = _partials(pitch, t, [(1, 1, 1.6), (2, 0.1, 3), (4, 0.25, 7)])
    return fade(wave * (1 + 0.15 * np.cos(2 * np.pi * 4.5 * t)), 0.004, 0.22)


def kalimba(pitch: float, seconds: float, _: Generator) -> Wave:
    partials = [(1, 1, 5), (2, 0.2, 9), (3, 0.1, 14), (6.2, 0.15, 45)]
    return fade(_partials(pitch, clock(seconds + 0.15), partials), 0.003, 0.15)


def guitar(pitch: float, seconds: float, _: Generator) -> Wave:
    """Nylon, plucked a fifth of the way along the string."""
    partials = [(n, np.sin(n * np.pi / 5.3) / n**1.4, 3 + 2.2 * n) for n in range(1, 11)]
    return fade(_partials(pitch, clock(seconds + 0.08), partials), 0.004, 0.09)


def piano(pitch: float, seconds: float, _: Generator) -> Wave:
    """Electric: one sine bends another, less as the note dies."""
    t = clock(seconds + 0.08)
    phase = 2 * np.pi * pitch * t
    wave = np.sin(phase + (0.5 + 1.3 * np.exp(-7 * t)) * np.sin(phase))
    return fade(wave * np.exp(-2 * t), 0.004, 0.09)


def flute(pitch: float, seconds: float, rng: Generator) -> Wave:
    partials = [(1, 1, 0.3), (2, 0.25, 0.5), (3, 0.09, 0.8), (4, 0.02, 1)]
    wave = _partials(pitch, clock(seconds + 0.04), partials, vibrato=0.005)
    return fade(wave + 0.025 * air(rng, 2 * pitch, seconds + 0.04), 0.05, 0.12)


def clarinet(pitch: float, seconds: float, _: Generator) -> Wave:
    partials = [(1, 1, 0.6), (2, 0.05, 1), (3, 0.35, 1.2), (5, 0.12, 2), (7, 0.03, 3)]
    return fade(_partials(pitch, clock(seconds), partials, vibrato=0.003), 0.03, 0.12)


def brass(pitch: float, seconds: float, _: Generator) -> Wave:
    """Two flugelhorns, not quite in tune, whose upper partials speak late."""
    t = clock(seconds)
    wave = np.zeros_like(t)
    for n in range(1, 8):
        pair = [(n, 0.62**n, 0.4 + 0.35 * n), (n * 1.003, 0.3 * 0.62**n, 0.4 + 0.35 * n)]
        wave += _partials(pitch, t, pair, vibrato=0.004) * (1 - np.exp(-t / (0.007 * n)))
    return fade(wave, 0.015, 0.08)


def strings(pitch: float, seconds: float, rng: Generator) -> Wave:
    partials = [(n * (1 + rng.uniform(-0.003, 0.003)), 1 / n**1.7, 0.1) for n in (1, 2, 2, 3, 3, 4, 5)]
    return fade(_partials(pitch, clock(seconds + 0.1), partials), 0.3, 0.35)


def bass(pitch: float, seconds: float, _: Generator) -> Wave:
    """Rich in low harmonics, because a television's speakers cannot play the root."""
    partials = [(1, 1, 2), (2, 0.7, 3), (3, 0.35, 5), (4, 0.16, 8), (5, 0.07, 11), (6, 0.04, 15)]
    return fade(_partials(pitch, clock(seconds + 0.03), partials), 0.007, 0.06)


def kick(_pitch: float, _seconds: float, _: Generator) -> Wave:
    t = clock(0.18)
    return fade(np.sin(2 * np.pi * (58 * t + 2 * (1 - np.exp(-40 * t)))) * np.exp(-20 * t), 0.003, 0.05)


def shaker(_pitch: float, _seconds: float, rng: Generator) -> Wave:
    return fade(brush(rng, 5_500, 0.08), 0.012, 0.03)


def snare(_pitch: float, _seconds: float, rng: Generator) -> Wave:
    """Played with a brush."""
    skin = fade(_partials(196, clock(0.1), [(1, 0.3, 40), (1.6, 0.15, 55)]), 0.002, 0.03)
    return mix((0, 1, skin), (0, 1, brush(rng, 2_000, 0.15)))


def bongo(pitch: float, _seconds: float, _: Generator) -> Wave:
    """Tuned to the chord, and too dull to be taken for the clock's tick."""
    return fade(_partials(pitch, clock(0.14), [(1, 1, 30), (1.6, 0.3, 50), (2.3, 0.15, 70)]), 0.002, 0.04)


DRUMS = (kick, shaker, snare, bongo)
