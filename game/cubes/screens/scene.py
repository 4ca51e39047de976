"""Top Trumps Match in play: presses and the computer's choices go to the flow, its events to the show."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.cubes import flow
from game.cubes.computer import advise, advise_with_defence, best_faces, choose
from game.cubes.flow import Phase
from game.cubes.pairs import Pairs
from game.cubes.screens import choosing
from game.cubes.screens.aim import Aim
from game.cubes.screens.computer_turn import ComputerTurn
from game.cubes.screens.guide import Guide, reason
from game.cubes.screens.helping import with_helping_hand
from game.cubes.screens.on_a_phone import OnAPhone
from game.cubes.screens.outcome import feats, outcome
from game.cubes.screens.pages import pages_for
from game.cubes.screens.peek import Peek, Step
from game.cubes.screens.pointing import Pointing
from game.cubes.screens.show import Show
from game.cubes.screens.table import Table
from game.cubes.seating import challenger, little_ones, options_again, sides_on_tv
from game.cubes.stages import Stage
from game.cubes.stored import CubeChoices, CubePosition
from game.cubes.voice_lines import Call
from game.engine.input.actions import DIRECTIONS, Action, Button, Device, is_phone
from game.engine.wording import word
from game.party.players import Member
from game.party.saved_games import Position
from game.phones.view import PhoneView
from game.rules.cubes.board import Lock
from game.rules.cubes.dealing import PAIRS_OFFERED
from game.rules.cubes.errors import SlotLocked
from game.rules.cubes.grid import SEATS, other
from game.rules.cubes.helping_hand import HelpingHand
from game.shell.couch import Couch
from game.shell.dialogs.consent import Consent
from game.shell.idle import GO_ON, TAP, IdleLine
from game.shell.playing.old_play import OldPlayScene
from game.shell.screen import Screen
from game.shell.voice_lines import Call as ShellCall
from game.shell.voice_lines import your_turn
from game.ui.painter import Painter
from game.ui.prompts import Prompt
from game.ui.rehearsal import Rehearsal

TURNS = {Button.LB: -1, Button.RB: 1, Button.EAST: 1}
_DEAL_UNDER_WAY = 0.9  # seconds, by when the table has made its own pictures
_FULL_CALLS = 2  # after this many pushes the name alone says whose turn it is
_WHAT_TO_PRESS = {
    Phase.OPENING: (Call.PRESS_CORNER, Prompt(Button.SOUTH, "Push out the corner")),
    Phase.PUSHING: (Call.PRESS_PUSH, Prompt(Button.SOUTH, "Push")),
    Phase.CALLING: (Call.PRESS_MATCH, Prompt(Button.SOUTH, "MATCH!", "📣")),
}
_WHAT_TO_TAP = {Phase.OPENING: Call.TAP_CORNER, Phase.PUSHING: Call.TAP_PUSH, Phase.CALLING: Call.TAP_MATCH}


class CubeScene(OldPlayScene):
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
        self.pages = pages_for(state.options, self.on_phones(self.devices))
        self.aim = Aim(self.settings)
        self.table = Table(stage, self.seats, couch.app, sides_on_tv(state.options, seats))
        self.losers: list[Member] = []  # of the games before, while the winner stays on
        self.show = Show(self, self.table, self.aim, state)
        self.guide = Guide(self, self.table)
        self.pointing = Pointing(self, self.table, self.aim, self._turn_cube)
        self.on_a_phone = OnAPhone(self, self.table, self.aim, self.show, self.pointing)
        self.peeks: deque[Peek] = deque()
        self._think = ComputerTurn(self, self.aim)
        self._early: deque[tuple[int, Button]] = deque(maxlen=16)
        self._begun = False  # whether this turn has been called
        self._rehearsal = Rehearsal()
        self._best_faces: dict[int, int] = {}
        self.show.deal(state)
        if state.options.secret_sides and self.table.shown == SEATS:  # continued with a pad
            self.show.open_sides(state)
        self._offer_peeks()
        self.save()

    @property
    def position(self) -> Position | None:
        return CubePosition(self._stage_key, self.state, photos=self.table.stage.photos)

    @property
    def phase(self) -> str:
        return self.show.timeline.name or (self.peeks[0].step if self.peeks else self.state.phase).value

    @property
    def _line_is_secret(self) -> bool:
        return self.table.edge_on and flow.line_can_go_unnoticed(self.state)

    @property
    def _as_it_seems(self) -> flow.State:
        """To the room, which learns of a secret line only when it is called."""
        return flow.without_the_line(self.state) if self._line_is_secret else self.state

    @property
    def shows_secret(self) -> bool:
        return bool(self.peeks) and self.peeks[0].step is Step.LOOK

    @property
    def idle_line(self) -> IdleLine | None:
        if self.position is None:  # a lesson, which gives its own cues
            return None
        if self.show.timeline.busy:
            return GO_ON if self.settings.own_pace and self.show.timeline.skippable else None
        if self.state.to_choose:
            names = (word(self.seats[seat].player.name) for seat in self.state.to_choose)
            call = self._call_to_choose
            return IdleLine((*names, call), choosing.CHOOSE if call is Call.CHOOSE_CARDS else TAP)
        seat = self.peeks[0].seat if self.peeks else self._as_it_seems.to_act
        if seat is None or not (device := self.seats[seat].device):
            return None
        if is_phone(device):
            advice, prompt = _WHAT_TO_TAP[self._as_it_seems.phase], TAP
        elif not self.peeks:
            advice, prompt = _WHAT_TO_PRESS[self.state.phase]
        elif self.peeks[0].step is Step.SEEN:
            return GO_ON
        else:
            holds = self.peeks[0].step is Step.READY and not self.settings.press_for_hold
            advice, prompt = Call.HOLD_PEEK if holds else Call.PRESS_PEEK, Prompt(Button.SOUTH, "Peek", "👀")
        return IdleLine((word(self.seats[seat].player.name), advice), prompt, (device,))

    @property
    def _call_to_choose(self) -> Call:
        devices = filter(None, (self.seats[seat].device for seat in self.state.to_choose))
        return Call.CHOOSE_ON_PHONE if all(map(is_phone, devices)) else Call.CHOOSE_CARDS

    def playing_view(self, device: Device) -> PhoneView:
        seat = [member.device for member in self.seats].index(device)
        state = self.state if seat == self.state.to_act else self._as_it_seems
        return self.on_a_phone.view(device, seat, state, self.peeks[0] if self.peeks else None)

    def resume(self) -> None:
        self._early.clear()
        if self.peeks:
            self.peeks[0].interrupt()

    def party_changed(self) -> None:
        self.peeks = deque(peek for peek in self.peeks if self._has_to_peek(peek.seat))
        if (shown := sides_on_tv(self.state.options, self.seats)) != self.table.shown:
            self.table.show_sides(shown)
            if shown == SEATS:
                self.show.open_sides(self.state)
        self._think.forget()
        self.save()

    def act(self, seats: list[int], action: Action) -> None:
        seat = self.state.to_act if self.state.to_act in seats else seats[0]
        button, timeline = action.button, self.show.timeline
        if button not in DIRECTIONS and self.skip_beat(timeline):
            return
        if timeline.busy:
            if seat == self.state.to_act and not (action.repeat or self.peeks):
                self._early.append((seat, button))
        elif self.peeks:
            if self.peeks[0].seat in seats:
                self.peeks[0].press(button)
        elif self.state.to_choose:
            self._choose_cards([each for each in seats if each in self.state.to_choose], action)
        elif self._line_is_secret and self.state.to_act is not None:  # MATCH!, or a push that is too late
            self.step(flow.CallMatch(self.state.to_act))
        elif button is Button.SELECT:
            self._ask_to_undo(other(seat) if len(seats) == 2 else seat)  # on a shared pad, the last pusher
        elif seat == self.state.to_act:
            self.press_for(seat, button)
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
        elif self.state.to_choose:
            self._advance_choosing()
        elif self.state.phase is Phase.OVER:
            self.end()
        elif seat is None:
            self.step(flow.NextMatch())
            self._offer_peeks()
        elif not self.seats[seat].player.computer:
            self._advance_person(seat, dt)
        elif self.state.phase is Phase.CALLING and self.table.hides(seat):
            self.step(flow.CallMatch(seat))
        elif self._think.update(seat, dt, partial(self.decide, seat)):
            self.press_for(seat, Button.SOUTH)

    def step(self, action: flow.Action) -> None:
        self.state, events = flow.step(self.state, action)
        if events:
            self.credit(self.state.deals, feats(self.state))
            self.save()
            self._early.clear()
            self._think.forget()
            self.guide.hush()
            self._begun = len(self.state.to_choose) == 1
            self.aim.new_turn()
            self.show.tell(self.state, events)

    def decide(self, seat: int) -> tuple[int, int]:
        """Where a computer player aims."""
        if self.state.phase is not Phase.PUSHING:
            return self.aim.slots[seat], self.aim.face
        return choose(flow.view(self.state, seat), flow.chance(self.state), self.seats[seat].player.level)

    def press_for(self, seat: int, button: Button) -> None:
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
            self._turn_cube(seat)
        elif button in TURNS or button is Button.WEST:
            self.aim.turn_to(seat, self.aim.face + TURNS.get(button, -1))
            self.aim.turned_by_hand = True
            self.audio.play("turn")
        elif button is Button.NORTH:
            self._hint(seat)
        elif button is Button.SOUTH:
            try:
                self.step(flow.Push(seat, self.aim.slots[seat], self.aim.face))
            except SlotLocked as refusal:
                self.refuse(seat, refusal.lock)

    def refuse(self, seat: int, lock: Lock) -> None:
        self.aim.notice = reason(lock)
        if self.table.edge_on:  # the room would learn that this push finishes no line
            return
        self.aim.refused.start()
        self.guide.explain(lock)
        self.audio.play("refuse")
        self.rumble(seat, 0.3, 0.12)

    def end(self) -> None:
        loser, seats, options = other(self.state.winners[0]), list(self.seats), self.state.options
        if options.helping_hand and self.devices and not any(member.lost_device for member in seats):
            self.couch.shared(Pairs).note_loss(seats, loser)
        losers = [*self.losers, seats[loser]]
        choices = self.couch.choices.last(CubeChoices)
        if waiting := challenger(self.party.people, seats, losers) if choices.winner_stays else None:
            seats[loser] = waiting
            options = replace(options, starter=loser, little_ones=little_ones(seats))
        options = options_again(options, choices, seats, changed=waiting is not None)
        again = partial(start_game, self.couch, seats, self.table.stage, options, losers)
        self.finish(outcome(self.state, self.seats, waiting), again)

    def _choose_cards(self, seats: list[int], action: Action) -> None:
        if action.repeat:
            return
        if seats and action.button in choosing.BUTTONS:
            self.audio.play("flip")
            self.step(flow.ChooseCards(seats[0], choosing.BUTTONS.index(action.button)))
        else:
            self.audio.play("key")
            if seats and not self.audio.voice.speaking:
                self.audio.voice.say(Call.CHOOSE_CARDS)

    def _advance_choosing(self) -> None:
        if not self._begun and self.devices:
            self._begun = True
            self.audio.voice.say(self._call_to_choose)
        for seat in self.state.to_choose:
            if self.seats[seat].player.computer:
                pairs = flow.chance(self.state).choices(range(PAIRS_OFFERED), k=len(SEATS))
                self.step(flow.ChooseCards(seat, pairs[seat]))

    def _advance_person(self, seat: int, dt: float) -> None:
        if not self._begun:
            self._begun = True
            self.begin_turn(self.state.match.turn if self._line_is_secret else seat)
        while self._early:
            self.press_for(*self._early.popleft())
        if not self.show.timeline.busy:
            self.step(flow.Tick(dt))

    def begin_turn(self, seat: int) -> None:
        """A person's."""
        state, name = self._as_it_seems, self.seats[seat].player.name
        take_it = [ShellCall.TAKE_THE_PAD] if self.shares_a_pad(seat) else []
        if state.phase is Phase.OPENING:
            self.call_on([seat], *take_it, *[Call.CORNER] * (state.deals == 1))
        elif state.phase is Phase.PUSHING:
            full_call = state.match.pushes < _FULL_CALLS
            self.audio.voice.mention(*(*your_turn(name), *take_it) if full_call else [word(name)])
            self._best_faces = best_faces(flow.view(state, None))  # everybody sees it, so it uses no secret
            self._turn_cube(seat)
            if flow.guided(state):
                self._aim_well(seat, advise(flow.view(state, None)), Call.HINT)

    def _turn_cube(self, seat: int) -> None:
        face = self._best_faces.get(self.aim.slots[seat], self.aim.face)
        if face != self.aim.face and not self.aim.turned_by_hand:
            self.aim.turn_to(seat, face)

    def _hint(self, seat: int) -> None:
        if self.state.hints_left == 0:
            self.announce("refuse", Call.NO_HINTS)
            self.aim.notice = ("💡", Call.NO_HINTS)
            self.guide.say(*self.aim.notice)
            return
        seen = flow.view(self.state, None)
        push = advise_with_defence(seen)
        if (self.aim.slots[seat], self.aim.face) != push:
            self.step(flow.TakeHint())
            self.save()
        line = Call.HINT if push == advise(seen) else Call.HINT_TO_BLOCK
        self._aim_well(seat, push, line)
        self.audio.voice.say(Call.HINT_ON_PHONE if self.table.edge_on else line)

    def _aim_well(self, seat: int, push: tuple[int, int], words: str) -> None:
        self.aim.slots[seat] = self.aim.hinted = push[0]
        self.aim.placed = True
        self._best_faces[push[0]] = push[1]  # a pointer crosses other slots on its way there
        self.aim.turn_to(seat, push[1])
        self.aim.moved.start()
        self.audio.play("hint")
        self.aim.notice = ("💡", words)
        if not self.table.edge_on:
            self.guide.say(*self.aim.notice)

    def _offer_peeks(self) -> None:
        options = self.state.options
        unseen = options.secret_cards and not options.cards_are_chosen
        if unseen and self.state.phase in (Phase.OPENING, Phase.PUSHING):
            self.peeks.extend(Peek(self, self.table, seat) for seat in SEATS if self._has_to_peek(seat))

    def _has_to_peek(self, seat: int) -> bool:
        """A phone shows its player's cards all the time."""
        return not (self.seats[seat].player.computer or is_phone(self.seats[seat].device))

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
            asker = self.seats[seat].device
            self.stack.push(Consent(self.couch, question, "↩️", asker, [rival], undo, Call.UNDO))

    def paint(self, paint: Painter) -> None:
        busy = self.show.timeline.busy
        self.click_skips(self.show.timeline)
        if self.peeks and not busy:
            seat = self.peeks[0].seat
            self.peeks[0].paint(paint, flow.view(self.state, seat).cards[seat] or ())
            return
        if self.state.to_choose and not busy:
            choosing.paint_choosing(paint, self, self.table, self.state)
            return
        if self.phase == "deal" and self.show.timeline.elapsed > _DEAL_UNDER_WAY:
            self._rehearsal.step(paint, self._paint_first_turn)
        if not self.show.covers_table:
            state = self.show.state if busy else self._as_it_seems
            self.show.paint_table(paint, state)
            if not busy and state.phase is Phase.PUSHING:
                self._think.paint(paint, self.table, state.match.turn)
            self.paint_guidance(paint, state)
        self.show.paint_over(paint)

    def _paint_first_turn(self, paint: Painter) -> None:
        self.guide.paint_turn(paint, self.state)
        self.guide.paint_footer(paint, self.state, [])

    def paint_guidance(self, paint: Painter, state: flow.State) -> None:
        if self.show.timeline.skippable:
            return
        if not self.show.timeline.busy:
            self.guide.paint_turn(paint, state)
            self.pointing.add_targets(state)
        helps = []
        if state.to_act is not None and self.seats[state.to_act].device:
            if state.phase is Phase.PUSHING:
                left = "" if state.hints_left is None else f" ({state.hints_left})"
                helps.append(Prompt(Button.NORTH, f"Hint{left}", "💡"))
            if self.state.options.secret_cards and state.phase is not Phase.CALLING:
                helps.append(Prompt(Button.WEST, "Peek", "👀"))
        if any(flow.can_undo(state, seat) and self.seats[seat].device for seat in SEATS):
            helps.append(Prompt(Button.SELECT, "Undo", "↩️"))
        self.guide.paint_footer(paint, state, helps)


def start_game(
    couch: Couch, seats: Sequence[Member], stage: Stage, options: flow.Options, losers: Sequence[Member] = ()
) -> Screen:
    """With the helping hand that these two have."""

    def start(hand: HelpingHand) -> Screen:
        scene = CubeScene(couch, seats, stage, flow.new_game(options.helped(hand), couch.new_seed()))
        scene.losers = list(losers)
        return scene

    return with_helping_hand(couch, seats, start) if options.helping_hand else start(HelpingHand())
