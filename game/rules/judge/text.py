"""From what was typed to plain words: no case, accents, punctuation, digits or leading article."""

import re
import unicodedata
from functools import lru_cache

from game.rules.judge.forms import in_use, is_verb
from game.rules.judge.numbers import (
    spell_decimals,
    spell_fractions,
    spell_numbers,
    with_decimals_as_fractions,
)
from game.rules.judge.short_forms import written_out
from game.rules.judge.times import with_times_alike

Words = tuple[str, ...]

# Longer text is only compared letter for letter, which bounds the time that it can take.
LONGEST = 100
_ARTICLES = ("a", "an", "the")
_POSSESSIVES = ("my", "your", "his", "her", "its", "our", "their")
_APOSTROPHES = "'’‘`´ʼ"
_UNACCENTED = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
# Parts of emoji that Unicode does not class as pictures: skin tones, arrows, squares, and the hidden letters
# that tell Scotland's flag from England's.
_EMOJI_PARTS = re.compile("[🏻-🏿↔⤴⤵◻-◾\U000e0020-\U000e007f]")


def identical(a: str, b: str) -> bool:
    """Whether two answers are the same but for case and spacing."""
    return "".join(a.casefold().split()) == "".join(b.casefold().split())


def _letters(text: str) -> str:
    kept = [" "]
    for char in unicodedata.normalize("NFKD", text).casefold():
        kind = unicodedata.category(char)
        if char in _APOSTROPHES or kind == "Cf":
            continue
        if kind[0] == "M":
            # In other scripts a mark can make a different word.
            if not kept[-1].isascii():
                kept.append(char)
        else:
            kept.append(_UNACCENTED.get(char, char) if kind[0] in "LN" else " ")
    return "".join(kept)


def pictures_in(text: str) -> Words:
    """All the emoji of a text as one word, or nothing if it has none."""
    # Cn: an emoji newer than this Python's tables is unassigned in them.
    drawn = "".join(
        char for char in text if unicodedata.category(char) in ("So", "Sc", "Cn") or _EMOJI_PARTS.match(char)
    )
    return (drawn,) if drawn else ()


@lru_cache(maxsize=1024)
def words_of(text: str) -> Words:
    """The words of a text, or else its emoji as one word. None at all for bare punctuation."""
    text = text[:LONGEST].replace("´", "'")
    text = re.sub(rf"(?i)[{_APOSTROPHES}]n(?:[{_APOSTROPHES}]|(?= ))", " n ", text)
    # A numeral run into its name: "WWII", "henryviii".
    text = re.sub(r"(?i)\b(ww(?=i+\b)|[a-z]{3,}?(?=(?:x*v?iii|x*vii|x+ii)\b))", r"\1 ", text)
    text = spell_fractions(unicodedata.normalize("NFKC", re.sub("(?=[¼-¾⅐-⅞])", " ", text)))
    text = re.sub(r"(?<=\d),(?=\d{3})", "", text)
    text = spell_decimals(text)
    text = re.sub(r"^\s*[-−] ?(?=\d)", "minus ", text)
    text = re.sub(r"(?<=[^\W_])\s*[&+]\s*(?=[^\W_])", " and ", text)
    words = re.findall(r"[0-9]+(?:(?:st|nd|rd|th)\b)?|[^\s0-9]+", _letters(text))
    return tuple(spell_numbers(words)) or pictures_in(text)


def without_article(words: Words) -> Words:
    return words[1:] if len(words) > 1 and words[0] in _ARTICLES else words


def _without_start(words: Words, start: str) -> Words:
    """The words less these first letters, however they are spaced. Nothing if they start otherwise."""
    if not "".join(words).startswith(start):
        return ()
    left = len(start)
    for index, word in enumerate(words):
        if left < len(word):
            # The "y" of "snowy" is an ending, not a word.
            return () if left and len(word) - left < 3 else (word[left:], *words[index + 1 :])
        left -= len(word)
    return ()


def _backwards(words: Words) -> Words:
    return tuple(word[::-1] for word in reversed(words))


def in_its_blank(words: Words, printed: str) -> Words:
    """The phrase that these words make with the printed words round a blank."""
    before, after = _round_the_blank(printed)
    return without_article((*before, *words, *after))


def _round_the_blank(printed: str) -> tuple[Words, Words]:
    before, blank, after = printed.partition("__")
    if not blank:
        return (), ()
    return written_out(words_of(before[-LONGEST:]))[0], written_out(words_of(after))[0]


def _without_small_words(words: Words) -> list[Words]:
    """Less "to" before a verb, and with "my" and the like left out or as "the": "walk the dog"."""
    kept = [
        word
        for word, after in zip(words, (*words[1:], ""), strict=False)
        # A word that the dictionary lacks may be a misspelt verb.
        if not (word == "to" and after and (is_verb(after) or not in_use(after)))
    ]
    start, last = kept[:-1], kept[-1:]
    return [
        (*(word for word in start if word not in _POSSESSIVES), *last),
        (*("the" if word in _POSSESSIVES else word for word in start), *last),
    ]


def _ways_to_say(text: str) -> list[Words]:
    ways = written_out(words_of(text))
    # "8.30" may be a time as well as a number.
    on_a_clock = words_of(re.sub(r"(?<=\d)\.(?=\d\d(?!\d))", ":", text))
    others = [
        with_times_alike(on_a_clock),
        with_decimals_as_fractions(ways[0]),
        *_without_small_words(ways[0]),
    ]
    return list(dict.fromkeys([*ways, *(words for words in others if words != words_of(text))]))


def wordings(text: str, printed: str) -> tuple[Words, ...]:
    """The ways to say an answer in full, then the same less any printed words repeated round a blank."""
    ways = _ways_to_say(text)
    found = [without_article(words) for words in ways]
    lead, tail = _round_the_blank(printed)
    if lead or tail:
        for index in range(len(lead)):
            start = "".join(lead[index:])
            if start not in _ARTICLES:
                found += [_without_start(words, start) for words in (ways[0], found[0], words_of(text))]
        ends = [("".join(tail[: index + 1]) + s)[::-1] for index in range(len(tail)) for s in ("", "s")]
        found += [_backwards(_without_start(_backwards(words), end)) for words in found for end in ends]
    return tuple(dict.fromkeys(without_article(words) for words in found if words))
