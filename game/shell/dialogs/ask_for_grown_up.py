"""The way from the children's screens to Grown-ups."""

from dataclasses import replace

from game.engine.wording import word
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.shell.couch import Couch
from game.shell.dialogs.confirm import CALM_SECONDS, Confirm
from game.shell.voice_lines import Call

TITLE = "Grown-ups"
PICTURE = "🔑"


def grown_ups_offer(couch: Couch) -> Offer:
    return Offer(TITLE, PICTURE, lambda: couch.app.stack.push(AskForGrownUp(couch)))


class AskForGrownUp(Confirm):
    reading_time = CALM_SECONDS

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch, "Grown-ups only", PICTURE, "Go back", "I'm a grown-up", couch.open_grown_ups)

    @property
    def heading(self) -> Heading:
        """How to get in is written and never spoken, or it would teach a child who cannot read."""
        return replace(super().heading, says=(word(self.title), Call.ASK_A_GROWN_UP))
