"""From starting Python to the first frame on show."""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

_RUNS = 11
_STOP_AT_FIRST_FRAME = """
import os, pygame
def flip(show=pygame.display.flip):
    show()
    os.write(1, b"shown\\n")
    os._exit(0)
pygame.display.flip = flip
"""
_GAME = "from game.cli import main; main(['--windowed'])"
_BARE = """
import pygame_gui
pygame.init()
screen = pygame.display.set_mode((1920, 1080))
manager = pygame_gui.UIManager(screen.size)
manager.update(0)
manager.draw_ui(screen)
pygame.display.flip()
"""


def _seconds(program: str, environment: dict[str, str]) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-c", _STOP_AT_FIRST_FRAME + program]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as child:
        if not child.stdout or b"shown\n" not in child.stdout:
            raise RuntimeError("The program ended without showing a frame")
        return time.perf_counter() - began


def launch_seconds() -> tuple[float, float]:
    """The medians for the game and for a bare window, taken in turns and compiled as when installed."""
    with tempfile.TemporaryDirectory() as compiled:
        environment = {**os.environ, "PYTHONPYCACHEPREFIX": compiled, "PYTHONDONTWRITEBYTECODE": ""}
        pairs = [(_seconds(_GAME, environment), _seconds(_BARE, environment)) for _ in range(1 + _RUNS)]
    game, bare = zip(*pairs[1:], strict=True)
    return median(game), median(bare)
