"""How a page's rewards are pictured and named."""

import pygame

from game.engine.wording import recorded
from game.resources.pictures import Character, Hatted
from game.rules.stickers.page import Reward, RewardKind
from game.rules.stickers.pages import PAGES
from game.ui import cube_art, shapes
from game.ui.cube_3d import Pose
from game.ui.painter import Painter, canvas
from game.ui.palette import CREAM, GOLD, NIGHT, SEATS, SKY, WHITE, Colour, mix
from game.ui.surface_cache import cached_surfaces

REWARD_NAMES = {
    RewardKind.HAT: recorded("A new hat"),
    RewardKind.AVATAR: recorded("A new face"),
    RewardKind.CUBE_SET: recorded("New cubes"),
    RewardKind.STUDIO: recorded("A new studio"),
}
_CURTAIN: Colour = (226, 56, 84)
_DRAWN_AT = 400  # and then shrunk, which smooths it


@cached_surfaces(megabytes=2)
def reward_picture(reward: Reward, size: int) -> pygame.Surface:
    """It shows the reward in use: a hat is worn, an avatar is a player, and a cube set is on a cube."""
    paint, middle = canvas((_DRAWN_AT, _DRAWN_AT)), _DRAWN_AT // 2
    match reward.kind:
        case RewardKind.HAT:
            paint.picture(Hatted("🙂", reward.picture), (middle, middle + 50), 290)
        case RewardKind.AVATAR:
            paint.disc((middle, middle), 190, SKY)
            paint.disc((middle, middle), 166, CREAM)
            paint.picture(reward.picture, (middle, middle), 240)
        case RewardKind.CUBE_SET:
            stickers = next(page for page in PAGES if page.key == reward.key).cube_set
            faces = (
                Character(each.name, each.picture, mix(colour, WHITE, 0.5))
                for each, colour in zip(stickers, SEATS[1:], strict=False)
            )
            paint.sprite(cube_art.cube(tuple(faces), Pose.showing(0, 1), 280), (middle, middle))
        case RewardKind.STUDIO:
            _paint_stage(paint, pygame.Rect(10, 40, 380, 330), reward.picture)
    return paint.finished((size, size))


def _paint_stage(paint: Painter, stage: pygame.Rect, picture: str) -> None:
    paint.panel(stage, NIGHT, 36, 0)
    paint.ellipse((stage.left + 70, stage.bottom - 100, stage.width - 140, 60), GOLD)
    paint.picture(picture, (stage.centerx, stage.centery + 4), 190)
    for edge, inwards in ((stage.left, 1), (stage.right - 1, -1)):
        outline = ((0, 30), (110, 30), (84, 130), (34, 210), (58, 300), (0, 300))
        paint.polygon([(edge + inwards * x, stage.top + y) for x, y in outline], _CURTAIN)
    for swag in range(5):
        paint.disc((stage.left + 38 + swag * 76, stage.top + 38), 38, shapes.lip_colour(_CURTAIN))
    paint.panel((stage.left, stage.top - 6, stage.width, 44), _CURTAIN, 18, 0)
    paint.panel((stage.left, stage.bottom - 40, stage.width, 44), GOLD, 14, 10)
