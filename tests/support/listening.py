"""A screen that only notes what it is given, and pads of each make."""

from game.shell.screen import Screen
from tests.support.rig import SDL_BUTTONS
from tests.support.start import open_couch
from tests.support.virtual_pad import VirtualJoystick

XBOX_PAD = {"name": "Xbox Wireless Controller", "vendor": 0x045E, "product": 0x02EA}
PLAYSTATION_PAD = {"name": "Wireless Controller", "vendor": 0x054C, "product": 0x09CC}
NINTENDO_PAD = {"name": "Pro Controller", "vendor": 0x057E, "product": 0x2009}


class Listener(Screen):
    def __init__(self, couch):
        super().__init__(couch)
        self.actions = []

    def handle(self, action):
        self.actions.append(action)

    def paint(self, paint):
        pass


def listen(rig):
    rig.stack.push(Listener(rig.couch))
    return rig.top.actions


def restart(rig):
    rig.couch = open_couch(1)
    rig.app, rig.stack = rig.couch.app, rig.couch.app.stack
    return listen(rig)


def buttons(actions):
    return [action.button for action in actions]


def together(rig, pads, button, lag=0, frames=6):
    """One tap on each pad, each `lag` frames after the one before."""
    for frame in range(frames + lag * len(pads) + 6):
        for rank, pad in enumerate(pads):
            pad.button(SDL_BUTTONS[button], 0 <= frame - rank * lag < frames)
        rig.frame()


def plug_joystick(rig, rests=(), **shape):
    """`rests` are where its axes stand from the start."""
    stick = VirtualJoystick(**shape)
    rig.pads.append(stick)
    stick.open()
    for axis, value in enumerate(rests):
        stick.axis(axis, value)
    rig.frame()
    return stick


def work(rig, stick, *controls):
    """Taps each of a joystick's controls: a button's number, "h4" for the hat, or (axis, there, back)."""
    for control in controls:
        for down in (True, False):
            if isinstance(control, int):
                stick.button(control, down)
            elif isinstance(control, str):
                stick.hat(int(control[1:]) * down)
            else:
                stick.axis(control[0], control[1 if down else 2])
            rig.wait(0.1)
