"""What the cards remember between games: which were asked, their barred words and recent favourites."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from game.rules.match_game.cards import (
    Dealer,
    favourite,
    identity,
    with_barred,
    without_barred,
    word_to_offer,
)
from game.rules.match_game.questions import Question
from game.rules.rude_words import is_rude
from game.storage.store import Store, as_a

_NOTES_KEPT = 3  # two decide an offer, and one more lets an undo go back


@dataclass(frozen=True)
class _Barred:
    question: str  # as printed, since its deck may be gone
    words: tuple[str, ...]


class CardBox:
    """With no store it remembers in memory only. Use one box at a time: each saves all that it knows."""

    def __init__(self, store: Store | None) -> None:
        self._store = store
        self._asked = dict.fromkeys(store.load_texts("asked") if store else ())
        barred = store.load("barred", as_a(_Barred)) if store else {}
        favourites = store.load("favourites", as_a(list[str | None])) if store else {}
        # No rude word is written on a card, but one that an earlier version saved may hold some.
        self._barred = {
            key: _Barred(entry.question, words)
            for key, entry in barred.items()
            if (words := tuple(word for word in entry.words if not is_rude(word)))
        }
        self._favourites = {
            key: [None if word and is_rude(word) else word for word in past]
            for key, past in favourites.items()
        }

    def dealer(
        self,
        questions: Sequence[Question],
        per_card: int | None,
        seed: int,
        prefer: Callable[[Question], bool] | None = None,
    ) -> Dealer:
        return Dealer(questions, per_card, seed, prefer, self._asked, self._save_asked)

    def was_asked(self, key: str) -> bool:
        """`key` is the question's identity."""
        return key in self._asked

    def note_asked(self, question: Question) -> None:
        """Notes a question that no dealer drew."""
        self._asked[identity(question)] = None
        self._save_asked()

    def barred(self, question: Question) -> tuple[str, ...]:
        """The oldest word comes first."""
        entry = self._barred.get(identity(question))
        return entry.words if entry else ()

    def bar(self, question: Question, word: str) -> None:
        self._write(question, with_barred(question, self.barred(question), word))

    def unbar(self, question: Question, word: str) -> None:
        self._write(question, without_barred(question, self.barred(question), word))

    def all_barred(self) -> tuple[tuple[Question, str], ...]:
        """Every barred word, after its question. The questions come without their answers."""
        return tuple((Question(e.question), word) for e in self._barred.values() for word in e.words)

    def clear_barred(self) -> None:
        self._barred.clear()
        self._save("barred", self._barred)

    def note(self, question: Question, groups: Sequence[Sequence[str]], everyone: bool) -> str | None:
        """Takes the people's answers in their matched groups, and returns a word to offer for barring."""
        key = identity(question)
        past = self._favourites.get(key, [])
        now = favourite(question, groups)
        self._favourites[key] = [*past, now][-_NOTES_KEPT:]
        self._save("favourites", self._favourites)
        return word_to_offer(question, self.barred(question), now, past[-1] if past else None, everyone)

    def forget_note(self, question: Question) -> None:
        if past := self._favourites.get(identity(question)):
            past.pop()
            self._save("favourites", self._favourites)

    def _write(self, question: Question, words: tuple[str, ...]) -> None:
        if words:
            self._barred[identity(question)] = _Barred(question.text, words)
        else:
            self._barred.pop(identity(question), None)
        self._save("barred", self._barred)

    def _save_asked(self) -> None:
        if self._store:
            self._store.save_texts("asked", self._asked)

    def _save(self, name: str, value: Mapping[str, object]) -> None:
        if self._store:
            self._store.save(name, value)
