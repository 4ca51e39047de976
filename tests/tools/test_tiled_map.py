import pygame

from game.cubes.art.scenery import Scenery
from game.cubes.stages import SIZE, read_stage
from tools.stage_art.canvas import mirrored
from tools.stage_art.jungle import CHARACTERS, RACK
from tools.stage_art.motion import wide_loop
from tools.stage_art.tiled_map import Design, Spot, write_stage


def test_a_painting_comes_back_whole_from_its_few_different_tiles(tmp_path):
    half = pygame.Surface((960, 1080), pygame.SRCALPHA)
    half.fill("navy")
    half.fill("orange", (10, 20, 30, 40))
    painting = mirrored(half)
    write_stage(
        Design("Plain & simple", "#000000", CHARACTERS, {"all": painting}, {}, RACK), tmp_path / "a.tmx"
    )

    stage = read_stage(tmp_path / "a.tmx")
    screen = pygame.Surface(SIZE)
    Scenery(stage).draw(screen, 0)
    assert stage.title == "Plain & simple"
    assert len({piece.frames for piece in stage.scenery}) == 2
    assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(painting, "RGB")


def test_a_wide_loop_crosses_its_tiles_and_rests_on_its_last_frame(tmp_path):
    def dot(canvas, moment):
        canvas.disc("white", (60 + 240 * moment, 60), 9)

    spots = [Spot(part, column, 0) for column, part in enumerate(wide_loop(dot, 2, 2, 100, rest=1000))]
    write_stage(Design("Dot", "#000000", CHARACTERS, {}, {"dot": spots}, RACK), tmp_path / "a.tmx")

    scenery, screen = Scenery(read_stage(tmp_path / "a.tmx")), pygame.Surface(SIZE)
    for seconds, lit in ((0.05, [60]), (0.15, [180]), (1.15, [180]), (1.25, [60])):
        scenery.draw(screen, seconds)
        assert [x for x in (60, 180) if screen.get_at((x, 60)).r] == lit
