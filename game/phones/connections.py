"""Holds each connection to the limits, before anything that it says is understood."""

import asyncio
import time
from functools import lru_cache
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.frames import DATA_OPCODES, Frame
from websockets.protocol import Event

from game.phones import limits

_SLICE = 512  # bytes that are parsed before the limits are looked at again
_LAST_WORDS = 0.5  # seconds in which a refusal can still get out
# Parts of a message count too. Whole messages meet their own limit first, and are told so.
_SMALL_FRAMES = (2 * limits.MESSAGES[0], 2 * limits.MESSAGES[1])
_PINGS = (2, 8)  # or their answers; a second, and in a burst


class Connections:
    """Counts the open connections, and refuses one too many."""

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

    def shut_out(self, connection: "Connection") -> None:
        """Its address must wait, or a flood would begin again at once on a new connection."""
        if (address := self._addresses.get(connection)) is not None:
            self._rate_of(address).allow_none(time.monotonic(), limits.SECONDS_SHUT_OUT)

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
        self._pings = limits.Rate(*_PINGS)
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
            if self._dropping or self.transport.is_closing():
                self.transport.pause_reading()
                return
            super().data_received(part := data[start : start + _SLICE])
            if self.response is None or self.response.status_code != 101:
                self._request_bytes += len(part)
                if self._request_bytes > limits.LONGEST_REQUEST:
                    self.drop_soon()

    def process_event(self, event: Event) -> None:
        if isinstance(event, Frame) and len(event.data) < _SLICE:
            rate = self._small_frames if event.opcode in DATA_OPCODES else self._pings
            if not rate.allows(time.monotonic()):
                self.shut_out()
                return
        super().process_event(event)

    def shut_out(self) -> None:
        if not self._dropping:
            self._among.shut_out(self)
            self.drop_soon()

    def drop_soon(self) -> None:
        """Nothing more is read from it."""
        if not self._dropping:
            self._dropping = True
            self.loop.call_later(_LAST_WORDS, self.transport.abort)
