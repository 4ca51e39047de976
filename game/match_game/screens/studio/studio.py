"""What lasts from question to question, and is handed to every part of the game's picture."""

from collections.abc import Callable, Iterable, Sequence

from game.engine.input.actions import Button, Device, is_phone
from game.engine.tween import Timeline
from game.engine.wording import word
from game.match_game import flow
from game.match_game.art.decor import Decor
from game.match_game.flow import Phase, View
from game.match_game.screens.studio.beats import Beat
from game.match_game.screens.studio.hints import Hint
from game.match_game.screens.studio.host import Host
from game.match_game.screens.studio.players import Gestures, listed
from game.match_game.screens.studio.reading import TileReader
from game.match_game.screens.studio.skipping import Skipping
from game.match_game.voice_lines import Call
from game.party.players import Member
from game.shell.playing.play import PlayScene
from game.ui.effects import Confetti


class Studio:
    """`view` is a spectator's, so nothing that is painted from it can give a secret away."""

    def __init__(
        self, scene: PlayScene, view: View, do: Callable[[flow.Action], object], seed: int, decor: Decor
    ) -> None:
        """`do` takes an action to the flow, and brings `view` up to date."""
        self.scene = scene
        self.view = view
        self.do = do
        self.decor = decor
        self.seats = scene.seats
        self.audio = scene.audio
        self.timeline = Timeline[Beat](scene.settings)
        self.host = Host(scene.settings, scene.audio, seed, decor)
        self.tile_reader = TileReader(scene.audio.voice)
        self.confetti = Confetti(scene.settings)
        self.gestures = [Gestures(scene.settings) for _ in self.seats]
        self.skipping = Skipping()
        self.last_to_use: dict[Device | None, Member] = {}  # each pad that has been passed for a turn

    def update(self, dt: float) -> None:
        self.timeline.update(dt)
        self.confetti.update(dt)
        self.host.update(dt)
        for gestures in self.gestures:
            gestures.update(dt)

    @property
    def beat(self) -> Beat | None:
        return self.timeline.name

    @property
    def seconds(self) -> float:
        return self.scene.seconds

    @property
    def takes_answers(self) -> bool:
        return self.view.phase is Phase.ANSWERING and not self.timeline.busy

    def refuses_as_too_soon(self, seat: int, device: Device, button: Button | None = None) -> bool:
        """A press that may still be meant for "Next" answers nothing, and its player is shown why."""
        if not self.skipping.goes_on(device, button):
            return False
        gestures, hint = self.gestures[seat], Hint.LISTEN if self.skipping.reading else Hint.STOP
        if hint is Hint.STOP and gestures.bubble.hint is not hint:
            self.audio.voice.mention(Call.STOP_PRESSING)
        self.skipping.note(device, button)
        gestures.bubble.show(hint)
        gestures.nod.start()
        self.audio.play("key")
        return True

    @property
    def all_on_own_boards(self) -> bool:
        people = [seat for seat in self.view.options.seats if not seat.computer]
        return bool(people) and all(seat.own_board for seat in people)

    def name(self, seat: int) -> str:
        return self.seats[seat].player.name

    def names(self, seats: Iterable[int]) -> str:
        return listed([self.name(seat) for seat in seats])

    def spoken_names(self, seats: Iterable[int]) -> tuple[str, ...]:
        return tuple(word(self.name(seat)) for seat in seats)

    def devices_of(self, seats: Iterable[int]) -> list[Device]:
        return [device for seat in seats if (device := self.seats[seat].device)]

    def borrows(self, turn: flow.Turn) -> bool:
        """Whether it is taken on a pad that its player does not share."""
        return self.seats[turn.on_pad].device != self.seats[turn.seat].device

    def is_asleep(self, device: Device | None) -> bool:
        """Whether it is a phone that is out of touch."""
        return is_phone(device) and device not in self.scene.couch.phones.links

    def asleep(self, seat: int) -> bool:
        return self.is_asleep(self.seats[seat].device)

    def layouts(self, devices: Sequence[Device]) -> tuple[str, ...]:
        return self.scene.couch.audience(devices).button_layouts

    def tile_layouts(self, devices: Sequence[Device]) -> tuple[str, ...]:
        """Whose buttons the tiles show. A tile that is tapped shows none."""
        return () if self.all_on_own_boards else self.layouts(devices)

    def layouts_of(self, seats: Iterable[int]) -> tuple[str, ...]:
        """Whose buttons these seats pick with. In a turn, that may be somebody else's pad."""
        pads = {turn.seat: turn.on_pad for turn in self.view.open_turns}
        devices = self.devices_of(pads.get(seat, seat) for seat in seats)
        pressed = [device for device in devices if not is_phone(device)]
        return self.layouts(pressed) if pressed else ()
