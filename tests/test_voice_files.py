import pygame

from game.engine.audio.clips import Clips, clip_name
from game.paths import ASSETS
from tools.voice.lines import all_lines

FOLDER = ASSETS / "voice"


def test_every_line_has_a_current_clip_and_no_clip_is_spare():
    """If this fails, run python -m tools.make_voice."""
    lines = all_lines()
    assert set(Clips(FOLDER).seconds) == set(lines)
    assert {path.name for path in FOLDER.glob("*.opus")} == set(map(clip_name, lines))


def test_the_clips_are_within_their_budget():
    assert (
        sum(path.stat().st_size for path in FOLDER.iterdir()) <= 24_000_000
    )  # so that the executable stays within 60 MB


def test_each_clip_is_about_as_long_as_its_words():
    assert [
        line for line, s in Clips(FOLDER).seconds.items() if not len(line) / 30 < s < len(line) / 6 + 1
    ] == []


def test_the_mixer_plays_the_clips_at_their_listed_length():
    pygame.mixer.init()
    for line, seconds in list(Clips(FOLDER).seconds.items())[::40]:
        assert abs(pygame.Sound(FOLDER / clip_name(line)).get_length() - seconds) < 0.05, line
