"""The offer of a page of stickers that has just been earned for the cubes. It is made once."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.cubes.cast import characters_of, choose_page, find_page
from game.cubes.stored import CubeChoices
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button, Device
from game.engine.tween import overshoot, span
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.resources.pictures import Character
from game.rules.stickers.page import Page, Reward
from game.shell.couch import Couch
from game.shell.screen import Screen
from game.ui import cube_art
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, SAFE

_READING_TIME = 1.2  # a press that was meant for the screen before is no answer
_SHOWN = pygame.Rect(0, 220, 1150, 690).move_to(centerx=SAFE.centerx)


def paint_cast(paint: Painter, characters: Sequence[Character], area: pygame.Rect, seconds: float) -> None:
    """Paints the fifteen in three rows. They pop up one after another."""
    pitch = min(area.width // 5, area.height // 3)
    for index, character in enumerate(characters):
        row, column = divmod(index, 5)
        centre = pygame.Vector2(column - 2, row - 1) * pitch + area.center
        centre.y += paint.sway(seconds - column * 0.2, 2.4, 4)
        pop = overshoot(paint.motion(span(seconds, index * 0.04, index * 0.04 + 0.3)))
        paint.sprite(cube_art.tile(character, pitch * 7 // 8), centre, pop)


def paint_reward(paint: Painter, reward: Reward, area: pygame.Rect, seconds: float) -> None:
    if page := find_page(reward.key):
        paint_cast(paint, characters_of(page), area, seconds)


def page_to_offer(couch: Couch) -> Page | None:
    offered = couch.choices.last(CubeChoices).pages_offered
    return next((page for page in couch.stickers.earned.cube_sets if page.key not in offered), None)


class NewCubes(Screen):
    def __init__(self, couch: Couch, page: Page, then: Callable[[bool], object]) -> None:
        """`then` is told whether they said yes, and takes this screen away."""
        super().__init__(couch)
        self._page = page
        self._characters = characters_of(page)
        self._then = then
        self.audio.play("question")

    @property
    def heading(self) -> Heading:
        return Heading("Play with your new cubes?", self._page.picture, says=(Call.OFFER_CUBES,))

    def offers(self, device: Device) -> list[Entry]:
        read = self.seconds >= _READING_TIME
        yes, no = (partial(self._answer, each) if read else None for each in (True, False))
        return [
            Offer("Yes", "👍", yes, button=Button.SOUTH, place=_SHOWN, advice=(Call.OFFER_CUBES,)),
            Offer("Not now", "👎", no, button=Button.EAST, sound="back"),
        ]

    def _answer(self, yes: bool) -> None:
        """Any that were earned with this one wait on the set-up screen, so that one answer is enough."""
        choices = self.couch.choices.last(CubeChoices)
        choices.pages_offered = tuple(page.key for page in self.couch.stickers.earned.cube_sets)
        if yes:
            choose_page(choices, self._page.key)
        self.couch.choices.keep(choices)
        self._then(yes)

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paint.text(self.heading.title, (SAFE.left, SAFE.top, SAFE.width, 124), 92, GOLD, outline=6)
        paint.panel(_SHOWN.inflate(40, 30), INK, 48, 0)
        paint_cast(paint, self._characters, _SHOWN, self.seconds)
