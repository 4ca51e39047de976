"""Calls each player whose turn it is, and waits for them to say that they are ready."""

from collections.abc import Sequence

import pygame

from game.engine.input.actions import Button
from game.match_game import flow
from game.match_game.flow import Turn, View
from game.match_game.screens.layout import STAGE
from game.match_game.screens.studio.players import paint_face, paint_pad_of
from game.match_game.screens.studio.studio import Studio
from game.match_game.voice_lines import Call
from game.shell.voice_lines import Call as ShellCall
from game.ui.painter import Image, Painter
from game.ui.palette import GOLD, INK, WHITE
from game.ui.prompts import glyph

_HANDOVER = 0.6  # seconds in which a press was still the last player's
_TOLD_HOW_FOR = 2  # questions, after which a name is enough to pass a pad
_CALLS_AT = (0.0, 12.0, 24.0, 40.0)  # seconds of waiting


def is_typed(view: View, turn: Turn) -> bool:
    """Whether it is taken on the real keyboard, where nobody can see."""
    return turn.writing and view.options.seats[turn.seat].typist


def begun_by(view: View, turn: Turn) -> Button:
    """After a one-press pick, children press the bottom button out of habit. That must not begin a turn."""
    return Button.SOUTH if turn.writing or flow.go_of(view).round.printed else Button.NORTH


def ready_button(studio: Studio, turn: Turn) -> Image:
    return glyph(begun_by(studio.view, turn), studio.layouts(studio.devices_of([turn.on_pad])))


class Turns:
    def __init__(self, studio: Studio, brisk: bool) -> None:
        self._studio = studio
        self._brisk = brisk
        self._waited: dict[int, float] = {}
        self._calls: dict[int, int] = {}

    @property
    def called(self) -> list[Turn]:
        """The open turns that wait for their player's press."""
        return [turn for turn in self._studio.view.open_turns if not turn.begun]

    def begin(self, turn: Turn) -> bool:
        """Returns False if the press came too soon to be this player's."""
        studio = self._studio
        if self._waited.get(turn.seat, 0.0) <= _HANDOVER:
            return False
        press = studio.scene.couch.taking.latest
        if self._brisk:  # the question has had no sign of its own, and its tiles are one press
            if turn.writing and studio.refuses_as_too_soon(turn.seat, press.device, press.button):
                return False
            if not turn.writing:
                studio.skipping.note(press.device, press.button)
        studio.audio.play("select")
        studio.last_to_use[studio.seats[turn.on_pad].device] = studio.seats[turn.seat]
        studio.do(flow.BeginTurn(turn.seat))
        return True

    def update(self, dt: float) -> None:
        called = self.called
        self._calls = {turn.seat: self._calls.get(turn.seat, 0) for turn in called}
        # Another picker's presses keep the idle reminder quiet, so the call itself is repeated.
        repeats = any(turn.begun and not turn.writing for turn in self._studio.view.open_turns)
        due = {
            turn.seat: sum(self._waited.get(turn.seat, 0.0) >= at for at in _CALLS_AT) if repeats else 1
            for turn in called
        }
        if any(self._calls[turn.seat] < due[turn.seat] and self._may_call(turn) for turn in called):
            self._calls = due
            self._studio.scene.call_on([turn.seat for turn in called], *self._instructions(called))
        self._waited = {turn.seat: self._waited.get(turn.seat, 0.0) + dt for turn in called}

    def reminder_lines(self) -> tuple[str, ...]:
        called = self.called
        what_to_do = Call.PASS_PAD if self._only_passes_a_pad(called) else self._press_ready(called)
        return *self._studio.spoken_names(turn.seat for turn in called), what_to_do

    def point_to_button(self, turn: Turn) -> None:
        """Answers a press of the bottom button, where that does not begin the turn."""
        studio = self._studio
        studio.audio.play("hint")
        if not studio.audio.voice.speaking:
            studio.audio.voice.say(*studio.spoken_names([turn.seat]), Call.PRESS_TOP)

    def _press_ready(self, called: Sequence[Turn]) -> str:
        on_top = any(begun_by(self._studio.view, turn) is Button.NORTH for turn in called)
        return Call.PRESS_TOP if on_top else ShellCall.PRESS_READY

    def _may_call(self, turn: Turn) -> bool:
        """The others must be told to look away before the writer can begin, so that call cuts in."""
        if self._brisk:  # there a writer is called as the question is being read
            return not (turn.writing and self._studio.skipping.reading)
        interrupts = turn.writing and self._waited.get(turn.seat, 0.0) > _HANDOVER / 2
        return interrupts or not self._studio.audio.voice.speaking

    def _borrowers(self, called: Sequence[Turn]) -> list[Turn]:
        return list(filter(self._studio.borrows, called))

    def _only_passes_a_pad(self, called: Sequence[Turn]) -> bool:
        return self._brisk and not (self._borrowers(called) or any(turn.writing for turn in called))

    def _instructions(self, called: Sequence[Turn]) -> list[str]:
        """All who wait are told together, since a second call would come too late or cut the first short."""
        if self._only_passes_a_pad(called):
            return [Call.PASS_PAD] if self._studio.view.asked <= _TOLD_HOW_FOR else []
        studio, borrowers = self._studio, self._borrowers(called)
        on_the_tv = [turn for turn in called if not is_typed(studio.view, turn)]
        lines: list[str] = [Call.OTHERS_AWAY] if any(turn.writing for turn in on_the_tv) else []
        for turn in borrowers:
            who = studio.spoken_names([turn.seat] if len(called) > 1 else [])
            lines += [*who, Call.TAKE_PAD, *studio.spoken_names([turn.on_pad])]
        sharers = [turn for turn in on_the_tv if studio.scene.shares_a_pad(turn.seat)]
        if sharers and not borrowers:
            lines.append(ShellCall.TAKE_THE_PAD if len(sharers) == 1 else ShellCall.TAKE_THE_PADS)
        return [*lines, self._press_ready(called)]

    def paint_pickers(self, paint: Painter) -> None:
        """Shows everybody who is called to pick, each with the pad that is free for them."""
        studio, called = self._studio, self.called
        paint.panel(STAGE, INK, 32, 0)
        width = STAGE.width // len(called)
        for index, turn in enumerate(called):
            column = pygame.Rect(STAGE.left + index * width + 20, STAGE.top, width - 40, STAGE.height)
            title = column.move_to(top=column.top + 30, height=130)
            paint.text(f"{studio.name(turn.seat)}'s turn to pick!", title, 96, GOLD)
            advice = column.move_to(top=column.top + 170, height=80)
            paint.text(f"Use {studio.name(turn.on_pad)}'s pad", advice, 52, WHITE)
            x, y = column.centerx, column.top + 390
            paint_face(paint, studio.seats[turn.seat], (x - 170, y), 84)
            paint_pad_of(paint, studio.seats[turn.on_pad], (x + 10, y), 116)
            paint.sprite(
                ready_button(studio, turn), (x + 186, y), 1.8 + paint.sway(studio.seconds, 0.9, 0.12)
            )
