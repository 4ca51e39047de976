"""Saves a draft after each change, off the frame, and knows how that went."""

from concurrent.futures import Future

from game import background
from game.match_game.decks import Deck
from game.match_game.editing.deck_file import NEW_NAME, DeckFile, Saved
from game.match_game.editing.draft import Draft
from game.match_game.library import Library
from game.shell.couch import Couch

_RETRY_SECONDS = 3.0
_PATIENCE = 0.3  # seconds of saving before it is worth saying so


class Saving:
    def __init__(self, couch: Couch, draft: Draft, deck: Deck | None) -> None:
        self.deck = deck  # as it was last saved
        self.fault = ""
        self.original: Deck | None = None  # which this is a copy of
        self.changed = False
        self._couch = couch
        self._library = couch.shared(Library)
        self._draft = draft
        self._on = deck is None or self._library.is_on(deck)
        self._file = DeckFile(self._library.folder, deck)
        self._latest: Future[Saved] | None = None
        self._waited = 0.0

    @property
    def busy(self) -> bool:
        return self._latest is not None

    @property
    def name(self) -> str:
        """This is the file's name, which may be a copy's or have a number."""
        saved = self.deck.name if self.deck else ""
        return saved if saved and not self.fault else self._draft.name or saved or NEW_NAME

    @property
    def status(self) -> tuple[str, str]:
        """This is a picture, and the words that go with it."""
        if self.fault:
            return "⚠️", f"Not saved: {self.fault}"
        if self.busy and self._waited > _PATIENCE:
            return "⏳", "Saving…"
        if self.original and not self.deck:
            return "✅", "The original is switched off"
        if not (self.changed and self.deck):
            return "💾", "Each change is saved at once"
        return "✅", "Saved as a copy. The original is off" if self.original else "Saved"

    def save(self) -> None:
        """It uses the queue that the program waits for when it ends."""
        if self._latest:
            self._latest.cancel()
        self.changed, self._waited = True, 0.0
        self._latest = background.saving.submit(self._file.save, self._draft.name, self._draft.questions)
        self._library.expect(self._latest, self._saved)

    def retry(self, dt: float) -> None:
        self._waited += dt
        if self.fault and not self.busy and self._waited > _RETRY_SECONDS:
            self.save()

    def _saved(self, outcome: Future[Saved]) -> None:
        if outcome is self._latest:
            self._latest = None
        if outcome.cancelled():
            return
        if error := outcome.exception():
            if not self.fault:
                self._couch.app.audio.play("refuse")
                self._couch.toasts.show("Your deck could not be saved", "⚠️")
            self.fault = getattr(error, "strerror", None) or str(error)
            return
        saved, before = outcome.result(), self.deck
        self.fault, self.deck, self.original = "", saved.deck, saved.original or self.original
        if saved.original or (before and before.path) != (saved.deck and saved.deck.path):
            self._follow_file(before, saved)

    def _follow_file(self, before: Deck | None, saved: Saved) -> None:
        """The deck has another file or none. It is on if it was, and what it has left behind is not dealt."""
        if saved.original:
            self._library.set_on(saved.original, False)
        elif before:
            self._library.set_on(before, True)  # its file has gone, and a new deck of that name starts on
        if saved.deck:
            self._library.set_on(saved.deck, self._on)
        self._library.reread()
