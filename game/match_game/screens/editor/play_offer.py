"""What is offered once a deck has been written or dropped."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.input.keyboard import EDITOR_KEYS
from game.match_game.decks import Deck
from game.offers.offer import Offer
from game.rules.match_game import panel
from game.rules.match_game.questions import Question
from game.shell.couch import Couch
from game.shell.dialogs.dialog import Dialog
from game.shell.playing.play import PlayScene
from game.storage.store import Store
from game.ui.words import counted


class PlayOffer:
    """`play` is set when the game starts: the set-up screens lead to the editor, so it cannot import them."""

    play: Callable[[Deck], object]

    def __init__(self, store: Store) -> None:
        pass

    def make(self, couch: Couch, deck: Deck) -> None:
        """The offer takes the place of the screen on top, and of an earlier offer that it covered."""
        stack = couch.app.stack
        rows = [Offer("Play this deck now", "▶️", partial(self.play, deck)), Offer("Later", "👍", stack.pop)]
        if any(isinstance(screen, PlayScene) for screen in couch.screens):
            rows.reverse()  # a hasty press goes back to the game that is on
        below = [scene for scene in list(stack)[:-1] if not isinstance(scene, DeckReady)]
        stack.reset(*below, DeckReady(couch, deck, rows))


class DeckReady(Dialog):
    editor_keys = EDITOR_KEYS  # the parent may still be typing

    def __init__(self, couch: Couch, deck: Deck, rows: list[Offer]) -> None:
        super().__init__(
            couch,
            f"“{deck.name}” is ready",
            "🎉",
            lambda: rows,
            _length_note(deck.questions),
            "Your deck is ready",
        )

    @property
    def phase(self) -> str:
        return "dialog"


def _length_note(questions: Sequence[Question]) -> str:
    """It is empty if the deck fills a Panel game, which is the shortest."""
    if len(questions) >= panel.QUESTIONS:
        return ""
    return f"It has {counted(len(questions), 'question')}, so its games are short, and some are asked again."
