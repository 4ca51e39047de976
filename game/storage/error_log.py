"""The log of unexpected errors, for a grown-up to send on."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from game import __version__

_LARGEST = 500_000  # bytes, after which the log moves over for a new one


def log_error(folder: Path, error: BaseException) -> Path | None:
    """Returns the log's path, or None if it cannot be written."""
    path = folder / "errors.log"
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Couch Match {__version__} on {platform.platform()}\n"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LARGEST:
            path.replace(folder / "errors-older.log")
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.writelines([heading, *traceback.format_exception(error), "\n"])
    except OSError:
        return None
    return path
