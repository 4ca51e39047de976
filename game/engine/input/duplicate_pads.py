"""One pad that shows up as two devices, as it does under Steam, DS4Windows and some adapters.

A new device whose first press comes with another pad's is held back as its echo. Two children can press
together too, but they let go or press again apart, and that frees the second pad.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count

from game.engine.input.actions import Device

TOGETHER = 0.06  # seconds
_SUREST = 6  # differences that it takes to part two devices that have long agreed


@dataclass(frozen=True)
class Stroke:
    """One of a device's own buttons going down or up."""

    device: Device
    control: str
    down: bool
    at: float


@dataclass
class _Echo:
    leader: Device
    withheld: list[Stroke]  # its latest press, unless the leader's matched it from end to end
    first: Stroke
    agreed: int = 0
    unmatched: list[Stroke] = field(default_factory=list)


class DuplicatePads:
    def __init__(self, seated: Callable[[Device], bool]) -> None:
        self._seated = seated
        self._real: set[Device] = set()
        self._echoes: dict[Device, _Echo] = {}
        self._latest: dict[Device, Stroke] = {}  # each real pad's press, while it could still be echoed
        self._waiting: dict[Device, Stroke] = {}  # a newcomer's first press, in case it is ahead of its twin
        self._stale: set[Device] = set()  # held back since an earlier screen
        self.missed: list[Stroke] = []  # real presses that were freed too late to act on

    @property
    def echoes(self) -> list[Device]:
        return list(self._echoes)

    def is_real(self, device: Device) -> bool:
        return device in self._real or self._seated(device)

    def forget(self, device: Device) -> None:
        self._real.discard(device)
        self._stale.discard(device)
        self._latest.pop(device, None)
        self._waiting.pop(device, None)
        self._echoes = {d: echo for d, echo in self._echoes.items() if device not in (d, echo.leader)}

    def new_screen(self) -> None:
        self._stale = {*self._echoes, *self._waiting}

    def without_echoes(self, strokes: Iterable[Stroke], now: float) -> list[Stroke]:
        """Returns a frame's real strokes, and any held back that have turned out to be real."""
        passed = []
        # Everybody's first stroke, then everybody's second: a slow frame may hold a whole tap and its echo.
        turns: defaultdict[Device, Iterator[int]] = defaultdict(count)
        for stroke in sorted(
            strokes, key=lambda each: (next(turns[each.device]), not self.is_real(each.device))
        ):
            passed += self._take(stroke)
        for device, first in list(self._waiting.items()):
            if now - first.at > TOGETHER or self._leader_of(first):
                passed += self._admit(device)
        for device, echo in list(self._echoes.items()):
            lone = [stroke for stroke in echo.unmatched if now - stroke.at > TOGETHER]
            echo.unmatched = echo.unmatched[len(lone) :]
            echo.agreed -= len(lone)
            if (lone and echo.agreed <= 0) or self._seated(device):
                passed += self._free(device)
        return passed

    def _take(self, stroke: Stroke) -> list[Stroke]:
        device = stroke.device
        new = not (self.is_real(device) or device in self._echoes or device in self._waiting)
        if new and stroke.down and self._real and not self._leader_of(stroke):
            self._waiting[device] = stroke
            return []
        earlier = self._admit(device) if device in self._waiting else []
        return [*earlier, stroke] if self._passes(stroke) else earlier

    def _admit(self, device: Device) -> list[Stroke]:
        first = self._waiting.pop(device)
        return self._in_time(first, [first]) if self._passes(first) else []

    def _in_time(self, press: Stroke, strokes: list[Stroke]) -> list[Stroke]:
        if strokes and press.device not in self._stale:
            return strokes
        self._stale.discard(press.device)
        self.missed.append(press)
        return []

    def _passes(self, stroke: Stroke, unlike: Device | None = None) -> bool:
        device = stroke.device
        if echo := self._echoes.get(device):
            if stroke.down:
                echo.withheld = [stroke]
                self._stale.discard(device)
            elif echo.withheld:
                echo.withheld.append(stroke)
            self._match(echo, stroke)
            return False
        if stroke.down and not self.is_real(device) and (leader := self._leader_of(stroke, unlike)):
            self._echoes[device] = _Echo(leader, [stroke], stroke)
            return False
        if stroke.down:
            self._real.add(device)
            self._latest[device] = stroke
        elif (press := self._latest.get(device)) and press.control == stroke.control and press.at < stroke.at:
            del self._latest[device]
        for echo in self._echoes.values():
            if echo.leader == device:
                self._match(echo, stroke)
        return True

    def _leader_of(self, stroke: Stroke, unlike: Device | None = None) -> Device | None:
        """Any button will do, since the two may disagree about which is which, but the same is likelier."""
        near = [p for p in self._latest.values() if abs(stroke.at - p.at) <= TOGETHER and p.device != unlike]
        best = min(near, key=lambda p: (p.control != stroke.control, abs(stroke.at - p.at)), default=None)
        return best.device if best else None

    def _match(self, echo: _Echo, stroke: Stroke) -> None:
        for other in echo.unmatched:
            if other.device != stroke.device and other.down == stroke.down:
                echo.unmatched.remove(other)
                if not stroke.down:
                    echo.agreed, echo.withheld = min(_SUREST, echo.agreed + 1), []
                return
        echo.unmatched.append(stroke)

    def _free(self, device: Device) -> list[Stroke]:
        echo = self._echoes.pop(device)
        # It may yet be the echo of a third device.
        passed = [stroke for stroke in echo.withheld if self._passes(stroke, unlike=echo.leader)]
        if device in self._echoes:
            return []
        self._real.add(device)
        return self._in_time(passed[0] if passed else echo.first, passed)
