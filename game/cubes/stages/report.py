"""What `couch-match check` says of a stage."""

from pathlib import Path

from game.cubes.stages import SUFFIXES, Stage, StageError, read_stage
from game.registration import Report
from game.resources.pictures import ImageFile


def report(path: Path) -> Report | None:
    if path.suffix.lower() not in SUFFIXES:
        return None
    try:
        stage = read_stage(path)
    except StageError as error:
        return Report(fault=str(error))
    return Report(_stage_words(stage), _stage_json(stage))


def _source(picture: str | ImageFile) -> tuple[str, str]:
    return ("emoji", picture) if isinstance(picture, str) else ("image", str(picture.path))


def _stage_json(stage: Stage) -> dict[str, object]:
    return {
        "title": stage.title,
        "characters": [dict([("name", each.name), _source(each.picture)]) for each in stage.characters],
        "tiles": len(stage.scenery),
        "animated_tiles": sum(piece.animated for piece in stage.scenery),
    }


def _stage_words(stage: Stage) -> str:
    moving = sum(piece.animated for piece in stage.scenery)
    tiles = f"{len(stage.scenery)} tiles ({moving} animated)"
    heading = f"{stage.title}: a stage with {tiles} and {len(stage.characters)} characters"
    return "\n".join([heading, *(f"  {each.name}: {_source(each.picture)[1]}" for each in stage.characters)])
