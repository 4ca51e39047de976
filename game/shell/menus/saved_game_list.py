"""The games that are not finished, to choose one and go on with it."""

from datetime import datetime
from functools import partial

import pygame

from game.engine.wording import word
from game.offers.heading import Heading
from game.offers.offer import Offer, OnPhone
from game.shell.couch import Couch, Role
from game.shell.menu import PITCH, MenuScreen, TableRow
from game.ui.painter import Painter
from game.ui.palette import GOLD, SAFE, WHITE
from game.ui.words import day_of, few_names, moment_of

TITLE = "Saved games"
PICTURE = "🔖"
_ROWS = pygame.Rect(SAFE.left + 10, 204, SAFE.width - 60, 6 * PITCH)


class SavedGameList(MenuScreen):
    role = Role.BETWEEN_GAMES

    def __init__(self, couch: Couch) -> None:
        """Open it only while there is a saved game."""
        super().__init__(couch, _ROWS)
        now = datetime.now()
        self._rows: list[Offer] = []
        for key, saved in couch.saves.newest_first:
            game, names = couch.game_of(saved.position), [each.name for each in saved.known_by]
            played = datetime.fromtimestamp(saved.played_at)
            about, details = f"Continue {game.title}", (saved.position.score, moment_of(played, now))
            faces = tuple(each.avatar for each in saved.known_by)
            row = TableRow(
                few_names(names),
                game.picture,
                partial(couch.continue_game, key, saved),
                about,
                faces=faces,
                details=details,
                says=tuple(map(word, (about, *names, day_of(played, now)))),
                on_phone=OnPhone(badge=faces[0], title=" · ".join(details)),
            )
            self._rows.append(row)

    @property
    def heading(self) -> Heading:
        return Heading(TITLE, PICTURE)

    def rows(self) -> list[Offer]:
        return self._rows

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        heading = paint.text(TITLE, (SAFE.left, SAFE.top, SAFE.width, 140), 108, GOLD, outline=6)
        paint.picture(PICTURE, (heading.left - 80, heading.centery), 100)
        self.paint_menu(paint)
        caption = (SAFE.left, _ROWS.bottom + 10, SAFE.width, 80)
        paint.text(self.row.about, caption, 56, WHITE, outline=4)
