"""The QR code and the short address, and what the TV can do about phones."""

from collections.abc import Set
from dataclasses import replace
from functools import partial

import pygame

from game.engine.input.actions import Device, Via
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.party.players import MOST_PEOPLE, PHONE_PICTURE, Member
from game.phones.view import Choice, PhoneView, buttons
from game.resources.pictures import Hatted
from game.shell.couch import Couch, Role
from game.shell.dialogs.ask_for_phones import AskForPhones
from game.shell.dialogs.dialog import Dialog
from game.shell.idle import IdleLine
from game.shell.menu import PITCH, MenuScreen
from game.shell.menus import phone_help
from game.shell.screen import Screen
from game.shell.seated import came_too_late, waiting_view
from game.shell.voice_lines import Call
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MIST, SAFE, WHITE
from game.ui.qr_code import paint_square
from game.ui.text import SMALLEST, width_of

TITLE = "Add phones"
NOBODY_CAME = 25.0  # seconds, after which the screen says what to check

_CARD = pygame.Rect(SAFE.left, 196, 1010, 724)
_SQUARE = pygame.Rect(_CARD.left + 30, _CARD.top + 30, 520, 520)
_WORDS = pygame.Rect(_SQUARE.right + 20, _SQUARE.top, _CARD.right - _SQUARE.right - 44, _SQUARE.height)
_FOOT = pygame.Rect(_CARD.left + 30, _SQUARE.bottom + 14, _CARD.width - 60, 146)
_MENU = pygame.Rect(1136, _CARD.top, SAFE.right - 1136, 5 * PITCH)
_ABOUT = pygame.Rect(_MENU.left, _MENU.bottom + 4, _MENU.width, _CARD.bottom - _MENU.bottom - 4)
_ABOUT_DONE = "Choose this when everybody is in. Phones need no app, account or internet."
_CHECKS = (
    ("📶", "The phone must be on the same Wi-Fi as this computer."),
    ("🚪", "A guest network keeps phones apart, so use the main one."),
    ("🧱", "Or a firewall may be in the way. “No phone yet?” says what to do."),
)


def invite_phones(couch: Couch, ready: Set[Member] = frozenset()) -> None:
    """Shows the square, after asking for a hold if phones are off."""

    def show() -> None:
        couch.app.stack.push(Invitation(couch, ready))

    show() if couch.phones.on else couch.app.stack.push(AskForPhones(couch, show))


def phones_are_invited(couch: Couch) -> bool:
    """While a phone may be on its way, the port stays open and no seat counts as lost."""
    return bool(couch.opened(Invitation) or couch.opened(AskForPhones))


class Invitation(MenuScreen):
    """It is shown only while phones are on."""

    def __init__(self, couch: Couch, ready: Set[Member] = frozenset()) -> None:
        """`ready` is the lobby's own set of those who are ready, so it stays up to date."""
        super().__init__(couch, _MENU)
        self._ready = ready
        self._moved = False
        self._phones = couch.phones
        self._below = couch.opened(Screen)[-1]
        self._waited = 0.0

    @property
    def heading(self) -> Heading:
        return Heading(TITLE, PHONE_PICTURE, says=(Call.SCAN,))

    @property
    def focus_lines(self) -> tuple[str, ...]:
        """A "Done" straight after the title would seem to be about the square."""
        return super().focus_lines if self._moved else ()

    @property
    def idle_line(self) -> IdleLine | None:
        return None

    @property
    def _seated(self) -> list[Member]:
        return [person for person in self.party.people if person.device in self.controls.phones]

    def rows(self) -> list[Offer]:
        phones = self._phones
        rows: list[Offer] = [Offer("Done", "✅", self.stack.pop, _ABOUT_DONE)]
        if phones.fault:
            rows.append(Offer("Try again", "🔁", phones.switch_on, "Join the home Wi-Fi first."))
        elif self._waited > NOBODY_CAME and phones.listening:
            about = "The steps for the Wi-Fi and for this computer's firewall."
            rows.append(Offer(phone_help.TITLE, phone_help.PICTURE, self.opens(phone_help.phone_help), about))
        if len(phones.addresses) > 1:
            about = f"This computer has {len(phones.addresses)} addresses. Phones may reach only one of them."
            rows.append(Offer("Try another address", "🔀", self._next_address, about))
        if phones.listening:
            label, picture = (
                ("No more phones", "🔒") if phones.admission.is_open else ("Let phones join", "🔓")
            )
            rows.append(
                Offer(label, picture, self._open_or_shut_door, "Those that are in can stay, either way.")
            )
        if self.controls.phones:
            rows.append(
                Offer("Remove a phone", "👋", self._ask_which, "The square and the code then change.")
            )
        return [*rows, Offer("Switch phones off", "📴", self._switch_off, "The game then stops listening.")]

    def _next_address(self) -> None:
        self._phones.use_next_address()
        self._waited = 0.0

    def _open_or_shut_door(self) -> None:
        self._phones.admission.is_open ^= True

    def _switch_off(self) -> None:
        self._phones.switch_off()
        self.stack.pop()

    def _ask_which(self) -> None:
        """No phone may send another away."""

        def remove(*devices: Device) -> None:
            for device in devices:
                self._phones.remove(device)
                if member := self.party.holder(device):
                    self.couch.toasts.show(f"{member.player.name}'s phone was removed", "👋")
                    if self._below.role is Role.LOBBY or came_too_late(self.couch, device):
                        self.party.leave(member)
            self.stack.pop()

        rows = [
            Offer(member.player.name, member.player.avatar, partial(remove, member.device or ""), via=Via.TV)
            for member in self._seated
        ]
        if unseated := self.controls.phones - set(self.party.devices):
            rows.append(Offer("Those with no seat", PHONE_PICTURE, partial(remove, *unseated), via=Via.TV))
        if rows:
            self.stack.push(Dialog(self.couch, "Remove a phone", "👋", lambda: rows))

    def phone_view(self, device: Device) -> PhoneView:
        """The door and the other phones are for whoever is at the TV."""
        done = buttons(Choice("Everybody is in", "✅", self.go_back))
        if self._below.role is not Role.LOBBY:
            late = came_too_late(self.couch, device)
            view = waiting_view(self.couch, device) if late else PhoneView("You are in!", "🎉")
            return replace(view, groups=[done])
        view = self._below.phone_view(device)
        if self.party.holder(device) not in self._ready:
            return view
        return replace(view, note=view.note or "Is anybody else coming?", groups=[done, *view.groups])

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self._phones.on:
            self.stack.pop()
            return
        self._moved |= self.menu.at > 0
        self._waited = 0.0 if self.controls.phones else self._waited + dt

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paint.text(TITLE, (SAFE.left, SAFE.top, SAFE.width, 130), 100, GOLD, outline=6)
        paint.panel(_CARD, INK, 36, 0)
        phones = self._phones
        if phones.listening and phones.admission.is_open:
            self._paint_codes(paint)
        else:
            waiting = ("🔒", "No more phones can join") if phones.listening else ("⏳", "One moment…")
            picture, words = ("📡", f"{phones.fault}.") if phones.fault else waiting
            paint.picture(picture, _SQUARE.center, 300)
            paint.text(words, _WORDS, 52, WHITE)
        self._paint_checks(paint) if self._waited > NOBODY_CAME else self._paint_arrivals(paint)
        self.paint_menu(paint)
        paint.panel(_ABOUT, CREAM, 36)
        paint.text(self.row.about, _ABOUT.inflate(-56, -36), 38)

    def _paint_codes(self, paint: Painter) -> None:
        paint_square(paint, _SQUARE, self._phones.join_address)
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

    @property
    def arrivals(self) -> list[tuple[str | Hatted, str, str]]:
        """Lists a picture, a name and a mark for each phone that is in."""
        awake = self._phones.links.copy().keys() & self.controls.phones

        def mark(member: Member) -> str:
            if member.device not in awake:
                return "💤"
            return "✅" if member in self._ready else ""

        seated = [(each.player.face, each.player.name, mark(each)) for each in self._seated]
        return [*seated, *((PHONE_PICTURE, "Who?", "") for _ in awake - set(self.party.devices))]

    def _paint_arrivals(self, paint: Painter) -> None:
        arrivals = self.arrivals[:MOST_PEOPLE]
        if not arrivals:
            paint.text("Waiting for a phone…", _FOOT, 44, MIST)
            return
        pitch = min(190, _FOOT.width // len(arrivals))
        for index, (face, name, mark) in enumerate(arrivals):
            x = _FOOT.centerx + (index - (len(arrivals) - 1) / 2) * pitch
            y = _FOOT.top + 54 + paint.sway(self.seconds - index / 5, 1.4, 4)
            paint.disc((x, y), 48, CREAM)
            paint.picture(face, (x, y), 70)
            if mark:
                paint.picture(mark, (x + 44, y - 28), 44)
            if width_of(name, SMALLEST) <= pitch - 8:  # a crowd's long names have no room
                paint.text(name, (x - pitch / 2 + 4, _FOOT.top + 110, pitch - 8, 42), 32, WHITE)

    def _paint_checks(self, paint: Painter) -> None:
        for row, (picture, words) in enumerate(_CHECKS):
            line = pygame.Rect(_FOOT.left + 56, _FOOT.top + row * 49, _FOOT.width - 56, 48)
            paint.picture(picture, (_FOOT.left + 22, line.centery), 40)
            paint.text(words, line, 30, WHITE, "left")
