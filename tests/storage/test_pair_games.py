"""Format 2 had Pair in place of the Show. The positions here were saved by that release's own flow."""

import json
import shutil
from pathlib import Path

import pytest

from game.match_game import flow
from game.match_game.flow import Mode, Phase
from game.match_game.stored import MatchChoices
from tests.support.one_press import await_pick, hurry, pick
from tests.support.restart import carry_on, restart

HERE = Path(__file__).parent
STATES = json.loads((HERE / "format_2_pair_games.json").read_bytes())


def open_with(rig, home, name, change):
    shutil.copytree(HERE / "format_2", home, dirs_exist_ok=True)
    stored = json.loads((home / name).read_bytes())
    change(stored["data"])
    (home / name).write_text(json.dumps(stored))
    restart(rig)


@pytest.mark.parametrize(
    ("point", "name", "number", "score"),
    [
        ("one has picked in About you", "About you", 2, 50),
        ("the last shared question is scored", "The Big Match", 1, 110),
        ("a match in Quick fire is not yet scored", "The Big Match", 1, 120),
        ("a second try is being read", "The Big Match", 1, 120),
        ("won", "The Big Match", 1, 140),
        ("lost", "The Big Match", 1, 10),
    ],
)
def test_a_saved_game_goes_on_as_a_show_with_its_players_and_points(rig, home, point, name, number, score):
    def only_this_game(games):
        key = next(iter(games))  # the cubes' game has two seats
        position = {"type": "match-game", "deck": None, "state": STATES[point]}
        game = games[key] | {"position": position, "shelved": False}
        games.clear()
        games[key] = game

    open_with(rig, home, "games.json", only_this_game)
    assert rig.couch.store.problems == []
    hurry(rig)
    scene, pads = carry_on(rig)
    await_pick(rig)
    go = flow.go_of(scene.state)
    assert (go.round.name, go.number, scene.state.scores) == (name, number, (score,))
    assert [seat.player.name for seat in scene.seats] == ["Zoë", "Rocket"]
    rig.wait(2)  # or a pick is taken for one more press of the button that claimed the seat
    for seat, pad in enumerate(pads):
        if not scene.state.current.hands[seat]:
            pick(rig, pad, seat, 0)
    rig.until(lambda: scene.state.phase is Phase.SCORED)
    flow.check(scene.state)
    assert scene.state.scores == (score + 10,)


@pytest.mark.parametrize(
    ("stored", "modes"),
    [
        ({"mode": "team", "mode_for_two": "pair"}, [Mode.SHOW, Mode.SHOW, Mode.TEAM]),
        ({"mode": "singles", "mode_for_two": "panel"}, [Mode.PANEL, Mode.SINGLES, Mode.SINGLES]),
    ],
)
def test_the_show_takes_the_place_of_what_was_given_and_not_of_what_was_chosen(rig, home, stored, modes):
    open_with(rig, home, "choices.json", lambda choices: choices["match-game"].update(stored))
    choices = rig.couch.choices.last(MatchChoices)
    assert [choices.mode_for(people) for people in (2, 4, 6)] == modes
