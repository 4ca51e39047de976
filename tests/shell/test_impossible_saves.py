"""A saved game with any one value changed is either set aside or can be played on."""

import json
import random
from pathlib import Path

import pytest

from game.engine.input.actions import Button
from game.match_game.flow import Mode, Phase
from game.party.family import Family
from game.party.saved_games import SavedGames
from game.registry import GAMES
from game.shell.title.continuing import continue_game
from game.shell.title.title import Title
from game.storage.files import flush
from game.storage.store import Store
from game.storage.upgrades import FORMAT, upgraded
from tests.support import cube_play, match_play
from tests.support.restart import carry_on, claim_seats, restart

SAMPLE = Path(__file__).parent.parent / "storage" / "format_1" / "games.json"


def spoilt(value):
    """Each way to change one thing in a JSON value. Of a long list, only the ends are tried."""
    if isinstance(value, dict):
        yield from ({**value, key: new} for key, old in value.items() for new in spoilt(old))
    elif isinstance(value, list):
        yield from ([], value[1:], value + value[-1:], [99])
        for at in {0, len(value) - 1} if value else ():
            yield from ([*value[:at], new, *value[at + 1 :]] for new in spoilt(value[at]))
    elif isinstance(value, bool):
        yield not value
    elif isinstance(value, str):
        yield from ("?", "over", "scored", "ready", "write")
    else:
        yield from (99, -1, None)


def a_finished_line(rig):
    state, slot, face = cube_play.near_a_line(tournament=True, open_cards=True)
    game, pads = cube_play.sit_down(rig, state)
    cube_play.aim(rig, game, pads[0], slot, face)
    rig.press(pads[0], Button.SOUTH)
    rig.until(lambda: game.state.result)


def a_scored_question(rig):
    pad, _ = match_play.seated_pads(rig, 2)
    game = match_play.start(rig, Mode.SINGLES, 3, seconds=6)
    match_play.pick(rig, pad, 0)
    rig.until(lambda: game.state.phase is Phase.SCORED)


@pytest.mark.parametrize("source", [0, 1, a_finished_line, a_scored_question])
def test_whatever_loads_can_be_continued(rig, home, source):
    if callable(source):
        source(rig)
        flush()
    stored = json.loads((home / "games.json" if callable(source) else SAMPLE).read_bytes())
    game = list(stored["data"].values())[0 if callable(source) else source]
    home.mkdir(exist_ok=True)
    loaded = []
    for changed in spoilt(game):
        (home / "games.json").write_text(json.dumps({**stored, "data": {"k": changed}}))
        store = Store(home, read_only=True)
        loaded += SavedGames(store, Family(store), {each.key: each.position for each in GAMES}).newest_first
    for key, saved in random.Random(1).sample(loaded, 12):
        rig.stack.reset(Title(rig.couch))
        continue_game(rig.couch, key, saved)
        pads = claim_seats(rig)
        for button in [Button.LEFT, Button.SOUTH] * 4:
            rig.press(pads[0], button)
            for _ in range(20):
                rig.frame(0.1)
        for pad in pads:
            rig.unplug(pad)


def test_an_impossible_game_is_set_aside_alone(rig, home):
    stored = json.loads(SAMPLE.read_bytes())
    cubes, other = stored["data"]
    stored["data"][cubes]["position"]["state"]["match"]["turn"] = 99
    home.mkdir(exist_ok=True)
    (home / "games.json").write_text(json.dumps(stored))
    restart(rig)
    assert "games.damaged-1.json" in rig.top.words and "nobody's turn" in rig.top.words
    aside = upgraded("games", {cubes: stored["data"][cubes]}, 1)
    assert json.loads((home / "games.damaged-1.json").read_bytes()) == {"format": FORMAT, "data": aside}
    restart(rig)
    assert (rig.top.phase, [key for key, _ in rig.couch.saves.newest_first]) == ("title", [other])
    assert carry_on(rig)[0].state.played == 1
