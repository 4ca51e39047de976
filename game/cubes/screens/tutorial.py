"""A playable minute that needs no reading: each step points at one thing and shows the one button for it."""

from dataclasses import dataclass
from enum import Enum

import pygame

from game.cubes import flow
from game.cubes.flow import Phase, lessons
from game.cubes.screens.guide import paint_note
from game.cubes.screens.scene import TURNS, CubeScene
from game.cubes.stages import Stage
from game.engine.input.actions import DIRECTIONS, Action, Button
from game.engine.input.layout import PAD_CONTROLS
from game.engine.tween import overshoot, span
from game.party.players import COMPUTERS, Member
from game.rules.cubes import SIZE, Lock
from game.shell.couch import Couch
from game.ui.pad_art import paint_pad, place_of
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, WHITE
from game.ui.prompts import BAR, NEXT, Prompt, glyph
from game.ui.shapes import clear

_WATCH = 3.0  # seconds for a step that only shows something
_LOST = 5.0
_PAD_SCALE = 0.58
_BUTTON_FOR = {direction: button for button, direction in DIRECTIONS.items()}


class Step(Enum):
    GOAL = ("🖐️", "Line up five alike!")
    TURN = ("🔄", "Turn the cube to the same picture")
    AIM = ("🎯", "Move to the gold square")
    PUSH = ("👉", "Push it in!")
    FALLEN = ("🫴", "The old cube falls to the other player")
    LOCK = ("🔒", "A new cube is locked. Try to push it!")
    LOCKED = ("🔒", "See? That one is locked!")
    CALL = ("📣", "Five in a line! Call MATCH!")
    SNATCH = ("🃏", "If their five is on your card, you snatch it!")
    DONE = ("🎓", "Now you know how to play!")

    @property
    def words(self) -> str:
        return self.value[1]


@dataclass(frozen=True)
class _Cue:
    step: Step
    at: pygame.Rect | None = None
    button: Button | None = None


class Tutorial(CubeScene):
    """Everybody on the couch shares the learner's seat."""

    def __init__(self, couch: Couch, learner: Member, stage: Stage) -> None:
        super().__init__(couch, [learner, Member(COMPUTERS[0])], stage, lessons.line_lesson())
        self._watching: Step | None = None
        self._watched = self._began = 0.0
        self._pad: pygame.Surface | None = None
        self._shoulder = pygame.Vector2()
        self._seen: set[Step] = set()
        self._snatching = self._shows_pad = False
        self.aim.slots = [lessons.FOURTH_SLOT + SIZE, lessons.REPLY_SLOT]  # clear of the row to be built

    @property
    def phase(self) -> str:
        return self.show.timeline.name or f"learn-{self.cue.step.name.lower()}"

    @property
    def cue(self) -> _Cue:
        """What to do next follows from the position, so no press can leave the learner stranded."""
        match, grid = self.state.match, self.table.grids[0]
        if self._snatching:
            done = self.state.phase is Phase.OVER
            return _Cue(Step.DONE) if done else _Cue(Step.SNATCH, pygame.Rect(self.table.stage.cards[0]))
        if self.state.phase is not Phase.PUSHING or match.held is None:
            return _Cue(Step.CALL, None, Button.SOUTH)
        if Step.GOAL not in self._seen:
            return _Cue(Step.GOAL, grid.rect(10).union(grid.rect(lessons.FIFTH_SLOT)))
        if match.turn == 1:
            return _Cue(Step.FALLEN, pygame.Rect(self.table.hand, (0, 0)).inflate(250, 250))
        if match.pushes and Step.LOCKED not in self._seen:
            tried = Step.LOCK in self._seen
            return _Cue(
                Step.LOCKED if tried else Step.LOCK,
                grid.rect(lessons.REPLY_SLOT),
                None if tried else Button.SOUTH,
            )
        star = match.held.index(lessons.STAR)
        if self.aim.face != star:
            return _Cue(Step.TURN, self.table.face_choice(star), Button.RB)
        slot = lessons.FIFTH_SLOT if match.pushes else lessons.FOURTH_SLOT
        (row, column), (at_row, at_column) = divmod(slot, SIZE), divmod(self.aim.slots[0], SIZE)
        if slot == self.aim.slots[0]:
            return _Cue(Step.PUSH, grid.rect(slot), Button.SOUTH)
        way = (0, 1 if row > at_row else -1) if row != at_row else (1 if column > at_column else -1, 0)
        return _Cue(Step.AIM, grid.rect(slot), _BUTTON_FOR[way])

    def handle(self, action: Action) -> None:
        if action.button is Button.START:
            self.pause()
        elif (
            not (action.button not in DIRECTIONS and self.skip_beat(self.show.timeline))
            and not self.show.timeline.busy
        ):
            self._try(action.button)

    def _try(self, button: Button) -> None:
        cue = self.cue
        if cue.button is None:
            if button is Button.SOUTH and self._watched > 0.6:
                self.audio.play("select")
                self._seen.add(cue.step)
        elif button is cue.button or (
            cue.step is not Step.LOCK and (button in TURNS or button in DIRECTIONS)
        ):
            self.press(0, button)
        elif cue.step is Step.TURN and button is Button.SOUTH:  # they have not found the shoulder button
            self.audio.play("refuse")
            self._shows_pad = True
        else:
            self.aim.refused.start()
            self.audio.play("refuse")

    def begin_turn(self, seat: int) -> None:
        """The cues say what to do."""

    def refuse(self, seat: int, lock: Lock) -> None:
        super().refuse(seat, lock)
        self._seen.add(Step.LOCK)

    def decide(self, seat: int) -> tuple[int, int]:
        held = self.state.match.held
        if self._snatching and held and self.state.phase is Phase.PUSHING:
            return lessons.TEACHERS_FIFTH_SLOT, held.index(lessons.STAR)
        return lessons.REPLY_SLOT, self.aim.face

    def advance(self, dt: float) -> None:
        cue = self.cue
        if cue.step is not self._watching and not self.show.timeline.busy:
            self._watching, self._watched, self._began = cue.step, 0.0, self.seconds
            self.audio.play("hint")
            self.audio.voice.say(cue.step.words)
        if cue.step is Step.LOCK:
            self.aim.slots[0] = lessons.REPLY_SLOT
        if cue.button or cue.step in self._seen or self.show.timeline.busy:
            super().advance(dt)
            return
        self.aim.update(dt)
        self.show.update(dt)
        self._watched += dt * self.settings.speed
        if self._watched >= self.to_read(_WATCH) and not self.audio.voice.speaking:
            self._seen.add(cue.step)

    @property
    def position(self) -> None:
        return None

    def end(self) -> None:
        if self._snatching:
            if Step.DONE in self._seen:
                self.stack.pop()
            return
        self._snatching = True
        self.state = lessons.snatch_lesson()
        self.show.tell(self.state, (flow.Dealt(1),))

    def paint_guidance(self, paint: Painter, state: flow.State) -> None:
        if self.show.timeline.busy:
            return
        cue, column = self.cue, self.table.column
        if cue.step is Step.GOAL:
            grid = self.table.grids[0]
            for late, slot in enumerate((lessons.FOURTH_SLOT, lessons.FIFTH_SLOT)):
                arrived = overshoot(span(self._watched, 0.5 + late * 0.6, 0.9 + late * 0.6))
                paint.sprite(grid.tile(lessons.STAR), grid.rect(slot).center, arrived)
        if cue.step is Step.SNATCH:
            self.table.paint_cards(paint, 0, state.match.cards[0])
        if cue.step is Step.CALL:
            self.guide.paint_turn(paint, state)
        elif cue.step is Step.DONE:
            paint.disc(column.center, 160, CREAM)
            paint.picture("🎓", column.center, 230, angle=paint.sway(self.seconds, 1.2, 8))
        elif cue.button:
            pill = pygame.Rect(column.left, column.top - 110, column.width, 170)
            paint.panel(pill.inflate(12, 12), GOLD, 46, 0)
            paint.panel(pill, INK, 40, 0)
            paint.sprite(
                glyph(cue.button, self.layouts(self.devices)),
                pill.center,
                2.3 + paint.sway(self.seconds, 0.9, 0.2),
            )
        if cue.at:
            paint.ring(cue.at.inflate(44, 44), INK, 40, 20)
            paint.ring(cue.at.inflate(36, 36), WHITE if cue.step is Step.FALLEN else GOLD, 36, 12)
            finger = (cue.at.centerx, cue.at.top - 72 + paint.sway(self.seconds, 0.9, 12))
            paint.disc(finger, 58, INK)
            paint.picture("👇", finger, 88)
        if cue.step is Step.TURN and (self._shows_pad or self.seconds - self._began > _LOST):
            self._paint_pad(paint)
        paint_note(paint, *cue.step.value)
        onward = [] if cue.button else [NEXT]
        self.show_prompts(paint, [*onward, Prompt(Button.START, "Pause")], self.devices, BAR)

    def _paint_pad(self, paint: Painter) -> None:
        """Where the shoulder button is, over the side of the table that the learner does not need."""
        device = self.seats[0].device or ""
        if (pad := self.controls.devices.pads.get(device)) is None:
            return
        area = self.table.grids[1].area
        if self._pad is None:
            wanted, large = self.controls.devices.jobs(device)[Button.RB], clear((1040, 560), INK)
            controls = {control: control for control in (*PAD_CONTROLS.values(), wanted)}
            paint_pad(paint.on(large), (520, 280), pad.family, controls, [wanted])
            self._pad = pygame.transform.smoothscale_by(large, _PAD_SCALE)
            self._shoulder = pygame.Vector2(place_of(wanted, (0, 0)).midtop) * _PAD_SCALE
        paint.panel(area, INK, 36, 0)
        paint.sprite(self._pad, area.center)
        x, y = self._shoulder + area.center
        paint.picture("👇", (x, y - 64 + paint.sway(self.seconds, 0.9, 10)), 100)
