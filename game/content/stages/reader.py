"""Reads a whole stage."""

from functools import cache
from pathlib import Path

from game.content.stages.document import open_map
from game.content.stages.objects import read_area, read_characters, read_colour, read_pair
from game.content.stages.stage import Fault, Stage, StageError
from game.content.stages.tiles import read_scenery
from game.paths import LEVELS

FORMAT = 1


def read_stage(path: Path) -> Stage:
    """Raises `StageError` if the map, or a file that it names, cannot be used."""
    try:
        tiled = open_map(path)
        written = tiled.properties.get("format", "missing")
        if str(written) != str(FORMAT):
            raise Fault(f'the map\'s "format" property is {written}; this version reads format {FORMAT}')
        return Stage(
            title=str(tiled.properties.get("title") or "").strip() or path.stem,
            path=path,
            characters=read_characters(tiled, path.parent),
            players=read_pair(tiled, "player"),
            grids=read_pair(tiled, "grid"),
            cards=read_pair(tiled, "cards"),
            hand=read_area(tiled, "hand"),
            background=read_colour(tiled.background_color or "#000000", "the background"),
            scenery=tuple(read_scenery(tiled)),
        )
    except Fault as fault:
        raise StageError(path, str(fault)) from fault


@cache
def built_in_stages() -> tuple[Stage, ...]:
    return tuple(read_stage(path) for path in sorted(LEVELS.glob("*/*.tmx")))
