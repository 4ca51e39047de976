"""The question before the program ends."""

from game.shell.couch import Couch
from game.shell.dialogs.confirm import Confirm


class Leaving(Confirm):
    def __init__(self, couch: Couch) -> None:
        super().__init__(couch, "Leave Couch Match?", "👋", "Stay", "Leave", couch.app.stack.clear)


def ask_to_leave(couch: Couch) -> None:
    if not couch.opened(Leaving):
        couch.app.stack.push(Leaving(couch))
