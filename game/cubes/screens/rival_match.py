"""How a match against a rival starts and ends."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.cubes import flow
from game.cubes.cast import as_chosen
from game.cubes.rivals import RIVAL, RIVALS, TRAVELLER, RivalCall
from game.cubes.screens.lesson.offer import with_lesson
from game.cubes.screens.play.outcome import outcome
from game.cubes.screens.play.scene import CubeScene
from game.cubes.stages import Stage, find_stage
from game.cubes.stored import CubeChoices, CubePosition
from game.engine.wording import recorded
from game.party.players import Member
from game.party.saved_games import Position
from game.shell.couch import Couch
from game.shell.screen import Screen
from game.shell.voice_lines import Call as ShellCall
from game.shell.voice_lines import you_win


class RivalMatch(CubeScene):
    def __init__(
        self,
        couch: Couch,
        seats: Sequence[Member],
        place: int,
        state: flow.State,
        onward: Callable[[], Screen],
        key: str | None = None,
        stage: Stage | None = None,
    ) -> None:
        """`onward` makes the screen that follows a win. A game that is continued brings its `stage`."""
        self.place = place
        self.rival = RIVALS[place]
        self._onward = onward
        stage = stage or as_chosen(find_stage(self.rival.stage), couch.choices.last(CubeChoices))
        super().__init__(couch, seats, stage, state, key)

    @property
    def position(self) -> Position | None:
        stage = self.table.stage
        return CubePosition(self.rival.stage, self.state, self.place, stage.photos, stage.page)

    def decide(self, seat: int) -> tuple[int, int]:
        if seat == RIVAL and self.state.phase is flow.Phase.PUSHING:
            return self.rival.push(flow.view(self.state, seat), flow.chance(self.state))
        return super().decide(seat)

    def end(self) -> None:
        traveller, result = self.seats[TRAVELLER], outcome(self.state, self.seats)
        if self.state.winners != (TRAVELLER,) or not traveller.device:  # the computer wins nobody a medal
            lines = (*you_win(result.winners), ShellCall.WELL_PLAYED, RivalCall.ANOTHER_GO)
            again = partial(challenge, self.couch, [traveller], self.place, self._onward)
            self.finish(replace(result, again=recorded("Another go"), lines=lines), again)
            return
        medal = self.rival.medal
        if medal.key not in self.party.family.of(traveller.player.id).medals:
            self.party.give_medal(traveller, medal.key, medal.hat)
            result = replace(
                result,
                detail=f"You beat {self.rival.player.name}! Here is your medal, and a hat to wear.",
                prizes=[("🏅", True), (medal.hat, True)],
                lines=(*you_win([traveller.player.name]), RivalCall.PRIZES),
            )
        self.finish(replace(result, again=recorded("On we go")), self._onward)


def challenge(couch: Couch, travellers: Sequence[Member], place: int, onward: Callable[[], Screen]) -> Screen:
    """The first traveller plays the rival, after the offer of the lesson if they are new."""
    rival, first = RIVALS[place], travellers[0]

    def start() -> Screen:
        state = flow.new_game(rival.options(first.player.little_one), couch.new_seed())
        return RivalMatch(couch, [first, Member(rival.player)], place, state, onward)

    return with_lesson(couch, [first], find_stage(rival.stage), start)
