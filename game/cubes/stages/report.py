"""What `couch-match check` says of a stage."""

from collections.abc import Iterator
from pathlib import Path

from game.cubes.stages import SUFFIXES, Stage, StageError, read_stage
from game.cubes.stages.motion import MAX_REDRAWN, MAX_REDRAWN_FRAMES, MAX_REDRAWN_SCREENS
from game.registration import Report
from game.resources.fonts import missing_font_notes
from game.resources.pictures import ImageFile


def report(path: Path) -> Report | None:
    if path.suffix.lower() not in SUFFIXES:
        return None
    try:
        stage = read_stage(path)
    except StageError as error:
        return Report(fault=str(error))
    notes = tuple(_notes(stage))
    return Report(
        "\n".join([_stage_words(stage), *(f"Note: {note}" for note in notes)]), _stage_json(stage), notes
    )


def _notes(stage: Stage) -> Iterator[str]:
    if stage.held_still:
        yield (
            f"To keep play smooth, {stage.held_still:,} of the animated tiles are held still. The game "
            f"moves up to {MAX_REDRAWN:,} tiles, with {MAX_REDRAWN_FRAMES:,} frames in all, that cover "
            f"{MAX_REDRAWN_SCREENS} screens. A still tile in front of a moving one counts too."
        )
    yield from missing_font_notes(" ".join([stage.title, *(each.name for each in stage.characters)]))


def _animated(stage: Stage) -> int:
    return stage.held_still + sum(piece.animated for piece in stage.scenery)


def _source(picture: str | ImageFile) -> tuple[str, str]:
    return ("emoji", picture) if isinstance(picture, str) else ("image", str(picture.path))


def _stage_json(stage: Stage) -> dict[str, object]:
    return {
        "title": stage.title,
        "characters": [dict([("name", each.name), _source(each.picture)]) for each in stage.characters],
        "tiles": len(stage.scenery),
        "animated_tiles": _animated(stage),
    }


def _stage_words(stage: Stage) -> str:
    tiles = f"{len(stage.scenery)} tiles ({_animated(stage)} animated)"
    heading = f"{stage.title}: a stage with {tiles} and {len(stage.characters)} characters"
    return "\n".join([heading, *(f"  {each.name}: {_source(each.picture)[1]}" for each in stage.characters)])
