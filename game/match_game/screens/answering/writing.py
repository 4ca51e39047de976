"""A turn at writing: on the screen's keyboard, on the real one, or by choosing a picture."""

import math
from collections.abc import Sequence
from functools import partial

import pygame

from game.engine.input.actions import CROSS
from game.match_game import flow
from game.match_game.flow import Turn
from game.match_game.screens.answering.picture_choice import PictureChoice
from game.match_game.screens.answering.turns import is_typed, ready_button
from game.match_game.screens.layout import STAGE
from game.match_game.screens.studio.players import paint_face, seat_colour
from game.match_game.screens.studio.signs import paint_subject
from game.match_game.screens.studio.studio import Studio
from game.match_game.voice_lines import Call
from game.match_game.words.completions import complete
from game.offers.offer import Offer
from game.rules.match_game.questions import Answer
from game.rules.match_game.wall import CHOICE_KINDS, tiles_without_a_wall
from game.shell.idle import IdleLine
from game.ui.keyboard import OnScreenKeyboard
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, NIGHT, WHITE
from game.ui.prompts import Prompt
from game.ui.text_line import TextLine, Typed

_SIDE = pygame.Rect(STAGE.left, STAGE.top, 244, STAGE.height)
_MAIN = pygame.Rect(STAGE.left + 260, STAGE.top, STAGE.width - 260, STAGE.height)


class Writing:
    def __init__(self, studio: Studio, boards: Sequence[str | None]) -> None:
        """`boards` holds what each writer has so far, which only they are shown."""
        self._studio = studio
        self._drafts = [board or "" for board in boards]  # with the spaces that a board trims
        self._lines: dict[int, TextLine] = {}  # where the typists type
        self._keyboards: dict[int, OnScreenKeyboard] = {}
        current, seats = studio.view.current, studio.view.options.seats
        self._has_wall = bool(current.wall)
        self._ground = flow.go_of(studio.view).round.look.colour
        self._beside_picture = _MAIN.inflate(-380, 0).move(190, 0) if current.question.picture else _MAIN
        gives_choices = current.question.kind in CHOICE_KINDS
        choosers = [
            seat for seat, who in enumerate(seats) if (gives_choices or who.little_one) and not who.typist
        ]
        tiles = tiles_without_a_wall(current.question, current.barred) if choosers else ()
        self._pictures = {
            seat: PictureChoice(_MAIN, tiles, partial(self._chose, seat)) for seat in choosers if tiles
        }

    def keyboard(self, seat: int) -> OnScreenKeyboard:
        scene = self._studio.scene
        if seat not in self._keyboards:
            written = partial(self._wrote, seat)
            keyboard = OnScreenKeyboard(_MAIN, scene.settings, scene.audio, complete, written=written)
            keyboard.text, keyboard.jumps_to_words = self._drafts[seat], not self._has_wall
            self._keyboards[seat] = keyboard
        self._keyboards[seat].layout = scene.controls.layout(scene.seats[seat].device or "")
        return self._keyboards[seat]

    @property
    def typist(self) -> int | None:
        """The seat that is typing on the real keyboard."""
        view = self._studio.view
        return next((turn.seat for turn in view.open_turns if turn.begun and is_typed(view, turn)), None)

    def offers(self, turn: Turn) -> list[Offer]:
        """The turn must have begun. A typist's keys are letters, so they have none."""
        return [] if is_typed(self._studio.view, turn) else self._tool(turn.seat).offers()

    def type(self, seat: int, event: pygame.Event) -> None:
        if seat not in self._lines:
            self._lines[seat] = TextLine(self._drafts[seat])
        line, audio = self._lines[seat], self._studio.audio
        typed = line.feed(event)
        if typed is Typed.NOTHING_TO_DELETE and self._has_wall:
            audio.play("back")
            self.back_to_wall(seat)
        elif typed is not Typed.NOTHING:
            audio.play("refuse" if typed is Typed.REFUSED else "key")
            self._drafts[seat] = line.text
            self._studio.do(flow.Write(seat, line.text, typed is Typed.ENTER and bool(line.text.strip())))

    def back_to_wall(self, seat: int) -> None:
        self._drafts[seat] = ""
        self._lines.pop(seat, None)
        self._keyboards.pop(seat, None)
        self._studio.do(flow.BackToWall(seat))

    def help_for(self, turn: Turn) -> IdleLine | None:
        """What to tell a little one whose turn it is to write."""
        if not (turn.writing and self._studio.view.options.seats[turn.seat].little_one):
            return None
        if turn.seat in self._pictures:
            return IdleLine((Call.CHOOSE_PICTURE,), Prompt(CROSS, "Move to a picture", "👆"))
        return IdleLine((Call.ASK_TO_SPELL,), Prompt((), "Ask somebody to help you spell", "🙋"))

    def update(self, dt: float) -> None:
        view = self._studio.view
        for turn in view.open_turns:
            if turn.begun and turn.writing and not is_typed(view, turn):
                self._tool(turn.seat).update(dt)

    def _tool(self, seat: int) -> PictureChoice | OnScreenKeyboard:
        return self._pictures.get(seat) or self.keyboard(seat)

    def _wrote(self, seat: int) -> None:
        keyboard = self._keyboards[seat]
        self._studio.do(flow.Write(seat, keyboard.text, keyboard.done))

    def _chose(self, seat: int, answer: Answer) -> None:
        self._studio.do(flow.Write(seat, answer.text, done=True))

    def paint(self, paint: Painter) -> None:
        """The first open turn has the stage. A typist beside it has a corner."""
        studio = self._studio
        turn, *beside = studio.view.open_turns
        typed, side = is_typed(studio.view, turn), _SIDE.copy()
        if beside:
            side.height = _SIDE.height // 2 - 8
            self._paint_corner(paint, beside[0], side.move(0, side.height + 16))
        paint.panel(side, self._ground, 32, 0)
        paint.disc((side.centerx, side.top + 86), 76, seat_colour(studio.view, turn.seat))
        paint_face(paint, studio.seats[turn.seat], (side.centerx, side.top + 86), 68)
        paint.text(studio.name(turn.seat), (side.left + 10, side.top + 158, side.width - 20, 52), 40, GOLD)
        if not typed:
            _paint_look_away(paint, side, cramped=bool(beside))
        if turn.begun and not typed and studio.scene.on_top:
            self._tool(turn.seat).paint(paint)
            return
        paint.panel(_MAIN, self._ground, 32, 0)
        if picture := studio.view.current.question.picture:
            paint_subject(paint, picture, (_MAIN.left + 230, _MAIN.centery), 190, studio.seconds)
        if not turn.begun:
            self._paint_call(paint, turn, typed)
        elif typed:
            self._paint_typing(paint, self._drafts[turn.seat])

    def _paint_call(self, paint: Painter, turn: Turn, typed: bool) -> None:
        studio, name = self._studio, self._studio.name(turn.seat)
        if typed:
            title, advice = f"{name}'s turn to type!", "Nobody will see your answer"
        elif turn.seat in self._pictures:
            title, advice = f"{name}'s turn to choose!", "Everybody else, look away"
        else:
            title, advice = f"{name}'s turn to write!", "Everybody else, look away"
        paint.text(title, self._row(40, 130), 96, GOLD)
        shared = studio.scene.shares_a_pad(turn.seat)
        paint.text(f"Pass it to {name}. {advice}" if shared else advice, self._row(180, 80), 52, WHITE)
        x, y = self._beside_picture.centerx, _MAIN.top + 400
        paint_face(paint, studio.seats[turn.seat], (x - 190, y), 100)
        pulse = 2.8 + paint.sway(studio.seconds, 0.9, 0.2)
        paint.sprite(ready_button(studio, turn), (x + 130, y), pulse)

    def _paint_typing(self, paint: Painter, draft: str) -> None:
        paint.text("Type your answer. Nobody can see it!", self._row(50, 110), 72, GOLD)
        _paint_dots(paint, len(draft), self._row(210, 150))
        can_go_back = self._has_wall and not draft
        back, finish = "Or press Backspace to go back to the wall", "Press Enter when you have finished"
        paint.text(back if can_go_back else finish, self._row(410, 80), 48, WHITE)

    def _paint_corner(self, paint: Painter, turn: Turn, box: pygame.Rect) -> None:
        paint.panel(box, self._ground, 32, 0)
        paint_face(paint, self._studio.seats[turn.seat], (box.left + 68, box.top + 68), 50)
        if (left := turn.seconds_left) is not None:
            paint.text(str(math.ceil(left)), (box.centerx + 6, box.top + 30, 104, 76), 56, GOLD)
        foot = pygame.Rect(box.left + 12, box.bottom - 64, box.width - 24, 52)
        paint.text("Enter: done" if turn.begun else "Start typing", foot, 32, WHITE)
        if turn.begun:
            _paint_dots(paint, len(self._drafts[turn.seat]), foot.move(0, -66))
        else:
            paint.sprite(ready_button(self._studio, turn), foot.move(0, -66).center, 1.2)

    def _row(self, top: int, height: int) -> pygame.Rect:
        return self._beside_picture.inflate(-160, 0).move_to(top=_MAIN.top + top, height=height)


def _paint_look_away(paint: Painter, side: pygame.Rect, cramped: bool) -> None:
    if cramped:
        paint.text("Others", (side.left + 24, side.bottom - 58, 130, 46), 34, WHITE)
        paint.picture("🙈", (side.right - 56, side.bottom - 36), 52)
    else:
        paint.picture("🙈", (side.centerx, side.top + 330), 170)
        paint.text("Others, look away!", (side.left + 10, side.bottom - 130, side.width - 20, 118), 40, WHITE)


def _paint_dots(paint: Painter, count: int, box: pygame.Rect) -> None:
    paint.panel(box, CREAM, 24, 0)
    pitch = min(box.height // 2, (box.width - 30) // max(1, count))
    for index in range(count):
        centre = (box.centerx + (index - (count - 1) / 2) * pitch, box.centery)
        paint.disc(centre, max(3, pitch * 3 // 8), NIGHT)
