"""A quick player presses while the last push is still in the air. Those presses count once it has landed."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.engine.input.actions import Via
from game.offers.offer import Act, Offer, Steering, Stepper

_MOST_KEPT = 16


class EarlyPresses:
    def __init__(self) -> None:
        self._kept: deque[Act] = deque(maxlen=_MOST_KEPT)

    def offers(self, coming: Sequence[Offer]) -> list[Offer]:
        """Returns an unseen offer for each button of the coming turn. Taking it keeps its act for later."""
        return [
            Offer(offer.label, act=partial(self._kept.append, act), also=(button,), via=Via.BUTTONS, sound="")
            for offer in coming
            for button in (*offer.shown_buttons, *offer.also)
            if (act := offer.act_for(button))
        ]

    def play_out(self) -> None:
        """An act that ends the turn must call `forget`, since the rest were meant for that turn."""
        while self._kept:
            self._kept.popleft()()

    def forget(self) -> None:
        self._kept.clear()


def only_shown(offer: Offer) -> Offer:
    """Returns an offer that has the same prompt and does nothing, so that the bar stays still in a push."""
    if isinstance(offer, Steering):
        return replace(offer, move=lambda across, down: None)
    if isinstance(offer, Stepper):
        return replace(offer, step=lambda by: None)
    return replace(offer, act=None, advice=())
