"""From starting Python to the first frame on show."""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

_RUNS = 11
_TELL_EACH_FRAME = """
import os, pygame
def flip(show=pygame.display.flip):
    show()
    os.write(1, b"shown\\n")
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


def _seconds(program: str, frames: int, environment: dict[str, str]) -> list[float]:
    """The time at which each of the first frames was shown."""
    began, times = time.perf_counter(), []
    command = [sys.executable, "-c", _TELL_EACH_FRAME + program]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as child:
        while len(times) < frames and child.stdout and b"shown\n" in child.stdout:
            times.append(time.perf_counter() - began)
        child.kill()
    if len(times) < frames:
        raise RuntimeError("The program ended without showing a frame")
    return times


def launch_seconds() -> list[float]:
    """Medians: the logo, the title's first frame, and a bare window's. Compiled, as when installed."""
    with tempfile.TemporaryDirectory() as compiled:
        environment = {**os.environ, "PYTHONPYCACHEPREFIX": compiled, "PYTHONDONTWRITEBYTECODE": ""}
        runs = [_seconds(_GAME, 2, environment) + _seconds(_BARE, 1, environment) for _ in range(1 + _RUNS)]
    return [median(times) for times in zip(*runs[1:], strict=True)]
