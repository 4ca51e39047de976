"""Runs the real program with no window, no sound card and a per-user folder of its own."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def unseen_environment(home: Path | str) -> dict[str, str]:
    """Ours, with no screen or sound card, and with this per-user folder."""
    return os.environ | {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "COUCH_MATCH_HOME": str(home),
    }


@contextmanager
def unseen() -> Iterator[Path]:
    """Yields the folder. Child processes inherit all this."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(unseen_environment(folder), PYGAME_HIDE_SUPPORT_PROMPT="1")
        yield Path(folder)


def megabytes_in_use() -> float:
    """Linux only."""
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def peak_megabytes() -> float:
    """The most that this process has had in use. Linux only."""
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) * 1024 / 1e6
