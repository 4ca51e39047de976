"""Tells the players what went wrong with their stored files."""

from game.shell.couch import Couch
from game.shell.dialogs.notice import Notice


class StorageNotices:
    """A file that cannot be used is worth a notice, which waits for the title screen or the hub."""

    def __init__(self, couch: Couch) -> None:
        self._couch = couch
        self._seen = 0
        self._untold: list[str] = []

    def tell(self, dt: float) -> None:
        couch = self._couch
        for problem in couch.store.problems[self._seen :]:
            self._seen += 1
            if problem.saving:
                couch.toasts.show(problem.words, "🚧")
            else:
                self._untold.append(problem.words)
        if self._untold and (screens := couch.screens) and (screens[-1].hub or screens[-1].phase == "title"):
            words = "\n\n".join(["You can play as usual. For a grown-up:", *self._untold])
            couch.app.stack.push(Notice(couch, "Something saved could not be used", "🧰", words))
            self._untold = []
