"""How the awards are named and shown."""

from collections.abc import Iterable

import pygame

from game.party.players import Player
from game.registration import AwardKind, Game
from game.rules.awards import Award, Feat
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MIST, NIGHT
from game.ui.words import counted

_WINS = AwardKind(Feat.WIN, "🏆", "Champion", "win")
_GAMES = AwardKind(Feat.GAME, "🛋️", "Couch hero", "game")
SIZE = (520, 190)
_MOST_FACES = 6


def award_kinds(games: Iterable[Game[object]]) -> dict[str, AwardKind]:
    """Maps each feat to its award, in the order that they are shown."""
    return {kind.feat: kind for kind in (_WINS, *(kind for game in games for kind in game.awards), _GAMES)}


def paint_award(
    paint: Painter,
    card: pygame.Rect,
    kind: AwardKind,
    award: Award | None,
    players: Iterable[Player],
    seconds: float,
) -> None:
    """With no award, it paints an empty place for one."""
    paint.panel(card, CREAM, 32)
    medal = (card.left + 78, card.centery - 4)
    paint.disc(medal, 64, GOLD if award else MIST)
    paint.disc(medal, 55, NIGHT)
    paint.picture(kind.picture, medal, 76, angle=paint.sway(seconds, 2, 7) if award else 0)
    words = pygame.Rect(card.left + 156, card.top + 10, card.width - 172, 54)
    paint.text(kind.title, words, 42, INK, "left")
    if award is None:
        paint.text("Who will it be?", words.move(0, 76), 32, NIGHT, "left")
        return
    avatars = [player.avatar for player in players if player.id in award.to]
    for index, avatar in enumerate(avatars[:_MOST_FACES]):
        paint.picture(avatar, (words.left + 28 + index * 58, card.top + 98), 56)
    paint.text(
        counted(award.times, kind.counts), (words.left, card.top + 132, words.width, 42), 30, NIGHT, "left"
    )


def paint_award_row(
    paint: Painter, card: pygame.Rect, kind: AwardKind, award: Award, players: Iterable[Player]
) -> None:
    """It is as high as a menu's row. Where many share it, their faces overlap."""
    paint.panel(card, CREAM, 30, 0)
    medal = (card.left + 48, card.centery)
    paint.disc(medal, 39, GOLD)
    paint.disc(medal, 33, NIGHT)
    paint.picture(kind.picture, medal, 46)
    words = pygame.Rect(card.left + 96, card.top + 4, card.width - 226, 46)
    paint.text(kind.title, words, 36, INK, "left")
    paint.text(
        counted(award.times, kind.counts), words.move_to(top=words.bottom - 2, height=40), 28, NIGHT, "left"
    )
    pitch = min(58, 116 // len(award.to))
    for index, avatar in enumerate(player.avatar for player in players if player.id in award.to):
        paint.picture(avatar, (card.right - 44 - index * pitch, card.centery), 56)
