"""The sticker album's pages and rewards."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cubes.rivals import RIVALS
from game.party.players import COMPUTERS, LONGEST_NAME, PEOPLE
from game.resources.emoji import has_picture
from game.rules.stickers.page import MOST_ON_A_PAGE, RewardKind, Sticker, Studio, Theme
from game.rules.stickers.pages import LOOK_ALIKES, PAGES
from game.rules.stickers.places import sticker_for, theme_of
from game.rules.stickers.rewards import earned_by, nearly_won, next_reward

PICTURES = [sticker.picture for page in PAGES for sticker in page.stickers]
EVERYTHING = earned_by(set(PICTURES))


def test_each_picture_has_one_place_and_can_be_drawn():
    every = [*PICTURES, *LOOK_ALIKES]
    assert [
        it for it, times in Counter(each.replace("\ufe0f", "") for each in every).items() if times > 1
    ] == []
    assert all(map(has_picture, [*every, *(reward.picture for reward in EVERYTHING.rewards)]))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.key)
def test_a_page_earns_a_hat_or_an_avatar_then_fifteen_characters_then_any_studio(page):
    first, cubes, *studio = (reward.kind for reward in page.rewards)
    assert first in (RewardKind.HAT, RewardKind.AVATAR) and cubes is RewardKind.CUBE_SET
    assert studio in ([], [RewardKind.STUDIO])
    needs = [reward.needs for reward in page.rewards]
    assert needs == sorted(set(needs)) and needs[-1] <= len(page.stickers) <= MOST_ON_A_PAGE
    assert len(page.cube_set) == 15
    assert len({sticker.name for sticker in page.stickers}) == len(page.stickers)


def test_a_full_album_earns_every_studio_and_nothing_that_could_be_had_without_it():
    assert sorted(EVERYTHING.studios) == sorted(Studio) and EVERYTHING.cube_sets == PAGES
    assert len({(reward.kind, reward.key) for reward in EVERYTHING.rewards}) == len(EVERYTHING.rewards)
    assert not set(EVERYTHING.hats) & {rival.hat for rival in RIVALS}
    for avatar in EVERYTHING.avatars:
        assert 0 < len(avatar.name) <= LONGEST_NAME
        assert not any(avatar.picture == it.avatar or avatar.name == it.name for it in (*PEOPLE, *COMPUTERS))


def test_a_look_alike_or_another_spelling_is_the_same_sticker():
    assert sticker_for("🐶", "Puppy") == sticker_for("🐕") == Sticker("🐕", "Dog")
    assert sticker_for("\N{SPIDER}") == sticker_for("\N{SPIDER}\ufe0f")
    assert [theme_of(each) for each in "🐶🍕🚜🦡"] == [Theme.ANIMALS, Theme.FOOD, Theme.THINGS_THAT_GO, None]


@given(st.permutations(PAGES[0].stickers))
def test_each_reward_comes_exactly_when_it_was_said_to(stickers):
    kept = set()
    for sticker in stickers:
        coming, before = next_reward(PAGES[0], kept), earned_by(kept).rewards
        kept.add(sticker.picture)
        due = (coming.reward,) if coming and coming.to_go == 1 else ()
        assert earned_by(kept).rewards == before + due
    assert next_reward(PAGES[0], kept) is None


def test_the_nearest_reward_comes_first():
    page = PAGES[5]
    kept = {PAGES[0].picture, *(each.picture for each in page.stickers[: page.rewards[1].needs - 1])}
    first, second, *_ = nearly_won(kept)
    assert (first.reward, first.to_go, second.page) == (page.rewards[1], 1, PAGES[0])
    assert nearly_won(set(PICTURES)) == []
