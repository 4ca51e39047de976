import json
import os
import subprocess
import sys
from collections import Counter

import pytest

from game.cli import main
from game.cubes.flow import Options, new_game
from game.cubes.simulate import play_match

ROWS = [[5 * row + column for column in range(5)] for row in range(5)]
LINES = [*ROWS, *zip(*ROWS, strict=True), range(0, 25, 6), range(4, 21, 4)]


def runs(side, length):
    """(character, slots) wherever a line holds `length` alike."""
    for line in LINES:
        character, count = Counter(side[slot] for slot in line).most_common(1)[0]
        if character and count >= length:
            yield character, [slot for slot in line if side[slot] == character]


def shield(side, player, before, made):
    seen = [{slot + player * (4 - 2 * (slot % 5)) for slot in line} for line in LINES]
    best = max([before] * bool(before) + seen, key=lambda line: most_alike(side, line))
    return best if most_alike(side, best) >= (3 if made >= 16 else 4) else set()


def most_alike(side, line):
    return Counter(side[slot] for slot in line).most_common(1)[0][1]


def referee(record, *, tournament, rulebook, hammers=(2, 2)):
    """Replays a record with none of the game's own rules, and returns its line and points."""
    grid, pushes = list(record["cubes"]), record["pushes"]
    sides = [[cube[player] for cube in grid] for player in (0, 1)]
    held, grid[0], sides[0][0], sides[1][0] = grid[0], None, None, None
    shields, hammers = [set(), set()], [] if rulebook else list(hammers)
    for number, (slot, face) in enumerate(pushes):
        player = (number + 1) % 2
        assert number == 0 or slot != pushes[number - 1][0]
        sides[player][slot], sides[1 - player][slot] = held[face], held[face ^ 1]
        held, grid[slot] = grid[slot], held
        assert held or any(runs(sides[player], 5))
        if hammers:
            hammers[player] -= slot in shields[1 - player] and not any(runs(sides[player], 5))
            assert hammers[player] >= 0
            shields = [shield(sides[each], each, shields[each], number + 1) for each in (0, 1)]
        for caller in (player, 1 - player):
            for character, _ in runs(sides[caller], 5):
                assert number == len(pushes) - 1
                holder = next((each for each in (0, 1) if character in record["cards"][each]), None)
                points = [0, 0]
                points[caller if holder is None else holder] = 2 if tournament and holder is not None else 1
                return {"player": caller, "character": character}, points
    assert len(pushes) == (500 if rulebook else 60)
    return None, [0, 0]


@pytest.fixture
def simulate(capsys):
    def run(*arguments):
        assert main(["simulate", *map(str, arguments)]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.mark.parametrize("flags", [(), ("--tournament",), ("--rulebook",), ("--tournament", "--rulebook")])
@pytest.mark.parametrize("players", [["easy", "medium"], ["hard", "hard"]])
def test_a_referee_agrees_with_every_line(simulate, players, flags):
    records = simulate("--players", ",".join(players), "--matches", 4, "--seed", len(flags), *flags)
    assert [record["players"] for record in records] == [players, players[::-1]] * 2
    for record in records:
        assert list(record) == ["players", "cubes", "cards", "pushes", "line", "points"]
        assert list(Counter(name for cube in record["cubes"] for name in cube).values()) == [10] * 15
        verdict = referee(record, tournament="--tournament" in flags, rulebook="--rulebook" in flags)
        assert verdict == (record["line"], record["points"])


@pytest.mark.parametrize("hammers", [(2, 2), (0, 4), (3, 1), (0, 0)])
def test_a_referee_agrees_with_every_hammer(simulate, hammers):
    flag = "{},{}".format(*hammers)
    for record in simulate("--players", "hard,medium", "--matches", 6, "--seed", 1, "--hammers", flag):
        verdict = referee(record, tournament=False, rulebook=False, hammers=hammers)
        assert verdict == (record["line"], record["points"])


@pytest.mark.parametrize("flags", [["2"], ["2,x"], ["1,2,3"], ["2,-1"], ["2,2", "--rulebook"]])
def test_bad_hammers_are_refused(capsys, flags):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", "--players", "easy,easy", "--matches", "1", "--hammers", *flags])
    assert "--hammers" in capsys.readouterr().err


def test_it_plays_two_hammers_each_unless_told_otherwise(simulate):
    def run(*flags):
        return simulate("--players", "hard,hard", "--matches", 2, "--seed", 1, *flags)

    assert run() == run("--hammers", "2,2") != run("--hammers", "0,0")


def test_a_seed_repeats_and_no_seed_does_not(simulate):
    def run(*seed):
        return simulate("--players", "easy,easy", "--matches", 2, *seed)

    assert run("--seed", 1) == run("--seed", 1) != run("--seed", -1)
    assert run() != run()


def test_a_rulebook_match_that_goes_nowhere_is_given_up():
    def dawdle(view, _):
        return next(push for push in view.board.legal_pushes() if push[0] in (1, 7))

    played = play_match(new_game(Options(rulebook=True), 1), [dawdle, dawdle])
    assert (len(played.pushes), played.end.match.line, played.end.scores) == (500, None, (0, 0))


@pytest.mark.parametrize(
    ("players", "matches", "named"),
    [
        ("easy", "1", "'easy' is not two of easy, medium, hard"),
        ("easy,wizard", "1", "wizard"),
        ("easy,easy,easy", "1", "not two"),
        ("easy,hard", "0", "'0' is not a whole number of 1 or more"),
        ("easy,hard", "-3", "'-3'"),
        ("easy,hard", "lots", "'lots'"),
    ],
)
def test_a_bad_argument_is_named(capsys, players, matches, named):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", "--players", players, "--matches", matches])
    assert named in capsys.readouterr().err


def test_it_needs_no_display_and_is_quiet_when_the_reader_leaves():
    command = [sys.executable, "-m", "game", "simulate", "--players", "easy,easy", "--matches", "9999"]
    env = os.environ | {"SDL_VIDEODRIVER": "no such driver"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=env) as process:
        assert json.loads(process.stdout.readline())["players"] == ["easy", "easy"]
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
