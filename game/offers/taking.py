"""The one way in which an offer is taken, and how the latest was."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import pygame

from game.engine.app import App
from game.engine.input.actions import MOUSE, Action, Button, Device, Via
from game.engine.input.targets import Target
from game.offers.offer import Act, Offer, Steering, Stepper


@dataclass(frozen=True)
class Press:
    device: Device
    via: Via
    is_down: Callable[[], bool] = lambda: False  # a tap on a phone never is
    button: Button | None = None


class Taking:
    def __init__(self, app: App) -> None:
        self._app = app
        self.latest = Press(MOUSE, Via.POINTER)

    def by_button(self, offers: Sequence[Offer], action: Action) -> bool:
        """Returns False if no offer has that button. Of two that have it, the later is taken."""
        if action.escape and (ways_out := [offer for offer in offers if offer.escapes]):
            offers = ways_out
        elif action.escape:
            action = replace(action, button=Button.EAST)
        for offer in reversed(offers):
            # What takes the focus is taken through the focus's own offer.
            if Via.BUTTONS in offer.via and not offer.takes_focus and (act := offer.act_for(action.button)):
                if not action.repeat or isinstance(offer, Steering | Stepper):
                    press = Press(action.device, Via.BUTTONS, partial(self._holds, action), action.button)
                    self._take(press, offer, act)
                return True
        return False

    def by_tap(self, phone: Device, offer: Offer, act: Act) -> None:
        self._take(Press(phone, Via.PHONE), offer, act)

    def by_wheel(self, device: Device, offer: Stepper, by: int) -> None:
        self._take(Press(device, Via.POINTER), offer, partial(offer.step, by))

    def target(self, device: Device, offer: Offer, act: Act, place: pygame.Rect, key: object) -> Target:
        """`key` tells it from the screen's other targets, from one frame to the next."""
        press = Press(device, Via.POINTER, lambda: self._app.pointer.held == key)
        return Target(place, partial(self._take, press, offer, act), offer.hover, key, offer.held)

    def targets(self, device: Device, offer: Offer) -> list[Target]:
        """Offers are made afresh in each frame, so one is known again by having the same words."""
        acts = {offer.label: (offer.place, offer.act)}
        if isinstance(offer, Stepper):
            acts[offer.label] = offer.place, partial(offer.step, 1)
            acts[f"{offer.label}/back"] = offer.back_place, partial(offer.step, -1)
        return [
            self.target(device, offer, act, place, key) for key, (place, act) in acts.items() if place and act
        ]

    def points_at(self, offer: Offer) -> bool:
        """Says whether the pointer is on this offer's place."""
        return offer.label in (self._app.pointer.hovered, self._app.pointer.held)

    def _holds(self, action: Action) -> bool:
        return self._app.controls.held_for(action.device, action.button) is not None

    def _take(self, press: Press, offer: Offer, act: Act) -> None:
        self.latest = press
        if offer.sound:
            self._app.audio.play(offer.sound)
        act()
