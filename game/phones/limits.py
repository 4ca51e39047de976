"""How much anybody on the network may ask of the game. docs/developing/phones.md states these."""

MOST_PHONES = 12  # connected at once
MOST_TOKENS = 64  # beyond which those of sleeping phones with no seat are forgotten
MOST_CONNECTIONS = 128  # of any kind, the page's files included
MOST_CONNECTIONS_EACH = 32  # from one address
NEW_CONNECTIONS_EACH = (20, 80)  # a second, and in a burst
SECONDS_SHUT_OUT = 1.0  # after sending too much at once
SECONDS_TO_SAY_HELLO = 5.0
LONGEST_REQUEST = 16 * 1024  # bytes

LONGEST_MESSAGE = 1024  # characters
MESSAGES = (30, 60)  # a second, and in a burst

LARGEST_PHOTO_MEGABYTES = 4  # the page's JPEG of pure noise is smaller
PHOTO_PIECE = 32 * 1024  # bytes; every piece but the last is this long

WRONG_CODES = 5  # and then there is a new code, and a wait
FIRST_WAIT = 30.0  # seconds; each is twice the one before


class Rate:
    """Allows so many a second, and a burst after a quiet spell."""

    def __init__(self, a_second: int, burst: int) -> None:
        self._a_second = a_second
        self._burst = burst
        self._left = float(burst)
        self._then = 0.0

    def allows(self, now: float) -> bool:
        self._left = min(self._burst, self._left + (now - self._then) * self._a_second)
        self._then = now
        if self._left < 1:
            return False
        self._left -= 1
        return True

    def allow_none(self, now: float, seconds: float) -> None:
        self._left, self._then = -seconds * self._a_second, now
