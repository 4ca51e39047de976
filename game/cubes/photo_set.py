"""The family's photographs on the cubes of any stage. Animals make up the fifteen."""

from collections.abc import Sequence
from dataclasses import replace

from game.cubes.stages import Stage, find_stage
from game.cubes.stored import CubeChoices
from game.resources import album
from game.resources.pictures import Character

# Small faces look alike, so each has a strong border. The animals' colours are pale.
_BORDERS = (
    *((230, 40, 50), (30, 100, 240), (255, 210, 0), (20, 165, 70), (150, 60, 220)),
    *((255, 130, 0), (0, 200, 220), (245, 70, 180), (255, 255, 255), (130, 80, 35)),
    *((160, 225, 30), (0, 120, 120), (140, 140, 155), (135, 15, 60), (255, 185, 160)),
)


def chosen_photos(choices: CubeChoices) -> tuple[str, ...]:
    """Switching them off lasts until another is put on the cubes."""
    pictures = album.on_cubes()
    return () if set(pictures) <= set(choices.photos_off) else pictures


def characters(pictures: Sequence[str]) -> tuple[Character, ...]:
    """One that has been removed gives its place back to the animal, so that the fifteen still differ."""
    cast = list(find_stage(None).characters)
    for place, picture in enumerate(pictures[: len(cast)]):
        if photo := album.find_photo(picture):
            cast[place] = Character(photo.name, picture, _BORDERS[place])
    return tuple(cast)


def with_photos(stage: Stage, pictures: tuple[str, ...]) -> Stage:
    return replace(stage, characters=characters(pictures), photos=pictures) if pictures else stage
