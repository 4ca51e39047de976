"""What a traveller can do on their turn at a puzzle, and what each of those things does."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

from game.cubes.screens.puzzle.coach import LOCK_TIPS, TURN, UNDO, Coach, Tip
from game.cubes.screens.puzzle.picture import face_place, hand_place
from game.cubes.screens.puzzle.show import NEAR, PuzzleShow
from game.cubes.screens.table.aim import Aim
from game.cubes.screens.table.marks import HINT
from game.cubes.screens.table.table import Table
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button, Via
from game.engine.tween import Tween
from game.engine.wording import word
from game.offers.offer import SHOULDERS, Offer, Steering
from game.rules.cubes.grid import SLOTS
from game.rules.puzzles.board import FACES, Push, SlotLocked
from game.rules.puzzles.puzzle import Attempt
from game.rules.puzzles.solver import quickest_plans
from game.shell.playing.play import PlayScene
from game.shell.voice_lines import Call as ShellCall

_CURSOR_STARTS = (12, 7, 11, 13, 17, *SLOTS)  # on the first that gives nothing away
_COMPUTER_THINKS = 0.8  # seconds before it aims, and again before it pushes
_NOTHING_TO_UNDO = Tip(UNDO, "There is no push to take back")
_TAKE_THE_PAD = Tip("🎮", ShellCall.TAKE_THE_PAD)


class PuzzleTurn:
    def __init__(
        self,
        scene: PlayScene,
        table: Table,
        aim: Aim,
        show: PuzzleShow,
        coach: Coach,
        starter: int,
        changed: Callable[[], object],
    ) -> None:
        """`changed` is called after each push, and whenever one is taken back."""
        self._scene = scene
        self._table = table
        self._aim = aim
        self._show = show
        self._coach = coach
        self._starter = starter
        self._changed = changed
        self.attempt = show.attempt
        self._refusal, self._refusing = _NOTHING_TO_UNDO, Tween(scene.settings, 2.0)
        self._seconds: float | None = None  # since this turn began, once it has
        self._told = ""  # the latest tip to be spoken
        self._asked_twice = False  # to turn the cube
        plan = quickest_plans(self.attempt.board)[0]
        telling = (*plan.line, plan.pushes[0].slot, *self.attempt.board.stuck)
        aim.slots[NEAR] = next(slot for slot in _CURSOR_STARTS if slot not in telling)

    def pusher_in(self, attempt: Attempt) -> int:
        """It follows from the count of pushes, so an undo gives the turn back."""
        return (self._starter + attempt.pushes) % len(self._scene.seats)

    @property
    def pusher(self) -> int:
        return self.pusher_in(self.attempt)

    @property
    def tip(self) -> Tip | None:
        """The words of a refusal take the place of the coach's for a moment, but the marks stay."""
        tip = self._coach.tip
        if not self._refusing.running:
            return tip or (_TAKE_THE_PAD if self._scene.shares_a_pad(self.pusher) else None)
        return replace(self._refusal, plan=tip.plan, push=tip.push) if tip else self._refusal

    # What can be done.

    @property
    def buttons(self) -> list[Offer]:
        """These are the pusher's. The one that the coach asks for has the advice."""
        tip, name = self._coach.tip, word(self._table.name(self.pusher))
        wanted, advice = (tip.button, tip.words) if tip and tip.button else (Button.SOUTH, Call.PRESS_PUSH)
        offers = [
            Steering("Aim", "🎯", move=self._move, sound=""),
            Offer("Push", "👉", self._press_push, button=Button.SOUTH, via=Via.TV, sound=""),
            Offer("Turn", TURN, self._turn, button=Button.EAST, also=SHOULDERS, via=Via.TV, sound=""),
            Offer("Hint", HINT, self._hint, button=Button.NORTH, sound=""),
            *self.taking_back,
        ]
        return [replace(each, advice=(name, advice)) if each.button is wanted else each for each in offers]

    @property
    def taking_back(self) -> list[Offer]:
        """Either traveller can take these. They are prompted once there is something to take back."""
        offer, attempt = partial(Offer, sound=""), self.attempt
        return [
            offer("Undo", UNDO, self._undo, button=Button.WEST, prompt=bool(attempt.before)),
            offer("Restart", "🔁", self.start_again, button=Button.SELECT, prompt=bool(attempt.pushes)),
        ]

    @cached_property
    def places(self) -> list[Offer]:
        """A slot can be pointed at on either side."""
        clickable, table = partial(Offer, via=Via.POINTER, sound=""), self._table
        slots = [
            clickable(
                f"Slot {grid.seat}/{slot}",
                act=partial(self.aim_or_push, slot),
                place=grid.rect(slot).inflate(12, 12),
                hover=partial(self._aim_at, slot),
            )
            for grid in table.grids
            for slot in SLOTS
        ]
        faces = [
            clickable(f"Face {face}", act=partial(self.turn_to, face), place=face_place(table, face))
            for face in FACES
        ]
        return [*slots, *faces, clickable("Held cube", act=self._turn, place=hand_place(table))]

    # What it does.

    def update(self, dt: float) -> None:
        """Call it only while the cube is in the hand."""
        scene = self._scene
        self._refusing.update(dt)
        if self._seconds is None:
            self._seconds = 0.0
            self._coach.look(self.attempt, self._aim.face)
            take_it = [ShellCall.TAKE_THE_PAD] if scene.shares_a_pad(self.pusher) else []
            self._tell_tip(*([word(self._table.name(self.pusher)), *take_it] if len(scene.seats) > 1 else ()))
        self._seconds += dt * scene.settings.speed
        if scene.seats[self.pusher].player.computer and self._seconds > _COMPUTER_THINKS:
            self._ready(quickest_plans(self.attempt.board)[0].pushes[0])
            if self._seconds > 2 * _COMPUTER_THINKS:
                self.push()

    def aim_or_push(self, slot: int) -> None:
        """A mouse aims by hovering, and a finger by a first tap."""
        self._press_push() if self._aim.placed and slot == self._aim.slots[NEAR] else self._aim_at(slot)

    def turn_to(self, face: int) -> None:
        self._aim.turn_to(self.pusher, face)
        self._scene.audio.play("turn")
        self._coach.turned(self.attempt, face)
        self._tell_tip()

    def push(self) -> None:
        pusher, push = self.pusher, Push(self._aim.slots[NEAR], self._aim.face)
        try:
            after = self.attempt.pushed(push)
        except SlotLocked as refusal:
            self._aim.refused.start()
            self.say_why_not(LOCK_TIPS[refusal.lock])
            self._scene.announce("refuse", LOCK_TIPS[refusal.lock].words)
            self._scene.rumble(pusher, 0.3, 0.12)
        else:
            self._show.push(push, after, (pusher, self.pusher_in(after)))
            self._go_on_from(after)

    def start_again(self) -> None:
        self._rewind(self.attempt.started_again() if self.attempt.pushes else None)

    def say_why_not(self, why: Tip) -> None:
        self._refusal = why
        self._refusing.start()

    def _press_push(self) -> None:
        """A press that only says "yes" to the coach costs no star: it readies the push that was asked for."""
        tip, aim = self._coach.tip, self._aim
        if tip and tip.plan and tip.button is Button.EAST and aim.face != tip.plan.pushes[0].face:
            self._insist_on_turning(tip)
        elif tip and tip.push and not aim.placed and aim.slots[NEAR] != tip.push.slot:
            self._ready(tip.push)
        else:
            self.push()

    def _insist_on_turning(self, tip: Tip) -> None:
        """They are asked once more, and after that the cube is turned for them."""
        if self._asked_twice:
            self._turn()
        else:
            self._asked_twice = True
            self._aim.refused.start()
            self._scene.announce("refuse", tip.words)

    def _move(self, across: int, down: int) -> None:
        self._aim.move(NEAR, across, down)
        self._aim.placed = True
        self._scene.audio.play("move")

    def _aim_at(self, slot: int) -> None:
        aim = self._aim
        if slot != aim.slots[NEAR] or not aim.placed:
            aim.slots[NEAR], aim.placed = slot, True
            aim.moved.start()
            self._scene.audio.play("move")

    def _turn(self) -> None:
        self.turn_to(1 - self._aim.face)

    def _ready(self, push: Push) -> None:
        self._aim_at(push.slot)
        if push.face != self._aim.face:
            self._aim.turn_to(self.pusher, push.face)

    def _undo(self) -> None:
        self._rewind(self.attempt.undone() if self.attempt.before else None)

    def _rewind(self, earlier: Attempt | None) -> None:
        if earlier:
            self._show.rewind(earlier)
            self._go_on_from(earlier)
        else:
            self._scene.audio.play("refuse")
            self.say_why_not(_NOTHING_TO_UNDO)

    def _hint(self) -> None:
        tip = self._coach.hint(self.attempt)
        if tip.push:
            self._ready(tip.push)
        self._refusing.t, self._told = 1.0, tip.words
        self._scene.announce("hint", tip.words)

    def _go_on_from(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self._aim.new_turn()
        self._refusing.t, self._seconds = 1.0, None
        self._changed()

    def _tell_tip(self, *first: str) -> None:
        """A tip is spoken only when it is news."""
        words = self._coach.tip.words if self._coach.tip else ""
        if lines := [*first, *([words] if words and words != self._told else ())]:
            self._scene.audio.voice.say(*lines)
        self._told = words
