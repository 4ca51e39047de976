"""Holds everything still until each player has a device again, or the computer plays for them."""

from dataclasses import replace
from functools import partial

import pygame

from game.engine.input.actions import Action, Button, Device, Via, is_phone
from game.engine.input.keyboard import KEYS
from game.engine.wording import word
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.party.players import PHONE_PICTURE, Member
from game.shell.couch import Couch
from game.shell.idle import IdleLine
from game.shell.lobby.claims import CARDS_TOP, Claims, card_place
from game.shell.lobby.taking_seats import claim_seat
from game.shell.menus.phone_invitation import invite_phones
from game.shell.playing.play import PlayScene
from game.shell.screen import Screen
from game.shell.seated import SeatedScreen, not_me
from game.shell.voice_lines import Call
from game.ui.painter import Painter
from game.ui.palette import GOLD, MIST, SAFE, WHITE
from game.ui.prompts import Prompt
from game.ui.qr_code import paint_square

_READING_TIME = 1.0  # until then the others' presses were meant for the game
_SQUARE = pygame.Rect(SAFE.left + 130, SAFE.top, 444, 444)
_WORDS = pygame.Rect(_SQUARE.right + 50, SAFE.top, SAFE.right - _SQUARE.right - 130, 0)


class Reconnect(Screen):
    """A replugged pad cannot be told from its twin, so a seat is only ever claimed by a press."""

    overlay = True

    def __init__(self, couch: Couch, game: PlayScene | None) -> None:
        super().__init__(couch)
        self._game = game
        self._claims = Claims()
        self._playing = set(filter(self.controls.connected, self._devices))
        self._unplugged = any(device.startswith("pad:") for device in couch.lost_devices)
        lines = self._wake_up if self._calls_phones else (Call.WELCOME_BACK, Call.PRESS_CLAIM)
        self.audio.voice.say(*(Call.UNPLUGGED, *self._plug_in) if self._unplugged else lines)
        self.audio.play("leave" if self._unplugged else "question")

    @property
    def _devices(self) -> list[Device]:
        return self._game.devices if self._game else self.party.devices

    @property
    def lost(self) -> list[Member]:
        gone = [device for device in self._devices if not self.controls.connected(device)]
        return list(filter(None, map(self.party.holder, gone)))

    @property
    def _somebody_is_left(self) -> bool:
        return any(map(self.controls.connected, self._devices))

    @property
    def _plug_in(self) -> tuple[str, ...]:
        return *(word(member.player.name) for member in self.lost), Call.PLUG_IN

    @property
    def _only_phones(self) -> bool:
        return all(is_phone(member.device) for member in self.lost)

    @property
    def _calls_phones(self) -> bool:
        return self._only_phones and self.couch.phones.on

    @property
    def _wants_a_phone(self) -> bool:
        return any(is_phone(member.device) for member in self.lost)

    @property
    def _wake_up(self) -> tuple[str, ...]:
        return *(word(each.player.name) for each in self.lost), Call.WAKE_PHONE if self._asleep else Call.SCAN

    @property
    def _asleep(self) -> bool:
        """Waking brings back no phone that was removed, and none while phones are off."""
        phones = self.couch.phones
        return phones.on and all(member.device in phones.admission.known for member in self.lost)

    @property
    def _phones_title(self) -> str:
        lost = self.lost
        if self._asleep:
            return "Wake up your phone" if len(lost) == 1 else "Wake up your phones"
        return f"{lost[0].player.name} needs a phone" if len(lost) == 1 else "Who are you?"

    @property
    def _shows_the_square(self) -> bool:
        phones = self.couch.phones
        wanted = not self._unplugged and self._wants_a_phone
        return wanted and phones.listening and phones.admission.is_open

    @property
    def _wants_a_pad(self) -> bool:
        return self._unplugged and set(self.controls.pads) <= set(self._devices)

    @property
    def spoken_to(self) -> list[Device]:
        """The free pads come first, and so do their prompts."""
        return sorted(self.controls.pads, key=lambda pad: pad in self._devices) or list(KEYS)

    @property
    def heading(self) -> Heading:
        names = " and ".join(member.player.name for member in self.lost)
        return Heading(f"Waiting for {names}", "⏳", says=())

    @property
    def focus_lines(self) -> tuple[str, ...]:
        return (Call.PRESS_CLAIM,) if self._unplugged and not self._wants_a_pad else ()

    @property
    def idle_line(self) -> IdleLine | None:
        if self._calls_phones:
            words = "Wake up your phone" if self._asleep else "Scan the square"
            return IdleLine(self._wake_up, Prompt((), words, PHONE_PICTURE))
        if self._wants_a_pad:
            return IdleLine(self._plug_in, Prompt((), "Plug it back in", "🔌"))
        waited_for = self.couch.audience([member.device or "" for member in self.lost])
        claim = Prompt(Button.SOUTH, "That's me!", "🙋")
        return IdleLine((waited_for.words(Call.PRESS_CLAIM),), claim, tuple(self.spoken_to))

    @property
    def _has_been_read(self) -> bool:
        return self.seconds > _READING_TIME

    @property
    def _takes_presses(self) -> bool:
        """Nobody was in the middle of a move unless a pad was unplugged."""
        return self._has_been_read or not self._unplugged

    def offers(self, device: Device) -> list[Entry]:
        lost = self.lost
        cards = [
            Offer(
                member.player.name,
                act=partial(self._click, member),
                place=card_place(index, len(lost), self._cards_top),
                via=Via.POINTER,
                sound="",
            )
            for index, member in enumerate(lost)
        ]
        # Whoever is kept waiting must not be shown the way to a sleeping phone's secrets.
        swap = [] if self._asleep and device in self._playing else not_me(self.couch, device)
        return [*cards, *self._claiming(device), *self._ways_out, *swap]

    def _claiming(self, device: Device) -> list[Offer]:
        """The keyboard can stand in for a phone, but is not asked to."""
        if device in self._devices or not (lost := self.lost):
            return []
        offers = self._claims.offers(device, lost, partial(self._claim_pointed_at, device))
        return (
            [replace(each, prompt=False) for each in offers]
            if device in KEYS and self._only_phones
            else offers
        )

    @property
    def _ways_out(self) -> list[Offer]:
        offers, read = [], self._has_been_read
        if self._wants_a_phone:
            invite = partial(invite_phones, self.couch) if read else None
            offers.append(Offer("Phones", PHONE_PICTURE, invite, button=Button.NORTH, via=Via.TV))
        if self._somebody_is_left:
            stand_in = self._let_the_computer_play if read else None
            offers.append(Offer("Computer plays", "🤖", stand_in, button=Button.WEST))
        give_up = self._give_up if self._takes_presses else None
        return [
            *offers,
            Offer("Quit" if self._game else "Back", act=give_up, button=Button.EAST, sound="back"),
        ]

    def stray_press(self, action: Action) -> None:
        if action.device in self._devices and self._takes_presses and not action.repeat:
            self._refuse("That pad has a seat already", "🎮")

    def _click(self, member: Member) -> None:
        if self._unplugged:  # the seat is kept for the child whose pad it was
            self._refuse("Press a button on the pad, or a key", "🎮")
        elif self.pointer_device in self._devices:
            self._refuse("You have a seat already", "👆")
        else:
            self._claim(member, self.pointer_device)

    def _refuse(self, words: str, picture: str) -> None:
        self.audio.play("refuse")
        self.couch.toasts.show(words, picture)

    def _claim_pointed_at(self, device: Device) -> None:
        lost = self.lost
        pointed = self._claims.hands[device] if self._claims.points(device, lost) else None
        if member := lost[0] if len(lost) == 1 else pointed:
            self._claim(member, device)
        else:
            self._refuse("Press left or right to find yourself", "👆")
            self.audio.voice.say(Call.FIND_YOURSELF)

    def _claim(self, member: Member, device: Device) -> None:
        self._claims.hands.pop(device, None)
        claim_seat(self.couch, member, device)
        if not self.lost:
            self.stack.pop()

    def _let_the_computer_play(self) -> None:
        if self._only_phones:
            way_back = "To take over again, come back on your phone"
        else:
            way_back = "To take over again, press a button on a free pad"
        for device in set(self._devices) & set(self.couch.lost_devices):
            self.party.stand_in(device)
        self.couch.toasts.show(way_back, "🤖")
        self.couch.party_changed()
        self.stack.pop()

    def _give_up(self) -> None:
        if self._game:
            self._game.ask_to_quit(self._go_to_lobby)
        else:
            self._go_to_lobby()

    def _go_to_lobby(self) -> None:
        for screen in self.couch.opened(SeatedScreen):
            screen.back_out()
        self.couch.go_to_lobby()

    def update(self, dt: float) -> None:
        super().update(dt)
        hands = self._claims.hands
        self._claims.hands = {
            device: card for device, card in hands.items() if self.controls.connected(device)
        }
        if not self.lost:  # a phone takes its own seat again
            self.stack.pop()

    @property
    def _cards_top(self) -> int:
        return _SQUARE.bottom + 36 if self._shows_the_square else CARDS_TOP

    def paint(self, paint: Painter) -> None:
        if self.on_top and (lost := self.lost):
            self._paint_square(paint) if self._shows_the_square else self._paint_advice(paint, lost)

    def _paint_square(self, paint: Painter) -> None:
        """A page that was left open cannot find the game if its address or port has changed."""
        phones = self.couch.phones
        paint.dim(0.94)
        paint_square(paint, _SQUARE, phones.join_address)
        title = self._phones_title if self._only_phones else "Welcome back! Who are you?"
        scan = (
            "Or scan the square, and tap your picture"
            if self._asleep
            else "Scan the square, and tap your picture"
        )
        lines = (
            (title, 130, 84, GOLD),
            (scan, 100, 48, WHITE),
            (f"Or go to {phones.host} and type", 80, 40, MIST),
            (phones.admission.code, 120, 96, WHITE),
        )
        top = _WORDS.top
        for words, height, size, colour in lines:
            paint.text(words, (_WORDS.left, top, _WORDS.width, height), size, colour)
            top += height
        self._claims.paint_cards(paint, self.lost, self._cards_top, self.seconds)

    def _paint_advice(self, paint: Painter, lost: list[Member]) -> None:
        if self._unplugged:
            picture, advice = "🔌", "Plug it in again, or use a spare pad or the keyboard"
            title = "A pad is unplugged" if len(lost) == 1 else "Pads are unplugged. Who are you?"
        elif self._only_phones:
            picture, advice = PHONE_PICTURE, "To let a phone join, choose Phones"
            title = self._phones_title
        else:
            picture, title, advice = (
                "🛋️",
                "Welcome back! Who are you?",
                "Use your own pad, or click your picture",
            )
        self._claims.paint(paint, picture, title, lost, advice, self.seconds)
