"""Where the build is, and how to run it with no screen."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LARGEST = 60_000_000  # bytes

_NAMES = {"win32": "couch-match.exe", "darwin": "Couch Match.app/Contents/MacOS/couch-match"}
BUILT = ROOT / "dist" / _NAMES.get(sys.platform, "couch-match")


def unseen(home: Path) -> dict[str, str]:
    """An environment with no screen or sound card, and a per-user folder of its own."""
    return os.environ | {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "COUCH_MATCH_HOME": str(home),
    }
