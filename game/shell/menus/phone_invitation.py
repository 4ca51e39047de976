"""The QR code and the short address, and what the TV can do about phones."""

from dataclasses import replace
from functools import lru_cache, partial

import pygame

from game.engine.input.actions import Device, is_phone
from game.party.players import PHONE_PICTURE, Member
from game.phones.view import Choice, PhoneView, buttons
from game.shell.couch import Couch
from game.shell.dialogs.dialog import Dialog
from game.shell.idle import IdleLine
from game.shell.menu_screen import MenuScreen
from game.shell.phone_views import BACK
from game.shell.voice_lines import Call
from game.ui.backdrop import menu_backdrop
from game.ui.menu import PITCH, Item, Row
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MIST, SAFE, WHITE

TITLE = "Add phones"
NOBODY_CAME = 25.0  # seconds, after which the screen says what to check

_CARD = pygame.Rect(SAFE.left, 196, 1010, 724)
_SQUARE = pygame.Rect(_CARD.left + 30, _CARD.top + 30, 520, 520)
_WORDS = pygame.Rect(_SQUARE.right + 20, _SQUARE.top, _CARD.right - _SQUARE.right - 44, _SQUARE.height)
_FOOT = pygame.Rect(_CARD.left + 30, _SQUARE.bottom + 14, _CARD.width - 60, 146)
_MENU = pygame.Rect(1136, _CARD.top, SAFE.right - 1136, 5 * PITCH)
_ABOUT = pygame.Rect(_MENU.left, _MENU.bottom + 4, _MENU.width, _CARD.bottom - _MENU.bottom - 4)
_CHECKS = (
    ("📶", "No phone yet? It must be on the same Wi-Fi as this computer."),
    ("🚪", "A guest network keeps phones apart, so use the main one."),
    ("🧱", "If the firewall asks, allow Couch Match on private networks."),
)


@lru_cache(maxsize=1)
def _qr_code(address: str) -> pygame.Surface:
    import segno

    rows = list(segno.make_qr(address, error="l", mask=0).matrix_iter(border=3))
    dots = bytes(0 if dark else 255 for row in rows for dark in row for _ in "RGB")
    edge = _SQUARE.width // len(rows) * len(rows)
    return pygame.transform.scale(
        pygame.image.frombytes(dots, (len(rows),) * 2, "RGB"), (edge, edge)
    ).convert()


class _Removing(Dialog):
    def phone_view(self, device: Device) -> PhoneView:
        """No phone may send another away."""
        return self.buttons_view(device, "Look at the TV", "📺", [BACK])


class Invitation(MenuScreen):
    """If it switched phones on and none came, leaving switches them off again."""

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        self._phones = couch.phones
        self._below = couch.screens[-1]
        self._switched_on = not self._phones.on
        self._phones.switch_on()
        self._waited = 0.0
        self.menu = self.make_menu(self._rows, _MENU)

    @property
    def title_lines(self) -> tuple[str, ...]:
        return (Call.SCAN,)

    @property
    def idle_line(self) -> IdleLine | None:
        return None

    @property
    def _seated(self) -> list[Member]:
        return [person for person in self.party.people if is_phone(person.device)]

    def _rows(self) -> list[Row]:
        phones = self._phones
        rows: list[Row] = [Item("Done", "✅", self.go_back, "It needs no app, account or internet.")]
        if phones.fault:
            rows.append(Item("Try again", "🔁", phones.switch_on, "Join the home Wi-Fi first."))
        if len(phones.addresses) > 1:
            about = f"This computer has {len(phones.addresses)} addresses. Phones may reach only one of them."
            rows.append(Item("Try another address", "🔀", self._next_address, about))
        if phones.listening:
            label, picture = ("Close the door", "🔒") if phones.admission.is_open else ("Open the door", "🔓")
            rows.append(Item(label, picture, self._use_door, "While it is closed, no new phone can join."))
        if self.controls.phones:
            rows.append(Item("Remove a phone", "👋", self._ask_which, "The square and the code then change."))
        return [*rows, Item("Switch phones off", "📴", self._switch_off, "The game then stops listening.")]

    def _next_address(self) -> None:
        self._phones.use_next_address()
        self._waited = 0.0

    def _use_door(self) -> None:
        self._phones.admission.is_open ^= True

    def _switch_off(self) -> None:
        self._phones.switch_off()
        self.stack.pop()

    def _ask_which(self) -> None:
        def remove(*devices: Device) -> None:
            for device in devices:
                self._phones.remove(device)
            self.stack.pop()

        rows = [
            Item(member.player.name, member.player.avatar, partial(remove, member.device or ""))
            for member in self._seated
        ]
        if unseated := self.controls.phones - set(self.party.devices):
            rows.append(Item("Those with no seat", PHONE_PICTURE, partial(remove, *unseated)))
        if rows:
            self.stack.push(_Removing(self.couch, "Remove a phone", "👋", lambda: rows))

    def go_back(self) -> None:
        if self._switched_on and not self.controls.phones:
            self._phones.switch_off()
        super().go_back()

    def phone_view(self, device: Device) -> PhoneView:
        """The door and the other phones are for whoever is at the TV."""
        done = buttons(Choice("Everybody is in", "✅", self.go_back))
        if not self._below.gathers:
            return PhoneView("You are in!", "🎉", groups=[done])
        view = self._below.phone_view(device)
        return replace(view, groups=[*view.groups, done] if view.waited_for else [done, *view.groups])

    def update(self, dt: float) -> None:
        super().update(dt)
        self._waited = 0.0 if self.controls.phones else self._waited + dt
        if [row.label for row in self._rows()] != [row.label for row in self.menu.rows]:
            self.menu.refresh()

    def paint(self, paint: Painter) -> None:
        paint.surface.blit(menu_backdrop())
        paint.text(TITLE, (SAFE.left, SAFE.top, SAFE.width, 130), 100, GOLD, outline=6)
        paint.panel(_CARD, INK, 36, 0)
        phones = self._phones
        if phones.listening and phones.admission.is_open:
            self._paint_codes(paint)
        else:
            waiting = ("🔒", "The door is closed") if phones.listening else ("⏳", "One moment…")
            picture, words = ("📡", f"{phones.fault}.") if phones.fault else waiting
            paint.picture(picture, _SQUARE.center, 300)
            paint.text(words, _WORDS, 52, WHITE)
        self._paint_checks(paint) if self._waited > NOBODY_CAME else self._paint_arrivals(paint)
        self.menu.draw(paint)
        paint.panel(_ABOUT, CREAM, 36)
        paint.text(self.menu.focused.about, _ABOUT.inflate(-56, -36), 38)
        self.show_prompts(paint, [*self.menu.prompts, BACK])

    def _paint_codes(self, paint: Painter) -> None:
        paint.panel(_SQUARE, WHITE, 20, 0)
        paint.sprite(_qr_code(self._phones.join_address), _SQUARE.center)
        lines = (
            ("Point a phone's camera at the square", 160, 44, GOLD),
            ("Or go to", 80, 34, MIST),
            (self._phones.host, 70, 44, WHITE),
            ("and type", 80, 34, MIST),
            (self._phones.admission.code, 120, 96, WHITE),
        )
        top = _WORDS.top
        for words, height, size, colour in lines:
            paint.text(words, (_WORDS.left, top, _WORDS.width, height), size, colour)
            top += height

    def _paint_arrivals(self, paint: Painter) -> None:
        faces = [member.player.face for member in self._seated]
        faces += [PHONE_PICTURE] * len(self._phones.links.keys() - set(self.party.devices))
        if not faces:
            paint.text("Waiting for a phone…", _FOOT, 44, MIST)
        for index, face in enumerate(faces[:7]):
            x = _FOOT.centerx + (index - (min(7, len(faces)) - 1) / 2) * 136
            centre = (x, _FOOT.centery + paint.sway(self.seconds - index / 5, 1.4, 5))
            paint.disc(centre, 60, CREAM)
            paint.picture(face, centre, 88)

    def _paint_checks(self, paint: Painter) -> None:
        for row, (picture, words) in enumerate(_CHECKS):
            line = pygame.Rect(_FOOT.left + 56, _FOOT.top + row * 49, _FOOT.width - 56, 48)
            paint.picture(picture, (_FOOT.left + 22, line.centery), 40)
            paint.text(words, line, 30, WHITE, "left")
