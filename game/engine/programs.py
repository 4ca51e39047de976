"""Starting the system's own programs."""

import os
import sys
from functools import cache
from pathlib import Path


def outside_environment() -> dict[str, str]:
    """Our environment, less the executable's own libraries, which other programs must not load."""
    bundle = getattr(sys, "_MEIPASS", None)
    if bundle is None:
        return dict(os.environ)
    _stop_passing_on_dlls(bundle)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("_PYI_")}
    environment.pop("LD_LIBRARY_PATH", None)
    if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
        environment["LD_LIBRARY_PATH"] = original
    if "PATH" in environment:
        folders = environment["PATH"].split(os.pathsep)
        environment["PATH"] = os.pathsep.join(f for f in folders if not Path(f).is_relative_to(bundle))
    return environment


@cache
def _stop_passing_on_dlls(bundle: str) -> None:
    """Windows hands PyInstaller's DLL folder to every child. We find it in two ways that are ours alone."""
    if sys.platform == "win32":
        import ctypes

        os.add_dll_directory(bundle)  # for Python's modules
        os.environ["PATH"] = os.pathsep.join([bundle, os.environ.get("PATH", "")])  # for SDL's codecs
        ctypes.windll.kernel32.SetDllDirectoryW(None)
