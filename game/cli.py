"""The command line: arguments to a call. Imports wait until needed, so that each command starts quickly."""

import argparse
import gc
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game import __version__
from game.output import print_line, printing
from game.registration import Report
from game.registry import GAMES

if TYPE_CHECKING:
    from game.shell.couch import Couch


def _parser() -> argparse.ArgumentParser:
    # Suppressed defaults let these stand before or after a command's name.
    seed = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    seed.add_argument("--seed", type=int, metavar="N", help="make the deals and questions repeatable")
    window = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    window.add_argument("--windowed", action="store_true", help="a window in place of full screen")

    parser = argparse.ArgumentParser(
        prog="couch-match", description="Two matching games for the couch.", parents=[seed, window]
    )
    parser.add_argument("--version", action="version", version=f"couch-match {__version__}")
    parser.add_argument(
        "--phones",
        nargs="?",
        const=True,
        type=_private_address,
        metavar="ADDRESS",
        help="start with phones on, listening on this address alone, and print where they join",
    )
    parser.set_defaults(run=_play)
    commands = parser.add_subparsers(title="commands")

    demo = commands.add_parser("demo", parents=[seed, window], help="watch computer players play one game")
    demo.add_argument("game", choices=[name for game in GAMES for name in game.demos])
    demo.add_argument("--fast", action="store_true", help="draw every frame without waiting")
    demo.add_argument("--screenshots", type=Path, metavar="DIR", help="save a PNG of each phase")
    demo.set_defaults(run=_demo)

    check = commands.add_parser("check", help="say what a stage or deck holds, or what is wrong with it")
    check.add_argument("file", nargs="?", type=Path, metavar="FILE", help="without one, the built-in decks")
    check.add_argument("--json", action="store_true", help="print JSON")
    check.set_defaults(run=_check)

    for command in (command for game in GAMES for command in game.commands):
        own = commands.add_parser(command.name, parents=[seed], help=command.help)
        command.add_arguments(own)
        own.set_defaults(run=command.run)
    return parser


def _private_address(text: str) -> str:
    from game.phones.addresses import is_private

    if not is_private(text):
        raise argparse.ArgumentTypeError(f"{text!r} is no home network address, such as 192.168.1.5")
    return text


def _open_couch(args: argparse.Namespace, read_only: bool = False) -> "Couch":
    gc.disable()  # importing makes next to no garbage
    try:
        from game.shell.opening import show_opening

        opening = show_opening(args.windowed, read_only)
        from game.shell.start import build_app

        return build_app(opening, GAMES, args.seed)
    finally:
        gc.enable()


def _play(args: argparse.Namespace) -> int:
    from game.paths import home
    from game.storage.one_copy import AlreadyPlaying, only_copy

    try:
        with only_copy(home()):
            couch = _open_couch(args)
            from game.shell.recovery import play_on

            if args.phones:
                couch.phones.only_address = None if args.phones is True else args.phones
                couch.phones.switch_on()
                print_line(json.dumps({"join": couch.phones.join_address}))
            play_on(couch)
    except AlreadyPlaying as refusal:
        return _fail(str(refusal), playing=True)
    return 0


def _demo(args: argparse.Namespace) -> int:
    couch = _open_couch(args, read_only=True)
    from game.shell.demo import play_demo

    print_line(json.dumps(play_demo(couch, args.game, args.fast, args.screenshots)))
    return 0


def _check(args: argparse.Namespace) -> int:
    reports = (report for game in GAMES if (report := game.check(args.file)))
    report = next(reports, Report(fault=f"{args.file}: no game reads such a file"))
    if report.fault:
        return _fail(report.fault, playing=False)
    for note in report.notes if args.json else ():
        print(f"Note: {note}", file=sys.stderr)
    print_line(json.dumps(report.json) if args.json else report.words)
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with printing():  # --help and --version
        args = _parser().parse_args(argv, argparse.Namespace(seed=None, windowed=False))
    try:
        return int(args.run(args))
    except OSError as error:
        return _fail(str(error), args.run is _play)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from game.paths import home
        from game.storage.error_log import log_error

        log = log_error(home(), error)
        details = f" The details are in {log}" if log else ""
        return _fail(f"Something went wrong: {error!r}.{details}", args.run is _play)


def _fail(message: str, playing: bool) -> int:
    print(f"couch-match: {message}", file=sys.stderr)
    # The Windows executable never has a console, though Windows calls its null device a terminal.
    unseen = sys.platform == "win32" or not sys.stderr.isatty()
    if playing and unseen and getattr(sys, "frozen", False):
        from game.engine.alert import alert

        alert("Couch Match cannot go on", message)
    return 1
