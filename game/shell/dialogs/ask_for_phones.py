"""The port opens only after a deliberate hold."""

from collections.abc import Callable

from game.party.players import PHONE_PICTURE
from game.shell.couch import Couch
from game.shell.dialogs.confirm import Confirm
from game.shell.voice_lines import Call

_WARNING = (
    "Ask a grown-up. Phones on your Wi-Fi will be able to reach this computer. "
    "Its firewall may ask about that: allow private networks only."
)


class AskForPhones(Confirm):
    invites_phones = True

    def __init__(self, couch: Couch, then: Callable[[], object] = lambda: None) -> None:
        def switch_on() -> None:
            couch.phones.switch_on(until_unused=True)
            then()

        super().__init__(
            couch, "Switch phones on?", PHONE_PICTURE, "Not now", "switch on", switch_on, _WARNING
        )

    @property
    def title_lines(self) -> tuple[str, ...]:
        question, how = super().title_lines
        return question, Call.ASK_A_GROWN_UP, how
