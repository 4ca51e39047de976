"""Turns at answering: whose it is, the keyboard on the screen, and the real one."""

import math
from collections.abc import Sequence

import pygame

from game.engine.input.actions import CROSS, Action, Button
from game.engine.wording import word
from game.match_game import flow
from game.match_game.flow import Turn, View
from game.match_game.screens.contestants import paint_pad_of
from game.match_game.screens.layout import STAGE
from game.match_game.screens.picture_choice import PictureChoice
from game.match_game.voice_lines import Call
from game.match_game.words.completions import complete
from game.party.players import Member
from game.rules.match_game.wall import CHOICE_KINDS, tiles_without_a_wall
from game.shell.idle import IdleLine
from game.shell.playing.old_play import OldPlayScene
from game.shell.voice_lines import Call as ShellCall
from game.ui.keyboard import OnScreenKeyboard
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, WHITE
from game.ui.prompts import Prompt, glyph
from game.ui.text_line import TextLine, Typed

_SIDE = pygame.Rect(STAGE.left, STAGE.top, 244, STAGE.height)
_MAIN = pygame.Rect(STAGE.left + 260, STAGE.top, STAGE.width - 260, STAGE.height)
_HANDOVER = 0.6  # a second press of "Done" must not start the next player's clock
_CALLS_AT = (0.0, 12.0, 24.0, 40.0)  # seconds of waiting
BACK_TO_WALL = Prompt(Button.EAST, "Back to the wall", "↩️")


class Turns:
    """For one question. It is given the state and gives back the flow's actions."""

    def __init__(self, scene: OldPlayScene, state: View, boards: Sequence[str | None]) -> None:
        """`boards` holds what each writer has so far, which only they are shown."""
        self._scene = scene
        self._drafts = [board or "" for board in boards]  # with the spaces that a board trims
        self._keyboards: dict[int, OnScreenKeyboard] = {}
        self._lines: dict[int, TextLine] = {}  # the typists'
        self._waited: dict[int, float] = {}
        self._calls: dict[int, int] = {}
        self._has_wall = state.current.answer_by is flow.AnswerBy.PICK
        self._little_ones = {seat for seat, who in enumerate(state.options.seats) if who.little_one}
        question = state.current.question
        choosers = range(len(boards)) if question.kind in CHOICE_KINDS else self._little_ones
        tiles = tiles_without_a_wall(question, state.current.barred) if choosers else ()
        self._pictures = {
            seat: PictureChoice(_MAIN, tiles, scene.audio)
            for seat in choosers
            if tiles and not state.options.seats[seat].typist
        }

    def keyboard(self, seat: int) -> OnScreenKeyboard:
        if seat not in self._keyboards:
            self._keyboards[seat] = OnScreenKeyboard(_MAIN, self._scene.settings, self._scene.audio, complete)
            self._keyboards[seat].text = self._drafts[seat]
            self._keyboards[seat].layout = self._scene.controls.layout(self._scene.seats[seat].device or "")
            self._keyboards[seat].jumps_to_words = not self._has_wall
        return self._keyboards[seat]

    def _tool(self, seat: int) -> PictureChoice | OnScreenKeyboard:
        return self._pictures.get(seat) or self.keyboard(seat)

    def rub_out(self, seat: int) -> None:
        self._drafts[seat] = ""
        self._keyboards.pop(seat, None)
        self._lines.pop(seat, None)

    def typist(self, state: View) -> int | None:
        """The seat that is typing on the real keyboard."""
        return next((t.seat for t in state.open_turns if t.begun and _types(state, t)), None)

    def update(self, dt: float, state: View) -> None:
        waiting = [turn for turn in state.open_turns if not turn.begun]
        self._calls = {turn.seat: self._calls.get(turn.seat, 0) for turn in waiting}
        # Another picker's presses keep the idle reminder quiet, so the call itself is repeated.
        repeats = any(turn.begun and not turn.writing for turn in state.open_turns)
        due = {
            turn.seat: sum(self._waited.get(turn.seat, 0.0) >= at for at in _CALLS_AT) if repeats else 1
            for turn in waiting
        }
        if any(self._calls[turn.seat] < due[turn.seat] and self._may_call(turn) for turn in waiting):
            self._calls = due
            self._call(waiting, state)
        self._waited = {t.seat: self._waited.get(t.seat, 0.0) + dt for t in state.open_turns if not t.begun}
        for keyboard in self._keyboards.values():
            keyboard.update(dt)
        for turn in state.open_turns:
            if turn.begun and turn.seat in self._pictures:
                self._pictures[turn.seat].update(dt)

    def help_for(self, turn: Turn) -> IdleLine | None:
        """For a little one whose turn it is to write."""
        if not turn.writing or turn.seat not in self._little_ones:
            return None
        if turn.seat in self._pictures:
            return IdleLine((Call.CHOOSE_PICTURE,), Prompt(CROSS, "Move to a picture", "👆"))
        return IdleLine((Call.ASK_TO_SPELL,), Prompt((), "Ask somebody to help you spell", "🙋"))

    def _call(self, waiting: Sequence[Turn], state: View) -> None:
        """All who wait are named together, since a second call would come too late or cut the first short."""
        scene = self._scene
        lines: list[str] = [Call.OTHERS_AWAY] * any(t.writing and not _types(state, t) for t in waiting)
        borrowers = [t for t in waiting if scene.seats[t.on_pad].device != scene.seats[t.seat].device]
        for turn in borrowers:
            who = [word(scene.seats[turn.seat].player.name)] if len(waiting) > 1 else []
            lines += [*who, Call.TAKE_PAD, word(scene.seats[turn.on_pad].player.name)]
        sharers = [t for t in waiting if scene.shares_a_pad(t.seat) and not _types(state, t)]
        if sharers and not borrowers:
            lines.append(ShellCall.TAKE_THE_PAD if len(sharers) == 1 else ShellCall.TAKE_THE_PADS)
        scene.call_on([turn.seat for turn in waiting], *lines, ShellCall.PRESS_READY)

    def _may_call(self, turn: Turn) -> bool:
        """The others must be told to look away before the writer can begin, whatever is being said."""
        ready = turn.writing and self._waited.get(turn.seat, 0.0) > _HANDOVER / 2
        return ready or not self._scene.audio.voice.speaking

    def press(self, turn: Turn, action: Action) -> flow.Action | None:
        if not turn.begun:
            if action.button is Button.SOUTH and self._waited.get(turn.seat, 0.0) > _HANDOVER:
                self._scene.audio.play("select")
                if advice := self.help_for(turn):
                    self._scene.audio.voice.say(*advice.lines)
                return flow.BeginTurn(turn.seat)
            return None
        if turn.seat in self._pictures:
            chosen = self._pictures[turn.seat].press(action)
            return flow.Write(turn.seat, chosen.text, done=True) if chosen else None
        keyboard = self.keyboard(turn.seat)
        keyboard.handle(action)
        return flow.Write(turn.seat, keyboard.text, keyboard.done)

    def type(self, seat: int, event: pygame.Event) -> flow.Action | None:
        if seat not in self._lines:
            self._lines[seat] = TextLine(self._drafts[seat])
        typed = self._lines[seat].feed(event)
        if typed is Typed.NOTHING:
            return None
        if typed is Typed.NOTHING_TO_DELETE and self._has_wall:
            self._scene.audio.play("back")
            return flow.BackToWall(seat)
        self._scene.audio.play("refuse" if typed is Typed.REFUSED else "key")
        draft = self._drafts[seat] = self._lines[seat].text
        return flow.Write(seat, draft, typed is Typed.ENTER and bool(draft.strip()))

    def prompts(self, state: View) -> Sequence[Prompt]:
        if not state.open_turns:
            return ()
        turn = state.open_turns[0]
        back = [BACK_TO_WALL] * state.can_go_back_to_wall(turn.seat)
        if not turn.begun:
            return [Prompt(Button.SOUTH, "I'm ready", "👍"), *back]
        return () if _types(state, turn) else [*self._tool(turn.seat).prompts, *back]

    @staticmethod
    def panels(state: View) -> list[pygame.Rect]:
        """The largest of those that `paint` will draw."""
        return [_MAIN if turn.writing else STAGE for turn in state.open_turns[:1]]

    def paint(self, paint: Painter, state: View) -> None:
        """The first open turn has the stage. A typist beside it has a corner."""
        if not state.open_turns:
            return
        if not state.open_turns[0].writing:
            self._paint_pickers(paint, state.open_turns)
            return
        turn, *beside = state.open_turns
        member, typing = self._scene.seats[turn.seat], _types(state, turn)
        side = _SIDE.copy()
        if beside:
            side.height = _SIDE.height // 2 - 8
            self._paint_corner(paint, beside[0], side.move(0, side.height + 16))
        paint.panel(side, INK, 32, 0)
        _paint_face(paint, member, (side.centerx, side.top + 86), 68)
        paint.text(member.player.name, (side.left + 10, side.top + 158, side.width - 20, 52), 40, GOLD)
        if turn.writing and not typing and not beside:
            paint.picture("🙈", (side.centerx, side.top + 330), 170)
            paint.text(
                "Others, look away!", (side.left + 10, side.bottom - 130, side.width - 20, 118), 40, WHITE
            )
        elif turn.writing and not typing:
            paint.text("Others", (side.left + 24, side.bottom - 58, 130, 46), 34, WHITE)
            paint.picture("🙈", (side.right - 56, side.bottom - 36), 52)
        if turn.begun and not typing and self._scene.stack.top is self._scene:
            self._tool(turn.seat).draw(
                paint, self._scene.press if turn.on_pad in self._scene.pointer_seats else None
            )
            return
        paint.panel(_MAIN, INK, 32, 0)
        if not turn.begun:
            self._paint_call(paint, turn, member, typing)
        elif typing:
            paint.text("Type your answer. Nobody can see it!", _row(50, 110), 72, GOLD)
            _paint_dots(paint, len(self._drafts[turn.seat]), _row(210, 150))
            back = self._has_wall and not self._drafts[turn.seat]
            advice = (
                "Or press Backspace to go back to the wall" if back else "Press Enter when you have finished"
            )
            paint.text(advice, _row(410, 80), 48, WHITE)

    def _paint_pickers(self, paint: Painter, turns: Sequence[Turn]) -> None:
        """Everybody who is called to the wall, each with the pad that is free for them."""
        scene = self._scene
        paint.panel(STAGE, INK, 32, 0)
        width = STAGE.width // len(turns)
        for index, turn in enumerate(turns):
            member, holder = scene.seats[turn.seat], scene.seats[turn.on_pad]
            column = pygame.Rect(STAGE.left + index * width + 20, STAGE.top, width - 40, STAGE.height)
            x, y = column.centerx, column.top + 390
            paint.text(
                f"{member.player.name}'s turn to pick!",
                (column.left, column.top + 30, column.width, 130),
                96,
                GOLD,
            )
            paint.text(
                f"Use {holder.player.name}'s pad",
                (column.left, column.top + 170, column.width, 80),
                52,
                WHITE,
            )
            _paint_face(paint, member, (x - 170, y), 84)
            paint_pad_of(paint, holder, (x + 10, y), 116)
            button = glyph(Button.SOUTH, scene.layouts([holder.device] if holder.device else None))
            paint.sprite(button, (x + 186, y), 1.8 + paint.sway(scene.seconds, 0.9, 0.12))

    def _paint_call(self, paint: Painter, turn: Turn, member: Member, typing: bool) -> None:
        verb = "type" if typing else "choose" if turn.seat in self._pictures else "write"
        paint.text(f"{member.player.name}'s turn to {verb}!", _row(40, 130), 96, GOLD)
        shared = self._scene.shares_a_pad(turn.seat)
        advice = "Nobody will see your answer" if typing else "Everybody else, look away"
        paint.text(
            f"Pass it to {member.player.name}. {advice}" if shared else advice, _row(180, 80), 52, WHITE
        )
        button = glyph(Button.SOUTH, self._scene.layouts([member.device] if member.device else None))
        _paint_face(paint, member, (_MAIN.centerx - 190, _MAIN.top + 400), 100)
        paint.sprite(
            button, (_MAIN.centerx + 130, _MAIN.top + 400), 2.8 + paint.sway(self._scene.seconds, 0.9, 0.2)
        )

    def _paint_corner(self, paint: Painter, turn: Turn, box: pygame.Rect) -> None:
        member = self._scene.seats[turn.seat]
        paint.panel(box, INK, 32, 0)
        _paint_face(paint, member, (box.left + 68, box.top + 68), 50)
        left = turn.seconds_left
        paint.text(
            "" if left is None else str(math.ceil(left)), (box.centerx + 6, box.top + 30, 104, 76), 56, GOLD
        )
        foot = pygame.Rect(box.left + 12, box.bottom - 64, box.width - 24, 52)
        paint.text("Enter: done" if turn.begun else "Start typing", foot, 32, WHITE)
        if turn.begun:
            _paint_dots(paint, len(self._drafts[turn.seat]), foot.move(0, -66))
        else:
            button = glyph(Button.SOUTH, self._scene.layouts([member.device] if member.device else None))
            paint.sprite(button, foot.move(0, -66).center, 1.2)


def _types(state: View, turn: Turn) -> bool:
    return turn.writing and state.options.seats[turn.seat].typist


def _row(top: int, height: int) -> pygame.Rect:
    return pygame.Rect(_MAIN.left + 80, _MAIN.top + top, _MAIN.width - 160, height)


def _paint_face(paint: Painter, member: Member, centre: tuple[int, int], radius: int) -> None:
    paint.disc(centre, radius, CREAM)
    paint.picture(member.player.face, centre, radius * 3 // 2)


def _paint_dots(paint: Painter, count: int, box: pygame.Rect) -> None:
    paint.panel(box, CREAM, 24, 0)
    pitch = min(box.height // 2, (box.width - 30) // max(1, count))
    for index in range(count):
        paint.disc(
            (box.centerx + (index - (count - 1) / 2) * pitch, box.centery), max(3, pitch * 3 // 8), NIGHT
        )
