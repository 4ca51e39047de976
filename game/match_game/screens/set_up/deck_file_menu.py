"""What can be done with one of the family's files, from its card."""

from functools import partial
from pathlib import Path

from game.match_game.decks import SUFFIXES, Deck
from game.match_game.editions_off import storable
from game.match_game.library import Library
from game.match_game.stored import MatchPosition
from game.offers.offer import Offer
from game.shell.couch import Couch
from game.shell.dialogs.confirm import Confirm
from game.shell.dialogs.dialog import Dialog
from game.shell.dialogs.folder_notice import FolderNotice
from game.shell.outside import open_outside, opener

PICTURE = "📂"


class DeckFileMenu(Dialog):
    def __init__(self, couch: Couch, path: Path) -> None:
        self._path = path
        # A file of another kind might be a program.
        self._program = opener() if path.suffix.lower() in SUFFIXES else None
        super().__init__(couch, path.name, PICTURE, self._choices, spoken="This deck's file")

    def _choices(self) -> list[Offer]:
        return [
            *([Offer("Open the file", "📄", partial(self._open, self._program))] if self._program else []),
            Offer("Show its folder", PICTURE, self._show_folder),
            Offer("Delete it", "🗑️", self._ask_to_delete),
        ]

    def _open(self, program: str) -> None:
        self.stack.pop()
        open_outside(self.couch, program, self._path)

    def _show_folder(self) -> None:
        folder = self._path.parent
        words = (
            f"{self._path.name} is in this folder:\n{folder}\n\nTo share the deck, send a copy of that file."
        )
        self.stack.replace(FolderNotice(self.couch, "Your decks", PICTURE, words, folder))

    def _ask_to_delete(self) -> None:
        def tell(fault: str) -> None:
            self.audio.play("refuse" if fault else "leave")
            words = f"It could not be deleted: {fault}" if fault else f"{self._path.name} is deleted"
            self.couch.toasts.show(words, "🚧" if fault else "🗑️")

        delete = partial(self.couch.shared(Library).delete, self._path, tell)
        note = f"{self._path.name} will be gone from this computer. That cannot be undone."
        if self._has_a_saved_game():
            note = f"{self._path.name} will be gone for good. Its saved game will go on with other questions."
        self.stack.replace(Confirm(self.couch, "Delete this deck?", "🗑️", "Keep it", "Delete", delete, note))

    def _has_a_saved_game(self) -> bool:
        key = storable(Deck("", self._path, ()).key)
        positions = (saved.position for _, saved in self.couch.saves.newest_first)
        return any(isinstance(each, MatchPosition) and each.deck == key for each in positions)
