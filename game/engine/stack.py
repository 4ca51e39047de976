"""Scenes, and the stack that hosts them."""

from collections.abc import Callable, Iterator, Mapping

import pygame

from game.engine.input.actions import Action, Button
from game.engine.input.targets import Targets


class Scene:
    """Only the top scene gets actions and time, so whatever lies under an overlay stands still."""

    overlay = False  # drawn over the scene below
    rests = True  # drawn less often once nobody has touched it for a while
    # An editor sets these. They are then the keyboard's only buttons, in the dialogs over it too.
    editor_keys: Mapping[Button, str] | None = None

    @property
    def typing(self) -> bool:
        """While true, the real keyboard feeds `type` and presses no button but Esc. Pads carry on."""
        return False

    @property
    def shows_secret(self) -> bool:
        """While true the others are looking away, and nothing may call them back to this picture."""
        return False

    def type(self, event: pygame.Event) -> None:
        """Called while `typing`, for each event that a `TextLine` is to be fed."""

    def resume(self) -> None:
        """Called each time this scene comes to the top."""

    def handle(self, action: Action) -> None:
        """Called for each press."""

    def add_targets(self, targets: Targets) -> None:
        """Called when the pointer is about to do something."""

    def drag(self, start: tuple[int, int], by: tuple[int, int]) -> None:
        """The pointer, which was pressed at `start`, has moved by this much since the last call."""

    def scroll(self, by: int) -> None:
        """Notches of the wheel. More than 0 is down the page."""

    def update(self, dt: float) -> None:
        """Called once a frame with the seconds that have passed."""

    def draw(self, screen: pygame.Surface) -> None:
        raise NotImplementedError


class SceneStack:
    def __init__(self, on_change: Callable[[], None] = lambda: None) -> None:
        self._scenes: list[Scene] = []
        self._on_change = on_change

    def __len__(self) -> int:
        return len(self._scenes)

    def __iter__(self) -> Iterator[Scene]:
        """Bottom first."""
        return iter(self._scenes)

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    @property
    def visible(self) -> list[Scene]:
        """The highest whole-screen scene and the overlays above it, bottom first."""
        floor = max((i for i, scene in enumerate(self._scenes) if not scene.overlay), default=0)
        return self._scenes[floor:]

    def push(self, scene: Scene) -> None:
        self._become([*self._scenes, scene])

    def pop(self) -> None:
        self._become(self._scenes[:-1])

    def replace(self, scene: Scene) -> None:
        self._become([*self._scenes[:-1], scene])

    def pop_until(self, wanted: Callable[[Scene], bool]) -> None:
        """Uncovers the highest wanted scene. With none, the stack empties and the program ends."""
        keep = max((i + 1 for i, scene in enumerate(self._scenes) if wanted(scene)), default=0)
        self._become(self._scenes[:keep])

    def reset(self, *scenes: Scene) -> None:
        self._become(list(scenes))

    def clear(self) -> None:
        self._become([])

    def _become(self, scenes: list[Scene]) -> None:
        self._scenes = scenes
        self._on_change()
        if scenes:
            self.top.resume()
