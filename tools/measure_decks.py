"""Measure the time and memory that reading a deck takes, and how soon one over a limit is refused.

Each figure comes from a fresh process. The decks are the built-in questions, numbered to make them differ.
"""

import csv
import json
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import cycle
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.match_game.decks import DeckError, built_in_decks, read_deck
from game.match_game.decks.deck import MOST_BYTES, MOST_QUESTIONS

RUNS = 3
BUILT_IN = "built-in"


def rows(count: int) -> Iterator[list[str]]:
    questions = cycle(question for deck in built_in_decks() for question in deck.questions)
    for number, question in zip(range(count), questions, strict=False):
        yield [f"{question.text} {number}", *question.known[:8]]


def write(path: Path, count: int) -> Path:
    if path.suffix == ".xlsx":
        from openpyxl import Workbook

        book = Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in rows(count):
            sheet.append(row)
        book.save(path)
    else:
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows(count))
    return path


def reading(name: str) -> Callable[[], object]:
    """What is measured, with the costs that come only once already paid."""
    if name == BUILT_IN:
        return built_in_decks
    read_deck(write(Path(name).with_stem("warm-up"), 10))

    def read() -> object:
        with suppress(DeckError):
            return read_deck(Path(name))

    return read


def once(name: str, what: str) -> float:
    read = reading(name)
    if what == "memory":
        tracemalloc.start()
        read()
        return tracemalloc.get_traced_memory()[1] / 2**20
    start = time.process_time()
    read()
    return (time.process_time() - start) * 1000


def apart(name: object, what: str) -> float:
    return float(json.loads(subprocess.check_output([sys.executable, __file__, str(name), what])))


def milliseconds(name: object) -> str:
    return f"{statistics.median(apart(name, 'time') for _ in range(RUNS)):,.0f} ms"


def outcome(path: Path) -> str:
    try:
        return f"{len(read_deck(path).questions):,} questions"
    except DeckError as error:
        return f"refused ({error.cause})"


def main() -> None:
    print(f"The built-in decks: {milliseconds(BUILT_IN)}", flush=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for suffix in (".csv", ".xlsx"):
            for count in (1_000, 10_000):
                path = write(folder / f"deck{suffix}", count)
                figures = f"{milliseconds(path)}, {apart(path, 'memory'):.1f} MB"
                print(f"{suffix}, {outcome(path)}: {figures}", flush=True)
        (folder / "big.csv").write_bytes(b"x" * (MOST_BYTES + 1))
        many, unzipped = write(folder / "many.csv", MOST_QUESTIONS + 1), write(folder / "big.xlsx", 25_000)
        for path in (folder / "big.csv", unzipped, many):
            print(f"{path.suffix}, {outcome(path)}: {milliseconds(path)}", flush=True)


if __name__ == "__main__":
    if len(sys.argv) == 3:
        print(once(*sys.argv[1:]))
    else:
        main()
