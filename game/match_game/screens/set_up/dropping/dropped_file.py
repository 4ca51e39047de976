"""A dropped file while the parent tries its columns. Each new reading is made off the frame."""

from game.match_game.decks import Columns, Deck, DeckError, Dropped, Role, Sample
from game.match_game.library import Library
from game.rules.match_game.questions import Question


class DroppedFile:
    def __init__(self, library: Library, dropped: Dropped) -> None:
        self._library = library
        self.dropped = dropped
        self.chosen = dropped.confirmed.columns
        self.busy = False
        self.sample: Sample = dropped.reading.sample
        self._read_by: Columns = dropped.reading.columns

    @property
    def reading(self) -> Deck | DeckError:
        return self.dropped.reading

    @property
    def questions(self) -> tuple[Question, ...]:
        return self.reading.questions if isinstance(self.reading, Deck) else ()

    @property
    def columns(self) -> Columns:
        """There is a role for each column of the sample."""
        width = max(map(len, self.sample), default=0)
        return (*(self.chosen or self._read_by), *[Role.IGNORED] * width)[:width]

    def mark(self, column: int, role: Role) -> bool:
        """Returns False, with nothing changed, if that would leave no column of questions."""
        roles = list(self.columns)
        if role is Role.QUESTION:
            roles = [Role.IGNORED if each is role else each for each in roles]
        elif roles[column] is Role.QUESTION:
            return False
        roles[column] = role
        self.choose(tuple(roles))
        return True

    def choose(self, columns: Columns | None) -> None:
        """None leaves it to the game. Choices made during a reading wait for it, and only the last counts."""
        self.chosen = columns
        if not self.busy and columns != self.dropped.confirmed.columns:
            self.busy = True
            self._library.read_by_columns(self.dropped, columns, self._read)

    def _read(self, dropped: Dropped) -> None:
        self.dropped, self.busy = dropped, False
        if dropped.reading.sample:  # a refusal may come without, and the parent must be able to go back
            self.sample, self._read_by = dropped.reading.sample, dropped.reading.columns
        self.choose(self.chosen)
