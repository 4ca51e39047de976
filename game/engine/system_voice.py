"""The computer's own voice, where it has one, for lines that were not recorded."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from game.engine.programs import outside_environment

_PATIENCE = 8.0  # seconds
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


def render(line: str) -> bytes | None:
    """The line as a WAV file, or None if there is no voice or it fails. It can take seconds."""
    plain = re.sub(r"[\[\]<>\x00-\x1f]", " ", line)  # these voices take brackets as markup
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            wave = Path(folder, "line.wav")
            if (arguments := command(wave)) is None:
                return None
            subprocess.run(
                arguments,
                input=plain.encode("utf-8", "ignore"),
                env=outside_environment() | {"COUCH_MATCH_WAVE": os.fspath(wave)},
                capture_output=True,
                timeout=_PATIENCE,
                check=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            return wave.read_bytes()
    except (OSError, subprocess.SubprocessError):
        return None
