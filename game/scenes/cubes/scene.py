"""Top Trumps Match in play: presses and the computer's choices go to the flow, its events to the show."""

from collections import deque
from collections.abc import Sequence

import pygame

from game.computer.cubes import choose
from game.content.stages import Stage
from game.engine.actions import DIRECTIONS, Action, Button
from game.engine.tween import Tween
from game.flow import cubes as flow
from game.flow.cubes import Phase
from game.rules.cubes import SEATS, Lock, Outcome, SlotLocked
from game.scenes import results
from game.scenes.couch import Couch
from game.scenes.cubes.aim import Aim
from game.scenes.cubes.guide import Guide
from game.scenes.cubes.pages import PAGES
from game.scenes.cubes.show import Show
from game.scenes.cubes.table import Table
from game.scenes.party import Member
from game.scenes.play import PlayScene
from game.ui.painter import Painter
from game.ui.palette import SIDES

_TURNS = {Button.LB: -1, Button.RB: 1, Button.WEST: -1, Button.EAST: 1}
_THINK = 1.1


class CubeScene(PlayScene):
    pages = PAGES

    def __init__(self, couch: Couch, seats: Sequence[Member], stage: Stage, state: flow.State) -> None:
        super().__init__(couch, seats)
        self.state = state
        self.aim = Aim(self.settings)
        self.table = Table(stage, self.seats)
        self.show = Show(self, self.table, self.aim, state)
        self.guide = Guide(self, self.table)
        self._early: deque[tuple[int, Button]] = deque(maxlen=16)
        self._thinking = Tween(self.settings, _THINK)
        self._plan: tuple[int, int] | None = None
        self.show.deal(state)

    @property
    def phase(self) -> str:
        return self.show.timeline.name or self.state.phase.value

    def act(self, seats: list[int], action: Action) -> None:
        seat = self.state.to_act if self.state.to_act in seats else seats[0]
        if action.button not in DIRECTIONS and self.show.timeline.skip():
            return
        if seat != self.state.to_act:
            if not action.repeat and not self.show.timeline.busy:
                self.guide.not_your_turn()
        elif not self.show.timeline.busy:
            self._press(seat, action.button)
        elif self.phase != "sticky" and not action.repeat:
            self._early.append((seat, action.button))

    def advance(self, dt: float) -> None:
        self.aim.update(dt)
        self.show.update(dt)
        self.guide.update(dt)
        while self._early and not self.show.timeline.busy:
            seat, button = self._early.popleft()
            if seat == self.state.to_act:
                self._press(seat, button)
        if self.show.timeline.busy:
            return
        if self.state.phase is Phase.OVER:
            self._finish()
        elif self.state.to_act is None:
            self.step(flow.NextMatch())
        elif self.seats[self.state.to_act].player.computer:
            self._think(self.state.to_act, dt)
        else:
            self.step(flow.Tick(dt))

    def step(self, action: flow.Action) -> None:
        self.state, events = flow.step(self.state, action)
        if events:
            self._early.clear()
            self.show.tell(self.state, events)

    def _press(self, seat: int, button: Button) -> None:
        if self.state.phase is not Phase.PUSHING:
            if button in (Button.SOUTH, Button.NORTH):
                self.step(flow.Open(seat) if self.state.phase is Phase.OPENING else flow.CallMatch(seat))
        elif button in DIRECTIONS:
            self.aim.move(seat, *DIRECTIONS[button])
            self.audio.play("move")
        elif button in _TURNS:
            self.aim.turn_to(seat, self.aim.face + _TURNS[button])
            self.audio.play("turn")
        elif button is Button.SOUTH:
            try:
                self.step(flow.Push(seat, self.aim.slots[seat], self.aim.face))
            except SlotLocked as refusal:
                self._refuse(seat, refusal.lock)

    def _refuse(self, seat: int, lock: Lock) -> None:
        self.aim.refused.start()
        self.guide.explain(lock)
        self.audio.play("refuse")
        self.rumble(seat, 0.3, 0.12)

    def _think(self, seat: int, dt: float) -> None:
        """The computer takes its time, and shows its move before it makes it."""
        pushing = self.state.phase is Phase.PUSHING
        if self._plan is None:
            self._plan = choose(flow.view(self.state, seat), flow.chance(self.state)) if pushing else (0, 0)
            self._thinking.start()
        self._thinking.update(dt)
        slot, face = self._plan
        if pushing and self._thinking.t > 0.3 and self.aim.face != face:
            self.aim.turn_to(seat, face)
            self.audio.play("turn")
        if pushing and self._thinking.t > 0.55 and self.aim.slots[seat] != slot:
            self.aim.slots[seat] = slot
            self.audio.play("move")
        if not self._thinking.running:
            self._plan = None
            self._press(seat, Button.SOUTH)

    def _finish(self) -> None:
        (winner,) = self.state.winners
        assert self.state.result
        snatched = self.state.result.outcome is Outcome.SNATCH
        outcome = results.Outcome(
            f"{self.table.name(winner)} wins!",
            "Snatched with a card!" if snatched else "Five in a line!",
            [results.Standing(self.seats[seat], SIDES[seat], seat == winner) for seat in SEATS],
        )
        couch, seats, stage, options = self.couch, self.seats, self.table.stage, self.state.options
        self.finish(outcome, lambda: CubeScene(couch, seats, stage, flow.new_game(options, couch.new_seed())))

    def paint(self, paint: Painter) -> None:
        state, table = self.show.state, self.table
        table.scenery.draw(paint.surface, 0 if self.settings.reduced_motion else self.seconds)
        for seat in SEATS:
            free = table.paint_plate(paint, seat, seat == state.to_act, self.seconds)
            if seat == state.to_act and self._plan:
                paint.picture(
                    "💭",
                    pygame.Vector2(free.right - 40, free.centery),
                    64,
                    1 + paint.sway(self.seconds, 0.8, 0.1),
                )
            table.paint_cards(paint, seat, None)
        self.show.paint_grids(paint, self.seconds)
        if not self.show.timeline.busy:
            if state.phase is Phase.PUSHING:
                table.paint_held(paint, state.match, self.aim, self.seconds)
                table.paint_cursor(paint, state.match, self.aim, self.seconds)
            self.guide.paint_turn(paint, self.state)
        self.guide.paint_footer(paint, self.state if not self.show.timeline.busy else state)
        self.show.paint_over(paint)
