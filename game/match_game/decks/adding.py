"""A file that was dropped on the window: read first, and copied to the family's folder only when asked."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from game.match_game.decks.chosen_columns import remember_columns, remembered_columns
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
    chosen: Columns | None = None  # by the parent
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
    dropped = Dropped(path, content, _reading(content, path, None), None, earlier, same is not None)
    before = remembered_columns(earlier) if earlier else None
    fits = before and (same or len(before) == len(dropped.reading.columns))
    return with_columns(dropped, before) if fits else dropped


def with_columns(dropped: Dropped, columns: Columns | None) -> Dropped:
    return replace(dropped, reading=_reading(dropped.content, dropped.path, columns), chosen=columns)


def add_deck(dropped: Dropped, folder: Path, replacing: bool = False) -> Deck:
    """The deck, now in the folder. Raises DeckError, and then any earlier version is as it was."""
    path, deck = dropped.path, dropped.reading
    if isinstance(deck, DeckError):
        raise deck
    try:
        if replacing and dropped.earlier and dropped.earlier.exists():
            copy = _take_place_of(dropped.earlier, dropped)
        else:
            # The folder would pass over a name that begins like a hidden file's.
            copy = place(dropped.content, folder / ((path.stem.lstrip(".~$") or "Deck") + path.suffix))
            remember_columns(copy, dropped.chosen)
    except OSError as error:
        raise DeckError(path, None, f"it cannot be copied to the decks folder ({error.strerror})") from error
    return replace(deck, name=name_of(copy), path=copy)


def _reading(content: bytes, path: Path, columns: Columns | None) -> Deck | DeckError:
    try:
        return deck_in(content, path, columns=columns)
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
    columns_before = remembered_columns(new)
    keep_backup(old)
    try:
        remember_columns(new, dropped.chosen)
        replace_whole(new, dropped.content)
        if not same_ending:
            old.unlink()
    except OSError:
        if not same_ending:
            new.unlink(missing_ok=True)
        remember_columns(new, columns_before)
        raise
    if not same_ending:
        with suppress(OSError):
            remember_columns(old, None)
    return new
