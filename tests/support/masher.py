"""Children who press everything and pull the cables, and a grown-up who now and then finds the way out."""

import random
from collections import Counter
from itertools import cycle

import pygame

from game.engine.input.actions import DIRECTIONS, MOUSE, Button
from game.engine.input.keyboard import KEYS
from game.shell.playing.play import PlayScene
from game.shell.playing.results.screen import QUIET
from game.shell.screen import Screen
from game.shell.title.title import Title
from tests.support.corners import CORNERS
from tests.support.phone_masher import PhoneMasher
from tests.support.rig import CODES, SDL_BUTTONS, device_of

_FACES = (Button.NORTH, Button.WEST, Button.EAST)
_SCANCODES = [code for keys in KEYS.values() for codes in keys.values() for code in codes]
# How often a pad is pressed in a frame, and which buttons are likely.
WILD = (0.15, list(Button))
EAGER = (0.08, [*[Button.SOUTH] * 6, *DIRECTIONS, *_FACES[:2]])
_NOSY = (0.08, [*[Button.DOWN] * 6, Button.UP, *[Button.SOUTH] * 2, Button.RIGHT, Button.SELECT, *_FACES[:2]])
_BORED = (0.002, list(Button))
_MOODS = (WILD, *[EAGER] * 5, *[_NOSY] * 3, _BORED)
_FEWEST, _MOST = 2, 7
_PATIENCE = {"controller-test": 2.2, "results": QUIET}  # seconds between presses of Back


def every_screen(base=Screen):
    """The names of the screens that can be shown, as opposed to their bases."""
    names = set()
    for kind in base.__subclasses__():
        shown = kind.__module__.startswith("game.") and kind.__name__ not in (
            "DraftScreen",
            "MenuScreen",
            "Page",
            "PlayScene",
            "SeatedScreen",
            "Setup",
            "_Pages",
        )
        names |= every_screen(kind) | ({kind.__name__} if shown else set())
    return names


class Masher:
    def __init__(self, rig, seed, dt=1 / 60, draw_every=1):
        self.rig = rig
        self.frames = 0
        self.screens = Counter()
        self.phases = set()
        self.escapes = 0
        self.mood = EAGER
        self.pointing = 0.02  # how often the pointer does something in a frame
        self._chance = random.Random(seed)
        self._pointer_chance = random.Random(f"pointer {seed}")
        self.phones = PhoneMasher(rig, seed)
        self._dt = dt
        self._draw_every = draw_every
        rig.couch.each_frame.append(
            lambda dt: self.screens.update(type(s).__name__ for s in rig.stack.visible)
        )
        keep = rig.couch.saves.keep
        rig.couch.saves.keep = lambda key, game: (game.check(), keep(key, game))  # or it would not load
        self._releases = {}  # the frame on which each held button comes up

    def run(self, frames, longest=6000):
        """Spells of mashing. The grown-up steps in after each, and sooner on a screen never yet left."""
        rig, chance, left_before = self.rig, self._chance, set()
        corners = cycle(chance.sample(CORNERS, len(CORNERS)))
        rig.stack.push(Title(rig.couch))
        while self.frames < frames:
            self._replug(chance.randint(_FEWEST, _MOST))
            corner = next(corners)
            self._let_go()
            corner(rig)
            self.phones.arrive(self.phones.chance.choice((0, 0, 1, 2, 4)))
            ends = min(frames, self.frames + chance.choice((300, 1000, longest)))
            while self.frames < ends:
                if chance.random() < 1 / 150:
                    self.mood = chance.choice(_MOODS)
                self._pull_things()
                self.mash()
                new, dull = rig.top.phase not in left_before, not isinstance(rig.top, PlayScene)
                if chance.random() < (0.02 if new else 0.001 if dull else 0):
                    break
            left_before.add(rig.top.phase)
            self.find_the_way_out()

    def mash(self):
        """One frame of presses. Most are taps, and some are held for up to a second."""
        chance, (rate, buttons) = self._chance, self.mood
        if self.rig.top.phase == "lobby" and self.mood is EAGER:
            buttons = [*buttons, Button.START]
        rate *= _FEWEST / len(self.rig.pads) if self.mood is _NOSY else 1
        for (pad, button), frame in list(self._releases.items()):
            if frame <= self.frames:
                del self._releases[pad, button]
                pad.button(SDL_BUTTONS[button], False)
        for pad in self.rig.pads:
            if chance.random() < rate and (pad, button := chance.choice(buttons)) not in self._releases:
                pad.button(SDL_BUTTONS[button], True)
                held = 1.0 if chance.random() < 0.03 else 0.1
                self._releases[pad, button] = self.frames + 1 + chance.random() * held / self._dt
        if self._pointer_chance.random() < self.pointing:
            self._point()
        asking = self.rig.top if self.rig.top.phase == "confirm" else None
        self._frame()
        assert not (asking and asking.confirmed), f"mashing confirmed {asking.title!r}"
        self.phones.mash()

    def find_the_way_out(self):
        """Back to the title screen, with only the buttons that the screens offer for it."""
        rig, start = self.rig, self.rig.top.phase
        self._let_go()
        self.phones.put_down()
        for attempt in range(120):
            top = rig.top
            if isinstance(top, Title):
                self.escapes += 1
                rig.couch.last_game = rig.couch.asleep = False
                rig.couch.phones.switch_off()
                return
            pad = rig.pads[attempt % len(rig.pads)]
            if top.phase == "confirm" and top.title == "Quit this game?":
                self._press(pad, Button.NORTH, 4.5)
            elif isinstance(top, PlayScene):
                self._press(pad, Button.START)
                for button in (Button.UP, Button.SOUTH) if getattr(rig.top, "title", "") == "Paused" else ():
                    self._press(pad, button)
            else:
                self._press(pad, Button.EAST, _PATIENCE.get(top.phase, 0.3))
                for keys in KEYS.values() if rig.top.phase == "lobby" else ():
                    self._key(keys[Button.EAST][0])
                if rig.top.phase == "lobby" and rig.top.gathering.steered_by(MOUSE):
                    self._click_back()
        raise AssertionError(f"no way out of {start}: stuck in {rig.top.phase} at frame {self.frames}")

    def _click_back(self):
        rig = self.rig
        rig.move((5, 500))
        words = rig.words()
        if rig.top.phase == "lobby" and (place := words.get("Back")):
            rig.click(place.center)

    def _pull_things(self):
        chance, pads, roll = self._chance, self.rig.pads, self._chance.random()
        if roll < 1 / 700:
            for pad in chance.sample(pads, chance.choice((1, 1, 2))):
                self._unplug(pad)
            self._replug(chance.randint(max(_FEWEST, len(pads)), min(_MOST, len(pads) + 2)))
        elif roll < 1 / 600:
            for kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
                pygame.event.post(pygame.Event(kind))
        elif roll < 1 / 200:
            self._key(chance.choice(_SCANCODES))
        elif roll < 1 / 100 and self.mood is WILD:
            pad, axis = chance.choice(pads), chance.randrange(6)
            pad.axis(axis, chance.random() if axis > 3 else chance.uniform(-1, 1))
            self._frame()
            pad.axis(axis, 0)

    def _point(self):
        """A click, a drag or a turn of the wheel: half of them on something that answers to it."""
        chance, rig = self._pointer_chance, self.rig
        rig.draw()
        spots = [(chance.randrange(1920), chance.randrange(1080)) for _ in range(2)]
        if (targets := rig.app.pointer.targets.all) and chance.random() < 0.5:
            spots[0] = chance.choice(targets).rect.center
        start, end = spots if chance.random() < 0.2 else [spots[0]] * 2
        touch = chance.random() < 0.5
        if chance.random() < 0.15:
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=chance.randint(-3, 3)))
            return
        moving, down, up = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        for kind, pos in ((moving, start), (down, start), (moving, end), (up, end)):
            pygame.event.post(pygame.Event(kind, pos=pos, button=1, touch=touch))
            if chance.random() < 0.3:
                self._frame()

    def _replug(self, count):
        while len(self.rig.pads) > count:
            self._unplug(self.rig.pads[-1])
        while len(self.rig.pads) < count:
            self.rig.plug(vendor=self._chance.choice((0x045E, 0x054C, 0x057E)), product=1)

    def _unplug(self, pad):
        self._releases = {held: frame for held, frame in self._releases.items() if held[0] is not pad}
        self.rig.unplug(pad)

    def _let_go(self):
        for pad, button in self._releases:
            pad.button(SDL_BUTTONS[button], False)
        self._releases.clear()
        for device in (*self.rig.app.controls.pads, *KEYS):  # a grown-up would read the changed prompts
            self.rig.app.controls.devices.rebind(device, None)
        self._frame()

    def _press(self, pad, job, seconds=0.0):
        """The button that the prompts show for it now: the way out may itself have changed one."""
        code = CODES[self.rig.app.controls.devices.jobs(device_of(pad))[job]]
        pad.button(code, True)
        for _ in range(1 + round(seconds / self._dt)):
            self._frame()
        pad.button(code, False)
        self._frame()

    def _key(self, scancode):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, scancode=scancode, key=0, mod=0, unicode=""))

    def _frame(self):
        rig = self.rig
        rig.frame(self._dt)
        assert rig.app.running, "mashing quit the program"
        self.frames += 1
        self.phases.add(rig.top.phase)
        if self.frames % self._draw_every == 0:
            rig.draw()
        for notes in (rig.sounds, rig.said, rig.mentioned, rig.phases, *(pad.rumbles for pad in rig.pads)):
            del notes[:-1]  # or the rig's own notes would look like a leak
