"""A folder of many small files. The executable carries each as one zip, which is far quicker to unpack."""

import os
import threading
import zipfile
from functools import cached_property
from pathlib import Path


class PackedFolder:
    """Reads `folder`, or the zip of that name if there is one. Any thread may use it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.Lock()

    @cached_property
    def _zip(self) -> zipfile.ZipFile | None:
        packed = self._folder.with_suffix(".zip")
        return zipfile.ZipFile(packed) if packed.is_file() else None

    @cached_property
    def names(self) -> frozenset[str]:
        with self._lock:
            # A Path for each would take ten times as long.
            return frozenset(self._zip.namelist() if self._zip else os.listdir(self._folder))  # noqa: PTH208

    def read(self, name: str) -> bytes:
        """Raises OSError if there is no such file."""
        with self._lock:
            if self._zip is None:
                return (self._folder / name).read_bytes()
            try:
                return self._zip.read(name)
            except (KeyError, zipfile.BadZipFile) as error:
                raise OSError(f"{self._zip.filename}: {error}") from error
