"""Whole shows through the real screens and virtual pads, in simulated time and with nothing drawn."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

from game import background
from game.engine.input.actions import Button
from game.match_game import flow
from game.match_game.flow import Mode
from game.match_game.flow.rounds.big_match import BIG_MATCH
from game.match_game.registration import MATCH_GAME
from game.match_game.screens.answering.turns import begun_by
from game.match_game.screens.scene import MatchScene
from game.match_game.screens.tiles.button_tiles import BUTTONS
from game.shell.playing.results import Results
from game.shell.title.title import Title
from tests.support.rig import Rig, device_of
from tools.shows import children, panel
from tools.shows.flows import lacks_a_picture
from tools.unseen import unseen


@dataclass
class Show:
    mode: Mode
    seconds: float = 0.0  # from Start to the results
    # From a child's answer until their next would be taken.
    waits: list[float] = field(default_factory=list)
    other_waits: list[float] = field(default_factory=list)  # across an opening, in the finale, or in writing
    walls: int = 0
    pictureless: int = 0
    presses: int = 0  # by the child who made most, from launch, the first pick included
    unrecorded: set[str] = field(default_factory=set)  # lines with no clip, which took no time


class Sitting(Rig):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.app.settings.voice_volume = 0  # a clip takes as long, but is not decoded
        self.rate = 20
        self.seconds = 0.0
        self.presses = Counter[object]()

    def frame(self, dt: float | None = None) -> None:
        dt = 1 / self.rate if dt is None else dt
        self.app.update(dt)
        self.seconds += dt

    def press(self, pad: object, *buttons: Button) -> None:
        self.presses[pad] += len(buttons)
        super().press(pad, *buttons)

    def start(self, people: int, little_one: bool, mode: Mode | None, sharers: int = 0) -> None:
        """`people` have a pad each, and `sharers` are on the first of those pads."""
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
        for pad in pads[:sharers]:
            self.couch.party.add_sharer(device_of(pad))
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


class _Watched:
    """One game, in which the children wait for the voice, think, and answer."""

    def __init__(self, sitting: Sitting, chance: Random) -> None:
        self._sitting, self._scene, self._chance = sitting, sitting.top, chance
        self._show = Show(self._scene.state.options.mode)
        self._answered_at: dict[int, float] = {}

    def play(self) -> Show:
        sitting, scene, show, began = self._sitting, self._scene, self._show, self._sitting.seconds
        sitting.said.clear()
        while not isinstance(sitting.top, Results):
            if sitting.top is scene and scene.studio.takes_answers and scene.state.asked > show.walls:
                self._question()
            sitting.frame()
        show.seconds = sitting.seconds - began
        show.unrecorded = {line for line in sitting.said if not sitting.app.audio.voice.knows(line)}
        return show

    def _question(self) -> None:
        sitting, scene, show = self._sitting, self._scene, self._show
        model = children.readers if show.mode is Mode.SHOW else panel.minding_and_random
        answers = model(flow.go_of(scene.state), self._chance)
        show.walls += 1
        show.pictureless += lacks_a_picture(scene.state.current)
        if at_once := {seat: seat for seat in scene.state.still_answering if seat in answers}:
            self._note_waits(at_once)
            sitting.until(self._all_is_read)
            self._answer(at_once, answers)
        while scene.state.current.turns:
            sitting.until(lambda: not scene.state.current.turns or scene.answering.turns.called)
            if pads := {turn.seat: turn.on_pad for turn in scene.answering.turns.called}:
                self._note_waits(pads)
                sitting.until(lambda: not scene.announcer.first_reading)
                sitting.wait(children.PASSING_SECONDS)
                button = begun_by(scene.view, scene.answering.turns.called[0])
                for pad in pads.values():
                    sitting.press(self._pad_of(pad), button)
                self._answer(pads, answers)

    def _all_is_read(self) -> bool:
        studio = self._scene.studio
        return not (
            studio.audio.voice.speaking or self._scene.announcer.first_reading or studio.tile_reader.lit
        )

    def _pad_of(self, seat: int) -> object:
        return next(pad for pad in self._sitting.pads if device_of(pad) == self._scene.seats[seat].device)

    def _note_waits(self, seats: Iterable[int]) -> None:
        go, show = flow.go_of(self._scene.state), self._show
        apart = show.mode is Mode.SHOW and (go.number == 1 or go.round is BIG_MATCH or go.round.own_words)
        since = (self._answered_at[seat] for seat in seats if seat in self._answered_at)
        (show.other_waits if apart else show.waits).extend(self._sitting.seconds - then for then in since)

    def _answer(self, pads: dict[int, int], answers: dict[int, str]) -> None:
        """`pads` gives, for each of these seats, the seat whose pad they have."""
        sitting, scene = self._sitting, self._scene
        sitting.wait(children.THINKING_SECONDS)
        for seat, pad in pads.items():
            self._answered_at[seat] = sitting.seconds
            if scene.state.current.wall:
                sitting.press(
                    self._pad_of(pad), BUTTONS[children.place_of(scene.state.current, seat, answers[seat])]
                )
            else:
                sitting.wait(len(answers[seat]) * children.PRESSES_A_LETTER / children.TOUCHES_A_SECOND)
                scene.step(flow.Write(seat, answers[seat], done=True))
                self._answered_at[seat] = sitting.seconds
            if scene.state.current.boards[seat] != answers[seat]:
                raise RuntimeError("An answer was not accepted.")
        self._show.presses = self._show.presses or max(sitting.presses.values())


def play(seed: int, people: int, little_one: bool, mode: Mode | None = None, sharers: int = 0) -> Show:
    """It begins at a first launch. With no `mode`, they play whichever game is offered."""
    with unseen():
        sitting = Sitting(seed)
        try:
            sitting.start(people, little_one, mode, sharers)
            return _Watched(sitting, Random(seed)).play()
        finally:
            sitting.close()
