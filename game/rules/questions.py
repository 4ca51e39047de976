"""What The Match Game asks, and the answers that a deck lists for it."""

from dataclasses import dataclass

BLANK = "____"


@dataclass(frozen=True)
class Answer:
    text: str
    picture: str | None = None  # an emoji


@dataclass(frozen=True)
class Question:
    text: str  # "Name a flower", or a blank such as "BIG ____"
    answers: tuple[Answer, ...] = ()  # most popular first

    @property
    def is_blank(self) -> bool:
        return BLANK in self.text

    @property
    def known(self) -> tuple[str, ...]:
        """The listed answers' words, as the judge takes them."""
        return tuple(answer.text for answer in self.answers)
