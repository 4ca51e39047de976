"""The loops and the mix, as SDL_mixer decodes and plays them."""

from itertools import combinations
from pathlib import Path

import pytest

from game.match_game.voice_lines import Call
from game.paths import ASSETS
from tools.music.band import DRUMS
from tools.music.scores import SCORES
from tools.sound import meters
from tools.sound.instruments import RATE
from tools.sound.playback import decode, play, recording, seam_error

NAMES = ["cubes", "match-game", "menu"]


def test_three_loops_fit_in_two_and_a_half_megabytes():
    files = sorted((ASSETS / "music").iterdir())
    assert [path.stem for path in files] == NAMES
    assert sum(path.stat().st_size for path in files) <= 2_500_000


@pytest.mark.parametrize("name", NAMES)
def test_a_loop_is_level_soft_and_seamless(name):
    wave, score = decode(ASSETS / "music" / f"{name}.ogg"), SCORES[name]
    assert len(wave) == round(score.beats * 60 / score.tempo * RATE)
    assert meters.lufs(wave) == pytest.approx(-20, abs=0.5)
    assert meters.true_peak(wave) < -3
    assert meters.treble_share(wave) < -20
    assert meters.seam_step(wave) < 2
    assert meters.seam_click(wave) < -45
    assert abs(meters.seam_level(wave)) < 6


@pytest.mark.parametrize("name", NAMES)
def test_no_note_sounds_a_minor_second_or_ninth_above_another(name):
    score = SCORES[name]
    notes = [note for part in score.parts if part.instrument not in DRUMS for note in score.notes(part)]
    for low, high in combinations(sorted(notes, key=lambda note: note.pitch), 2):
        if (high.pitch - low.pitch) % 12 == 1:
            assert low.beat + low.beats <= high.beat or high.beat + high.beats <= low.beat


def test_no_effect_peaks_between_its_samples():
    assert max(meters.true_peak(decode(path)) for path in (ASSETS / "sounds").glob("*.ogg")) < -3


def test_the_mixer_loops_without_a_gap():
    assert seam_error("match-game") == 0


def test_music_voice_and_a_sting_together_do_not_clip():
    mix = recording("busy", Call.TIMES_UP)
    assert meters.lufs(mix) > -25
    assert meters.clipped(mix) == 0


def test_pausing_while_sounds_end_does_not_hang():
    assert meters.rms(recording("fidget")) > -70


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that refuses every write")
def test_play_goes_on_when_the_card_fails():
    play("fidget", Path("/dev/full"))  # raises if the process fails or hangs
