"""Holds each connection to the limits, before anything that it says is understood."""

import asyncio
import time
from functools import lru_cache
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.frames import Frame
from websockets.protocol import Event

from game.phones import limits

_SLICE = 2048  # bytes that are parsed before the limits are looked at again
_LAST_WORDS = 0.5  # seconds in which a refusal can still get out
# Pings and parts of a message count too. Whole messages meet their own limit first, and are told so.
_SMALL_FRAMES = (4 * limits.MESSAGES[0], 4 * limits.MESSAGES[1])


class Connections:
    """All that are open."""

    def __init__(self) -> None:
        self._addresses: dict[Connection, str] = {}
        self._rate_of = lru_cache(maxsize=1024)(lambda address: limits.Rate(*limits.NEW_CONNECTIONS_EACH))

    def takes(self, connection: "Connection", address: str) -> bool:
        taken = (
            len(self._addresses) < limits.MOST_CONNECTIONS
            and list(self._addresses.values()).count(address) < limits.MOST_CONNECTIONS_EACH
            and self._rate_of(address).allows(time.monotonic())
        )
        if taken:
            self._addresses[connection] = address
        return taken

    def forget(self, connection: "Connection") -> None:
        self._addresses.pop(connection, None)

    def drop_all(self) -> None:
        """A browser keeps spare connections open, and the server would wait for them before it stopped."""
        for connection in list(self._addresses):
            connection.transport.abort()


class Connection(ServerConnection):
    def __init__(self, *args: Any, among: Connections, **options: Any) -> None:
        super().__init__(*args, **options)
        self._among = among
        self._request_bytes = 0
        self._small_frames = limits.Rate(*_SMALL_FRAMES)
        self._dropping = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if not self._among.takes(self, (transport.get_extra_info("peername") or ("",))[0]):
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._among.forget(self)

    def data_received(self, data: bytes) -> None:
        """One read can hold tens of thousands of frames, and every other phone would wait for them."""
        for start in range(0, len(data), _SLICE):
            if self._dropping:
                self.transport.pause_reading()
                return
            super().data_received(part := data[start : start + _SLICE])
            if self.response is None or self.response.status_code != 101:
                self._request_bytes += len(part)
                if self._request_bytes > limits.LONGEST_REQUEST:
                    self.drop_soon()

    def process_event(self, event: Event) -> None:
        small = isinstance(event, Frame) and len(event.data) < _SLICE
        if small and not self._small_frames.allows(time.monotonic()):
            self.drop_soon()
        else:
            super().process_event(event)

    def drop_soon(self) -> None:
        """Nothing more is read from it."""
        if not self._dropping:
            self._dropping = True
            self.loop.call_later(_LAST_WORDS, self.transport.abort)
