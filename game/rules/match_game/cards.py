"""The question cards: the order they are read in, the answers written on them, and how those read."""

import random
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

from game.rules.judge import meaning, same_answer
from game.rules.match_game.questions import Question
from game.rules.rude_words import is_rude

CARD_SIZE = 4
MOST_BARRED = 3

Place = tuple[int, int]  # the card's number and the question's number on it, both from 1


def identity(question: Question) -> str:
    """The same for a question in any edition, whatever its case, spacing, punctuation or answers."""
    return _plain(question.text)


@lru_cache(maxsize=4096)  # each new game asks about every question
def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold()
    text = re.sub(r"['‘’]", "", re.sub(r"_+", " _ ", text))
    return " ".join(re.sub(r'[.,;:!?"“”()]', " ", text).split())


def shuffled_cards(names: Sequence[str], blanks: Sequence[str], chance: random.Random) -> list[list[str]]:
    """Each form is dealt round the cards in turn, so that all of them get their share of both."""
    pile = [*chance.sample(names, len(names)), *chance.sample(blanks, len(blanks))]
    count = -(-len(pile) // CARD_SIZE)
    cards = [pile[first::count] for first in range(count)]
    for card in cards:
        chance.shuffle(card)
    chance.shuffle(cards)
    return cards


def reading_order(cards: Sequence[Sequence[str]], per_card: int) -> list[tuple[str, Place]]:
    """A card that is left part read comes round again after the others."""
    return [
        (key, (number, line))
        for start in range(0, CARD_SIZE, per_card)
        for number, card in enumerate(cards, 1)
        for line, key in enumerate(card[start : start + per_card], start + 1)
    ]


class Dealer:
    """Reads out questions: the preferred first, then the rest, and none again until all have been asked.

    It keeps `asked` (identities, oldest first) and calls `drawn` after each draw.
    """

    def __init__(
        self,
        questions: Sequence[Question],
        per_card: int | None,
        seed: int,
        prefer: Callable[[Question], bool] | None,
        asked: dict[str, None],
        drawn: Callable[[], object],
    ) -> None:
        if not questions:
            raise ValueError("There are no questions to deal.")
        if per_card is not None and per_card < 1:
            raise ValueError(f"At least one question is read from a card, not {per_card}.")
        self.place: Place = (0, 0)  # of the question last drawn
        self._per_card = per_card or CARD_SIZE
        self._chance = random.Random(seed)
        self._asked = asked
        self._drawn = drawn
        self._preferred = {identity(q): q for q in questions if prefer(q)} if prefer else {}
        self._unread: list[tuple[str, Place]] = []  # the next is last
        self._deck = {identity(question): question for question in questions} | self._preferred
        self._deal()

    def draw(self, worth: Callable[[Question], int] | None = None) -> Question:
        """Given `worth`, it takes the better of the next two, and puts the other under the pile."""
        while self._unread and self._unread[-1][0] in self._asked:  # by another dealer, meanwhile
            self._unread.pop()
        if not self._unread:
            self._deal()
        if not self._unread:
            self._start_afresh()
        elif worth:  # not on a fresh start, when the second may be the one that was just asked
            self._lean(worth)
        key, self.place = self._unread.pop()
        self._asked[key] = None
        self._drawn()
        return self._deck[key]

    def _lean(self, worth: Callable[[Question], int]) -> None:
        unread = self._unread = [each for each in self._unread if each[0] not in self._asked]
        if len(unread) > 1:
            first, second = (worth(self._deck[key]) for key, _ in (unread[-1], unread[-2]))
            unread.insert(0, unread.pop(-1 if second > first else -2))

    def _start_afresh(self) -> None:
        latest = next(key for key in reversed(self._asked) if key in self._deck)
        for key in self._deck:
            del self._asked[key]
        self._deal(not_first=latest)

    def _deal(self, not_first: str | None = None) -> None:
        unasked = [key for key in self._deck if key not in self._asked]
        preferred = [key for key in unasked if key in self._preferred]
        names: list[str] = []
        blanks: list[str] = []
        for key in unasked if preferred in ([], [not_first]) else preferred:
            (blanks if self._deck[key].is_blank else names).append(key)
        cards = shuffled_cards(names, blanks, self._chance)
        if cards and cards[0][0] == not_first:
            cards[0].reverse()
            cards.reverse()
        self._unread = reading_order(cards, self._per_card)[::-1]


def alike(question: Question, one: str, other: str) -> bool:
    return same_answer(one, other, _listed(question), printed=question.text)


def spelling(question: Question, word: str) -> str:
    """The listed answer that the word matches, or else the word itself: never a word of the judge's own.

    It is "" for one that no card may hold: a rude word, or one that could match nothing, such as "?!".
    """
    if is_rude(word) or not alike(question, word, word):
        return ""
    meant, written = meaning(word, _listed(question), question.text), " ".join(word.lower().split())
    # Dropping an article, or a blank's printed word, makes no new word.
    spelt = meant if meant in _listed(question) or f" {meant} " in f" {written} " else written
    return "" if is_rude(spelt) else spelt


def with_barred(question: Question, barred: Sequence[str], word: str) -> tuple[str, ...]:
    """The card's words once this one is written on it too."""
    spelt = spelling(question, word)
    if not spelt or any(alike(question, new, old) for new in (word, spelt) for old in barred):
        return tuple(barred)
    return (*barred, spelt)[-MOST_BARRED:]


def without_barred(question: Question, barred: Sequence[str], word: str) -> tuple[str, ...]:
    if word in barred:
        return tuple(other for other in barred if other != word)
    return tuple(other for other in barred if not alike(question, word, other))


def favourite(question: Question, groups: Sequence[Sequence[str]]) -> str | None:
    """The answer of the single largest group, as most of that group meant it."""
    ranked = sorted(groups, key=len, reverse=True)
    if not ranked or (len(ranked) > 1 and len(ranked[0]) == len(ranked[1])):
        return None
    votes = Counter(filter(None, (spelling(question, word) for word in ranked[0])))
    return max(sorted(votes), key=votes.__getitem__, default=None)


def word_to_offer(
    question: Question, barred: Sequence[str], now: str | None, before: str | None, everyone: bool
) -> str | None:
    """`now` and `before` are the people's favourites, this time and the time before."""
    if now is None or any(alike(question, now, word) for word in barred):
        return None
    return now if everyone or (before is not None and alike(question, now, before)) else None


def _listed(question: Question) -> tuple[str, ...]:
    return tuple(answer.text for answer in question.answers)


# What a question asks for usually settles its answers' article: "a rose", "red", "Mars".
_COUNTED = (
    "animal|bird|body|bug|clothing|creature|dinosaur|flower|fruit|insect|instrument|job|pet|reptile|shape"
    "|tool|toy|tree|vegetable|vehicle"
)
_UNCOUNTED = "colou?r|drink|feeling|flavou?r|number|season|sport|subject|topping"
_NAMED = "city|continent|country|language|month|planet"
_NO_ARTICLE = (
    "asparagus|blood|bread|broccoli|cabbage|cauliflower|celery|cereal|chocolate|clay|clothing|corn|dough"
    "|feet|fruit|garlic|geese|grass|hair|heather|ice cream|jasmine|kale|lavender|lettuce|mice|milk|pasta"
    "|pizza|rice|skin|slime|spinach|sweetcorn|teeth|underwear|water"
)
_PLURAL = r".*[^aiosu'’]s|.*(?:peas|bananas|pyjamas|pajamas)"
_PLAIN_QUESTION = r"name an? (?:(?:kind|type|piece|part) of (?:the )?)?((?:[\w-]+ ){0,2}[\w-]+)"
_CLAUSE = r"\b(?:at|by|for|from|in|of|on|that|to|we|which|who|with|you)\b"


def wording(question: Question, barred: Sequence[str]) -> str:
    """The question as the MC reads it."""
    barred = [word for word in barred if not is_rude(word)]  # a saved game has its own copy of the card
    if not barred:
        return question.text
    added = other_than(question, barred)
    if question.is_blank or not _is_plain(question):
        return f"{question.text} ({added})"
    text = question.text.rstrip(".!? ")
    return f"{text} {added}{question.text[len(text) :]}"


def other_than(question: Question, barred: Sequence[str]) -> str:
    """The added part alone, without brackets."""
    if not barred:
        return ""
    quoted = [f"“{word}”" for word in barred]
    if question.is_blank:
        # The word stands alone, since a deck does not say whether it joins up: CUPCAKE but CARROT CAKE.
        return "but not " + _either([word.upper() for word in barred] if question.text.isupper() else quoted)
    phrases = [phrase for word in barred if (phrase := _phrase(question, word))]
    return "other than " + _either(phrases if len(phrases) == len(barred) else quoted)


def _either(words: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def _is_plain(question: Question) -> bool:
    """Whether it ends on the thing asked for, so that "other than" can mean nothing else."""
    asked = re.fullmatch(_PLAIN_QUESTION, question.text.lower().rstrip(".!? "))
    return asked is not None and not re.search(_CLAUSE, asked[1])


def _asks_for(question: Question, kinds: str) -> bool:
    asked = re.match(r"name an? (?:(?:kind|type|piece|part) of )?(.*)", question.text.lower())
    thing = re.split(_CLAUSE, asked[1])[0].rstrip(".!? ") if asked else ""
    return re.search(rf"\b(?:{kinds})$", thing) is not None


def _phrase(question: Question, word: str) -> str | None:
    """The word as it stands in a sentence, or None when its article cannot be known."""
    low = word.lower()
    # A deck starts every answer with a capital, so only later capitals say anything.
    listed = next((text for text in _listed(question) if text.lower() == low), word)
    if listed[1:] != listed[1:].lower() or re.match(r"(?:an?|the) |.*[^a-z -]", low):
        return None
    if _asks_for(question, _NAMED):
        return low.title() if " " not in low else None
    if _asks_for(question, _UNCOUNTED):
        return low.title() if low in ("english", "french", "german", "spanish") else low
    if re.fullmatch(_NO_ARTICLE, low):
        return low
    if not _asks_for(question, _COUNTED):
        return None
    if question.answers and listed not in _listed(question):
        return None  # players may write anything: a name, a verb, a joke
    if re.fullmatch(_PLURAL, low):
        return low
    if re.match(r"[a-z]\b|.*[ao]s$", low):
        return None  # "x-ray" starts with a vowel; "rhinoceros" is one and "flamingos" are many
    vowel = re.match(r"(?!eu|ewe|one\b|u[^aeiou][aeiou])[aeiou]|hour|heir", low)
    return f"{'an' if vowel else 'a'} {low}"
