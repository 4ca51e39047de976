"""Where the build is, and how large it may be."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LARGEST = 60_000_000  # bytes

_NAMES = {"win32": "couch-match.exe", "darwin": "Couch Match.app/Contents/MacOS/couch-match"}
BUILT = ROOT / "dist" / _NAMES.get(sys.platform, "couch-match")
HEIC = Path(__file__).with_name("turned.heic")  # four colours; the library cannot write one
