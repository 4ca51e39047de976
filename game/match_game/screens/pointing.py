"""Answers under a mouse or a finger. Only somebody who plays alone picks on the wall itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from game.engine.input.actions import Button
from game.match_game.flow import View
from game.match_game.voice_lines import Call
from game.rules.match_game.questions import Answer
from game.shell.playing.old_play import OldPlayScene
from game.shell.playing.secret_pick import SecretPick
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD
from game.ui.prompts import BAR

_OFFER = pygame.Rect(BAR.right - 330, BAR.top, 330, BAR.height)


@dataclass(frozen=True)
class Tile:
    answer: Answer
    rect: pygame.Rect
    presses: tuple[Button, ...]  # that pick it on a pad


def picker(state: View, seats: Sequence[int]) -> int | None:
    """Which of one device's seats its pick would be for."""
    if turn := next((turn for turn in state.open_turns if turn.on_pad in seats), None):
        return turn.seat if turn.begun and not turn.writing else None
    holder = next((seat for seat in seats if not state.options.seats[seat].guest), None)
    return holder if state.current.together else None


def is_called(state: View, seats: Sequence[int]) -> bool:
    """Whether somebody must say that they now have this device."""
    return any(turn.on_pad in seats and not turn.begun for turn in state.open_turns)


def offer_tiles(paint: Painter, scene: OldPlayScene, state: View, seat: int, tiles: Sequence[Tile]) -> None:
    if scene.alone or state.current.practice:
        for tile in tiles:
            scene.clickable(tile.rect, partial(_pick, scene, tile))
            if scene.pointer.over(tile.rect):
                paint.ring(tile.rect.inflate(14, 14), GOLD, 30, 9)
    elif tiles and not state.current.hands[seat]:
        ask = partial(_pick_in_secret, scene, state, seat, tiles)
        scene.clickable(tiles[0].rect.unionall([tile.rect for tile in tiles]), ask)
        scene.clickable(_OFFER, ask)
        paint.panel(_OFFER, GOLD, _OFFER.height // 2, 0)
        paint.disc((_OFFER.left + 36, _OFFER.centery), 29, CREAM)
        paint.picture(scene.seats[seat].player.face, (_OFFER.left + 36, _OFFER.centery), 44)
        paint.text("Pick in secret", (_OFFER.left + 72, _OFFER.top + 8, _OFFER.width - 92, 52), 34)


def room_for_prompts(scene: OldPlayScene) -> pygame.Rect:
    """The part of the prompt bar that the offer of a secret pick leaves."""
    if scene.alone or not scene.pointer_seats:
        return BAR
    return pygame.Rect(BAR.topleft, (BAR.width - _OFFER.width - 12, BAR.height))


def _pick(scene: OldPlayScene, tile: Tile) -> None:
    for button in tile.presses:
        scene.press(button)


def _pick_in_secret(scene: OldPlayScene, state: View, seat: int, tiles: Sequence[Tile]) -> None:
    choices = [(partial(_paint_answer, tile.answer), partial(_pick, scene, tile)) for tile in tiles]
    calls = (Call.OTHERS_AWAY, Call.LOOK_NOW)
    scene.stack.push(SecretPick(scene.couch, scene.seats[seat], state.current.question.text, choices, calls))


def _paint_answer(answer: Answer, paint: Painter, box: pygame.Rect) -> None:
    if answer.picture:
        paint.picture(answer.picture, (box.left + 64, box.centery), 120)
        box = pygame.Rect(box.left + 136, box.top, box.width - 136, box.height)
    paint.text(answer.text, box, 48)
