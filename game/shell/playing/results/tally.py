"""Tonight's tally: how rivals stand, or what people who play together have piled up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

import pygame
from pygame.typing import Point

from game.engine.wording import word
from game.party.tonight import Side, Tonight
from game.shell.playing.results.outcome import Haul, Outcome, Standing
from game.shell.voice_lines import TALLIES
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MIST, WHITE, Colour
from game.ui.text import width_of
from game.ui.words import counted

_HEIGHT = 92
_FACE = 76  # from one to the next
_PICTURE = 60
_MOST_PICTURES = 9


@dataclass(frozen=True)
class _Words:
    words: str
    size: int = 60
    colour: Colour = GOLD


_Part = _Words | Standing | str  # words, a player's face or a picture


@dataclass(frozen=True)
class Tally:
    parts: Sequence[_Part]  # in a row
    lines: Sequence[str] = ()

    @property
    def words(self) -> str:
        return " ".join(part.words for part in self.parts if isinstance(part, _Words))

    def paint(self, paint: Painter, centre: Point) -> None:
        widths = [_width(part, paint.settings.text_scale) for part in self.parts]
        pill = pygame.Rect(0, 0, sum(widths) + 48, _HEIGHT).move_to(center=centre)
        paint.panel(pill, INK, _HEIGHT // 2, 0, GOLD)
        place = pill.inflate(-48, -12)
        for part, place.width in zip(self.parts, widths, strict=True):
            if isinstance(part, _Words):
                paint.text(part.words, place, part.size, part.colour)
            elif isinstance(part, Standing):
                paint.disc(place.center, 36, part.colour)
                paint.disc(place.center, 30, CREAM)
                paint.picture(part.member.player.face, place.center, 46)
            else:
                paint.picture(part, place.center, _PICTURE - 6)
            place.left = place.right


def _width(part: _Part, text_scale: float) -> int:
    if isinstance(part, _Words):
        return width_of(part.words, round(part.size * text_scale)) + 36
    return _FACE if isinstance(part, Standing) else _PICTURE


def add_to_tally(tonight: Tonight, outcome: Outcome) -> Tally | None:
    """Counts this game, and returns the tally if that says anything."""
    if not outcome.people:
        return None
    sides = outcome.sides
    if len(sides) == 1:
        return _pile(tonight, sides[0], outcome.haul) if outcome.haul else None
    wins = tonight.add_win([*map(_who, sides)], [_who(side) for side in sides if side[0].won])
    ranked = sorted(zip(wins, sides, strict=True), key=lambda each: -each[0])
    label = _Words("Tonight", 36, MIST)
    if len(sides) > 2:
        leaders: Iterable[Sequence[_Part]] = ((side[0], _Words(str(won), 52)) for won, side in ranked if won)
        return Tally([label, *chain(*leaders)]) if sum(wins) > len(outcome.winners) else None
    (most, ahead), (fewest, behind) = ranked
    # The winner has just been named, so a leader is named only after losing.
    name = (
        [word(ahead[0].member.player.name)] if most > fewest and len(ahead) == 1 and not ahead[0].won else []
    )
    score = _Words(f"{most} to {fewest}!" if most > fewest else f"{most} all!")
    spoken = None if outcome.beaten else TALLIES.get((most, fewest))  # it would only rub it in
    return Tally([label, *ahead, score, *behind], [*name, spoken] if spoken else [])


def _pile(tonight: Tonight, side: Sequence[Standing], haul: Haul) -> Tally | None:
    """After one game it would only repeat the prizes."""
    games = tonight.add_haul(_who(side), haul.counts, haul.pictures)
    pictures = [*chain(*games)]
    if len(games) == 1 or not pictures:
        return None
    return Tally(
        [*pictures[-_MOST_PICTURES:], _Words(f"{counted(len(pictures), haul.counts)} tonight!", 48, WHITE)]
    )


def _who(side: Sequence[Standing]) -> Side:
    return frozenset(standing.member.player.id for standing in side)
