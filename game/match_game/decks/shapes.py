"""The shapes that tell a question, an answer and a score apart, in any language."""

import re
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import TypeVar

from game.match_game.decks.picture_tag import untagged
from game.match_game.decks.wording import has_gap

Item = TypeVar("Item")

_SPREAD = 300  # rows: enough to show a column's shape
_NUMBER = re.compile(r"[(\[]?[-+#]?(\d+(?:[.,]\d+)?) ?(?:%|pts?\.?|points?)?[.):\]]?", re.IGNORECASE)
_KEY = re.compile(r"\(?[a-h][.)]?|[a-h](?: ?[,;] ?[a-h])+|true|false|[-*•·]", re.IGNORECASE)
_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u9fff]")  # Thai, Japanese and Chinese
# English questions often have no question mark: "Name a pet".
_OPENING = re.compile(
    r"\W*(?:\d+[.)] ?)?(?:name|say|tell|think|give|pick|choose|write|describe|finish|complete|fill|guess"
    r"|what|who|which|where|when|why|how|if|something|someone|somewhere)\b\S* \S",
    re.IGNORECASE,
)


def asks(text: str) -> bool:
    """Many questions do not seem to ("Best pizza topping"), so only a yes means much."""
    text = untagged(text).text
    return (
        bool(_OPENING.match(text)) or text.rstrip("\"”“')").endswith(("?", "？", "؟")) or has_gap(text[:500])
    )


def number_in(cell: str) -> float | None:
    """The value of 40, 40% or (40)."""
    return float(number[1].replace(",", ".")) if (number := _NUMBER.fullmatch(cell)) else None


def is_code(cell: str) -> bool:
    """A number, a key's letter or a bullet: a cell with no words."""
    return bool(_NUMBER.fullmatch(cell) or _KEY.fullmatch(cell))


def falling(cells: Iterable[str]) -> bool:
    """Whether they are all numbers and never rise, like a survey's points."""
    numbers = [number_in(cell) for cell in cells]
    known = [number for number in numbers if number is not None]
    return numbers == sorted(known, reverse=True)


def word_count(text: str) -> int:
    return max(len(text[:500].split()), len(_UNSPACED.findall(text[:500])) // 2)


def mean(values: Iterable[float]) -> float:
    return fmean(list(values) or [0])


def most(findings: Iterable[object], share: float = 0.5) -> bool:
    """Whether more than this share of them are true. Of none at all, it is False."""
    return mean(map(bool, findings)) > share


def spread(items: Sequence[Item]) -> Sequence[Item]:
    """A few hundred, in runs from top to bottom, so that judging a long table takes no longer."""
    if len(items) <= _SPREAD:
        return items
    step = len(items) // 10
    return [item for start in range(0, 10 * step, step) for item in items[start : start + _SPREAD // 10]]
