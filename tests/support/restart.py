"""Switching off at the wall, and on again."""

from game import background
from game.engine.input.actions import Button
from game.shell.dialogs.ask_for_phones import AskForPhones
from game.shell.lobby.taking_seats import ShowSecrets
from game.shell.playing.play import PlayScene
from game.shell.title.title import Title


def restart(rig):
    """The same rig, as a new program on the title screen that knows only what was on the disk."""
    rig.close()
    rig.__init__()
    rig.stack.push(Title(rig.couch))
    rig.frame()


def continue_with_phones(rig):
    """From the title screen, through the hold that switches phones on. Returns the pad that held."""
    rig.press(pad := rig.plug(), Button.SOUTH)
    rig.confirm(pad)
    return pad


def claim_seats(rig):
    """Each player in turn picks up a new pad. Returns the pads."""
    pads = []
    if isinstance(rig.top, AskForPhones):
        rig.top.go_back()
    rig.until(lambda: rig.top.phase == "reconnect", 1)
    while rig.top.phase == "reconnect":
        pads.append(rig.plug())
        rig.press(pads[-1], Button.LEFT, Button.SOUTH)
        if isinstance(rig.top, ShowSecrets):
            rig.confirm(pads[-1])
    rig.frame()
    background.stages.finish()
    rig.until(lambda: isinstance(rig.stack.visible[0], PlayScene), 30)
    return pads


def carry_on(rig):
    """From the title screen into the saved game. Returns it and its pads."""
    pad = rig.plug()
    rig.press(pad, Button.SOUTH)
    rig.unplug(pad)
    pads = claim_seats(rig)
    return rig.top, pads
