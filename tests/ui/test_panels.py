import weakref

import pygame
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui import panels, shapes, surface_cache
from game.ui.palette import CORAL, NIGHT
from game.ui.surface_cache import blit_kept, cached_surfaces

boxes = st.builds(
    pygame.Rect, st.integers(-80, 200), st.integers(-80, 200), st.integers(1, 400), st.integers(1, 400)
)


def pixels(draw):
    surface = pygame.Surface((400, 400))
    surface.fill(NIGHT)
    draw(surface)
    return pygame.image.tobytes(surface, "RGB")


@settings(max_examples=300)
@given(boxes, st.integers(0, 120), st.integers(0, 22))
def test_a_panel_in_pieces_is_the_whole_panel(box, radius, lip):
    whole = pixels(lambda surface: surface.blit(shapes.panel(box.size, CORAL, radius, lip), box))
    assert pixels(lambda surface: panels.draw_panel(surface, box, CORAL, radius, lip)) == whole


@settings(max_examples=300)
@given(boxes, st.integers(0, 120), st.integers(1, 14))
def test_a_ring_in_pieces_is_the_whole_ring(box, radius, width):
    whole = pixels(lambda surface: surface.blit(shapes.ring(box.size, CORAL, radius, width), box))
    assert pixels(lambda surface: panels.draw_ring(surface, box, CORAL, radius, width)) == whole


def test_kept_pictures_make_way_by_their_size_and_the_least_used_first():
    @cached_surfaces(megabytes=1)
    def square(edge):
        return pygame.Surface((edge, edge))

    used, unused = square(300), square(301)
    assert square(300) is used
    square(302)
    assert square(300) is used
    assert square(301) is not unused
    assert square(900) is square(900)


def test_a_kept_picture_s_packed_copy_goes_when_it_does(rig):
    image = shapes.clear((20, 20))
    image.fill(CORAL)
    blit_kept(rig.app.screen, image, (5, 5))
    assert rig.app.screen.get_at((5, 5))[:3] == CORAL
    packed = weakref.ref(surface_cache._packed[image])
    del image
    assert packed() is None
