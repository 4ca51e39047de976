"""Finished clips, kept in a folder by their names so that no line is recorded twice."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import soundfile

from game.engine.audio.clips import clip_name
from tools.voice.kokoro import CACHE, RATE, speak

DEFAULT_FOLDER = CACHE / "takes"
COMPRESSION = 0.94  # libsndfile's way of asking for about 21 kbit/s
SPEECH_RMS, CEILING = 0.14, 0.8
SILENCE = 0.004  # quieter than an "f" or a "th"
MARGIN = RATE // 20


def trimmed(wave: np.ndarray) -> np.ndarray:
    loud = np.flatnonzero(np.abs(wave) > SILENCE)
    return wave[max(0, loud[0] - MARGIN) : loud[-1] + MARGIN]


def levelled(wave: np.ndarray) -> np.ndarray:
    return wave * min(SPEECH_RMS / np.sqrt(np.mean(wave**2)), CEILING / np.abs(wave).max())


def record(line: str, folder: Path) -> None:
    take = folder / clip_name(line)
    unfinished = take.with_suffix(".part")  # so that a stopped run leaves no half of a take
    wave = levelled(trimmed(speak(line)))
    soundfile.write(unfinished, wave, RATE, format="OGG", subtype="OPUS", compression_level=COMPRESSION)
    unfinished.replace(take)


def record_missing(lines: Iterable[str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    missing = [line for line in dict.fromkeys(lines) if not (folder / clip_name(line)).exists()]
    for number, line in enumerate(missing, 1):
        record(line, folder)
        print(f"{number} of {len(missing)}: {line}", flush=True)
