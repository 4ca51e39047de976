"""Every later release must open these files whole. Add a folder for a new format; never change an old one."""

import json
import shutil
from pathlib import Path

import pytest

from game.engine.input.actions import Button
from game.match_game.card_box import CardBox
from game.match_game.library import Library
from game.party.profiles import Profile
from game.rules.awards import Deed, Feat
from game.rules.questions import Question
from game.shell.title.continuing import continue_game
from game.storage.settings import Settings
from game.storage.upgrades import FORMAT
from tests.support import cube_play
from tests.support.restart import claim_seats, restart

HERE = Path(__file__).parent


@pytest.fixture
def couch(rig, home):
    shutil.copytree(HERE / "format_1", home, dirs_exist_ok=True)
    restart(rig)
    assert rig.couch.store.problems == []
    return rig.couch


def test_there_is_a_sample_of_each_file_that_the_game_reads(rig, monkeypatch):
    names = set()
    monkeypatch.setattr("game.storage.store.Store.load", lambda store, name, kind: names.add(name))
    restart(rig)
    samples = list((HERE / f"format_{FORMAT}").glob("*.json"))
    assert {path.stem for path in samples} == names
    assert {json.loads(path.read_bytes())["format"] for path in samples} == {FORMAT}


def test_format_1_settings_players_and_buttons(couch):
    assert couch.app.settings == Settings(False, 1.25, 0.75, True, 0.2, 0.4, 0.6, False, True, False, 0.85)
    assert couch.party.profiles.of("🦄").little_one
    assert couch.party.profiles.of("🦖") == Profile(False, "Zoë", 2, {Feat.WIN: 2, Feat.MATCH: 1}, {"🦄": 1})
    assert (couch.choices.cubes.stage, couch.choices.match_game.time) == ("built-in/space", None)
    assert couch.app.controls.devices.jobs("keys:left")[Button.NORTH] == "F"


def test_format_1_cards_and_editions(couch):
    assert couch.shared(CardBox).barred(Question("Name a flower")) == ("rose",)
    assert couch.shared(CardBox).note(Question("Name a fruit"), [["A"]], False) == "a"
    dealer = couch.shared(CardBox).dealer([Question("Name a fruit"), Question("Name a bird")], None, 1)
    assert dealer.draw().text == "Name a bird"
    assert {
        each.key for each in set(couch.shared(Library).editions) - set(couch.shared(Library).playing)
    } == {"built-in/first-favourites"}


def test_format_1_match_game(rig, couch):
    continue_game(couch, *couch.saves.interrupted)
    claim_seats(rig)
    game = rig.top
    assert (game.state.played, game.state.current.boards[0], game.mc.player.name) == (
        1,
        "B",
        "Rocket",
    )
    assert couch.saves.interrupted[1].deeds == {1: (Deed(Feat.MATCH, ("🦄", "🦖")),)}
    assert [(seat.player.name, seat.guest) for seat in game.seats[:2]] == [("Dino", False), ("Unicorn", True)]


def test_format_1_cubes(rig, couch):
    continue_game(couch, *couch.saves.newest_first[1])
    pads, game = claim_seats(rig), rig.top
    while game.state.match.pushes == 2:
        cube_play.settle(rig, game)
        cube_play.take_turn(rig, game, pads)
    assert (game.state.options.tournament, game.state.match.pushes) == (True, 3)
