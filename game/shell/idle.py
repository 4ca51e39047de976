"""Tells a player who has been left idle what to press."""

from dataclasses import dataclass, replace

import pygame

from game.engine.app import App
from game.engine.input.actions import DIRECTIONS, Device, Via
from game.party.players import PHONE_PICTURE
from game.shell.audience import Audience
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK
from game.ui.prompts import BAR, Prompt, glyph
from game.ui.text import width_of

WAITS = (8.0, 16.0, 32.0)  # seconds of quiet before each telling; after the last, the player is left in peace
_SHOWN_FOR = 5.0
_FINGER = "👉"


@dataclass(frozen=True)
class IdleLine:
    """Says what to press now. When it changes, the wait begins again."""

    lines: tuple[str, ...]  # spoken in turn; they name buttons by position
    prompt: Prompt  # pictured in place of the prompt bar
    devices: tuple[Device, ...] = ()  # whose buttons are pictured; with none, everybody's


TAP = Prompt((), "Tap your phone", PHONE_PICTURE)


class IdleReminder:
    def __init__(self, app: App) -> None:
        self._app = app
        self._line: IdleLine | None = None
        self._quiet = self._showing = 0.0
        self._told = 0

    @property
    def shown(self) -> IdleLine | None:
        return self._line if self._showing > 0 else None

    def restart(self) -> None:
        self._quiet = self._showing = 0.0
        self._told = 0

    def update(self, dt: float, line: IdleLine | None) -> None:
        if line != self._line or self.pressed:
            self._line = line
            self.restart()
        voice = self._app.audio.voice
        self._showing -= dt
        if line is None or voice.speaking or self._told == len(WAITS):
            return
        self._quiet += dt
        if self._quiet >= WAITS[self._told]:
            self._quiet, self._showing = 0.0, _SHOWN_FOR
            self._told += 1
            voice.mention(*line.lines)

    @property
    def pressed(self) -> bool:
        """Whether anybody has touched a pad, a key or the pointer in this frame."""
        controls = self._app.controls
        sticks = (controls.held_for(pad, way) for pad in controls.pads for way in DIRECTIONS)
        return bool(controls.touched) or self._app.pointer.stirred or any(held is not None for held in sticks)

    def paint(self, paint: Painter, prompt: Prompt, audience: Audience) -> None:
        if audience.via is Via.PHONE and prompt.buttons:
            prompt = TAP
        if prompt.picture == _FINGER:  # the reminder has one already
            prompt = replace(prompt, picture=None)
        symbol = glyph(prompt.buttons, audience.layouts) if prompt.buttons else None
        words = width_of(prompt.label, 46)
        place = round(symbol.width * 1.4) if symbol else 0
        pill = pygame.Rect(0, 0, 150 + place + words + (70 if prompt.picture else 0), 84)
        pill.midbottom = (BAR.centerx, BAR.bottom + 8)
        paint.panel(pill, INK, 42, 0, GOLD)
        paint.picture(_FINGER, (pill.left + 48 + paint.sway(self._showing, 0.9, 6), pill.centery), 54)
        centre = (pill.left + 96 + place / 2, pill.centery)
        if symbol:
            paint.sprite(symbol, centre, 1.2 + paint.sway(self._showing, 0.9, 0.1))
        paint.text(prompt.label, (pill.left + 110 + place, pill.top + 10, words, 64), 46, GOLD)
        if prompt.picture:
            paint.picture(prompt.picture, (pill.right - 62, pill.centery), 56)
