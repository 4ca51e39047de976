"""Tells a pick from a press that was still meant for "Next"."""

from dataclasses import dataclass

from game.engine.input.actions import CROSS, Button, Device

# Seconds without a press that end a run: while the question is being read, and once it has been.
QUIET_WHILE_READING, QUIET = 1.5, 0.7


@dataclass(frozen=True)
class _Latest:
    button: Button | None  # a click or a tap has none
    at: float


class Skipping:
    """A device that has been going on, or pressing too soon, is in a run. A quiet moment ends it."""

    def __init__(self) -> None:
        self.reading = False
        self._seconds = 0.0
        self._latest: dict[Device, _Latest] = {}

    def note(self, device: Device, button: Button | None) -> None:
        """Begins this device's run, or keeps it going."""
        self._latest[device] = _Latest(button, self._seconds)

    def update(self, dt: float, reading: bool) -> None:
        self._seconds += dt
        self.reading = reading

    def goes_on(self, device: Device, button: Button | None) -> bool:
        """Whether this press is one more of a run. A direction skips nothing, so it never is."""
        latest = self._latest.get(device)
        if latest is None or button in CROSS:
            return False
        quiet = self._seconds - latest.at
        if self.reading:
            return quiet < QUIET_WHILE_READING
        # A thumb that has moved to another button has chosen, unless it is only confirming a direction.
        return quiet < QUIET and latest.button in (button, *CROSS)
