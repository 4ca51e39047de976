"""The one way to work off the main thread: submit a job to a queue, and look at its future in a later frame.

A job needs no pauses of its own, because Python hands the interpreter back to a waiting frame. It should
avoid any single call that keeps the interpreter for more than a few milliseconds.
"""

import atexit
import sys
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from queue import SimpleQueue
from typing import Any, ParamSpec, TypeVar

Value = TypeVar("Value")
_Args = ParamSpec("_Args")

# Seconds that a frame waits for a job to let go of the interpreter. Windows rounds any less down to nothing.
_LONGEST_WAIT = 0.001


def put_frames_first() -> None:
    """Python's own 5 ms would be lost each time that pygame lets go of the interpreter within a frame."""
    sys.setswitchinterval(_LONGEST_WAIT)


class Queue:
    """Does its jobs one at a time and in order, on one thread that begins with the first.

    The thread is kept, because the allocator keeps for each thread the most memory that it has used.
    The program ends after the last job, unless `may_hang`. An executor of Python's would always wait.
    """

    def __init__(self, name: str, *, may_hang: bool = False) -> None:
        self._may_hang = may_hang
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._starting = threading.Lock()

    def submit(self, job: Callable[_Args, Value], *args: _Args.args, **named: _Args.kwargs) -> Future[Value]:
        """The future holds what the job returns or raises. Cancel it to drop a job that has not begun."""
        with self._starting:
            if not self._thread.is_alive():
                self._thread.start()
                if not self._may_hang:
                    atexit.register(self.finish)  # later than pygame's own, so it runs before pygame quits
        future: Future[Value] = Future()
        self._jobs.put((partial(job, *args, **named), future))
        return future

    def finish(self) -> None:
        """Waits for every job so far."""
        if self._thread.is_alive():
            self.submit(lambda: None).result()

    def _work(self) -> None:
        while True:
            _run(*self._jobs.get())


def _run(job: Callable[[], Value], future: Future[Value]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(job())
        except BaseException as error:
            future.set_exception(error)


class Replies:
    """Hands finished jobs back to the main thread, in the order that they were expected."""

    def __init__(self) -> None:
        self._expected: deque[tuple[Future[Any], Callable[[Future[Any]], object]]] = deque()

    @property
    def waiting(self) -> bool:
        return bool(self._expected)

    def expect(self, future: Future[Value], done: Callable[[Future[Value]], object]) -> None:
        self._expected.append((future, done))

    def deliver(self) -> None:
        """Call it once a frame."""
        if self._expected and self._expected[0][0].done():
            future, done = self._expected.popleft()
            done(future)


# A queue for each kind of work, so that quick jobs never wait behind slow ones.
saving = Queue("saving")
loading = Queue("loading")  # the games' code and what they read ahead
pictures = Queue("pictures")
sounds = Queue("sounds")
speech = Queue("speech", may_hang=True)  # the system's voice is another program
family_files = Queue("family files", may_hang=True)  # they may be on a slow or absent disk
photographs = Queue("photographs", may_hang=True)
stages = Queue("stages", may_hang=True)  # the family's own
judging = Queue("judging")
puzzles = Queue("puzzles")
phones = Queue("phones", may_hang=True)  # its one job is the server
programs = Queue("programs", may_hang=True)  # waits for those that were opened for the player to end
