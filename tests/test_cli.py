import json
import subprocess
import sys

import pygame
import pytest

from game import __version__


def run(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "game", *map(str, arguments)], capture_output=True, text=True
    )


def test_version():
    assert run("--version").stdout == f"couch-match {__version__}\n"


def test_a_demo_plays_to_a_winner_and_saves_each_phase(tmp_path):
    done = run("demo", "cubes", "--seed", 3, "--fast", "--screenshots", tmp_path / "new folder")
    result = json.loads(done.stdout.splitlines()[-1])
    assert result["winners"] in (["Bolt"], ["Hoot"])
    assert result["frames"] > 600
    shots = {path.stem[3:]: path for path in (tmp_path / "new folder").iterdir()}
    assert {"deal", "pushing", "fly", "tumble", "match", "verdict", "results"} <= set(shots)
    assert pygame.image.load(shots["results"]).size == (1920, 1080)


@pytest.mark.parametrize("arguments", [("demo", "chess"), ("--seed", "x")])
def test_bad_arguments_are_named(arguments):
    done = run(*arguments)
    assert done.returncode == 2 and arguments[-1] in done.stderr


def test_a_screenshot_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    done = run("demo", "cubes", "--screenshots", tmp_path / "file")
    assert done.returncode == 1 and "file" in done.stderr and "Traceback" not in done.stderr
