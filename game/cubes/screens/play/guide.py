"""Tells the players whose turn it is, how the match stands, and why a press was refused."""

import pygame

from game.cubes import flow
from game.cubes.flow import Phase
from game.cubes.screens.table.spotlight import NOTE, Spotlight, paint_note
from game.cubes.screens.table.table import Table
from game.engine.input.actions import MOUSE, Button, Via
from game.engine.tween import Tween
from game.party.players import PHONE_PICTURE, Member
from game.rules.cubes.board import PUSHES_BEFORE_REMIX
from game.rules.cubes.match import Match
from game.shell.playing.play import PlayScene
from game.shell.voice_lines import Call as ShellCall
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, SAFE, WHITE
from game.ui.prompts import BAR

PROMPTS = BAR.inflate(-540, 0)  # between the cards
BIG_BUTTONS = {Phase.OPENING: ("Push out the corner", "👉"), Phase.CALLING: ("MATCH!", "📣")}
_REMIX_WARNING = 10  # pushes


class Guide:
    def __init__(self, scene: PlayScene, table: Table) -> None:
        self._scene = scene
        self._table = table
        self._note = ("", "")
        self._noting = Tween(scene.settings, 2.5)
        self._nudge = Tween(scene.settings, 0.4)
        self.pad_comes_from: Member | None = None  # on this turn

    def say(self, picture: str, words: str) -> None:
        self._note = (picture, words)
        self._noting.start()

    def hush(self) -> None:
        self._noting.t, self.pad_comes_from = 1.0, None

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

    def paint_notes(self, paint: Painter, state: flow.State, spotlight: Spotlight | None) -> None:
        """Paints the count to a remix, any note, and in place of a phone's prompts where to look."""
        if state.to_act is None:
            return
        self._paint_remix_count(paint, state.match)
        if self._scene.seats[state.to_act].device and self._scene.audience.via is Via.PHONE:
            bar = PROMPTS.move_to(width=620, centerx=PROMPTS.centerx)
            paint.panel(bar, INK, bar.height // 2, 0)
            words = paint.text(
                "Play on your phone", (bar.left + 80, bar.top + 10, bar.width - 110, 48), 32, WHITE
            )
            paint.picture(PHONE_PICTURE, (words.left - 36, bar.centery), 44)
        if self._noting.running:
            paint_note(paint, *self._note, self._nudge.shake(14))
        elif spotlight and not self._table.edge_on:
            spotlight.paint_note(paint, self._table.stage)
        elif self.pad_comes_from:
            self._paint_passing(paint, self.pad_comes_from, self._scene.seats[state.to_act])

    def _paint_passing(self, paint: Painter, giver: Member, taker: Member) -> None:
        paint.panel(NOTE.inflate(12, 12), INK, 36, 0)
        paint.panel(NOTE, GOLD, 30, 0)
        left, y = NOTE.left, NOTE.centery
        for member, x, radius in ((giver, left + 52, 30), (taker, left + 324, 41)):
            paint.disc((x, y), radius, CREAM)
            paint.picture(member.player.face, (x, y), radius * 8 // 5)
        slide = paint.sway(self._scene.seconds, 1.0, 12)
        paint.picture("🖱️" if taker.device == MOUSE else "🎮", (left + 146 + slide, y), 80)
        paint.picture("➡️", (left + 240, y), 52)
        words = self._scene.audience.words(ShellCall.TAKE_THE_PAD)
        paint.text(words, (left + 380, NOTE.top + 8, NOTE.width - 400, NOTE.height - 16), 44)

    def _point_at_corner(self, paint: Painter, match: Match, seat: int) -> None:
        grid = self._table.grid_for(seat)
        grid.paint_cursor_ring(paint, grid.rect(match.corner))
        grid.paint_finger(paint, match.corner, self._scene.seconds)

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

    def _paint_remix_count(self, paint: Painter, match: Match) -> None:
        to_remix = PUSHES_BEFORE_REMIX - match.pushes
        if match.line or not match.house.remix or to_remix > _REMIX_WARNING:
            return
        pill = pygame.Rect(self._table.column.left + 10, SAFE.top, self._table.column.width - 20, 72)
        paint.panel(pill.inflate(12, 12), INK, 42, 0)
        paint.panel(pill, CREAM, 36, 0)
        paint.picture("🔀", (pill.left + 46, pill.centery), 48)
        paint.text(f"Remix in {to_remix}", (pill.left + 76, pill.top + 8, pill.width - 96, 56), 36)
