"""Tells the players whose turn it is, how the match stands, and why a press was refused."""

import pygame

from game.cubes import flow
from game.cubes.flow import Phase
from game.cubes.screens.table.table import Table
from game.engine.input.actions import Button, Via
from game.engine.tween import Tween
from game.party.players import PHONE_PICTURE
from game.rules.cubes.board import PUSHES_BEFORE_REMIX, HouseRules
from game.rules.cubes.match import Match
from game.shell.playing.play import PlayScene
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, SAFE, WHITE
from game.ui.prompts import BAR

_BETWEEN_CARDS = BAR.inflate(-540, 0)
_BETWEEN_HAMMERS = BAR.inflate(-972, 0)
HELP_BAR = _BETWEEN_CARDS.move(0, -84)  # a passing note takes its place
_NOTE = pygame.Rect(490, BAR.top - 90, 940, 76)
BIG_BUTTONS = {Phase.OPENING: ("Push out the corner", "👉"), Phase.CALLING: ("MATCH!", "📣")}


def main_bar(house: HouseRules) -> pygame.Rect:
    return _BETWEEN_HAMMERS if house.hammers else _BETWEEN_CARDS


class Guide:
    def __init__(self, scene: PlayScene, table: Table) -> None:
        self._scene = scene
        self._table = table
        self._note = ("", "")
        self._noting = Tween(scene.settings, 2.5)
        self._nudge = Tween(scene.settings, 0.4)

    @property
    def shows_note(self) -> bool:
        return self._noting.running

    def say(self, picture: str, words: str) -> None:
        self._note = (picture, words)
        self._noting.start()

    def hush(self) -> None:
        self._noting.t = 1.0

    def not_your_turn(self) -> None:
        self.say("⏳", "Wait for your turn")
        self._nudge.start()

    def update(self, dt: float) -> None:
        self._noting.update(dt)
        self._nudge.update(dt)

    def paint_turn(self, paint: Painter, state: flow.State) -> None:
        seat, table = state.to_act, self._table
        if seat is None or table.edge_on:  # there, the players' own cards say it
            return
        if state.phase is Phase.PUSHING:
            thinking = table.seats[seat].player.computer
            table.paint_heading(
                paint, f"{table.name(seat)} thinks…" if thinking else f"{table.name(seat)}'s push!"
            )
            return
        if state.phase is Phase.OPENING:
            table.paint_heading(paint, f"{table.name(seat)} starts!")
            self._point_at_corner(paint, state.match, seat)
        else:
            table.paint_heading(paint, "Five in a line!")
        self._paint_big_button(paint, state, seat)

    def paint_notes(self, paint: Painter, state: flow.State) -> None:
        """Paints how the match stands, any passing note, and in place of a phone's prompts where to look."""
        if state.to_act is None:
            return
        self._paint_status(paint, state.match)
        if self._scene.seats[state.to_act].device and self._scene.audience.via is Via.PHONE:
            bar = _BETWEEN_HAMMERS.inflate(-140, 0)
            paint.panel(bar, INK, bar.height // 2, 0)
            words = paint.text(
                "Play on your phone", (bar.left + 80, bar.top + 10, bar.width - 110, 48), 32, WHITE
            )
            paint.picture(PHONE_PICTURE, (words.left - 36, bar.centery), 44)
        if self.shows_note:
            paint_note(paint, *self._note, self._nudge.shake(14))

    def _point_at_corner(self, paint: Painter, match: Match, seat: int) -> None:
        rect = self._table.grid_for(seat).rect(match.corner)
        paint.ring(rect.inflate(26, 26), WHITE, 30, 12)
        finger = (rect.right + 72 + paint.sway(self._scene.seconds, 0.9, 10), rect.centery)
        paint.disc(finger, 54, INK)
        paint.picture("👈", finger, 80)

    def _paint_big_button(self, paint: Painter, state: flow.State, seat: int) -> None:
        table, member = self._table, self._scene.seats[seat]
        card = pygame.Rect(0, 0, table.column.width - 40, 470)
        card.midtop = (table.column.centerx, table.column.top + 96)
        paint.panel(card, INK, 36, 0)
        paint.disc((card.centerx, card.top + 100), 76, CREAM)
        paint.picture(member.player.face, (card.centerx, card.top + 100), 116)
        if member.device:
            scale = 2 + paint.sway(self._scene.seconds, 0.9, 0.15)
            self._scene.audience.paint_press(paint, Button.SOUTH, (card.centerx, card.top + 255), scale)
        else:
            paint.picture("💭", (card.centerx, card.top + 255), 100)
        calling, (label, _) = state.phase is Phase.CALLING, BIG_BUTTONS[state.phase]
        paint.text(label, (card.left + 12, card.top + 325, card.width - 24, 104), 68 if calling else 40, GOLD)
        if calling:
            track = pygame.Rect(card.left + 40, card.bottom - 36, card.width - 80, 14)
            paint.fill(track, NIGHT)
            track.width = round(track.width * state.call_seconds_left / flow.SECONDS_TO_CALL)
            paint.fill(track, GOLD)

    def _paint_status(self, paint: Painter, match: Match) -> None:
        if match.line:
            return
        to_remix = PUSHES_BEFORE_REMIX - match.pushes
        soon = match.house.remix and to_remix <= 10
        picture, words = ("🔀", f"Remix in {to_remix}") if soon else ("🖐️", "Line up five")
        pill = pygame.Rect(self._table.column.left + 10, SAFE.top, self._table.column.width - 20, 72)
        paint.panel(pill.inflate(12, 12), INK, 42, 0)
        paint.panel(pill, CREAM, 36, 0)
        paint.picture(picture, (pill.left + 46, pill.centery), 48)
        paint.text(words, (pill.left + 76, pill.top + 8, pill.width - 96, 56), 36)


def paint_note(paint: Painter, picture: str, words: str, shake: int = 0) -> None:
    box = _NOTE.move(shake, 0)
    paint.panel(box, CREAM, 38, 0)
    place = paint.text(words, (box.left + 90, box.top + 6, box.width - 120, 64), 38)
    paint.picture(picture, (place.left - 40, box.centery), 50)
