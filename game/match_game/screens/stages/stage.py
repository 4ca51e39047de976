"""A stage says where one question's tiles and boards stand, paints them, and celebrates what happens."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame.typing import Point

from game.match_game.flow import Scored, go_of
from game.match_game.flow.stickers import WonPicture
from game.match_game.screens.answering.answering import Answering
from game.match_game.screens.layout import DESKS
from game.match_game.screens.reveal.board import picture_place
from game.match_game.screens.reveal.reveal import Reveal
from game.match_game.screens.studio.beats import Beat, Timing
from game.match_game.screens.studio.reading import Reading
from game.match_game.screens.studio.signs import Sign
from game.match_game.screens.studio.studio import Studio
from game.match_game.screens.tiles.tile import Tile
from game.rules.match_game.scoring import Group
from game.rules.stickers.page import Sticker
from game.ui.painter import Painter


@dataclass(frozen=True)
class Announcement:
    sign: Sign
    line: str  # is spoken over it
    seconds: float  # at the least
    sound: str = "call"
    beat: Beat = Beat.GOAL


class Stage:
    """Each question has a new one, so a game can change its stage from round to round."""

    timing: Timing

    def __init__(self, studio: Studio) -> None:
        self.studio = studio
        self.trim = studio.decor.trim
        self.go = go_of(studio.view)
        current = studio.view.current
        barred = current.barred if self.go.round.printed else ()
        self.reading = Reading.of(current.question, barred, studio.audio.voice)

    def update(self, dt: float) -> None:
        """It is called once a frame."""

    # Asking.

    @property
    def opening(self) -> Sign:
        """The sign on which its round begins."""
        return Sign("The Match Game", self.go.round.name, pictures=self.go.round.look.pictures)

    @property
    def announcements(self) -> Sequence[Announcement]:
        """Its round opens with these, one after another."""
        return [Announcement(self.opening, self.go.round.look.line, 2.6)]

    @property
    def label(self) -> str:
        """The words on the tab beside the question."""
        go = self.go
        if self.studio.view.current.practice:
            return "Practice"
        return f"Question {go.number} of {go.of}" if go.of else f"Question {go.number}"

    @property
    def question(self) -> Sign:
        return Sign(self.label, self.reading.words, self.reading.crossed_out)

    @property
    def spoken_question(self) -> tuple[str, ...]:
        """It is said this way the first time, and bare when it is repeated."""
        names, roles, leader = self.studio.spoken_names, self.go.round.look.roles, self.go.leader
        if roles is None or leader is None:
            return self.reading.lines
        if self.go.number > 1 and not self.go.round.hurried:  # by now the name says enough
            return *names([leader]), *self.reading.lines
        others = [seat for seat in self.go.players if seat != leader]
        guess = () if self.go.round.hurried or len(others) > 1 else (*names(others), roles.others.line)
        return *names([leader]), roles.leader.line, *guess, *self.reading.lines

    def paint_announcement(self, paint: Painter, sign: Sign) -> None:
        raise NotImplementedError

    # Answering. The clock, and any writing, are painted over the stage.

    def tiles_of(self, seat: int) -> Sequence[Tile]:
        raise NotImplementedError

    def hand_sound(self, seat: int) -> str:
        return "hand"

    def paint_answering(self, paint: Painter, answering: Answering) -> None:
        raise NotImplementedError

    def bubble_place(self, seat: int) -> Point:
        """Says where a player is told why their press did not count."""
        return self.board_place(seat).centerx, DESKS.top - 40

    def paint_bubbles(self, paint: Painter) -> None:
        for seat, gestures in enumerate(self.studio.gestures):
            if gestures.bubble.hint:
                gestures.bubble.paint(paint, self.bubble_place(seat), self.studio.layouts_of([seat]))

    # The reveal.

    def board_place(self, seat: int) -> pygame.Rect:
        raise NotImplementedError

    def sticker_place(self, seat: int) -> pygame.Rect:
        """Says where the picture of that seat's answer is, as it is scored."""
        return picture_place(self.board_place(seat))

    def win_sticker(self, won: WonPicture) -> None:
        place = self.sticker_place(won.seat)
        self.studio.scene.win_sticker(Sticker(won.picture, won.word), place, self.studio.timeline)

    def batches(self, order: Sequence[int]) -> list[Group]:
        """Splits the boards into those that turn together, first to last."""
        return [(seat,) for seat in order]

    @property
    def drum_roll(self) -> bool:
        """Whether the host speaks before the last board turns."""
        return not self.go.round.hurried

    def board_turns(self, reveal: Reveal, seat: int) -> None:
        """It is called as that board begins to turn."""

    def boards_are_turned(self) -> None:
        """It is called in place of `board_turns`, when they are all shown at once."""

    def queue_matches(self, reveal: Reveal, turned: Sequence[int]) -> None:
        """Adds any beats that follow the last of these boards."""

    def queue_cheers(self, reveal: Reveal) -> None:
        """Adds any beats that follow once all the matches are known, or have been changed."""

    def queue_score(self, reveal: Reveal, scored: Scored) -> None:
        raise NotImplementedError

    @property
    def counted(self) -> bool:
        """Whether no points are still on their way to the score that is shown."""
        raise NotImplementedError

    def paint_reveal(self, paint: Painter, reveal: Reveal) -> None:
        raise NotImplementedError
