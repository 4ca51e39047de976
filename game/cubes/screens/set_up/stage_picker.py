"""Browses the stages, and copies one for the family to edit."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

import pygame

from game import background
from game.cubes.art import scenery
from game.cubes.stages import Stage, StageError, all_stages, built_in_stages, copy_stage
from game.engine.input.actions import Device
from game.engine.tween import Tween
from game.engine.wording import word
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import SIDEWAYS, Offer, Stepper, back_offer
from game.resources.photos import prune_cache
from game.resources.pictures import ImageFile
from game.shell.couch import Couch
from game.shell.dialogs.notice import Notice
from game.shell.menu import PITCH, MenuScreen
from game.shell.photos.album_screen import PICTURE, TITLE, AlbumScreen
from game.ui import cube_art
from game.ui.painter import Image, Painter
from game.ui.palette import CREAM, GOLD, INK, SAFE, WHITE

_VIEW = pygame.Rect(SAFE.left + 50, 220, 1024, 576)
_ARROWS = (_VIEW.left - 4, _VIEW.right + 4)
_MENU = pygame.Rect(1246, _VIEW.top - 10, SAFE.right - 1246, 3 * PITCH)
_ABOUT = pygame.Rect(_MENU.left, _MENU.bottom + 10, _MENU.width, _VIEW.bottom - _MENU.bottom)
_CUBE = 136
_CUBE_PITCH = 156

_Listing = tuple[tuple[Stage, ...], tuple[StageError, ...]]


def _read_all() -> _Listing:
    stages, errors = all_stages()
    pictures = (character.picture for stage in stages for character in stage.characters)
    if not errors:  # or a stage that is being mended would lose its squares
        prune_cache([picture for picture in pictures if isinstance(picture, ImageFile)])
    return stages, errors


def _copy_and_read(stage: Stage) -> tuple[_Listing, Path]:
    path = copy_stage(stage)
    return _read_all(), path


class StagePicker(MenuScreen):
    """On a choice it closes itself, then calls `chosen`."""

    def __init__(
        self,
        couch: Couch,
        current: Stage,
        chosen: Callable[[Stage], None],
        cast: Callable[[Stage], Stage] = lambda stage: stage,
    ) -> None:
        """`cast` gives a stage with whoever will be on its cubes."""
        super().__init__(couch, _MENU)
        self._current = current
        self._chosen = chosen
        self._cast = cast
        self._turned = Tween(self.settings, 0.25)
        self._posters: dict[int, Future[Image]] = {}
        self._copying = False
        self._replies = background.Replies()
        self.stages = built_in_stages()
        self.errors: tuple[StageError, ...] = ()
        if current.key not in (stage.key for stage in self.stages):
            self.stages += (current,)
        self._show([stage.key for stage in self.stages].index(current.key))
        self._read_stages()

    @property
    def stage(self) -> Stage:
        return self.stages[self._index]

    @property
    def reading(self) -> bool:
        """The family's own stages join the list when they have been read."""
        return self._replies.waiting

    @property
    def focus_lines(self) -> tuple[str, ...]:
        return word(self.stage.title), *super().focus_lines

    def resume(self) -> None:
        self._show(self._index)

    def _read_stages(self) -> None:
        self._replies.expect(background.stages.submit(_read_all), lambda read: self._list(*read.result()))

    def _list(
        self, stages: tuple[Stage, ...], errors: tuple[StageError, ...], show: Path | None = None
    ) -> None:
        paths, wanted = [stage.path for stage in stages], show or self.stage.path
        for index in [index for index in self._posters if stages[index : index + 1] != (self.stages[index],)]:
            self._posters.pop(index).cancel()
        self.stages, self.errors = stages, errors
        self._show(paths.index(wanted) if wanted in paths else 0)

    def _show(self, index: int) -> None:
        self._index = index % len(self.stages)
        self._characters = self._cast(self.stage).characters
        self._order_posters([(index + step) % len(self.stages) for step in (0, 1, -1)])

    def _order_posters(self, wanted: list[int]) -> None:
        """They are made off the frame, and the neighbours' before anybody asks."""
        for index in self._posters.keys() - wanted:
            self._posters.pop(index).cancel()
        for index in wanted:
            if index not in self._posters:
                self._posters[index] = background.pictures.submit(
                    scenery.poster, self.stages[index], _VIEW.size
                )

    def rows(self) -> list[Offer]:
        rows = [
            Offer("Play here!", "🚦", self._choose, "These 15 will be on the cubes."),
            Offer("Copy this stage", "🎨", self._copy, "Make your own scenery, with a grown-up."),
        ]
        if self.errors:
            about = "Some of your own stages cannot be played. See which, and why."
            rows.append(Offer(f"{len(self.errors)} to mend", "🔧", self._list_errors, about))
        about = "Put your family, your friends and your pets on the cubes!"
        return [*rows, Offer(TITLE, PICTURE, self.opens(AlbumScreen), about)]

    def _choose(self) -> None:
        self._order_posters([self._index])
        self.stack.pop()
        self._chosen(self.stage)

    def _copy(self) -> None:
        if not self._copying:
            self._copying = True
            self._replies.expect(background.stages.submit(_copy_and_read, self.stage), self._copied)

    def _copied(self, copying: Future[tuple[_Listing, Path]]) -> None:
        self._copying = False
        try:
            listing, path = copying.result()
        except StageError as error:
            self.audio.play("refuse")
            self.stack.push(Notice(self.couch, "No copy was made", "🚧", _explain(error)))
            return
        self._list(*listing, path)
        words = (
            f"Your copy is here:\n\n{path}\n\n"
            "Open it in the free map editor Tiled, change it and save. Then go to “Choose a stage” again."
        )
        self.stack.push(Notice(self.couch, "Copied!", "🎨", words))

    def _list_errors(self) -> None:
        self.stack.push(Notice(self.couch, "Stages to mend", "🔧", "\n\n".join(map(_explain, self.errors))))

    @property
    def heading(self) -> Heading:
        return Heading("Choose a stage", says=())

    def offers(self, device: Device) -> list[Entry]:
        left, right = (pygame.Rect(x - 70, _VIEW.top, 140, _VIEW.height) for x in _ARROWS)
        others = Stepper(
            "Other stages",
            "🗺️",
            step=self._turn,
            value=self.stage.title,
            pair=SIDEWAYS,
            place=right,
            back_place=left,
        )
        return [others, self.listing, back_offer(self._leave)]

    def _turn(self, by: int) -> None:
        self._show(self._index + by)
        self._turned.start()

    def _leave(self) -> None:
        self._order_posters([self._index])
        scenery.prepare(self._current)
        self.stack.pop()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._turned.update(dt)
        self._replies.deliver()

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paint.text(self.stage.title, (_VIEW.left, SAFE.top + 10, _VIEW.width, 124), 92, GOLD, outline=6)
        self._paint_stage(paint)
        self._paint_place(paint)
        self.paint_menu(paint)
        paint.panel(_ABOUT, CREAM, 36)
        paint.text(self.row.about, _ABOUT.inflate(-56, -36), 38)

    def _paint_stage(self, paint: Painter) -> None:
        paint.panel(_VIEW.inflate(20, 20), CREAM, 42, 0)
        if (poster := self._posters[self._index]).done():
            paint.image(scenery.with_round_corners(poster.result(), 32), _VIEW.topleft)
        else:
            paint.panel(_VIEW, self.stage.background, 32, 0)
        for index, character in enumerate(self._characters):
            row, column = divmod(index, 5)
            lift = paint.sway(self.seconds - column * 0.2, 2.4, 4) - self._turned.hop(22)
            centre = pygame.Vector2(column - 2, row - 1) * _CUBE_PITCH + _VIEW.center + (0, lift)
            paint.sprite(cube_art.tile(character, _CUBE), centre)
        for side, x in zip((-1, 1), _ARROWS, strict=True):
            paint.disc((x, _VIEW.centery), 46, INK)
            paint.disc((x, _VIEW.centery), 40, GOLD)
            paint.arrow((x + side * paint.sway(self.seconds, 1.2, 3), _VIEW.centery), 52, (side, 0), INK)

    def _paint_place(self, paint: Painter) -> None:
        pill = pygame.Rect(_VIEW.centerx - 130, _VIEW.bottom + 30, 260, 60)
        paint.panel(pill, INK, 30, 0)
        paint.text(f"{self._index + 1} of {len(self.stages)}", pill, 38, WHITE)
        if self.reading and self.seconds > 0.3:
            paint.picture("⏳", (pill.right + 50, pill.centery), 52, angle=paint.sway(self.seconds, 1, 20))
            words = "Copying…" if self._copying else "Finding yours…"
            paint.text(words, (pill.right + 90, pill.top, 300, pill.height), 34, WHITE, "left", outline=3)


def missing_stage(couch: Couch, key: str, stand_in: Stage) -> Notice:
    words = (
        f"You can play on {stand_in.title} for now.\n\n"
        f"For a grown-up: “{key.partition('/')[2]}” is gone or cannot be read. “Choose a stage” says why. "
        "Once it is mended, this game goes on there."
    )
    return Notice(couch, "Your stage needs mending", "🔧", words)


def _explain(error: StageError) -> str:
    return f"{error.path}\n{error.cause[:1].upper()}{error.cause[1:]}."
