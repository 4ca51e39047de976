"""One phone's connection, as the main thread sees it."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from game.phones.limits import MESSAGES
from game.phones.messages import Reason, Tap, Write


@dataclass(eq=False)
class Link:
    """The server adds to `heard` and `photos`, and frames take from them. No call here waits."""

    send: Callable[[str], object]
    send_away: Callable[[Reason], object]
    reached: str = ""  # the address of ours that it came to, unless it is a browser on this computer
    heard: deque[Tap | Write] = field(default_factory=lambda: deque(maxlen=MESSAGES[1]))
    photos: deque[tuple[str, bytes]] = field(default_factory=deque)
    takes_photos: bool = False
    shown: str = ""  # the last view that was sent
    has_pictures: set[str] = field(default_factory=set)
