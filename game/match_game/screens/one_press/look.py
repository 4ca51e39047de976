"""What the Pair and Panel games each decide about their own picture."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.engine.input.actions import Button
from game.engine.tween import Timeline, Tween, span
from game.match_game.flow import Result, View
from game.match_game.screens.beats import Beat
from game.match_game.screens.boards import writing_on
from game.match_game.screens.contestants import READY, paint_asleep
from game.match_game.screens.layout import STAGE
from game.match_game.screens.one_press.card import Card
from game.match_game.screens.question_scene import QuestionScene
from game.party.players import PHONE_PICTURE
from game.shell.playing.how_to_play import Page
from game.shell.playing.results import Outcome
from game.ui.effects import Confetti
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, WHITE, Colour
from game.ui.prompts import glyph

_FLIP_SECONDS = 0.35
_TICK = ((-0.58, 0.06), (-0.4, -0.12), (-0.16, 0.12), (0.4, -0.44), (0.58, -0.26), (-0.16, 0.48))


@dataclass(frozen=True)
class Intro:
    title: str
    pictures: tuple[str, ...]
    line: str


class Look:
    """The scene tells it which cards are turned. It draws them, the tiles and the score."""

    pages: Sequence[Page]

    def __init__(self, scene: QuestionScene, timeline: Timeline[Beat]) -> None:
        self.scene = scene
        self.timeline = timeline
        self.confetti = Confetti(scene.settings)
        self.waves = [Tween(scene.settings, 0.45) for _ in scene.seats]
        self.muddles = [Tween(scene.settings, 0.5) for _ in scene.seats]
        self.cards: list[Card] = []
        self.order: list[int] = []
        self.turned: list[int] = []
        self.shown = 0.0  # seconds that the tiles, or the cards, have been up

    @property
    def host_at(self) -> tuple[int, int]:
        return STAGE.centerx - 8, 350

    @property
    def view(self) -> View:
        return self.scene.view

    @property
    def label(self) -> str:
        """For the tab beside the question."""
        raise NotImplementedError

    @property
    def panels(self) -> Sequence[pygame.Rect]:
        """Those that are about to be drawn, so that no backdrop is needed behind them."""
        raise NotImplementedError

    @property
    def hurried(self) -> bool:
        """Whether this question is against a short clock."""
        return False

    @property
    def drum_roll(self) -> bool:
        """Whether the host speaks before the last card turns."""
        return not self.hurried

    def intro(self) -> Intro | None:
        """For a question that opens a round."""
        raise NotImplementedError

    def reading(self, lines: tuple[str, ...]) -> tuple[str, ...]:
        """The question's spoken lines, with whatever this way adds or leaves out."""
        return lines

    def new_card(self, seat: int) -> tuple[tuple[int, int], Colour]:
        """Its size, and the colour of its back."""
        raise NotImplementedError

    def centre_of(self, seat: int) -> tuple[float, float]:
        """Of that seat's card."""
        raise NotImplementedError

    def prize_lines(self, result: Result) -> list[str]:
        """For a star or a medal that this question has won."""
        raise NotImplementedError

    def finish(self) -> Outcome:
        """Keeps any new record."""
        raise NotImplementedError

    def tile_places(self, seat: int) -> list[pygame.Rect]:
        raise NotImplementedError

    def paint_answering(self, paint: Painter) -> None:
        raise NotImplementedError

    def paint_reveal(self, paint: Painter) -> None:
        raise NotImplementedError

    def set_out(self) -> None:
        self.cards, self.turned, self.shown = [], [], 0.0

    def bring_cards(self, order: list[int]) -> None:
        self.order, self.shown = order, 0.0
        self.cards = [Card(*self.new_card(seat), writing_on(self.view, seat)) for seat in range(len(order))]

    def update(self, dt: float) -> None:
        self.shown += dt * self.scene.settings.speed
        self.confetti.update(dt)
        for tween in (*self.waves, *self.muddles):
            tween.update(dt)

    def turn_of(self, seat: int) -> float:
        """How far that card has turned."""
        if self.timeline.name is Beat.TURN_BOARD and self.turned[-1:] == [seat]:
            return span(self.timeline.elapsed, 0, _FLIP_SECONDS)
        return float(seat in self.turned)

    def tremble_of(self, paint: Painter, seat: int) -> float:
        """The last card shivers while everybody holds their breath."""
        awaited = self.timeline.name is Beat.BREATH and seat == self.order[-1]
        return paint.sway(self.timeline.elapsed, 0.36, 4 + 10 * self.timeline.t) * awaited

    @property
    def counted(self) -> float:
        """How far the score has climbed from what it was before this question."""
        return span(self.timeline.elapsed, 0.5, 1.4) if self.timeline.name is Beat.SCORES else 1.0

    def score_shown(self, side: int) -> int:
        result = self.view.current.result
        return self.view.scores[side] - (round(result.changes[side] * (1 - self.counted)) if result else 0)

    def layouts_of(self, *seats: int) -> tuple[str, ...]:
        return self.scene.tile_layouts(
            [device for seat in seats if (device := self.scene.seats[seat].device)]
        )

    def paint_face(self, paint: Painter, seat: int, centre: tuple[float, float], radius: int) -> None:
        paint.disc(centre, radius, CREAM)
        paint.picture(self.scene.seats[seat].player.face, centre, radius * 3 // 2)
        if self.scene.asleep(seat):
            paint_asleep(paint, centre, radius)

    def paint_sign_of(self, paint: Painter, seat: int, centre: tuple[float, float]) -> None:
        """A raised hand, or what that player is waiting for."""
        current = self.view.current
        if current.hands[seat]:
            wave = self.waves[seat]
            paint.picture("✋", (centre[0], centre[1] - wave.hop(24)), 76, angle=wave.shake(24))
        elif current.together and any(turn.seat == seat for turn in current.turns):
            paint.picture("⏳", centre, 56)
        elif self.view.options.seats[seat].own_board:
            paint.disc(centre, 38, CREAM)
            paint.picture(PHONE_PICTURE, centre, 54, angle=paint.sway(self.scene.seconds, 1.4, 10))
        else:
            paint.picture("💭", (centre[0], centre[1] + paint.sway(self.scene.seconds, 1.4, 4)), 60)

    def paint_tick(self, paint: Painter, seat: int, centre: tuple[float, float], radius: int) -> None:
        """Says that this player has answered, and is the same whatever they picked."""
        y = centre[1] - self.waves[seat].hop(14)
        paint.disc((centre[0], y), radius, WHITE)
        paint.disc((centre[0], y), radius - 6, READY)
        corners = [(centre[0] + dx * radius, y + dy * radius) for dx, dy in _TICK]
        pygame.draw.polygon(paint.surface, WHITE, corners)
        pygame.draw.aalines(paint.surface, WHITE, True, corners)

    @property
    def called(self) -> int | None:
        """The seat that shares a pad, and must say that they have it."""
        return next((turn.seat for turn in self.view.open_turns if not turn.begun), None)

    def paint_call(self, paint: Painter, seat: int, area: pygame.Rect) -> None:
        name, seconds = self.scene.seats[seat].player.name, self.scene.seconds
        paint.panel(area, INK, 28, 0)
        paint.text(f"Pass the pad to {name}", (area.left + 20, area.top + 40, area.width - 40, 110), 64, GOLD)
        pad = (area.centerx - 190 + paint.sway(seconds, 1.2, 14), area.centery)
        paint.disc(pad, 90, CREAM)
        paint.picture("🎮", pad, 130)
        paint.arrow((area.centerx - 20, area.centery), 80, (1, 0))
        self.paint_face(paint, seat, (area.centerx + 160, area.centery), 90)
        button = glyph(Button.SOUTH, self.layouts_of(seat))
        paint.sprite(button, (area.centerx, area.centery + 180), 2 + paint.sway(seconds, 0.9, 0.12))
