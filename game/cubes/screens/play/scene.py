"""Top Trumps Match in play. Moves go to the flow, and its events go to the show."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.cubes import flow
from game.cubes.cast import with_cast
from game.cubes.computer import choose
from game.cubes.flow import Phase, SeatView
from game.cubes.pairs import Pairs
from game.cubes.screens.cards.choosing import Choosing
from game.cubes.screens.cards.peek import Peek, Step
from game.cubes.screens.helping import with_helping_hand
from game.cubes.screens.how_to_play.pages import pages_for
from game.cubes.screens.new_cubes import NewCubes, page_to_offer
from game.cubes.screens.phone.page import Page, Pages, Taps
from game.cubes.screens.play.computer_turn import ComputerTurn
from game.cubes.screens.play.early_presses import EarlyPresses, only_shown
from game.cubes.screens.play.guide import PROMPTS, Guide
from game.cubes.screens.play.outcome import feats, outcome
from game.cubes.screens.play.turn import Turn
from game.cubes.screens.play.undoing import Undoing
from game.cubes.screens.show.picture import Picture
from game.cubes.screens.show.show import Show
from game.cubes.screens.table.aim import Aim
from game.cubes.screens.table.table import Table
from game.cubes.screens.table.venue import paint_venue
from game.cubes.seating import has_to_peek, line_up_again, options_again, sides_on_tv
from game.cubes.stages import Stage
from game.cubes.stored import CubePosition
from game.cubes.voice_lines import Call
from game.engine.input.actions import MOUSE, Action, Button, Device, Via
from game.engine.wording import word
from game.offers.grid import Entry
from game.offers.offer import Offer
from game.party.players import Member
from game.party.saved_games import Position
from game.phones.view import PhoneView
from game.rules.cubes.dealing import PAIRS_OFFERED
from game.rules.cubes.grid import SEATS, other
from game.rules.cubes.helping_hand import HelpingHand
from game.shell.couch import Couch
from game.shell.playing.play import PlayScene
from game.shell.screen import Screen
from game.shell.voice_lines import Call as ShellCall
from game.shell.voice_lines import your_turn
from game.ui.painter import Painter


class CubeScene(PlayScene):
    """An animation comes before all else, then any peek, then the choosing of cards, and then a turn."""

    music = "cubes"

    def __init__(
        self,
        couch: Couch,
        line_up: Sequence[Member],
        stage: Stage,
        state: flow.State,
        key: str | None = None,
        stands_in_for: str | None = None,
    ) -> None:
        """`stands_in_for` is the key of the game's own stage, while that cannot be read."""
        super().__init__(couch, line_up, key=key)
        self._stage_key = stands_in_for or stage.key
        self.state = state
        self.pages = pages_for(state.options, couch.audience(self.devices).via is Via.PHONE)
        self.aim = Aim(self.settings)
        self.table = Table(stage, line_up, self.settings, sides_on_tv(state.options, line_up))
        self.sides, self.seats = self.table.sides, self.table.seats
        self.sides.follow(state)
        self.show = Show(self, self.table, self.aim, state)
        self.guide = Guide(self, self.table)
        self.turn = Turn(self, self.table, self.aim, self.guide, lambda: self.state, self.step)
        self.phone_pages = Pages(self.table, self.aim)
        self.peeks: deque[Peek] = deque()
        self._picture = Picture(self, self.table, self.aim, self.show)
        self._undoing = Undoing(self, self.guide, self.turn, lambda: self.state, self.step)
        self._choosing = Choosing(self, self.table, self.step)
        self._computer = ComputerTurn(self, self.aim)
        self._early = EarlyPresses()
        self._turn_called = False
        self.show.deal(state)
        if state.options.secret_sides and self.table.shown == SEATS:  # continued with a pad
            self.show.open_sides(state)
        self._offer_peeks()
        self.save()

    @property
    def line_up(self) -> list[Member]:
        return self.sides.line_up

    @property
    def position(self) -> Position | None:
        return CubePosition(
            self._stage_key, self.state, photos=self.table.stage.photos, page=self.table.stage.page
        )

    @property
    def phase(self) -> str:
        return self.show.timeline.name or (self.peeks[0].step if self.peeks else self.state.phase).value

    @property
    def shows_secret(self) -> bool:
        return bool(self.peeks) and self.peeks[0].step is Step.LOOK

    @property
    def state_shown_to_room(self) -> flow.State:
        """It trails the game during an animation, and has no secret five until that is called."""
        if self.show.timeline.busy:
            return self.show.state
        return flow.without_the_line(self.state) if self.table.hides_line(self.state) else self.state

    @property
    def _peek(self) -> Peek | None:
        """This is the peek that is on the screen."""
        return self.peeks[0] if self.peeks and not self.show.timeline.busy else None

    # What can be done.

    @property
    def spoken_to(self) -> Sequence[Device]:
        """Those who are waited for are spoken to, or else everybody is."""
        if self.show.timeline.skippable:
            return self.devices
        state = self.state_shown_to_room
        seats = (
            [self._peek.seat] if self._peek else state.to_choose if state.to_act is None else [state.to_act]
        )
        return [device for seat in seats if (device := self.seats[seat].device)] or self.devices

    def seats_of(self, device: Device) -> list[int]:
        """There is none for somebody whose team-mate has the turn."""
        state = flow.without_the_line(self.state) if self.table.hides_line(self.state) else self.state
        return self.sides.seats_played_by(device, state)

    def moves(self, device: Device) -> list[Entry]:
        if self.show.timeline.skippable:
            return [*self.skipping(self.show.timeline)]
        if self._peek:
            return [*self._peek.offers()] if self._peek.seat in self.seats_of(device) else []
        if not (self.seats_of(device) or self.show.timeline.busy):
            return []
        seen = flow.view(self.state_shown_to_room, self._seat_played_by(device))
        if seen.to_choose and not self.show.timeline.busy:
            return [*self._choosing.offers(seen)]
        buttons = self._buttons(seen, self._undoer(device))
        if self.audience.via is Via.PHONE:  # the row says where to look instead
            buttons = [replace(offer, prompt=False) for offer in buttons]
        if self.show.timeline.busy:
            return [*map(only_shown, buttons), *self._early_offers(device)]
        return [*buttons, *(self._places(seen) if device == self.pointer_device else ())]

    def _seat_played_by(self, device: Device) -> int:
        """A shared pad plays whichever of its seats is waited for."""
        seats, state = self.seats_of(device) or self.sides.seats_with(device), self.state_shown_to_room
        return next((seat for seat in seats if seat == state.to_act or seat in state.to_choose), seats[0])

    def _buttons(self, seen: SeatView, undoer: int) -> list[Offer]:
        if seen.to_act is None:
            return []
        own = self._own_turn(seen) if seen.seat == seen.to_act else []
        return (
            own if own and self.aim.warning else [*own, self._undoing.offer(seen, undoer, self._row_has_room)]
        )

    def _own_turn(self, seen: SeatView) -> list[Offer]:
        offers = self.turn.buttons(seen)
        if self.state.options.secret_cards and seen.phase is not Phase.CALLING and not self.aim.warning:
            peek = partial(self._peek_now, seen.seat)
            offers.append(Offer("Peek", "👀", peek, button=Button.WEST, via=Via.TV, sound=""))
        return offers

    def _undoer(self, device: Device) -> int:
        """A pad that is on both sides takes back the last push."""
        seats = self.sides.seats_with(device)
        return other(self._seat_played_by(device)) if len(seats) > 1 else seats[0]

    def _places(self, seen: SeatView) -> list[Offer]:
        if seen.seat != seen.to_act:
            return []
        turns = seen.phase is Phase.PUSHING and not (self.table.edge_on or self.aim.warning)
        return [*self.turn.places(seen, self.turn.finish), *(self.turn.faces(seen.seat) if turns else ())]

    def _early_offers(self, device: Device) -> list[Offer]:
        """There are none before a turn with lit slots, which must be seen to be chosen from.

        Nor has a borrowed pad any, since it may still be in the hands of whoever has just pushed.
        """
        seat = self.state.to_act
        if seat is None or self.peeks or flow.best_lit(self.state):
            return []
        if device != self.sides.next_up(self.state, seat).device:
            return []
        return self._early.offers(self._own_turn(flow.view(self.state, seat)))

    @property
    def bar(self) -> pygame.Rect:
        return super().bar if self._peek or self.state.to_choose else PROMPTS

    @property
    def _row_has_room(self) -> bool:
        """While somebody aims with buttons, the row of prompts holds only what a push needs."""
        state = self.state_shown_to_room
        aiming = state.phase is Phase.PUSHING and self.seats[state.match.turn].device not in (None, MOUSE)
        return not aiming and self.audience.via is not Via.PHONE

    @property
    def pausing(self) -> Offer:
        waiting = self.state_shown_to_room.to_act is not None or bool(self.state.to_choose)
        shown = waiting and self._row_has_room and not (self.show.timeline.skippable or self._peek)
        return replace(super().pausing, picture="", prompt=shown)

    def pause_rows(self) -> list[Offer]:
        resume, *others = super().pause_rows()
        undo = self._undoing.pause_rows(flow.view(self.state_shown_to_room, None), self._undoer)
        return [resume, *([] if self.show.timeline.busy or self.peeks else undo), *others]

    def stray_press(self, action: Action) -> None:
        seats = self.seats_of(action.device)
        if action.repeat or action.device not in self.devices or self.show.timeline.busy or self.peeks:
            return
        if self.state.to_choose:
            self.audio.play("key")
            if set(seats) & set(self.state.to_choose) and not self.audio.voice.speaking:
                self.audio.voice.say(Call.CHOOSE_CARDS)
        elif self.state.to_act not in seats:
            self.audio.play("pop")
            self.guide.not_your_turn()
        elif self.aim.warning:
            self.turn.question.note_press()

    def playing_view(self, device: Device) -> PhoneView:
        seat = self._seat_played_by(device)
        knows_more = seat == self.state.to_act and not self.show.timeline.busy  # a secret five may be theirs
        seen = flow.view(self.state if knows_more else self.state_shown_to_room, seat)
        rests = not (self.seats_of(device) or self.show.timeline.busy or self._peek)
        return self.as_phone_view(
            self.phone_pages.resting(seen) if rests else self.page_for(seen), seen, device
        )

    def page_for(self, seen: SeatView) -> Page:
        pages, turn, seat = self.phone_pages, self.turn, seen.seat
        if flight := self.show.flight:
            return pages.during_a_push(seen, flight.seat, flight.slot)
        if self.show.timeline.busy:
            return pages.watching(seen, self.skipping(self.show.timeline))
        if self._peek:
            return pages.during_a_peek(self._peek.seat, self._peek.eyes_are_shut and seat != self._peek.seat)
        if seen.to_choose:
            return pages.choosing(seen, self._choosing.offers(seen))
        taps = Taps(partial(turn.aim_at, seat), partial(turn.finish, seat), partial(turn.turn_to, seat))
        return pages.playing(seen, self._buttons(seen, seat), taps)

    def as_phone_view(self, page: Page, seen: SeatView, device: Device) -> PhoneView:
        moment = f"{seen.deals}/{seen.board.pushes}/{seen.phase.value}"
        return replace(
            self.phone_page(page.heading, page.entries, device), moment=moment, waited_for=page.waited_for
        )

    # How the game goes on.

    def resume(self) -> None:
        self._early.forget()
        if self.peeks:
            self.peeks[0].interrupt()

    def party_changed(self) -> None:
        self.peeks = deque(peek for peek in self.peeks if self._has_to_peek(peek.seat))
        if (shown := sides_on_tv(self.state.options, self.line_up)) != self.table.shown:
            self.table.show_sides(shown)
            if shown == SEATS:
                self.show.open_sides(self.state)
        self._computer.forget()
        if self.seats[self.state.match.turn].player.computer:  # it has no use for a person's helps
            self.aim.new_turn()
            self._turn_called = False
        self.save()

    def advance(self, dt: float) -> None:
        self.aim.update(dt)
        self.show.update(dt)
        self.guide.update(dt)
        self.sides.follow(self.state_shown_to_room)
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
            self._advance_person(dt)
        elif self.state.phase is Phase.CALLING and self.table.hides(seat):
            self.step(flow.CallMatch(seat))
        elif self._computer.update(seat, dt, partial(self.decide, seat)):
            self.turn.make_move(seat)

    def step(self, action: flow.Action) -> None:
        self.state, events = flow.step(self.state, action)
        if events:
            self.credit(self.state.deals, feats(self.state))
            self._early.forget()
            self._computer.forget()
            self.guide.hush()
            self._turn_called = len(self.state.to_choose) == 1  # both were called to choose at once
            self.aim.new_turn()
            self.show.tell(self.state, events)
            self.save()  # after any sticker is kept, so that a kill loses none

    def decide(self, seat: int) -> tuple[int, int]:
        """Returns the slot and the face at which a computer player aims."""
        if self.state.phase is not Phase.PUSHING:
            return self.aim.slots[seat], self.aim.face
        return choose(flow.view(self.state, seat), flow.chance(self.state), self.seats[seat].player.level)

    def end(self) -> None:
        line_up, options = self.line_up, self.state.options
        a_pair = not (options.rulebook or options.own_steps)
        if a_pair and self.devices and not any(member.lost_device for member in line_up):
            self.couch.shared(Pairs).note_loss(line_up, other(self.state.winners[0]))
        again = partial(_rematch, self.couch, line_up, self.table.stage, options)
        self.finish(outcome(self.state, line_up), again)

    def _advance_choosing(self) -> None:
        if not self._turn_called and self.devices:
            self._turn_called = True
            self.audio.voice.say(Call.CHOOSE_CARDS)
        for seat in self.state.to_choose:
            if self.seats[seat].player.computer:
                pairs = flow.chance(self.state).choices(range(PAIRS_OFFERED), k=len(SEATS))
                self.step(flow.ChooseCards(seat, pairs[seat]))

    def _advance_person(self, dt: float) -> None:
        if not self._turn_called:
            self._turn_called = True
            self.begin_turn(self.state_shown_to_room)
        self._early.play_out()
        if not self.show.timeline.busy:
            self.step(flow.Tick(dt))

    def begin_turn(self, state: flow.State) -> None:
        """Readies the cube, and calls a person to their turn: by name alone, once everybody has had one."""
        seat = state.match.turn
        self.guide.pad_comes_from = self.sides.hand_over(seat) if state.phase is not Phase.CALLING else None
        take_it = [ShellCall.TAKE_THE_PAD] if self.guide.pad_comes_from else []
        if state.phase is Phase.OPENING:
            self.call_on([seat], *take_it, *([Call.CORNER] if state.deals == 1 else []))
        elif state.phase is Phase.PUSHING:
            name, full_call = self.table.name(seat), state.match.pushes < state.options.players
            how = [Call.CHOOSE_LIT] if flow.best_lit(state) and state.deals == 1 else []
            self.audio.voice.mention(
                *(*your_turn(name), *take_it, *how) if full_call else (word(name), *take_it)
            )
            self.turn.begin(seat, state)

    def _offer_peeks(self) -> None:
        options = self.state.options
        unseen = options.secret_cards and not options.cards_are_chosen
        if unseen and self.state.phase in (Phase.OPENING, Phase.PUSHING):
            self.peeks.extend(Peek(self, self.table, seat) for seat in SEATS if self._has_to_peek(seat))

    def _has_to_peek(self, seat: int) -> bool:
        return has_to_peek(self.sides.next_up(self.state, seat))

    def _peek_now(self, seat: int) -> None:
        self._early.forget()
        self.peeks.append(Peek(self, self.table, seat))
        self.peeks[0].begin()

    def _advance_peek(self, dt: float) -> None:
        self.peeks[0].update(dt)
        if self.peeks[0].done:
            self.peeks.popleft()

    @property
    def shows_cursor(self) -> bool:
        """A phone begins each turn with no aim."""
        return not self.aim.warning and (self.aim.placed or self.audience.via is not Via.PHONE)

    def paint(self, paint: Painter) -> None:
        state, busy = self.state_shown_to_room, self.show.timeline.busy
        if peek := self._peek:
            peek.paint(paint, flow.view(state, peek.seat).cards[peek.seat] or ())
            return
        if state.to_choose and not busy:
            self._choosing.paint(paint, flow.view(state, None), state.match)
            return
        if not self._picture.table_is_covered:
            self._picture.paint_table(paint, state, self.shows_cursor)
            if not busy and state.phase is Phase.PUSHING:
                self._computer.paint(paint, self.table, state.match.turn)
            self.paint_guidance(paint, state)
        self._picture.paint_over(paint)

    def paint_venue(self, paint: Painter, seconds: float) -> None:
        match = self.state.match
        seat = match.line.seat if match.line else 0
        paint_venue(paint, self.table, seat, match.side(seat), match.line, self.seconds + seconds)

    def paint_guidance(self, paint: Painter, state: flow.State) -> None:
        if not self.show.timeline.busy:
            self.guide.paint_turn(paint, state)
        if not self.show.timeline.skippable:
            self.guide.paint_notes(paint, state, self.aim.spotlight)


def start_game(couch: Couch, line_up: Sequence[Member], stage: Stage, options: flow.Options) -> Screen:
    """The game has these players' helping hand. For two, it may begin with the offer of another step."""
    options = replace(options, own_steps=couch.shared(Pairs).own_steps(line_up))

    def start(hand: HelpingHand) -> Screen:
        return CubeScene(couch, line_up, stage, flow.new_game(options.helped(hand), couch.new_seed()))

    if options.rulebook or options.own_steps:
        return start(HelpingHand())
    return with_helping_hand(couch, line_up, options, start)


def _rematch(couch: Couch, line_up: Sequence[Member], stage: Stage, options: flow.Options) -> Screen:
    """Cubes that have just been earned are offered first."""
    line_up = line_up_again(line_up, couch.party, options)
    options = options_again(options, line_up)
    if not (page := page_to_offer(couch)):
        return start_game(couch, line_up, stage, options)

    def answered(yes: bool) -> None:
        chosen = with_cast(stage, (), page.key) if yes else stage
        couch.app.stack.replace(start_game(couch, line_up, chosen, options))

    return NewCubes(couch, page, answered)
