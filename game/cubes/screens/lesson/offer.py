"""Before a player's first game: would they like the tutorial?"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

import pygame

from game.cubes.flow import Options
from game.cubes.screens.how_to_play import diagrams
from game.cubes.screens.lesson.tutorial import Tutorial
from game.cubes.stages import Stage
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button, Device
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.party.players import Member
from game.rules.awards import Deed, Feat
from game.shell.couch import Couch, Role
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SAFE, WHITE

_OFFERED = "cubes-lesson-offered"  # a feat that no award shows
_READING_TIME = 0.8  # a second press of "Start!" is no answer
_LEARN, _PLAY = (pygame.Rect(0, 364, 720, 570).move_to(centerx=SAFE.centerx + dx) for dx in (-390, 390))


def with_lesson(
    couch: Couch, seats: Sequence[Member], stage: Stage, options: Options, start: Callable[[], Screen]
) -> Screen:
    """Returns the game that `start` makes, or first the offer of a lesson in it if anybody there is new."""
    new = _new_players(couch, seats)
    lesson = partial(Tutorial, couch, seats, stage, options, start)
    return LessonOffer(couch, new, lesson, start) if new else start()


def note_offered(couch: Couch, members: Iterable[Member]) -> None:
    """These players will not be asked again."""
    couch.party.family.record([Deed(_OFFERED, (new.player.id,)) for new in _new_players(couch, members)])


def _new_players(couch: Couch, members: Iterable[Member]) -> list[Member]:
    return [
        member
        for member in members
        if not member.player.computer
        and not couch.party.family.of(member.player.id).feats.keys() & {_OFFERED, Feat.LINE}
    ]


class LessonOffer(Screen):
    """One answer, from anybody, does for all."""

    role = Role.BETWEEN_GAMES

    def __init__(
        self, couch: Couch, new: Sequence[Member], lesson: Callable[[], Screen], start: Callable[[], Screen]
    ) -> None:
        super().__init__(couch)
        self._new = new
        self._lesson = lesson
        self._start = start
        self.audio.play("question")

    @property
    def heading(self) -> Heading:
        return Heading(
            "Your first game?",
            "🎓",
            "Shall I show you how to play?",
            says=(Call.FIRST_GAME, Call.LEARN_OR_PLAY),
        )

    def offers(self, device: Device) -> list[Entry]:
        return [*self._answers]

    @property
    def _answers(self) -> tuple[Offer, Offer]:
        learn, play = (self._learn, self._play) if self.seconds >= _READING_TIME else (None, None)
        return (
            Offer("Show me!", "🎓", learn, button=Button.SOUTH, place=_LEARN, advice=(Call.LEARN_OR_PLAY,)),
            Offer("Just play", "🚦", play, button=Button.EAST, also=(Button.START,), place=_PLAY),
        )

    def _learn(self) -> None:
        self._go_on(self._lesson())

    def _play(self) -> None:
        self._go_on(self._start())

    def _go_on(self, screen: Screen) -> None:
        self.audio.voice.say()
        note_offered(self.couch, self._new)
        self.stack.replace(screen)

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paint.text(self.heading.title, (SAFE.left, SAFE.top, SAFE.width, 124), 92, GOLD, outline=6)
        for index, member in enumerate(self._new):
            centre = (SAFE.centerx + (index - (len(self._new) - 1) / 2) * 170, 262)
            paint.disc(centre, 72, CREAM)
            paint.picture(member.player.face, centre, 108, angle=paint.sway(self.seconds, 1.2, 8))
        learn, play = self._answers
        paint.panel(_LEARN, INK, 48, 0, GOLD)
        diagrams.one_push(paint, (_LEARN.centerx + 130, _LEARN.top + 180), self.seconds)
        paint.disc((_LEARN.left + 160, _LEARN.top + 180), 120, CREAM)
        paint.picture(learn.picture, (_LEARN.left + 160, _LEARN.top + 180), 170)
        paint.panel(_PLAY, INK, 48, 0)
        paint.disc((_PLAY.centerx, _PLAY.top + 180), 150, CREAM)
        paint.picture(play.picture, (_PLAY.centerx, _PLAY.top + 180), 215)
        for answer, card in ((learn, _LEARN), (play, _PLAY)):
            centre = (card.centerx, card.bottom - 72)  # a row to itself: it may show a pad's and two keys
            scale = 1.7 + paint.sway(self.seconds, 0.9, 0.1)
            self.audience.paint_press(paint, answer.shown_buttons[0], centre, scale)
            paint.text(answer.label, (card.left, card.bottom - 226, card.width, 92), 72, WHITE)
