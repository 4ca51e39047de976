"""The rows of prompts that a screen's offers make. A pointer can click them."""

from collections.abc import Iterator, Sequence

import pygame

from game.engine.app import App
from game.engine.input.actions import MOUSE, Device, Via
from game.engine.input.targets import Target
from game.offers.offer import Offer
from game.offers.taking import Taking
from game.shell.audience import Audience
from game.ui.painter import Painter
from game.ui.prompts import Prompt, PromptRow

_PROMPT = "prompt"  # begins the key of each prompt's target


def prompt_for(offer: Offer, audience: Audience) -> Prompt:
    picture = offer.picture if isinstance(offer.picture, str) else None
    return Prompt(offer.shown_buttons, audience.words(offer.label), picture)


class PromptBars:
    def __init__(self, app: App, taking: Taking) -> None:
        self._app = app
        self._taking = taking
        self._for_pointer = app.pointer.in_use  # drawn with no buttons, as things to click

    def paint(self, paint: Painter, offers: Sequence[Offer], audience: Audience, bar: pygame.Rect) -> None:
        pointer = self._app.pointer
        pointed_at = pointer.held or pointer.hovered
        # The prompts must not move from under a finger that has just come down on one.
        if self._for_pointer or not (isinstance(pointed_at, tuple) and pointed_at[0] == _PROMPT):
            self._for_pointer = audience.via is Via.POINTER
        if audience.via is Via.PHONE and not pointer.in_use:  # a phone has its own buttons
            return
        for row, shown in self._rows(offers, audience, bar):
            keys = {
                prompt: (_PROMPT, offer.label) for prompt, offer in shown.items() if Via.POINTER in offer.via
            }
            clickable = {prompt: key == pointed_at for prompt, key in keys.items() if pointer.in_use}
            row.paint(paint, clickable)

    def targets(
        self, device: Device, offers: Sequence[Offer], audience: Audience, bar: pygame.Rect
    ) -> Iterator[Target]:
        for row, shown in self._rows(offers, audience, bar):
            for prompt, button, place in row.places():
                offer = shown[prompt]
                if Via.POINTER in offer.via and (act := offer.act_for(button)):
                    yield self._taking.target(device, offer, act, place, (_PROMPT, offer.label))

    def _rows(
        self, offers: Sequence[Offer], audience: Audience, bar: pygame.Rect
    ) -> Iterator[tuple[PromptRow, dict[Prompt, Offer]]]:
        via, layouts = (
            (Via.POINTER, (MOUSE,)) if self._for_pointer else (Via.BUTTONS, audience.button_layouts)
        )
        bars: dict[tuple[int, ...], dict[Prompt, Offer]] = {}
        for offer in offers:
            if offer.shown_buttons and offer.prompt and via in offer.via:
                bars.setdefault(tuple(offer.bar or bar), {})[prompt_for(offer, audience)] = offer
        for place, shown in bars.items():
            yield PromptRow(list(shown), layouts, pygame.Rect(place), self._app.settings.text_scale), shown
