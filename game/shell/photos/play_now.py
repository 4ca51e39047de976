"""From the album to the game that shows photographs."""

from collections.abc import Sequence

from game.engine.input.actions import Device
from game.resources.pictures import Character
from game.shell.couch import Couch, PhotoGame, Role
from game.shell.lobby.lobby import Lobby


def _game(couch: Couch) -> PhotoGame:
    return next(filter(None, (couch.screens_of(game).photos for game in couch.games)))


def characters(couch: Couch, pictures: Sequence[str]) -> Sequence[Character]:
    return _game(couch).characters(pictures)


def can_play(couch: Couch) -> bool:
    """Not from a game or its set-up, where leaving would lose something."""
    screens = couch.screens
    return not any(screen.role is Role.HUB for screen in screens[:-1])


def play(couch: Couch, device: Device) -> None:
    """If the party is not made up yet the lobby comes first, and whoever asked has joined it."""
    stack, screens = couch.app.stack, couch.screens

    def set_up() -> None:
        stack.push(_game(couch).setup(couch))

    if any(screen.role is Role.HUB for screen in screens):
        couch.go_to_hub()
        set_up()
        return
    lobby = next((screen for screen in screens if isinstance(screen, Lobby)), None)
    if lobby:
        couch.go_to_lobby()
    else:
        stack.reset(screens[0], lobby := Lobby(couch))
        if device in couch.app.controls.pads:  # a parent at the laptop may not be playing
            lobby.join(device)
    lobby.when_ready = set_up
