"""Figures that only the program's own loop can give. No game's code is imported here, so a start is cold."""

import compileall
import math
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path
from unittest.mock import patch

import pygame

from game import registry
from game.shell.couch import Couch, Role
from game.shell.recovery import play_on
from tests.support.start import open_couch
from tests.support.virtual_pad import VirtualPad
from tools.unseen import unseen

_PRESS_FRAMES = 4  # that a hurried button is down, and then up
_IN_THE_GAME = 8  # seconds
_LOST = 60  # seconds, after which the pads will never get there
_COUNTED_SECONDS = 2
_WATCHED_SECONDS = 10

Gap = tuple[float, str]  # in seconds, and the screens on each side of it


def _play(couch: Couch, script: Iterator[object]) -> None:
    """Each flip runs the script to its next `yield`, and the program ends with it."""
    show = pygame.display.flip

    def flip() -> None:
        show()
        if next(script, StopIteration) is StopIteration:
            couch.app.stack.clear()

    with patch.object(pygame.display, "flip", flip):
        play_on(couch)


def _hurry(seed: int, game: int) -> list[Gap]:
    couch, flips = open_couch(seed), []
    stack, pads = couch.app.stack, [VirtualPad(), VirtualPad()]

    def frames() -> Iterator[None]:
        for _ in range(_PRESS_FRAMES):
            flips.append((time.perf_counter(), stack.top.phase))
            yield

    def next_button() -> int:
        if stack.top.role is Role.HUB and stack.top.focus.spot.index != game:
            return pygame.CONTROLLER_BUTTON_DPAD_RIGHT
        declining = stack.top.phase == "lessonoffer"
        return pygame.CONTROLLER_BUTTON_B if declining else pygame.CONTROLLER_BUTTON_A

    def press_in_turn() -> Iterator[None]:
        for pad in pads:
            pad.button(button := next_button(), True)
            yield from frames()
            pad.button(button, False)
            yield from frames()

    def script() -> Iterator[None]:
        yield from frames()
        while not couch.has_open(Role.GAME) and flips[-1][0] < flips[0][0] + _LOST:
            yield from press_in_turn()
        until = time.perf_counter() + _IN_THE_GAME
        while couch.has_open(Role.GAME) and time.perf_counter() < until:
            yield from press_in_turn()
        arrived.append(couch.has_open(Role.GAME))

    arrived: list[bool] = []
    _play(couch, script())
    for pad in pads:
        pad.detach()
    if arrived != [True]:
        raise RuntimeError(f"The pads got no further than {flips[-1][1]}")
    return [
        (end - start, was if was == now else f"{was} → {now}") for (start, was), (end, now) in pairwise(flips)
    ]


def gaps_in_a_hurry(seed: int) -> Iterator[tuple[str, list[Gap]]]:
    """Gives each game's title and its gaps, longest first. Each has a new process and per-user folder."""
    compileall.compile_dir(Path(registry.__file__).parent, quiet=1)  # as it is when installed
    for index, game in enumerate(registry.GAMES):
        with unseen(), ProcessPoolExecutor(1, get_context("spawn")) as process:
            yield game.title, sorted(process.submit(_hurry, seed, index).result(), reverse=True)


def frames_a_second(seed: int, refresh_rate: int) -> float:
    """The title is shown on a made-up screen, whose flip waits for its next refresh."""
    refreshes: list[int] = []

    def script() -> Iterator[None]:
        while not refreshes or refreshes[-1] - refreshes[0] < _COUNTED_SECONDS * refresh_rate:
            refreshes.append(math.floor(time.perf_counter() * refresh_rate) + 1)
            time.sleep(max(0.0, refreshes[-1] / refresh_rate - time.perf_counter()))
            yield

    couch = open_couch(seed)
    couch.start_games()
    with patch("game.engine.app.vsync_rate", lambda: refresh_rate):
        _play(couch, script())
    return (len(refreshes) - 1) * refresh_rate / (refreshes[-1] - refreshes[0])


def share_of_a_core(seed: int, first: Callable[[], object]) -> float:
    """In per cent, of all threads, while the title is shown. It is measured after `first`."""
    used = []

    def measure_and_quit() -> None:
        first()
        began = time.process_time()
        time.sleep(_WATCHED_SECONDS)
        used.append(time.process_time() - began)
        pygame.event.post(pygame.Event(pygame.QUIT))

    couch = open_couch(seed)
    threading.Thread(target=measure_and_quit, daemon=True).start()
    play_on(couch)
    return 100 * used[0] / _WATCHED_SECONDS
