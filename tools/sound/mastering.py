"""Measure a sound and bring it to its level."""

import numpy as np

from .instruments import RATE, Wave

# Leaves room for the encoder's overshoot, and for another sound playing at the same time.
CEILING_DB = -4.0
WINDOW = RATE // 10
# Vorbis smears an attack backwards; this much silence keeps it off the first sample.
MARGIN = RATE // 200


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-6)))


def peak(wave: Wave) -> float:
    """The largest sample, in dB of full scale."""
    return decibels(float(np.abs(wave).max()))


def loudness(wave: Wave) -> float:
    """A-weighted RMS of the loudest 100 ms, in dB of full scale. Most effects are too short for LUFS."""
    padded = np.pad(wave, WINDOW)
    f2 = np.fft.rfftfreq(len(padded), 1 / RATE) ** 2
    poles = (f2 + 20.6**2) * np.sqrt((f2 + 107.7**2) * (f2 + 737.9**2)) * (f2 + 12194**2)
    heard = np.fft.irfft(np.fft.rfft(padded) * 1.259 * 12194**2 * f2**2 / poles, len(padded))
    energy = np.cumsum(heard**2)
    return decibels(float(np.sqrt((energy[WINDOW:] - energy[:-WINDOW]).max() / WINDOW)))


def master(wave: Wave, level: float) -> Wave:
    """Scale to `level`, or as near as the ceiling allows."""
    gain = min(level - loudness(wave), CEILING_DB - peak(wave))
    return np.pad(wave * 10 ** (gain / 20), MARGIN)
