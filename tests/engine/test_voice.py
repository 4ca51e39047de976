import subprocess
import sys
import threading
import time

import pygame
import pytest

from game.engine.audio import system_voice
from game.engine.audio.mixer import Audio
from game.engine.audio.voice import CHANNEL
from game.paths import ASSETS
from game.storage.settings import Settings

# Stands in for the system's voice: a second of silence, with the words that it was given after the samples.
SPEAKER = """
import sys, wave
with wave.open(sys.argv[1], "wb") as file:
    file.setparams((1, 2, 8000, 0, "NONE", ""))
    file.writeframes(bytes(16000))
open(sys.argv[1], "ab").write(sys.stdin.buffer.read())
"""


@pytest.fixture
def voice():
    return Audio(ASSETS / "sounds", Settings()).voice


def speak_with(monkeypatch, code):
    monkeypatch.setattr(system_voice, "command", lambda wave: [sys.executable, "-c", code, str(wave)])


def wait_for(voice, condition):
    for _ in range(2000):
        voice.update(0)
        if condition():
            return True
        time.sleep(0.005)
    return False


def test_a_clip_plays_on_the_voice_s_own_channel_and_takes_its_time(voice):
    voice.say("Name a fruit.")
    assert wait_for(voice, pygame.mixer.Channel(CHANNEL).get_busy)
    voice.update(voice.seconds("Name a fruit.") - 0.01)
    assert voice.speaking
    voice.update(0.02)
    assert not voice.speaking


def test_other_words_go_to_the_system_s_voice(voice, monkeypatch):
    speak_with(monkeypatch, SPEAKER)
    voice.say("Name one of Granny's cats.")
    assert wait_for(voice, pygame.mixer.Channel(CHANNEL).get_busy)
    voice.update(1.2)
    assert not voice.speaking


def test_words_reach_the_system_s_voice_as_plain_text(monkeypatch):
    speak_with(monkeypatch, SPEAKER)
    wave = system_voice.render("--café $(x) [[rate 9]]", threading.Event())
    assert wave.endswith("--café $(x)   rate 9  ".encode())


@pytest.mark.parametrize(
    "code", ["raise SystemExit(1)", "pass", "import sys; open(sys.argv[1], 'w').write('x')"]
)
def test_a_voice_that_fails_is_silence(voice, monkeypatch, code):
    speak_with(monkeypatch, code)
    voice.say("Name one of Granny's cats.")
    assert wait_for(voice, lambda: not voice.speaking)
    assert not pygame.mixer.Channel(CHANNEL).get_busy()


@pytest.fixture
def programs(monkeypatch):
    """Each voice program that is started, with how many others were still running."""
    started = {}

    class Noted(subprocess.Popen):
        def __init__(self, *arguments, **options):
            running = sum(other.poll() is None for other in started)
            super().__init__(*arguments, **options)
            started[self] = running

    monkeypatch.setattr(subprocess, "Popen", Noted)
    return started


def test_saying_a_line_again_ends_the_last_voice_program_first(voice, monkeypatch, programs):
    speak_with(monkeypatch, "import time; time.sleep(30)")
    monkeypatch.setattr(system_voice, "_PATIENCE", 60)
    for count in (1, 2, 3):
        voice.say("Name one of Granny's cats.", "Not Tibbles.")
        assert wait_for(voice, lambda count=count: len(programs) == count)
    voice.say()
    assert wait_for(voice, lambda: all(program.returncode is not None for program in programs))
    assert list(programs.values()) == [0, 0, 0]


def test_a_voice_program_that_hangs_is_ended(voice, monkeypatch, programs):
    speak_with(monkeypatch, "import time; time.sleep(30)")
    monkeypatch.setattr(system_voice, "_PATIENCE", 0.05)
    voice.say("Name one of Granny's cats.")
    assert wait_for(voice, lambda: not voice.speaking)
    assert [bool(program.returncode) for program in programs] == [True]


def test_a_rude_line_or_name_is_never_said_and_the_lines_round_it_are(voice, monkeypatch):
    rendered = []
    monkeypatch.setattr(system_voice, "render", lambda line, unwanted: rendered.append(line))
    voice.say("Paddy!", "Shithead!", "But not shit.", "Water pistol.")
    voice.mention("Fuck.", "Woody!")
    assert wait_for(voice, lambda: not voice.speaking)
    assert rendered == ["Paddy!", "Water pistol.", "Woody!"]
