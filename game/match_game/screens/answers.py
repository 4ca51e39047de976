"""Takes everybody's answers to one question, by wall, keyboard or paper, and shows what to press."""

from collections.abc import Sequence
from itertools import cycle

import pygame

from game.engine.input.actions import CROSS, Action, Button, Device
from game.engine.wording import word
from game.match_game import flow
from game.match_game.flow import AnswerBy, Phase, Seat, View
from game.match_game.screens.clock import countdown
from game.match_game.screens.contestants import Contestant
from game.match_game.screens.layout import QUESTION, STAGE
from game.match_game.screens.pointing import is_called, offer_tiles, picker, room_for_prompts
from game.match_game.screens.question_scene import QuestionScene
from game.match_game.screens.turns import BACK_TO_WALL, Turns
from game.match_game.screens.wall_art import DIAMOND
from game.match_game.screens.wall_panel import PHONE_STEP, Reply, Step, WallPanel, paint_steps, steps_to_pick
from game.match_game.screens.writers import Writers
from game.match_game.voice_lines import Call
from game.party.players import PHONE_PICTURE
from game.shell.idle import IdleLine
from game.shell.voice_lines import Call as ShellCall
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, WHITE
from game.ui.prompts import Prompt, glyph


def _spells(seat: Seat) -> bool:
    """Whether they can leave the wall for a turn at the keyboard."""
    return not (seat.computer or seat.little_one or seat.own_board)


class Answers:
    def __init__(
        self, scene: QuestionScene, contestants: Sequence[Contestant], state: View, turns: Turns
    ) -> None:
        self._scene = scene
        self._contestants = contestants
        self.wall = WallPanel(state.current.wall)
        self.writers = Writers(contestants)
        self.turns = turns
        self._reminded = False
        self._coaching = cycle((Call.ARROW_FIRST, Call.FIND_ARROW))

    def press(self, state: View, seats: list[int], action: Action) -> list[flow.Action]:
        """`seats` are all those that the device serves."""
        current = state.current
        turn = next((turn for turn in state.open_turns if turn.on_pad in seats), None)
        if action.button is Button.EAST and (seat := self._leaving_own_word(state, seats)) is not None:
            self._scene.audio.play("back")
            self.turns.rub_out(seat)
            return [flow.BackToWall(seat)]
        if turn and (turn.writing or not turn.begun):
            return [move] if (move := self.turns.press(turn, action)) else []
        if action.repeat:
            return []
        if current.answer_by is AnswerBy.PAPER and action.button is Button.SOUTH:
            return [flow.RaiseHand(seat) for seat in seats]
        owner = next((seat for seat in seats if not state.options.seats[seat].guest), None)
        seat = (
            turn.seat if turn else owner if current.together and current.answer_by is AnswerBy.PICK else None
        )
        if seat is None:
            self._contestants[seats[0]].nod.start()
            self._scene.audio.play("pop")
            return []
        return self._at_the_wall(state, seat, action.button)

    def _leaving_own_word(self, state: View, seats: list[int]) -> int | None:
        """After an arrow, the same button is a pick."""
        wanting = (seat for seat in seats if state.can_go_back_to_wall(seat))
        return next(
            (seat for seat in wanting if not (state.current.together and self.wall.aiming(seat))), None
        )

    def _at_the_wall(self, state: View, seat: int, button: Button) -> list[flow.Action]:
        contestant, audio = self._contestants[seat], self._scene.audio
        if button is Button.RB and not state.current.practice and _spells(state.options.seats[seat]):
            self.wall.forget_aim(seat)
            self._scene.announce("select", Call.OWN_WORD)
            return [flow.OwnWord(seat)]
        aimed = self.wall.aiming(seat)
        reply = self.wall.press(seat, button)
        if reply is Reply.MUDDLED:
            contestant.muddle.start()
            audio.play("hint")
            if not audio.voice.speaking:
                self._coach(state, seat, aimed)
        elif reply is Reply.AIMED:
            contestant.muddle.t = 1.0
            contestant.nod.start()
            audio.play("key")
        elif reply:
            return [reply]
        return []

    def _coach(self, state: View, seat: int, aimed: bool) -> None:
        """Practice has no clock and no secrets, so there it goes on helping, and says what was wrong."""
        voice = self._scene.audio.voice
        if state.current.practice and not aimed:
            voice.say(word(self._scene.seats[seat].player.name), next(self._coaching))
        elif not self._reminded:
            self._reminded = True
            voice.say(*self._how_to_pick.lines)

    @property
    def _how_to_pick(self) -> IdleLine:
        if self.wall.one_press:
            return IdleLine((Call.ONE_PRESS,), Prompt(DIAMOND, "Pick an answer", "👆"))
        return IdleLine((Call.LESSON,), Prompt(CROSS, "Arrow, then button"))

    @staticmethod
    def shows_wall(state: View) -> bool:
        if state.current.answer_by is not AnswerBy.PICK:
            return False
        return not state.open_turns or any(turn.begun and not turn.writing for turn in state.open_turns)

    def shows_writers(self, state: View) -> bool:
        if state.current.answer_by is AnswerBy.PAPER:
            return self._scene.all_answer_on_phones
        on_phones = any(seat.own_board for seat in state.options.seats)
        return state.current.answer_by is AnswerBy.WRITE and on_phones and not state.open_turns

    @property
    def layouts(self) -> tuple[str, ...]:
        """Of the marks on the wall."""
        return self._scene.tile_layouts(self._scene.devices)

    def panels(self, state: View) -> list[pygame.Rect]:
        """What `paint` covers, once it has arrived."""
        if self.shows_wall(state):
            return list(self.wall.rects.values())
        fills_stage = state.current.answer_by is AnswerBy.PAPER or self.shows_writers(state)
        return [STAGE] if fills_stage else self.turns.panels(state)

    def prepare(self, paint: Painter, state: View) -> bool:
        """Makes one more of the pictures that `paint` will need, and says whether there was any."""
        return state.current.answer_by is AnswerBy.PICK and self.wall.prepare(paint, self.layouts)

    def paint(self, paint: Painter, state: View, arrived: float) -> None:
        scene, current = self._scene, state.current
        if self.shows_wall(state):
            self.wall.paint(paint, self.layouts, arrived)
        elif arrived > 0.5 and self.shows_writers(state):
            self.writers.paint(paint, state, scene.seconds)
        elif arrived > 0.5 and current.answer_by is AnswerBy.PAPER:
            self._paint_paper(paint, any(seat.own_board for seat in state.options.seats))
        elif arrived > 0.5:
            self.turns.paint(paint, state)

    def offer_to_pointer(self, paint: Painter, state: View) -> None:
        scene, seats = self._scene, self._scene.pointer_seats
        if seats and self.can_repeat(state, scene.pointer_device):
            scene.click_presses(QUESTION, Button.LB)
        if is_called(state, seats):
            scene.click_presses(STAGE, Button.SOUTH)
        elif self.shows_wall(state) and (seat := picker(state, seats)) is not None:
            offer_tiles(paint, scene, state, seat, self.wall.tiles)

    def can_repeat(self, state: View, device: Device) -> bool:
        """Whether LB repeats the question. For somebody who is writing it deletes."""
        writers = [self._scene.seats[t.seat].device for t in state.open_turns if t.writing and t.begun]
        return state.phase in (Phase.READING, Phase.ANSWERING) and device not in writers

    def idle_line(self, state: View) -> IdleLine | None:
        if state.phase is not Phase.ANSWERING:
            return None
        if self._scene.phones_idle_line or self._scene.all_answer_on_phones:
            return self._scene.phones_idle_line
        waiting = [turn.seat for turn in state.open_turns if not turn.begun]
        if waiting and not self.shows_wall(state):
            names = (word(self._scene.seats[seat].player.name) for seat in waiting)
            return IdleLine((*names, ShellCall.PRESS_READY), Prompt(Button.SOUTH, "I'm ready", "👍"))
        if state.current.answer_by is AnswerBy.PAPER:
            return IdleLine((Call.PAPER,), Prompt(Button.SOUTH, "Finished", "✋"))
        if self.shows_wall(state):
            return self._how_to_pick
        return next(filter(None, map(self.turns.help_for, state.open_turns)), None)

    def called_at_desks(self, state: View) -> list[int]:
        """The seats that are called to a pad while somebody else has the wall on show."""
        return [turn.seat for turn in state.open_turns if not turn.begun and self.shows_wall(state)]

    def resting_desks(self, state: View) -> list[int]:
        """The seats of phones, while the stage tells how they are getting on."""
        seats = enumerate(state.options.seats)
        return [index for index, seat in seats if seat.own_board] if self.shows_writers(state) else []

    def paint_desks(self, paint: Painter, state: View) -> None:
        for seat in self.resting_desks(state):
            self._contestants[seat].paint_resting(paint)
        self.paint_busy_desks(paint, state)

    def paint_busy_desks(self, paint: Painter, state: View) -> None:
        current, resting = state.current, self.resting_desks(state)
        waiting = {turn.seat: "✏️" if turn.writing else "⏳" for turn in current.turns}
        for seat, contestant in enumerate(self._contestants):
            if seat in resting:
                continue
            sign = waiting.get(seat, "✏️" if current.answer_by is not AnswerBy.PICK else None)
            if state.options.seats[seat].own_board:
                sign = PHONE_PICTURE if current.together else "⏰"  # what it has written by then counts
            turn = next((turn for turn in state.open_turns if turn.seat == seat), None)
            if turn and turn.begun and not turn.writing:
                sign = None
            to_pick = contestant.muddle.running or not (
                current.hands[seat] or state.options.seats[seat].computer
            )
            aiming = to_pick if self.wall.one_press else self.wall.aiming(seat)
            aiming = aiming and sign is None and state.phase is Phase.ANSWERING
            holder = self._scene.seats[turn.on_pad if turn else seat]
            layout = self._scene.controls.layout(holder.device or "")
            if seat in self.called_at_desks(state):
                contestant.paint_called(paint, holder, glyph(Button.SOUTH, (layout,)), self._scene.seconds)
                continue
            contestant.paint_answering(
                paint, current.hands[seat], aiming, sign, self._scene.seconds, bool(turn), layout
            )

    def paint_prompts(self, paint: Painter, state: View, hosting: Sequence[Prompt]) -> None:
        scene, current = self._scene, state.current
        if self.shows_writers(state) and scene.on_phones(scene.devices):
            if (clock := countdown(state)).urgent or clock.last_chance:  # the stage says the rest
                self._paint_steps(paint, state, [], ())
        elif scene.all_answer_on_phones or self.shows_writers(state):
            self._paint_steps(paint, state, [PHONE_STEP], () if scene.on_phones(scene.devices) else hosting)
        elif self.shows_wall(state):
            spellers = any(map(_spells, state.options.seats))
            own = [Prompt(Button.RB, "My own word")] * (spellers and not current.practice)
            if any(map(state.can_go_back_to_wall, range(len(scene.seats)))):
                own = [BACK_TO_WALL]
            own = [*own, *[Prompt(Button.START, "Pause")] * current.practice]
            steps = steps_to_pick(self.layouts, self.wall.one_press)
            self._paint_steps(paint, state, steps, [*own, *hosting])
        elif current.answer_by is AnswerBy.PAPER:
            scene.show_prompts(paint, [Prompt(Button.SOUTH, "Finished", "✋"), *hosting], scene.devices)
        elif state.open_turns:
            turn = state.open_turns[0]
            device = scene.seats[turn.on_pad].device
            prompts = [*self.turns.prompts(state), *(() if turn.begun else hosting)]
            scene.show_prompts(paint, prompts, [device] if device else None)

    def _paint_steps(self, paint: Painter, state: View, steps: list[Step], extras: Sequence[Prompt]) -> None:
        scene = self._scene
        if scene.stack.top is scene and not scene.couch.idle.shown:
            layouts, bar = scene.layouts(scene.devices), room_for_prompts(scene)
            for button, place in paint_steps(paint, layouts, steps, extras, *self._note(state), bar):
                scene.click_presses(place, button)

    def _note(self, state: View) -> tuple[str, str]:
        clock = countdown(state)
        if clock.last_chance:
            return "Last chance!", "✋"
        if clock.urgent:
            return "Hurry!", "⏰"
        if state.current.practice:
            return "Just for practice", "🎓"
        return f"Nobody sees your {'pick' if state.current.wall else 'answer'}", "🤫"

    def _paint_paper(self, paint: Painter, or_phone: bool) -> None:
        seconds = self._scene.seconds
        paint.panel(STAGE, INK, 36, 0)
        title = "Write on paper, or on your phone" if or_phone else "Write your answer on paper"
        paint.text(title, (STAGE.left + 40, STAGE.top + 24, STAGE.width - 80, 120), 88, GOLD)
        steps = (("📝", "Write it"), ("🤫", "Keep it hidden"), ("✋", "Press on every pad when finished"))
        for index, (picture, words) in enumerate(steps):
            x, y = STAGE.centerx + (index - 1) * 540, STAGE.top + 280
            paint.picture(
                picture, (x - 110 * (index == 2), y + paint.sway(seconds - index * 0.3, 1.8, 8)), 190
            )
            paint.text(words, (x - 250, y + 120, 500, 124), 48, WHITE)
        button = glyph(Button.SOUTH, self._scene.layouts(self._scene.devices)[:1])
        paint.sprite(button, (STAGE.centerx + 660, STAGE.top + 280), 2)
