"""A round opens on a card in its colour, with its title in blocks and its rule acted out."""

from dataclasses import dataclass

import pygame

from game.engine.tween import overshoot, span
from game.match_game.flow.rounds.look import Look
from game.match_game.screens.stages.show.skits import SKIT_SECONDS, Acting
from game.match_game.screens.stages.stage import Announcement
from game.match_game.screens.studio.beats import Beat
from game.match_game.screens.studio.signs import Sign
from game.match_game.screens.studio.studio import Studio
from game.match_game.screens.tiles.entrances import arrival, paint_arriving
from game.match_game.voice_lines import Call
from game.ui.effects import paint_sunburst
from game.ui.painter import Image, Painter, canvas
from game.ui.palette import CREAM, GOLD, INK, SCREEN, WHITE, mix
from game.ui.surface_cache import cached_surfaces

SECRET = Announcement(Sign("Keep it", "Secret!"), Call.KEEP_SECRET, 2.6, "hint", Beat.SECRET)
_CARD = pygame.Rect(0, 110, 1360, 826).move_to(centerx=SCREEN.centerx)
_BLOCK = (92, 124)
_TITLE_Y = 262
_HOLD = 0.6  # seconds for which a skit's ending stays, the first time


def seconds_to_act(look: Look) -> float:
    return len(look.skits) * SKIT_SECONDS + _HOLD


@dataclass(frozen=True)
class Opening:
    studio: Studio
    look: Look

    def paint(self, paint: Painter, sign: Sign) -> None:
        shown, secret = self.studio.timeline.elapsed, self.studio.beat is Beat.SECRET
        self.paint_card(paint, sign, SECRET.line if secret else self.look.line)
        if secret:
            Acting(paint, self.studio, self.look, shown % (2 * SKIT_SECONDS)).paint_secret()
            return
        # The last ending is held for as long as one more skit would take, and then they all begin again.
        skits = self.look.skits
        seconds = shown % ((len(skits) + 1) * SKIT_SECONDS)
        index = min(int(seconds / SKIT_SECONDS), len(skits) - 1)
        Acting(paint, self.studio, self.look, seconds - index * SKIT_SECONDS).paint_skit(skits[index])

    def paint_card(self, paint: Painter, sign: Sign, line: str) -> None:
        look, studio, shown = self.look, self.studio, self.studio.timeline.elapsed
        paint.panel(_CARD, look.colour, 50, 0)
        with paint.clipped(_CARD.inflate(-8, -8)):
            paint_sunburst(
                paint, (_CARD.centerx, 520), 900, mix(look.colour, WHITE, 0.08), studio.seconds + 1
            )
        paint.ring(_CARD.inflate(24, 24), GOLD, 56, 18)
        self._paint_title(paint, sign.words, shown)
        tab = pygame.Rect(0, _CARD.top - 46, 480, 88).move_to(centerx=_CARD.centerx)
        paint.panel(tab, GOLD, 44)
        paint.text(sign.label, tab.inflate(-40, -16).move(0, -4), 54)
        pop = overshoot(paint.motion(span(shown, 0, 0.4)))
        for x, lean in ((_CARD.left + 30, 1), (_CARD.right - 30, -1)):
            paint.disc((x, _CARD.top + 24), 78, GOLD)
            paint.disc((x, _CARD.top + 24), 68, CREAM)
            paint.picture(look.emblem, (x, _CARD.top + 24), 96, pop, lean * paint.sway(shown, 1.2, 10))
        caption = pygame.Rect(_CARD.left + 40, _CARD.bottom - 132, _CARD.width - 80, 104)
        paint.panel(caption, INK, 36, 0)
        paint.text(line, caption.inflate(-40, -28), 44, WHITE)
        studio.host.paint(paint, (1756, 730), 120, studio.seconds)

    def _paint_title(self, paint: Painter, title: str, shown: float) -> None:
        widths = [_BLOCK[0] // 2 if letter == " " else _BLOCK[0] + 6 for letter in title]
        left = _CARD.centerx - sum(widths) / 2
        for index, letter in enumerate(title.upper()):
            if letter != " ":
                wave = paint.sway(shown - index * 0.09, 1.6, 6)
                centre = (left + sum(widths[:index]) + widths[index] / 2, _TITLE_Y + wave)
                arrived = arrival(paint, shown * 0.7, index, len(title))
                middle = (_CARD.centerx, _TITLE_Y)
                paint_arriving(paint, _block(letter), centre, self.look.entrance, arrived, middle)


@cached_surfaces(megabytes=1)
def _block(letter: str) -> Image:
    paint, block = canvas(_BLOCK), pygame.Rect((0, 0), _BLOCK)
    paint.panel(block, CREAM, 20, 10)
    paint.text(letter, block.inflate(-4, -12).move(0, -5), 92, INK)
    return paint.finished()
