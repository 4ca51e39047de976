"""Turns a screen's offers into presses, clicks, prompts, speech and a phone's page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

import pygame

from game.engine.app import App
from game.engine.input.actions import Action, Device, Via
from game.engine.input.targets import Rows, Targets
from game.offers.focus import Focus
from game.offers.grid import Entry, Grid, Listing
from game.offers.heading import Heading
from game.offers.offer import Offer, Stepper
from game.offers.phone_page import phone_page
from game.offers.spread import spread
from game.offers.taking import Taking
from game.phones.view import PhoneView
from game.shell.audience import Audience
from game.shell.idle import IdleLine, IdleReminder
from game.shell.prompt_bars import PromptBars, Prompts, prompt_for
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK
from game.ui.prompts import BAR

_SHORTEST_SLIDER = 48


class Offering(Protocol):
    """This is all that is asked of a screen. `Screen` says what each means."""

    focus: Focus

    def offers(self, device: Device) -> list[Entry]: ...
    def paint(self, paint: Painter) -> None: ...
    @property
    def spoken_to(self) -> Sequence[Device]: ...
    @property
    def pointer_device(self) -> Device: ...
    @property
    def audience(self) -> Audience: ...
    @property
    def bar(self) -> pygame.Rect: ...


@dataclass(frozen=True)
class _Listed:
    entries: list[Entry]
    with_focus: list[Offer]  # the buttons that move the focus and take what it is on, and then the offers


class Presenter:
    def __init__(self, screen: Offering, app: App, taking: Taking, idle: IdleReminder) -> None:
        self._screen = screen
        self._taking = taking
        self._idle = idle
        self._bars = PromptBars(app, taking)
        self._kept: dict[Device, _Listed] | None = None

    def keep_offers(self) -> None:
        """Nothing changes from here until the frame is painted, so one list for each device will do."""
        self._kept = {}

    def forget_offers(self) -> None:
        self._kept = None

    def press(self, action: Action) -> bool:
        """Takes the offer that has this button. Returns False if there is none."""
        return self._taking.by_button(self._list_afresh(action.device).with_focus, action)

    def add_targets(self, targets: Targets) -> None:
        self.forget_offers()  # the last frame may not have been painted
        screen, device = self._screen, self._screen.pointer_device
        entries = spread(screen.offers(device), screen.focus, Via.POINTER)
        offers = [each for each in entries if isinstance(each, Offer)]
        targets.all = [target for offer in offers for target in self._taking.targets(device, offer)]
        targets.all += self._bars.targets(device, self._prompts(list(self._prompted())))
        targets.rows = next(map(_rows_of, self._scrolling_grids()), None)

    def turn_wheel(self, by: int) -> None:
        """With no scroll bar, the wheel moves a sideways grid, or a stepper that has a pair of buttons."""
        device = self._screen.pointer_device
        for offer in self._screen.offers(device):
            if isinstance(offer, Listing) and offer.grid.sideways:
                offer.grid.show_from(offer.grid.top_row + by)
                return
            if isinstance(offer, Stepper) and offer.pair and Via.POINTER in offer.via:
                self._taking.by_wheel(device, offer, 1 if by > 0 else -1)
                return

    def paint(self, paint: Painter) -> None:
        """Paints the screen, and over it the scroll bars and the prompts."""
        self._listed(self._devices_told[0])  # first, since this is what puts the focus in its place
        prompted = list(self._prompted()) if self._bars.are_shown_to(self._screen.audience) else []
        self._screen.paint(paint)
        for grid in self._scrolling_grids():
            _paint_scroll_bar(paint, grid)
        if self._idle.shown:  # it covers the lowest row
            prompted = [offer for offer in prompted if not (offer.bar or self._screen.bar).colliderect(BAR)]
        self._bars.paint(paint, self._prompts(prompted))
        self.forget_offers()

    def phone_page(self, heading: Heading, entries: Sequence[Entry], device: Device) -> PhoneView:
        take = partial(self._taking.by_tap, device)
        return phone_page(heading.on_phone, spread(entries, self._screen.focus, Via.PHONE), take)

    @property
    def focus_lines(self) -> tuple[str, ...]:
        focused = self._screen.focus.follow(self._listed(self._devices_told[0]).entries)
        return focused.lines if focused else ()

    @property
    def idle_line(self) -> IdleLine | None:
        """It is the advice of the first prompted offer that has any."""
        screen = self._screen
        for offer in self._prompted():
            if offer.advice:
                return IdleLine(offer.advice, prompt_for(offer, screen.audience), tuple(screen.spoken_to))
        return None

    @property
    def _devices_told(self) -> Sequence[Device]:
        return self._screen.spoken_to or [self._screen.pointer_device]

    def _list_afresh(self, device: Device) -> _Listed:
        entries = self._screen.offers(device)
        offers = (each for each in entries if isinstance(each, Offer))
        return _Listed(entries, [*self._screen.focus.offers(entries), *offers])

    def _listed(self, device: Device) -> _Listed:
        if self._kept is None:
            return self._list_afresh(device)
        if device not in self._kept:
            self._kept[device] = self._list_afresh(device)
        return self._kept[device]

    def _prompted(self) -> Iterator[Offer]:
        offers = (each for device in self._devices_told for each in self._listed(device).with_focus)
        return (each for each in offers if each.shown_buttons)

    def _prompts(self, prompted: list[Offer]) -> Prompts:
        screen = self._screen
        return Prompts(
            prompted, lambda: self._listed(screen.pointer_device).with_focus, screen.audience, screen.bar
        )

    def _scrolling_grids(self) -> list[Grid]:
        device = self._screen.pointer_device
        kept = (self._kept or {}).get(device)
        entries = kept.entries if kept else self._screen.offers(device)  # which leaves the focus alone
        grids = [each.grid for each in entries if isinstance(each, Listing)]
        return [grid for grid in grids if grid.scrolls and not grid.sideways]


def _paint_scroll_bar(paint: Painter, grid: Grid) -> None:
    track = grid.track
    length = max(_SHORTEST_SLIDER, track.height * grid.rows // grid.all_rows)
    top = track.top + (track.height - length) * grid.top_row // (grid.all_rows - grid.rows)
    paint.panel(track, INK, 7, 0)
    paint.panel(pygame.Rect(track.left, top, track.width, length), GOLD, 7, 0)


def _rows_of(grid: Grid) -> Rows:
    """The pointer needs a wider bar than the one that is painted."""
    bar = grid.track.inflate(36, 0).move(8, 0)
    return Rows(grid.area, bar, grid.top_row, grid.rows, grid.all_rows, grid.show_from)
