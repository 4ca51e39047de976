"""People who each play on one kind of device. A test says what they do, and they know what to press."""

import pygame

from game.engine.input.actions import MOUSE, Button
from game.engine.input.keyboard import KEYS
from game.match_game.flow import Mode
from game.match_game.screens.answering.turns import begun_by
from game.match_game.screens.layout import STAGE
from game.match_game.screens.scene import MatchScene
from game.match_game.screens.studio.skipping import QUIET_WHILE_READING
from game.rules.cubes.grid import mirror
from game.rules.match_game.wall import box_and_button
from game.shell.playing.secret_pick import SecretPick
from game.ui.keyboard.keys import PLAIN
from tests.support import cube_phones
from tests.support.one_press import BUTTONS
from tests.support.phone import seat_phone
from tests.support.rig import device_of


class OnButtons:
    """Subclasses write `press`."""

    def go_on(self, scene):
        """Calls MATCH!, pushes out the corner, or says that they are ready."""
        called = scene.answering.turns.called if isinstance(scene, MatchScene) else []
        self.press(begun_by(scene.view, called[0]) if called else Button.SOUTH)

    def push(self, scene, seat, slot, face):
        (row, column), (at_row, at_column) = (
            divmod(mirror(each, seat), 5) for each in (slot, scene.aim.slots[seat])
        )
        self.press(*[Button.DOWN] * ((row - at_row) % 5), *[Button.RIGHT] * ((column - at_column) % 5))
        self.press(*[Button.RB] * ((face - scene.aim.face) % 6), Button.SOUTH)

    def decline_to_peek(self, scene):
        self.press(Button.EAST)

    def pick(self, scene, seat, answer):
        place = scene.state.current.wall_of(seat).index(answer)
        if scene.state.options.mode in (Mode.SHOW, Mode.PANEL):
            self.press(BUTTONS[place])
        else:
            self.press(*(Button[each.name] for each in box_and_button(place)))

    def write(self, scene, seat, letter):
        keyboard = scene.answering.writing.keyboard(seat)
        column, row = key_for(letter)
        while keyboard.cursor[1] != row:
            self.press(Button.DOWN)
        while keyboard.cursor[0] != column:
            self.press(Button.RIGHT)
        self.press(Button.SOUTH, Button.NORTH)

    def raise_hand(self, scene, seat, letter):
        self.press(Button.SOUTH)

    def link_boards(self, scene, one, other):
        for seat in (one, other):
            while scene.settling.cursor != seat:
                self.press(Button.RIGHT)
            self.press(Button.SOUTH)

    def finish_linking(self, scene):
        self.press(Button.NORTH)


class OnPad(OnButtons):
    def __init__(self, rig):
        self.rig, self.pad = rig, rig.plug()
        self.member = rig.seat(self.pad)

    def press(self, *buttons):
        self.rig.press(self.pad, *buttons)


class SharingPad(OnPad):
    """A sharer on the first pad."""

    def __init__(self, rig):
        self.rig, self.pad = rig, rig.pads[0]
        self.member = rig.couch.party.add_sharer(device_of(self.pad))


class OnKeys(OnButtons):
    def __init__(self, rig):
        self.rig = rig
        self.member = rig.couch.party.join(next(each for each in KEYS if not rig.couch.party.holder(each)))

    def press(self, *buttons):
        self.rig.key(*(KEYS[self.member.device][button][0] for button in buttons))

    def write(self, scene, seat, letter):
        self.rig.type(f"{letter}\n")


class OnMouse:
    def __init__(self, rig):
        self.rig = rig
        self.member = rig.couch.party.join(MOUSE)

    def click(self, place):
        self.rig.finish_sliding()
        self.rig.draw()
        self.rig.click(pygame.Rect(place).center)

    def click_on(self, words):
        self.click(self.rig.words()[words])

    def go_on(self, scene):
        self.click(scene.table.column if hasattr(scene, "table") else STAGE)

    def push(self, scene, seat, slot, face):
        self.click(scene.table.face_choice(face))
        self.click(scene.table.grid_for(seat).rect(slot))

    def decline_to_peek(self, scene):
        self.click_on("Not now")

    def pick(self, scene, seat, answer):
        if scene.alone and scene.state.options.mode is not Mode.PANEL:
            self.click(next(tile.rect for tile in scene.stage.wall.tiles if tile.answer == answer))
            return
        if scene.alone:
            self.click_on(answer.text)
            return
        self.rig.wait(QUIET_WHILE_READING)
        self.click_on("Pick in secret")
        assert isinstance(self.rig.top, SecretPick)
        self.click_on("Nobody is looking")
        self.rig.wait(0.6)
        self.click_on(answer.text)
        self.click_on("Done. You can look now!")

    def write(self, scene, seat, letter):
        self.click(scene.answering.writing.keyboard(seat).place_of(key_for(letter)))
        self.click_on("Done")

    def raise_hand(self, scene, seat, letter):
        self.click_on("Finished")

    def link_boards(self, scene, one, other):
        for seat in (one, other):
            self.click(scene.stage.board_place(seat))

    def finish_linking(self, scene):
        self.click_on("Done")


class OnPhone:
    def __init__(self, rig):
        self.rig, self.phone = rig, seat_phone(rig)
        self.member = rig.couch.party.holder(self.phone.device)

    def go_on(self, scene):
        self.phone.tap(next(each for each in self.phone.choices("buttons") if each["key"]))

    def push(self, scene, seat, slot, face):
        cube_phones.push(self.phone, seat, slot, face)

    def pick(self, scene, seat, answer):
        self.phone.tap(answer.text)

    def write(self, scene, seat, letter):
        self.phone.write(letter)

    raise_hand = write

    def link_boards(self, scene, one, other):
        for seat in (one, other):
            self.phone.tap(self.phone.choices("tiles")[seat])

    def finish_linking(self, scene):
        self.phone.tap("Done")


def key_for(letter):
    """Its column and row on the screen's keyboard."""
    return next((keys.index(letter), row) for row, keys in enumerate(PLAIN) if letter in keys)


COUCHES = {
    "a pad": [OnPad],
    "keys": [OnKeys],
    "a mouse": [OnMouse],
    "a phone": [OnPhone],
    "two pads": [OnPad, OnPad],
    "a shared pad": [OnPad, SharingPad],
    "two on the keys": [OnKeys, OnKeys],
    "a mouse and a pad": [OnMouse, OnPad],
    "a phone and a pad": [OnPhone, OnPad],
    "two phones": [OnPhone, OnPhone],
}
CROWDS = {
    "four on one pad": [OnPad, SharingPad, SharingPad, SharingPad],
    "six on everything": [OnPad, SharingPad, OnKeys, OnPhone, OnMouse, OnPad],
}
