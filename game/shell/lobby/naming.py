"""A player writes their own name."""

import pygame

from game.engine.input.actions import MOUSE, Action, Button, Device, Typed
from game.engine.input.keyboard import KEYS
from game.party.players import LONGEST_NAME, Member
from game.phones.view import PhoneView
from game.rules.match_game.writing import tidy
from game.shell.couch import Couch
from game.shell.name_box import fits
from game.shell.old_screen import OldScreen
from game.shell.voice_lines import Call
from game.ui.keyboard import OnScreenKeyboard
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SAFE, WHITE
from game.ui.prompts import Prompt
from game.ui.text import writable

_KEYS = pygame.Rect(226, 290, 1468, 560)
_TIP = pygame.Rect(_KEYS.left, _KEYS.bottom + 20, _KEYS.width, 60)
_GIVES_UP = 30.0


class Naming(OldScreen):
    """That player's pad writes, and so does the real keyboard. Anybody can end it."""

    typing = True

    def __init__(self, couch: Couch, member: Member) -> None:
        super().__init__(couch)
        self._member = member
        self._idle = 0.0
        self.keyboard = OnScreenKeyboard(_KEYS, self.settings, self.audio, None, LONGEST_NAME, fits)
        self.keyboard.text = self.party.profiles.of(member.player.avatar).name
        self.keyboard.layout = self.controls.layout(member.device or "")

    @property
    def _has_no_pad(self) -> bool:
        return self._member.device in KEYS

    @property
    def title_lines(self) -> tuple[str, ...]:
        return (Call.YOUR_NAME,)

    def type(self, event: Typed) -> None:
        text, self._idle = self.keyboard.text, 0.0
        if event.enter:
            self._keep()
        elif not event.delete and (why := writable(text + event.text, LONGEST_NAME, fits).declined):
            self.audio.play("refuse")
            self.couch.toasts.show(why, "✏️")
        else:
            self.keyboard.text = text[:-1] if event.delete else text
            self.audio.play("key" if event.delete or self.keyboard.insert(event.text) else "refuse")

    def phone_view(self, device: Device) -> PhoneView:
        """The others go on with their own names."""
        return self.couch.screens[self.couch.screens.index(self) - 1].phone_view(device)

    def handle(self, action: Action) -> None:
        own = action.device in (self._member.device, MOUSE)
        if action.button is Button.START or (action.button is Button.EAST and not own):
            self.go_back()
        elif own and action.button in (Button.EAST, Button.NORTH) and not self.keyboard.text:
            self._keep()
        elif own:
            self._idle = 0.0
            self.keyboard.handle(action)
            if self.keyboard.done:
                self._keep()

    def _keep(self) -> None:
        self.party.rename(self._member, tidy(self.keyboard.text))
        self.audio.play("join")
        self.stack.pop()

    def update(self, dt: float) -> None:
        super().update(dt)
        self.keyboard.update(dt)
        self._idle += dt
        if self._idle > _GIVES_UP or not self.controls.connected(self._member.device or ""):
            self.go_back()

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        words = paint.text(
            "What's your name?", (SAFE.left + 300, 100, SAFE.width - 400, 140), 100, GOLD, outline=6
        )
        paint.disc((words.left - 110, words.centery), 84, CREAM)
        paint.picture(self._member.player.face, (words.left - 110, words.centery), 124)
        leave = Prompt(Button.START, "Never mind")
        if self._has_no_pad:
            paint.panel(_KEYS, INK, 36, 0)
            line = pygame.Rect(_KEYS.left + 300, _KEYS.top + 110, _KEYS.width - 600, 180)
            paint.panel(line, CREAM, 28, 0)
            paint.text(self.keyboard.text, line.inflate(-60, -30), 110)
            paint.text(
                "Type it, then press Enter", (_KEYS.left, _KEYS.bottom - 180, _KEYS.width, 90), 56, WHITE
            )
            self.show_prompts(paint, [leave], [next(iter(KEYS))])
        else:
            self.keyboard.draw(paint, self.press)
            paint.text("Or type it on a real keyboard and press Enter", _TIP, 40, WHITE, outline=3)
            self.show_prompts(paint, [*self.keyboard.prompts, leave], [self._member.device or ""])
