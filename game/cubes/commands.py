"""`couch-match simulate`: its arguments, and the call that they make."""

import argparse
import json
import sys

from game.output import print_line
from game.party.level import Level
from game.registration import Command


def _add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--players", type=_two_levels, required=True, metavar="A,B", help="like easy,hard")
    parser.add_argument("--matches", type=_match_count, required=True, metavar="N", help="how many to play")
    parser.add_argument("--tournament", action="store_true", help="known cards and tournament points")
    house = parser.add_mutually_exclusive_group()
    house.add_argument("--rulebook", action="store_true", help="no house rules")
    about = "how many the starter has, then the other player (default: 2,2)"
    house.add_argument("--hammers", type=_two_counts, metavar="A,B", help=about)


def _two_counts(text: str) -> tuple[int, int]:
    first, _, second = (part.strip() for part in text.partition(","))
    if not (first.isdecimal() and second.isdecimal()):
        raise argparse.ArgumentTypeError(f"{text!r} is not two whole numbers with a comma between")
    return int(first), int(second)


def _two_levels(text: str) -> list[str]:
    names, levels = [name.strip() for name in text.split(",")], [level.value for level in Level]
    if len(names) != 2 or not set(names) <= set(levels):
        raise argparse.ArgumentTypeError(f"{text!r} is not two of {', '.join(levels)} with a comma between")
    return names


def _match_count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def _simulate(args: argparse.Namespace) -> int:
    from random import getrandbits

    from game.cubes.flow import Options
    from game.cubes.simulate import simulate
    from game.cubes.stages import StageError, read_stage
    from game.paths import LEVELS
    from game.rules.cubes.board import HAMMERS

    try:
        names = [character.name for character in read_stage(LEVELS / "jungle" / "jungle.tmx").characters]
    except StageError as error:
        print(f"couch-match: {error}", file=sys.stderr)
        return 1
    first, second = map(Level, args.players)
    options = Options(tournament=args.tournament, rulebook=args.rulebook, hammers=args.hammers or HAMMERS)
    seed = getrandbits(64) if args.seed is None else args.seed
    for line in simulate((first, second), args.matches, options, seed, names):
        print_line(json.dumps(line))
    return 0


SIMULATE = Command("simulate", "print cube matches as lines of JSON", _add_arguments, _simulate)
