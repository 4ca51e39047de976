"""Measure the judge on a file of labelled pairs.

The file has the tab-separated columns kind, a, b and match (1 or 0). A seeded shuffle cuts it in two halves.
"""

import argparse
import csv
import random
import statistics
import sys
import time
from pathlib import Path
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.rules.judge import answers_match, common_words, group_answers, meaning, warm_up
from game.rules.judge.forms import bases_of, in_use
from game.rules.judge.guesses import candidates, one_slip_away, readings
from game.rules.judge.homophones import pronunciations
from game.rules.judge.lexicon import lexicon, shelf_at
from game.rules.judge.slips import Slips, slips, spelling_of
from game.rules.judge.text import words_of

SEED = 1


class Pair(NamedTuple):
    kind: str
    a: str
    b: str
    match: bool


def read_halves(path: Path) -> dict[str, list[Pair]]:
    pairs = []
    with path.open(encoding="utf-8", newline="") as file:
        for line, row in enumerate(csv.DictReader(file, delimiter="\t"), 2):
            if any(row.get(column) is None for column in Pair._fields) or row["match"] not in ("0", "1"):
                raise ValueError(f"line {line} needs the columns kind, a, b and match (1 or 0)")
            pairs.append(Pair(row["kind"], row["a"], row["b"], row["match"] == "1"))
    if len(pairs) < 2:
        raise ValueError("it holds fewer than two pairs")
    random.Random(SEED).shuffle(pairs)
    return {"tune": pairs[: len(pairs) // 2], "confirm": pairs[len(pairs) // 2 :]}


def near_words(pairs: list[Pair]) -> list[Pair]:
    """Each misspelling against the common words that are next nearest to it, after the one that was meant."""
    common = [word for word in common_words() if len(word) > 2 and lexicon().bases.get(word) == word]
    found = []
    for pair in pairs:
        if pair.match and pair.a.isalpha() and in_use(pair.b) and not in_use(pair.a):
            edits = OSA.distance(pair.a, pair.b)
            nearest = process.extract(pair.a, common, scorer=OSA.distance, limit=None, score_cutoff=edits + 2)
            others = [(word, far) for word, far, _ in nearest if not bases_of(word) & bases_of(pair.b)]
            if all(far > edits for _, far in others):
                found += [Pair("near_word", pair.a, word, False) for word, _ in others[:5]]
    return found


def report(half: str, pairs: list[Pair], misses: bool) -> None:
    for kind in sorted({pair.kind for pair in pairs}):
        verdicts = [(pair, answers_match(pair.a, pair.b)) for pair in pairs if pair.kind == kind]
        matched = sum(verdict for _, verdict in verdicts)
        print(f"{half:8}{kind:18}{matched:4} of {len(verdicts):<4}{matched / len(verdicts):7.1%} matched")
        if misses:
            wrong = [pair for pair, verdict in verdicts if verdict != pair.match]
            print("   ", ", ".join(f"{pair.a}/{pair.b} ({meaning(pair.a)})" for pair in wrong))


def fit(pairs: list[Pair]) -> Slips:
    """The costs under which each misspelling's word is likeliest among its rivals (a conditional logit)."""
    import numpy as np

    choices = []
    for pair in pairs:
        if pair.match and (pair.a + pair.b).isalpha() and in_use(pair.b) and not in_use(pair.a):
            wrote = spelling_of(pair.a)
            rivals = [other for other in candidates(wrote) if not bases_of(other.letters) & bases_of(pair.b)]
            choices.append(np.array([slips(wrote, meant) for meant in (spelling_of(pair.b), *rivals)], float))
    costs, shrink = np.zeros(len(Slips._fields)), 2.0
    for _ in range(20):
        slope, curve = shrink * costs, shrink * np.eye(len(costs))
        for rows in choices:
            odds = np.exp((rows @ costs).min() - rows @ costs)
            odds /= odds.sum()
            spread = rows - odds @ rows
            slope += spread[0]
            curve += spread.T * odds @ spread
        costs -= 0.5 * np.linalg.solve(curve, slope)
    return Slips(*(round(float(cost), 2) for cost in costs))


def time_loading() -> None:
    start = time.perf_counter()
    warm_up()
    print(f"loading: {(time.perf_counter() - start) * 1000:.0f} ms")


def time_groups(pairs: list[Pair]) -> None:
    """Six answers at a time, all misspelt if the file has such pairs, with nothing remembered."""
    hard = [pair for pair in pairs if pair.kind == "two_misspellings"] or pairs
    chance, times = random.Random(SEED), []
    for _ in range(300):
        answers = [text for pair in chance.choices(hard, k=3) for text in (pair.a, pair.b)]
        for remembered in (
            readings,
            one_slip_away,
            pronunciations,
            spelling_of,
            bases_of,
            words_of,
            shelf_at,
        ):
            remembered.cache_clear()
        start = time.perf_counter()
        group_answers(answers)
        times.append((time.perf_counter() - start) * 1000)
    times.sort()
    print(f"six answers: median {statistics.median(times):.1f} ms, 99% within {times[296]:.1f} ms, ", end="")
    print(f"longest {times[-1]:.1f} ms")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path)
    parser.add_argument("--half", choices=["tune", "confirm"], help="report on this half alone")
    parser.add_argument("--misses", action="store_true", help="list the pairs judged wrongly")
    parser.add_argument("--near", action="store_true", help="try each misspelling against other near words")
    parser.add_argument("--fit", action="store_true", help="print costs fitted to the tuning half")
    parser.add_argument("--speed", action="store_true", help="time loading and grouping")
    options = parser.parse_args(arguments)
    try:
        halves = read_halves(options.pairs)
    except (OSError, ValueError) as error:
        parser.error(f"cannot read {options.pairs}: {error}")
    if options.speed:
        time_loading()
        time_groups(halves["tune"])
    elif options.fit:
        print(fit(halves["tune"]))
    else:
        for half in [options.half] if options.half else halves:
            report(half, near_words(halves[half]) if options.near else halves[half], options.misses)


if __name__ == "__main__":
    main()
