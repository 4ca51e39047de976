"""What a player can do on their turn, and what each of those things does."""

from collections.abc import Callable
from functools import cache, partial

import pygame

from game.cubes import flow
from game.cubes.computer import advise, advise_with_defence, best_faces
from game.cubes.flow import Phase, SeatView
from game.cubes.screens.play.guide import BIG_BUTTONS, HELP_BAR, Guide, main_bar
from game.cubes.screens.table.aim import Aim
from game.cubes.screens.table.grid import Grid
from game.cubes.screens.table.marks import LOCK_REASONS, lock_notice
from game.cubes.screens.table.table import HELD_EDGE, Table
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button, Via
from game.engine.wording import word
from game.offers.offer import SHOULDERS, Act, Offer, Steering, Stepper
from game.rules.cubes.board import Lock
from game.rules.cubes.errors import SlotLocked
from game.rules.cubes.grid import FACES, SLOTS, other
from game.shell.dialogs.consent import Consent
from game.shell.playing.play import PlayScene

Finish = Callable[[int], object]  # given the seat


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
        self.slots = cache(self._slots)  # they are the same for a whole game

    # What can be done.

    def buttons(self, seen: SeatView) -> list[Offer]:
        """These are the offers of the seat that is to act, apart from what only a pointer reaches."""
        seat, bar = seen.seat, main_bar(seen.board.house)
        name, prompt = word(self._table.name(seat)), self._scene.audience.via is not Via.PHONE
        finish = partial(
            Offer, act=partial(self.finish, seat), button=Button.SOUTH, prompt=prompt, bar=bar, sound=""
        )
        if seen.phase is not Phase.PUSHING:
            advice = Call.PRESS_CORNER if seen.phase is Phase.OPENING else Call.PRESS_MATCH
            return [finish(*BIG_BUTTONS[seen.phase], also=(Button.NORTH,), advice=(name, advice))]
        turn = partial(self._turn_by, seat)
        return [
            Steering("Aim", "🎯", move=partial(self.move, seat), prompt=prompt, bar=bar, sound=""),
            finish("Push", "👉", via=Via.TV, advice=(name, Call.PRESS_PUSH)),
            Stepper(
                "Turn",
                "🔄",
                step=turn,
                pair=SHOULDERS,
                also=(Button.EAST,),
                via=Via.TV,
                prompt=prompt,
                bar=bar,
                sound="",
            ),
            Offer(
                "Turn back", act=partial(turn, -1), also=(Button.WEST,), via=Via.BUTTONS, says=(), sound=""
            ),
            Offer(
                "Hint" if seen.hints_left is None else f"Hint ({seen.hints_left})",
                "💡",
                partial(self._hint, seat),
                button=Button.NORTH,
                prompt=not self._guide.shows_note,
                bar=HELP_BAR,
                sound="",
            ),
        ]

    def places(self, seen: SeatView, finish: Finish) -> list[Offer]:
        """These can be clicked by the seat that is to act."""
        table, seat = self._table, seen.seat
        if table.edge_on:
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
            if slot != self._aim.slots[seat]:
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

    def undoing(self, seen: SeatView, seat: int) -> Offer:
        """A phone has it only while there is a push to take back. A pad is told if there is none."""
        somebody_may = any(self._table.seats[each].device for each in seen.may_undo)
        calling = seen.phase is Phase.CALLING and seen.to_act == seat
        return Offer(
            "Undo",
            "↩️",
            partial(self._ask_to_undo, seat),
            button=Button.SELECT,
            via=Via.ANY if seat in seen.may_undo and not calling else Via.TV,
            prompt=somebody_may and not self._guide.shows_note,
            bar=HELP_BAR,
            sound="",
        )

    # What it does.

    def find_best_faces(self, state: flow.State) -> None:
        """Everybody sees the cube turn itself, so that goes by a spectator's view."""
        self._best_faces = best_faces(flow.view(state, None))

    def begin(self, seat: int, state: flow.State) -> None:
        """Turns the cube, and aims it if the helping hand guides this turn."""
        self.find_best_faces(state)
        self._turn_to_best_face(seat)
        if flow.guided(state):
            self._show_good_push(seat, advise(flow.view(state, None)), Call.HINT)

    def move(self, seat: int, across: int, down: int) -> None:
        self._aim.move(seat, across, down)
        self._scene.audio.play("move")
        self._turn_to_best_face(seat)

    def aim_at(self, seat: int, slot: int) -> None:
        self._aim.slots[seat], self._aim.notice, self._aim.placed = slot, None, True
        self._aim.moved.start()
        self._scene.audio.play("move")
        self._turn_to_best_face(seat)

    def turn_to(self, seat: int, face: int) -> None:
        self._aim.turn_to(seat, face)
        self._aim.turned_by_hand, self._aim.notice = True, None
        self._scene.audio.play("turn")

    def finish(self, seat: int) -> None:
        """Makes the move that this phase asks for: it opens, pushes or calls."""
        if self._calls_secret_line():
            return
        phase = self._state().phase
        if phase is not Phase.PUSHING:
            self._step(flow.Open(seat) if phase is Phase.OPENING else flow.CallMatch(seat))
            return
        try:
            self._step(flow.Push(seat, self._aim.slots[seat], self._aim.face))
        except SlotLocked as refusal:
            self._refuse(seat, refusal.lock)

    def _calls_secret_line(self) -> bool:
        """While a five is still a secret, either player's next move calls it. Returns whether it did."""
        state = self._state()
        if not (self._table.hides_line(state) and state.match.line):
            return False
        self._step(flow.CallMatch(state.match.line.seat))
        return True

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

    def _hint(self, seat: int) -> None:
        if self._calls_secret_line():
            return
        if self._state().hints_left == 0:
            self._scene.announce("refuse", Call.NO_HINTS)
            self._aim.notice = ("💡", Call.NO_HINTS)
            self._guide.say(*self._aim.notice)
            return
        seen = flow.view(self._state(), None)
        push = advise_with_defence(seen)
        if (self._aim.slots[seat], self._aim.face) != push:
            self._step(flow.TakeHint())
            self._scene.save()
        line = Call.HINT if push == advise(seen) else Call.HINT_TO_BLOCK
        self._show_good_push(seat, push, line)
        self._scene.audio.voice.say(Call.HINT_ON_PHONE if self._table.edge_on else line)

    def _show_good_push(self, seat: int, push: tuple[int, int], words: str) -> None:
        aim, (slot, face) = self._aim, push
        aim.slots[seat] = aim.hinted = slot
        aim.placed, aim.notice = True, ("💡", words)
        self._best_faces[slot] = face  # a pointer crosses other slots on its way there
        aim.turn_to(seat, face)
        aim.moved.start()
        self._scene.audio.play("hint")
        if not self._table.edge_on:
            self._guide.say(*aim.notice)

    def _ask_to_undo(self, seat: int) -> None:
        if self._calls_secret_line():
            return
        scene, undo = self._scene, partial(self._step, flow.Undo(seat))
        asker, rival = scene.seats[seat], scene.seats[other(seat)]
        if not flow.can_undo(self._state(), seat):
            scene.audio.play("refuse")
            self._guide.say("↩️", "There is no push to take back")
        elif rival.player.computer:
            undo()
        else:
            question = f"{asker.player.name} would like to take a push back"
            scene.stack.push(Consent(scene.couch, question, "↩️", asker.device, [rival], undo, Call.UNDO))


def _clickable(name: str, act: Act, place: pygame.Rect, hover: Act | None = None) -> Offer:
    return Offer(name, act=act, place=place, via=Via.POINTER, sound="", hover=hover)
