"""The computer's own voice, where it has one, for lines that were not recorded."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from game.engine.programs import outside_environment

_PATIENCE = 8.0  # seconds
_LOOK_EVERY = 0.02
# The words arrive on standard input and the path in a variable, so neither can be taken for a command.
_POWERSHELL = (
    "Add-Type -AssemblyName System.Speech;"
    "$words = (New-Object IO.StreamReader([Console]::OpenStandardInput())).ReadToEnd();"
    "$voice = New-Object Speech.Synthesis.SpeechSynthesizer;"
    "$voice.SetOutputToWaveFile($env:COUCH_MATCH_WAVE); $voice.Speak($words); $voice.Dispose()"
)


def command(wave: Path) -> list[str] | None:
    """A program that turns its standard input into this WAV file."""
    espeak = ["-v", "en", "-s", "150", "--stdin", "-w", str(wave)]
    programs = {
        "win32": {"powershell": ["-NoProfile", "-NonInteractive", "-Command", _POWERSHELL]},
        "darwin": {"say": ["--data-format=LEI16@22050", "-o", str(wave), "-f", "-"]},
    }.get(sys.platform, {"espeak-ng": espeak, "espeak": espeak})
    return next(([path, *rest] for name, rest in programs.items() if (path := shutil.which(name))), None)


def render(line: str, unwanted: threading.Event) -> bytes | None:
    """The line as a WAV file, or None if there is no voice or it fails.

    It can take seconds. Setting `unwanted` ends the program.
    """
    plain = re.sub(r"[\[\]<>\x00-\x1f]", " ", line)  # these voices take brackets as markup
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            words, wave = Path(folder, "line.txt"), Path(folder, "line.wav")
            if unwanted.is_set() or (arguments := command(wave)) is None:
                return None
            words.write_bytes(plain.encode("utf-8", "ignore"))
            return wave.read_bytes() if _run(arguments, words, wave, unwanted) else None
    except OSError:
        return None


def _run(arguments: list[str], words: Path, wave: Path, unwanted: threading.Event) -> bool:
    give_up_at = time.monotonic() + _PATIENCE
    with (
        words.open("rb") as source,
        subprocess.Popen(
            arguments,
            stdin=source,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=outside_environment() | {"COUCH_MATCH_WAVE": os.fspath(wave)},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        ) as program,
    ):
        while program.poll() is None:
            if unwanted.wait(_LOOK_EVERY) or time.monotonic() > give_up_at:
                program.kill()
                break
    return program.returncode == 0
