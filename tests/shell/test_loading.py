"""The title screen runs while the games load, and a cube game while its scenery is built."""

import gc
import subprocess
import sys
import threading
import weakref

import pygame
import pytest

from game import background
from game.engine.input.actions import Button
from game.shell.demo import demo_scene
from game.shell.garbage import keep_for_good
from game.shell.title.title import Title
from game.ui import game_backdrop
from tests.support.dropping import COUSINS, drop, save
from tests.support.listening import restart
from tests.support.rig import Rig


@pytest.fixture
def cold():
    """A rig whose games have not been started."""
    rig = Rig()
    yield rig
    rig.close()


def test_the_title_is_drawn_before_what_it_does_not_need_is_imported():
    program = """
import sys, pygame
from game.cli import main
frames, later = [], ("pygame_gui", "game.rules.judge", "game.shell.grown_ups.screen")
later += ("game.shell.lobby.lobby", "game.shell.playing.play", "game.shell.sticker_book.screen")
def flip():
    frames.append([name for name in sys.modules if ".screens" in name or name in later])
    if len(frames) == 2:
        print(frames[1])
        raise KeyboardInterrupt
pygame.display.flip = flip
main(["--windowed"])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60) == "[]\n"


def test_the_lobby_takes_presses_while_the_games_load(cold):
    restart(cold)  # so that the menus are not loaded either
    go = threading.Event()
    slow = background.loading.submit(go.wait, 30)
    cold.stack.push(Title(cold.couch))
    cold.press(cold.plug(), Button.SOUTH)
    assert cold.top.phase == "lobby" and not slow.done()
    go.set()


def test_a_file_dropped_in_the_first_frame_is_previewed(cold, tmp_path):
    cold.stack.push(Title(cold.couch))
    drop(cold, save(tmp_path, "Ours.csv", COUSINS))
    assert cold.top.phase == "deckpreview"


def test_a_cube_game_starts_on_a_plain_colour_until_its_scenery_comes(rig):
    go = threading.Event()
    game_backdrop.prepare(int)  # in place of any scenery that an earlier test left
    background.pictures.submit(go.wait, 30)
    game = demo_scene(rig.couch, "cubes")
    rig.stack.push(game)

    def colours():
        rig.app.draw()
        edge = pygame.Rect(0, 1070, 1920, 10)
        return {tuple(rig.app.screen.get_at((x, edge.top)))[:3] for x in range(edge.width)}

    assert colours() == {game.table.stage.background}
    go.set()
    background.pictures.finish()
    assert len(colours()) > 1


def test_a_screen_that_has_closed_is_freed_within_a_minute(rig):
    keep_for_good("what was read ahead")  # or it might be among what is kept
    rig.stack.push(Title(rig.couch))
    rig.stack.push(Title(rig.couch))
    rig.frame()
    gc.collect()  # it is old now, and out of sight of Python's own frequent collections
    closed = weakref.ref(rig.top)
    rig.stack.pop()
    for _ in range(60):
        rig.frame(1)
    assert closed() is None
