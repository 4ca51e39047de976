"""A player writes their own name."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.engine.input.actions import MOUSE, Button, Device, Via
from game.engine.input.keyboard import KEYS
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.party.players import LONGEST_NAME, Member
from game.phones.view import PhoneView
from game.shell.couch import Couch
from game.shell.dialogs.confirm import Confirm
from game.shell.name_box import fits
from game.shell.screen import Screen
from game.shell.voice_lines import Call
from game.ui.keyboard import OnScreenKeyboard
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, GOLD, INK, SAFE, WHITE

_KEYS = pygame.Rect(226, 290, 1468, 560)
_TIP = pygame.Rect(_KEYS.left, _KEYS.bottom + 20, _KEYS.width, 60)
_GIVES_UP_AFTER = 30.0  # seconds


class Naming(Screen):
    """That player's pad writes, and so do the pointer and the real keyboard. Anybody can end it."""

    typing = True

    def __init__(self, couch: Couch, member: Member) -> None:
        super().__init__(couch)
        self._member = member
        self._device = member.device or MOUSE
        self._idle = 0.0
        self.keyboard = OnScreenKeyboard(
            _KEYS, self.settings, self.audio, None, LONGEST_NAME, fits, written=self._written
        )
        self.keyboard.text = member.written_name
        self.keyboard.may_be_empty = True  # they are then called after their picture

    @property
    def heading(self) -> Heading:
        return Heading("What's your name?", "✏️", says=(Call.YOUR_NAME,))

    @property
    def spoken_to(self) -> Sequence[Device]:
        return [self._device]

    @property
    def _shows_keys(self) -> bool:
        """A player on the real keyboard has no buttons while they type, so only a pointer could use them."""
        return self._device not in KEYS or self.audience.via is Via.POINTER

    def offers(self, device: Device) -> list[Entry]:
        leave = Offer("Never mind", "", self.stack.pop, button=Button.START, escapes=True, sound="back")
        if device not in (self._device, MOUSE):
            return [self.back]
        if not self._shows_keys:
            return [leave]
        go_back = self._keep if self._member.newcomer else self.go_back
        keep_none = Offer("Back", "", go_back, button=Button.EAST, prompt=False, sound="")
        return [*self.keyboard.offers(), *([] if self.keyboard.text else [keep_none]), leave]

    def phone_view(self, device: Device) -> PhoneView:
        """Each phone goes on with its own name, in the lobby below."""
        screens = self.couch.opened(Screen)
        return screens[screens.index(self) - 1].phone_view(device)

    def type(self, event: pygame.Event) -> None:
        self.keyboard.type(event)

    def _written(self) -> None:
        self._idle = 0.0
        if self.keyboard.done:
            self._keep() if self._member.newcomer else self._ask_first()

    def _ask_first(self) -> None:
        """Anybody can pick a face, so a remembered player's name changes only after a hold."""
        player, name = (
            self._member.player,
            self.keyboard.text.strip() or self.party.name_from_picture(self._member),
        )
        self.stack.pop()
        if name != player.name:
            old = player.name
            note = f"{old} will be called {name} from now on. Not {old}? Go back, and be a new player."
            rename = partial(self.party.family.rename, player.id, name)
            self.stack.push(
                Confirm(self.couch, "Change your name?", player.avatar, "Keep it", "Change it", rename, note)
            )

    def _keep(self) -> None:
        self.party.rename(self._member, self.keyboard.text)
        self.audio.play("join")
        self.stack.pop()

    def update(self, dt: float) -> None:
        super().update(dt)
        self.keyboard.update(dt)
        self._idle += dt
        if self._idle > _GIVES_UP_AFTER or not self.controls.connected(self._member.device or ""):
            self.go_back()

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        room = (SAFE.left + 300, 100, SAFE.width - 400, 140)
        words = paint.text(self.heading.title, room, 100, GOLD, outline=6)
        paint.disc((words.left - 110, words.centery), 84, CREAM)
        paint.picture(self._member.player.face, (words.left - 110, words.centery), 124)
        if self._shows_keys:
            self.keyboard.layout = self.audience.layouts[0]
            self.keyboard.paint(paint)
            paint.text("Or type it on a real keyboard and press Enter", _TIP, 40, WHITE, outline=3)
        else:
            self._paint_typing(paint)

    def _paint_typing(self, paint: Painter) -> None:
        paint.panel(_KEYS, INK, 36, 0)
        line = pygame.Rect(_KEYS.left + 300, _KEYS.top + 110, _KEYS.width - 600, 180)
        paint.panel(line, CREAM, 28, 0)
        paint.text(self.keyboard.text, line.inflate(-60, -30), 110)
        refusal, below = self.keyboard.refusal, (_KEYS.left, _KEYS.bottom - 180, _KEYS.width, 90)
        paint.text(refusal or "Type it, then press Enter", below, 56, CORAL if refusal else WHITE)
