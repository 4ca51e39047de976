"""The lobby, for somebody who sits in it with a phone."""

from collections.abc import Callable
from functools import partial

from game.engine.input.actions import Button
from game.party.party import Party
from game.party.players import LITTLE_ONE, LONGEST_NAME, Member
from game.phones.view import Box, Choice, Group, PhoneView, Style, buttons
from game.rules.writing import tidy
from game.shell.lobby.naming import fits
from game.ui.text import writable

_WAYS = (("Left", "⬅️", Button.LEFT), ("Right", "➡️", Button.RIGHT))


def lobby_view(
    party: Party, member: Member, ready: bool, press: Callable[[Button], object], for_everybody: list[Choice]
) -> PhoneView:
    player = member.player
    if ready:
        groups = [
            buttons(Choice("Wait for me", "✋", partial(press, Button.EAST))),
            Group(Style.ROWS, for_everybody),
        ]
        return PhoneView("Ready!", "✅", "Waiting for the others.", groups=groups)

    def rename(text: str, done: bool) -> None:
        party.rename(member, tidy(writable(text, LONGEST_NAME, fits)), draft=not done)

    name = Box(
        f"name/{player.avatar}", "Your name", party.profiles.of(player.avatar).name, LONGEST_NAME, rename
    )
    back, on = (Choice(label, arrow, partial(press, way)) for label, arrow, way in _WAYS)
    hats = party.profiles.of(player.avatar).hats
    others = [
        Choice("Little one", LITTLE_ONE, partial(press, Button.NORTH), player.little_one),
        *(
            Choice("Hat", player.hat or hat, partial(press, Button.DOWN), bool(player.hat))
            for hat in hats[-1:]
        ),
        *for_everybody,
        Choice("Leave", "↩️", partial(press, Button.EAST)),
    ]
    groups = [
        buttons(Choice("Ready", "👍", partial(press, Button.SOUTH))),
        Group(Style.STEPPER, [back, Choice(player.name, player.avatar), on], "Your picture"),
        Group(Style.ROWS, others),
    ]
    return PhoneView("What's your name?", "✏️", box=name, groups=groups, waited_for=True)
