"""The shipped sound effects, as pygame's mixer decodes them."""

from pathlib import Path

import numpy as np
import pygame
import pytest

FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"
RATE = 44_100
FREQUENT = {"move", "key", "select", "back", "refuse", "undo", "turn", "whoosh", "flip", "tick"}
FREQUENT |= {"peg", "chip", "pop"}
EVENTS = {"join", "leave", "pause", "clack", "bounce", "catch", "deal", "run", "line", "call", "breath"}
EVENTS |= {"hammer", "shield", "peel", "stick", "reward", "lullaby"}
EVENTS |= {"snatch", "remix", "win", "point", "question", "hand", "buzzer", "match", "triple"}
EVENTS |= {"no_match", "wash_out", "hint", "count", "award", "aww"}
EVENTS |= {"bonk", "plop", "merge", "teeter", "squish", "bubbles", "toot", "tug"}
VARIED = {"move", "key", "turn", "flip", "peg", "chip", "pop", "clack", "catch"}
NAMES = sorted(FREQUENT | EVENTS | {f"{name}-{take}" for name in VARIED for take in (2, 3)})


@pytest.fixture(scope="module")
def waves():
    before = pygame.mixer.get_init()
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    try:
        return {n: pygame.sndarray.array(pygame.mixer.Sound(FOLDER / f"{n}.ogg")) / 32768 for n in NAMES}
    finally:
        pygame.mixer.quit()
        if before:
            pygame.mixer.init(*before)


def loudest_rms(wave):
    window = RATE // 10
    energy = np.cumsum(np.pad(wave, window) ** 2)
    return np.sqrt((energy[window:] - energy[:-window]).max() / window)


def test_the_folder_holds_exactly_the_effects():
    assert sorted(path.stem for path in FOLDER.glob("*.ogg")) == NAMES


@pytest.mark.parametrize("name", NAMES)
def test_is_audible_and_neither_clips_nor_clicks(waves, name):
    wave = waves[name]
    assert loudest_rms(wave) > 0.01
    assert np.abs(wave).max() < 0.8
    assert np.abs(wave[:16]).max() < 0.005
    assert np.abs(wave[-16:]).max() < 0.005


def test_frequent_sounds_are_quieter_than_events(waves):
    assert max(loudest_rms(waves[n]) for n in FREQUENT) < min(loudest_rms(waves[n]) for n in EVENTS)


@pytest.mark.parametrize(("name", "seconds"), [("deal", 1.2), ("breath", 1.2), ("win", 2.5)])
def test_sounds_that_pace_an_animation_keep_their_length(waves, name, seconds):
    assert len(waves[name]) / RATE == pytest.approx(seconds, abs=0.02)
