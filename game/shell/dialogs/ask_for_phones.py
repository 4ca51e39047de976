"""The port opens only after a deliberate hold."""

from collections.abc import Callable
from dataclasses import replace

from game.offers.heading import Heading
from game.party.players import PHONE_PICTURE
from game.shell.couch import Couch
from game.shell.dialogs.confirm import Confirm
from game.shell.voice_lines import Call

_WARNING = (
    "Ask a grown-up. Phones on your Wi-Fi will be able to reach this computer. "
    "If its firewall asks, allow private networks. It asks only once."
)


class AskForPhones(Confirm):
    def __init__(self, couch: Couch, then: Callable[[], object] = lambda: None) -> None:
        def switch_on() -> None:
            couch.phones.switch_on(until_unused=True)
            then()

        super().__init__(
            couch, "Switch phones on?", PHONE_PICTURE, "Not now", "Switch on", switch_on, _WARNING
        )

    @property
    def heading(self) -> Heading:
        heading = super().heading
        question, how = heading.lines
        return replace(heading, says=(question, Call.ASK_A_GROWN_UP, how))
