"""What SDL_mixer makes of the files. Each scene plays in a process of its own, into SDL's `disk` driver."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pygame

from game.engine.audio.mixer import Audio
from game.engine.audio.music import FADE_IN
from game.paths import ASSETS
from game.storage.settings import Settings

from .instruments import RATE, Wave

_BYTES_A_SECOND = 4 * RATE
_ROOT = Path(__file__).resolve().parents[2]


def decode(path: Path) -> Wave:
    pygame.mixer.init(RATE)
    return pygame.sndarray.array(pygame.Sound(path)) / 32768


def play(scene: str, card: Path, *arguments: str) -> None:
    disk = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(card), "SDL_DISKAUDIODELAY": "1"}
    command = [sys.executable, "-m", __name__, scene, *arguments]
    subprocess.run(command, env=os.environ | disk, cwd=_ROOT, check=True, timeout=120, capture_output=True)


def recording(scene: str, *arguments: str) -> Wave:
    with tempfile.TemporaryDirectory() as folder:
        card = Path(folder) / "mix.raw"
        play(scene, card, *arguments)
        return np.fromfile(card, np.int16).reshape(-1, 2) / 32768


def seam_error(name: str) -> float:
    """The largest difference between the second round the seam as streamed, and the file joined to itself."""
    loop = decode(ASSETS / "music" / f"{name}.ogg")
    heard = recording("loop", name, str(len(loop) / RATE + 3))
    cue = loop[-RATE:][:64]
    for first in np.flatnonzero((heard[:-RATE] == cue[0]).all(axis=1)):
        if np.array_equal(heard[first : first + 64], cue):
            joined = np.concatenate([loop[-RATE:], loop[:RATE]])
            return float(np.abs(heard[first : first + 2 * RATE] - joined).max())
    raise ValueError(f"the end of {name} was never played")


def _run(audio: Audio, seconds: float) -> None:
    """The card runs faster than the clock, so time is told by how much it has written."""
    card = Path(os.environ["SDL_DISKAUDIOFILE"])
    now = card.stat().st_size / _BYTES_A_SECOND
    end = now + seconds
    while now < end:
        time.sleep(0.001)
        before, now = now, card.stat().st_size / _BYTES_A_SECOND
        audio.update(now - before)


def _loop(name: str, seconds: str) -> None:
    audio = Audio(ASSETS / "sounds", Settings(music_volume=1))
    audio.set_music(name)
    _run(audio, float(seconds))


def _duck(speak: str) -> None:
    """The voice is turned too low for the mixer to play, which leaves only what it does to the music."""
    audio = Audio(ASSETS / "sounds", Settings(voice_volume=0.001))
    audio.set_music("menu")
    _run(audio, 2)
    if speak:
        audio.voice.say(*[speak] * 10)
    _run(audio, 5)


def _busy(line: str) -> None:
    """Music, the voice and the loudest stings at once, at the volumes that the game begins with."""
    audio = Audio(ASSETS / "sounds", Settings())
    audio.set_music("match-game")
    for sting in ("win", "buzzer", "call", "triple", "award", "snatch", "line", "match"):
        _run(audio, 3)
        audio.voice.say(line)
        audio.play(sting)
    _run(audio, 3)


def _fidget() -> None:
    """Pauses and changes the music while short sounds keep ending, with the GIL in demand."""
    audio = Audio(ASSETS / "sounds", Settings())
    for frame in range(300):
        audio.set_music(("menu", "cubes", None)[frame // 20 % 3])
        audio.play("key")
        audio.update(FADE_IN / 4)
        sum(range(200_000))
        audio.set_paused(True)
        audio.set_paused(False)


if __name__ == "__main__":
    scenes = {"loop": _loop, "duck": _duck, "busy": _busy, "fidget": _fidget}
    scenes[sys.argv[1]](*sys.argv[2:])
