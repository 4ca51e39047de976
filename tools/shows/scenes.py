"""Whole shows through the real screens and virtual pads, in simulated time and with nothing drawn."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from game import background
from game.engine.input.actions import Button
from game.match_game.flow import Mode
from game.match_game.registration import MATCH_GAME
from game.match_game.screens.scene import MatchScene
from game.match_game.screens.tiles.button_tiles import BUTTONS
from game.shell.playing.results import Results
from game.shell.title.title import Title
from tests.support.rig import Rig
from tools.shows import children
from tools.shows.flows import lacks_a_picture
from tools.unseen import unseen


@dataclass
class Show:
    mode: Mode
    seconds: float = 0.0  # from Start to the results
    waits: list[float] = field(default_factory=list)  # from a pick until a pick is next accepted
    walls: int = 0
    pictureless: int = 0
    presses: int = 0  # by the child who made most, from launch, the first pick included
    unrecorded: set[str] = field(default_factory=set)  # lines with no clip, which took no time


class Sitting(Rig):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.app.settings.voice_volume = 0  # a clip takes as long, but is not decoded
        self.seconds = 0.0
        self.presses = Counter[object]()

    def frame(self, dt: float | None = None) -> None:
        dt = 1 / self.rate if dt is None else dt
        self.app.update(dt)
        self.seconds += dt

    def press(self, pad: object, *buttons: Button) -> None:
        self.presses[pad] += len(buttons)
        super().press(pad, *buttons)

    def start(self, people: int, little_one: bool, mode: Mode | None) -> None:
        self.stack.push(Title(self.couch))
        self.couch.start_games()
        background.loading.finish()  # simulated time gives it none of the seconds that the lobby takes
        pads = [self.plug() for _ in range(people)]
        for pad in pads:
            self.press(pad, Button.SOUTH)
        if little_one:
            self.press(pads[-1], Button.NORTH)
        for pad in pads:
            self.press(pad, Button.SOUTH)
        self.until(lambda: self.top.phase == "choose")
        while self.couch.games[self.top.focus.spot.index] is not MATCH_GAME:
            self.press(pads[0], Button.RIGHT)
        self.press(pads[0], Button.SOUTH)
        while mode and self.top.mode is not mode:
            self.focus(pads[0], "Game")
            self.press(pads[0], Button.RIGHT)
        self.choose(pads[0], "Start!")
        self.until(lambda: isinstance(self.top, MatchScene))
        if any(seat.little_one for seat in self.top.state.options.seats) != little_one:
            raise RuntimeError("The little one's badge was not taken.")

    def watch(self, chance: Random) -> Show:
        scene, voice, began = self.top, self.app.audio.voice, self.seconds
        show = Show(scene.state.options.mode)
        rivals = children.knowing_and_random if len(self.pads) == 2 else children.knowing
        model = children.readers if show.mode is Mode.SHOW else rivals
        picked_at = None
        self.said.clear()
        while True:
            self.until(
                lambda: (
                    isinstance(self.top, Results)
                    or (scene.phase == "answering" and scene.state.asked > show.walls)
                )
            )
            if isinstance(self.top, Results):
                break
            if picked_at is not None:
                show.waits.append(self.seconds - picked_at)
            show.walls += 1
            show.pictureless += lacks_a_picture(scene.state.current)
            self.until(
                lambda: not (voice.speaking or scene.announcer.first_reading or scene.studio.tile_reader.lit)
            )
            self.wait(children.THINKING_SECONDS)
            picked_at = self.seconds
            for pad, place in zip(self.pads, model(scene.state.current, chance), strict=True):
                self.press(pad, BUTTONS[place])
            if not all(scene.state.current.hands[: len(self.pads)]):
                raise RuntimeError("A pick was not accepted.")
            show.presses = show.presses or max(self.presses.values())
        show.seconds = self.seconds - began
        show.unrecorded = {line for line in self.said if not voice.knows(line)}
        return show


def play(seed: int, people: int, little_one: bool, mode: Mode | None = None) -> Show:
    """It begins at a first launch. With no `mode`, they play whichever game is offered."""
    with unseen():
        sitting = Sitting(seed)
        try:
            sitting.start(people, little_one, mode)
            return sitting.watch(Random(seed))
        finally:
            sitting.close()
