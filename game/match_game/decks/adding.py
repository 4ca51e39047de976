"""A file that was dropped on the window: read first, and copied to the family's folder only when asked."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from game.match_game.decks.confirmed import Confirmed, remember, remembered
from game.match_game.decks.deck import SUFFIXES, Columns, Deck, DeckError
from game.match_game.decks.placing import free_name, holder_of, keep_backup, place
from game.match_game.decks.reader import deck_in, fetch, name_of
from game.storage.disk import replace_whole

_DOWNLOADED_AGAIN = re.compile(r" ?\(\d{1,2}\)$")  # a browser's mark, and not a year


@dataclass(frozen=True)
class Dropped:
    path: Path
    content: bytes  # fetched once, so that what is copied is what was shown
    reading: Deck | DeckError
    confirmed: Confirmed  # by the parent, here or for an earlier version
    earlier: Path | None = None  # the deck in the folder of which this is a version
    unchanged: bool = False  # `earlier` holds the very same bytes


def read_dropped(path: Path, folder: Path) -> Dropped:
    """Writes nothing. Raises DeckError if the file cannot be fetched."""
    content = fetch(path)
    try:
        same = holder_of(content, folder / path.name)
        earlier = same or _earlier_version(path, folder)
    except OSError:  # there is no folder yet, or the copying will name its fault
        same = earlier = None
    dropped = Dropped(path, content, _reading(content, path, Confirmed()), Confirmed(), earlier, bool(same))
    before = remembered(earlier) if earlier else Confirmed()
    fits = same or (before.columns and len(before.columns) == len(dropped.reading.columns))
    if not fits or before == Confirmed():
        return dropped
    return with_columns(replace(dropped, confirmed=before if same else Confirmed()), before.columns)


def with_columns(dropped: Dropped, columns: Columns | None) -> Dropped:
    confirmed = replace(dropped.confirmed, columns=columns)
    return replace(dropped, reading=_reading(dropped.content, dropped.path, confirmed), confirmed=confirmed)


def add_deck(dropped: Dropped, folder: Path, replacing: bool = False) -> Deck:
    """It is confirmed as it was shown. Raises DeckError, and then any earlier version is as it was."""
    path, deck = dropped.path, dropped.reading
    if isinstance(deck, DeckError):
        raise deck
    dropped = replace(dropped, confirmed=dropped.confirmed.accepting(deck))
    try:
        if replacing and dropped.earlier and dropped.earlier.exists():
            copy = _take_place_of(dropped.earlier, dropped)
        else:
            # The folder would pass over a name that begins like a hidden file's.
            copy = place(dropped.content, folder / ((path.stem.lstrip(".~$") or "Deck") + path.suffix))
            remember(copy, dropped.confirmed)
    except OSError as error:
        raise DeckError(path, None, f"it cannot be copied to the decks folder ({error.strerror})") from error
    return replace(deck, name=name_of(copy), path=copy, doubts=())


def _reading(content: bytes, path: Path, confirmed: Confirmed) -> Deck | DeckError:
    try:
        return deck_in(content, path, confirmed)
    except DeckError as error:
        return error


def _title(path: Path) -> str:
    return _DOWNLOADED_AGAIN.sub("", name_of(path)).casefold()


def _earlier_version(path: Path, folder: Path) -> Path | None:
    versions = [
        each
        for each in sorted(folder.iterdir())
        if each.suffix.lower() in SUFFIXES and not each.name.startswith((".", "~"))
        if _title(each) == _title(path) and each.is_file()
    ]

    def distance(each: Path) -> tuple[bool, bool]:
        return each.suffix.lower() != path.suffix.lower(), each.stem != path.stem

    return min(versions, key=distance, default=None)


def _take_place_of(old: Path, dropped: Dropped) -> Path:
    """The deck keeps its name. The old file may be the family's only copy, so it stays as a backup."""
    same_ending = old.suffix.lower() == dropped.path.suffix.lower()
    new = old if same_ending else free_name(old.with_suffix(dropped.path.suffix), but=old)
    before = remembered(new)
    keep_backup(old)
    try:
        remember(new, dropped.confirmed)
        replace_whole(new, dropped.content)
        if not same_ending:
            old.unlink()
    except OSError:
        if not same_ending:
            new.unlink(missing_ok=True)
        remember(new, before)
        raise
    if not same_ending:
        with suppress(OSError):
            remember(old, Confirmed())
    return new
