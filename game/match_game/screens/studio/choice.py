"""Which studio a show is in, and a picture of one."""

from collections.abc import Sequence

import pygame

from game.match_game.art.backdrop import paint_poster
from game.match_game.art.decor import CLASSIC, DECORS, Decor
from game.match_game.screens.studio.host import paint_waving_host
from game.match_game.stored import MatchChoices
from game.party.stickers import Stickers
from game.rules.stickers.page import Reward
from game.ui.painter import Painter
from game.ui.palette import WHITE


def open_studios(stickers: Stickers) -> Sequence[Decor]:
    return [CLASSIC, *(DECORS[key] for key in stickers.earned.studios)]


def chosen_studio(choices: MatchChoices, stickers: Stickers) -> Decor:
    return next((each for each in open_studios(stickers) if each.key == choices.studio), CLASSIC)


def move_to_new_studio(choices: MatchChoices, stickers: Stickers) -> None:
    """Chooses one that has been earned since this was last called."""
    if new := [key.value for key in stickers.earned.studios if key not in choices.studios_seen]:
        choices.studio, choices.studios_seen = new[-1], (*choices.studios_seen, *new)


def paint_studio(paint: Painter, decor: Decor, area: pygame.Rect, seconds: float) -> None:
    paint_poster(paint, decor, area)
    size = area.height // 4
    paint_waving_host(paint, decor, (area.centerx, area.centery - size // 8), size, seconds)


def paint_reward(paint: Painter, reward: Reward, area: pygame.Rect, seconds: float) -> None:
    paint.panel(area.inflate(20, 20), DECORS[reward.key].trim, 34, 0, WHITE)
    paint_studio(paint, DECORS[reward.key], area, seconds)
