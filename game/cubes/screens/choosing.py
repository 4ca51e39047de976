"""Choose your cards: three pairs each, and one secret press."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.cubes import flow
from game.cubes.screens.table import Table
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button, is_phone
from game.party.players import PHONE_PICTURE
from game.rules.cubes.grid import SEATS
from game.rules.cubes.match import Cards
from game.shell.playing.old_play import OldPlayScene
from game.shell.playing.secret_pick import SecretPick
from game.ui import cube_art
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, LILAC, MINT, SAFE, SIDES
from game.ui.prompts import Prompt, glyph

# Not the bottom button: that one skipped the last celebration, and may still be being pressed.
BUTTONS = (Button.WEST, Button.NORTH, Button.EAST)
CHOOSE = Prompt(BUTTONS, "Choose your cards", "🃏")
PAIR_COLOURS = (MINT, GOLD, LILAC)  # the same on a phone
_CARD = (164, 220)
_PLACES = ((-204, 470), (0, 136), (204, 470))  # as their buttons lie


def paint_choosing(paint: Painter, scene: OldPlayScene, table: Table, state: flow.State) -> None:
    """Nothing here depends on which pair anybody took."""
    table.scenery.paint_dimmed(paint)
    paint.text("Choose your cards in secret!", (SAFE.left, SAFE.top, SAFE.width, 110), 84, GOLD, outline=6)
    for seat, pairs in zip(SEATS, state.offers or (), strict=True):
        side = pygame.Rect(SAFE.centerx + 14 if seat else SAFE.left, 176, SAFE.width // 2 - 14, 772)
        member = scene.seats[seat]
        inside = side.inflate(-24, -32).move(0, -4)
        paint.panel(side, SIDES[seat], 36, under=[inside])
        paint.panel(inside, INK, 28, 0)
        paint.disc((side.left + 116, side.top + 116), 80, CREAM)
        paint.picture(member.player.face, (side.left + 116, side.top + 116), 120)
        sharer_first = seat and 0 in state.to_choose and member.device == scene.seats[0].device
        waited_for = seat in state.to_choose and not sharer_first
        sign = "⏳" if sharer_first else "💭" if waited_for else "✅"
        paint.picture(sign, (side.right - 116, side.top + 116 + paint.sway(scene.seconds, 1.4, 6)), 120)
        clicks = waited_for and seat in scene.pointer_seats
        if clicks and not scene.alone:
            scene.clickable(side, partial(_choose_in_secret, scene, table, seat, pairs))
            paint.text(
                "Click here, then choose in secret",
                (side.left + 30, side.bottom - 96, side.width - 60, 60),
                38,
                GOLD,
            )
        if waited_for and is_phone(member.device):
            box = (side.left + 110, side.bottom - 116, side.width - 140, 70)
            words = paint.text("Choose on your phone", box, 48, GOLD)
            paint.picture(PHONE_PICTURE, (words.left - 50, words.centery), 70)
        for pair, button, (dx, dy) in zip(pairs, BUTTONS, _PLACES, strict=True):
            x, y = side.centerx + dx, side.top + dy + 20
            both = pygame.Rect(0, 0, 2 * _CARD[0] + 34, _CARD[1] + 28).move_to(center=(x, y))
            paint.panel(both, PAIR_COLOURS[BUTTONS.index(button)], 30, 0)
            for index, character in enumerate(pair):
                card = cube_art.card(table.stage.characters[character], SIDES[seat], _CARD)
                paint.sprite(card, (x + (index - 0.5) * (_CARD[0] + 6), y))
            if clicks and scene.alone:
                scene.click_presses(both, button)
            if member.device and waited_for and not is_phone(member.device):
                paint.sprite(glyph(button, scene.layouts([member.device])), (x, y + 172), 1.5)
    if scene.devices:
        scene.show_prompts(paint, [CHOOSE, Prompt(Button.START, "Pause")], scene.devices)


def _choose_in_secret(scene: OldPlayScene, table: Table, seat: int, pairs: Sequence[Cards]) -> None:
    def paint_pair(pair: Cards, paint: Painter, box: pygame.Rect) -> None:
        for index, character in enumerate(pair):
            card = cube_art.card(table.stage.characters[character], SIDES[seat], _CARD)
            paint.sprite(card, (box.centerx + (index - 0.5) * (_CARD[0] + 6), box.centery))

    choices = [
        (partial(paint_pair, pair), partial(scene.press, button))
        for pair, button in zip(pairs, BUTTONS, strict=True)
    ]
    calls = (Call.LOOK_AWAY, Call.LOOK_NOW)
    scene.stack.push(SecretPick(scene.couch, scene.seats[seat], CHOOSE.label, choices, calls))


def paint_offers(paint: Painter, table: Table, seat: int, pairs: Sequence[Cards]) -> None:
    """In the place of that player's cards: the three pairs, one of which they hold."""
    area = table.card_area(seat)
    pitch = area.width // len(pairs)
    for place, pair in enumerate(pairs):
        column = pygame.Rect(area.left + place * pitch + 2, area.top, pitch - 4, area.height)
        paint.panel(column, CREAM, 18, 0)
        for index, character in enumerate(pair):
            tile = cube_art.tile(
                table.stage.characters[character], min(column.width, column.height // 2) - 10
            )
            paint.still(tile, (column.centerx, column.top + column.height * (0.26 + index * 0.48)))
