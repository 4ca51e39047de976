"""A reward as it is unwrapped, and the card of the one that is nearly won."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import pygame

from game.engine.tween import ease_out, overshoot, span
from game.party.players import Player
from game.party.stickers import Stickers
from game.rules.stickers.page import Page, Reward, RewardKind, Sticker
from game.rules.stickers.pages import PAGES
from game.rules.stickers.places import page_of
from game.rules.stickers.rewards import NextReward
from game.shell.couch import Couch
from game.shell.voice_lines import Call
from game.ui.effects import paint_bouncing, paint_sunburst
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, LILAC, MIST, NIGHT, SAFE, SEATS, SKY, WHITE, mix
from game.ui.sticker_rewards import reward_picture
from game.ui.stickers import askew, silhouette, sticker

SHOWCASE = pygame.Rect(0, 210, 960, 540).move_to(centerx=SAFE.centerx)
_RAYS = mix(LILAC, NIGHT, 0.62)
_NEARLY = 3  # stickers to go
_SPOKEN_TO_GO = {1: Call.ONE_MORE_STICKER, 2: Call.TWO_MORE_STICKERS}


@dataclass(frozen=True)
class _Words:
    title: str
    line: str
    to_go: str  # given how many stickers


_WORDS = {
    RewardKind.HAT: _Words("A new hat!", Call.NEW_HAT, "{} more for a hat!"),
    RewardKind.AVATAR: _Words("A new face!", Call.NEW_AVATAR, "{} more for a new face!"),
    RewardKind.CUBE_SET: _Words("New cubes!", Call.NEW_CUBES, "{} more for new cubes!"),
    RewardKind.STUDIO: _Words("A new studio!", Call.NEW_STUDIO, "{} more for a studio!"),
}


def _won_on(page: Page, stickers: Stickers) -> list[Sticker]:
    return [each for each in stickers.all if each in page.stickers]


class Gift:
    """The stickers that earned it circle a present, which bursts open."""

    def __init__(self, couch: Couch, reward: Reward, players: Sequence[Player]) -> None:
        self.reward = reward
        self.title, self.line = _WORDS[reward.kind].title, _WORDS[reward.kind].line
        self._players = players
        self._page = next(page for page in PAGES if reward in page.rewards)
        self._earned_by = _won_on(self._page, couch.stickers)[: reward.needs]
        painters = (couch.screens_of(game).paint_reward.get(reward.kind) for game in couch.games)
        self._paint_in_its_game = next(filter(None, painters), None)

    @property
    def reason(self) -> str:
        return f"For {self.reward.needs} stickers on the page “{self._page.title}”"

    def paint_wrapped(self, paint: Painter, t: float) -> None:
        still, hub = paint.settings.reduced_motion, pygame.Vector2(SHOWCASE.center)
        for index, each in enumerate(self._earned_by):
            reach, turn = (380, 0.0) if still else (380 * (1 - t**4), 140 * t * t)
            centre = hub + pygame.Vector2(0, -reach).rotate(360 * index / len(self._earned_by) + turn)
            paint.sprite(sticker(each.picture, 120, askew(each.picture)), centre)
        size = 1 if still else overshoot(span(t, 0, 0.25)) + 0.25 * t
        paint.picture("🎁", hub, 340, size, paint.sway(t, 0.28, 12 * t))

    def paint_opened(self, paint: Painter, seconds: float) -> None:
        pop = overshoot(paint.motion(span(seconds, 0, 0.4)))
        paint_sunburst(paint, SHOWCASE.center, 1200, _RAYS, seconds)
        paint.text(self.title, (SAFE.left, SAFE.top, SAFE.width, 136), 116, GOLD, outline=6, scale=pop)
        if self._paint_in_its_game:
            self._paint_in_its_game(paint, self.reward, SHOWCASE, seconds)
        elif self.reward.kind is RewardKind.HAT:
            self._paint_hat(paint, seconds, pop)
        else:
            self._paint_avatar(paint, seconds, pop)
        for index, each in enumerate(self._earned_by):
            x = SAFE.centerx + (index - (len(self._earned_by) - 1) / 2) * 96
            paint.sprite(sticker(each.picture, 72, askew(each.picture)), (x, SHOWCASE.bottom + 72))
        paint.text(self.reason, (SAFE.left, SHOWCASE.bottom + 124, SAFE.width, 60), 40, WHITE, outline=4)

    def _paint_hat(self, paint: Painter, seconds: float, pop: float) -> None:
        """Everybody tries it on."""
        hat = self.reward.picture
        paint.disc((SHOWCASE.centerx, SHOWCASE.top + 130), 132, CREAM, pop)
        paint.picture(hat, (SHOWCASE.centerx, SHOWCASE.top + 130), 190, pop, paint.sway(seconds, 1.4, 8))
        for index, player in enumerate(self._players):
            centre = (SHOWCASE.centerx + (index - (len(self._players) - 1) / 2) * 280, SHOWCASE.bottom - 120)
            worn = seconds > 0.6 + index * 0.15
            paint.disc(centre, 124, SEATS[index])
            paint.disc(centre, 114, CREAM)
            face = replace(player, hat=hat).face if worn else player.face
            paint_bouncing(paint, face, (centre[0], centre[1] + 20), 150, seconds * worn, 0.8, 18)

    def _paint_avatar(self, paint: Painter, seconds: float, pop: float) -> None:
        """It stands on a player's card, between the players' own."""
        card = pygame.Rect(0, 0, 400, 500).move_to(center=SHOWCASE.center)
        spread = 430 * ease_out(paint.motion(span(seconds, 0.1, 0.6)))
        for side, players in ((-1, self._players[::2]), (1, self._players[1::2])):
            for row, player in enumerate(players):
                centre = (card.centerx + side * spread, card.centery + (row - (len(players) - 1) / 2) * 184)
                paint.disc(centre, 86, CREAM)
                paint.picture(player.face, centre, 126)
                paint.arrow((centre[0] - side * 156, centre[1]), 80, (-side, 0))
        paint.panel(card, SKY, 44, rim=WHITE)
        paint.disc((card.centerx, card.top + 196), 168, CREAM, pop)
        paint_bouncing(paint, self.reward.picture, (card.centerx, card.top + 200), 240, seconds, 0.8, 24)
        paint.picture("🎮", (card.centerx, card.bottom - 72), 120)


@dataclass(frozen=True)
class NearlyWon:
    coming: NextReward
    won: Sequence[Sticker]  # on its page
    gaps: Sequence[Sticker]  # some that would do

    @staticmethod
    def of(stickers: Stickers, new: Sequence[Sticker]) -> "NearlyWon | None":
        """Of the nearest, it takes one that these stickers have brought nearer."""
        grown = {page_of(each.picture) for each in new}
        near = (each for each in stickers.nearly_won if each.to_go <= _NEARLY)
        if not (coming := min(near, key=lambda each: (each.to_go, each.page not in grown), default=None)):
            return None
        gaps = [each for each in coming.page.stickers if each.picture not in stickers]
        return NearlyWon(coming, _won_on(coming.page, stickers), gaps[: coming.to_go])

    @property
    def words(self) -> str:
        return _WORDS[self.coming.reward.kind].to_go.format(self.coming.to_go)

    @property
    def lines(self) -> list[str]:
        return [_SPOKEN_TO_GO[self.coming.to_go]] if self.coming.to_go in _SPOKEN_TO_GO else []

    def paint(self, paint: Painter, card: pygame.Rect) -> None:
        paint.panel(card, CREAM, 30, 0)
        y, row = card.top + 70, [*self.won, *self.gaps][-4:]
        for index, each in enumerate(reversed(row)):
            centre = (card.right - 238 - index * 84, y)
            if each in self.gaps:
                paint.sprite(silhouette(each.picture, 68, mix(MIST, NIGHT, 0.3)), centre)
            else:
                paint.sprite(sticker(each.picture, 64, askew(each.picture)), centre)
        paint.arrow((card.right - 164, y), 48, (1, 0), INK)
        paint.sprite(reward_picture(self.coming.reward, 116), (card.right - 76, y))
        paint.text(self.words, (card.left + 16, card.bottom - 64, card.width - 32, 54), 38)
