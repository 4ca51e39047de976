"""Records the lines that have no clip in assets/voice, and removes clips that no line needs.

Needs the `voice` extra. From the project's folder: python -m tools.make_voice [--again LINE...]
"""

import argparse
import io
import json
import re
from functools import cache

import numpy as np
import soundfile
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig

from game.engine.audio.clips import INDEX, clip_name
from game.paths import ASSETS
from tools.voice.lines import all_lines

FOLDER = ASSETS / "voice"
MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
RATE = 24000  # the nearest to the model's that Opus has
COMPRESSION = 0.93  # libsndfile's way of asking for about 24 kbit/s
SPEECH_RMS, CEILING = 0.14, 0.8
# A little slow for small listeners, and with less chance in it than Piper's default.
STYLE = SynthesisConfig(length_scale=1.08, noise_scale=0.5, noise_w_scale=0.5)


@cache
def speaker() -> PiperVoice:
    return PiperVoice.load(*(hf_hub_download("rhasspy/piper-voices", MODEL + end) for end in ("", ".json")))


def trimmed(wave: np.ndarray) -> np.ndarray:
    loud = np.flatnonzero(np.abs(wave) > 0.01)
    return np.pad(wave[max(0, loud[0] - RATE // 50) : loud[-1] + RATE // 20], RATE // 50)


def record(line: str) -> bytes:
    plain = re.sub("[A-Z]{2,}", lambda capitals: capitals[0].lower(), line)  # or they are spelt out
    sentences = []
    for chunk in speaker().synthesize(plain, STYLE):
        wave = chunk.audio_float_array
        wave = np.fft.irfft(np.fft.rfft(wave), round(len(wave) * RATE / chunk.sample_rate))
        sentences += [trimmed(wave), np.zeros(RATE // 5)]
    wave = np.concatenate(sentences[:-1])
    wave *= min(SPEECH_RMS / np.sqrt(np.mean(wave**2)), CEILING / np.abs(wave).max())
    clip = io.BytesIO()
    soundfile.write(clip, wave, RATE, format="OGG", subtype="OPUS", compression_level=COMPRESSION)
    return clip.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--again", nargs="+", default=[], metavar="LINE", help="take these lines again")
    again = parser.parse_args().again
    paths = {line: FOLDER / clip_name(line) for line in all_lines()}
    if unknown := set(again) - set(paths):
        parser.error(f"the game never says {sorted(unknown)}")
    FOLDER.mkdir(exist_ok=True)
    for stale in set(FOLDER.glob("*.opus")) - set(paths.values()):
        stale.unlink()
    wanted = [line for line, path in paths.items() if line in again or not path.exists()]
    for line in wanted:
        paths[line].write_bytes(record(line))
    seconds = {line: round(soundfile.info(path).duration, 2) for line, path in paths.items()}
    (FOLDER / INDEX).write_text(json.dumps(seconds, indent=0, ensure_ascii=False) + "\n", "utf-8")
    size = sum(path.stat().st_size for path in FOLDER.iterdir())
    print(f"{len(wanted)} recorded; {len(paths)} clips, {sum(seconds.values()):.0f} s, {size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
