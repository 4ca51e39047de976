"""The players' own choices of buttons and keys. Jobs are only ever swapped, so none is left without."""

from collections.abc import Collection, Mapping

from game.engine.input.actions import DIRECTIONS, Button, Device
from game.engine.input.keyboard import ESCAPE, KEYS, USABLE_KEYS, key_at
from game.engine.input.layout import ANY_PAD, PAD_CONTROLS, SPARE_CONTROLS, usual_controls

Jobs = dict[Button, str]

PAD_JOBS = tuple(button for button in Button if button not in DIRECTIONS)  # a pad's directions are fixed
_PAD_CHOICES = frozenset({*(PAD_CONTROLS[job] for job in PAD_JOBS), *SPARE_CONTROLS})


class Refused(Exception):
    """Says why, in words for the player."""


def built_in_keys(half: Device) -> dict[str, Button]:
    """It includes the second keys, such as Space and Enter."""
    return {key_at(code): button for button, scancodes in KEYS[half].items() for code in scancodes}


class Bindings:
    """They are kept for each model: a half of the keyboard, or the GUID that like pads share."""

    def __init__(self, stored: Mapping[str, Mapping[str, str]]) -> None:
        self._chosen: dict[str, Jobs] = {}
        for model, names in stored.items():
            jobs = {button: names.get(button.name, "") for button in Button}
            if self._can_be_played(model, jobs):
                self._chosen[model] = jobs

    @property
    def stored(self) -> dict[str, dict[str, str]]:
        return {model: {job.name: c for job, c in jobs.items()} for model, jobs in self._chosen.items()}

    def of(self, model: str) -> Jobs:
        return self._chosen.get(model) or usual_controls(model if model in KEYS else ANY_PAD)

    def choose(self, model: str, jobs: Jobs | None) -> None:
        """None puts everything back."""
        if jobs is None:
            self._chosen.pop(model, None)
        else:
            self._chosen[model] = jobs

    def key_meaning(self, key: str) -> tuple[Device, Button] | None:
        for half in KEYS:
            jobs = {control: job for job, control in self.of(half).items()}
            if key in jobs:
                return half, jobs[key]
            job = built_in_keys(half).get(key)
            if job and (key == ESCAPE or key != usual_controls(half)[job]):
                return half, job
        return None

    def swapped(self, model: str, job: Button, control: str, lacking: Collection[str] = ()) -> Jobs:
        """Returns the jobs as they would be if this job and the one that has `control` swapped."""
        before = self.of(model)
        after = {other: before[job] if held == control else held for other, held in before.items()}
        after[job] = control
        if model in KEYS and control in self._other_players_keys(model):
            raise Refused("That key is the other player's")
        if model in KEYS and any(key == ESCAPE and other is not Button.START for other, key in after.items()):
            raise Refused("Esc is always Pause")
        if not self._can_be_played(model, after):
            raise Refused("That key cannot be used" if model in KEYS else "That one is for moving")
        if after[Button.SOUTH] in lacking or after[Button.EAST] in lacking:
            raise Refused("That button is needed where it is")
        return after

    def _other_players_keys(self, half: Device) -> set[str]:
        """The other half's built-in keys count too, so that it can always be put back."""
        others = [other for other in KEYS if other != half]
        return {key for other in others for key in (*built_in_keys(other), *self.of(other).values())}

    def _can_be_played(self, model: str, jobs: Jobs) -> bool:
        if len(set(jobs.values())) < len(Button):
            return False
        if model in KEYS:
            free = USABLE_KEYS - self._other_players_keys(model)
            return all(key in free and (key != ESCAPE or job is Button.START) for job, key in jobs.items())
        return all(
            control in _PAD_CHOICES if job in PAD_JOBS else control == PAD_CONTROLS[job]
            for job, control in jobs.items()
        )
