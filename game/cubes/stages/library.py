"""Finds the stages: the game's own, then the family's."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.cubes.stages.reader import read_stage
from game.cubes.stages.stage import Stage, StageError
from game.paths import LEVELS, home

SUFFIXES = (".tmx", ".tmj")  # A .tmj is found so that the family is told how to save it.
_FIRST = "jungle"


def family_folder() -> Path:
    return home() / "stages"


def built_in_stages() -> tuple[Stage, ...]:
    return tuple(_built_in(key, path) for key, path in _built_in_maps().items())


def all_stages() -> tuple[tuple[Stage, ...], tuple[StageError, ...]]:
    """Returns the stages that can be played, and the faults of the rest. The family's are read afresh."""
    family, errors = _family_maps()
    stages = []
    for read, maps in ((_built_in, _built_in_maps()), (_family, family)):
        for key, path in maps.items():
            try:
                stages.append(read(key, path))
            except StageError as error:
                errors.append(error)
    return tuple(stages), tuple(errors)


def find_stage(key: str | None) -> Stage:
    """Reads only the stage with this `Stage.key`, or the first if that one is gone or broken."""
    built_in = _built_in_maps()
    with suppress(StageError):
        if key and key in built_in:
            return _built_in(key, built_in[key])
        if key and (path := _family_maps()[0].get(key)):
            return _family(key, path)
    return _built_in(*next(iter(built_in.items())))


@cache
def _built_in(key: str, path: Path) -> Stage:
    return replace(read_stage(path, decode_pictures=False), key=key)


def _family(key: str, path: Path) -> Stage:
    return replace(read_stage(path), key=key)


def _built_in_maps() -> dict[str, Path]:
    paths = sorted(LEVELS.glob("*/*.tmx"), key=lambda path: (path.stem != _FIRST, path))
    return {f"built-in/{path.stem}": path for path in paths}


def _family_maps() -> tuple[dict[str, Path], list[StageError]]:
    top = family_folder()
    errors: list[StageError] = []

    def inside(folder: Path) -> list[Path]:
        try:
            if not folder.is_dir():  # systems differ in the error that listing a file gives
                return []
            # Names that start with a dot are the litter of editors and file managers.
            return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
        except OSError as error:
            errors.append(StageError(folder, f"the folder cannot be opened ({error.strerror})"))
            return []

    paths = [path for entry in inside(top) for path in inside(entry) or [entry]]
    maps = [path for path in paths if path.suffix.lower() in SUFFIXES]
    return {f"family/{path.relative_to(top).as_posix()}": path for path in maps}, errors
