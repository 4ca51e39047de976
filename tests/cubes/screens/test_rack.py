from dataclasses import replace

import pygame
import pytest

from game.cubes import flow
from game.cubes.art import marks, rack
from game.cubes.stages import Rack
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button
from game.rules.cubes.grid import Placed
from game.ui.painter import Painter
from game.ui.palette import SIDES
from tests.support.cube_play import aim, opened, settle, sit_down

BOTTOM_ROW = (20, 21, 22, 23, 24)


def with_alike(state, slots, seat, **changes):
    """The held cube's first face shows to that seat in these slots, and its second to nobody."""
    grid, held = list(state.match.grid), state.match.held
    for index, slot in enumerate(slots):
        cube = (held[0], held[2 + index], *(c for c in held[1:] if c != held[2 + index]))
        grid[slot] = Placed(cube, seat)
    return replace(state, match=replace(state.match, grid=tuple(grid), **changes))


@pytest.mark.parametrize(("hammers", "call"), [(2, Call.HAMMER), (1, Call.LAST_HAMMER)])
def test_a_hammer_strikes_before_the_push_that_it_pays_for(rig, hammers, call):
    state = with_alike(opened(hammers=(2, hammers)), BOTTOM_ROW[:4], 0, shields=(BOTTOM_ROW, None))
    game, (_, two) = sit_down(rig, state)
    aim(rig, game, two, 21, 2)
    rig.press(two, Button.SOUTH)
    while game.show.timeline.busy:
        rig.wait(0.1)
        rig.draw()
    assert rig.phases[-7:] == ["swing", "strike", "fly", "slide", "tumble", "bounce", "pushing"]
    assert call in rig.said and "hammer" in rig.sounds


def test_a_shield_is_explained_once_and_holds_nothing_up(rig):
    game, (_, two) = sit_down(rig, with_alike(opened(hammers=(2, 2)), BOTTOM_ROW[:3], 1))
    for _ in range(2):
        aim(rig, game, two, 23, 0)
        rig.press(two, Button.SOUTH)
        settle(rig, game)
        assert rig.phases[-2:] == ["bounce", "pushing"]
        rig.wait(2)
        game.step(flow.Undo(1))
        settle(rig, game)
        rig.frame()
    assert [line for line in rig.said if "Shield" in line] == [Call.SHIELD_EXPLAINED, Call.SHIELD]


@pytest.mark.parametrize("step", [(1, 0), (0, 1), (1, 1)])
def test_a_frame_is_one_piece_and_leaves_its_cubes_clear(rig, step):
    places = tuple((index * step[0], index * step[1]) for index in range(5))
    frame = marks.frame(places, 124, 112, SIDES[0])
    assert len(pygame.mask.from_surface(frame).connected_components()) == 1
    assert all(frame.get_at((70 + 124 * x, 70 + 124 * y)).a == 0 for x, y in places)


def test_the_unfolded_rack_lies_where_the_two_sides_will_rest(rig):
    areas = [pygame.Rect(96, 174, 660, 660), pygame.Rect(1164, 174, 660, 660)]
    faces, screen = [pygame.Surface(area.size) for area in areas], pygame.Surface((1920, 1080))
    for face, colour in zip(faces, SIDES, strict=True):
        face.fill(colour)
    rack.paint_solid(Painter(screen, rig.app.settings), Rack(), faces, areas, rack.Stance.unfolding(1))
    for area, colour in zip(areas, SIDES, strict=True):
        assert pygame.mask.from_threshold(screen, colour, (1, 1, 1)).get_bounding_rects() == [area]


def test_the_opening_can_be_skipped(rig):
    game, (one, _) = sit_down(rig)
    game.show.deal(game.state)
    rig.wait(0.5)
    rig.press(one, Button.SOUTH)
    assert game.phase == "opening"


def test_with_reduced_motion_the_rack_simply_appears(rig):
    game, _ = sit_down(rig)
    rig.app.settings.reduced_motion = True
    game.show.deal(game.state)
    looks = set()
    while game.phase == "deal":
        looks.add(rig.draw().subsurface((96, 174, 1728, 660)).copy().get_buffer().raw)
        rig.wait(0.3)
    assert len(looks) == 1
