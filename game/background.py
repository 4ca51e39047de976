"""The one way to work off the main thread: submit a job to a queue, and look at its future in a later frame.

A job needs no pauses of its own, because Python hands the interpreter back to a waiting frame. It should
avoid any single call that keeps the interpreter for more than a few milliseconds.
"""

import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from typing import Any, ParamSpec, TypeVar

Value = TypeVar("Value")
_Args = ParamSpec("_Args")

_LONGEST_WAIT = 0.0005  # seconds that a frame waits for a job to let go of the interpreter
_STRETCH = 0.0005  # seconds that a job which gives way may go on into a frame
_PATIENCE = 0.004  # seconds that it then waits at most, since it may hold a lock that the frame needs
_WHOLE_FRAME = 1 / 60  # seconds that it waits to begin, when it can hold no lock yet

_between_frames = threading.Event()
_between_frames.set()


def put_frames_first() -> None:
    sys.setswitchinterval(_LONGEST_WAIT)


@contextmanager
def frame() -> Iterator[None]:
    _between_frames.clear()
    try:
        yield
    finally:
        _between_frames.set()


def _wait_for_the_frame(seconds: float) -> None:
    """By the time that it wakes from a frame's update, that frame's drawing may have begun."""
    until = time.perf_counter() + seconds
    while not _between_frames.is_set() and (left := until - time.perf_counter()) > 0:
        _between_frames.wait(left)


def _give_way_to_frames() -> None:
    """Python calls a thread's profile function at each call that it makes, so any job can be paused there."""
    due = 0.0

    def pause(*_: object) -> None:
        nonlocal due
        if not _between_frames.is_set() and time.perf_counter() > due:
            _wait_for_the_frame(_PATIENCE)
            due = time.perf_counter() + _STRETCH

    sys.setprofile(pause)


class Queue:
    """Does its jobs one at a time and in order, on a thread that lasts only while there are any.

    The program ends after the last job, unless `may_hang`. An executor of Python's would always wait.
    One that `gives_way` is slower, and stands still during a frame: no frame may wait for it.
    """

    def __init__(self, name: str, *, may_hang: bool = False, gives_way: bool = False) -> None:
        self._name = name
        self._may_hang = may_hang
        self._gives_way = gives_way
        self._jobs: deque[tuple[Callable[[], Any], Future[Any]]] = deque()
        self._lock = threading.Lock()
        self._working = False

    def submit(self, job: Callable[_Args, Value], *args: _Args.args, **named: _Args.kwargs) -> Future[Value]:
        """The future holds what the job returns or raises. Cancel it to drop a job that has not begun."""
        future: Future[Value] = Future()
        with self._lock:
            self._jobs.append((partial(job, *args, **named), future))
            if not self._working:
                threading.Thread(target=self._work, name=self._name, daemon=self._may_hang).start()
                self._working = True
        return future

    def finish(self) -> None:
        """Waits for every job so far."""
        if self._working:
            self.submit(lambda: None).result()

    def _work(self) -> None:
        if self._gives_way:
            _wait_for_the_frame(_WHOLE_FRAME)  # one that starts a job is seldom a short one
            _give_way_to_frames()
        while True:
            with self._lock:
                if not self._jobs:
                    self._working = False
                    return
            _run(*self._jobs.popleft())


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
pictures = Queue("pictures", gives_way=True)
sounds = Queue("sounds")
speech = Queue("speech", may_hang=True)  # the system's voice is another program
family_files = Queue("family files", may_hang=True)  # they may be on a slow or absent disk
photographs = Queue("photographs", may_hang=True)
stages = Queue("stages", may_hang=True, gives_way=True)  # the family's own
judging = Queue("judging", gives_way=True)
phones = Queue("phones", may_hang=True, gives_way=True)  # its one job is the server
programs = Queue("programs", may_hang=True)  # waits for those that were opened for the player to end
