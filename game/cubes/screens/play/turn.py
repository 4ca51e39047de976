"""What a player can do on their turn, and what each of those things does."""

from collections.abc import Callable
from functools import cache, partial

import pygame

from game.cubes import flow
from game.cubes.computer import best_faces, hint_for, lit_pushes
from game.cubes.flow import Phase, SeatView
from game.cubes.screens.play.four_question import FourQuestion
from game.cubes.screens.play.guide import BIG_BUTTONS, Guide
from game.cubes.screens.play.hinting import HintCall, hint_lines, spotlight_for
from game.cubes.screens.table.aim import Aim
from game.cubes.screens.table.grid import Grid
from game.cubes.screens.table.marks import HELPING_HAND, HINT, LOCK_REASONS, lock_notice
from game.cubes.screens.table.spotlight import Spotlight
from game.cubes.screens.table.table import HELD_EDGE, Table
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button, Via
from game.engine.wording import word
from game.offers.offer import SHOULDERS, Act, Offer, OnPhone, Steering, Stepper
from game.rules.cubes.board import Lock
from game.rules.cubes.errors import SlotLocked
from game.rules.cubes.grid import FACES, SLOTS
from game.rules.cubes.own_line import four_broken, starting_slot, starts_among
from game.shell.playing.play import PlayScene

Finish = Callable[[int], object]  # given the seat
_COUNTS = ("0️⃣", "1️⃣", "2️⃣", "3️⃣")


class Turn:
    """Its offers are silent, since the computer and the lesson do the same things with the same sounds."""

    def __init__(
        self,
        scene: PlayScene,
        table: Table,
        aim: Aim,
        guide: Guide,
        state: Callable[[], flow.State],
        step: Callable[[flow.Action], object],
    ) -> None:
        self._scene = scene
        self._table = table
        self._aim = aim
        self._guide = guide
        self._state = state
        self._step = step
        self._best_faces: dict[int, int] = {}
        self.question = FourQuestion(scene, table, aim)
        self.slots = cache(self._slots)  # they are the same for a whole game

    # What can be done.

    def buttons(self, seen: SeatView) -> list[Offer]:
        """These are the offers of the seat that is to act, apart from what only a pointer reaches."""
        seat, name = seen.seat, word(self._table.name(seen.seat))
        finish = partial(Offer, act=partial(self.finish, seat), button=Button.SOUTH, sound="")
        if seen.phase is not Phase.PUSHING:
            line = Call.PRESS_CORNER if seen.phase is Phase.OPENING else Call.PRESS_MATCH
            return [finish(*BIG_BUTTONS[seen.phase], also=(Button.NORTH,), advice=(name, line))]
        how = Call.CHOOSE_LIT if self._aim.lit else Call.PRESS_PUSH
        advice = (name, how, HintCall.HOW) if seen.hints_left else (name, how)
        if self._aim.warning:
            return self.question.offers(partial(self._keep_four, seat), partial(self.make_move, seat), advice)
        turn = partial(self._turn_by, seat)
        return [
            Steering("Aim", move=partial(self.move, seat), sound=""),
            finish("Push", "👉", act=partial(self._press_push, seat), via=Via.TV, advice=advice),
            Stepper("Turn", "🔄", step=turn, pair=SHOULDERS, also=(Button.EAST,), via=Via.TV, sound=""),
            Offer(
                "Turn back", act=partial(turn, -1), also=(Button.WEST,), via=Via.BUTTONS, says=(), sound=""
            ),
            *([] if seen.hints_left is None else [self._hint_offer(seat, seen.hints_left)]),
        ]

    def _hint_offer(self, seat: int, left: int) -> Offer:
        return Offer(
            f"Hint ({left})",
            HINT,
            partial(self._hint, seat),
            button=Button.NORTH,
            prompt=bool(left),
            sound="",
            on_phone=OnPhone(label="Hint", badge=_COUNTS[left]),
        )

    def places(self, seen: SeatView, finish: Finish) -> list[Offer]:
        """These can be clicked by the seat that is to act."""
        table, seat = self._table, seen.seat
        if table.edge_on or self._aim.warning:
            return []
        if seen.phase is Phase.PUSHING:
            return self.slots(table.grid_for(seat), seat, finish)
        label, _ = BIG_BUTTONS[seen.phase]
        return [
            _clickable(label, partial(finish, seat), place)
            for place in (table.grid_for(seat).area, table.column)
        ]

    def _slots(self, grid: Grid, seat: int, finish: Finish) -> list[Offer]:
        """A click on the aimed slot pushes. A mouse aims by hovering, and a finger by a first tap."""

        def hover(slot: int) -> None:
            if slot != self._aim.slots[seat] and self._may_aim_at(slot):
                self.aim_at(seat, slot)

        def click(slot: int) -> None:
            finish(seat) if slot == self._aim.slots[seat] else self.aim_at(seat, slot)

        return [
            _clickable(
                f"Slot {slot}", partial(click, slot), grid.rect(slot).inflate(12, 12), partial(hover, slot)
            )
            for slot in SLOTS
        ]

    def faces(self, seat: int) -> list[Offer]:
        """A click on the held cube turns it on, and one on a listed face turns it to that."""
        table = self._table
        held = pygame.Rect(table.hand, (0, 0)).inflate(2 * HELD_EDGE, 1.5 * HELD_EDGE)
        listed = (
            _clickable(
                f"Face {face}", partial(self.turn_to, seat, face), table.face_choice(face).inflate(14, 14)
            )
            for face in FACES
        )
        return [_clickable("Held cube", partial(self._turn_by, seat, 1), held), *listed]

    # What it does.

    def begin(self, seat: int, state: flow.State) -> None:
        """Lights the helping hand's slots, and readies the cursor and the cube.

        Everybody sees these, so they go by a spectator's view.
        """
        seen, dice, aim = flow.view(state, None), flow.chance(state), self._aim
        if best := flow.best_lit(state):
            aim.lit = tuple(sorted(slot for slot, _ in lit_pushes(seen, best, dice)))
            aim.slots[seat] = dice.choice(starts_among(seen.board, aim.lit))
        else:
            aim.slots[seat] = starting_slot(seen.board, aim.slots[seat])
        aim.moved.start()
        self.turn_by_itself(seat, best_faces(seen))

    def turn_by_itself(self, seat: int, faces: dict[int, int]) -> None:
        """From now on the cube turns to the face that is given for the aimed slot."""
        self._best_faces, self._aim.turned_by_hand = faces, False
        self._turn_to_best_face(seat)

    def move(self, seat: int, across: int, down: int) -> None:
        self._aim.warning, self._aim.hint_is_new = None, False
        self._aim.move(seat, across, down)
        self._scene.audio.play("move")
        self._turn_to_best_face(seat)

    def _may_aim_at(self, slot: int) -> bool:
        return slot in self._aim.lit or not self._aim.lit

    def aim_at(self, seat: int, slot: int) -> None:
        if not self._may_aim_at(slot):
            self._aim.refused.start()
            self._guide.say(HELPING_HAND, "Choose a glowing slot")
            self._scene.announce("refuse", Call.CHOOSE_LIT)
            return
        self._aim.slots[seat], self._aim.notice, self._aim.placed = slot, None, True
        self._aim.hint_is_new = False
        self._aim.moved.start()
        self._scene.audio.play("move")
        self._turn_to_best_face(seat)

    def turn_to(self, seat: int, face: int) -> None:
        self._aim.turn_to(seat, face)
        self._aim.turned_by_hand, self._aim.notice, self._aim.warning = True, None, None
        self._scene.audio.play("turn")

    def finish(self, seat: int) -> None:
        """Makes a person's move, unless it would break their four and they must be asked first."""
        state, slot, face = self._state(), self._aim.slots[seat], self._aim.face
        board = state.match.board
        allowed = state.phase is Phase.PUSHING and slot not in board.locks(seat, face)
        if allowed and (four := four_broken(board, slot, face)):
            self._guide.hush()
            self.question.ask(seat, four)
        else:
            self.make_move(seat)

    def make_move(self, seat: int) -> None:
        """Makes the move that this phase asks for: it opens, pushes or calls."""
        if self.calls_secret_line():
            return
        phase = self._state().phase
        if phase is not Phase.PUSHING:
            self._step(flow.Open(seat) if phase is Phase.OPENING else flow.CallMatch(seat))
            return
        try:
            self._step(flow.Push(seat, self._aim.slots[seat], self._aim.face))
        except SlotLocked as refusal:
            self._refuse(seat, refusal.lock)

    def calls_secret_line(self) -> bool:
        """While a five is still a secret, either player's next move calls it. Returns whether it did."""
        state = self._state()
        if not (self._table.hides_line(state) and state.match.line):
            return False
        self._step(flow.CallMatch(state.match.line.seat))
        return True

    def _press_push(self, seat: int) -> None:
        """Straight after a hint the press means "yes", so it aims at the bulb and pushes nowhere else."""
        aim = self._aim
        if aim.hint and aim.hint_is_new and aim.slots[seat] != aim.hint.slot:
            self._hint(seat)
        else:
            self.finish(seat)

    def _turn_by(self, seat: int, by: int) -> None:
        self.turn_to(seat, self._aim.face + by)

    def _turn_to_best_face(self, seat: int) -> None:
        face = self._best_faces.get(self._aim.slots[seat], self._aim.face)
        if face != self._aim.face and not self._aim.turned_by_hand:
            self._aim.turn_to(seat, face)

    def _refuse(self, seat: int, lock: Lock) -> None:
        self._aim.notice = lock_notice(lock)
        if self._table.edge_on:  # the room would learn that this push finishes no line
            return
        self._aim.refused.start()
        self._guide.say(*self._aim.notice)
        self._scene.announce("refuse", LOCK_REASONS[lock])
        self._scene.rumble(seat, 0.3, 0.12)

    def _keep_four(self, seat: int) -> None:
        """The cursor leaves the four, so that the next press is safe. A phone is left with no aim."""
        aim, board = self._aim, self._state().match.board
        aim.slots[seat] = (
            starts_among(board, aim.lit)[0] if aim.lit else starting_slot(board, aim.slots[seat])
        )
        aim.placed = False
        aim.moved.start()
        self.turn_by_itself(seat, self._best_faces)
        if not self._table.edge_on:
            self._scene.audio.play("select")

    def _hint(self, seat: int) -> None:
        """The first press costs a hint, and leaves the aiming to the player. Another aims for them."""
        if self.calls_secret_line():
            return
        scene, aim, in_secret = self._scene, self._aim, self._table.edge_on
        aim.warning = None
        if aim.hint:
            aim.turned_by_hand = False
            self.aim_at(seat, aim.hint.slot)
            scene.audio.voice.say(HintCall.ON_PHONE if in_secret else HintCall.HERE)
        elif self._state().hints_left(seat):
            aim.hint, aim.notice, aim.hint_is_new = self._take_hint(seat), None, True
            self._guide.hush()
            scene.announce(
                "hint", *([HintCall.ON_PHONE] if in_secret else hint_lines(aim.hint, self._table.stage))
            )
        else:
            aim.notice = (HINT, HintCall.NONE_LEFT)
            self._guide.say(*aim.notice)
            scene.announce("refuse", HintCall.NONE_LEFT)

    def _take_hint(self, seat: int) -> Spotlight:
        """The cube turns to the face that the hint is about, and keeps it while the player looks."""
        self._step(flow.TakeHint())
        self._scene.save()
        seen = flow.view(self._state(), None)
        hint = hint_for(seen, self._aim.lit)
        self._aim.turn_to(seat, hint.face)
        self.turn_by_itself(seat, best_faces(seen, hint.face))
        return spotlight_for(hint)


def _clickable(name: str, act: Act, place: pygame.Rect, hover: Act | None = None) -> Offer:
    return Offer(name, act=act, place=place, via=Via.POINTER, sound="", hover=hover)
