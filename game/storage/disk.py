"""Writing that survives a kill or a power cut."""

import os
import time
from contextlib import suppress
from pathlib import Path


def sweep_drafts(folder: Path) -> None:
    with suppress(OSError):
        for draft in folder.glob("*.json.*.draft"):
            draft.unlink()


def replace_whole(path: Path, content: bytes) -> None:
    """It is slow. Whenever the power goes, the file is either the old one or the new one."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _rename(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def _rename(draft: Path, path: Path) -> None:
    """Windows refuses for as long as a virus scanner has the file open."""
    for pause in (0.02, 0.1):
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(path)
