"""Reads a whole stage."""

from pathlib import Path

from game.cubes.stages.document import open_map
from game.cubes.stages.motion import within_limits
from game.cubes.stages.objects import (
    check_apart,
    read_area,
    read_characters,
    read_colour,
    read_pair,
    read_rack,
)
from game.cubes.stages.stage import Stage, StageError
from game.cubes.stages.tiles import read_scenery, sheets_of
from game.resources.images import check_it_decodes
from game.resources.photos import portrait
from game.resources.pictures import Fault, ImageFile

FORMAT = 1


def read_stage(path: Path, *, decode_pictures: bool = True) -> Stage:
    """Raises `StageError` if the map, or a file that it names, cannot be used."""
    try:
        tiled = open_map(path)
        written = tiled.properties.get("format", "missing")
        if str(written) != str(FORMAT):
            raise Fault(f'the map\'s "format" property is {written}; this version reads format {FORMAT}')
        laid = read_scenery(tiled)
        scenery = within_limits(laid)
        stage = Stage(
            title=str(tiled.properties.get("title") or "").strip() or path.stem,
            path=path,
            characters=read_characters(tiled, path.parent),
            players=read_pair(tiled, "player"),
            grids=read_pair(tiled, "grid"),
            cards=read_pair(tiled, "cards"),
            hand=read_area(tiled, "hand"),
            background=read_colour(tiled.background_color or "#000000", "the background"),
            scenery=scenery,
            held_still=sum(piece.animated for piece in laid) - sum(piece.animated for piece in scenery),
            rack=read_rack(tiled.properties),
        )
        check_apart(stage)
        if decode_pictures:
            _decode_pictures(stage)
    except Fault as fault:
        raise StageError(path, str(fault)) from fault
    except Exception as error:  # pytmx passes on values of any type, and one map must not stop the others.
        raise StageError(path, f"the map is damaged ({error})") from error
    return stage


def _decode_pictures(stage: Stage) -> None:
    for sheet in sheets_of(stage.scenery):
        check_it_decodes(sheet)
    for character in stage.characters:
        if isinstance(character.picture, ImageFile):
            portrait(character.picture)
