"""One list of offers serves the pad, the pointer, the phone, the prompts and the voice."""

from functools import partial

import pygame
import pytest

from game.engine.input.actions import Button, Via
from game.offers.advice import Advice
from game.offers.grid import Grid, Listing
from game.offers.heading import Heading
from game.offers.offer import SHOULDERS, Offer, Stepper
from game.offers.spread import PHONE_PAGE
from game.shell.screen import Screen
from tests.support.phone import seat_phone

A, UP, DOWN, LEFT, RIGHT = Button.SOUTH, Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT
SIDE = pygame.Rect(1300, 200, 400, 100)


class Shop(Screen):
    """A grid of numbers, one thing beside it, a button and a pair of buttons."""

    def __init__(self, couch):
        super().__init__(couch)
        self.grid = Grid(pygame.Rect(100, 200, 900, 400), rows=2, columns=3)
        self.items = [str(number) for number in range(14)]
        self.look_first = False
        self.taken = []

    heading = Heading("Shop", "🛒")

    def offers(self, device):
        return [
            Listing(self.grid, self.items, self.offer, self.look_first),
            self.offer("Beside", place=SIDE),
            self.offer("Help", button=Button.NORTH),
            self.offer("Secret", button=Button.WEST, via=Via.TV),
            Stepper("Shelf", step=self.taken.append, pair=SHOULDERS),
        ]

    def offer(self, label, **how):
        return Offer(label, "🍎", partial(self.taken.append, label), **how)

    def paint(self, paint):
        paint.surface.fill("black")


@pytest.fixture
def shop(rig):
    rig.seat(rig.plug())
    rig.stack.push(Shop(rig.couch))
    rig.finish_sliding()
    return rig.top


@pytest.mark.parametrize(
    ("moves", "taken"),
    [
        ([], "0"),
        ([RIGHT, DOWN, DOWN], "7"),
        ([UP], "12"),
        ([LEFT], "13"),
        ([RIGHT, RIGHT, UP], "13"),
        ([RIGHT] * 3, "Beside"),
        ([*[RIGHT] * 3, LEFT], "2"),
    ],
)
def test_directions_lead_where_things_lie(rig, shop, moves, taken):
    rig.press(rig.pads[0], *moves, A)
    assert shop.taken == [taken]
    assert shop.grid.at in shop.grid.in_view


def test_buttons_take_their_offers_and_are_prompted(rig, shop):
    rig.press(rig.pads[0], Button.NORTH, Button.WEST, Button.LB, Button.RB, Button.SELECT)
    assert shop.taken == ["Help", "Secret", -1, 1]
    assert list(rig.words()) == ["Move", "Choose", "Help", "Secret", "Shelf"]


def test_the_focus_stays_on_its_offer_as_others_come_and_go(rig, shop):
    rig.press(rig.pads[0], DOWN)
    shop.items.insert(0, "new")
    rig.press(rig.pads[0], A)
    shop.items[4:] = []
    rig.press(rig.pads[0], A)
    assert shop.taken == ["3", "2"]


def test_a_pointer_clicks_places_and_prompts_and_scrolls(rig, shop):
    rig.click(SIDE.center)
    rig.click(rig.words()["Help"].center)
    rig.move(shop.grid.area.center)
    rig.wheel(1)
    rig.click(shop.grid.area.move(20, 20).topleft)
    assert shop.taken == ["Beside", "Help", "3"]
    assert "Move" not in rig.words()


def test_a_fingers_first_tap_can_be_only_a_look(rig, shop):
    shop.look_first = True
    rig.click(shop.grid.place(1).center, touch=True)
    assert (shop.taken, shop.grid.at) == ([], 1)
    rig.click(shop.grid.place(1).center, touch=True)
    assert shop.taken == ["1"]


def test_a_sideways_grid_scrolls_by_the_pad_its_arrows_and_the_wheel(rig, shop):
    grid = shop.grid = Grid(pygame.Rect(100, 400, 1500, 300), rows=2, columns=3, sideways=True)
    rig.press(rig.pads[0], RIGHT, RIGHT, DOWN, A)
    assert shop.taken == ["7"] and grid.place(7) == (850, 500, 750, 100)
    rig.click(grid.arrows[1].center)
    assert (grid.top_row, list(grid.arrows)) == (3, [-1])
    rig.wheel(-3)
    assert (grid.top_row, list(grid.arrows)) == (0, [1])


def test_a_phone_has_every_offer_that_is_not_for_the_tv_alone(rig, shop):
    phone = seat_phone(rig)
    assert phone.view["title"] == "Shop" and "Secret" not in phone.labels
    for label in ("13", "Beside", "Help", "Left"):
        phone.tap(label)
    assert shop.taken == ["13", "Beside", "Help", -1]


def test_a_phone_turns_the_pages_of_a_long_list(rig, shop):
    shop.items = [str(number) for number in range(5000)]
    phone = seat_phone(rig)
    phone.tap("1 of 84")
    phone.tap(str(2 * PHONE_PAGE - 1))
    assert shop.taken == [str(2 * PHONE_PAGE - 1)] and len(phone.labels) < 2 * PHONE_PAGE


def test_the_voice_names_the_focus_and_tells_an_idle_player_what_to_press(rig, shop):
    rig.press(rig.pads[0], RIGHT)
    assert shop.focus_lines == ("1.",)
    assert shop.idle_line.lines == ("1.", Advice.CHOOSE)
    rig.move(SIDE.center)
    assert [shop.audience.words(line) for line in shop.idle_line.lines] == [
        "Beside.",
        "Click the one that you want.",
    ]


def test_a_frame_lists_a_device_s_offers_once_and_a_press_lists_them_afresh(rig, shop, monkeypatch):
    asked, offers = [], shop.offers
    monkeypatch.setattr(shop, "offers", lambda device: (asked.append(device), offers(device))[1])
    rig.app.update(1 / 60)
    rig.app.draw()
    assert len(asked) == 1
    rig.app.update(1 / 60)  # and not drawn, as on a menu that is resting
    shop.items = ["new"]
    rig.press(rig.pads[0], A)
    assert shop.taken == ["new"]
