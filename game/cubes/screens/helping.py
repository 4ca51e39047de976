"""The helping hand on screen: its four steps, and the offer of another."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.cubes.pairs import Pairs
from game.cubes.voice_lines import Call
from game.engine.input.actions import Action, Button, Device
from game.engine.wording import word
from game.party.players import Member
from game.phones.view import PhoneView
from game.rules.cubes.grid import SEATS
from game.rules.cubes.helping_hand import STEPS, HelpingHand
from game.shell.couch import Couch
from game.shell.idle import IdleLine
from game.shell.old_screen import OldScreen
from game.shell.phone_views import prompt_buttons
from game.shell.playing.setup import paint_member
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, GOLD, INK, NIGHT, SAFE, SIDES, WHITE
from game.ui.prompts import Prompt
from game.ui.shapes import no_sign

PICTURE = "🤲"
_READING_TIME = 0.8  # a press that was meant for "Play again" is no answer
_YES, _NO = Prompt(Button.SOUTH, "Yes", "👍"), Prompt(Button.EAST, "No", "👎")


def paint_help(paint: Painter, hand: HelpingHand, seat: int, centre: tuple[float, float], size: int) -> None:
    """That seat's hammers in a row, or one crossed out, and a bulb if they are shown good slots."""
    pictures = ["🔨"] * max(1, hand.hammers[seat]) + ["💡"] * (hand.guided == seat)
    for index, picture in enumerate(pictures):
        place = (centre[0] + (index - (len(pictures) - 1) / 2) * (size + 4), centre[1])
        paint.disc(place, size // 2, CREAM)
        paint.picture(picture, place, size * 7 // 10)
    if not hand.hammers[seat]:
        paint.sprite(no_sign(size, CORAL), centre)


def with_helping_hand(
    couch: Couch, seats: Sequence[Member], start: Callable[[HelpingHand], Screen]
) -> Screen:
    """The game with this pair's helping hand, or first the offer of another step if one is due."""
    pairs = couch.shared(Pairs)
    offered = pairs.offer(seats)
    return HelpOffer(couch, seats, offered, start) if offered else start(pairs.hand(seats))


class HelpOffer(OldScreen):
    """It takes a yes from both, and a no from either."""

    def __init__(
        self,
        couch: Couch,
        seats: Sequence[Member],
        offered: HelpingHand,
        start: Callable[[HelpingHand], Screen],
    ) -> None:
        super().__init__(couch)
        self._seats = seats
        self._offered = offered
        self._start = start
        self._pairs = couch.shared(Pairs)
        self._now = self._pairs.hand(seats)
        self._more = offered.step > self._now.step
        self._helped = seats[(offered if self._more else self._now).seat].player
        self._agreed: set[Device] = set()
        self.audio.play("question")

    @property
    def title_lines(self) -> tuple[str, ...]:
        return (
            word(self._helped.name),
            Call.OFFER_HELP if self._more else Call.OFFER_LESS_HELP,
            Call.ALL_AGREE,
        )

    @property
    def spoken_to(self) -> list[Device]:
        return [member.device for member in self._seats if member.device]

    @property
    def _title(self) -> str:
        return f"{'A helping hand' if self._more else 'Less help'} for {self._helped.name}?"

    @property
    def idle_line(self) -> IdleLine | None:
        waited_for = tuple(device for device in self.spoken_to if device not in self._agreed)
        return IdleLine((Call.ALL_AGREE,), _YES, waited_for)

    def phone_view(self, device: Device) -> PhoneView:
        if self.spoken_to and device not in self.spoken_to:
            return PhoneView(self._title, PICTURE, "The players decide.")
        agreed = device in self._agreed
        answers = prompt_buttons([_NO] if agreed else [_YES, _NO], partial(self.press_on, device))
        note = "You said yes. Now the other player must agree." if agreed else "Both of you must agree."
        return PhoneView(self._title, PICTURE, note, groups=[answers], waited_for=not agreed)

    def handle(self, action: Action) -> None:
        devices = set(self.spoken_to)
        if action.repeat or self.seconds < _READING_TIME or (devices and action.device not in devices):
            return
        if action.button is Button.EAST:
            self._settle(self._now, "back")
        elif action.button is Button.SOUTH:
            self._agreed.add(action.device)
            self.audio.play("select")
            if self._agreed >= devices:
                self._settle(self._offered, "award")
            else:
                waited_for = next(m for m in self._seats if m.device and m.device not in self._agreed)
                self.audio.voice.say(word(waited_for.player.name), Call.YOU_TOO)

    def _settle(self, hand: HelpingHand, sound: str) -> None:
        self.audio.play(sound)
        self._pairs.set_hand(self._seats, hand)
        self.stack.replace(self._start(hand))

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paint.text(self._title, (SAFE.left, SAFE.top, SAFE.width, 124), 92, GOLD, outline=6)
        for seat in SEATS:
            member, x = self._seats[seat], SAFE.centerx + (560 if seat else -560)
            card = pygame.Rect(x - 160, 220, 320, 340)
            paint_member(paint, member, card, SIDES[seat])
            beside = (card.right + 84 if seat else card.left - 84, card.centery)
            if member.device in self._agreed:
                paint.picture("👍", beside, 130)
            elif member.device:
                scale = 1.8 + paint.sway(self.seconds, 0.9, 0.12)
                self.paint_press(paint, Button.SOUTH, [member.device], beside, scale)
            paint.panel((x - 300, 600, 600, 320), INK, 36, 0)
            paint_help(paint, self._now, seat, (x, 664), 64)
            paint.arrow((x, 742), 56, (0, 1))
            paint_help(paint, self._offered, seat, (x, 844), 108)
        self._paint_steps(paint)
        self.show_prompts(paint, [_YES, _NO], self.spoken_to)

    def _paint_steps(self, paint: Painter) -> None:
        """A staircase, with the helped player on the step that is offered."""
        for step in STEPS:
            stair = pygame.Rect(SAFE.centerx - 232 + step * 116, 820 - step * 110, 112, 100 + step * 110)
            offered = step == self._offered.step
            paint.panel(stair, GOLD if offered else NIGHT, 20, 0)
            paint.text(str(step), stair.move_to(height=90), 64, INK if offered else WHITE)
            if offered:
                centre = (stair.centerx, stair.top - 62 - abs(paint.sway(self.seconds, 1.2, 18)))
                paint.disc(centre, 54, CREAM)
                paint.picture(self._helped.face, centre, 80)
        paint.picture(PICTURE, (SAFE.centerx - 90, 330), 170)
