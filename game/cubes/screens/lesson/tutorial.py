"""A lesson that needs no reading: each step points at one thing and shows the one button for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import pygame

from game.cubes import flow
from game.cubes.computer import best_faces
from game.cubes.flow import Phase, SeatView, lessons
from game.cubes.flow.events import Dealt
from game.cubes.screens.phone.page import Page, Taps, push_button
from game.cubes.screens.play.guide import paint_note
from game.cubes.screens.play.scene import CubeScene
from game.cubes.screens.table.aim import tilt_towards
from game.cubes.stages import Stage
from game.engine.input.actions import CROSS, DIRECTIONS, Action, Button, Device, Via
from game.engine.tween import Name, Timeline, overshoot, span
from game.engine.wording import Calls
from game.offers.advice import Advice
from game.offers.grid import Entry
from game.offers.offer import Offer, Steering
from game.party.players import COMPUTERS, Member
from game.phones.view import PhoneView
from game.rules.cubes.grid import SEATS, SIZE, Placed
from game.rules.stickers.page import Sticker
from game.shell.couch import Couch
from game.shell.screen import Screen
from game.ui import cube_art
from game.ui.cube_3d import Pose
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SCREEN, WHITE

LEAVE = "Leave the lesson"
_WATCH = 4.0  # seconds for a step that only shows something
_TRIES = 3  # after this many wrong presses the cursor moves by itself
_BUTTON_FOR = {direction: button for button, direction in DIRECTIONS.items()}


class Step(Calls):
    GOAL = "Line up five alike on your side!"
    AIM = "Move to the finger. The cube turns itself!", "", "On your phone, tap the cube with the finger."
    PUSH = "Press the bottom button to push it in!", "Click it to push it in!", "Tap it again to push it in!"
    SIDES = "One cube, two sides! It shows on their side too."
    FALLEN = "The old cube falls out for the other player."
    SHIELD = "They have four alike, so their line has a shield."
    HAMMER = "Break their line! Push here, with a hammer."
    FIFTH = "Now push in your fifth!"
    CALL = (
        "Five! Press the bottom button to call MATCH!",
        "Five! Click your side to call match!",
        "Five! Tap MATCH on your phone!",
    )
    CARD = "Look! Their picture is on your card."
    SNATCH = "Finish their line for them, and snatch it!"
    DONE = "Now you know how to play!"


_PICTURES = {
    Step.GOAL: "🖐️",
    Step.AIM: "🎯",
    Step.PUSH: "👉",
    Step.SIDES: "👀",
    Step.FALLEN: "🫴",
    Step.SHIELD: "🛡️",
    Step.HAMMER: "🔨",
    Step.FIFTH: "🖐️",
    Step.CALL: "📣",
    Step.CARD: "👀",
    Step.SNATCH: "😮",
    Step.DONE: "🎓",
}


@dataclass(frozen=True)
class _Cue:
    """With no button the step is only watched, and with no step either it is the teacher's turn."""

    step: Step | None = None
    at: Sequence[pygame.Rect] = ()
    button: Button | None = None


class Tutorial(CubeScene):
    """Everybody on the couch shares the learner's seat. `then` makes the screen that follows, if any."""

    def __init__(
        self, couch: Couch, learner: Member, stage: Stage, then: Callable[[], Screen] | None = None
    ) -> None:
        super().__init__(couch, [learner, Member(COMPUTERS[0])], stage, lessons.line_lesson())
        self._then = then
        self._watching: Step | None = None
        self._watched = 0.0
        self._seen: set[Step] = set()
        self._wrong_presses = 0
        self._snatching = False
        self.aim.slots = [lessons.FOURTH_SLOT + 2 * SIZE, lessons.REPLY_SLOT]  # clear of the row to be built

    @property
    def phase(self) -> str:
        step = self.cue.step
        return self.show.timeline.name or f"learn-{step.name.lower() if step else 'wait'}"

    @property
    def position(self) -> None:
        return None

    @property
    def cue(self) -> _Cue:
        """What to do next follows from the position, so no press can leave the learner stranded."""
        if self.state.phase is Phase.OVER:
            return _Cue(Step.DONE if self._snatching else None)
        if unseen := [cue for cue in self._sights() if cue.step not in self._seen]:
            return unseen[0]
        if self.state.to_act != 0:
            return _Cue()
        if self.state.phase is Phase.CALLING:
            return _Cue(Step.CALL, (), Button.SOUTH)
        (row, column), (at_row, at_column) = divmod(self._slot, SIZE), divmod(self.aim.slots[0], SIZE)
        way = (0, 1 if row > at_row else -1) if row != at_row else (1 if column > at_column else -1, 0)
        button = Button.SOUTH if self._slot == self.aim.slots[0] else _BUTTON_FOR[way]
        own, far = (self._around(seat, self._slot) for seat in SEATS)
        if self._snatching:
            return _Cue(Step.SNATCH, (own, far), button)
        if self._slot == lessons.HAMMER_SLOT:
            return _Cue(Step.HAMMER, (own, far), button)
        if self._slot == lessons.FIFTH_SLOT:
            return _Cue(Step.FIFTH, (own,), button)
        return _Cue(Step.PUSH if button is Button.SOUTH else Step.AIM, (own,), button)

    def _sights(self) -> list[_Cue]:
        """Returns what there is to look at before the next push."""
        pushes, theirs = self.state.match.pushes, self._around(1, *lessons.THEIR_LINE)
        theirs.height += 36  # the shield's badge hangs below its line
        if self._snatching:
            return [_Cue(Step.CARD, (self.table.card_area(0), theirs))]
        if pushes == 0:
            return [_Cue(Step.GOAL, (self._around(0, *lessons.OWN_LINE),))]
        if pushes == 1:
            both = [self._around(seat, lessons.FOURTH_SLOT) for seat in SEATS]
            hand = pygame.Rect(self.table.hand, (0, 0)).inflate(250, 250)
            return [_Cue(Step.SIDES, both), _Cue(Step.FALLEN, (hand,))]
        return [_Cue(Step.SHIELD, (theirs,))] if pushes == 2 else []

    def _around(self, seat: int, *slots: int) -> pygame.Rect:
        grid = self.table.grids[seat]
        return grid.rect(slots[0]).union(grid.rect(slots[-1]))

    @property
    def _slot(self) -> int:
        """The next push goes here."""
        return lessons.SNATCH_SLOT if self._snatching else lessons.LINE_PUSHES[self.state.match.pushes]

    @property
    def pausing(self) -> Offer:
        return replace(super().pausing, prompt=False)

    def offers(self, device: Device) -> list[Entry]:
        cue, busy = self.cue, self.show.timeline.busy
        shown = bool(cue.step) and not busy
        leave = Offer("Leave", "🚪", self.pause, button=Button.EAST, via=Via.TV, prompt=shown, sound="")
        return [*(self.skipping(self.show.timeline) if busy else self._following(cue)), leave, self.pausing]

    def _following(self, cue: _Cue) -> list[Offer]:
        """Returns the offers with which the learner follows a cue."""
        if cue.step is None:
            return []
        if cue.button is None:
            advice = (Advice.GO_ON,) if self.settings.own_pace else ()
            return [
                Offer("Next", "⏩", self._go_on, button=Button.SOUTH, place=SCREEN, advice=advice, sound="")
            ]
        places = self.turn.places(flow.view(self.state, 0), self._push)
        push = Offer("Push", "👉", partial(self._push, 0), button=Button.SOUTH, advice=(cue.step,), sound="")
        if cue.step is Step.CALL:
            return [replace(push, label="MATCH!", picture="📣"), *places]
        aim = Steering(
            "Aim", "🎯", move=partial(self.turn.move, 0), ways=(), also=CROSS, via=Via.TV, sound=""
        )
        if cue.button is Button.SOUTH:
            return [aim, push, *places]
        return [replace(aim, ways=(cue.button,), advice=(cue.step,)), push_button(), *places]

    def _go_on(self) -> None:
        if (step := self.cue.step) and step is self._watching and self._watched > 1:
            self.audio.play("select")
            self._seen.add(step)

    def _push(self, seat: int) -> None:
        """Only the push that the lesson asks for is made."""
        if self.cue.button is not Button.SOUTH:
            self._correct()
            return
        if self.state.phase is Phase.PUSHING:
            self.aim.face = self.decide(seat)[1]  # a press can come before the cube has turned itself
        self.turn.finish(seat)

    def stray_press(self, action: Action) -> None:
        if self.cue.button and not (action.repeat or self.show.timeline.busy):
            self._correct()

    def _correct(self) -> None:
        """Answers a wrong press."""
        self._wrong_presses += 1
        if (way := self.cue.button) in DIRECTIONS and self._wrong_presses >= _TRIES:
            self.turn.move(0, *DIRECTIONS[way])
        else:
            self.aim.refused.start()
            self.audio.play("refuse")

    def phone_view(self, device: Device) -> PhoneView:
        seen = flow.view(self.state_shown_to_room, 0)
        page = self.page_for(seen) if self.show.timeline.busy else self._cue_page(seen, device)
        return self.as_phone_view(page, seen, device)

    def _cue_page(self, seen: SeatView, device: Device) -> Page:
        cue, pages = self.cue, self.phone_pages
        if cue.step is None:
            return Page("Learn to play", "📺", "Look at the TV.", pages.at_rest(seen, [push_button()]))
        offers = [*self._following(cue), Offer("Leave", "🚪", self._leave, via=Via.PHONE, sound="")]
        if cue.button and cue.step is not Step.CALL:
            taps = Taps(partial(self.turn.aim_at, 0), partial(self._push, 0))
            entries = pages.aiming(seen, {self._slot: "👇"}, offers, taps, self._slot)
        else:
            entries = pages.at_rest(seen, offers)
        waited_for = bool(cue.button) and device in self.devices
        return Page("Learn to play", _PICTURES[cue.step], cue.step, entries, waited_for)

    def win_sticker(self, sticker: Sticker, place: pygame.Rect, timeline: Timeline[Name]) -> None:
        """The lesson sets its fives up for the learner, so they win none."""

    def begin_turn(self, state: flow.State) -> None:
        """The cues say what to do."""
        self._wrong_presses = 0
        if state.phase is Phase.PUSHING:
            self.turn.find_best_faces(state)

    def decide(self, seat: int) -> tuple[int, int]:
        held = self.state.match.held
        if self.state.phase is not Phase.PUSHING or held is None:
            return self.aim.slots[seat], self.aim.face
        if seat == 0:
            return self._slot, best_faces(flow.view(self.state, None))[self._slot]
        return self._slot, held.index(lessons.RIVAL)

    def advance(self, dt: float) -> None:
        step, button, busy = self.cue.step, self.cue.button, self.show.timeline.busy
        if step is not self._watching and not busy:
            self._watching, self._watched = step, 0.0
            if step:
                self.announce("hint", step)
        if step is None or step in self._seen or busy or (button and step is not Step.CALL):
            super().advance(dt)
            return
        self.aim.update(dt)
        self.show.update(dt)
        self._watched += dt * self.settings.speed
        if self._watched >= self.to_read(_WATCH) and not self.audio.voice.speaking:
            self._seen.add(step)

    def end(self) -> None:
        if self._snatching:
            if Step.DONE in self._seen:
                self._leave()
            return
        self._snatching = True
        self._turn_called = False
        self.state = lessons.snatch_lesson()
        self.aim.slots[0] = lessons.SNATCH_SLOT + 2 * SIZE
        self.show.tell(self.state, (Dealt(0),))

    def pause_rows(self) -> list[Offer]:
        resume, *others = super().pause_rows()
        return [resume, Offer(LEAVE, "⏭️", self._leave), *others]

    def _leave(self) -> None:
        self.audio.voice.say()
        self.stack.pop_until(lambda scene: scene is self)
        if self._then:
            self.stack.replace(self._then())
        else:
            self.stack.pop()

    def paint_guidance(self, paint: Painter, state: flow.State) -> None:
        cue, column = self.cue, self.table.column
        if self.show.timeline.busy or cue.step is None:
            return
        if not cue.button:
            paint.dim(0.6, [rect.inflate(24, 24) for rect in cue.at])
        if cue.step is Step.SIDES:
            own, far = cue.at
            link = pygame.Rect(own.right, own.centery - 6, far.left - own.right, 12)
            paint.panel(link, GOLD, 6, 0)
            if placed := state.match.grid[lessons.FOURTH_SLOT]:
                self._paint_both_faces(paint, placed, link.center)
        if cue.step is Step.GOAL:
            grid = self.table.grids[0]
            for late, slot in enumerate((lessons.FOURTH_SLOT, lessons.FIFTH_SLOT)):
                arrived = overshoot(span(self._watched, 0.5 + late * 0.6, 0.9 + late * 0.6))
                paint.sprite(grid.tile(lessons.STAR), grid.rect(slot).center, arrived)
        if cue.step is Step.CALL:
            self.guide.paint_turn(paint, state)
        elif cue.step is Step.DONE:
            paint.disc(column.center, 160, CREAM)
            paint.picture("🎓", column.center, 230, angle=paint.sway(self.seconds, 1.2, 8))
        elif cue.button:
            pill = pygame.Rect(column.left, column.top - 110, column.width, 170)
            paint.panel(pill.inflate(12, 12), GOLD, 46, 0)
            paint.panel(pill, INK, 40, 0)
            scale = 2.3 + paint.sway(self.seconds, 0.9, 0.2)
            self.audience.paint_press(paint, cue.button, pill.center, scale)
        for index, rect in enumerate(cue.at):
            behind = cue.button and index > 0  # the same slot on the far side, where the cursor cannot go
            paint.ring(rect.inflate(44, 44), INK, 40, 20)
            paint.ring(rect.inflate(36, 36), WHITE if behind else GOLD, 36, 12)
            if not behind:
                finger = (rect.centerx, rect.top - 72 + paint.sway(self.seconds, 0.9, 12))
                paint.disc(finger, 58, CREAM if cue.step is Step.HAMMER else INK)
                paint.picture("🔨" if cue.step is Step.HAMMER else "👇", finger, 88)
        paint_note(paint, _PICTURES[cue.step], self.audience.words(cue.step))

    def _paint_both_faces(self, paint: Painter, placed: Placed, centre: tuple[int, int]) -> None:
        """The cube lies between its two pictures, and turns to show one and then the other."""
        front, back = (Pose.showing(placed.face_towards(seat), tilt_towards(seat)) for seat in SEATS)
        pose = front.towards(back, span(paint.sway(self._watched - 1.5, 3.0, 1), -0.5, 0.5))
        paint.disc(centre, 170, GOLD)
        paint.disc(centre, 158, INK)
        cube = cube_art.cube(
            self.table.faces(placed.cube), front if paint.settings.reduced_motion else pose, 160
        )
        paint.sprite(cube, centre)
