"""What the pages have earned, and what they earn next. `kept` holds the won stickers' pictures."""

from collections.abc import Container
from dataclasses import dataclass

from game.rules.stickers.page import Page, Reward, RewardKind, Sticker, Studio
from game.rules.stickers.pages import PAGES
from game.rules.stickers.places import sticker_for


@dataclass(frozen=True)
class Earned:
    rewards: tuple[Reward, ...]  # in the pages' order

    @property
    def hats(self) -> tuple[str, ...]:
        return self._keys(RewardKind.HAT)

    @property
    def avatars(self) -> tuple[Sticker, ...]:
        """Each has a name, for a player who types none."""
        return tuple(Sticker(key, sticker_for(key).name) for key in self._keys(RewardKind.AVATAR))

    @property
    def cube_sets(self) -> tuple[Page, ...]:
        keys = self._keys(RewardKind.CUBE_SET)
        return tuple(page for page in PAGES if page.key in keys)

    @property
    def studios(self) -> tuple[Studio, ...]:
        return tuple(map(Studio, self._keys(RewardKind.STUDIO)))

    def _keys(self, kind: RewardKind) -> tuple[str, ...]:
        return tuple(reward.key for reward in self.rewards if reward.kind is kind)


@dataclass(frozen=True)
class NextReward:
    page: Page
    reward: Reward
    to_go: int  # stickers, which may be any of the page's


def count_on(page: Page, kept: Container[str]) -> int:
    return sum(sticker.picture in kept for sticker in page.stickers)


def earned_by(kept: Container[str]) -> Earned:
    counts = {page: count_on(page, kept) for page in PAGES}
    return Earned(tuple(each for page in PAGES for each in page.rewards if each.needs <= counts[page]))


def next_reward(page: Page, kept: Container[str]) -> NextReward | None:
    count = count_on(page, kept)
    return next((NextReward(page, it, it.needs - count) for it in page.rewards if it.needs > count), None)


def nearly_won(kept: Container[str]) -> list[NextReward]:
    """Lists each page's next reward, nearest first. Of two as near, the greater reward comes first."""
    coming = (next_reward(page, kept) for page in PAGES)
    return sorted(filter(None, coming), key=lambda each: (each.to_go, -each.reward.needs))
