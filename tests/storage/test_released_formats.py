"""Every later release must open these files whole. Add a folder for a new format; never change an old one."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.cubes.journey.progress import Journeys, Progress
from game.cubes.pairs import Pairs
from game.cubes.stored import CubeChoices
from game.engine.input.actions import Button
from game.match_game.card_box import CardBox
from game.match_game.flow import AnswerBy, Mode
from game.match_game.library import Library
from game.match_game.records import Records
from game.match_game.stored import MatchChoices
from game.party.players import Member
from game.party.profile import Profile
from game.rules.awards import Deed, Feat
from game.rules.cubes.helping_hand import HelpingHand
from game.rules.match_game.questions import Question
from game.shell.sticker_book.screen import StickerBook
from game.shell.title.continuing import continue_game
from game.storage.files import flush
from game.storage.settings import Settings
from game.storage.upgrades import FORMAT
from tests.support import cube_play
from tests.support.restart import carry_on, claim_seats, restart
from tests.support.stored_shapes import stored_shapes

HERE = Path(__file__).parent


@pytest.fixture(params=range(1, FORMAT + 1))
def couch(request, rig, home):
    """Each format's folder holds the same evening."""
    shutil.copytree(HERE / f"format_{request.param}", home, dirs_exist_ok=True)
    restart(rig)
    yield rig.couch
    assert rig.couch.store.problems == []


def test_there_is_a_sample_of_each_file_that_the_game_reads(rig, monkeypatch):
    names = set()
    monkeypatch.setattr(
        "game.storage.files.Files.read", lambda files, name, shape: names.add(name) or shape()
    )
    restart(rig)
    for game in rig.couch.games:
        rig.stack.push(game.screens().setup(rig.couch))
        rig.frame()
    rig.couch.shared(CardBox)
    rig.couch.shared(Journeys)
    samples = list((HERE / f"format_{FORMAT}").glob("*.json"))
    assert {path.stem for path in samples} == names
    assert {json.loads(path.read_bytes())["format"] for path in samples} == {FORMAT}


def test_what_is_stored_has_the_shape_that_was_frozen_with_this_format():
    """If this fails, add a step to game/storage/upgrades.py and freeze the new format."""
    assert stored_shapes() == json.loads((HERE / f"format_{FORMAT}.shapes.json").read_text("utf-8"))


def changed(home, name, change):
    shutil.copytree(HERE / "format_1", home, dirs_exist_ok=True)
    stored = json.loads((home / name).read_bytes())
    change(stored["data"])
    (home / name).write_text(json.dumps(stored))


def written(home, name):
    flush()
    return json.loads((home / name).read_bytes())["data"]


def test_an_unknown_game_is_kept_beside_the_others(rig, home):
    unknown = {"position": {"type": "snap", "piles": [3, 4]}, "seats": []}
    changed(home, "games.json", lambda games: games.update(other=unknown))
    restart(rig)
    assert (len(rig.couch.saves.newest_first), rig.couch.store.problems) == (2, [])
    carry_on(rig)[0].save()
    assert written(home, "games.json")["other"] == unknown


def test_an_unknown_feat_or_field_is_kept_in_its_profile(rig, home):
    changed(home, "players.json", lambda players: players["🦖"].update(feats={"juggle": 3}, cape="red"))
    restart(rig)
    rig.couch.party.family.record([Deed(Feat.WIN, ("🦖",))])
    rig.stack.push(book := StickerBook(rig.couch))
    for spread in book.spreads[-3:]:
        book.spread = spread
        rig.draw()
    profile = written(home, "players.json")["🦖"]
    assert (profile["name"], profile["feats"], profile["cape"]) == ("Zoë", {"juggle": 3, "win": 1}, "red")


def test_a_renamed_key_does_not_turn_a_tournament_into_a_single_game(rig, home):
    def rename(games):
        options = next(iter(games.values()))["position"]["state"]["options"]
        options["league"] = options.pop("tournament")

    changed(home, "games.json", rename)
    restart(rig)
    assert "tournament is missing" in rig.top.words and len(rig.couch.saves.newest_first) == 1


def test_format_1_links_that_were_being_settled(rig, home):
    def settling(games):
        position = list(games.values())[1]["position"]
        state = position["state"]
        state.update(state.pop("unscored"), phase="reveal", unscored=None)
        position["links"] = [[0, 1, 2], [3]]

    changed(home, "games.json", settling)
    restart(rig)
    game, pads = carry_on(rig)
    assert game.state.current.groups == ((0, 1, 2), (3,))
    rig.press(pads[0], Button.EAST)
    assert game.state.current.groups == ((0, 1), (2,), (3,))


def test_settings_players_and_buttons(couch):
    assert couch.app.settings == Settings(False, 1.25, 0.75, True, 0.2, 0.4, 0.6, False, True, False, 0.85)
    family = couch.party.family
    assert [(each.name, each.avatar, each.little_one) for each in family.players] == [
        ("Unicorn", "🦄", True),
        ("Zoë", "🦖", False),
        ("Rocket", "🚀", False),
    ]
    unicorn, zoe, _ = (each.id for each in family.players)
    assert family.of(zoe) == Profile(
        "Zoë", "🦖", feats={Feat.WIN: 2, Feat.MATCH: 1}, matches={unicorn: 1}, seen=2
    )
    assert couch.choices.last(CubeChoices) == CubeChoices("built-in/space", 6, False, True)
    assert couch.choices.last(MatchChoices) == MatchChoices(
        Mode.SINGLES, AnswerBy.WRITE, None, 2, False, True, False, mode_for_few=Mode.SINGLES
    )
    assert couch.app.controls.devices.jobs("keys:left")[Button.NORTH] == "F"


def test_stickers_begin_with_format_3(couch, request):
    kept = [] if request.node.callspec.params["couch"] < 3 else ["Dog", "Badger"]
    assert [each.name for each in couch.stickers.all] == kept
    assert [each.name for each in couch.stickers.unseen] == kept[1:]


def test_journeys_begin_with_format_3(couch, request):
    kept = Progress() if request.node.callspec.params["couch"] < 3 else Progress((3, 2, 0, 1), 5, 3)
    assert couch.shared(Journeys).of("🦖") == kept


def test_format_2_players_keep_all_that_they_had_even_if_their_photograph_has_gone(rig, home):
    shutil.copytree(HERE / "format_2", home, dirs_exist_ok=True)
    for name in ("players", "games", "pairs", "records"):
        path = home / f"{name}.json"
        path.write_text(
            path.read_text("utf-8").replace("🦄 🦖", "🦖 🦄").replace("🦖", "photo:0123456789ab"), "utf-8"
        )
    restart(rig)
    couch = rig.couch
    unicorn, zoe, _ = couch.party.family.players
    assert (zoe.name, zoe.avatar, couch.party.family.of(zoe.id).wins) == ("Zoë", "🦖", 2)
    assert couch.shared(Records).best(Mode.SHOW, [Member(zoe), Member(unicorn)]) == 85
    assert couch.shared(Pairs).hand([Member(zoe), Member(replace(unicorn, little_one=False))]) == HelpingHand(
        1, 1
    )
    saved = couch.saves.interrupted[1]
    assert (saved.seats[0].id, saved.seats[0].avatar, set(saved.deeds[1][0].by)) == (
        zoe.id,
        "🦖",
        {zoe.id, unicorn.id},
    )
    assert couch.store.problems == []


def test_cards_and_editions(couch):
    assert couch.shared(CardBox).barred(Question("Name a flower")) == ("rose",)
    assert couch.shared(CardBox).note(Question("Name a fruit"), [["A"]], False) == "a"
    dealer = couch.shared(CardBox).dealer([Question("Name a fruit"), Question("Name a bird")], None, 1)
    assert dealer.draw().text == "Name a bird"
    assert {
        each.key for each in set(couch.shared(Library).editions) - set(couch.shared(Library).playing)
    } == {"built-in/first-favourites"}


def test_match_game(rig, couch):
    continue_game(couch, *couch.saves.interrupted)
    claim_seats(rig)
    game = rig.top
    assert (game.state.played, game.state.current.boards[0], game.mc.player.name) == (
        1,
        "B",
        "Rocket",
    )
    assert couch.saves.interrupted[1].deeds == {1: (Deed(Feat.MATCH, ("🦄", "🦖")),)}
    assert [(seat.player.name, seat.sharer) for seat in game.seats[:2]] == [("Zoë", False), ("Unicorn", True)]


def test_cubes(rig, couch):
    continue_game(couch, *couch.saves.newest_first[1])
    pads, game = claim_seats(rig), rig.top
    while game.state.match.pushes == 2:
        cube_play.settle(rig, game)
        cube_play.take_turn(rig, game, pads)
    assert (game.state.options.tournament, game.state.match.pushes) == (True, 3)


def test_each_game_is_dated(couch):
    games = couch.saves.newest_first
    assert len(games) == 2 and all(game.played_at == int(key, 16) // 10**9 for key, game in games)
