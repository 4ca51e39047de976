import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.storage.one_copy import only_copy

HOLDS_THE_LOCK = """
from game.paths import home
from game.storage.one_copy import only_copy
with only_copy(home()):
    print(flush=True)
    input()
"""


@pytest.fixture
def first_copy():
    command, root = [sys.executable, "-c", HOLDS_THE_LOCK], Path(__file__).parent.parent
    with subprocess.Popen(command, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as copy:
        copy.stdout.readline()
        yield copy
        copy.kill()


def test_a_second_copy_says_so_and_leaves(first_copy, home, capsys):
    assert main([]) == 1
    assert "already open" in capsys.readouterr().err
    assert [path.name for path in home.iterdir()] == ["playing.lock"]


@pytest.mark.parametrize(
    "command", ["check", "simulate --players easy,easy --matches 1", "demo cubes --fast --seed 1"]
)
def test_the_commands_still_run(first_copy, command, monkeypatch):
    monkeypatch.setattr("game.engine.app.App.draw", lambda app: None)
    assert main(command.split()) == 0


def test_a_killed_copy_blocks_nobody(first_copy, monkeypatch):
    first_copy.kill()
    first_copy.wait()
    played = []
    monkeypatch.setattr("game.shell.recovery.play_on", played.append)
    assert main([]) == 0 and played


def test_a_folder_that_cannot_be_made_blocks_nobody(tmp_path):
    (tmp_path / "file").write_text("mine")
    with only_copy(tmp_path / "file" / "home"):
        assert (tmp_path / "file").read_text() == "mine"
