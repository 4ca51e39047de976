import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game import __version__, cli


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


def test_the_puzzle_demo_solves_one():
    assert json.loads(run("demo", "puzzle", "--seed", 3, "--fast").stdout.splitlines()[-1])["winners"] == [
        "Bolt"
    ]


@pytest.mark.parametrize("arguments", [("demo", "chess"), ("--seed", "x")])
def test_bad_arguments_are_named(arguments):
    done = run(*arguments)
    assert done.returncode == 2 and arguments[-1] in done.stderr


def test_a_screenshot_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    done = run("demo", "cubes", "--screenshots", tmp_path / "file")
    assert done.returncode == 1 and "file" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        "--help",
        "--version",
        "check",
        "check --json",
        "simulate --players easy,easy --matches 1000000",
        "demo cubes --seed 3 --fast",
    ],
)
def test_a_reader_who_leaves_early_gets_no_complaint(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "game", *arguments.split()]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="needs /dev/full")
def test_output_that_cannot_be_written_is_a_failure():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([sys.executable, "-m", "game", "check"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"couch-match: [Errno 28] No space left on device\n")


@pytest.mark.parametrize(
    ("system", "terminal", "boxes"), [("win32", True, 1), ("linux", False, 1), ("linux", True, 0)]
)
def test_the_executable_shows_a_fatal_error_that_nobody_would_see(monkeypatch, system, terminal, boxes):
    def no_room(_):
        raise OSError("no room")

    shown = []
    monkeypatch.setattr("game.engine.alert.alert", lambda title, words: shown.append(words))
    monkeypatch.setattr(cli, "_play", no_room)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setattr(sys, "platform", system)
    assert cli.main([]) == 1
    assert shown == ["no room"] * boxes
