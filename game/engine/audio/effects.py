"""Sound effects by name. Each is decoded off the main thread when it is first asked for."""

import random
from collections import defaultdict
from concurrent.futures import Future
from pathlib import Path

import pygame

from game import background
from game.engine.audio.decoding import decode, mixer_if_free
from game.storage.settings import Settings

# The music makes way for these.
STINGS = frozenset(
    {"award", "aww", "breath", "buzzer", "call", "line", "match", "reward", "snatch", "triple", "win"}
)


def _decode(paths: list[Path]) -> list[pygame.Sound]:
    try:
        return [decode(path) for path in paths]
    except (OSError, pygame.error):  # no sound card, or a damaged file
        return []


class Effects:
    """`key.ogg`, `key-2.ogg` and so on are takes of one effect at slightly different pitches."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        self._settings = settings
        paths = defaultdict(list)
        for path in sorted(folder.glob("*.ogg")):
            paths[path.stem.partition("-")[0]].append(path)
        self._paths = dict(paths)
        self._takes: dict[str, Future[list[pygame.Sound]]] = {}
        self._due: set[str] = set()  # asked for, and not decoded yet
        self._sting_left = 0.0
        self._chance = random.Random()

    @property
    def stinging(self) -> bool:
        return self._sting_left > 0

    def play(self, name: str) -> None:
        if name not in self._takes:
            self._takes[name] = background.sounds.submit(_decode, self._paths[name])
        self._due.add(name)
        self._play_due()

    def update(self, dt: float) -> None:
        self._sting_left -= dt
        self._play_due()

    def _play_due(self) -> None:
        for name in [name for name in self._due if self._takes[name].done()]:
            with mixer_if_free() as free:
                if not free:
                    return
                self._due.remove(name)
                takes = self._takes[name].result()
                if takes and self._settings.effects_gain and pygame.mixer.get_init():
                    self._start(name, self._chance.choice(takes))

    def _start(self, name: str, sound: pygame.Sound) -> None:
        sound.set_volume(self._settings.effects_gain)
        sound.play()
        if name in STINGS:
            self._sting_left = max(self._sting_left, sound.get_length())
