"""Effects, music and the voice, mixed. With no sound card the game plays on in silence."""

from contextlib import suppress
from pathlib import Path

import pygame

from game.engine.audio.clips import Clips
from game.engine.audio.effects import Effects
from game.engine.audio.music import Music
from game.engine.audio.voice import CHANNEL, Voice
from game.storage.settings import Settings


class Audio:
    def __init__(self, folder: Path, settings: Settings) -> None:
        self._settings = settings
        self._effects = Effects(folder, settings)
        self.music = Music(folder.with_name("music"), settings)
        self.voice = Voice(Clips(folder.with_name("voice")), settings)
        self._paused = False
        self.hushed = False  # only the music is heard
        with suppress(pygame.error):
            pygame.mixer.init(44100, buffer=512)
            pygame.mixer.set_num_channels(16)
            pygame.mixer.set_reserved(CHANNEL + 1)

    def update(self, dt: float) -> None:
        if self.hushed and self.voice.speaking:
            self.voice.say()
        self.voice.update(dt)
        self._effects.update(dt)
        voice_heard = self.voice.speaking and self._settings.voice_gain > 0
        self.music.update(dt, duck=voice_heard or self._effects.stinging)

    def set_paused(self, paused: bool) -> None:
        if paused != self._paused and pygame.mixer.get_init():
            pygame.mixer.pause()
            self.music.set_paused(paused)
            if not paused:
                pygame.mixer.unpause()
        self._paused = paused

    def set_music(self, name: str | None) -> None:
        """Fades to a loop in assets/music, or to silence. Naming the same one again changes nothing."""
        self.music.wanted = name

    def play(self, name: str) -> None:
        if not (self.hushed or self._paused):
            self._effects.play(name)
