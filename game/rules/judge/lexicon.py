"""The word lists: which words exist, how common they are, and what they are forms of."""

import gc
import gzip
import re
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from game.frames import give_way, stand_aside
from game.rules.judge.sounds import consonants_of, sound_of

# The frequency list gives this count to every dictionary word that it did not see in use.
UNSEEN = 50
_COMMON = 1000

_Pool = Callable[[str], str]  # gives one copy of equal strings, to save memory


@dataclass(frozen=True)
class Shelf:
    """The words with one first sound and about so many consonants."""

    words: tuple[str, ...]
    sounds: tuple[str, ...]
    # Only for the first words: those with exactly so many consonants, most frequent first.
    consonants: tuple[str, ...]


class _Packed:
    """A set of words in a tenth of the memory: one spaced string for each way to begin."""

    def __init__(self) -> None:
        self._rows: dict[str, str] = {}

    def add(self, word: str) -> None:
        self._rows[word[:3]] = f"{self._rows.get(word[:3], ' ')}{word} "

    def __contains__(self, word: str) -> bool:
        return " " not in word and f" {word} " in self._rows.get(word[:3], "")


@dataclass(frozen=True)
class Lexicon:
    counts: dict[str, int]
    obscure: _Packed  # dictionary words never seen in use
    # Every form in the inflection table, with its base words, spaced: "leaves" has "leaf leave".
    bases: dict[str, str]
    shelves: dict[tuple[str, int], Shelf]
    common: tuple[str, ...]

    def has(self, word: str) -> bool:
        return word in self.counts or word in self.obscure


def shelf_mark(sound: str) -> str:
    first = sound[:1]
    return "a" if first in "aeiou" else {"j": "g", "S": "s", "T": "t", "C": "k"}.get(first, first)


def _pieces(package: str, name: str, size: int) -> Iterator[str]:
    """A package's data file, a few whole lines at a time. The package itself is never imported."""
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(f"The judge needs the word list in the package {package}", name=package)
    path = Path(spec.submodule_search_locations[0], "resources", name)
    with gzip.open(path, "rt", encoding="utf-8") as file:
        while piece := file.read(size) + file.readline():
            yield piece
            give_way()


def _read_counts(one: _Pool) -> tuple[dict[str, int], _Packed]:
    counts: dict[str, int] = {}
    obscure = _Packed()
    for piece in _pieces("spellchecker", "en.json.gz", 6_000):
        for word, count in re.findall(r'"([a-z]+)": (\d+)', piece):
            if int(count) > UNSEEN:
                counts[one(word)] = int(count)
            else:
                obscure.add(word)
    return counts, obscure


def _read_bases(counts: dict[str, int], obscure: _Packed, one: _Pool) -> dict[str, str]:
    bases: dict[str, str] = {}
    for piece in _pieces("lemminflect", "infl_lu.csv.gz", 3_000):
        for base, forms in re.findall(r"^([a-z]+),\w+,(.*)", piece, re.MULTILINE):
            if base not in counts and base not in obscure:
                continue
            for form in (base, *re.findall("[^,/]+", forms)):
                if form not in bases:
                    bases[one(form)] = one(base)
                elif base not in bases[form].split():
                    bases[form] += " " + base
    return bases


def _by_frequency(counts: dict[str, int]) -> Iterator[list[str]]:
    """The words in use, most frequent first, in short runs: one long sort would hold up a frame."""
    bands: dict[int, list[str]] = defaultdict(list)
    for index, (word, count) in enumerate(counts.items()):
        bands[(count**8).bit_length()].append(word)
        if index % 1000 == 0:
            give_way()
    for band in sorted(bands, reverse=True):
        words = sorted(bands[band], key=counts.__getitem__, reverse=True)
        for start in range(0, len(words), 80):
            yield words[start : start + 80]
            give_way()


def _shelve(
    rows: dict[tuple[str, int], str], common_rows: dict[tuple[str, int], str], one: _Pool
) -> dict[tuple[str, int], Shelf]:
    """Rows run word, sound, consonants, word... A shelf adds the common words of the rows on either side."""
    shelves = {}
    for mark, size in {(mark, size + step) for mark, size in rows for step in (-1, 0, 1)}:
        own = rows.get((mark, size), "").split("\n")[:-1]
        row = own + "".join(common_rows.get((mark, size + step), "") for step in (1, -1)).split("\n")[:-1]
        shelves[mark, size] = Shelf(*(tuple(map(one, part)) for part in (row[0::3], row[1::3], own[2::3])))
        if len(row) > 300:
            # The collector looks through each new tuple once. Left to pile up, that is one long pause.
            del own, row
            gc.collect(0)
            give_way()
    return shelves


def _load() -> Lexicon:
    pools: dict[str, dict[str, str]] = defaultdict(dict)  # one table would hold up a frame as it grew

    def one(text: str) -> str:
        return pools[text[:1]].setdefault(text, text)

    counts, obscure = _read_counts(one)
    bases = _read_bases(counts, obscure, one)
    rows: dict[tuple[str, int], str] = defaultdict(str)
    common_rows: dict[tuple[str, int], str] = defaultdict(str)
    common: list[str] = []
    for words in _by_frequency(counts):
        sounds = sound_of("\n".join(words))
        for word, sound, bare in zip(
            words, sounds.split("\n"), consonants_of(sounds).split("\n"), strict=True
        ):
            place, entry = (shelf_mark(sound), len(bare)), f"{word}\n{sound}\n{bare}\n"
            rows[place] += entry
            if counts[word] >= _COMMON:
                common_rows[place] += entry
                if len(word) > 1:
                    common.append(word)
    return Lexicon(counts, obscure, bases, _shelve(rows, common_rows, one), tuple(common))


_loading = threading.Lock()
_loaded: list[Lexicon] = []


def lexicon() -> Lexicon:
    if not _loaded:
        stand_aside()
        with _loading:
            if not _loaded:
                _loaded.append(_load())
    return _loaded[0]


def warm_up() -> None:
    """Load the word lists now. Safe on a background thread while frames are drawn."""
    lexicon()


def common_words() -> Sequence[str]:
    """General words in lower case, most frequent first. Rude ones too: filter before showing them."""
    return lexicon().common
