"""Plays a seeded sample of the clips to a speech recogniser, and prints what it hears differently.

Needs the `tools` extra, torch and transformers. From the project's folder: python -m tools.check_voice
"""

import argparse
import random
from pathlib import Path

import numpy as np
import soundfile
from rapidfuzz.distance import Levenshtein
from transformers import pipeline

from game.engine.audio.clips import clip_name
from game.paths import ASSETS
from game.rules.judge.british import american
from game.rules.judge.text import words_of
from tools.voice.lines import all_lines

RATE = 16000


def plain(text: str) -> list[str]:
    return [american(word) for word in words_of(text)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lines", nargs="*", metavar="LINE", help="check these in place of a sample")
    parser.add_argument("--sample", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--model", default="openai/whisper-base")
    parser.add_argument("--clips", type=Path, default=ASSETS / "voice", metavar="DIR")
    options = parser.parse_args()
    lines = options.lines or random.Random(options.seed).sample(all_lines(), options.sample)
    listener = pipeline("automatic-speech-recognition", options.model)
    errors = exact = 0
    for line in lines:
        wave, rate = soundfile.read(options.clips / clip_name(line))
        size = round(len(wave) * RATE / rate)
        wave = np.fft.irfft(np.fft.rfft(wave), size) * size / len(wave)
        heard = listener(wave.astype(np.float32), generate_kwargs={"language": "en", "num_beams": 1})["text"]
        said, got = plain(line), plain(heard)
        if "".join(said) == "".join(got):
            exact += 1
        else:
            errors += Levenshtein.distance(said, got)
            print(f"{line}  ->{heard}")
    words = sum(len(plain(line)) for line in lines)
    print(f"{exact} of {len(lines)} clips heard word for word; {errors / words:.1%} of words wrong")


if __name__ == "__main__":
    main()
