"""What a player's phone shows at each point of a game, and what its taps do."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.cubes import flow
from game.cubes.flow import Phase
from game.cubes.screens import choosing, phone_rack
from game.cubes.screens.aim import Aim
from game.cubes.screens.guide import reason
from game.cubes.screens.marks import HAMMER
from game.cubes.screens.peek import Peek
from game.cubes.screens.pointing import Pointing
from game.cubes.screens.show import Show
from game.cubes.screens.table import Table
from game.engine.input.actions import Button, Device
from game.phones.view import Choice, Group, PhoneView, buttons
from game.rules.cubes.grid import other
from game.rules.cubes.view import View
from game.shell.playing.old_play import OldPlayScene

_PUSH = Choice("Push", "👉")
_GOAL = "Line up five alike."


class OnAPhone:
    """Of the state it takes the seat's view, and what the whole room knows: the phase, and who is to act."""

    def __init__(self, scene: OldPlayScene, table: Table, aim: Aim, show: Show, pointing: Pointing) -> None:
        self._scene = scene
        self._table = table
        self._aim = aim
        self._show = show
        self._pointing = pointing

    def view(self, device: Device, seat: int, state: flow.State, peek: Peek | None) -> PhoneView:
        """While an animation plays it is of the state that the TV has reached."""
        busy = self._show.timeline.busy
        state = self._show.state if busy else state
        seen = flow.view(state, seat)
        if busy:
            shown = self._watching(device, seen, state)
        elif peek:
            shown = self._during_peek(peek)
        elif state.to_choose:
            shown = self._choosing(device, seen, seat in state.to_choose)
        elif seat != state.to_act:
            shown = self._waiting(device, seen, state)
        else:
            turn = {Phase.OPENING: self._opening, Phase.PUSHING: self._pushing, Phase.CALLING: self._calling}
            shown = replace(turn[state.phase](device, seen, state), waited_for=True)
        moment = f"{state.deals}/{seen.board.pushes}/{state.phase.value}"
        return replace(shown, moment=moment)

    def button(self, device: Device, label: str, picture: str, button: Button = Button.SOUTH) -> Choice:
        return Choice(label, picture, partial(self._scene.press_on, device, button))

    def at_rest(self, seen: View, *choices: Choice) -> list[Group]:
        """Laid out as on this seat's turn, so that the rack stays where it is."""
        marks, flight = phone_rack.badges(seen), self._show.flight
        moving = flight.slot if flight else None
        side = phone_rack.side(seen, self._table.stage.characters, marks, None, None, moving)
        return self._laid_out(seen, side, choices or [_PUSH])

    def _laid_out(
        self, seen: View, side: Group, choices: Sequence[Choice], cube: Group | None = None
    ) -> list[Group]:
        characters = self._table.stage.characters
        cube = cube or phone_rack.cube(seen, characters, None, None)
        return [side, cube, buttons(*choices), *self._tally(seen), *phone_rack.cards(seen, characters)]

    def _tally(self, seen: View) -> list[Group]:
        return phone_rack.tally(seen, self._table.seats)

    def _undo(self, device: Device, seen: View, state: flow.State) -> list[Choice]:
        return [self.button(device, "Undo", "↩️", Button.SELECT)] * flow.can_undo(state, seen.seat)

    def _watching(self, device: Device, seen: View, state: flow.State) -> PhoneView:
        if flight := self._show.flight:
            title = "In it goes!" if flight.seat == seen.seat else f"{self._table.name(flight.seat)} pushes!"
            return PhoneView(title, "👀", "Watch your cubes.", groups=self.at_rest(seen))
        go_on = [self.button(device, "Next", "⏩")] * self._show.timeline.skippable
        if state.to_choose:
            return PhoneView("Look at the TV", "📺", groups=[buttons(*go_on)])
        return PhoneView("Look at the TV", "📺", "See what happens.", groups=self.at_rest(seen, *go_on))

    def _during_peek(self, peek: Peek) -> PhoneView:
        note = f"{self._table.name(peek.seat)} peeks at their cards on the TV."
        return (
            PhoneView("Look away!", "🙈", note)
            if peek.eyes_are_shut
            else PhoneView("Wait a moment", "⏳", note)
        )

    def _choosing(self, device: Device, seen: View, still_to: bool) -> PhoneView:
        characters = self._table.stage.characters
        if not still_to:
            rival = self._table.name(other(seen.seat))
            groups = [*self._tally(seen), *phone_rack.cards(seen, characters)]
            return PhoneView(f"Waiting for {rival}", "⏳", groups=groups)
        pairs = phone_rack.offers(
            seen, characters, lambda pair: self._scene.press_on(device, choosing.BUTTONS[pair])
        )
        groups = [*self._tally(seen), pairs]
        return PhoneView("Tap one pair", "🃏", "Keep your cards secret!", groups=groups, waited_for=True)

    def _waiting(self, device: Device, seen: View, state: flow.State) -> PhoneView:
        rival = self._table.name(other(seen.seat))
        five = state.phase is Phase.CALLING
        title, note = (f"{rival} has five!", "Now the cards decide.") if five else (f"{rival}'s turn", _GOAL)
        groups = self.at_rest(seen, _PUSH, *self._undo(device, seen, state))
        return PhoneView(title, "⏳", note, groups=groups)

    def _opening(self, device: Device, seen: View, state: flow.State) -> PhoneView:
        corner, push = state.match.corner, self.button(device, "Push out the corner", "👉")
        grid = phone_rack.side(seen, self._table.stage.characters, {corner: "👈"}, corner, None)
        grid = replace(grid, choices=[replace(c, tap=push.tap) if c.chosen else c for c in grid.choices])
        return PhoneView("You start!", "👉", _GOAL, groups=self._laid_out(seen, grid, [push]))

    def _pushing(self, device: Device, seen: View, state: flow.State) -> PhoneView:
        seat, aim, left = seen.seat, self._aim, state.hints_left
        hint = self.button(device, "Hint" if left is None else f"Hint ({left})", "💡", Button.NORTH)
        badges = phone_rack.badges(seen, self._aimed(seat), aim.face)
        costs = aim.placed and badges.get(aim.slots[seat]) == HAMMER
        push = self.button(device, *(("Hammer!", HAMMER) if costs else ("Push", "👉")))
        lock = seen.board.locks(seat, aim.face).get(aim.slots[seat]) if aim.placed else None
        choices = [push if aim.placed and not lock else _PUSH, hint, *self._undo(device, seen, state)]
        marks = {} if aim.hinted is None or badges.get(aim.hinted) == HAMMER else {aim.hinted: "💡"}
        groups = self.aiming(device, seen, marks, choices, partial(self._pointing.turn_to, seat))
        picture, note = reason(lock) if lock else aim.notice or ("🎯", "Tap a cube, then push.")
        if costs:
            last = seen.board.hammers(seat) == 1
            picture, note = HAMMER, f"This push uses {'your last' if last else 'a'} hammer."
        return PhoneView("Your push!", picture, note, groups=groups)

    def _aimed(self, seat: int) -> int | None:
        return self._aim.slots[seat] if self._aim.placed else None

    def aiming(
        self,
        device: Device,
        seen: View,
        marks: dict[int, str],
        choices: Sequence[Choice],
        turn: phone_rack.Tap | None,
        look_at: int | None = None,
    ) -> list[Group]:
        characters, aimed, face = self._table.stage.characters, self._aimed(seen.seat), self._aim.face
        tap = partial(self._pointing.tap, device, seen.seat)
        marks = phone_rack.badges(seen, aimed, face) | marks
        side = phone_rack.side(seen, characters, marks, aimed, tap, look_at)
        return self._laid_out(seen, side, choices, phone_rack.cube(seen, characters, face, turn))

    def _calling(self, device: Device, seen: View, state: flow.State) -> PhoneView:
        groups = self.at_rest(seen, self.button(device, "MATCH!", "📣"))
        return PhoneView("Five in a line!", "⭐", "Tap MATCH!", groups=groups)
