"""Every line that the game has a clip for."""

from game.registry import GAMES
from game.shell.voice_lines import shell_lines


def all_lines() -> list[str]:
    return sorted({*map(str, shell_lines()), *(str(line) for game in GAMES for line in game.voice_lines())})
