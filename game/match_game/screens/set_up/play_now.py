"""From wherever the family is to a game of one deck. No edition is switched on or off for it."""

from game.match_game.decks import Deck
from game.match_game.screens.set_up.screen import MatchSetup
from game.shell.couch import Couch, Role
from game.shell.lobby.lobby import Lobby
from game.shell.playing.play import PlayScene


def play_deck_now(couch: Couch, deck: Deck) -> None:
    """A game that is on stays saved. If the party is not made up yet, the lobby comes first."""
    stack, screens = couch.app.stack, couch.screens
    for screen in screens:
        if isinstance(screen, PlayScene):
            screen.save()
    if couch.party.people and any(screen.role is Role.HUB for screen in screens):
        couch.go_to_hub()
        _begin(couch, deck)
        return
    lobby = next((screen for screen in screens if isinstance(screen, Lobby)), None)
    if lobby:
        couch.go_to_lobby()
    else:
        stack.reset(screens[0])  # the title screen, which ends the silence of its show
        stack.push(lobby := Lobby(couch))
    lobby.when_ready = lambda: _begin(couch, deck)
    if not couch.asleep:  # or the lobby says why nothing begins
        couch.toasts.show(f"Join in, and “{deck.name}” begins", "🎮")


def _begin(couch: Couch, deck: Deck) -> None:
    """The set-up screen goes under the game. If nobody could score, it stays on top to say why."""
    couch.app.stack.push(setup := MatchSetup(couch, deck))
    if not setup.nobody_can_match:
        couch.app.stack.push(setup.start())
