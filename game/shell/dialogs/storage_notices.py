"""Tells the players what went wrong with their stored files, and tries failed saves again."""

from game.shell.couch import Couch, Role
from game.shell.dialogs.notice import Notice

RETRY_SECONDS = 5.0


class StorageNotices:
    """A file that cannot be used is worth a notice, which waits for the title screen or the hub."""

    def __init__(self, couch: Couch) -> None:
        self._couch = couch
        self._seen = 0
        self._untold: list[str] = []
        self._since_retry = 0.0

    def retry_saves(self, dt: float) -> None:
        """A file such as the list of wins may not be saved again all evening, though room has been made."""
        self._since_retry += dt
        if self._since_retry >= RETRY_SECONDS:
            self._since_retry = 0.0
            self._couch.store.retry_failed_saves()

    def tell(self, dt: float) -> None:
        couch = self._couch
        for problem in couch.store.problems[self._seen :]:
            self._seen += 1
            if problem.saving:
                couch.toasts.show(problem.words, "🚧")
            else:
                self._untold.append(problem.words)
        if self._untold and (screens := couch.screens) and (screens[-1].role in (Role.HUB, Role.TITLE)):
            words = "\n\n".join(["You can play as usual. For a grown-up:", *self._untold])
            couch.app.stack.push(Notice(couch, "Something saved could not be used", "🧰", words))
            self._untold = []
