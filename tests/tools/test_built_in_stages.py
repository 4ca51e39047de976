"""What every stage in levels/ promises."""

from itertools import combinations, pairwise

import pygame
import pytest

from game.cubes.art.scenery import Scenery
from game.cubes.stages import SIZE, built_in_stages
from game.party.avatars import SPARE
from game.party.players import COMPUTERS, PEOPLE
from game.ui.pictures import picture
from tools.make_stages import STAGES
from tools.stage_art import jungle, ocean, space, sweets


@pytest.fixture(params=STAGES)
def stage(request):
    return next(stage for stage in built_in_stages() if stage.path.stem == request.param)


def drawn(scenery, seconds):
    screen = pygame.Surface(SIZE)
    scenery.draw(screen, seconds)
    return screen


def brightness(tile):
    return (pygame.surfarray.array3d(tile).mean(axis=2) * pygame.surfarray.array_alpha(tile) / 255).mean()


def test_every_stage_is_drawn_by_the_tool_and_has_its_latest_characters():
    assert [[(c.name, c.picture) for c in stage.characters] for stage in built_in_stages()] == [
        [(name, emoji) for name, emoji, _ in art.CHARACTERS] for art in (jungle, ocean, space, sweets)
    ]


def test_no_character_is_in_two_stages_or_is_an_avatar():
    emoji = [character.picture for stage in built_in_stages() for character in stage.characters]
    assert len(set(emoji)) == len(emoji)
    assert not set(emoji) & {player.avatar for player in PEOPLE + COMPUTERS}
    assert not set(emoji) & SPARE.keys()


def test_every_stage_has_a_rack_of_its_own():
    racks = [stage.rack for stage in built_in_stages()]
    for part in ("frame", "trim", "ornament"):
        assert len({getattr(rack, part) for rack in racks}) == len(racks)


def test_characters_have_short_names_and_colours_of_their_own(stage):
    assert len({character.colour for character in stage.characters}) == 15
    assert all(len(character.name) <= 10 for character in stage.characters)


def test_no_two_silhouettes_are_nearly_the_same(stage, rig):
    masks = {c.name: pygame.mask.from_surface(picture(c.picture, 64)) for c in stage.characters}
    for (one, a), (other, b) in combinations(masks.items(), 2):
        shared = a.overlap_area(b, (0, 0))
        assert shared / (a.count() + b.count() - shared) < 0.9, (one, other)


def test_the_game_is_laid_out_alike_on_every_stage(stage):
    first = built_in_stages()[0]
    assert (stage.players, stage.grids, stage.hand) == (first.players, first.grids, first.hand)
    assert pygame.Rect(366, 860, 1188, 166).collidelist(stage.cards) < 0


def test_the_files_are_small(stage):
    assert sum(file.stat().st_size for file in stage.path.parent.iterdir()) < 600_000


def test_a_little_of_the_scenery_moves(stage):
    scenery = Scenery(stage)
    assert drawn(scenery, 0).get_buffer().raw != drawn(scenery, 0.6).get_buffer().raw
    assert sum(piece.animated for piece in stage.scenery) <= 20


def test_no_tile_flashes_more_than_three_times_a_second(stage):
    sheet = pygame.image.load(stage.path.with_suffix(".png"))
    for frames in {piece.frames for piece in stage.scenery if piece.animated}:
        tiles = (sheet.subsurface(frame.tile.area) for frame in (*frames, frames[0]))
        light = [brightness(tile) for tile in tiles]
        rises = [after > before for before, after in pairwise(light) if abs(after - before) > 0.5]
        peaks = sum(up and not then for up, then in pairwise(rises + rises[:1]))
        assert peaks <= 3 * sum(frame.milliseconds for frame in frames) / 1000
