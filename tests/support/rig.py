"""The real program under the dummy drivers, with virtual pads to play it."""

from unittest.mock import patch

import pygame

from game import background
from game.cubes.screens.lesson.offer import note_offered
from game.engine.input.actions import DIRECTIONS, Button
from game.engine.input.pad import CONTROL_NAMES, PAD_BUTTONS
from game.shell.dialogs.confirm import HOLD_SECONDS
from game.shell.lobby.gallery import Stranger
from game.shell.lobby.gathering import CALM, Chooser
from game.shell.screen import Screen
from game.shell.title.title import Title
from game.storage.files import flush
from game.ui.painter import Painter
from tests.support.start import open_couch
from tests.support.virtual_pad import VirtualPad

CODES = {name: code for code, name in CONTROL_NAMES.items()}
SDL_BUTTONS = {button: code for code, button in PAD_BUTTONS.items()}
_EDITING = {pygame.KSCAN_BACKSPACE: pygame.K_BACKSPACE}  # pygame-gui knows a key by its meaning


def device_of(pad):
    return f"pad:{pad.instance_id}"


class Rig:
    """Drawing is the slow part, so `frame` draws only when the phase changes; `draw` and `shot` always do."""

    def __init__(self, seed=1):
        self.couch = open_couch(seed)
        self.couch.title_menus()  # or the frame in which the menus are loaded would be left to chance
        self.couch.phones.only_address = "127.0.0.1"
        self.app = self.couch.app
        self.stack = self.app.stack
        self.rate = 60  # frames a second
        self.pads = []
        self.phones = []
        self.sounds = []
        self.phases = []
        play = self.app.audio.play
        self.app.audio.play = lambda name: (self.sounds.append(name), play(name))
        self.said = []
        say = self.app.audio.voice.say
        self.app.audio.voice.say = lambda *lines: (self.said.extend(lines), say(*lines))
        self.mentioned = []  # headings, whatever has the focus, and reminders
        mention = self.app.audio.voice.mention
        self.app.audio.voice.mention = lambda *lines: (self.mentioned.extend(lines), mention(*lines))
        pygame.event.clear()

    def close(self):
        for phone in self.phones:
            phone.socket.close()
        self.couch.phones.switch_off()
        for pad in self.pads:
            pad.detach()
        pygame.event.clear()
        flush()

    @property
    def top(self):
        return self.stack.top

    def plug(self, **identity):
        pad = VirtualPad(**identity)
        self.pads.append(pad)
        self.frame()
        return pad

    def unplug(self, pad):
        pad.detach()
        self.pads.remove(pad)
        self.frame()

    def seat(self, pad):
        """Seats the first remembered player who is free, or a new one, without going through the lobby."""
        return self.join(device_of(pad))

    def join(self, device):
        party = self.couch.party
        return party.join(device, next(iter(party.absent), None))

    def frame(self, dt=None):
        self.app.update(1 / self.rate if dt is None else dt)
        for screen in self.couch.opened(Screen):  # a test may change things before the frame is painted
            screen.presenter.forget_offers()
        if self.app.running and self.phases[-1:] != [self.top.phase]:
            self.phases.append(self.top.phase)
            self.draw()

    def wait(self, seconds):
        for _ in range(round(seconds * self.rate)):
            self.frame()

    def until(self, condition, seconds=120):
        for _ in range(round(seconds * self.rate)):
            if condition():
                return
            self.frame()
        raise AssertionError(f"still in {self.top.phase} after {seconds} s")

    def hold(self, pad, button, down=True):
        pad.button(SDL_BUTTONS[button], down)
        self.frame()

    def press(self, pad, *buttons):
        for button in buttons:
            self.hold(pad, button)
            self.hold(pad, button, down=False)

    def key(self, *scancodes):
        """Each key goes down and up inside one frame."""
        for scancode in scancodes:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, scancode=scancode, key=0, mod=0, unicode=""))
            self.frame()

    def type(self, text):
        """Types on the real keyboard, a frame a character. "\\b" is Backspace and "\\n" is Enter."""
        named = {"\b": "BACKSPACE", "\n": "RETURN", " ": "SPACE"}
        for character in text:
            name = named.get(character, character.upper())
            scancode = getattr(pygame, f"KSCAN_{name}", 0)
            key = {"scancode": scancode, "key": _EDITING.get(scancode, 0), "mod": 0, "unicode": ""}
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key))
            if character not in "\b\n":
                pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=character))
            pygame.event.post(pygame.Event(pygame.KEYUP, key))
            self.frame()

    def finish_sliding(self):
        self.frame(0)  # a screen that a test has just pushed begins its slide here
        self.until(lambda: not self.app.sliding)

    def move(self, pos, touch=False):
        """Moves the pointer, once the screen has slid into place."""
        self.finish_sliding()
        self._point(pygame.MOUSEMOTION, pos, touch, rel=(0, 0), buttons=(0, 0, 0))

    def mouse_button(self, pos, down, touch=False):
        self._point(pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, pos, touch, button=1)

    def click(self, pos, touch=False):
        self.drag(pos, pos, touch)

    def drag(self, start, end, touch=False):
        self.move(start, touch)
        self.mouse_button(start, True, touch)
        if end != start:
            self.move(end, touch)
        self.mouse_button(end, False, touch)

    def wheel(self, by):
        """More than 0 is down the page."""
        self.finish_sliding()
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-by, touch=False))
        self.frame()

    def _point(self, kind, pos, touch, **more):
        pygame.event.post(pygame.Event(kind, pos=(round(pos[0]), round(pos[1])), touch=touch, **more))
        self.frame()

    def focus(self, pad, label):
        """Moves the top screen's menu to a row, which may be behind More options."""
        labels = [row.label for row in self.top.rows()]
        if label not in labels and "More options" in labels:
            self.choose(pad, "More options")
        for _ in self.top.rows():
            if self.top.row.label == label:
                return
            self.press(pad, Button.DOWN)
        raise AssertionError(f"no {label!r} in {[row.label for row in self.top.rows()]}")

    def choose(self, pad, label):
        self.focus(pad, label)
        self.press(pad, Button.SOUTH)

    def confirm(self, pad):
        """The deliberate hold that quitting and erasing ask for."""
        assert self.top.phase == "confirm"
        self.hold(pad, Button.NORTH)
        self.wait(HOLD_SECONDS + 0.1)
        self.hold(pad, Button.NORTH, down=False)

    def draw(self):
        background.pictures.finish()  # so that the same game gives the same pixels
        self.app.draw()
        return self.app.screen

    def words(self):
        """All that is written on the screen, each with the last place in which it was painted."""
        places, text = {}, Painter.text

        def seen_text(paint, words, *arguments, **options):
            place = text(paint, words, *arguments, **options)
            if paint.surface is self.app.screen:
                places[words] = place
            return place

        self.finish_sliding()
        with patch.object(Painter, "text", seen_text):
            self.draw()
        return places

    def pixels(self):
        return self.draw().get_buffer().raw

    def shot(self, path):
        pygame.image.save(self.draw(), path)

    def find_face(self, pad, id):
        """Moves a pad's hand to a player's face by the shortest way, and presses. Returns its presses."""
        gathering = self.top.gathering
        ways = {gathering.steered_by(device_of(pad)).at: []}
        for at in (tiles := list(ways)):
            for button, way in DIRECTIONS.items():
                if (tile := gathering.gallery.step(at, *way, gathering.taken)) not in ways:
                    ways[tile] = [*ways[at], button]
                    tiles.append(tile)
        self.press(pad, *ways[id])
        self.wait(CALM + 0.1)
        self.press(pad, Button.SOUTH)
        return len(ways[id]) + 1

    def gather(self, pads):
        """From the title screen to the choice of game. Remembered players come first, and then new ones."""
        for pad in pads:
            new_game = self.top.phase == "title" and self.couch.saves.interrupted
            self.press(pad, Button.NORTH if new_game else Button.SOUTH)
        for pad in pads:
            if isinstance(self.top.gathering.steered_by(device_of(pad)), Chooser):
                absent = self.couch.party.absent
                self.find_face(pad, absent[0].id if absent else Stranger.NEW)
            if self.couch.party.holder(device_of(pad)) not in self.top.ready:
                self.press(pad, Button.SOUTH)
        self.leave_lobby(pads[0])

    def leave_lobby(self, pad):
        """With everybody ready, it goes on to the choice of game and waits for nobody else."""
        if self.top.phase == "lobby" and self.top.gathering.expects_more:
            self.press(pad, Button.START)
        self.until(lambda: self.top.phase == "choose", 3)

    def reach_setup(self, game_index, pads, first_game=False):
        """From the title screen, through the lobby, to a game's set-up screen.

        Unless it is their `first_game`, the players have been offered the tutorial before. One player
        at the cubes then turns from the journey to a single game.
        """
        self.stack.push(Title(self.couch))
        self.gather(pads)
        if not first_game:
            note_offered(self.couch, self.couch.party.people)
        steps = game_index - self.top.focus.spot.index
        self.press(pads[0], *[Button.RIGHT if steps > 0 else Button.LEFT] * abs(steps), Button.SOUTH)
        if getattr(self.top, "journey", False):
            self.press(pads[0], Button.DOWN, Button.RIGHT, Button.UP)
