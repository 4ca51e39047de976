"""Paces the frames: by the screen's own refresh where the driver waits for it, and otherwise by a timer."""

import time

_MOST_AHEAD = 6  # frames. A driver that does wait may still queue two or three


class Pacer:
    def __init__(self, timer_rate: int) -> None:
        self._period = 1 / timer_rate
        self._refresh_rate = 0
        self._ahead = 0.0
        self._last = time.perf_counter()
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
            fastest = self._refresh_rate + 1  # SDL reports 59.94 Hz as 59
            self._ahead = max(0.0, self._ahead + 1 - (now - self._last) * fastest)
            if self._ahead > _MOST_AHEAD:
                self._refresh_rate = 0
        elif self._due > now:
            time.sleep(self._due - now)
            now = time.perf_counter()
        seconds, self._last = now - self._last, now
        return seconds
