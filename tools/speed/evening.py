"""Two children with virtual pads, who get everywhere by pressing buttons."""

import random
from collections.abc import Callable

from game.cubes.screens.helping import HelpOffer
from game.cubes.screens.lesson.offer import note_offered
from game.cubes.stages import built_in_stages
from game.engine.input.actions import Button
from game.match_game.flow import AnswerBy, Mode, Phase
from game.match_game.screens.set_up.seats import SEATS
from game.match_game.screens.tiles.button_tiles import BUTTONS
from game.rules.match_game.wall import CHOICE_KINDS
from game.shell.dialogs.dialog import Dialog
from game.shell.playing.results import Results
from game.shell.title.title import Title
from tests.support import cube_play, grown_ups, match_play
from tests.support.rig import Rig

_BETWEEN_PRESSES = 0.15  # seconds
_A_LOOK = 0.5  # at a new screen
_WORDS = ("dog", "pizza", "elefant", "blue", "banan", "car", "rainbow")


class Evening(Rig):
    """`play_frame` is given the seconds of each frame, and must update and draw."""

    def __init__(self, seed: int, step: float) -> None:
        super().__init__(seed)
        self.play_frame: Callable[[float], None] = self._plain_frame
        self._step = step
        self._chance = random.Random(seed)

    def _plain_frame(self, dt: float) -> None:
        self.app.update(dt)
        self.app.draw()

    def frame(self, dt: float | None = None) -> None:
        self.play_frame(self._step)
        for notes in (self.sounds, self.said, *(pad.rumbles for pad in self.pads)):
            notes.clear()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / self._step)):
            self.frame()

    def press(self, pad: object, *buttons: Button) -> None:
        for button in buttons:
            screen = self.top
            super().press(pad, button)
            self.wait(_BETWEEN_PRESSES if self.top is screen else _A_LOOK)

    def arrive(self) -> None:
        """From the title screen to the choice of game."""
        self.stack.push(Title(self.couch))
        self.plug()
        self.plug()
        self.wait(2)
        self.gather(self.pads)

    def cubes(self, stage: int) -> None:
        note_offered(self.couch, self.couch.party.people)
        self._open(0)
        self.choose(self.pads[0], "Choose a stage")
        while self.top.stage.key != built_in_stages()[stage].key:
            self.press(self.pads[0], Button.RIGHT)
        self.choose(self.pads[0], "Play here!")
        self.choose(self.pads[0], "Start!")
        while isinstance(self.top, HelpOffer):  # it takes no press until there has been time to read it
            self.press(self.pads[0], Button.EAST)
        scene = self.top
        self._pause()
        cube_play.play_out(self, scene, self.pads)
        self._leave_results()

    def match_game(self, mode: Mode, way: AnswerBy) -> None:
        self._open(1)
        self._set("Game", SEATS[mode].name)
        self.choose(self.pads[0], "More options")
        self._set("How to answer", way.name.title())
        self._set("Short team game", "On")
        self.choose(self.pads[0], "Start!")
        self._pause()
        while not isinstance(self.top, Results):
            self._answer()
        self._leave_results()

    def show(self, mode: Mode) -> None:
        """A Show or a Panel game."""
        self._open(1)
        self._set("Game", SEATS[mode].name)
        self.choose(self.pads[0], "Start!")
        scene = self.top
        self._pause()
        while self.top is scene:
            if scene.phase == "next-turn":
                self._answer()
            for seat, pad in enumerate(self.pads):
                if scene.phase == "answering" and not scene.state.current.hands[seat]:
                    self.wait(_A_LOOK)
                    wall = scene.state.current.wall_of(seat)
                    self.press(pad, self._chance.choice([BUTTONS[n] for n, tile in enumerate(wall) if tile]))
            self.frame()
        self._leave_results()

    def _open(self, game: int) -> None:
        self.press(self.pads[0], *[Button.RIGHT] * (self.top.focus.spot.index != game), Button.SOUTH)

    def _set(self, label: str, value: str) -> None:
        self.focus(self.pads[0], label)
        while self.top.row.value != value:
            self.press(self.pads[0], Button.RIGHT)

    def _pause(self) -> None:
        pad = self.pads[0]
        self.press(pad, Button.START)
        grown_ups.by_pad(self, pad, "Settings")
        self.press(pad, Button.RIGHT, Button.LEFT, Button.DOWN, Button.EAST, Button.EAST)
        self.choose(pad, "Resume")

    def _answer(self) -> None:
        scene = self.top
        if isinstance(scene, Dialog):
            self.press(self.pads[0], Button.EAST)
        elif scene.phase == "next-turn":
            device = scene.seats[scene.state.open_turns[0].seat].device
            pad = next(pad for pad in self.pads if device == f"pad:{pad.instance_id}")
            if scene.state.current.question.kind in CHOICE_KINDS:
                match_play.take_turn(self, pad)
                self.wait(1)
                self.press(pad, *[Button.RIGHT] * self._chance.randrange(2), Button.SOUTH)
            else:
                match_play.write(self, pad, self._chance.choice(_WORDS))
        elif scene.phase in ("answering", "practice") and scene.state.current.answer_by is AnswerBy.PICK:
            for pad in self.pads:
                match_play.pick(self, pad, self._chance.randrange(2))
            self.until(lambda: scene.state.phase is not Phase.ANSWERING)
        else:
            self.frame()

    def _leave_results(self) -> None:
        self.until(lambda: isinstance(self.top, Results) and self.top.asks_what_next)
        self.choose(self.pads[0], "Choose a game")
