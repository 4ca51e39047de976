"""The program as the command line builds it, in a window."""

from game.registry import GAMES
from game.shell.opening import show_opening
from game.shell.start import build_app


def open_couch(seed):
    return build_app(show_opening(windowed=True), GAMES, seed)
