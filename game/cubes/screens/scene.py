"""Top Trumps Match in play: presses and the computer's choices go to the flow, its events to the show."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from game.cubes import flow
from game.cubes.computer import advise, choose
from game.cubes.flow import Phase
from game.cubes.screens.aim import Aim
from game.cubes.screens.computer_turn import ComputerTurn
from game.cubes.screens.guide import Guide
from game.cubes.screens.outcome import feats, outcome
from game.cubes.screens.pages import PAGES
from game.cubes.screens.peek import Peek, Step
from game.cubes.screens.show import Show
from game.cubes.screens.table import Table
from game.cubes.stages import Stage
from game.cubes.stored import CubePosition
from game.cubes.voice_lines import Call
from game.engine.input.actions import DIRECTIONS, Action, Button
from game.party.players import Member
from game.party.saved_games import Position
from game.rules.cubes import SEATS, Lock, SlotLocked, other
from game.shell.couch import Couch
from game.shell.dialogs.consent import Consent
from game.shell.idle import GO_ON, IdleLine
from game.shell.playing.play import PlayScene
from game.shell.voice_lines import word
from game.ui.painter import Painter
from game.ui.prompts import Prompt

TURNS = {Button.LB: -1, Button.RB: 1, Button.EAST: 1}
_WHAT_TO_PRESS = {
    Phase.OPENING: (Call.PRESS_CORNER, Prompt(Button.SOUTH, "Push out the corner")),
    Phase.PUSHING: (Call.PRESS_PUSH, Prompt(Button.SOUTH, "Push")),
    Phase.CALLING: (Call.PRESS_MATCH, Prompt(Button.SOUTH, "MATCH!", "📣")),
}


class CubeScene(PlayScene):
    pages = PAGES
    music = "cubes"

    def __init__(
        self,
        couch: Couch,
        seats: Sequence[Member],
        stage: Stage,
        state: flow.State,
        key: str | None = None,
        stands_in_for: str | None = None,
    ) -> None:
        """`stands_in_for` is the key of the game's own stage, while that cannot be read."""
        super().__init__(couch, seats, key=key)
        self._stage_key = stands_in_for or stage.key
        self.state = state
        self.aim = Aim(self.settings)
        self.table = Table(stage, self.seats, self.settings)
        self.show = Show(self, self.table, self.aim, state)
        self.guide = Guide(self, self.table)
        self.peeks: deque[Peek] = deque()
        self._think = ComputerTurn(self, self.aim)
        self._early: deque[tuple[int, Button]] = deque(maxlen=16)
        self._assisted = False
        self.show.deal(state)
        self._offer_peeks()
        self.save()

    @property
    def position(self) -> Position | None:
        return CubePosition(self._stage_key, self.state)

    @property
    def phase(self) -> str:
        return self.show.timeline.name or (self.peeks[0].step if self.peeks else self.state.phase).value

    @property
    def shows_secret(self) -> bool:
        return bool(self.peeks) and self.peeks[0].step is Step.LOOK

    @property
    def idle_line(self) -> IdleLine | None:
        if self.position is None:  # a lesson, which gives its own cues
            return None
        if self.show.timeline.busy:
            return GO_ON if self.settings.own_pace and self.show.timeline.skippable else None
        seat = self.peeks[0].seat if self.peeks else self.state.to_act
        if seat is None or not (device := self.seats[seat].device):
            return None
        if not self.peeks:
            advice, prompt = _WHAT_TO_PRESS[self.state.phase]
        elif self.peeks[0].step is Step.SEEN:
            return GO_ON
        else:
            holds = self.peeks[0].step is Step.READY and not self.settings.press_for_hold
            advice, prompt = Call.HOLD_PEEK if holds else Call.PRESS_PEEK, Prompt(Button.SOUTH, "Peek", "👀")
        return IdleLine((word(self.seats[seat].player.name), advice), prompt, (device,))

    def resume(self) -> None:
        self._early.clear()
        if self.peeks:
            self.peeks[0].interrupt()

    def party_changed(self) -> None:
        self.peeks = deque(peek for peek in self.peeks if self.seats[peek.seat].device)
        self._think.forget()
        self.save()

    def act(self, seats: list[int], action: Action) -> None:
        seat = self.state.to_act if self.state.to_act in seats else seats[0]
        button, timeline = action.button, self.show.timeline
        if button not in DIRECTIONS and self.skip_beat(timeline):
            return
        if timeline.busy:
            if seat == self.state.to_act and not (action.repeat or self.peeks or self.phase == "sticky"):
                self._early.append((seat, button))
        elif self.peeks:
            if self.peeks[0].seat in seats:
                self.peeks[0].press(button)
        elif button is Button.SELECT:
            self._ask_to_undo(other(seat) if len(seats) == 2 else seat)  # on a shared pad, the last pusher
        elif seat == self.state.to_act:
            self.press(seat, button)
        elif not action.repeat:
            self.audio.play("pop")
            self.guide.not_your_turn()

    def advance(self, dt: float) -> None:
        self.aim.update(dt)
        self.show.update(dt)
        self.guide.update(dt)
        seat = self.state.to_act
        if self.show.timeline.busy:
            return
        if self.peeks:
            self._advance_peek(dt)
        elif self.state.phase is Phase.OVER:
            self.end()
        elif seat is None:
            self.step(flow.NextMatch())
            self._offer_peeks()
        elif not self.seats[seat].player.computer:
            self._advance_person(seat, dt)
        elif self._think.update(seat, dt, partial(self.decide, seat)):
            self.press(seat, Button.SOUTH)

    def step(self, action: flow.Action) -> None:
        self.state, events = flow.step(self.state, action)
        if events:
            self.credit(self.state.deals, feats(self.state))
            self.save()
            self._early.clear()
            self._think.forget()
            self.guide.hush()
            self._assisted = False
            self.show.tell(self.state, events)

    def decide(self, seat: int) -> tuple[int, int]:
        """Where a computer player aims."""
        if self.state.phase is not Phase.PUSHING:
            return self.aim.slots[seat], self.aim.face
        return choose(flow.view(self.state, seat), flow.chance(self.state), self.seats[seat].player.level)

    def press(self, seat: int, button: Button) -> None:
        phase = self.state.phase
        if seat != self.state.to_act:
            return
        if button is Button.WEST and self.state.options.secret_cards and phase is not Phase.CALLING:
            self._early.clear()
            self.peeks.append(Peek(self, self.table, seat))
            self.peeks[0].begin()
        elif phase is not Phase.PUSHING:
            if button in (Button.SOUTH, Button.NORTH):
                self.step(flow.Open(seat) if phase is Phase.OPENING else flow.CallMatch(seat))
        elif button in DIRECTIONS:
            self.aim.move(seat, *DIRECTIONS[button])
            self.audio.play("move")
        elif button in TURNS or button is Button.WEST:
            self.aim.turn_to(seat, self.aim.face + TURNS.get(button, -1))
            self.audio.play("turn")
        elif button is Button.NORTH:
            self._aim_well(seat)
            self.audio.play("hint")
            self.guide.say("💡", "Try pushing here!")
        elif button is Button.SOUTH:
            try:
                self.step(flow.Push(seat, self.aim.slots[seat], self.aim.face))
            except SlotLocked as refusal:
                self.refuse(seat, refusal.lock)

    def refuse(self, seat: int, lock: Lock) -> None:
        self.aim.refused.start()
        self.guide.explain(lock)
        self.audio.play("refuse")
        self.rumble(seat, 0.3, 0.12)

    def end(self) -> None:
        self.table.scenery.forget_dimmed()
        couch, seats, stage, options = self.couch, self.seats, self.table.stage, self.state.options
        self.finish(
            outcome(self.state, seats),
            lambda: CubeScene(couch, seats, stage, flow.new_game(options, couch.new_seed())),
        )

    def _advance_person(self, seat: int, dt: float) -> None:
        if self.state.phase is Phase.PUSHING and self.seats[seat].player.little_one and not self._assisted:
            self._assisted = True
            self._aim_well(seat)
        if self.state.phase is Phase.OPENING and not self._assisted:
            self._assisted = True
            self.call_on(seat, *[Call.CORNER] * (self.state.deals == 1))
        while self._early:
            self.press(*self._early.popleft())
        if not self.show.timeline.busy:
            self.step(flow.Tick(dt))

    def _aim_well(self, seat: int) -> None:
        slot, face = advise(flow.view(self.state, None))  # everybody sees it, so it uses no secret
        self.aim.slots[seat] = slot
        self.aim.turn_to(seat, face)
        self.aim.moved.start()

    def _offer_peeks(self) -> None:
        if self.state.options.secret_cards and self.state.phase in (Phase.OPENING, Phase.PUSHING):
            people = [seat for seat in SEATS if not self.seats[seat].player.computer]
            self.peeks.extend(Peek(self, self.table, seat) for seat in people)

    def _advance_peek(self, dt: float) -> None:
        self.peeks[0].update(dt)
        if self.peeks[0].done:
            self.peeks.popleft()

    def _ask_to_undo(self, seat: int) -> None:
        rival, undo = self.seats[other(seat)], partial(self.step, flow.Undo(seat))
        if not flow.can_undo(self.state, seat):
            self.audio.play("refuse")
            self.guide.say("↩️", "There is no push to take back")
        elif rival.player.computer:
            undo()
        else:
            question = f"{self.table.name(seat)} would like to take a push back"
            self.stack.push(Consent(self.couch, question, "↩️", [rival], undo, Call.UNDO))

    def paint(self, paint: Painter) -> None:
        busy = self.show.timeline.busy
        if self.peeks and not busy:
            seat = self.peeks[0].seat
            self.peeks[0].paint(paint, flow.view(self.state, seat).cards[seat] or ())
            return
        if not self.show.covers_table:
            self._paint_table(paint, self.show.state if busy else self.state)
        self.show.paint_over(paint)

    def _paint_table(self, paint: Painter, state: flow.State) -> None:
        table = self.table
        seconds = 0 if self.settings.reduced_motion else self.seconds
        table.scenery.draw(paint.surface, seconds, [grid.area for grid in table.grids])
        for seat, cards in enumerate(flow.view(state, None).cards):
            table.paint_plate(paint, state, seat, self.seconds)
            table.paint_cards(paint, seat, cards)
        self.show.paint_grids(paint, self.seconds)
        if not self.show.timeline.busy and state.phase is Phase.PUSHING:
            table.paint_held(paint, state.match, self.aim, self.seconds)
            table.paint_cursor(paint, state.match, self.aim, self.seconds)
            self._think.paint(paint, table, state.match.turn)
        self.paint_guidance(paint, state)

    def paint_guidance(self, paint: Painter, state: flow.State) -> None:
        if self.show.timeline.skippable:
            return
        if not self.show.timeline.busy:
            self.guide.paint_turn(paint, state)
        helps = []
        if state.to_act is not None and self.seats[state.to_act].device:
            if state.phase is Phase.PUSHING:
                helps.append(Prompt(Button.NORTH, "Hint", "💡"))
            if self.state.options.secret_cards and state.phase is not Phase.CALLING:
                helps.append(Prompt(Button.WEST, "Peek", "👀"))
        if any(flow.can_undo(state, seat) and self.seats[seat].device for seat in SEATS):
            helps.append(Prompt(Button.SELECT, "Undo", "↩️"))
        self.guide.paint_footer(paint, state, helps)
