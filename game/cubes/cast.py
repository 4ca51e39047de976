"""Who is on the cubes: the stage's own characters, the family's photographs, or a page of stickers."""

from dataclasses import replace

from game.cubes.photo_set import chosen_photos, with_photos
from game.cubes.stages import Stage, find_stage
from game.cubes.stored import CubeChoices
from game.resources import album
from game.resources.pictures import Character
from game.rules.stickers.page import Page
from game.rules.stickers.pages import PAGES


def find_page(key: str) -> Page | None:
    return next((page for page in PAGES if page.key == key), None)


def characters_of(page: Page) -> tuple[Character, ...]:
    """They have the first stage's colours, which are pale and easy to tell apart."""
    colours = (character.colour for character in find_stage(None).characters)
    return tuple(
        Character(it.name, it.picture, colour) for it, colour in zip(page.cube_set, colours, strict=True)
    )


def with_cast(stage: Stage, photos: tuple[str, ...], page_key: str) -> Stage:
    if not photos and (page := find_page(page_key)):
        return replace(stage, characters=characters_of(page), photos=(), page=page.key)
    return with_photos(stage, photos)


def as_chosen(stage: Stage, choices: CubeChoices) -> Stage:
    return with_cast(stage, chosen_photos(choices), choices.page)


def choose_page(choices: CubeChoices, key: str) -> None:
    """With no key the stage has its own. Either lasts until another photograph is put on the cubes."""
    choices.page, choices.photos_off = key, album.on_cubes()
