"""Panel games that format 2 saved, with eight tiles and medals at 8, 12 and 16."""

import json
import shutil
from pathlib import Path

from game.engine.input.actions import Button
from game.match_game.flow import Mode
from game.match_game.records import Records
from game.party.players import COMPUTERS, Member
from game.rules.match_game.panel import MEDALS_AT
from game.shell.playing.results import Results
from game.shell.title.continuing import continue_game
from tests.support.one_press import await_pick, hurry
from tests.support.restart import claim_seats, restart
from tests.support.results import see_results

HERE = Path(__file__).parent


def go_on_with(rig, home, name):
    shutil.copytree(HERE / "format_2", home, dirs_exist_ok=True)
    game = json.loads((HERE / "panel_games_of_format_2.json").read_bytes())[name]
    (home / "games.json").write_text(json.dumps({"format": 2, "data": {name: game}}))
    restart(rig)
    assert rig.couch.store.problems == []
    continue_game(rig.couch, *rig.couch.saves.newest_first[0])
    pads = claim_seats(rig)
    hurry(rig)
    return rig.top, pads


def test_a_game_goes_on_with_its_players_and_points_on_four_tiles(rig, home):
    scene, _ = go_on_with(rig, home, "rivals-picking")
    await_pick(rig)
    state = scene.state
    assert (state.scores, state.number, len(state.current.wall)) == ((2, 5), 4, 4)
    assert [each.player.avatar for each in scene.seats] == ["🦖", "🚀", *(each.avatar for each in COMPUTERS)]
    assert all(seat.taste for seat in state.options.seats[2:])
    assert rig.couch.shared(Records).best(Mode.PANEL, [Member(scene.seats[0].player)]) == 12


def test_a_medal_that_it_had_reached_is_won_and_the_next_game_is_of_today(rig, home):
    _, (pad,) = go_on_with(rig, home, "alone-at-the-end")
    rig.until(lambda: isinstance(rig.top, Results))
    assert rig.top.outcome.headline == "Silver medal!"
    see_results(rig)
    rig.press(pad, Button.SOUTH)
    assert rig.top.state.options.medals_at == MEDALS_AT
    assert {each.player for each in rig.top.seats[1:]} != set(COMPUTERS)
