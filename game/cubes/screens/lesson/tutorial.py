"""A lesson that needs no reading: each cue points at one thing and shows the one button for it."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.cubes import flow
from game.cubes.computer import best_faces
from game.cubes.flow import Phase, SeatView
from game.cubes.flow.events import Dealt
from game.cubes.screens.how_to_play.pages import pages_for
from game.cubes.screens.lesson import pointing
from game.cubes.screens.lesson.script import PICTURES, Cue, Step, script
from game.cubes.screens.phone.page import Page, Taps, push_button
from game.cubes.screens.phone.rack import FINGER
from game.cubes.screens.play.hinting import HintCall
from game.cubes.screens.play.scene import CubeScene
from game.cubes.screens.table.marks import HINT
from game.cubes.screens.table.spotlight import Spotlight, paint_note
from game.cubes.stages import Stage
from game.engine.input.actions import CROSS, DIRECTIONS, Action, Button, Device, Via
from game.engine.tween import Name, Timeline
from game.engine.wording import word
from game.offers.advice import Advice
from game.offers.grid import Entry
from game.offers.offer import Offer, Steering
from game.party.players import COMPUTERS, Member
from game.phones.view import PhoneView
from game.rules.cubes.grid import SEATS, SIZE, Run, mirror
from game.rules.stickers.page import Sticker
from game.shell.couch import Couch
from game.shell.playing.play import PlayScene
from game.shell.screen import Screen
from game.shell.voice_lines import Call as ShellCall
from game.ui.painter import Painter
from game.ui.palette import SCREEN

LEAVE = "Leave the lesson"
_TITLE = "Learn to play"
_WATCH = 3.5  # seconds for a cue that only shows something
_TRIES = 3  # after this many wrong presses the cursor moves by itself
_BUTTON_FOR = {direction: button for button, direction in DIRECTIONS.items()}


class Tutorial(CubeScene):
    """The players sit as they will in a game with these `options`, and each takes their own turns.

    One who is alone has the computer opposite. `then` makes the screen that follows, if any.
    """

    def __init__(
        self,
        couch: Couch,
        players: Sequence[Member],
        stage: Stage,
        options: flow.Options,
        then: Callable[[], Screen] | None = None,
    ) -> None:
        seats, options = [*players, Member(COMPUTERS[0])][: len(SEATS)], options.for_two
        self._cues = deque(script(options, [seat for seat in SEATS if not seats[seat].player.computer]))
        assert self.cue.deal
        super().__init__(couch, seats, stage, self.cue.deal)
        self.pages = pages_for(options, self.audience.via is Via.PHONE)
        self.show.replays = False
        self._then = then
        self._said: Step | None = None  # of this cue
        self._watched = 0.0
        self._wrong_presses = 0
        self._sample_hint: Spotlight | None = None

    @property
    def cue(self) -> Cue:
        return self._cues[0]

    @property
    def _waits_for_a_person(self) -> bool:
        return not (self.cue.watched or self.seats[self.cue.seat].player.computer)

    @property
    def button(self) -> Button | None:
        """The cue's player is to press this next."""
        cue = self.cue
        if self.show.timeline.busy or not self._waits_for_a_person:
            return None
        if cue.practice is None:
            return Button.SOUTH
        here, there = self.aim.slots[cue.seat], cue.practice.push.slot
        (at_row, at_column), (row, column) = (divmod(mirror(it, cue.seat), SIZE) for it in (here, there))
        way = (0, 1 if row > at_row else -1) if row != at_row else (1 if column > at_column else -1, 0)
        return Button.SOUTH if here == there else _BUTTON_FOR[way]

    @property
    def _step(self) -> Step | None:
        """This is what the players are being told. There is nothing to tell while the computer moves."""
        if self.show.timeline.busy or not (self.cue.watched or self.button):
            return None
        aimed = self.button is Button.SOUTH and self.cue.step in (Step.AIM, Step.HOP)
        return Step.PUSH if aimed else self.cue.step

    @property
    def phase(self) -> str:
        return self.show.timeline.name or f"learn-{self._step.name.lower() if self._step else 'wait'}"

    @property
    def position(self) -> None:
        return None

    @property
    def state_shown_to_room(self) -> flow.State:
        """The lesson's five is no secret."""
        return self.show.state if self.show.timeline.busy else self.state

    # What can be done.

    @property
    def spoken_to(self) -> Sequence[Device]:
        device = self.seats[self.cue.seat].device
        return [device] if self.button and device else self.devices

    @property
    def pausing(self) -> Offer:
        return replace(super().pausing, prompt=False)

    def offers(self, device: Device) -> list[Entry]:
        shown = bool(self._step)
        leave = Offer("Leave", "🚪", self.pause, button=Button.EAST, via=Via.TV, prompt=shown, sound="")
        busy = self.show.timeline.busy
        return [
            *(self.skipping(self.show.timeline) if busy else self._following(device)),
            leave,
            self.pausing,
        ]

    def _following(self, device: Device) -> list[Offer]:
        """Returns the offers with which this device follows the cue. Anybody may go on from a watched one."""
        seat, step, button = self.cue.seat, self._step, self.button
        if self.cue.watched:
            advice = (Advice.GO_ON,) if self.settings.own_pace else ()
            onward = Offer(
                "Next", "⏩", self._go_on, button=Button.SOUTH, place=SCREEN, advice=advice, sound=""
            )
            hint = Offer("Hint", HINT, self._try_a_hint, button=Button.NORTH, sound="hint")
            return [onward, hint] if step is Step.HINTS else [onward]
        if not (step and button and seat in self.seats_of(device)):
            return []
        places = self.turn.places(flow.view(self.state, seat), self._push)
        push = Offer("Push", "👉", partial(self._push, seat), button=Button.SOUTH, advice=(step,), sound="")
        if step is Step.CALL:
            return [replace(push, label="MATCH!", picture="📣"), *places]
        aim = Steering(
            "Aim", "🎯", move=partial(self.turn.move, seat), ways=(), also=CROSS, via=Via.TV, sound=""
        )
        if button is Button.SOUTH:
            return [aim, push, *places]
        return [replace(aim, ways=(button,), advice=(step,)), push_button(), *places]

    def _go_on(self) -> None:
        if self._said and self._watched > 1:
            self.audio.play("select")
            self._next_cue()

    def _try_a_hint(self) -> None:
        """Shows the hint that would have led to the five on the rack."""
        if (five := self.state.match.line) and not self._sample_hint:
            four = Run(character=five.character, line=five.slots, slots=five.slots[:-1])
            self._sample_hint, self._watched = (
                Spotlight(five.seat, four, five.slots[-1], HINT, HintCall.FOUR),
                0.0,
            )
            self.audio.voice.say(HintCall.FOUR)

    def _push(self, seat: int) -> None:
        """Only the push that the lesson asks for is made."""
        if self.button is not Button.SOUTH:
            self._correct()
            return
        self.aim.face = self.decide(seat)[1]
        self.turn.make_move(seat)

    def stray_press(self, action: Action) -> None:
        if action.repeat or not self.button:
            return
        if self.cue.seat in self.seats_of(action.device):
            self._correct()
        else:
            self.audio.play("pop")

    def _correct(self) -> None:
        """Answers a wrong press."""
        self._wrong_presses += 1
        if (way := self.button) in DIRECTIONS and self._wrong_presses >= _TRIES:
            self.turn.move(self.cue.seat, *DIRECTIONS[way])
        else:
            self.aim.refused.start()
            self.audio.play("refuse")

    def playing_view(self, device: Device) -> PhoneView:
        seen = flow.view(self.state_shown_to_room, self._seat_played_by(device))
        page = self.page_for(seen) if self.show.timeline.busy else self._cue_page(seen, device)
        return self.as_phone_view(page, seen, device)

    def _cue_page(self, seen: SeatView, device: Device) -> Page:
        cue, step, pages, seat = self.cue, self._step, self.phone_pages, seen.seat
        leave = Offer("Leave", "🚪", self._leave, via=Via.PHONE, sound="")
        offers = self._following(device)
        if not (step and offers):
            note = f"It's {self.table.name(cue.seat)}'s turn."
            return Page(_TITLE, "⏳", note, pages.at_rest(seen, [push_button(), leave]))
        if cue.practice:
            slot, taps = (
                cue.practice.push.slot,
                Taps(partial(self.turn.aim_at, seat), partial(self._push, seat)),
            )
            entries = pages.aiming(seen, {slot: FINGER}, [*offers, leave], taps, slot)
        else:
            entries = pages.at_rest(seen, [*offers, leave])
        return Page(_TITLE, PICTURES[step], step, entries, waited_for=not cue.watched)

    def pause_rows(self) -> list[Offer]:
        """No push of the lesson is taken back."""
        resume, *others = PlayScene.pause_rows(self)
        return [resume, Offer(LEAVE, "⏭️", self._leave), *others]

    # How it goes on.

    def win_sticker(self, sticker: Sticker, place: pygame.Rect, timeline: Timeline[Name]) -> None:
        """The lesson sets its fives up, so they win none."""

    def begin_turn(self, state: flow.State) -> None:
        """The cues say what to do."""

    def decide(self, seat: int) -> tuple[int, int]:
        practice = self.cue.practice
        return (practice.push.slot, practice.push.face) if practice else (self.aim.slots[seat], self.aim.face)

    def step(self, action: flow.Action) -> None:
        before = self.state
        super().step(action)
        if (self.state.match, self.state.phase) != (before.match, before.phase):
            self._next_cue()

    def _next_cue(self) -> None:
        if len(self._cues) == 1:
            self._leave()
            return
        self._cues.popleft()
        self._said, self._watched, self._wrong_presses = None, 0.0, 0
        self._sample_hint = None
        if practice := self.cue.practice:
            self.aim.slots[self.cue.seat] = practice.start
        if self.cue.deal:
            self.state = self.cue.deal
            self.show.tell(self.state, (Dealt(self.cue.seat),))

    def advance(self, dt: float) -> None:
        step = self._step
        if step and step is not self._said:
            self._begin_saying(step)
        computer_moves = step is None and not self.show.timeline.busy
        if computer_moves or (step is Step.CALL and self._has_been_told):  # or the clock may call
            super().advance(dt)
            return
        self.aim.update(dt)
        self.show.update(dt)
        if step is None:
            return
        self._watched += dt * self.settings.speed
        if self.cue.watched and self._has_been_told:
            self._next_cue()

    @property
    def _has_been_told(self) -> bool:
        return self._watched >= self.to_read(_WATCH) and not self.audio.voice.speaking

    def _begin_saying(self, step: Step) -> None:
        """Where two people learn, a cue that is one player's begins with their name."""
        cue, seat, fresh = self.cue, self.cue.seat, self._said is None
        self._said = step
        if fresh and cue.practice:
            self.aim.lit = cue.practice.lit
            faces = best_faces(flow.view(self.state, None), cue.practice.push.face)
            self.turn.turn_by_itself(seat, faces | {cue.practice.push.slot: cue.practice.push.face})
        lines: list[str] = []
        if fresh and not self.alone and (step is Step.CARD or not cue.watched):
            take_it = [ShellCall.TAKE_THE_PAD] if cue.practice and self.shares_a_pad(seat) else []
            lines = [word(self.table.name(seat)), *take_it]
        self.announce("hint", *lines, step)

    def _leave(self) -> None:
        self.audio.voice.say()
        self.stack.pop_until(lambda scene: scene is self)
        if self._then:
            self.stack.replace(self._then())
        else:
            self.stack.pop()

    @property
    def shows_cursor(self) -> bool:
        return super().shows_cursor and not self.cue.watched

    def paint_guidance(self, paint: Painter, state: flow.State) -> None:
        cue, step, button = self.cue, self._step, self.button
        if step is None:
            return
        if self._sample_hint:
            pointing.paint_hint(paint, self.table, self._sample_hint, self.seconds)
            return
        if cue.watched:
            pointing.paint_sight(paint, self.table, state.match, cue, self._watched)
        elif state.phase is Phase.CALLING:
            self.guide.paint_turn(paint, state)
        else:
            finger = button is not Button.SOUTH or not self.shows_cursor
            pointing.paint_target(paint, self.table, cue, finger, self.seconds)
        if step is Step.HINTS and self.audience.via is Via.BUTTONS:
            pointing.paint_button(paint, self.table, self.audience, None, Button.NORTH, self.seconds)
        elif button and cue.practice and not self.table.edge_on:
            pointing.paint_button(paint, self.table, self.audience, cue.seat, button, self.seconds)
        paint_note(paint, PICTURES[step], self.audience.words(step))
