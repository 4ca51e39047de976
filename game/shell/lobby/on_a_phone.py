"""The lobby, for somebody who sits in it with a phone."""

from collections.abc import Callable
from functools import partial

from game.engine.input.actions import Button
from game.party.party import Party
from game.party.players import LITTLE_ONE, Member
from game.phones.view import Choice, Group, PhoneView, Style, buttons
from game.shell.name_box import name_box

_WAYS = (("Left", "⬅️", Button.LEFT), ("Right", "➡️", Button.RIGHT))


def lobby_view(
    party: Party,
    member: Member,
    choosing: list[Member],
    press: Callable[[Button], object],
    for_everybody: list[Choice],
) -> PhoneView:
    player = member.player
    if member not in choosing:
        groups = [
            buttons(Choice("Wait for me", "✋", partial(press, Button.EAST))),
            Group(Style.ROWS, for_everybody),
        ]
        names = " and ".join(each.player.name for each in choosing)
        return PhoneView("Ready!", "✅", f"Waiting for {names}." if names else "", groups=groups)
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
        Group(Style.STEPPER, [back, Choice(player.name, player.avatar), on], "Be somebody else"),
        Group(Style.ROWS, others),
    ]
    return PhoneView("What's your name?", "✏️", box=name_box(party, member), groups=groups, waited_for=True)
