"""What a player's phone shows at each point of a game, and what its taps do."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.cubes import flow
from game.cubes.flow import Phase
from game.cubes.screens import choosing, phone_rack
from game.cubes.screens.aim import Aim
from game.cubes.screens.peek import Peek
from game.cubes.screens.pointing import Pointing
from game.cubes.screens.show import Show
from game.cubes.screens.table import Table
from game.engine.input.actions import Button, Device
from game.phones.view import Choice, Group, PhoneView, buttons
from game.rules.cubes import View, other
from game.shell.playing.play import PlayScene

_PUSH = Choice("Push", "👉")


class OnAPhone:
    """Of the state it takes the seat's view, and what the whole room knows: the phase, and who is to act."""

    def __init__(self, scene: PlayScene, table: Table, aim: Aim, show: Show, pointing: Pointing) -> None:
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
        return replace(shown, moment=moment, can_pause=True)

    def button(self, device: Device, label: str, picture: str, button: Button = Button.SOUTH) -> Choice:
        return Choice(label, picture, partial(self._scene.press_on, device, button))

    def at_rest(self, seen: View, *choices: Choice) -> list[Group]:
        """Laid out as on this seat's turn, so that the rack stays where it is."""
        side = phone_rack.side(
            seen, self._table.stage.characters, phone_rack.badges(seen, None, 0), None, None
        )
        return self._laid_out(seen, side, choices or [_PUSH])

    def _laid_out(
        self, seen: View, side: Group, choices: Sequence[Choice], cube: Group | None = None
    ) -> list[Group]:
        characters = self._table.stage.characters
        cube = cube or phone_rack.cube(seen, characters, None, None)
        return [side, cube, buttons(*choices), *phone_rack.cards(seen, characters)]

    def _undo(self, device: Device, seen: View, state: flow.State) -> list[Choice]:
        return [self.button(device, "Undo", "↩️", Button.SELECT)] * flow.can_undo(state, seen.seat)

    def _watching(self, device: Device, seen: View, state: flow.State) -> PhoneView:
        go_on = [self.button(device, "Next", "⏩")] * self._show.timeline.skippable
        if state.to_choose:
            return PhoneView("Look at the TV", "📺", groups=[buttons(*go_on)])
        return PhoneView("Look at the TV", "📺", self._note(seen), groups=self.at_rest(seen, *go_on))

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
            return PhoneView(f"Waiting for {rival}", "⏳", groups=phone_rack.cards(seen, characters))
        pairs = phone_rack.offers(
            seen, characters, lambda pair: self._scene.press_on(device, choosing.BUTTONS[pair])
        )
        return PhoneView("Choose a pair", "🃏", "Keep your cards secret!", groups=pairs, waited_for=True)

    def _waiting(self, device: Device, seen: View, state: flow.State) -> PhoneView:
        rival = self._table.name(other(seen.seat))
        title = f"{rival} has five!" if state.phase is Phase.CALLING else f"{rival}'s turn"
        groups = self.at_rest(seen, _PUSH, *self._undo(device, seen, state))
        return PhoneView(title, "⏳", self._note(seen), groups=groups)

    def _opening(self, device: Device, seen: View, state: flow.State) -> PhoneView:
        corner, push = state.match.corner, self.button(device, "Push out the corner", "👉")
        grid = phone_rack.side(seen, self._table.stage.characters, {corner: "👈"}, corner, None)
        grid = replace(grid, choices=[replace(c, tap=push.tap) if c.chosen else c for c in grid.choices])
        return PhoneView("You start!", "👉", self._note(seen), groups=self._laid_out(seen, grid, [push]))

    def _pushing(self, device: Device, seen: View, state: flow.State) -> PhoneView:
        seat, aim, left = seen.seat, self._aim, state.hints_left
        hint = self.button(device, "Hint" if left is None else f"Hint ({left})", "💡", Button.NORTH)
        choices = [self.button(device, "Push", "👉"), hint, *self._undo(device, seen, state)]
        marks = {} if aim.hinted is None else {aim.hinted: "💡"}
        groups = self.aiming(device, seen, marks, choices, partial(self._pointing.turn_to, seat))
        picture, note = aim.notice or ("🎯", self._note(seen, "Tap a cube, then push."))
        return PhoneView("Your push!", picture, note, groups=groups)

    def aiming(
        self,
        device: Device,
        seen: View,
        marks: dict[int, str],
        choices: Sequence[Choice],
        turn: phone_rack.Tap | None,
    ) -> list[Group]:
        characters, aimed, face = self._table.stage.characters, self._aim.slots[seen.seat], self._aim.face
        tap = partial(self._pointing.tap, device, seen.seat)
        side = phone_rack.side(seen, characters, phone_rack.badges(seen, aimed, face) | marks, aimed, tap)
        return self._laid_out(seen, side, choices, phone_rack.cube(seen, characters, face, turn))

    def _calling(self, device: Device, seen: View, state: flow.State) -> PhoneView:
        groups = self.at_rest(seen, self.button(device, "MATCH!", "📣"))
        return PhoneView("Five in a line!", "⭐", "Tap MATCH!", groups=groups)

    def _note(self, seen: View, words: str = "Line up five alike.") -> str:
        return f"{words} Hammers: {seen.board.hammers(seen.seat)}" if seen.board.house.hammers else words
