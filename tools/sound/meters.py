"""Meters for stereo samples between -1 and 1."""

import numpy as np
import pyloudnorm
from scipy.signal import butter, resample_poly, sosfilt, welch

from .instruments import RATE, Wave
from .mastering import decibels, peak


def lufs(wave: Wave) -> float:
    """Integrated loudness by ITU-R BS.1770. A sound shorter than its 400 ms block is padded with silence."""
    padded = np.pad(wave, ((0, max(0, RATE // 2 - len(wave))), (0, 0)))
    return float(pyloudnorm.Meter(RATE).integrated_loudness(padded))


def true_peak(wave: Wave) -> float:
    """In dB of full scale, oversampled four times."""
    return max(peak(resample_poly(side, 4, 1)) for side in wave.T)


def clipped(wave: Wave) -> int:
    """How many samples lie at the limit of 16 bits."""
    return int((np.abs(wave) >= 32767 / 32768).sum())


def rms(wave: Wave) -> float:
    return decibels(float(np.sqrt(np.mean(wave**2))))


def seam_step(loop: Wave) -> float:
    """The jump from the last sample to the first, over the largest jump in the 10 ms on either side."""
    jumps = [np.abs(np.diff(end, axis=0)).max() for end in (loop[-RATE // 100 :], loop[: RATE // 100])]
    return float(np.abs(loop[0] - loop[-1]).max() / max(jumps))


def seam_click(loop: Wave) -> float:
    """The peak above 4 kHz within 2 ms of the seam, in dB of full scale."""
    joined = np.concatenate([loop[-RATE:], loop[:RATE]])
    treble = sosfilt(butter(4, 4_000, "highpass", fs=RATE, output="sos"), joined, axis=0)
    return peak(treble[RATE - RATE // 500 : RATE + RATE // 500])


def seam_level(loop: Wave) -> float:
    """The dB by which the first 10 ms are louder than the last. Far below zero, a tail was cut off."""
    return rms(loop[: RATE // 100]) - rms(loop[-RATE // 100 :])


def treble_share(wave: Wave) -> float:
    """The power above 2.5 kHz, in dB of the whole."""
    hertz, power = welch(wave.mean(axis=1), RATE, nperseg=4096)
    return float(10 * np.log10(power[hertz > 2_500].sum() / power.sum()))
