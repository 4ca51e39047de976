"""The screen before a game: its options on the left, what they mean on the right."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from game.engine.input.actions import Button, Device, Via
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.party.players import LITTLE_ONE, Member, Player
from game.shell.couch import Couch, Role
from game.shell.menu import PITCH, MenuScreen
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MIST, NIGHT, SAFE, WHITE, Colour

PREVIEW = pygame.Rect(1090, 204, 734, 500)
_RULES_ACROSS = 3
_ABOUT = pygame.Rect(1090, 724, 734, 196)


class Setup(MenuScreen):
    """Subclasses write `about`, `option_rows`, `start` and `paint_preview`, and set `choices` first."""

    role = Role.BETWEEN_GAMES
    choices: object  # the game's own dataclass, as `couch.choices` remembers it

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch, pygame.Rect(SAFE.left, 204, 940, 7 * PITCH))
        self._title = next(game.title for game in couch.games if isinstance(self.choices, game.choices()))
        self.seat_party()

    @property
    def about(self) -> str:
        """It is shown while "Start!" has the focus."""
        raise NotImplementedError

    def option_rows(self) -> Sequence[Offer]:
        raise NotImplementedError

    def start(self) -> Screen:
        """Makes the game as it is set up."""
        raise NotImplementedError

    def paint_preview(self, paint: Painter) -> None:
        """Shows who plays, inside PREVIEW."""
        raise NotImplementedError

    def seat_party(self) -> None:
        """It is called at the start, and when somebody joins."""

    @property
    def heading(self) -> Heading:
        return Heading(self._title, says=())

    def rows(self) -> list[Offer]:
        return [Offer("Start!", "🚦", self._start), *self.option_rows()]

    def offers(self, device: Device) -> list[Entry]:
        back = replace(self.back, also=())
        at_once = Offer("Start!", act=self._start, also=(Button.START,), via=Via.BUTTONS)
        return [self.listing, at_once, back]

    def _start(self) -> None:
        self.stack.push(self.start())

    def colour_of(self, member: Member) -> Colour:
        """The sides are not chosen yet."""
        return MIST

    def party_changed(self) -> None:
        self.seat_party()

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paint.text(self._title, (SAFE.left, SAFE.top, SAFE.width, 124), 92, GOLD, outline=6)
        self.paint_menu(paint)
        paint.panel(PREVIEW, INK, 36, 0)
        self.paint_preview(paint)
        paint.panel(_ABOUT, CREAM, 36)
        paint.text(self.row.about or self.about, _ABOUT.inflate(-48, -28).move(0, -4), 36)


def character(player: Player) -> tuple[str, str]:
    """Gives a picture and a word for the kind of answer that a computer player gives."""
    return ("🤪", "Quirky") if player.quirky else ("🎯", "Obvious")


def paint_member(paint: Painter, member: Member, card: pygame.Rect, colour: Colour) -> None:
    """Paints an upright card with a member's avatar and name."""
    paint.panel(card, colour)
    radius = min(card.width - 30, card.height - 76) // 2
    centre = (card.centerx, card.top + (card.height - 56) // 2)
    paint.disc(centre, radius, CREAM)
    paint.picture(member.player.face, centre, round(radius * 1.5))
    if member.player.little_one:
        paint.picture(LITTLE_ONE, (card.right - 32, card.top + 32), 52)
    paint.text(member.player.name, (card.left + 8, card.bottom - 62, card.width - 16, 50), 38)


def paint_house_rules(paint: Painter, rules: Sequence[tuple[str, str]]) -> None:
    """Names the house rules in force, each with its picture, along the foot of PREVIEW."""
    strip = pygame.Rect(PREVIEW.left + 16, PREVIEW.bottom - 134, PREVIEW.width - 32, 118)
    paint.panel(strip, NIGHT, 24, 0)
    # More rules than a row holds begin beside the title.
    across = min(len(rules), _RULES_ACROSS) or 1
    first, pitch = 1 if len(rules) > across else across, strip.width // across
    title = (strip.left, strip.top + 6, first * pitch, 46)
    paint.text("House rules" if rules else "Rulebook", title, 32, GOLD)
    for index, (picture, name) in enumerate(rules or [("📖", "Only the printed rules")], first):
        row, column = divmod(index, across)
        box = (strip.left + column * pitch + 56, strip.top + 6 + row * 52, pitch - 60, 48)
        place = paint.text(name, box, 30, WHITE)
        paint.picture(picture, (place.left - 26, place.centery), 40)
