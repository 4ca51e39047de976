"""Printing for the commands, whose reader may leave early, as `head` does."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# Windows reports a pipe with no reader as an invalid argument.
_NO_READER = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


@contextmanager
def printing() -> Iterator[None]:
    """Sends what the block prints. If nobody is reading any more, the program ends quietly with status 0."""
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except OSError as error:
        # Python flushes once more as it exits, which would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in _NO_READER:
            sys.exit(0)
        raise


def print_line(line: str) -> None:
    # Not every terminal can show an emoji.
    encoding = sys.stdout.encoding or "utf-8"
    with printing():
        print(line.encode(encoding, "backslashreplace").decode(encoding))
