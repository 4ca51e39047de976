"""Kills the game at random moments, and checks what each next start finds.

From the project's folder: python -m tools.kill_test

The game is played by the masher at six times its pace, and reports each move before it can have been saved.
"""

import argparse
import hashlib
import os
import random
import subprocess
import sys
import time
from collections import Counter
from typing import Any

from game.cubes import flow as cubes
from game.match_game import flow as match_game
from game.party.family import Family
from game.party.party import Party
from game.party.stickers import Stickers
from game.paths import home
from game.storage.files import flush
from game.storage.store import Store
from tests.support.codec import to_json
from tools.unseen import unseen

_NO_GAME = "none"
_FAMILY = 50


def _digest(state: object) -> str:
    return hashlib.sha256(to_json(state).encode()).hexdigest()[:16] if state else _NO_GAME


def _report(kind: str, state: object) -> None:
    os.write(1, f"{kind} {_digest(state)}\n".encode())  # one write, which a kill cannot cut in two


def _report_moves(flow: Any) -> None:
    step, new_game = flow.step, flow.new_game

    def stepped(before: Any, action: object) -> Any:
        after, events = step(before, action)
        if events or (not isinstance(action, flow.Tick) and after != before):
            _report("move", after)
        elif after != before:  # a pause saves the clock too
            _report("clock", after)
        return after, events

    def dealt(*arguments: object) -> Any:
        state = new_game(*arguments)
        if flow is cubes:  # the other game begins with its first question
            _report("move", state)
        return state

    flow.step, flow.new_game = stepped, dealt


def play(seed: int) -> None:
    """Starts as a family would, and plays until it is killed."""
    from game.cubes.screens.lesson.offer import note_offered
    from game.engine.input.actions import Button
    from game.shell.title.title import Title
    from tests.support.journey import prefer_a_match
    from tests.support.masher import EAGER, Masher
    from tests.support.restart import carry_on
    from tests.support.rig import Rig

    rig = Rig(seed)
    assert not rig.couch.store.problems, rig.couch.store.problems
    family = rig.couch.party.family
    assert len(family) == len(family.avatars) == _FAMILY, "a player was lost, or two look alike"
    saved = rig.couch.saves.interrupted
    _report("found", saved and saved[1].position.state)
    _report_moves(cubes)
    _report_moves(match_game)
    keep = rig.couch.saves.keep

    def kept(*game: Any) -> None:
        keep(*game)
        if not rig.couch.saves.interrupted:  # nobody has moved yet, so the next start should find nothing
            _report("unkept", None)

    rig.couch.saves.keep = kept
    if saved and seed % 10:
        rig.stack.push(Title(rig.couch))
        carry_on(rig)
    else:
        pads = [rig.plug() for _ in range(1 + seed // 20 % 3)]  # who are offered Panel or the Show
        rig.stack.push(Title(rig.couch))
        if saved:
            rig.couch.saves.shelve(saved[0])
            _report("unkept", None)
        rig.gather(pads)
        rig.press(
            pads[0], Button.EAST, Button.NORTH, Button.RIGHT, Button.SOUTH, Button.START
        )  # a new picture
        note_offered(rig.couch, rig.couch.party.people)  # the tutorial's moves are not saved
        prefer_a_match(rig.couch)  # nor are a puzzle's
        rig.stack.push(rig.couch.screens_of(rig.couch.games[seed // 10 % 2]).setup(rig.couch))
        rig.press(rig.pads[0], Button.SOUTH)
    masher = Masher(rig, seed, dt=0.1, draw_every=1000)
    masher.mood = (0.2, EAGER[1])
    finish = rig.couch.saves.forget
    rig.couch.saves.forget = lambda key: (_report("move", None), finish(key))
    while True:
        masher.mash()
        time.sleep(1 / 60)


def _make_the_family() -> None:
    party = Party(Family(Store(home())), Stickers(None))
    for _ in range(_FAMILY):
        party.family.remember(party.new_player())
    flush()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--play", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.play:
        play(args.seed)
    chance, lost, moves = random.Random(args.seed), Counter[int](), 0
    moves_since = {_NO_GAME: 0}  # for each position since the last start
    with unseen():
        _make_the_family()
        for _ in range(args.kills + 1):
            command = [sys.executable, "-m", "tools.kill_test", "--play", f"--seed={chance.getrandbits(30)}"]
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
                assert game.stdout
                first = game.stdout.readline().split()
                time.sleep(chance.uniform(0, 3.5))
                if not first or game.poll() is not None:
                    sys.exit("The game ended by itself.")
                game.kill()
                lines = [line.split() for line in game.stdout]
            if first[1] not in moves_since:
                sys.exit("The game found a position that was never played.")
            lost[moves_since[first[1]]] += 1
            moves_since, later = {}, 0
            for kind, digest in reversed([first, *lines]):
                moves_since.setdefault(digest, later)
                later += kind == "move"
            moves += later
    lost[0] -= 1  # the first start followed no kill
    print(f"{args.kills} kills in {moves} moves. Moves lost, and how often: {dict(sorted(lost.items()))}")
    sys.exit(max(lost) > 1)


if __name__ == "__main__":
    main()
