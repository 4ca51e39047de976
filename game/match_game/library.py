"""The editions that there are, and which of them are on. The family's folder is read off the frame."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from game import background
from game.match_game.decks import (
    Columns,
    Confirmed,
    Deck,
    DeckError,
    Dropped,
    add_deck,
    built_in_decks,
    family_decks,
    read_dropped,
    remember,
    remembered,
    with_columns,
    write_template,
)
from game.match_game.editions_off import SwitchedOff, storable
from game.rules.match_game.cards import identity
from game.rules.match_game.questions import Kind, Question
from game.rules.match_game.wall import has_tiles
from game.storage.store import Store

Value = TypeVar("Value")

_UPGRADED = "upgraded"  # the file that lists what has been done, once, to the folder of an earlier format


class Unconfirmed(DeckError):
    """The file can be read, but is not played until a parent has said that the reading is right."""


def _can_be_picked(question: Question) -> bool:
    return has_tiles(question) or question.kind is Kind.WHO


@dataclass(frozen=True, eq=False)
class Edition:
    """A deck, with the sums that are too slow to do on a frame."""

    deck: Deck
    identities: frozenset[str]
    for_wall: tuple[Question, ...]
    for_writing: tuple[Question, ...]  # too few answers for a wall

    @staticmethod
    def of(deck: Deck) -> "Edition":
        identities: set[str] = set()
        wall: list[Question] = []
        writing: list[Question] = []
        for question in deck.questions:
            identities.add(identity(question))
            (wall if _can_be_picked(question) else writing).append(question)
        return Edition(deck, frozenset(identities), tuple(wall), tuple(writing))

    @property
    def key(self) -> str:
        return self.deck.key


@cache
def built_in_editions() -> tuple[Edition, ...]:
    return tuple(map(Edition.of, built_in_decks()))


class _Contents(NamedTuple):
    editions: tuple[Edition, ...]
    errors: tuple[DeckError, ...]
    confirmations_kept: bool


class Library:
    def __init__(self, store: Store) -> None:
        self.folder = store.folder / "decks"
        self.family: tuple[Edition, ...] = ()
        self.errors: tuple[DeckError, ...] = ()
        self._off = SwitchedOff(store)
        self._store = store
        # Until format 3 no reading had to be confirmed, so the decks that are here at first count as such.
        self._trusts_the_folder = "decks" not in store.load_texts(_UPGRADED)
        self._replies = background.Replies()
        self._counted: tuple[tuple[Edition, ...], int] = (), 0

    @property
    def editions(self) -> tuple[Edition, ...]:
        return (*self.family, *built_in_editions())

    @property
    def playing(self) -> tuple[Edition, ...]:
        """If all that were on have gone, the built-in ones stand in until one is back."""
        return tuple(each for each in self.editions if each.key not in self._off) or built_in_editions()

    @property
    def questions(self) -> list[Question]:
        """Of two alike the dealer keeps the later: one with a wall, and then the family's own."""
        playing = self.playing[::-1]
        questions: list[Question] = []
        for part in [each.for_writing for each in playing] + [each.for_wall for each in playing]:
            questions += part
        return questions

    def questions_of(self, key: str | None) -> Sequence[Question]:
        """Finds one deck's by its stored key. With no such deck, it gives those of the editions in play."""
        decks = (each.deck for each in self.editions if storable(each.key) == key)
        return next((deck.questions for deck in decks), ()) or self.questions

    @property
    def question_count(self) -> int:
        playing = self.playing
        if self._counted[0] != playing:
            self._counted = playing, len(frozenset[str]().union(*(each.identities for each in playing)))
        return self._counted[1]

    @property
    def busy(self) -> bool:
        return self._replies.waiting

    def switch(self, edition: Edition) -> bool:
        """Switches it on or off. Returns False, with nothing changed, for the last one that is on."""
        wanted = set(self.playing) ^ {edition}
        if wanted:
            self.play_only(list(wanted))
        return bool(wanted)

    def play_only(self, editions: Sequence[Edition]) -> None:
        self._off.change(on=[each.key for each in editions], off=[each.key for each in self.editions])

    def is_on(self, deck: Deck) -> bool:
        return deck.key not in self._off or any(each.key == deck.key for each in self.playing)

    def set_on(self, deck: Deck, on: bool) -> None:
        self._off.change(on=[deck.key] if on else [], off=[deck.key])

    def expect(self, job: Future[Value], done: Callable[[Future[Value]], object]) -> None:
        """The library is busy until this job, which changes its folder, is done."""
        self._replies.expect(job, done)

    def update(self) -> None:
        self._replies.deliver()

    def reread(self) -> None:
        if self._has_folder():
            self._in_background(self._read_folder, self._take_folder)
        elif not self.busy:
            self.family, self.errors = (), ()
            self._stop_trusting()

    def delete(self, path: Path, done: Callable[[str], object]) -> None:
        """`done` is told why the file is still there, or nothing if it has gone."""

        def deleted(outcome: Future[None]) -> None:
            if not (error := outcome.exception()):
                self._off.change(on=[Deck("", path, ()).key])  # a new deck of that name starts on
            self.reread()
            done(str(getattr(error, "strerror", None) or error or ""))

        self._in_background(partial(_delete, path), deleted)

    def read_dropped(self, path: Path, done: Callable[[Dropped | DeckError], object]) -> None:
        self._in_background(partial(read_dropped, path, self.folder), lambda it: done(_or_error(it, path)))

    def read_by_columns(
        self, dropped: Dropped, columns: Columns | None, done: Callable[[Dropped], object]
    ) -> None:
        def read(outcome: Future[Dropped]) -> None:
            found = _or_error(outcome, dropped.path)
            unread = replace(dropped, confirmed=replace(dropped.confirmed, columns=columns))
            done(found if isinstance(found, Dropped) else replace(unread, reading=found))

        self._in_background(partial(with_columns, dropped, columns), read)

    def add(self, dropped: Dropped, replacing: bool, done: Callable[[Deck | DeckError], object]) -> None:
        """Copies a deck into the folder and switches it on."""

        def added(outcome: Future[Deck]) -> None:
            deck = _or_error(outcome, dropped.path)
            if isinstance(deck, Deck):
                self._off.change(on=[deck.key])
                self.reread()
            done(deck)

        self._in_background(partial(add_deck, dropped, self.folder, replacing), added)

    def make_template(self, done: Callable[[Path | DeckError], object]) -> None:
        self._in_background(partial(write_template, self.folder), lambda it: done(_or_error(it, self.folder)))

    def _in_background(self, job: Callable[[], Value], done: Callable[[Future[Value]], object]) -> None:
        self._replies.expect(background.family_files.submit(job), done)

    def _has_folder(self) -> bool:
        try:
            self.folder.lstat()
        except OSError as error:  # any other fault is for the reader to name
            return not isinstance(error, FileNotFoundError)
        return True

    def _read_folder(self) -> _Contents:
        decks, errors = family_decks(self.folder)
        doubted = [deck for deck in decks if deck.doubt]
        known = {id(each.deck): each for each in self.family}  # an unchanged file gives the very same deck
        played = (deck for deck in decks if self._trusts_the_folder or not deck.doubt)
        editions = tuple(known.get(id(deck)) or Edition.of(deck) for deck in played)
        if self._trusts_the_folder:
            return _Contents(editions, errors, not self._store.read_only and _confirm(doubted))
        waiting = (Unconfirmed(deck.path, None, deck.doubt, deck.sample, deck.columns) for deck in doubted)
        return _Contents(editions, (*waiting, *errors), True)

    def _take_folder(self, outcome: Future[_Contents]) -> None:
        found = _or_error(outcome, self.folder)
        if isinstance(found, DeckError):
            self.errors = (found,)
            return
        self.family, self.errors = found.editions, found.errors
        if found.confirmations_kept and not any(error.path == self.folder for error in found.errors):
            self._stop_trusting()

    def _stop_trusting(self) -> None:
        if self._trusts_the_folder:
            self._trusts_the_folder = False
            self._store.save_texts(_UPGRADED, ["decks"])


def _confirm(decks: Sequence[Deck]) -> bool:
    try:
        for deck in decks:
            remember(deck.path, remembered(deck.path).accepting(deck))
    except OSError:
        return False
    return True


def _delete(path: Path) -> None:
    path.unlink(missing_ok=True)
    remember(path, Confirmed())


def _or_error(outcome: Future[Value], path: Path) -> Value | DeckError:
    try:
        return outcome.result()
    except DeckError as error:
        return error
    except Exception as error:  # whatever a stranger's file does, it must not end the evening
        return DeckError(path, None, f"it cannot be used ({str(error) or type(error).__name__})")
