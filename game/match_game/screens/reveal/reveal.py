"""The boards turn. Where they stand, which turn together and how a match is cheered is up to the stage."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.tween import span
from game.engine.wording import word
from game.match_game.flow import Phase, go_of, result_of
from game.match_game.host_lines import Cue
from game.match_game.screens.reveal.board import Board, front_of
from game.match_game.screens.studio.beats import Beat, Timing
from game.match_game.screens.studio.players import seat_colour
from game.match_game.screens.studio.signs import paint_headline
from game.match_game.screens.studio.studio import Studio
from game.match_game.voice_lines import Call
from game.rules.match_game.scoring import Group
from game.ui.painter import Painter

_FLIP_SECONDS = 0.35
_TO_TAKE_IN_SEVERAL = 0.4  # seconds more, for boards that differ and turn together
_TO_OBJECT_WITH_AN_MC = 20


class Reveal:
    def __init__(self, studio: Studio, timing: Timing, places: Sequence[pygame.Rect]) -> None:
        """`places` has one for each seat's board."""
        self._studio = studio
        self._timing = timing
        view, go, result = studio.view, go_of(studio.view), result_of(studio.view)
        self.matches = go.matches
        matched = {seat for pair in result.people_matches for seat in pair}
        # The people who matched one another, whatever it scores.
        self.friends = [
            people for group in result.groups if (people := tuple(s for s in group if s in matched))
        ]
        self.boards = [
            Board(place, seat_colour(view, seat), front_of(view, seat, [*self.matches, *self.friends]))
            for seat, place in enumerate(places)
        ]
        # With an answer on paper, nobody knows yet which board decides.
        self.order = list(go.players) if view.any_on_paper else go.round.reveal_order(go, result)
        self._turning: list[int] = []  # the seats whose boards have begun to turn
        self.latest: Group = ()  # those that were turned last
        self.say("Show your boards!", "🥁")

    @property
    def turned(self) -> Sequence[int]:
        """The seats whose boards the room has had time to read."""
        in_the_air = self.latest if self._studio.beat is Beat.TURN_BOARD else ()
        return [seat for seat in self._turning if seat not in in_the_air]

    @property
    def seconds_to_object(self) -> float | None:
        timeline = self._studio.timeline
        return timeline.seconds_left if timeline.name is Beat.AGREE and not timeline.endless else None

    def turn_of(self, seat: int) -> float:
        """How far that board has turned."""
        if self._studio.beat is Beat.TURN_BOARD and seat in self.latest:
            return span(self._studio.timeline.elapsed, 0, _FLIP_SECONDS)
        return float(seat in self._turning)

    def is_awaited(self, seat: int) -> bool:
        """Whether everybody is holding their breath for that board."""
        return self._studio.beat is Beat.BREATH and seat in self.order and seat not in self._turning

    def matches_among(self, seats: Sequence[int]) -> list[Group]:
        """Cuts each match down to these seats. Some may be left with one or none."""
        return [tuple(seat for seat in group if seat in seats) for group in self.matches]

    def queue_boards(
        self,
        batches: Sequence[Group],
        drum_roll: bool,
        turning: Callable[[int], object],
        queue_after: Callable[[Sequence[int]], object],
    ) -> None:
        """`turning` is told of each board. `queue_after` is given the seats so far, and may add beats."""
        studio, timing, view = self._studio, self._timing, self._studio.view
        add, voice = partial(studio.timeline.add, skippable=True), studio.audio.voice
        add(Beat.BOARDS_UP, timing.boards_up, partial(studio.scene.announce, "whoosh"), grace=0.4)
        so_far: list[int] = []
        for batch in batches:
            if batch == batches[-1] and not view.any_on_paper:
                lines = [studio.host.line_for(Cue.BREATH)] if drum_roll else []
                add(Beat.BREATH, max(timing.breath, voice.seconds(*lines)), partial(self._hold_breath, lines))
            add(Beat.TURN_BOARD, self._seconds_to_turn(batch, so_far), partial(self._turn, batch, turning))
            if any(map(view.on_paper, batch)):  # only the room knows when a paper has been read out
                add(Beat.READ_OUT, math.inf, grace=0)
            so_far = [*so_far, *batch]
            queue_after(so_far)

    def _seconds_to_turn(self, batch: Group, before: Sequence[int]) -> float:
        timing, boards = self._timing, self._studio.view.current.boards
        if len({boards[seat] for seat in batch}) > 1:
            return timing.turn + _TO_TAKE_IN_SEVERAL
        if timing.turn_of_a_repeat and boards[batch[0]] in (boards[seat] for seat in before):
            return timing.turn_of_a_repeat
        return max(timing.turn, self._studio.audio.voice.seconds(*self._spoken(batch)))

    def queue_objections(self) -> None:
        """The judge's word is put to the players before it is scored. Picks leave it nothing to get wrong."""
        studio, view = self._studio, self._studio.view
        if not (view.any_on_paper or view.current.all_picked):
            seconds = studio.scene.to_read(
                _TO_OBJECT_WITH_AN_MC if studio.scene.mc else self._timing.objection
            )
            studio.timeline.add(Beat.AGREE, seconds, self._ask_if_right, skippable=True)

    def turn_all(self) -> None:
        """While the matches are being settled, those between the teams show too."""
        view = self._studio.view
        groups = view.current.groups if view.phase is Phase.SETTLING else go_of(view).matches
        self._turning = list(self.order)
        self.matches = [group for group in groups if len(group) > 1]
        for seat, board in enumerate(self.boards):
            board.front = front_of(view, seat, self.matches)

    def say(self, words: str, left: str, right: str | None = None) -> None:
        """Changes the headline, which has a picture at each end."""
        self.headline, self._pictures, self._headline_seconds = words, (left, right or left), 0.0

    def update(self, dt: float) -> None:
        self._headline_seconds += dt * self._studio.scene.settings.speed

    def paint_headline(self, paint: Painter) -> None:
        paint_headline(paint, self.headline, self._pictures, self._headline_seconds)

    def _spoken(self, batch: Group) -> list[str]:
        """Boards that turn together are said only if they read the same."""
        text, *others = {self._studio.view.current.boards[seat] for seat in batch}
        return [word(text)] if text and not others else []

    def _hold_breath(self, lines: Sequence[str]) -> None:
        self._studio.audio.play("breath")
        self._studio.host.react(Cue.BREATH, *lines)
        for line in lines:
            self.say(line, "🥁")

    def _turn(self, batch: Group, turning: Callable[[int], object]) -> None:
        studio, player = self._studio, self._studio.seats[batch[0]].player
        self._turning += batch
        self.latest = batch
        studio.scene.announce("flip", *self._spoken(batch))
        if len(batch) > 1:
            self.say(f"{studio.names(batch)} say…", "💬")
        elif studio.view.on_paper(batch[0]):
            self.say(f"{player.name}, show your paper!", player.avatar, "📝")
        else:
            self.say(f"{player.name} says…", player.avatar, "💬")
        for seat in batch:
            turning(seat)

    def _ask_if_right(self) -> None:
        self.say(Call.IS_THAT_RIGHT, "🤔")
        self._studio.audio.voice.mention(Call.IS_THAT_RIGHT)
