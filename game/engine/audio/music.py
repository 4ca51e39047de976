"""One loop at a time, streamed from its file. Fades and ducking are steps of volume, a frame apart."""

from contextlib import suppress
from pathlib import Path

import pygame

from game.engine.audio.decoding import mixer_if_free
from game.storage.settings import Settings

FADE_OUT, FADE_IN = 0.5, 0.4  # seconds
DUCKED = 0.35  # of the usual volume: 9 dB down
DUCK, RECOVER = 0.15, 0.9  # seconds. Slow to recover, so that it does not pump between two lines


def _towards(now: float, goal: float, step: float) -> float:
    return min(now + step, goal) if now < goal else max(now - step, goal)


class Music:
    def __init__(self, folder: Path, settings: Settings) -> None:
        self._folder = folder
        self._settings = settings
        self.wanted: str | None = None
        self.playing: str | None = None
        self._fade = 0.0
        self._duck = 0.0
        self._volume_sent: float | None = None

    @property
    def volume(self) -> float:
        return float(self._settings.music_gain * self._fade**2 * DUCKED**self._duck)

    def update(self, dt: float, duck: bool) -> None:
        if self.wanted != self.playing:
            self._fade = _towards(self._fade, 0, dt / FADE_OUT)
        elif self.playing:
            self._fade = _towards(self._fade, 1, dt / FADE_IN)
        self._duck = _towards(self._duck, duck, dt / (DUCK if duck else RECOVER))
        with mixer_if_free() as free:
            if free:
                self._send_volume()
                if self.wanted != self.playing and self._fade == 0:
                    self._change()

    def set_paused(self, paused: bool) -> None:
        """Call only while every channel is paused.

        pygame's pause keeps the GIL while it waits for the mixer's thread, and that thread wants the GIL
        whenever a sound ends: they would hang. Setting the volume lets go of it, and waits out an ending.
        """
        with suppress(pygame.error):
            pygame.mixer.music.set_volume(self.volume)
            (pygame.mixer.music.pause if paused else pygame.mixer.music.unpause)()

    def _send_volume(self) -> None:
        """It is sent only when it changes, because the call waits for the mixer's thread."""
        if self.volume != self._volume_sent:
            self._volume_sent = self.volume
            with suppress(pygame.error):
                pygame.mixer.music.set_volume(self.volume)

    def _change(self) -> None:
        self.playing = self.wanted
        with suppress(pygame.error, OSError):  # no sound card, or a damaged file
            pygame.mixer.music.unload()
            if self.playing:
                pygame.mixer.music.load(self._folder / f"{self.playing}.ogg")
                pygame.mixer.music.play(loops=-1)
