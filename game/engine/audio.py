"""Sound effects by name, and the voice. With no sound card the game plays on in silence."""

from contextlib import suppress
from pathlib import Path

import pygame

from game.engine.clips import Clips
from game.engine.voice import CHANNEL, Voice
from game.storage.settings import Settings


class Audio:
    def __init__(self, folder: Path, settings: Settings) -> None:
        self._folder = folder
        self._settings = settings
        self._sounds: dict[str, pygame.Sound] = {}
        self.voice = Voice(Clips(folder.with_name("voice")), settings)
        self._paused = False
        with suppress(pygame.error):
            pygame.mixer.init(44100, buffer=512)
            pygame.mixer.set_num_channels(16)
            pygame.mixer.set_reserved(CHANNEL + 1)

    def update(self, dt: float) -> None:
        self.voice.update(dt)

    def set_paused(self, paused: bool) -> None:
        if paused != self._paused and pygame.mixer.get_init():
            (pygame.mixer.pause if paused else pygame.mixer.unpause)()
        self._paused = paused

    def play(self, name: str) -> None:
        with suppress(pygame.error):  # no sound card, or no longer
            if name not in self._sounds:
                self._sounds[name] = pygame.Sound(self._folder / f"{name}.ogg")
            self._sounds[name].set_volume(self._settings.effects_volume)
            self._sounds[name].play()
