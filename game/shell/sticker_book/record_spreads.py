"""The back of the book: each player's wins and medals, the awards of all time, and head to head."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.engine.wording import recorded, word
from game.party.players import Player
from game.registration import AwardKind, Medal
from game.shell.award_cards import paint_award
from game.shell.sticker_book.paper import print_colour
from game.shell.sticker_book.records import PairRecord, PlayerRecord, Records
from game.shell.sticker_book.spread import BODIES, Item, Look, Spread, in_batches
from game.shell.sticker_book.voice_lines import BookCall
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, GOLD, INK, LILAC, MIST, NIGHT, SIDES, SKY, WHITE, mix
from game.ui.stickers import silhouette, sticker

_PLACES = [
    pygame.Rect(body.left, 96 + row * 198, body.width, 186)
    for body, first_row in zip(BODIES, (1, 0), strict=True)  # the left leaf begins with the title
    for row in range(first_row, 4)
]
_ON_LEFT_LEAF = 3
_WINS = Spread(recorded("Wins and medals"), "🏆", SKY, (), empty=BookCall.NO_PLAYERS)
_AWARDS = Spread(recorded("Awards"), "🎖️", LILAC, ())
_PAIRS = Spread(recorded("Head to head"), "🤝", CORAL, (), empty=BookCall.NO_PAIRS)

Card = Callable[[pygame.Rect], Item]


def record_spreads(records: Records) -> list[list[Spread]]:
    """Gives the spreads of each kind of record."""
    players = (partial(_player_item, each, records.medals) for each in records.players)
    awards = (partial(_award_item, kind, records) for kind in records.award_kinds)
    pairs = (partial(_pair_item, each) for each in records.pairs)
    return [_filled(_WINS, list(players)), _filled(_AWARDS, list(awards)), _filled(_PAIRS, list(pairs))]


def _filled(blank: Spread, cards: Sequence[Card]) -> list[Spread]:
    batches = in_batches(cards, len(_PLACES))
    return [
        replace(
            blank,
            items=[card(place) for card, place in zip(batch, _PLACES, strict=False)],
            count=f"Page {number} of {len(batches)}" if len(batches) > 1 else "",
            paint_behind=partial(_paint_empty_places, blank, _PLACES[len(batch) or _ON_LEFT_LEAF :]),
        )
        for number, batch in enumerate(batches, 1)
    ]


def _player_item(record: PlayerRecord, medals: Sequence[Medal], place: pygame.Rect) -> Item:
    player = record.player
    paint = partial(_paint_player, record, medals)
    name = f"{player.name}: {record.wins}"
    return Item(name, player.avatar, place, paint, says=(word(player.name),), tagged=False)


def _award_item(kind: AwardKind, records: Records, place: pygame.Rect) -> Item:
    def paint(paint: Painter, place: pygame.Rect, look: Look) -> None:
        award, players = records.awards.get(kind.feat), (each.player for each in records.players)
        paint_award(paint, _paint_card(paint, place, look), kind, award, players, look.seconds)

    return Item(kind.title, kind.picture, place, paint, says=(word(kind.title),), tagged=False)


def _pair_item(record: PairRecord, place: pygame.Rect) -> Item:
    (first, second), wins = record.players, record.wins
    name = f"{first.name} {wins[0]}, {second.name} {wins[1]}"
    says = (word(first.name), word(second.name))
    return Item(name, _PAIRS.picture, place, partial(_paint_pair, record), says=says, tagged=False)


def _paint_empty_places(spread: Spread, places: Sequence[pygame.Rect], paint: Painter) -> None:
    for place in places:
        paint.ring(place, print_colour(spread.colour), 32, 4)
        paint.sprite(silhouette(spread.picture, 84, print_colour(spread.colour)), place.center)


def _paint_card(paint: Painter, place: pygame.Rect, look: Look) -> pygame.Rect:
    """Returns where it lies."""
    card = place.move(0, -look.lift // 2)
    if look.focused:
        paint.panel(card.inflate(18, 18), INK, 41, 0)
        paint.panel(card.inflate(8, 8), WHITE, 36, 0)
    paint.panel(card, CREAM, 32)
    return card


def _paint_player(
    record: PlayerRecord, medals: Sequence[Medal], paint: Painter, place: pygame.Rect, look: Look
) -> None:
    card = _paint_card(paint, place, look)
    paint.sprite(sticker(record.player.face, 112, 5), (card.left + 92, card.centery))
    paint.text(record.player.name, (card.left + 184, card.top + 12, 350, 70), 54, INK, "left")
    paint.picture("🏆", (card.right - 90, card.top + 56), 76)
    paint.text(f"{record.wins:,}", (card.right - 164, card.top + 98, 148, 64), 54, INK)
    pitch = min(58, 350 // max(1, len(medals)))
    for index, medal in enumerate(medals):
        centre = (card.left + 210 + index * pitch, card.top + 122)
        paint.disc(centre, 27, GOLD if medal in record.medals else mix(MIST, CREAM, 0.6))
        if medal in record.medals:
            paint.picture(medal.picture, centre, 40)
        else:
            paint.sprite(silhouette(medal.picture, 36, MIST), centre)


def _paint_pair(record: PairRecord, paint: Painter, place: pygame.Rect, look: Look) -> None:
    card = _paint_card(paint, place, look)
    for seat, side in enumerate((-1, 1)):
        _paint_rival(paint, record.players[seat], card.centerx + side * 252, card)
        plate = pygame.Rect(0, card.top + 18, 132, 86).move_to(centerx=card.centerx + side * 74)
        paint.panel(plate, SIDES[seat], 22, 6)
        paint.text(f"{record.wins[seat]:,}", plate.inflate(-12, -8).move(0, -3), 64, INK)
    paint.picture("🔮", (card.centerx - 62, card.top + 137), 44)
    paint.text(f"{record.matches:,}", (card.centerx - 30, card.top + 114, 160, 48), 38, NIGHT, "left")


def _paint_rival(paint: Painter, player: Player, x: int, card: pygame.Rect) -> None:
    paint.sprite(sticker(player.face, 84, 4), (x, card.top + 68))
    paint.text(player.name, (x - 95, card.top + 120, 190, 44), 34, INK)
