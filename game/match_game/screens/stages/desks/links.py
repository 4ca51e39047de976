"""Boards that rise from the desks, the strings of lights that join those that match, and the cheers."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise

import pygame
from pygame import Vector2

from game.engine.tween import arc, overshoot, span
from game.match_game.art.pieces import bulb
from game.match_game.host_lines import Cue
from game.match_game.screens.reveal.reveal import Reveal
from game.match_game.screens.studio.beats import Beat
from game.match_game.screens.studio.studio import Studio
from game.rules.match_game.scoring import Group
from game.ui.effects import paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, GOLD, INK, MINT, PINK, WHITE, Colour, mix
from game.ui.reaction import GLAD, NEVER_MIND, THRILLED

_COLOURS = (GOLD, MINT, WHITE)
_MEDALS = ("⭐", "🍀", "💎")
_FOOT = 770  # where a board's stick goes behind its desk
_MOST_TO_NAME = 3
_TO_UNDERSTAND = 1.8  # seconds, for a match between boards that read differently


class Links:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._linked: set[Group] = set()
        self._cheered: list[Group] = []

    def happy(self, reveal: Reveal) -> set[int]:
        groups = (*reveal.matches_among(reveal.turned), *self._cheered)
        return {seat for group in groups if len(group) > 1 for seat in group}

    def queue_matches(self, reveal: Reveal, turned: Sequence[int]) -> None:
        """Adds a beat for each match that has grown."""
        for whole, so_far in zip(reveal.matches, reveal.matches_among(turned), strict=True):
            if len(so_far) > 1 and so_far not in self._linked:
                self._linked.add(so_far)
                self._queue_link(reveal, whole, so_far)

    def _queue_link(self, reveal: Reveal, whole: Group, so_far: Group) -> None:
        """It takes little time if a cheer is to come, and none among computer players alone."""
        studio, lines = self._studio, list[str]()
        people = [seat for seat in whole if not studio.view.options.seats[seat].computer]
        if len({reveal.boards[seat].front.words for seat in whole}) > 1:
            seconds = _TO_UNDERSTAND
        elif len(people) > 1:
            seconds = 0.45
        elif not people and studio.scene.devices:
            studio.timeline.then(partial(studio.audio.play, "match"))
            return
        elif len(so_far) == len(whole) == 3:
            lines = [studio.host.line_for(Cue.THREE_WAY)]
            seconds = max(1.5, studio.audio.voice.seconds(*lines))
        else:
            seconds = 0.7
        studio.timeline.add(Beat.MATCH, seconds, partial(self._link, reveal, so_far, lines), skippable=True)

    def queue_cheers(self, reveal: Reveal) -> None:
        studio = self._studio
        for group in reveal.friends:
            line = studio.host.line_for(Cue.PEOPLE_MATCH)
            seconds = max(1.8, studio.audio.voice.seconds(line))
            studio.timeline.add(
                Beat.CHEER, seconds, partial(self._cheer, reveal, group, line), skippable=True
            )

    def shrug(self, reveal: Reveal) -> None:
        for seat in set(reveal.order) - self.happy(reveal):
            self._studio.gestures[seat].reaction.show(NEVER_MIND)

    def _link(self, reveal: Reveal, group: Group, lines: Sequence[str]) -> None:
        studio, big = self._studio, len(group) > 2
        studio.audio.play("triple" if big else "match")
        spellings = list(dict.fromkeys(reveal.boards[seat].front.words.casefold() for seat in group))
        cry = {2: "Match!", 3: "Three-way match!"}.get(len(group), f"{len(group)} alike!")
        reveal.say(" = ".join(spellings[-3:]) if len(spellings) > 1 else cry, "🌟" if big else "⭐")
        for seat in group:
            if seat in reveal.latest:
                studio.confetti.burst(reveal.boards[seat].rect.midtop, 24)
            studio.gestures[seat].reaction.show(THRILLED if big else GLAD)
            studio.scene.rumble(seat, *((0.9, 0.45) if big else (0.4, 0.15)))
            if big:
                studio.confetti.burst(reveal.boards[seat].rect.center, 40, 1600)
        if big:
            studio.scene.couch.app.shake(18)
        if lines:
            studio.host.react(Cue.THREE_WAY, *lines)

    def _cheer(self, reveal: Reveal, group: Group, line: str) -> None:
        studio = self._studio
        self._cheered.append(group)
        studio.audio.play("call")
        studio.host.react(Cue.PEOPLE_MATCH, line)
        studio.scene.couch.app.shake(22)
        named, counted = f"{studio.names(group)} think alike!", f"{len(group)} of you think alike!"
        reveal.say(named if len(group) <= _MOST_TO_NAME else counted, "💖")
        for seat in group:
            studio.confetti.burst(reveal.boards[seat].rect.center, 60, 1400)
            studio.scene.rumble(seat, 0.8, 0.4)

    def paint(self, paint: Painter, reveal: Reveal) -> None:
        beat, t, boards = self._studio.beat, self._studio.timeline.t, reveal.boards
        shown = reveal.matches_among(reveal.turned)
        glows: dict[int, Colour] = {}
        links: dict[tuple[int, int], tuple[Colour, str, float]] = {}
        for group, colour, medal in zip(shown, _COLOURS, _MEDALS, strict=False):
            for a, b in pairwise(group):
                growing = beat is Beat.MATCH and (a in reveal.latest or b in reveal.latest)
                links[a, b] = (colour, medal, span(t, 0, 0.5) if growing else 1.0)
                glows[a] = glows[b] = colour
        for group in self._cheered:
            for a, b in pairwise(group):
                growing = beat is Beat.CHEER and group == self._cheered[-1]
                links[a, b] = (
                    links[a, b][0] if (a, b) in links else PINK,
                    "💖",
                    span(t, 0, 0.25) if growing else 1.0,
                )
                glows = {a: PINK, b: PINK} | glows
        self._paint_sunbursts(paint, reveal, shown)
        for (a, b), look in sorted(links.items(), key=lambda link: link[0][0] - link[0][1]):
            _paint_link(paint, boards[a].rect, boards[b].rect, *look)
        for seat in range(len(boards)):
            self._paint_board(paint, reveal, seat, glows.get(seat))

    def _paint_sunbursts(self, paint: Painter, reveal: Reveal, shown: Sequence[Group]) -> None:
        timeline = self._studio.timeline
        if timeline.name is Beat.MATCH:
            grown = (group for group in shown if len(group) > 2 and set(group) & set(reveal.latest))
            for seat in next(grown, ()):
                paint_sunburst(paint, reveal.boards[seat].rect.center, 230, CORAL, timeline.elapsed)
        elif timeline.name is Beat.CHEER:
            for seat in self._cheered[-1]:
                paint_sunburst(paint, reveal.boards[seat].rect.center, 330, PINK, timeline.elapsed)

    def _paint_board(self, paint: Painter, reveal: Reveal, seat: int, glow: Colour | None) -> None:
        timeline, seconds, board = self._studio.timeline, self._studio.seconds, reveal.boards[seat]
        rising = timeline.name is Beat.BOARDS_UP
        if not (
            risen := paint.motion(span(timeline.t, 0.15 + seat * 0.06, 0.65 + seat * 0.06)) if rising else 1
        ):
            return
        if reveal.is_awaited(seat):
            glow, lift = WHITE, 30 * timeline.t + paint.sway(seconds, 0.4, 6)
        else:
            lift = paint.sway(seconds, 0.8, 5) if glow else 0
        x, y = board.rect.move(0, 330 * (1 - overshoot(risen)) - lift).center
        paint.fill((x - 8, y, 16, max(0, _FOOT - y)), mix(CREAM, INK, 0.3))
        board.paint(paint, (x, y), reveal.turn_of(seat), glow, min(1.0, risen * 2))


@lru_cache(maxsize=16)
def _arch(width: int, height: float) -> list[Vector2]:
    """Where each bulb is, from the arch's left foot."""
    bulbs, places = round((width + height) / 21), []
    for index in range(bulbs + 1):
        along = (1 - math.cos(math.pi * index / bulbs)) / 4 + index / bulbs / 2
        places.append(Vector2(width * along, -height * math.sqrt(max(0.0, arc(along)))))
    return places


def _paint_link(
    paint: Painter, a: pygame.Rect, b: pygame.Rect, colour: Colour, medal: str, grown: float
) -> None:
    """A longer arch stands higher, so that they can cross."""
    grown = paint.motion(grown)
    start, end = Vector2(a.midtop) + Vector2(30, 0), Vector2(b.midtop) - Vector2(30, 0)
    height = min(92, 46 + (end.x - start.x) / 18)
    places, light = _arch(round(end.x - start.x), height), bulb(colour)
    for place in places[: round(len(places) * grown)]:
        paint.sprite(light, start + place)
    if grown > 0.5:
        top = start.lerp(end, 0.5) - Vector2(0, height)
        paint.disc(top, 35, colour)
        paint.disc(top, 29, INK)
        paint.picture(medal, top, 42, overshoot(span(grown, 0.5, 1)))
