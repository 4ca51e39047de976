"""What a page earns, as a path of dots with the rewards standing on it. Each sticker fills a dot."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.engine.wording import word
from game.rules.stickers.page import Page, Reward
from game.shell.sticker_book.spread import HEADERS, Item, Look
from game.shell.sticker_book.voice_lines import how_far
from game.ui import shapes
from game.ui.effects import paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, MINT, MIST, NIGHT, WHITE
from game.ui.sticker_rewards import REWARD_NAMES, reward_picture

_TRACK = HEADERS[1]
_REWARD = 108
_TICK = (((-0.8, 0.1), (-0.25, 0.65), (0.8, -0.6)),)


def reward_items(page: Page, count: int) -> Iterator[Item]:
    """`count` is how many of the page's stickers have been won."""
    coming = next((reward for reward in page.rewards if reward.needs > count), None)
    for reward in page.rewards:
        name, to_go = REWARD_NAMES[reward.kind], reward.needs - count
        left = _dot(page, reward.needs).right
        yield Item(
            f"{name}: {to_go} more" if to_go > 0 else name,
            reward.picture,
            pygame.Rect(left, _TRACK.top, _REWARD, _TRACK.height),
            partial(_paint_reward, reward, to_go <= 0, reward is coming),
            says=(word(name), how_far(to_go)),
        )


def paint_track(page: Page, count: int, paint: Painter) -> None:
    paint.panel(_TRACK, NIGHT, 44, 8)
    for number in range(1, page.rewards[-1].needs + 1):
        dot = _dot(page, number)
        radius = min(16, dot.width // 2 - 1)
        paint.disc(dot.center, radius, GOLD if number <= count else MIST)
        if number > count:
            paint.disc(dot.center, radius - 3, INK)


def _dot(page: Page, number: int) -> pygame.Rect:
    """Gives the place of the dot that the page's sticker of this number fills, from 1."""
    track = _TRACK.inflate(-36, -8).move(0, -4)
    pitch = (track.width - _REWARD * len(page.rewards)) // page.rewards[-1].needs
    rewards_before = sum(reward.needs < number for reward in page.rewards)
    return pygame.Rect(
        track.left + (number - 1) * pitch + rewards_before * _REWARD, track.top, pitch, track.height
    )


def _paint_reward(
    reward: Reward, won: bool, is_next: bool, paint: Painter, place: pygame.Rect, look: Look
) -> None:
    """The next one is lit and sways, and one that has been won is ticked."""
    centre = (place.centerx, place.centery - 4 - look.lift)
    if look.focused:
        paint.disc(centre, 60, GOLD)
    elif is_next:
        paint_sunburst(paint, centre, 58, GOLD, look.seconds + 1)
    angle = paint.sway(look.seconds, 1.6, 7) if is_next else 0
    paint.sprite(reward_picture(reward, 96 if is_next or look.focused else 84), centre, angle=angle)
    if won:
        badge = (centre[0] + 32, centre[1] + 34)
        paint.disc(badge, 22, WHITE)
        paint.disc(badge, 19, MINT)
        paint.sprite(shapes.drawing(26, _TICK, INK), badge)
