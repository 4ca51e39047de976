"""Beats that a press may end."""

import math
from dataclasses import replace

from game.engine.input.actions import Button
from game.engine.tween import Name, Timeline
from game.offers.advice import Advice
from game.offers.offer import Act, Offer
from game.storage.settings import Settings
from game.ui.palette import SCREEN


def next_offer(act: Act) -> Offer:
    """Any face button takes it, and so does a click anywhere."""
    others = (Button.NORTH, Button.WEST, Button.EAST)
    return Offer("Next", "⏩", act, button=Button.SOUTH, also=others, place=SCREEN, sound="")


def skipping(timeline: Timeline[Name], skip: Act) -> list[Offer]:
    """Offers to end the beat, if it can be skipped."""
    advice = (Advice.GO_ON,) if timeline.endless else ()
    return [replace(next_offer(skip), advice=advice)] if timeline.skippable else []


def seconds_to_read(settings: Settings, seconds: float) -> float:
    return math.inf if settings.own_pace else seconds
