"""Nothing on the wall is drawn over what tells a player which button to press."""

from unittest import mock

import pygame
import pytest

from game.engine.input.actions import Button
from game.engine.input.keyboard import KEYS
from game.engine.input.layout import ANY_PAD, PAD_CONTROLS, XBOX, Layout
from game.match_game.screens.tiles.tile import button_marks
from game.match_game.screens.tiles.wall import WallPanel
from game.rules.match_game.questions import Answer
from game.ui import symbols
from game.ui.painter import Painter
from tests.support import match_play
from tests.support.listening import XBOX_PAD

TWO_BUTTONS = Layout(ANY_PAD, PAD_CONTROLS | {Button.NORTH: "", Button.WEST: ""}).name


@pytest.mark.parametrize("words", ["Cat", "Chocolate ice cream", "Mammoth woolly mushrooms"])
@pytest.mark.parametrize("pad", [XBOX, ANY_PAD, TWO_BUTTONS], ids=["xbox", "unknown", "two buttons"])
@pytest.mark.parametrize("halves", [0, 1, 2])
@pytest.mark.parametrize("tiles", [8, 16])
def test_a_tile_has_its_picture_beside_its_marks(rig, words, pad, halves, tiles):
    layouts = (pad, *list(KEYS)[:halves])
    wall = WallPanel((Answer(words, "🍄"),) * tiles + (None,) * (16 - tiles))
    with mock.patch.object(Painter, "picture") as picture, mock.patch.object(Painter, "sprite") as sprite:
        wall.paint_box(Painter(rig.app.screen, rig.app.settings), 0, wall.boxes[0], layouts)
    pictures = [pygame.Rect(0, 0, c.args[2], c.args[2]).move_to(center=c.args[1]) for c in picture.mock_calls]
    drawn = [c.args[0].get_rect(center=c.args[1]) for c in sprite.mock_calls]
    assert len(pictures) == 4
    assert not [each for each in pictures if each.collidelist(drawn) >= 0]


def test_tokens_in_practice_leave_the_marks_and_the_word_in_sight(rig):
    pads = [rig.plug(**XBOX_PAD) for _ in range(6)]
    for pad in pads:
        rig.seat(pad)
    scene = match_play.start(rig, practice=True)
    rig.wait(1)
    tile = next(tile.rect for tile in scene.stage.wall.tiles if tile.answer == match_play.FRUIT.answers[0])
    marks = pygame.Rect(tile.right - 58, tile.top + 10, 48, 110)
    word = pygame.Rect(tile.left + 20, tile.bottom - 49, tile.width - 40, 36)

    def look(*areas):
        return [pygame.image.tobytes(rig.draw().subsurface(area), "RGB") for area in areas]

    before = look(marks, word)
    for pad in pads[:5]:
        whole = look(tile)
        match_play.pick(rig, pad, 0)
        assert look(marks, word) == before
        assert look(tile) != whole


@pytest.mark.parametrize("button", [Button.NORTH, Button.SOUTH])
def test_a_large_mark_is_not_cut_off(rig, button):
    whole = symbols.mark(ANY_PAD, PAD_CONTROLS[button], 60)
    (mark,) = button_marks(button, (ANY_PAD,), 60)
    assert mark.get_bounding_rect().size == whole.get_bounding_rect().size
