"""A player's face and name over what they have done, so that two with one name can be told apart."""

import pygame

from game.party.profile import Profile
from game.resources.pictures import Hatted
from game.rules.awards import Feat
from game.shell.menu import paint_button
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK, MIST, WHITE
from game.ui.words import counted

_LINE = 42


def history(profile: Profile) -> tuple[str, str, str]:
    games = profile.feats.get(Feat.GAME, 0)
    return counted(profile.wins, "win"), counted(len(profile.medals), "medal"), counted(games, "game")


def paint_card(paint: Painter, card: pygame.Rect, profile: Profile, lines: int, lit: bool = False) -> None:
    """It shows that many lines of their history."""
    paint_button(paint, card, lit)
    words = pygame.Rect(card.left + 12, card.bottom - 10 - lines * _LINE, card.width - 24, _LINE)
    name = pygame.Rect(words.left, words.top - 52, words.width, 52)
    centre, radius = (card.centerx, (card.top + 12 + name.top) // 2), (name.top - card.top - 16) // 2
    paint.disc(centre, radius, CREAM)
    face = Hatted(profile.avatar, profile.hat) if profile.hat else profile.avatar
    paint.picture(face, centre, round(radius * 1.5))
    paint.text(profile.name, name, 40, INK if lit else WHITE)
    for row, line in enumerate(history(profile)[:lines]):
        paint.text(line, words.move(0, row * _LINE), 30, INK if lit else MIST)
