"""How a match against a rival starts, goes and ends."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.cubes import flow
from game.cubes.cast import as_chosen
from game.cubes.pairs import Pairs
from game.cubes.rivals import RIVAL, RIVALS, TRAVELLER, RivalCall, is_own_win
from game.cubes.screens.lesson.offer import with_lesson
from game.cubes.screens.play.outcome import outcome
from game.cubes.screens.play.scene import CubeScene
from game.cubes.screens.rival_show import ending, introduction
from game.cubes.screens.rival_show.reactions import Reactions
from game.cubes.sides import together
from game.cubes.stages import Stage, find_stage
from game.cubes.stored import CubeChoices, CubePosition
from game.engine.wording import Calls, recorded
from game.party.players import Member
from game.party.saved_games import Position
from game.shell.couch import Couch
from game.shell.playing.results import Outcome
from game.shell.screen import Screen
from game.shell.voice_lines import Call as ShellCall
from game.shell.voice_lines import you_win
from game.ui.painter import Painter


class NoMedalCall(Calls):
    HANDED_OVER = "That five was a present! Make your own to win the medal."
    STOOD_IN = "The computer won that one. Win it yourself for the medal!"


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
        self._stand_in_pushed_last = False
        super().__init__(couch, seats, stage, state, key)
        self._travellers = self.sides.of(TRAVELLER)
        self._reactions = Reactions(self, self.rival)
        self._ending = ending.Ending(self, self._travellers)
        self.table.signs[RIVAL] = self._reactions.paint_sign
        if state.phase in (flow.Phase.OPENING, flow.Phase.PUSHING):
            self._introduce()
        self._queue_any_ending()

    def _introduce(self) -> None:
        seconds = self.to_read(max(introduction.SECONDS, self.audio.voice.seconds(self.rival.tip)))
        tell = partial(self.announce, "question", self.rival.tip)
        self.show.timeline.add(introduction.BEAT, seconds, tell, skippable=True, grace=1.5)

    @property
    def position(self) -> Position | None:
        """A five of the stand-in's is not saved, or it would pass for a person's when the game went on."""
        if self._stand_in_pushed_last and self.state.match.line:
            return None
        stage = self.table.stage
        return CubePosition(self.rival.stage, self.state, self.place, stage.photos, stage.page)

    def decide(self, seat: int) -> tuple[int, int]:
        if seat == RIVAL and self.state.phase is flow.Phase.PUSHING:
            return self.rival.push(flow.view(self.state, seat), flow.chance(self.state))
        return super().decide(seat)

    def step(self, action: flow.Action) -> None:
        before = self.state
        if isinstance(action, flow.Push):
            playing = self._travellers if action.seat == RIVAL else [self.seats[TRAVELLER]]
            self._stand_in_pushed_last = all(member.player.computer for member in playing)
        super().step(action)
        if isinstance(action, flow.Push):
            self._reactions.follow_push(before.match, self.state.match)
        if not before.winners:
            self._queue_any_ending()

    def advance(self, dt: float) -> None:
        self._reactions.update(dt)
        super().advance(dt)

    @property
    def _medallists(self) -> list[Member]:
        earned = is_own_win(self.state) and not self._stand_in_pushed_last
        return [member for member in self._travellers if earned and member.device]

    def _queue_any_ending(self) -> None:
        if self.rival is RIVALS[-1] and self._medallists:
            self._ending.queue()

    def _lacks_the_medal(self, member: Member) -> bool:
        return self.rival.medal.key not in self.party.family.of(member.player.id).medals

    def end(self) -> None:
        result, medal = outcome(self.state, self.line_up), self.rival.medal
        cheer = you_win(result.winners)
        if new := list(filter(self._lacks_the_medal, self._medallists)):
            for member in new:
                self.party.give_medal(member, medal.key, medal.hat)
            result = replace(
                result,
                detail=f"You beat {self.rival.player.name}! Here is your medal, and a hat to wear.",
                prizes=[("🏅", True), (medal.hat, True)],
                lines=(*cheer, RivalCall.PRIZES),
            )
        elif self.state.winners != (TRAVELLER,):
            self._offer_another_go(replace(result, lines=(*cheer, ShellCall.WELL_PLAYED)))
            return
        elif not self._medallists and any(map(self._lacks_the_medal, self._travellers)):
            why = NoMedalCall.STOOD_IN if is_own_win(self.state) else NoMedalCall.HANDED_OVER
            self._offer_another_go(replace(result, detail=why, lines=(why,)))
            return
        self.finish(replace(result, again=recorded("On we go")), self._onward)

    def _offer_another_go(self, result: Outcome) -> None:
        again = partial(challenge, self.couch, self._travellers, self.place, self._onward)
        lines = (*result.lines, RivalCall.ANOTHER_GO)
        self.finish(replace(result, again=recorded("Another go"), lines=lines), again)

    def paint(self, paint: Painter) -> None:
        timeline = self.show.timeline
        if timeline.name in ending.BEATS:
            self._ending.paint(paint)
            return
        super().paint(paint)
        if timeline.name == introduction.BEAT:
            introduction.paint_introduction(paint, self.rival, self._travellers, timeline.elapsed)


def challenge(couch: Couch, travellers: Sequence[Member], place: int, onward: Callable[[], Screen]) -> Screen:
    """One or two travellers play the rival as one side, after the offer of the lesson if either is new."""
    rival = RIVALS[place]
    line_up = together(travellers, Member(rival.player))
    options = rival.options(any(member.player.little_one for member in travellers))
    options = replace(options, own_steps=couch.shared(Pairs).own_steps(line_up))

    def start() -> Screen:
        return RivalMatch(couch, line_up, place, flow.new_game(options, couch.new_seed()), onward)

    return with_lesson(couch, line_up, find_stage(rival.stage), options, start)
