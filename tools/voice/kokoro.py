"""Speech from the Kokoro model. The model and its voice are downloaded on first use."""

import json
import shutil
import subprocess
import tarfile
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from platformdirs import user_cache_path

from tools.voice.phonemes import phonemes

CACHE = user_cache_path("couch-match-voice")
MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
WEIGHTS = "onnx/model_quantized.onnx"  # a quarter quicker than the full weights, and heard as well
VOICES_VERSION = "1.2.1"  # of kokoro-js, the npm package in which Kokoro's makers publish the voices
VOICE = "af_heart"
SPEED = 1.0  # any slower, and a lone word gains a sound at its start: "Liam" is heard as "William"
RATE = 24000


@cache
def _model() -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # a long recording leaves the other cores free
    return onnxruntime.InferenceSession(hf_hub_download(MODEL, WEIGHTS), options)


@cache
def _token_ids() -> dict[str, int]:
    tokenizer = Path(hf_hub_download(MODEL, "tokenizer.json"))
    return json.loads(tokenizer.read_text("utf-8"))["model"]["vocab"]


@cache
def _styles() -> np.ndarray:
    """The voice, which has a style for each number of phonemes in a line."""
    package = CACHE / f"kokoro-js-{VOICES_VERSION}.tgz"
    if not package.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        npm = shutil.which("npm") or "npm"  # on Windows it is npm.cmd
        subprocess.run([npm, "pack", "--silent", f"kokoro-js@{VOICES_VERSION}"], cwd=CACHE, check=True)
    with tarfile.open(package) as archive:
        voice = archive.extractfile(f"package/voices/{VOICE}.bin").read()
    return np.frombuffer(voice, np.float32).reshape(-1, 1, 256)


def speak(line: str) -> np.ndarray:
    """The line's sound, with a long silence at each end. Shortening those in the model clips the words."""
    tokens = [_token_ids()[sound] for sound in phonemes(line) if sound in _token_ids()]
    inputs = {
        "input_ids": np.array([[0, *tokens, 0]], np.int64),
        "style": _styles()[len(tokens) - 1],
        "speed": np.array([SPEED], np.float32),
    }
    return _model().run(None, inputs)[0].ravel()
