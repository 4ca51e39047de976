"""Browses the stages, and copies one for the family to edit."""

from collections.abc import Callable
from concurrent.futures import Future

import pygame

from game import background
from game.cubes.screens import scenery
from game.cubes.stages import Stage, StageError, all_stages, copy_stage
from game.engine.input.actions import DIRECTIONS, Action, Button
from game.engine.tween import Tween
from game.shell.couch import Couch
from game.shell.dialogs.notice import Notice
from game.shell.menu_screen import MenuScreen
from game.ui import cube_art, game_backdrop
from game.ui.backdrop import menu_backdrop
from game.ui.menu import PITCH, Item
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SAFE, WHITE
from game.ui.panels import Panel
from game.ui.prompts import Prompt

_VIEW = pygame.Rect(SAFE.left + 50, 220, 1024, 576)
_MENU = pygame.Rect(1246, _VIEW.top - 10, SAFE.right - 1246, 3 * PITCH)
_ABOUT = pygame.Rect(_MENU.left, _MENU.bottom + 10, _MENU.width, _VIEW.bottom - _MENU.bottom)
_CUBE = 136
_CUBE_PITCH = 156


def _poster(stage: Stage) -> pygame.Surface:
    return pygame.transform.smoothscale(scenery.snapshot(stage), _VIEW.size)


class StagePicker(MenuScreen):
    """On a choice it closes itself, then calls `chosen`."""

    holds_many_pictures = True
    wheel = (Button.LEFT, Button.RIGHT)

    def __init__(self, couch: Couch, current: Stage, chosen: Callable[[Stage], None]) -> None:
        super().__init__(couch)
        game_backdrop.forget()  # to leave room for the posters
        self._current = current
        self._chosen = chosen
        self._turned = Tween(self.settings, 0.25)
        self._posters: dict[int, Future[pygame.Surface]] = {}
        self._read_stages(lambda stage: stage.key == current.key)
        self.menu = self.make_menu(self._rows, _MENU)

    @property
    def stage(self) -> Stage:
        return self.stages[self._index]

    def _read_stages(self, wanted: Callable[[Stage], bool]) -> None:
        self.stages, self.errors = all_stages()
        self._posters.clear()
        self._show(next((index for index, stage in enumerate(self.stages) if wanted(stage)), 0))

    def _show(self, index: int) -> None:
        self._index = index % len(self.stages)
        self._order_posters([(index + step) % len(self.stages) for step in (0, 1, -1)])

    def _order_posters(self, wanted: list[int]) -> None:
        """They are made off the frame, and the neighbours' before anybody asks."""
        for index in self._posters.keys() - wanted:
            self._posters.pop(index).cancel()
        for index in wanted:
            if index not in self._posters:
                self._posters[index] = background.pictures.submit(_poster, self.stages[index])

    def _rows(self) -> list[Item]:
        rows = [
            Item("Play here!", "🚦", self._choose, "Every stage has its own 15 friends on the cubes."),
            Item("Copy this stage", "🎨", self._copy, "Make your own! A grown-up can add your photographs."),
        ]
        if self.errors:
            about = "Some of your own stages cannot be played. See which, and why."
            rows.append(Item(f"{len(self.errors)} to mend", "🔧", self._list_errors, about))
        return rows

    def _choose(self) -> None:
        self._order_posters([self._index])
        self.stack.pop()
        self._chosen(self.stage)

    def _copy(self) -> None:
        try:
            path = copy_stage(self.stage)
        except StageError as error:
            self.audio.play("refuse")
            self.stack.push(Notice(self.couch, "No copy was made", "🚧", _explain(error)))
            return
        self._read_stages(lambda stage: stage.path == path)
        words = (
            f"Your copy is here:\n\n{path}\n\n"
            "Open it in the free map editor Tiled, change it and save. Then go to “Choose a stage” again."
        )
        self.stack.push(Notice(self.couch, "Copied!", "🎨", words))

    def _list_errors(self) -> None:
        self.stack.push(Notice(self.couch, "Stages to mend", "🔧", "\n\n".join(map(_explain, self.errors))))

    def handle(self, action: Action) -> None:
        if action.button is Button.EAST:
            self._order_posters([self._index])
            scenery.prepare(self._current)
            self.go_back()
        elif action.button in (Button.LEFT, Button.RIGHT):
            self._show(self._index + DIRECTIONS[action.button][0])
            self._turned.start()
            self.audio.play("turn")
        else:
            self.menu.handle(action)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._turned.update(dt)

    def paint(self, paint: Painter) -> None:
        paint.surface.blit(menu_backdrop())
        paint.text(self.stage.title, (_VIEW.left, SAFE.top + 10, _VIEW.width, 124), 92, GOLD, outline=6)
        self._paint_stage(paint)
        self._paint_place(paint)
        self.menu.draw(paint)
        paint.panel(_ABOUT, CREAM, 36)
        paint.text(self.menu.focused.about, _ABOUT.inflate(-56, -36), 38)
        browse = Prompt((Button.LEFT, Button.RIGHT), "Other stages", "🗺️")
        self.show_prompts(paint, [browse, *self.menu.prompts, Prompt(Button.EAST, "Back")])

    def _paint_stage(self, paint: Painter) -> None:
        paint.panel(_VIEW.inflate(20, 20), CREAM, 42, 0)
        if (poster := self._posters[self._index]).done():
            Panel(poster.result(), 32).draw(paint.surface, _VIEW.topleft)
        else:
            paint.panel(_VIEW, self.stage.background, 32, 0)
        for index, character in enumerate(self.stage.characters):
            row, column = divmod(index, 5)
            lift = paint.sway(self.seconds - column * 0.2, 2.4, 4) - self._turned.hop(22)
            centre = pygame.Vector2(column - 2, row - 1) * _CUBE_PITCH + _VIEW.center + (0, lift)
            if not paint.hides(pygame.Rect(0, 0, _CUBE, _CUBE).move_to(center=centre)):
                paint.sprite(cube_art.tile(character, _CUBE), centre)
        for side, x in ((-1, _VIEW.left - 4), (1, _VIEW.right + 4)):
            self.click_presses(
                (x - 70, _VIEW.top, 140, _VIEW.height), Button.LEFT if side < 0 else Button.RIGHT
            )
            paint.disc((x, _VIEW.centery), 46, INK)
            paint.disc((x, _VIEW.centery), 40, GOLD)
            paint.arrow((x + side * paint.sway(self.seconds, 1.2, 3), _VIEW.centery), 52, (side, 0), INK)

    def _paint_place(self, paint: Painter) -> None:
        pill = pygame.Rect(_VIEW.centerx - 130, _VIEW.bottom + 30, 260, 60)
        paint.panel(pill, INK, 30, 0)
        paint.text(f"{self._index + 1} of {len(self.stages)}", pill, 38, WHITE)


def missing_stage(couch: Couch, key: str, stand_in: Stage) -> Notice:
    words = (
        f"You can play on {stand_in.title} for now.\n\n"
        f"For a grown-up: “{key.partition('/')[2]}” is gone or cannot be read. “Choose a stage” says why. "
        "Once it is mended, this game goes on there."
    )
    return Notice(couch, "Your stage needs mending", "🔧", words)


def _explain(error: StageError) -> str:
    return f"{error.path}\n{error.cause[:1].upper()}{error.cause[1:]}."
