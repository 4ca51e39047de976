"""What is offered on leaving the editor."""

from collections.abc import Callable
from functools import partial

from game.match_game.decks import Deck
from game.shell.couch import Couch
from game.shell.dialogs.dialog import Dialog
from game.storage.store import Store
from game.ui.menu import Item


class PlayOffer:
    """`play` is set when the game starts: the set-up screens lead to the editor, so it cannot import them."""

    play: Callable[[Deck], object]

    def __init__(self, store: Store) -> None:
        pass

    def dialog(self, couch: Couch, deck: Deck) -> Dialog:
        rows = [
            Item("Play this deck now", "▶️", partial(self.play, deck)),
            Item("Later", "👍", couch.app.stack.pop),
        ]
        return Dialog(couch, "Your deck is saved", "🎉", lambda: rows)
