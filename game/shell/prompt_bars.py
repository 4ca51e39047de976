"""The rows of prompts that a screen's offers make. A pointer can click them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import pygame

from game.engine.app import App
from game.engine.input.actions import Device, Via
from game.engine.input.targets import Target
from game.offers.offer import Offer
from game.offers.taking import Taking
from game.shell.audience import Audience
from game.ui.painter import Painter
from game.ui.prompts import Prompt, PromptRow


def prompt_for(offer: Offer, audience: Audience) -> Prompt:
    picture = offer.picture if isinstance(offer.picture, str) else None
    return Prompt(offer.shown_buttons, audience.words(offer.label), picture)


@dataclass(frozen=True)
class Prompts:
    shown: Sequence[Offer]  # the offers of all who are spoken to; those that look alike make one prompt
    pointers_own: Callable[[], Sequence[Offer]]
    audience: Audience
    bar: pygame.Rect

    def clickable(self) -> dict[Prompt, Offer]:
        """A prompt can be clicked if one of the pointer's own offers would be shown in the same way."""
        offers = (each for each in self.pointers_own() if each.shown_buttons and Via.POINTER in each.via)
        return {prompt_for(offer, self.audience): offer for offer in offers}


class PromptBars:
    def __init__(self, app: App, taking: Taking) -> None:
        self._app = app
        self._taking = taking
        self._for_pointer = app.pointer.in_use  # drawn with no buttons, as things to click

    def are_shown_to(self, audience: Audience) -> bool:
        """A phone has its own buttons."""
        return audience.via is not Via.PHONE or self._app.pointer.in_use

    def paint(self, paint: Painter, prompts: Prompts) -> None:
        pointer, via = self._app.pointer, prompts.audience.via
        pointed_at = pointer.held or pointer.hovered
        # The prompts must not move from under a finger that has just come down on one.
        if self._for_pointer or not isinstance(pointed_at, Prompt):
            self._for_pointer = via is Via.POINTER
        if not self.are_shown_to(prompts.audience):
            return
        prompts = self._as_shown(prompts)
        clickable = {each: each == pointed_at for each in prompts.clickable()} if pointer.in_use else {}
        for row in self._rows(prompts):
            row.paint(paint, clickable)

    def targets(self, device: Device, prompts: Prompts) -> Iterator[Target]:
        prompts = self._as_shown(prompts)
        clickable = prompts.clickable()
        for row in self._rows(prompts):
            for prompt, button, place in row.places():
                if (offer := clickable.get(prompt)) and (act := offer.act_for(button)):
                    yield self._taking.target(device, offer, act, place, prompt)

    def _as_shown(self, prompts: Prompts) -> Prompts:
        via = Via.POINTER if self._for_pointer else Via.BUTTONS
        return replace(prompts, audience=replace(prompts.audience, via=via))

    def _rows(self, prompts: Prompts) -> Iterator[PromptRow]:
        audience = prompts.audience
        bars: dict[tuple[int, ...], list[Prompt]] = {}
        for offer in prompts.shown:
            if offer.prompt and audience.via in offer.via:
                bars.setdefault(tuple(offer.bar or prompts.bar), []).append(prompt_for(offer, audience))
        for place, row in bars.items():
            once_each = list(dict.fromkeys(row))
            yield PromptRow(once_each, audience.layouts, pygame.Rect(place), self._app.settings.text_scale)
