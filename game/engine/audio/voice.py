"""Speaks lines one after another. A recorded line takes its time even with no sound card."""

import io
import threading
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future

import pygame

from game import background
from game.engine.audio.clips import Clips
from game.engine.audio.decoding import decode, mixer_if_free
from game.rules.rude_words import is_rude
from game.storage.settings import Settings

CHANNEL = 0  # of the mixer, kept for the voice
_BREATH = 0.1  # seconds after a line
_GAIN = 0.7  # clips peak near full scale, and would clip with a sting and the music under them

_Loading = Future[pygame.Sound | None]


class Voice:
    def __init__(self, clips: Clips, settings: Settings) -> None:
        self._clips = clips
        self._settings = settings
        self.reword: Callable[[str], str] = lambda line: line  # as it is about to be said
        self._lines: deque[tuple[str, _Loading]] = deque()
        self._mentions: tuple[str, ...] = ()  # said once `_lines` has run out
        self._mentioning = False  # what is being said is only a mention
        self._left = 0.0
        self._due: _Loading | None = None  # the line whose turn has come, until it is loaded
        self._breaking_off = False
        self._unwanted = threading.Event()  # set once the lines being loaded have been broken off

    @property
    def speaking(self) -> bool:
        return self._left > 0 or bool(self._lines or self._mentions)

    def knows(self, line: str) -> bool:
        return line in self._clips.seconds

    def seconds(self, *lines: str) -> float:
        """How long the recorded ones among these lines take."""
        return sum(self._clips.seconds[line] + _BREATH for line in lines if self.knows(line))

    def say(self, *lines: str) -> None:
        """Breaks off what was being said. A line with no clip goes to the system's voice, or is silent."""
        self._start(lines)

    def mention(self, *lines: str) -> None:
        """Takes the place of an earlier mention, but waits for whatever was given to `say`."""
        if self._mentioning:
            self._start(())
        self._mentions = lines

    def _start(self, lines: Iterable[str]) -> None:
        self._mentions, self._mentioning = (), False
        self._breaking_off = True
        self._break_off()
        self._unwanted.set()
        self._unwanted = threading.Event()
        # Players write some of what is said, their names too, and all speech comes through here.
        polite = (line for line in map(self.reword, lines) if not is_rude(line))
        self._lines = deque((line, self._begin_loading(line)) for line in polite)
        self._left, self._due = 0.0, None

    def update(self, dt: float) -> None:
        self._break_off()
        self._left -= dt
        if self._left <= 0 and self._mentions and not self._lines:
            self._start(self._mentions)
            self._mentioning = True
        if self._left <= 0 and self._lines:
            self._next_line()
        if self._due and self._due.done():
            with mixer_if_free() as free:
                if free:
                    sound, self._due = self._due.result(), None
                    self._speak(sound)

    def _break_off(self) -> None:
        if self._breaking_off and pygame.mixer.get_init():
            with mixer_if_free() as free:
                if free:
                    self._breaking_off = False
                    pygame.mixer.Channel(CHANNEL).stop()

    def _speak(self, sound: pygame.Sound | None) -> None:
        if sound and pygame.mixer.get_init():
            self._breaking_off = False  # this takes the channel over
            sound.set_volume(_GAIN * self._settings.voice_gain)
            pygame.mixer.Channel(CHANNEL).play(sound)

    def _next_line(self) -> None:
        line, loading = self._lines[0]
        if self.knows(line):
            self._left = self.seconds(line)
        elif loading.done():
            sound = loading.result()
            self._left = sound.get_length() + _BREATH if sound else 0.0
        else:
            return
        self._lines.popleft()
        self._due = loading

    def _begin_loading(self, line: str) -> _Loading:
        """Decoding a clip would hold up a frame, and the system's voice is slower still."""
        if pygame.mixer.get_init() and self._settings.voice_gain:
            return background.speech.submit(self._load, line, self._unwanted)
        silence = _Loading()
        silence.set_result(None)
        return silence

    def _load(self, line: str, unwanted: threading.Event) -> pygame.Sound | None:
        from game.engine.audio import system_voice  # the title does not wait for it

        try:
            data = self._clips.read(line) if self.knows(line) else system_voice.render(line, unwanted)
            return decode(io.BytesIO(data)) if data and not unwanted.is_set() else None
        except (OSError, pygame.error):
            return None
