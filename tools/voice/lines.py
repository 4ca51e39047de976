"""Every line that the game has a clip for."""

from game.engine.wording import every_wording
from game.registry import GAMES
from game.shell.voice_lines import shell_lines


def all_lines() -> list[str]:
    lines = [*shell_lines(), *(line for game in GAMES for line in game.voice_lines())]
    return sorted({wording for line in lines for wording in every_wording(line)})
