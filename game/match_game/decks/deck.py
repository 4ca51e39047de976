"""A deck, what can be wrong with one, and the limits that it must keep."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path

from game.rules.match_game.questions import Question

FORMAT = 1
FORMAT_LINE = f"# Couch Match deck, format {FORMAT}"
SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
NO_PICTURE = "[no picture]"  # after an answer that would be given one by its name
NO_RIGHT_ANSWERS = "This game has no right answers: players score by picking the same one"

MOST_MEGABYTES = 10
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_QUESTIONS = 50_000
MOST_ANSWERS = 100  # to one question
LONGEST_QUESTION = 120  # characters


class Role(StrEnum):
    """What a column is read as."""

    QUESTION = "question"
    ANSWER = "answer"
    IGNORED = "ignored"


class Doubt(StrEnum):
    """What may be wrong with a reading. The one that is most worth telling comes first."""

    LETTERS = "letters"
    NUMBERS = "numbers"
    SIGNS = "signs"
    COLUMNS = "columns"
    LAYOUT = "layout"


Columns = tuple[Role, ...]  # from the left, with one QUESTION
Sample = tuple[tuple[str, ...], ...]  # the first rows of cells as they were found, each as long as Columns


@dataclass(frozen=True)
class Deck:
    name: str
    path: Path
    questions: tuple[Question, ...]
    built_in: bool = False
    notes: tuple[str, ...] = ()  # worth telling, but not faults
    sample: Sample = ()
    columns: Columns = ()
    doubts: tuple[tuple[Doubt, str], ...] = ()  # that nobody has confirmed, each with its cause

    @property
    def doubt(self) -> str:
        """It is empty if the deck may be played."""
        return self.doubts[0][1] if self.doubts else ""

    @cached_property
    def pictures(self) -> frozenset[str | None]:
        return frozenset(answer.picture for question in self.questions for answer in question.answers)

    @property
    def key(self) -> str:
        """Stays the same when the deck is edited, or its folder moves."""
        return f"built-in/{self.path.stem}" if self.built_in else f"family/{self.path.name}"


class DeckError(Exception):
    """A deck cannot be read. Rows count from 1; `row` is None if the whole file is at fault."""

    def __init__(
        self, path: Path, row: int | None, cause: str, sample: Sample = (), columns: Columns = ()
    ) -> None:
        super().__init__(path, row, cause)
        self.sample = sample  # given, with the columns, when marking those may make the file readable
        self.columns = columns
        self.path = path
        self.row = row
        self.cause = cause

    def __str__(self) -> str:
        place = self.path.name if self.row is None else f"{self.path.name}, row {self.row}"
        return f"{place}: {self.cause}"


class Fault(Exception):
    """What is wrong, and where, for the reader to add the file's name to."""

    def __init__(self, row: int | None, cause: str) -> None:
        super().__init__(row, cause)
        self.row = row
        self.cause = cause


class NoQuestions(DeckError):
    """The file is sound, but nobody has typed a question in it yet."""


def too_big(how: str = "") -> Fault:
    return Fault(None, f"it is over {MOST_MEGABYTES} MB{how}, so split it into smaller decks")


def too_many_questions() -> Fault:
    return Fault(None, f"it has over {MOST_QUESTIONS:,} questions or rows, so split it into smaller decks")


def too_many_answers(row: int) -> Fault:
    return Fault(row, f"there are over {MOST_ANSWERS} answers to one question, so keep the most popular")


def quoted(text: str) -> str:
    """Someone's words, short enough to stand in a message."""
    return f'"{text}"' if len(text) <= 40 else f'"{text[:37].rstrip()}..."'
