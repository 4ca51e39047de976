"""Taking a push back. A person must agree to it."""

from collections.abc import Callable
from functools import partial

from game.cubes import flow
from game.cubes.flow import Phase, SeatView
from game.cubes.screens.play.guide import Guide
from game.cubes.screens.play.turn import Turn
from game.cubes.voice_lines import Call
from game.engine.input.actions import MOUSE, Button, Device, Via
from game.offers.offer import Offer
from game.rules.cubes.grid import other
from game.shell.dialogs.consent import Consent
from game.shell.playing.play import PlayScene

_LABEL, _PICTURE = "Undo", "↩️"


class Undoing:
    def __init__(
        self,
        scene: PlayScene,
        guide: Guide,
        turn: Turn,
        state: Callable[[], flow.State],
        step: Callable[[flow.Action], object],
    ) -> None:
        self._scene = scene
        self._guide = guide
        self._turn = turn
        self._state = state
        self._step = step

    def offer(self, seen: SeatView, seat: int, has_room: bool) -> Offer:
        """A phone has it only while there is a push to take back. A pad is told if there is none."""
        calling = seen.phase is Phase.CALLING and seen.to_act == seat
        return Offer(
            _LABEL,
            _PICTURE,
            partial(self._ask, seat),
            button=Button.SELECT,
            via=Via.ANY if seat in seen.may_undo and not calling else Via.TV,
            prompt=has_room and self._somebody_may(seen),
            sound="",
        )

    def pause_rows(self, seen: SeatView, seat_of: Callable[[Device], int]) -> list[Offer]:
        """It is in the pause menu too, since the row of prompts seldom has room for it."""
        row = Offer(_LABEL, _PICTURE, partial(self._ask_from_pause, seat_of))
        return [row] if self._somebody_may(seen) else []

    def _somebody_may(self, seen: SeatView) -> bool:
        return any(self._scene.seats[seat].device for seat in seen.may_undo)

    def _ask_from_pause(self, seat_of: Callable[[Device], int]) -> None:
        """It is asked for by whoever chose the row."""
        scene = self._scene
        device = scene.couch.taking.latest.device
        device = scene.pointer_device if device == MOUSE else device
        if scene.seats_of(device):
            scene.stack.pop()
            self._ask(seat_of(device))
        else:
            scene.audio.play("refuse")

    def _ask(self, seat: int) -> None:
        if self._turn.calls_secret_line():
            return
        scene, undo = self._scene, partial(self._step, flow.Undo(seat))
        asker, rival = scene.seats[seat], scene.seats[other(seat)]
        if not flow.can_undo(self._state(), seat):
            scene.audio.play("refuse")
            self._guide.say(_PICTURE, "There is no push to take back")
        elif rival.player.computer:
            undo()
        else:
            question = f"{asker.player.name} would like to take a push back"
            scene.stack.push(Consent(scene.couch, question, _PICTURE, asker.device, [rival], undo, Call.UNDO))
