"""What The Match Game keeps of a game in play, and of its set-up screen."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from game.match_game import flow
from game.match_game.flow import ANSWER_SECONDS, AnswerBy, Mode
from game.party.saved_games import Position
from game.resources.album import is_photo
from game.resources.emoji import has_picture
from game.rules.errors import require
from game.ui.words import counted

_MODE_FIELDS = {1: "mode_for_one", 2: "mode_for_two"} | dict.fromkeys((3, 4, 5), "mode_for_few")


class MatchPosition(Position, frozen=True, tag="match-game"):
    state: flow.State
    deck: str | None = None  # the key of the one deck that is played, in place of the editions that are on

    def check(self, seats: int) -> None:
        state = self.state
        require(seats == len(state.options.seats), "the players do not fit the game")
        flow.check(state)
        questions = [each.question for each in state.history]
        answers = [answer for each in state.history for answer in each.answers]
        for asked in filter(None, (state.asking, state.unscored.asking if state.unscored else None)):
            questions.append(asked.question)
            answers += (*asked.question.answers, *asked.wall, *sum(asked.own_walls, ()))
        pictures = {each.picture for each in questions} | {each.picture for each in answers if each}
        require(all(has_picture(each) or is_photo(each) for each in pictures if each), "a picture is unknown")

    def shows_a_move_by(self, seats: Collection[int]) -> bool:
        """Practice does not count, and nor does a question whose time ran out with no answer."""
        asked = self.state.asking
        if asked is None or asked.practice:
            return False
        settling = self.state.phase is flow.Phase.SETTLING  # all that is seen of answers on paper
        return settling or any(asked.hands[seat] or asked.boards[seat] for seat in seats)

    @property
    def score(self) -> str:
        first, *others = self.state.scores
        if self.state.options.mode is Mode.SINGLES:
            return f"Top: {counted(max(self.state.scores), 'chip')}"
        return f"{counted(first, 'point')} to {others[0]}" if others else counted(first, "point")


@dataclass
class MatchChoices:
    mode: Mode = Mode.TEAM  # for six people or seven
    answer_by: AnswerBy = AnswerBy.PICK
    time: Annotated[float, Meta(gt=0)] | None = ANSWER_SECONDS
    per_card: Annotated[int, Meta(ge=1, le=2)] | None = None
    rulebook: bool = False
    short_game: bool = False
    question_limit: bool = True
    mode_for_one: Mode = Mode.PANEL
    mode_for_two: Mode = Mode.SHOW
    mode_for_few: Mode = Mode.SHOW  # three to five
    studio: str = ""
    studios_seen: tuple[str, ...] = ()  # the earned ones that have been chosen unasked

    def mode_for(self, people: int) -> Mode:
        """The way to play that was last chosen by this many people."""
        mode: Mode = getattr(self, _MODE_FIELDS.get(people, "mode"))
        return mode if people in flow.WAYS[mode].people_counts else Mode.TEAM

    def choose_mode(self, people: int, mode: Mode) -> None:
        setattr(self, _MODE_FIELDS.get(people, "mode"), mode)

    def in_force(self, house_rule: str) -> bool:
        return bool(getattr(self, house_rule)) and not self.rulebook

    def switch(self, house_rule: str, on: bool) -> None:
        if self.rulebook:  # asking for one house rule leaves the rulebook, but wakes no other
            self.rulebook = self.short_game = self.question_limit = False
        setattr(self, house_rule, on)
