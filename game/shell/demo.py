"""Computer players play one whole game in the real scenes."""

from pathlib import Path

import pygame

from game import background
from game.engine.app import FPS
from game.engine.pacing import Pacer
from game.engine.stack import Scene
from game.shell.couch import Couch
from game.shell.playing.play import PlayScene
from game.shell.playing.results import Results
from game.shell.screen import Screen

_RESULTS_SECONDS = 3.0


class _Screenshots:
    """Saves each phase once: a second into it, or its last frame if it is shorter."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self._saved: list[str] = []
        self._phase = ""
        self._frames = 0
        self._still: pygame.Surface | None = None

    def watch(self, phase: str, screen: pygame.Surface) -> None:
        if phase != self._phase:
            self.save()
            self._phase, self._frames = phase, 0
        self._frames += 1
        if phase not in self._saved and self._frames <= FPS:
            self._still = screen.copy()

    def save(self) -> None:
        if self._still:
            self._saved.append(self._phase)
            with (self._folder / f"{len(self._saved):02}-{self._phase}.png").open("wb") as file:
                pygame.image.save(self._still, file, "png")
            self._still = None


def demo_scene(couch: Couch, name: str) -> Scene:
    demo = next(couch.screens_of(game).demo for game in couch.games if name in game.demos)
    assert demo
    background.loading.finish()  # a demo has no title screen to load behind
    return demo(couch, name)


def play_demo(couch: Couch, name: str, fast: bool, screenshots: Path | None) -> dict[str, object]:
    """Returns the winners (none if the window was closed early), the frames drawn, and what the game adds."""
    app = couch.app
    shots = _Screenshots(screenshots) if screenshots else None
    app.stack.push(game := demo_scene(couch, name))
    pacer = Pacer(FPS)
    frames, winners = 0, []
    while app.running:
        # A fixed step in both modes, so that a seed gives the same game at any speed.
        app.update(1 / FPS)
        if shots:
            background.pictures.finish()
        app.draw()
        pygame.display.flip()
        frames += 1
        top = app.stack.top if app.running else None
        if shots and isinstance(top, Screen):
            shots.watch(top.phase, app.screen)
        if isinstance(top, Results):
            winners = top.outcome.winners
            if top.seconds > _RESULTS_SECONDS:
                break
        if not fast:
            pacer.tick()
    if shots:
        shots.save()
    return {"winners": winners, "frames": frames} | (game.demo_report if isinstance(game, PlayScene) else {})
