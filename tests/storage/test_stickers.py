"""The household's stickers, from one evening to the next."""

import json

import pytest

from game.party.stickers import Stickers, Winnings
from game.resources import album
from game.rules.stickers.page import Sticker
from game.rules.stickers.pages import PAGES
from game.storage.files import flush
from game.storage.store import Store
from game.storage.upgrades import FORMAT

DOG, BADGER = Sticker("🐕", "Dog"), Sticker("🦡", "Badger")


@pytest.fixture
def reopen(home):
    def opened():
        flush()
        return Stickers(Store(home))

    yield opened
    flush()


def test_a_picture_is_new_once_however_it_is_drawn(reopen):
    assert reopen().keep([Sticker("🐶", "Puppy"), DOG]) == Winnings((DOG,))
    stickers = reopen()
    assert stickers.keep([DOG]) == Winnings()
    assert "🐶" in stickers and "🐈" not in stickers


def test_a_reward_is_told_once_and_lasts(reopen):
    page, stickers = PAGES[0], reopen()
    *earlier, last = page.stickers[: page.rewards[0].needs]
    assert stickers.keep(earlier).rewards == () and stickers.nearly_won[0].to_go == 1
    assert stickers.keep([last]).rewards == page.rewards[:1]
    assert stickers.keep(page.stickers).rewards == page.rewards[1:]
    earned = reopen().earned
    assert (earned.avatars, earned.cube_sets, earned.studios) == (
        (Sticker("🐯", "Tiger"),),
        (page,),
        ("jungle",),
    )


def test_a_picture_on_no_page_is_an_extra_under_its_own_word_unless_that_is_rude(reopen):
    reopen().keep([BADGER, DOG, Sticker("🍑", "arse")])
    assert reopen().extras == [BADGER, Sticker("🍑")]


def test_a_photographs_sticker_goes_with_the_photograph(reopen):
    gran, stickers = Sticker("photo:abc", "Gran"), reopen()
    album.hold(album.Photo(gran.picture))
    assert stickers.keep([gran]).new == (gran,) and reopen().extras == [gran]
    album.forget(gran.picture)
    assert stickers.all == stickers.unseen == []


def test_a_sticker_is_unseen_until_it_has_been_shown(reopen):
    stickers = reopen()
    stickers.keep([DOG, BADGER])
    stickers.note_seen([DOG, Sticker("🐈", "Cat")])
    assert (reopen().unseen, reopen().all) == ([BADGER], [DOG, BADGER])


def test_a_damaged_entry_costs_only_itself(home):
    home.mkdir()
    data = {"🐕": {}, "no picture": {}, "🐈": {"seen": "maybe"}}
    (home / "stickers.json").write_text(json.dumps({"format": FORMAT, "data": data}))
    store = Store(home)
    assert Stickers(store).all == [DOG] and len(store.problems) == 1
    flush()
