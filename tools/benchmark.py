"""Measures the figures of docs/developing/speed.md, and exits 1 if one is over its limit."""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial
from statistics import median
from typing import TYPE_CHECKING

from tools.unseen import megabytes_in_use, peak_megabytes, unseen

if TYPE_CHECKING:
    from tools.speed.stopwatch import Stopwatch

_GAMES = 20
_FAST_SCREENS = (144, 240)


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    limit: float
    note: str = ""

    def __str__(self) -> str:
        verdict = "ok" if self.value <= self.limit else "OVER"
        return f"  {self.name:<40}{self.value:7.2f}  at most {self.limit:<5g}{verdict:<6}{self.note}"


def _clock(args: argparse.Namespace) -> Callable[[], float]:
    return time.thread_time if args.processor_time else time.perf_counter


def _frame_figures(watch: "Stopwatch", args: argparse.Namespace) -> Iterator[Figure]:
    slow, frames, (longest, where) = watch.slow, len(watch.times), watch.longest
    yield Figure(
        "Median frame, × reference", watch.ratio(0.5), 2, f"reference {watch.reference * 1e3:.2f} ms"
    )
    yield Figure("99th percentile, × reference", watch.ratio(0.99), 4)
    note = f"{len(slow)} of {frames}; longest {longest * 1e3:.0f} ms, {where}"
    yield Figure("Frames over 8 ×, in 2,000", 2000 * len(slow) / frames, 1, note)
    if args.details:
        for phase, laps in watch.by_phase.items():
            print(f"    {phase:<20}{len(laps):6} frames, median {median(laps):5.2f}, longest {laps[-1]:5.2f}")
        _list_slow(slow)


def _list_slow(laps: list[tuple[float, str]]) -> None:
    for seconds, phase in laps:
        print(f"    {seconds * 1e3:6.1f} ms  {phase}")


def _chosen(names: Collection[str], args: argparse.Namespace) -> list[str]:
    if unknown := set(args.only) - set(names):
        sys.exit(f"{args.part} has no {' or '.join(unknown)}. It has {', '.join(names)}.")
    return args.only or list(names)


def demos(args: argparse.Namespace) -> Iterator[Figure]:
    """The demos, from a cold start."""
    from game.shell.demo import demo_scene
    from game.shell.playing.results import Results
    from tests.support.start import open_couch
    from tools.speed.stopwatch import Stopwatch

    couch = open_couch(args.seed)
    stack, watch = couch.app.stack, Stopwatch(couch.app, _clock(args))
    for demo in _chosen([name for game in couch.games for name in game.demos], args):
        watch.frame(1 / 60, lambda demo=demo: stack.reset(demo_scene(couch, demo)))
        while not (isinstance(stack.top, Results) and stack.top.seconds > 3):
            watch.frame(1 / 60)
    yield from _frame_figures(watch, args)


def pads(args: argparse.Namespace) -> Iterator[Figure]:
    """Two pads: menus, pause, settings, cubes, picking and writing, all saved."""
    from game.engine.pacing import Pacer
    from game.match_game.flow import AnswerBy, Mode
    from tools.speed.evening import Evening
    from tools.speed.stopwatch import Stopwatch

    evening = Evening(args.seed, 1 / 60)
    watch = Stopwatch(evening.app, _clock(args))
    games = {
        "cubes": partial(evening.cubes, stage=1),
        "pair": partial(evening.show, Mode.SHOW),
        "panel": partial(evening.show, Mode.PANEL),
        "team": partial(evening.match_game, Mode.TEAM, AnswerBy.PICK),
        "singles": partial(evening.match_game, Mode.SINGLES, AnswerBy.WRITE),
    }
    chosen, pacer = _chosen(games, args), Pacer(60)
    evening.play_frame = lambda dt: (watch.frame(dt), pacer.tick())  # as long as children would take
    evening.arrive()
    evening.play_frame = watch.frame
    for name in chosen:
        games[name]()
    evening.close()
    yield from _frame_figures(watch, args)


def phones(args: argparse.Namespace) -> Iterator[Figure]:
    """Seven phones type their names and then their answers, while an eighth floods the game."""
    from tools.speed.phone_evening import PhoneEvening

    evening = PhoneEvening(args.seed, _clock(args))
    waits = [1e3 * seconds for seconds in evening.play()]
    evening.close()
    note = f"{len(waits)} taps, median {waits[len(waits) // 2]:.0f} ms, longest {waits[-1]:.0f} ms"
    yield Figure("Tap to TV, 99th percentile, ms", waits[int(0.99 * len(waits))], 50, note)
    yield from _frame_figures(evening.watch, args)


def hurry(args: argparse.Namespace) -> Iterator[Figure]:
    """The longest gap from one flip to the next, as two pads hurry from a cold start into each game."""
    from tools.speed.real_loop import gaps_in_a_hurry

    for title, gaps in gaps_in_a_hurry(args.seed):
        seconds, where = gaps[0]
        yield Figure(f"{title}, frames at 60 Hz", 60 * seconds, 4, f"{seconds * 1e3:.0f} ms, {where}")
        _list_slow(gaps[:10] if args.details else [])


def cap(args: argparse.Namespace) -> Iterator[Figure]:
    """The title on a fast screen."""
    from tools.speed.real_loop import frames_a_second

    for rate in _FAST_SCREENS:
        yield Figure(f"Frames a second at {rate} Hz", frames_a_second(args.seed, rate), 72)


def launch(args: argparse.Namespace) -> Iterator[Figure]:
    """From starting Python until the title moves and takes presses."""
    from tools.speed.launch import launch_seconds

    logo, title, bare = launch_seconds()
    note = f"{title * 1e3:.0f} ms, bare {bare * 1e3:.0f} ms; the logo shows from {logo * 1e3:.0f} ms"
    yield Figure("Launch, × a bare window", title / bare, 2, note)


def memory(args: argparse.Namespace) -> Iterator[Figure]:
    """Twenty games with two pads, through the menus, on every stage."""
    from game.cubes.stages import built_in_stages
    from game.match_game.flow import AnswerBy, Mode
    from tools.speed.evening import Evening

    evening, after = Evening(args.seed, 1 / 10), []
    evening.arrive()
    for turn in range(_GAMES // 2):
        mode, way = (Mode.TEAM, Mode.SINGLES)[turn % 2], AnswerBy.WRITE if turn % 4 == 1 else AnswerBy.PICK
        for game in (
            partial(evening.cubes, turn % len(built_in_stages())),
            partial(evening.match_game, mode, way),
        ):
            game()
            after.append(round(megabytes_in_use()))
    evening.close()
    yield Figure("Peak memory, MB", peak_megabytes(), 300, f"after each game: {' '.join(map(str, after))}")
    yield Figure(
        "Growth in the last ten games, MB", max(after[_GAMES // 2 :]) - max(after[: _GAMES // 2]), 15
    )


def untouched(args: argparse.Namespace) -> Iterator[Figure]:
    """The title, the busiest menu, once nobody has touched it for ten seconds."""
    from tools.speed.real_loop import share_of_a_core

    yield Figure("Untouched, % of one core", share_of_a_core(args.seed, partial(time.sleep, 10)), 10)


def minimised(args: argparse.Namespace) -> Iterator[Figure]:
    """The title with its window minimised."""
    import pygame

    from tools.speed.real_loop import share_of_a_core

    def minimise() -> None:
        time.sleep(3)
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
        time.sleep(2)

    yield Figure("Minimised, % of one core", share_of_a_core(args.seed, minimise), 2)


PARTS = {
    part.__name__: part for part in (demos, pads, phones, hurry, cap, launch, untouched, minimised, memory)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="without one, each in a process of its own")
    parser.add_argument("only", nargs="*", help="of demos or pads, only these games, such as cubes or team")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--details", action="store_true", help="list each phase's times, and the slow frames")
    parser.add_argument(
        "--processor-time", action="store_true", help="for tuning on a busy machine: leaves out all waiting"
    )
    args = parser.parse_args()
    if not args.part:
        command = [sys.executable, "-m", "tools.benchmark", *sys.argv[1:]]
        return max(abs(subprocess.call([*command, part])) for part in PARTS)
    print(PARTS[args.part].__doc__, flush=True)
    over, began = False, time.monotonic()
    with unseen():
        for figure in PARTS[args.part](args):
            print(figure, flush=True)
            over |= figure.value > figure.limit
    print(f"  It took {time.monotonic() - began:.0f} s.")
    return int(over)


if __name__ == "__main__":
    sys.exit(main())
