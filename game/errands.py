"""Slow work, done off the frame: one errand at a time, each reporting back on a frame."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

Value = TypeVar("Value")


class Errands:
    def __init__(self) -> None:
        self._waiting: deque[Callable[[], None]] = deque()
        self._report: Callable[[], object] | None = None
        self._thread = threading.Thread()

    @property
    def busy(self) -> bool:
        return self._report is not None

    def send(self, work: Callable[[], Value], done: Callable[[Future[Value]], object]) -> None:
        """`done` is given what the work returned or raised."""
        self._waiting.append(partial(self._begin, work, done))
        self._begin_next()

    def update(self) -> None:
        if self._report and not self._thread.is_alive():
            report, self._report = self._report, None
            report()
            self._begin_next()

    def _begin_next(self) -> None:
        if self._waiting and not self.busy:
            self._waiting.popleft()()

    def _begin(self, work: Callable[[], Value], done: Callable[[Future[Value]], object]) -> None:
        outcome: Future[Value] = Future()

        def run() -> None:
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)

        self._report = partial(done, outcome)
        # Not an executor's thread, which a slow disk could keep alive after the window has closed.
        self._thread = threading.Thread(target=run, daemon=True)
        self._thread.start()
