"""Beats that a press may end."""

import math

from game.engine.input.actions import Button
from game.engine.tween import Name, Timeline
from game.offers.advice import Advice
from game.offers.offer import Act, Offer
from game.storage.settings import Settings
from game.ui.palette import SCREEN


def skipping(timeline: Timeline[Name], skip: Act) -> list[Offer]:
    """Any face button, or a click anywhere, ends a beat that can be skipped."""
    if not timeline.skippable:
        return []
    advice = (Advice.GO_ON,) if timeline.endless else ()
    others = (Button.NORTH, Button.WEST, Button.EAST)
    return [
        Offer("Next", "⏩", skip, button=Button.SOUTH, also=others, place=SCREEN, advice=advice, sound="")
    ]


def seconds_to_read(settings: Settings, seconds: float) -> float:
    return math.inf if settings.own_pace else seconds
