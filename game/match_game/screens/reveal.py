"""The boards turn one by one, matches link up, and people who matched are cheered."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import pygame

from game.engine.tween import Timeline, span
from game.engine.wording import word
from game.match_game.flow import Phase, View, result_of, way_of
from game.match_game.host_lines import Cue
from game.match_game.screens.beats import Beat
from game.match_game.screens.boards import Board, paint_link, writing_on
from game.match_game.screens.contestants import Contestant
from game.match_game.screens.question_scene import QuestionScene
from game.match_game.screens.studio import paint_headline
from game.match_game.screens.verdict import names, people_groups
from game.rules.match_game.scoring import Group
from game.ui.effects import Confetti, paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CORAL, GOLD, MINT, PINK, WHITE
from game.ui.reaction import GLAD, NEVER_MIND, THRILLED

_LINK_COLOURS = (GOLD, MINT, WHITE)
_LINK_MEDALS = ("⭐", "🍀", "💎")


class Reveal:
    def __init__(
        self,
        scene: QuestionScene,
        state: View,
        contestants: Sequence[Contestant],
        timeline: Timeline[Beat],
        confetti: Confetti,
    ) -> None:
        self._timeline, self._audio, self._confetti, self._rumble = (
            timeline,
            scene.audio,
            confetti,
            scene.rumble,
        )
        self._shake = scene.couch.app.shake
        self._contestants = contestants
        self._members = [contestant.member for contestant in contestants]
        self._state = state
        result = result_of(state)
        self._groups = way_of(state).matches(state)
        self._friends = people_groups(result)
        self._boards = [
            Board(who.card.centerx, who.colour, writing_on(state, seat, [*self._groups, *self._friends]))
            for seat, who in enumerate(contestants)
        ]
        self._host = scene.host
        on_paper = state.any_on_paper  # and then nobody knows yet which decides
        self._order = list(range(len(contestants))) if on_paper else way_of(state).reveal_order(state, result)
        self._turned: list[int] = []
        self._cheered: list[Group] = []
        self._headline = ("Show your boards!", ("🥁", "🥁"))
        self._said = 0.0  # seconds since the headline changed

    @property
    def risen(self) -> float:
        return span(self._timeline.t, 0, 0.6) if self._timeline.name is Beat.BOARDS_UP else 1.0

    @property
    def _at(self) -> int | None:
        """The seat whose board was turned last."""
        return self._turned[-1] if self._turned else None

    @property
    def turned(self) -> Sequence[int]:
        """The seats whose boards the room has had time to read."""
        return self._turned[:-1] if self._timeline.name is Beat.TURN_BOARD else self._turned

    @property
    def happy(self) -> set[int]:
        return {seat for group in (*self._matched(), *self._cheered) if len(group) > 1 for seat in group}

    @property
    def headline(self) -> str:
        return self._headline[0]

    def queue(self) -> None:
        add = self._timeline.add
        add(Beat.BOARDS_UP, 0.8, partial(self._audio.play, "whoosh"), skippable=True, grace=0.5)
        for place, seat in enumerate(self._order, 1):
            on_paper = self._state.on_paper(seat)
            if place == len(self._order) and not self._state.any_on_paper:
                line = self._host.line_for(Cue.BREATH)
                seconds = max(1.3, self._audio.voice.seconds(line))
                add(Beat.BREATH, seconds, partial(self._hold_breath, line), skippable=True)
            seconds = max(0.8, self._audio.voice.seconds(*self._spoken(seat)))
            add(Beat.TURN_BOARD, seconds, partial(self._turn, seat), skippable=True)
            if on_paper:  # only the room knows when a paper has been read out
                add(Beat.READ_OUT, math.inf, skippable=True, grace=0)
            for group in self._groups:
                so_far = tuple(each for each in group if each in self._order[:place])
                if seat in so_far and len(so_far) > 1:
                    alike = len({self._boards[each].writing.words for each in group}) == 1
                    seconds = 1.8 if not alike else 1.5 if len(so_far) == 3 else 0.7
                    add(Beat.MATCH, seconds, partial(self._link, so_far), skippable=True)
        self.queue_cheers()

    def queue_cheers(self) -> None:
        for group in self._friends:
            self._timeline.add(Beat.CHEER, 2.2, partial(self._cheer, group), skippable=True)

    def rest(self, state: View) -> None:
        """Every board turned and linked. While they are being settled, links between the teams show too."""
        groups = state.current.groups if state.phase is Phase.SETTLING else way_of(state).matches(state)
        self._turned = list(self._order)
        self._groups = [group for group in groups if len(group) > 1]
        for seat, board in enumerate(self._boards):
            board.writing = writing_on(self._state, seat, self._groups)

    def place_of(self, seat: int) -> pygame.Rect:
        return self._boards[seat].rect

    def say(self, words: str, left: str, right: str | None = None) -> None:
        self._headline, self._said = (words, (left, right or left)), 0.0

    def update(self, dt: float) -> None:
        self._said += dt

    def _spoken(self, seat: int) -> list[str]:
        text = self._state.current.boards[seat]
        return [word(text)] if text else []

    def _hold_breath(self, line: str) -> None:
        self._audio.play("breath")
        self._host.react(Cue.BREATH, line)
        self.say(line, "🥁")

    def _turn(self, seat: int) -> None:
        self._turned.append(seat)
        self._audio.play("flip")
        self._audio.voice.say(*self._spoken(seat))
        player = self._members[seat].player
        if self._state.on_paper(seat):
            self.say(f"{player.name}, show your paper!", player.avatar, "📝")
        else:
            self.say(f"{player.name} says…", player.avatar, "💬")

    def _link(self, group: Group) -> None:
        self._audio.play("match" if len(group) == 2 else "triple")
        spellings = {self._boards[seat].writing.words.casefold(): None for seat in group}
        why = " = ".join(list(spellings)[-3:]) if len(spellings) > 1 else ""
        big = len(group) > 2
        self.say(
            why or {2: "Match!", 3: "Three-way match!"}.get(len(group), f"{len(group)} alike!"),
            "🌟" if big else "⭐",
        )
        self._confetti.burst(self._boards[self._turned[-1]].rect.midtop, 24)
        for seat in group:
            self._contestants[seat].reaction.show(THRILLED if big else GLAD)
            self._rumble(seat, *((0.9, 0.45) if big else (0.4, 0.15)))
            self._confetti.burst(self._boards[seat].rect.center, 40 * big, 1600)
        if big:
            self._shake(18)
        if len(group) == 3:
            self._host.react(Cue.THREE_WAY, self._host.line_for(Cue.THREE_WAY))

    def shrug(self) -> None:
        for seat, contestant in enumerate(self._contestants):
            if seat not in self.happy:
                contestant.reaction.show(NEVER_MIND)

    def _cheer(self, group: Group) -> None:
        self._cheered.append(group)
        self._audio.play("call")
        self._host.react(Cue.PEOPLE_MATCH, self._host.line_for(Cue.PEOPLE_MATCH))
        self._shake(22)
        who = names(self._members, group) if len(group) <= 3 else f"{len(group)} of you"
        self.say(f"{who} think alike!", "💖")
        for seat in group:
            self._confetti.burst(self._boards[seat].rect.center, 60, 1400)
            self._rumble(seat, 0.8, 0.4)

    def _matched(self) -> list[Group]:
        """Each group, as far as its boards have been turned."""
        return [tuple(seat for seat in group if seat in self.turned) for group in self._groups]

    def paint(self, paint: Painter, seconds: float) -> None:
        beat, t, boards = self._timeline.name, self._timeline.t, self._boards
        glows = {}
        links = {}
        for index, group in enumerate(self._matched()):
            for a, b in pairwise(group):
                grown = span(t, 0, 0.5) if beat is Beat.MATCH and self._at in (a, b) else 1.0
                links[a, b] = (_LINK_COLOURS[index], _LINK_MEDALS[index], grown)
                glows[a] = glows[b] = _LINK_COLOURS[index]
        for group in self._cheered:
            for a, b in pairwise(group):
                fresh = beat is Beat.CHEER and group == self._cheered[-1]
                colour = links[a, b][0] if (a, b) in links else PINK
                links[a, b] = (colour, "💖", span(t, 0, 0.25) if fresh else 1.0)
                glows.setdefault(a, PINK)
                glows.setdefault(b, PINK)
        for group in self._matched() if beat is Beat.MATCH else ():
            for seat in group if len(group) > 2 and self._at in group else ():
                paint_sunburst(paint, boards[seat].rect.center, 230, CORAL, self._timeline.elapsed)
        for group in self._cheered[-1:] if beat is Beat.CHEER else ():
            for seat in group:
                paint_sunburst(paint, boards[seat].rect.center, 330, PINK, self._timeline.elapsed)
        for (a, b), look in sorted(links.items(), key=lambda link: link[0][0] - link[0][1]):
            paint_link(paint, boards[a], boards[b], *look)
        for seat, board in enumerate(boards):
            risen = span(t, 0.15 + seat * 0.06, 0.65 + seat * 0.06) if beat is Beat.BOARDS_UP else 1.0
            turned = (
                span(self._timeline.elapsed, 0, 0.35)
                if beat is Beat.TURN_BOARD and seat == self._at
                else float(seat in self._turned)
            )
            awaited = beat is Beat.BREATH and seat == self._order[-1]
            lift = (
                30 * t + paint.sway(seconds, 0.4, 6)
                if awaited
                else paint.sway(seconds, 0.8, 5) * (seat in glows)
            )
            board.paint(paint, risen, turned, WHITE if awaited else glows.get(seat), lift)
        paint_headline(paint, *self._headline, self._said)
