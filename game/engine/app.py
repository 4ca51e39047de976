"""The loop: events, actions, update, draw."""

from collections.abc import Callable
from pathlib import Path

import pygame

from game.engine.audio.mixer import Audio
from game.engine.camera import Camera
from game.engine.input.controls import Controls
from game.engine.pacing import Pacer
from game.engine.pointer import Pointer
from game.engine.stack import Scene, SceneStack
from game.engine.window import start_vsync, vsync_rate
from game.engine.window_focus import WindowFocus
from game.storage.settings import Settings

FPS = 60  # without vsync
LONG_IDLE = 10 * 60.0  # seconds without a press, after which the screen may sleep
_LONGEST_STEP = 0.1  # a stall must not eat a player's time
_REST_AFTER = 10.0  # seconds without a press or a new scene
_RESTING_STEP = 2.5 / FPS  # between two pictures from then on, so every third frame is drawn
_WHILE_MINIMISED = 100  # milliseconds between two looks at the events
# A covered window may get no vsync, and another screen has another rate.
_ASK_FOR_VSYNC_AGAIN = (pygame.WINDOWFOCUSGAINED, pygame.WINDOWDISPLAYCHANGED)


class App:
    def __init__(self, screen: pygame.Surface, settings: Settings, audio: Audio) -> None:
        self.screen = screen
        self.settings = settings
        self.audio = audio
        self.controls = Controls(settings)
        self.focus = WindowFocus()
        self.pointer = Pointer()
        self.stack = SceneStack(self._scene_changed)
        self.hud: Scene | None = None  # drawn over every scene
        self.on_drop: Callable[[Path], object] = lambda path: None  # a file was dropped on the window
        self._shown: Scene | None = None
        self._top: Scene | None = None
        self._untouched = 0.0  # seconds since the last press or new scene
        self._unplayed = 0.0  # seconds since the last press that somebody meant
        self._depth = 0
        self._camera = Camera(screen, settings)
        self._pacer = Pacer(FPS)

    @property
    def running(self) -> bool:
        return len(self.stack) > 0

    @property
    def resting(self) -> bool:
        """An untouched menu is drawn less often. Presses are still read in every frame, and one ends it."""
        return self._untouched > _REST_AFTER and self.running and self.stack.top.rests

    def run(self) -> None:
        start_vsync()
        self._pacer.follow(vsync_rate())
        undrawn = 0.0  # seconds
        while self.running:
            self.focus.watch()
            dt = min(self._pacer.tick(self.resting), _LONGEST_STEP)
            self.update(dt)
            undrawn += dt
            if self.focus.minimised:
                pygame.time.wait(_WHILE_MINIMISED)
            elif not self.resting or undrawn > _RESTING_STEP:
                self.draw()
                self._pacer.skip_spare_refreshes()
                pygame.display.flip()
                undrawn = 0.0

    def update(self, dt: float) -> None:
        self.controls.set_typing(self._typing)
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                self.stack.clear()
            elif event.type == pygame.DROPFILE and self.running:
                self.on_drop(Path(event.file))
            elif event.type in _ASK_FOR_VSYNC_AGAIN:
                self._pacer.follow(vsync_rate())
            elif event.type == pygame.KEYDOWN:
                self._unplayed = 0.0
            self.focus.feed(event)
            self.controls.feed(event)
            self.pointer.feed(event)
        self._keep_screen_awake(dt)
        self.audio.set_paused(self.focus.minimised)
        if self.focus.minimised:
            self.controls.take_typed()
            self.controls.take_actions(dt)
            self.pointer.drop_events()
            return
        self._untouched += dt
        self._deliver_pointing()
        self._deliver_typing()
        for action in self.controls.deliver(dt):
            self._untouched = 0.0
            if not action.repeat:  # a pad left under a cushion is not somebody playing
                self._unplayed = 0.0
                self.pointer.hide()
            if self.running:
                self.focus.away &= action.repeat
                self.stack.top.handle(action)
        if self.running:
            self.stack.top.update(dt)
        if self.hud:
            self.hud.update(dt)
        self.audio.update(dt)
        self._camera.update(dt)
        self._notice_new_screen()

    def draw(self) -> None:
        self.screen.set_clip(self._camera.uncovered)
        try:
            for scene in self.stack.visible:
                scene.draw(self.screen)
        finally:
            self.screen.set_clip(None)
        self._camera.draw()
        if self.hud:
            self.hud.draw(self.screen)

    def note_press(self) -> None:
        """Somebody is playing, on a device that SDL does not know."""
        self._untouched = 0.0
        self._unplayed = 0.0
        self.focus.away = False

    def shake(self, pixels: float) -> None:
        self._camera.shake(pixels)

    @property
    def _typing(self) -> bool:
        return self.running and self.stack.top.typing

    @property
    def sliding(self) -> bool:
        return self._camera.sliding

    def _keep_screen_awake(self, dt: float) -> None:
        """A desktop does not count a pad's presses as use."""
        self._unplayed += dt
        may_sleep = self.focus.minimised or self._unplayed > LONG_IDLE
        if may_sleep != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(may_sleep)

    def _scene_changed(self) -> None:
        self.controls.forget_held()
        keys = (scene.editor_keys for scene in reversed(self.stack.visible))
        self.controls.devices.editor_keys = next(filter(None, keys), None)
        self.pointer.new_screen()

    def _deliver_pointing(self) -> None:
        if not self.running:
            return
        if self.pointer.waiting:
            self._untouched = 0.0
            self._unplayed = 0.0
        self.pointer.deliver(self.stack.top)
        self.focus.away &= not self.pointer.pressed

    def _deliver_typing(self) -> None:
        """Strokes that follow the end of typing within a frame are for nobody."""
        scene = self.stack.top if self.running else None
        for typed in self.controls.take_typed():
            if self._typing and self.stack.top is scene:
                self._untouched = 0.0
                scene.type(typed)

    def _notice_new_screen(self) -> None:
        top = self.stack.top if self.running else None
        if top is not self._top:
            self._top, self._untouched = top, 0.0
        shown = self.stack.visible[0] if self.running else None
        # A slide carries the last frame along.
        if self._shown and shown is not self._shown and not self._shown.shows_secret:
            self._camera.slide(back=len(self.stack) < self._depth)
        self._shown = shown
        self._depth = len(self.stack)
