"""The lines to record are read from the source. This file is the source that the test reads."""

import sys
from functools import partial

from game.engine.input.actions import Button, Via
from game.engine.wording import Calls, recorded, word
from game.offers.heading import Heading
from game.offers.offer import Offer, Steering, back_offer, stepper
from game.shell.dialogs.dialog import Dialog
from tools.voice.lines import lines_in

LIMIT = 3
SIZES = ((1, "Small"), *((size, f"Size {size}") for size in (2, 3)))
TITLES = {"a": "Apples", "b": "Bananas"}
LATER = {"a": recorded("Marked")}


class Call(Calls):
    HELLO = "Hello!"


class Sample(Dialog):
    def __init__(self, couch):
        super().__init__(couch, "Sample?", "🎲", list)

    def row(self, label) -> Offer:
        return Offer(label, "🎲", about="Only shown")

    def spoken(self, on, key):
        from game.shell.dialogs.notice import Notice

        def inner(label) -> Offer:
            return Offer(label)

        name, picture = ("Open", "🔓") if on else ("Shut", "🔒")
        self.audio.voice.say("Go!", word("ALONE"))
        return [
            Offer(name, picture, advice=("Press it.",)),
            Offer(f"Best of {LIMIT}", button=None if on else Button.NORTH),
            Heading(TITLES[key]),
            stepper("Size", "📏", SIZES, 1, print),
            self.row("Method"),
            inner("Inner"),
            Notice(self.couch, "Notice", "🎲", "Only shown"),
            partial(Dialog, self.couch, "Partial"),
        ]

    def unspoken(self, name):
        self.banner.say("Banner")
        return [
            Offer("Prompt", button=Button.NORTH),
            Offer("Clicked", via=Via.POINTER),
            Offer("Replaced", says=("Instead.",)),
            Offer(f"Hello, {name}"),
            Heading("Silent", says=()),
            Steering("Aim", move=print),
            back_offer(print, "Leave"),
        ]


def test_what_is_spoken_is_found_and_nothing_else():
    assert set(lines_in(sys.modules[__name__])) == {
        *("Hello!", "Go!", "Alone.", "Press it.", "Instead.", "Marked."),
        *("Sample.", "Open.", "Shut.", "Best of 3.", "Apples.", "Bananas.", "Method.", "Inner.", "Partial."),
        *("Notice.", "Size.", "Small.", "Size 2.", "Size 3."),
    }
