"""Holds everything still until each player has a device again, or the computer plays for them."""

from functools import partial

import pygame

from game.engine.input.actions import DIRECTIONS, MOUSE, Action, Button, Device, is_phone
from game.engine.input.keyboard import KEYS
from game.engine.wording import word
from game.party.players import PHONE_PICTURE, Member
from game.phones.view import PhoneView
from game.shell.couch import Couch
from game.shell.idle import IdleLine
from game.shell.lobby.claims import CHOOSE, CLAIM, Card, Claims
from game.shell.lobby.taking_seats import claim_seat
from game.shell.menus.phone_invitation import invite_phones
from game.shell.menus.qr_code import paint_square
from game.shell.old_screen import OldScreen
from game.shell.phone_views import prompt_buttons
from game.shell.playing.play import PlayScene
from game.shell.seated import SeatedScreen
from game.shell.voice_lines import Call
from game.ui.painter import Painter
from game.ui.palette import GOLD, MIST, SAFE, WHITE
from game.ui.prompts import Prompt

_READING_TIME = 1.0  # until then the others' presses were meant for the game
_SQUARE = pygame.Rect(SAFE.left + 130, SAFE.top, 444, 444)
_WORDS = pygame.Rect(_SQUARE.right + 50, SAFE.top, SAFE.right - _SQUARE.right - 130, 0)


class Reconnect(OldScreen):
    """A replugged pad cannot be told from its twin, so a seat is only ever claimed by a press."""

    overlay = True

    def __init__(self, couch: Couch, game: PlayScene | None) -> None:
        super().__init__(couch)
        self._game = game
        self._claims = Claims(self._click_card)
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
        return [member.device for member in self.lost if member.device]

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
        return IdleLine((Call.PRESS_CLAIM,), CLAIM, tuple(self.controls.pads or KEYS))

    def handle(self, action: Action) -> None:
        button, device = action.button, action.device
        read = self.seconds > _READING_TIME
        if button is Button.EAST and (read or not self._unplugged):
            self._give_up()
        elif button is Button.WEST and read and self._somebody_is_left:
            self._let_the_computer_play()
        elif button is Button.NORTH and read and self._wants_a_phone:
            invite_phones(self.couch)
        elif device == MOUSE and self._unplugged:  # the seat is kept for the child whose pad it was
            self._refuse("Press a button on the pad, or a key", "🎮")
        elif device in self._devices:
            if (read or not self._unplugged) and not action.repeat:
                self._refuse("That pad has a seat already", "🎮")
        elif button in DIRECTIONS:
            self._claims.point(device, self.lost, sum(DIRECTIONS[button]))
            self.audio.play("move")
        elif button is Button.SOUTH:
            self._claim(device)

    def _click_card(self, card: Card) -> None:
        self._claims.hands[MOUSE] = card
        self.press(Button.SOUTH)
        self._claims.hands.pop(MOUSE, None)

    def _refuse(self, words: str, picture: str) -> None:
        self.audio.play("refuse")
        self.couch.toasts.show(words, picture)

    def _claim(self, device: Device) -> None:
        lost = self.lost
        pointed = self._claims.hands[device] if self._claims.points(device, lost) else None
        member = lost[0] if len(lost) == 1 else pointed
        if member is None or member.device is None:
            self._refuse("Press left or right to find yourself", "👆")
            self.audio.voice.say(Call.FIND_YOURSELF)
            return
        self._claims.hands.pop(device, None)
        claim_seat(self.couch, member, device)
        if not self.lost:
            self.stack.pop()

    def _let_the_computer_play(self) -> None:
        way_back = "come back on your phone" if self._only_phones else "press a button on a free pad"
        for device in set(self._devices) & set(self.couch.lost_devices):
            self.party.stand_in(device)
        self.audio.play("select")
        self.couch.toasts.show(f"To take over again, {way_back}", "🤖")
        self.couch.party_changed()
        self.stack.pop()

    def _give_up(self) -> None:
        self.audio.play("back")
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

    def phone_view(self, device: Device) -> PhoneView:
        names = " and ".join(member.player.name for member in self.lost)
        choices = prompt_buttons(self._ways_on, partial(self.press_on, device))
        # Or whoever is kept waiting would be shown the way to the sleeper's secrets.
        swap = [] if self._asleep and device in self._playing else self.not_me(device)
        return PhoneView(f"Waiting for {names}", "⏳", groups=[choices, *swap])

    @property
    def _ways_on(self) -> list[Prompt]:
        return [
            *[Prompt(Button.WEST, "Computer plays", "🤖")] * self._somebody_is_left,
            Prompt(Button.EAST, "Quit" if self._game else "Back"),
        ]

    def paint(self, paint: Painter) -> None:
        if self.stack.top is not self or not (lost := self.lost):
            return
        self._paint_square(paint) if self._shows_the_square else self._paint_advice(paint, lost)
        pads = self.controls.pads
        # The buttons shown would be those of a pad that is taken.
        no_free_pad = set(pads) <= set(self._devices) and (self._only_phones or (pads and self._unplugged))
        prompts = [] if no_free_pad else [CHOOSE] * (len(lost) > 1) + [CLAIM]
        prompts += [Prompt(Button.NORTH, "Phones", PHONE_PICTURE)] * self._wants_a_phone
        self.show_prompts(paint, [*prompts, *self._ways_on], pads or list(KEYS))

    def _paint_square(self, paint: Painter) -> None:
        """A page that was left open cannot find the game if its address or port has changed."""
        phones = self.couch.phones
        paint.dim(0.94)
        paint_square(paint, _SQUARE, phones.join_address)
        title = self._phones_title if self._only_phones else "Welcome back! Who are you?"
        scan = "Or scan the square" if self._asleep else "Scan the square"
        lines = (
            (title, 130, 84, GOLD),
            (f"{scan}, and tap your picture", 100, 48, WHITE),
            (f"Or go to {phones.host} and type", 80, 40, MIST),
            (phones.admission.code, 120, 96, WHITE),
        )
        top = _WORDS.top
        for words, height, size, colour in lines:
            paint.text(words, (_WORDS.left, top, _WORDS.width, height), size, colour)
            top += height
        self._claims.paint_cards(paint, self.lost, _SQUARE.bottom + 36, self.seconds)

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
