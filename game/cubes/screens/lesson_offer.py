"""Before a player's first game: would they like the tutorial?"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

import pygame

from game.cubes.screens import diagrams
from game.cubes.screens.tutorial import Tutorial
from game.cubes.stages import Stage
from game.cubes.voice_lines import ANSWER_ON_PHONE
from game.engine.input.actions import Action, Button, Device
from game.engine.wording import Wording
from game.party.players import Member
from game.phones.view import PhoneView
from game.rules.awards import Deed, Feat
from game.shell.couch import Couch
from game.shell.idle import IdleLine
from game.shell.old_screen import OldScreen
from game.shell.phone_views import prompt_buttons
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SAFE, WHITE
from game.ui.prompts import Prompt

QUESTION = "Is this your first game? Shall I show you how to play?"
ANSWERS = Wording(
    "To learn, press the bottom button. To just play, press the right button.",
    "To learn, click show me. Or click just play.",
    ANSWER_ON_PHONE,
)
_OFFERED = "cubes-lesson-offered"  # a feat that no award shows
_READING_TIME = 0.8  # a second press of "Start!" is no answer
_YES, _NO = Prompt(Button.SOUTH, "Show me!", "🎓"), Prompt(Button.EAST, "Just play", "🚦")


def with_lesson(couch: Couch, seats: Sequence[Member], stage: Stage, start: Callable[[], Screen]) -> Screen:
    """The game that `start` makes, or first the offer of the tutorial if anybody in it is new."""
    new = _new_players(couch, seats)
    return LessonOffer(couch, new, stage, start) if new else start()


def note_offered(couch: Couch, members: Iterable[Member]) -> None:
    """These players will not be asked again."""
    couch.party.profiles.record(
        [Deed(_OFFERED, (new.player.avatar,)) for new in _new_players(couch, members)]
    )


def _new_players(couch: Couch, members: Iterable[Member]) -> list[Member]:
    return [
        member
        for member in members
        if not member.player.computer
        and not couch.party.profiles.of(member.player.avatar).feats.keys() & {_OFFERED, Feat.LINE}
    ]


class LessonOffer(OldScreen):
    """One answer, from anybody, does for all."""

    def __init__(
        self, couch: Couch, new: Sequence[Member], stage: Stage, start: Callable[[], Screen]
    ) -> None:
        super().__init__(couch)
        self._new = new
        self._stage = stage
        self._start = start
        self.audio.play("question")

    @property
    def title_lines(self) -> tuple[str, ...]:
        return QUESTION, ANSWERS

    @property
    def idle_line(self) -> IdleLine | None:
        return IdleLine((ANSWERS,), _YES)

    def phone_view(self, device: Device) -> PhoneView:
        answers = prompt_buttons([_YES, _NO], partial(self.press_on, device))
        return PhoneView("Your first game?", "🎓", "Shall I show you how to play?", groups=[answers])

    def handle(self, action: Action) -> None:
        if action.repeat or self.seconds < _READING_TIME or self.is_newcomer(action):
            return
        if action.button is Button.SOUTH:
            self._go_on(Tutorial(self.couch, self._new[0], self._stage, self._start))
        elif action.button in (Button.EAST, Button.START):
            self._go_on(self._start())

    def _go_on(self, screen: Screen) -> None:
        self.audio.play("select")
        self.audio.voice.say()
        note_offered(self.couch, self._new)
        self.stack.replace(screen)

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paint.text("Your first game?", (SAFE.left, SAFE.top, SAFE.width, 124), 92, GOLD, outline=6)
        for index, member in enumerate(self._new):
            centre = (SAFE.centerx + (index - (len(self._new) - 1) / 2) * 170, 262)
            paint.disc(centre, 72, CREAM)
            paint.picture(member.player.face, centre, 108, angle=paint.sway(self.seconds, 1.2, 8))
        for side, prompt, answer in ((-1, _YES, Button.SOUTH), (1, _NO, Button.EAST)):
            card = pygame.Rect(0, 364, 720, 570).move_to(centerx=SAFE.centerx + side * 390)
            paint.panel(card, INK, 48, 0, GOLD if prompt is _YES else None)
            self.click_presses(card, answer)
            if prompt is _YES:
                diagrams.one_push(paint, (card.centerx + 130, card.top + 180), self.seconds)
                paint.disc((card.left + 160, card.top + 180), 120, CREAM)
                paint.picture("🎓", (card.left + 160, card.top + 180), 170)
            else:
                paint.disc((card.centerx, card.top + 180), 150, CREAM)
                paint.picture("🚦", (card.centerx, card.top + 180), 215)
            button = (card.centerx, card.bottom - 72)  # a row to itself: it may show a pad's and two keys
            self.paint_press(paint, answer, None, button, 1.7 + paint.sway(self.seconds, 0.9, 0.1))
            paint.text(prompt.label, (card.left, card.bottom - 226, card.width, 92), 72, WHITE)
        self.show_prompts(paint, [_YES, _NO])
