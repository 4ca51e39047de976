"""The decks that there are: those that come with the game, and those in the family's folder."""

import re
import threading
from functools import cache
from pathlib import Path

from game.match_game.decks.confirmed import Confirmed, remembered
from game.match_game.decks.deck import Deck, DeckError, NoQuestions
from game.match_game.decks.reader import read_built_in, read_deck
from game.match_game.decks.template import is_template
from game.paths import ASSETS

_FIRST = "first-favourites"
# What systems, spreadsheets, editors and browsers leave beside people's files.
_LITTER = re.compile(
    r"[.~].*|#.*#|.*~|desktop\.ini|(eh)?thumbs\.db|icon\r|.*\.(tmp|draft|bak|swp|lock|lnk|part|crdownload)"
    r"|[0-9a-f]{8}",
    re.IGNORECASE,
)

_reading_built_in = threading.Lock()

_Stamp = tuple[int, int, Confirmed]
_seen: dict[Path, dict[Path, tuple[_Stamp, Deck | DeckError]]] = {}


def built_in_decks() -> tuple[Deck, ...]:
    """The decks that come with the game: the first favourites, then the rest in order of file name."""
    with _reading_built_in:  # two threads would each get their own copy, and the dealer knows only one
        return _built_in_decks()


@cache
def _built_in_decks() -> tuple[Deck, ...]:
    paths = sorted((ASSETS / "decks").glob("*.csv"), key=lambda path: (path.stem != _FIRST, path.name))
    return tuple(map(read_built_in, paths))


def family_decks(folder: Path) -> tuple[tuple[Deck, ...], tuple[DeckError, ...]]:
    """The folder's decks in order of file name, and what is wrong with its other files. Never raises."""
    try:
        paths = sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name))
    except FileNotFoundError:
        return (), ()
    except OSError as error:
        return (), (DeckError(folder, None, f"the folder cannot be opened ({error.strerror})"),)
    before, now = _seen.get(folder, {}), {}
    found = []
    for path in paths:
        if _LITTER.fullmatch(path.name):
            continue
        stamp = _stamp(path)
        outcome = before[path][1] if path in before and before[path][0] == stamp else _outcome(path)
        # A file that a spreadsheet had locked may open next time, though it has not changed.
        if stamp and not isinstance(getattr(outcome, "__cause__", None), OSError):
            now[path] = stamp, outcome
        found.append(outcome)
    _seen[folder] = now
    return (
        tuple(each for each in found if isinstance(each, Deck)),
        tuple(each for each in found if isinstance(each, DeckError) and not _awaits_questions(each)),
    )


def _stamp(path: Path) -> _Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns, remembered(path)


def _outcome(path: Path) -> Deck | DeckError:
    try:
        return read_deck(path)
    except DeckError as error:
        # A copy, since the traceback would keep the whole file in memory.
        kept = type(error)(error.path, error.row, error.cause, error.sample, error.columns)
        if isinstance(error.__cause__, OSError):
            kept.__cause__ = OSError(error.__cause__.errno)
        return kept


def _awaits_questions(error: DeckError) -> bool:
    return isinstance(error, NoQuestions) and is_template(error.path)
