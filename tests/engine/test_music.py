import pygame
import pytest

from game import background
from game.engine.audio.decoding import mixer_if_free
from game.engine.audio.mixer import Audio
from game.engine.audio.music import DUCKED
from game.match_game.voice_lines import Call
from game.paths import ASSETS
from game.storage.settings import Settings


@pytest.fixture
def settings():
    return Settings(music_volume=1.0)


@pytest.fixture
def audio(settings):
    audio = Audio(ASSETS / "sounds", settings)
    run(audio, "menu", 1)
    yield audio
    run(audio, None, 1)


def finish_decoding():
    """These frames take no time, so a clip would otherwise be decoding in all of them."""
    while True:
        with mixer_if_free() as free:
            if free:
                return
        pygame.time.wait(1)


def run(audio, name, seconds):
    """The mixer's volume after each frame."""
    volumes = []
    for _ in range(round(60 * seconds)):
        finish_decoding()
        audio.set_music(name)
        audio.update(1 / 60)
        volumes.append(pygame.mixer.music.get_volume())
    return volumes


def test_one_loop_fades_out_before_the_next_fades_in(audio):
    volumes = run(audio, "cubes", 1.2)
    assert (min(volumes), volumes[-1], audio.music.playing) == (0, 1, "cubes")
    assert max(abs(a - b) for a, b in zip([1, *volumes], volumes, strict=False)) < 0.1
    run(audio, None, 1)
    assert not pygame.mixer.music.get_busy()


def test_the_setting_is_followed_at_once(audio, settings):
    settings.music_volume = 0.25
    assert run(audio, "menu", 1 / 60) == [0.25]


def test_one_volume_turns_music_sounds_and_voice_down_together(audio, settings):
    settings.volume, settings.effects_volume = 0.5, 0.5
    assert run(audio, "menu", 1 / 60) == [0.5]
    pygame.mixer.stop()
    audio.play("win")
    audio.voice.say(Call.TIMES_UP)
    background.sounds.finish()
    background.speech.finish()
    audio.update(0)
    sounds = [pygame.mixer.Channel(number).get_sound() for number in range(2)]
    assert [sound.get_volume() for sound in sounds] == pytest.approx([0.7 * 0.5, 0.25], abs=0.01)


def test_it_ducks_under_the_voice_and_comes_back(audio):
    audio.voice.say(Call.TIMES_UP)
    volumes = run(audio, "menu", 4)
    assert volumes[0] > 0.85
    assert min(volumes) == pytest.approx(DUCKED, abs=0.01)
    assert volumes[-1] == 1


def test_it_does_not_duck_under_a_voice_that_is_off(audio, settings):
    settings.voice_volume = 0
    audio.voice.say(Call.TIMES_UP)
    assert min(run(audio, "menu", 1)) == 1


@pytest.mark.parametrize(("effect", "lowest"), [("win", DUCKED), ("pause", 1)])
def test_it_ducks_under_stings_only(audio, effect, lowest):
    pygame.mixer.stop()
    audio.play(effect)
    for _ in range(5000):
        audio.update(0)
        if pygame.mixer.get_busy():
            break
        pygame.time.wait(1)
    assert min(run(audio, "menu", 1)) == pytest.approx(lowest, abs=0.01)


def test_it_pauses_with_everything_else(audio):
    audio.set_paused(True)
    assert not pygame.mixer.music.get_busy()
    audio.set_paused(False)
    assert pygame.mixer.music.get_busy()


def test_a_frame_leaves_the_mixer_alone_while_a_sound_is_decoded(audio, settings):
    settings.music_volume = 0.25
    with mixer_if_free():
        audio.update(1 / 60)
    assert pygame.mixer.music.get_volume() == 1
    assert run(audio, "menu", 1 / 60) == [0.25]


def test_a_missing_loop_is_silence(audio):
    run(audio, "lost", 1)
    assert not pygame.mixer.music.get_busy()
