"""Double-clicked on Windows, the executable has None for its standard streams."""

import subprocess
import sys

import pytest

_START = "import runpy, sys; sys.stdin = sys.stdout = sys.stderr = None; runpy.run_module('game')"


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("--version", 0),
        ("check", 0),
        ("check missing.csv", 1),
        ("demo chess", 2),
        ("simulate --players easy,easy --matches 1 --seed 1", 0),
    ],
)
def test_commands_still_give_their_status(arguments, status):
    done = subprocess.run([sys.executable, "-c", _START, *arguments.split()], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (status, b"", b"")
