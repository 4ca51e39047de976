"""The rules' tables: word counts, inflections, names, foreign words, words by sound, and the block list."""

import csv
import gzip
import re
import unicodedata
from collections import defaultdict
from collections.abc import Container
from importlib.resources import files
from math import log10

from spellchecker import SpellChecker
from wordfreq import get_frequency_dict

from game.rules.judge.lexicon import UNSEEN, shelf_mark
from game.rules.judge.sounds import consonants_of, sound_of
from game.rules.tables import TABLES, packed
from tools.tables.files import write_table

_COMMON = 1000
_PLAIN = re.compile("[a-z]+")
_LANGUAGES = ("de", "es", "fr", "it", "nl", "pt")
# These are on the scale of `Lexicon.usage`.
_IN_USE, _EVERYDAY = 2.0, 3.5
_ONLY_QUOTED = 0.5  # a word this much commoner in English is an English word, wherever else it turns up


def _bases(words: Container[str]) -> dict[str, str]:
    """From the data file: the library's calls drop forms, such as "cans" and "willed"."""
    content = gzip.decompress((files("lemminflect") / "resources" / "infl_lu.csv.gz").read_bytes())
    bases: dict[str, dict[str, None]] = defaultdict(dict)
    for base, _, *columns in csv.reader(content.decode().splitlines()):
        if base in words:
            for form in filter(None, (base, *"/".join(columns).split("/"))):
                bases[form][base] = None
    return {form: " ".join(found) for form, found in bases.items()}


def _lines(texts: list[str]) -> str:
    return "".join(f"{text}\n" for text in texts)


def _shelves(ranked: list[str], counts: dict[str, int]) -> dict[str, dict[int, list[str]]]:
    """A shelf has its own words, then the common ones with a consonant more or fewer."""
    sounds = dict(zip(ranked, sound_of("\n".join(ranked)).split("\n"), strict=True))
    rows: dict[tuple[str, int], list[str]] = defaultdict(list)
    for word, sound in sounds.items():
        rows[shelf_mark(sound), len(consonants_of(sound))].append(word)
    shelves: dict[str, dict[int, list[str]]] = defaultdict(dict)
    for mark, size in sorted({(mark, size + step) for mark, size in rows for step in (-1, 0, 1)}):
        own, beside = rows[mark, size], rows[mark, size + 1] + rows[mark, size - 1]
        words = own + [word for word in beside if counts[word] >= _COMMON]
        shelves[mark][size] = [
            _lines(words),
            _lines([sounds[word] for word in words]),
            _lines([consonants_of(sounds[word]) for word in own]),
        ]
    return shelves


def _usage(language: str, least: float) -> dict[str, float]:
    """The words that are written at least this often, without their accents, as the judge reads them."""
    usage: dict[str, float] = {}
    for word, share in get_frequency_dict(language).items():
        if (level := round(log10(share) + 9, 2)) >= least:
            plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", word))
            if _PLAIN.fullmatch(plain):
                usage[plain] = max(level, usage.get(plain, 0))
    return usage


def _languages(english: dict[str, float]) -> dict[str, str]:
    found: dict[str, list[str]] = defaultdict(list)
    for language in _LANGUAGES:
        for word, level in _usage(language, _EVERYDAY).items():
            if english.get(word, 0) - level < _ONLY_QUOTED:
                found[word].append(language)
    return {word: " ".join(languages) for word, languages in found.items()}


def make() -> None:
    listed = {word: count for word, count in SpellChecker().word_frequency.items() if _PLAIN.fullmatch(word)}
    counts = {word: count for word, count in listed.items() if count > UNSEEN}
    ranked = sorted(counts, key=counts.__getitem__, reverse=True)
    write_table(TABLES / "counts.json", [_lines(list(counts)), list(counts.values())])
    write_table(TABLES / "obscure.json", packed({word: "" for word in listed if word not in counts}))
    write_table(TABLES / "bases.json", packed(_bases(listed)))
    blocked = (files("better_profanity") / "profanity_wordlist.txt").read_text("utf-8")
    write_table(TABLES / "blocked.json", blocked.lower().splitlines())
    usage = _usage("en", _IN_USE)
    write_table(TABLES / "usage.json", packed(usage))
    write_table(TABLES / "languages.json", packed(_languages(usage)))
    write_table(TABLES / "shelves.json", _shelves(ranked, counts))
    write_table(
        TABLES / "common.json", [word for word in ranked if counts[word] >= _COMMON and len(word) > 1]
    )
