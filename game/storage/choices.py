"""What was chosen on each game's set-up screen when that game was last started."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from game.match_game.flow import ANSWER_SECONDS, Mode, Way
from game.storage.store import Store


@dataclass
class CubeChoices:
    stage: str = ""
    target: Annotated[int, Meta(ge=5, le=6)] | None = None
    rulebook: bool = False
    open_cards: bool = False


@dataclass
class MatchChoices:
    mode: Mode = Mode.TEAM
    way: Way = Way.PICK
    time: Annotated[float, Meta(gt=0)] | None = ANSWER_SECONDS
    per_card: Annotated[int, Meta(ge=1, le=2)] | None = None
    rulebook: bool = False
    short_game: bool = False
    question_limit: bool = True


@dataclass
class Choices:
    cubes: CubeChoices = field(default_factory=CubeChoices)
    match_game: MatchChoices = field(default_factory=MatchChoices)

    @staticmethod
    def load(store: Store) -> "Choices":
        return store.load("choices", Choices) or Choices()

    def save(self, store: Store) -> None:
        store.save("choices", self)
