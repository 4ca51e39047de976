"""Finds the data files that come inside other packages."""

from importlib.util import find_spec
from pathlib import Path


def package_folder(name: str) -> Path:
    """It is not imported, since these packages do slow work at import that the game has no use for."""
    spec = find_spec(name)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(f"Part of the game is missing: install {name.replace('_', '-')}.")
    return Path(spec.submodule_search_locations[0])
