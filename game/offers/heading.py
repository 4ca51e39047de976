"""What a screen is about, for the voice and for the top of a phone's page."""

from dataclasses import dataclass

from game.engine.wording import word
from game.phones.view import PhoneView


@dataclass(frozen=True)
class Heading:
    title: str
    picture: str = ""
    note: str = ""
    seconds: int | None = None  # left on a clock
    says: tuple[str, ...] | None = None  # in place of the title

    @property
    def lines(self) -> tuple[str, ...]:
        """These are spoken each time that the screen comes to the top, once any announcement is over."""
        return (word(self.title),) if self.says is None else self.says

    @property
    def on_phone(self) -> PhoneView:
        return PhoneView(self.title, self.picture, self.note, self.seconds)
