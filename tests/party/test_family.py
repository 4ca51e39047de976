"""Renaming, merging and removing reach all that is kept about a player."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.cubes.pairs import Pairs
from game.match_game.flow import Mode
from game.match_game.records import Records
from game.party.avatars import BUILT_IN, SPARE, can_be_shown
from game.party.family import MOST_REMEMBERED, Family
from game.party.party import Party
from game.party.players import COMPUTERS, LONGEST_NAME, MOST_PEOPLE, Member, Player
from game.party.saved_games import SavedGames
from game.party.stickers import Stickers
from game.registry import GAMES
from game.rules.awards import Deed, Feat
from game.rules.cubes.helping_hand import HelpingHand
from game.rules.stickers.pages import PAGES
from game.storage.files import flush
from game.storage.store import Store

ZOE, UNICORN, ROCKET = "🦖", "🦄", "🚀"  # their ids in the sample


class Home:
    """All that keeps something by a player's id, as it is read from the folder."""

    def __init__(self, folder):
        store = Store(folder)
        self.family = Family(store)
        self.party = Party(self.family, Stickers(store))
        self.saves = SavedGames(store, self.family, {game.key: game.position for game in GAMES})
        self.pairs, self.records = Pairs(store), Records(store)
        self.family.add_follower(self.pairs)
        self.family.add_follower(self.records)
        assert store.problems == []

    def seats(self, *ids):
        return [Member(replace(self.family.player(id), little_one=False), "pad:1") for id in ids]


@pytest.fixture
def now(home):
    shutil.copytree(Path(__file__).parents[1] / "storage" / "format_3", home)
    return Home(home)


def double_of_zoe(now):
    now.family.remember(Player("Zo", "🐧", id="zo"))
    now.family.record([Deed(Feat.WIN, ("zo",)), Deed(Feat.MATCH, ("zo", UNICORN))])
    now.family.give_medal(ZOE, "first", "🧢")
    now.family.give_medal("zo", "second", "🎩")
    now.family.record_result("cubes", [ZOE], [UNICORN, "zo"])
    now.family.record_result("cubes", ["zo"], [UNICORN])
    now.family.record_result("cubes", [UNICORN], [ZOE])
    now.records.note(Mode.SHOW, now.seats("zo", UNICORN), 40)
    now.records.note(Mode.PANEL, now.seats("zo"), 30)
    now.records.note_big_match(now.seats("zo", UNICORN), won=False)


@pytest.mark.parametrize("cut_short", [False, True])
def test_a_merge_loses_nothing(now, home, cut_short):
    double_of_zoe(now)
    flush()
    before = {path: path.read_bytes() for path in home.glob("*.json") if path.stem != "former-players"}
    now.family.merge("zo", ZOE)
    flush()
    for path, content in before.items() if cut_short else ():
        path.write_bytes(content)
    for each in (now, Home(home)):
        zo = each.family.of("zo")
        assert [player.name for player in each.family.players] == ["Unicorn", "Rocket", "Zo"]
        assert (zo.avatar, zo.wins, zo.medals, zo.hats) == ("🐧", 3, ("second", "first"), ("🎩", "🧢"))
        assert (zo.matches, each.family.of(UNICORN).matches) == ({UNICORN: 2}, {"zo": 2})
        assert each.family.wins_between("zo", UNICORN) == {"cubes": (2, 1)}
        assert each.family.wins_between("zo", "zo") == {}
        assert each.records.best(Mode.SHOW, each.seats("zo", UNICORN)) == 85
        assert each.records.best(Mode.PANEL, each.seats("zo")) == 30
        assert each.records.series(each.seats("zo", UNICORN)).lamps == 4
        assert each.pairs.hand(each.seats("zo", UNICORN)) == HelpingHand(1, 1)
        saved = each.saves.interrupted[1]
        assert (saved.seats[0].id, saved.seats[0].name, saved.seats[0].avatar) == ("zo", "Zo", "🐧")
        assert saved.deeds == {1: (Deed(Feat.MATCH, ("zo", UNICORN)),)}


def test_a_saved_game_of_two_who_are_merged_goes_on_with_a_guest(now, home):
    now.family.merge(UNICORN, ZOE)
    first, second = Home(home).saves.interrupted[1].seats[:2]
    assert (first.id.startswith("guest"), second.id) == (True, UNICORN)


def test_a_removed_player_leaves_nothing_behind_but_the_others_keep_their_games(now, home):
    now.family.remove(ZOE)
    flush()
    kept = "".join(
        (home / f"{name}.json").read_text("utf-8") for name in ("players", "pairs", "records", "shows")
    )
    assert ZOE not in kept
    later = Home(home)
    assert [game.seats[0].name for _, game in later.saves.newest_first] == ["Guest", "Guest"]
    later.family.remove(UNICORN)
    later.family.remove(ROCKET)
    assert later.saves.newest_first == []


def test_those_on_the_couch_follow_and_keep_their_seats(now):
    zoe, unicorn = (now.party.join(f"pad:{id}", now.family.player(id)) for id in (ZOE, UNICORN))
    now.family.rename(ZOE, "Zoe")
    assert zoe.player.name == now.saves.interrupted[1].seats[0].name == "Zoe"
    now.family.merge(ROCKET, ZOE)
    now.family.remove(UNICORN)
    now.party.remember(now.party.people)
    assert (zoe.player, unicorn.player.guest) == (now.family.player(ROCKET), True)
    assert len(now.family) == 1


def test_a_guest_has_records_for_the_evening_and_leaves_none(now, home):
    guest = now.party.join("pad:2", now.party.new_player(guest=True))
    seats, id = [*now.seats(ZOE), guest], guest.player.id
    now.party.give_medal(guest, "first", "🧢")
    now.family.record([Deed(Feat.MATCH, (ZOE, id))])
    now.family.record_result("cubes", [ZOE], [id])
    now.pairs.set_hand(seats, HelpingHand(1, 3))
    now.records.note(Mode.SHOW, seats, 50)
    now.records.note_big_match(seats, won=True)
    assert now.records.series(seats).lamps == 4
    assert (now.pairs.hand(seats).step, now.records.best(Mode.SHOW, seats)) == (3, 50)
    assert now.family.of(id).medals == ("first",)
    flush()
    assert not any(id in path.read_text("utf-8") for path in home.glob("*.json"))


def test_a_full_family_and_its_guests_all_look_different(home):
    party = Home(home).party
    for _ in range(MOST_REMEMBERED + 1):
        party.family.remember(party.new_player())
    guests = [party.join(f"pad:{pad}").player for pad in range(MOST_PEOPLE)]
    everybody = [*party.family.players, *guests]
    assert (len(party.family), all(each.guest for each in guests)) == (MOST_REMEMBERED, True)
    assert (
        len({each.avatar for each in everybody}) == len({each.name for each in everybody}) == len(everybody)
    )
    assert all(map(can_be_shown, (*BUILT_IN, *SPARE)))


def test_the_album_s_hats_and_pictures_are_for_everybody_once_they_are_earned(home):
    stickers = Stickers(None)
    party = Party(Family(Store(home)), stickers)
    member = party.join("pad:1")
    assert (party.hats_of(member), party.free_avatars(member)) == ((), list(BUILT_IN))
    stickers.keep(sticker for page in PAGES for sticker in page.stickers)
    avatars = [each.picture for each in stickers.earned.avatars]
    assert party.hats_of(member) == stickers.earned.hats != ()
    assert party.free_avatars(member) == [*BUILT_IN, *avatars]
    assert not set(avatars) & {*SPARE, *(each.avatar for each in COMPUTERS)}
    names = [party.new_player(each).name for each in avatars]
    assert names == [each.name for each in stickers.earned.avatars] and max(map(len, names)) <= LONGEST_NAME
