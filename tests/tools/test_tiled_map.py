import pygame

from game.content.stages import SIZE, read_stage
from game.ui.scenery import Scenery
from tools.stage_art.canvas import mirrored
from tools.stage_art.jungle import CHARACTERS
from tools.stage_art.tiled_map import Design, write_stage


def test_a_painting_comes_back_whole_from_its_few_different_tiles(tmp_path):
    half = pygame.Surface((960, 1080), pygame.SRCALPHA)
    half.fill("navy")
    half.fill("orange", (10, 20, 30, 40))
    painting = mirrored(half)
    write_stage(Design("Plain & simple", "#000000", CHARACTERS, {"all": painting}, {}), tmp_path / "a.tmx")

    stage = read_stage(tmp_path / "a.tmx")
    screen = pygame.Surface(SIZE)
    Scenery(stage).draw(screen, 0)
    assert stage.title == "Plain & simple"
    assert len({piece.frames for piece in stage.scenery}) == 2
    assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(painting, "RGB")
