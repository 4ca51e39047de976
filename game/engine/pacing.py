"""Paces the frames: by the screen's own refresh where the driver waits for it, and otherwise by a timer."""

import math
import time

MOST_A_SECOND = 72  # frames. More would only warm the room
_FEWEST_A_SECOND = 48  # that still look smooth
_MOST_AHEAD = 6  # frames. A driver that does wait may still queue two or three
_EARLY = 0.75  # refreshes by which a frame is handed over before it is due, since a sleep may run late


def refreshes_a_frame(refresh_rate: int) -> int:
    """A screen of 73 to 95 Hz gets a frame at every refresh, since half as many would judder."""
    return max(1, min(math.ceil(refresh_rate / MOST_A_SECOND), refresh_rate // _FEWEST_A_SECOND))


class Pacer:
    def __init__(self, timer_rate: int) -> None:
        self._period = 1 / timer_rate
        self._refresh_rate = 0
        self._ahead = 0.0
        self._last = self._handed_over = time.perf_counter()
        self._due = self._last - self._period  # the first frame waits for nothing

    def follow(self, refresh_rate: int) -> None:
        """Leaves the waiting to a driver that claims vsync at this rate (0 for none), while it does wait."""
        self._refresh_rate, self._ahead = refresh_rate, 0.0

    def tick(self, resting: bool = False) -> float:
        """Waits until a frame is due, and returns the seconds since the last one.

        While `resting` most frames are not shown, so the driver cannot set the pace.
        """
        now = time.perf_counter()
        # Each frame is due a period after the last was due, so oversleeping does not add up.
        self._due = max(self._due + self._period, now)
        if self._refresh_rate and not resting:
            self._due = now
            self._ahead = max(0.0, self._ahead + 1 - (now - self._last) * self._fastest)
            if self._ahead > _MOST_AHEAD:
                self._refresh_rate = 0
        elif self._due > now:
            time.sleep(self._due - now)
            now = time.perf_counter()
        seconds, self._last = now - self._last, now
        return seconds

    def skip_spare_refreshes(self) -> None:
        """Call it between drawing a frame and showing it, so that drawing has all the time until then."""
        refreshes = refreshes_a_frame(self._refresh_rate)
        if refreshes == 1:
            return
        by_the_screen = self._last + (refreshes - _EARLY) / self._refresh_rate
        # This one holds back a driver that queues a frame and returns at once.
        by_the_clock = self._handed_over + max(refreshes / self._fastest, 1 / MOST_A_SECOND)
        self._handed_over = max(by_the_screen, by_the_clock)
        time.sleep(max(0.0, self._handed_over - time.perf_counter()))

    @property
    def _fastest(self) -> int:
        """SDL reports 59.94 Hz as 59."""
        return self._refresh_rate + 1
