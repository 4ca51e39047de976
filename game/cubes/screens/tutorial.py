"""A lesson that needs no reading: each step points at one thing and shows the one button for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum

import pygame

from game.cubes import flow
from game.cubes.computer import best_faces
from game.cubes.flow import Phase, lessons
from game.cubes.flow.events import Dealt
from game.cubes.screens.aim import tilt_towards
from game.cubes.screens.guide import paint_note
from game.cubes.screens.scene import CubeScene
from game.cubes.stages import Stage
from game.engine.input.actions import DIRECTIONS, Action, Button, Device, Via, is_phone
from game.engine.tween import overshoot, span
from game.engine.wording import Wording, worded_for
from game.offers.offer import Offer
from game.party.players import COMPUTERS, Member
from game.phones.view import Choice, PhoneView
from game.rules.cubes.grid import SEATS, SIZE, Placed
from game.shell.couch import Couch
from game.shell.idle import GO_ON, TAP, IdleLine
from game.shell.screen import Screen
from game.ui import cube_art
from game.ui.cube_3d import Pose
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SCREEN, WHITE
from game.ui.prompts import BAR, NEXT, Prompt

LEAVE = "Leave the lesson"
_WATCH = 4.0  # seconds for a step that only shows something
_TRIES = 3  # after this many wrong presses the cursor moves by itself
_BUTTON_FOR = {direction: button for button, direction in DIRECTIONS.items()}


class Step(Enum):
    GOAL = ("🖐️", "Line up five alike on your side!")
    AIM = (
        "🎯",
        Wording(
            "Move to the finger. The cube turns itself!",
            for_phone="On your phone, tap the cube with the finger.",
        ),
    )
    PUSH = (
        "👉",
        Wording(
            "Press the bottom button to push it in!", "Click it to push it in!", "Tap it again to push it in!"
        ),
    )
    SIDES = ("👀", "One cube, two sides! It shows on their side too.")
    FALLEN = ("🫴", "The old cube falls out for the other player.")
    SHIELD = ("🛡️", "They have four alike, so their line has a shield.")
    HAMMER = ("🔨", "Break their line! Push here, with a hammer.")
    FIFTH = ("🖐️", "Now push in your fifth!")
    CALL = (
        "📣",
        Wording(
            "Five! Press the bottom button to call MATCH!",
            "Five! Click your side to call match!",
            "Five! Tap MATCH on your phone!",
        ),
    )
    CARD = ("👀", "Look! Their picture is on your card.")
    SNATCH = ("😮", "Finish their line for them, and snatch it!")
    DONE = ("🎓", "Now you know how to play!")

    @property
    def words(self) -> str:
        words: str = self.value[1]
        return words


@dataclass(frozen=True)
class _Cue:
    """With no button the step is only watched, and with no step either it is the teacher's turn."""

    step: Step | None = None
    at: Sequence[pygame.Rect] = ()
    button: Button | None = None

    @property
    def prompt(self) -> Prompt:
        if self.button is None:
            return NEXT
        if self.button in DIRECTIONS:
            return Prompt(self.button, "Aim", "🎯")
        return (
            Prompt(self.button, "MATCH!", "📣")
            if self.step is Step.CALL
            else Prompt(self.button, "Push", "👉")
        )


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
    def idle_line(self) -> IdleLine | None:
        cue = self.cue
        if self.show.timeline.busy or not (cue.step and cue.button):
            return GO_ON if self.settings.own_pace else None
        return IdleLine((self._words(cue.step),), TAP if self._by_phone else cue.prompt)

    @property
    def _by_phone(self) -> bool:
        return is_phone(self.seats[0].device)

    def _words(self, step: Step) -> str:
        return worded_for(Via.PHONE, step.words) if self._by_phone else step.words

    def phone_view(self, device: Device) -> PhoneView:
        cue, phone = self.cue, self.on_a_phone
        if self.show.timeline.busy:
            return phone.view(device, 0, self.state, None)
        seen, leave = flow.view(self.state, 0), Choice("Leave", "🚪", self._leave)
        if cue.step is None:
            return PhoneView("Learn to play", "📺", "Look at the TV.", groups=phone.at_rest(seen))
        if cue.button and cue.step is not Step.CALL:
            push = phone.button(device, "Push", "👉") if cue.button is Button.SOUTH else Choice("Push", "👉")
            groups = phone.aiming(device, seen, {self._slot: "👇"}, [push, leave], None, self._slot)
        else:
            groups = phone.at_rest(
                seen, phone.button(device, cue.prompt.label, cue.prompt.picture or ""), leave
            )
        words = worded_for(Via.PHONE, cue.step.words)
        waited_for = bool(cue.button) and device in self.devices
        return PhoneView("Learn to play", cue.step.value[0], words, groups=groups, waited_for=waited_for)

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
        """What there is to look at before the next push."""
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
        """Where the next push goes."""
        return lessons.SNATCH_SLOT if self._snatching else lessons.LINE_PUSHES[self.state.match.pushes]

    def handle(self, action: Action) -> None:
        if action.button in (Button.START, Button.EAST):
            self.pause()
        elif (
            not (action.button not in DIRECTIONS and self.skip_beat(self.show.timeline))
            and not self.show.timeline.busy
        ):
            self._try(action.button)

    def _try(self, button: Button) -> None:
        cue = self.cue
        if cue.button is None:
            if cue.step and cue.step is self._watching and button is Button.SOUTH and self._watched > 1:
                self.audio.play("select")
                self._seen.add(cue.step)
        elif button is cue.button or button in DIRECTIONS:
            if button is Button.SOUTH and self.state.phase is Phase.PUSHING:
                self.aim.face = self.decide(0)[1]  # a press can come before the cube has turned itself
            self.press_for(0, button)
        else:
            self._wrong_presses += 1
            if cue.button in DIRECTIONS and self._wrong_presses >= _TRIES:
                self.press_for(0, cue.button)
            else:
                self.aim.refused.start()
                self.audio.play("refuse")

    def begin_turn(self, seat: int) -> None:
        """The cues say what to do."""
        self._wrong_presses = 0
        if self.state.phase is Phase.PUSHING:
            self._best_faces = best_faces(flow.view(self.state, None))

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
                self.announce("hint", self._words(step))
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
        self._begun = False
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
        if cue.button:
            self.pointing.add_targets(state, may_turn=False)
        else:
            self.click_presses(SCREEN, Button.SOUTH)
            _dim_all_but(paint, [rect.inflate(24, 24) for rect in cue.at])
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
            self.paint_press(paint, cue.button, self.devices, pill.center, scale)
        for index, rect in enumerate(cue.at):
            behind = bool(
                cue.button and index
            )  # the same slot on the far side, which the cursor cannot reach
            paint.ring(rect.inflate(44, 44), INK, 40, 20)
            paint.ring(rect.inflate(36, 36), WHITE if behind else GOLD, 36, 12)
            if not behind:
                finger = (rect.centerx, rect.top - 72 + paint.sway(self.seconds, 0.9, 12))
                paint.disc(finger, 58, CREAM if cue.step is Step.HAMMER else INK)
                paint.picture("🔨" if cue.step is Step.HAMMER else "👇", finger, 88)
        paint_note(paint, cue.step.value[0], self._words(cue.step))
        self.show_prompts(paint, [cue.prompt, Prompt(Button.EAST, "Leave", "🚪")], self.devices, BAR)

    def _paint_both_faces(self, paint: Painter, placed: Placed, centre: tuple[int, int]) -> None:
        """The cube between its two pictures, turning to show one and then the other."""
        front, back = (Pose.showing(placed.face_towards(seat), tilt_towards(seat)) for seat in SEATS)
        pose = front.towards(back, span(paint.sway(self._watched - 1.5, 3.0, 1), -0.5, 0.5))
        paint.disc(centre, 170, GOLD)
        paint.disc(centre, 158, INK)
        cube = cube_art.kept_cube(
            self.table.faces(placed.cube), front if paint.settings.reduced_motion else pose, 160
        )
        paint.sprite(cube, centre)


def _dim_all_but(paint: Painter, areas: Sequence[pygame.Rect]) -> None:
    places = [area.clip(paint.surface.get_rect()) for area in areas]
    kept = [(paint.surface.subsurface(place).copy(), place) for place in places]
    paint.dim(0.6)
    paint.surface.blits(kept)
