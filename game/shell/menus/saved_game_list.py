"""The games that are not finished, to choose one and go on with it."""

from datetime import datetime
from functools import partial

import pygame

from game.engine.input.actions import Action
from game.shell.couch import Couch
from game.shell.menu_screen import MenuScreen
from game.shell.phone_views import BACK
from game.shell.voice_lines import word
from game.ui.backdrop import menu_backdrop
from game.ui.menu import PITCH, Item
from game.ui.painter import Painter
from game.ui.palette import GOLD, SAFE, WHITE
from game.ui.words import day_of, few_names, moment_of

TITLE = "Saved games"
PICTURE = "🔖"
_ROWS = pygame.Rect(SAFE.left + 10, 204, SAFE.width - 60, 6 * PITCH)


class SavedGameList(MenuScreen):
    phone_picture = PICTURE

    def __init__(self, couch: Couch) -> None:
        """Open it only while there is a saved game."""
        super().__init__(couch)
        now = datetime.now()
        self._spoken: dict[Item, tuple[str, ...]] = {}
        for key, saved in couch.saves.newest_first:
            game, names = couch.game_of(saved.position), [each.name for each in saved.known_by]
            played = datetime.fromtimestamp(saved.played_at)
            row = Item(
                few_names(names),
                game.picture,
                partial(couch.continue_game, key, saved),
                about=f"Continue {game.title}",
                faces=tuple(each.avatar for each in saved.known_by),
                details=(saved.position.score, moment_of(played, now)),
            )
            self._spoken[row] = tuple(map(word, (row.about, *names, day_of(played, now))))
        self.menu = self.make_menu(lambda: list(self._spoken), _ROWS)

    @property
    def title_lines(self) -> tuple[str, ...]:
        return (word(TITLE),)

    @property
    def focus_lines(self) -> tuple[str, ...]:
        return next(lines for row, lines in self._spoken.items() if row is self.menu.focused)

    def handle(self, action: Action) -> None:
        # From the title screen nobody has joined yet, and any pad may choose.
        if not (self.party.people and self.is_newcomer(action)):
            super().handle(action)

    def paint(self, paint: Painter) -> None:
        paint.surface.blit(menu_backdrop())
        heading = paint.text(TITLE, (SAFE.left, SAFE.top, SAFE.width, 140), 108, GOLD, outline=6)
        paint.picture(PICTURE, (heading.left - 80, heading.centery), 100)
        self.menu.draw(paint)
        caption = (SAFE.left, _ROWS.bottom + 10, SAFE.width, 80)
        paint.text(self.menu.focused.about, caption, 56, WHITE, outline=4)
        self.show_prompts(paint, [*self.menu.prompts, BACK])
