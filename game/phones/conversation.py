"""All that one phone says, from its hello until it goes."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed

from game.engine.input.actions import Device
from game.phones import limits
from game.phones.admission import Admission, device_of
from game.phones.connections import Connection
from game.phones.link import Link
from game.phones.messages import Hello, Photo, Reason, Refused, read_message, refusal, to_phone

Value = TypeVar("Value")

_MOST_UNREAD = 2_000_000  # bytes that a phone has not taken, beyond which it is dropped


class Conversation:
    def __init__(self, connection: Connection, admission: Admission, links: dict[Device, Link]) -> None:
        self._connection = connection
        self._admission = admission
        self._links = links
        self._loop = asyncio.get_running_loop()
        own, peer = ((end or [""])[0] for end in (connection.local_address, connection.remote_address))
        self._link = Link(
            lambda text: self._from_a_frame(self._send, text),
            lambda reason: self._from_a_frame(self._send_away, reason),
            own if own != peer else "",
        )
        self._photo: Photo | None = None
        self._pieces = bytearray()
        self._in_a_batch = False
        self._closing: asyncio.Task[None] | None = None

    async def run(self) -> None:
        device = None
        try:
            device = await self._let_in()
            await self._listen()
        except Refused as refused:
            self._send_away(refused.reason)
        except (ConnectionClosed, TimeoutError):
            pass
        finally:
            if device and self._links.get(device) is self._link:
                del self._links[device]

    async def _let_in(self) -> Device:
        hello = read_message(await asyncio.wait_for(self._connection.recv(), limits.SECONDS_TO_SAY_HELLO))
        if not isinstance(hello, Hello):
            raise Refused(Reason.NONSENSE)
        token = self._admission.admit(hello, time.monotonic(), self._links.keys())
        self._send(to_phone("welcome", token=token))
        if earlier := self._links.get(device := device_of(token)):
            earlier.send_away(Reason.ELSEWHERE)
        self._links[device] = self._link
        return device

    async def _listen(self) -> None:
        rate, latest = limits.Rate(*limits.MESSAGES), 0
        async for data in self._connection:
            if isinstance(data, bytes) and self._photo:
                self._add_piece(self._photo, data)
                continue
            if not rate.allows(time.monotonic()):
                self._connection.shut_out()
                raise Refused(Reason.TOO_FAST)
            message = read_message(data)
            if isinstance(message, Hello) or message.number <= latest:
                continue
            latest = message.number
            if isinstance(message, Photo):
                self._begin_photo(message)
            else:
                self._link.heard.append(message)

    def _begin_photo(self, photo: Photo) -> None:
        """A batch that began while the album was open is taken to its end, whatever the TV goes on to."""
        wanted = self._link.takes_photos or self._in_a_batch
        self._in_a_batch = wanted and photo.more
        step, words = "ready", ""
        if not wanted:
            step, words = "later", "Your photographs are waiting. Open “Our photographs” on the TV first."
        elif photo.size > limits.LARGEST_PHOTO_MEGABYTES * 1_000_000:
            step, words = "refused", f"“{photo.name}” is over {limits.LARGEST_PHOTO_MEGABYTES} MB."
        elif self._link.photos:
            step, words = "refused", "The last picture is still on its way."
        self._photo, self._pieces = photo if step == "ready" else None, bytearray()
        self._send(to_phone("photo", step=step, words=words))

    def _add_piece(self, photo: Photo, piece: bytes) -> None:
        if len(piece) != min(limits.PHOTO_PIECE, photo.size - len(self._pieces)):
            raise Refused(Reason.NONSENSE)
        self._pieces += piece
        if len(self._pieces) == photo.size:
            self._link.photos.append((photo.name, bytes(self._pieces)))
            self._photo, self._pieces = None, bytearray()

    def _from_a_frame(self, call: Callable[[Value], None], value: Value) -> None:
        with suppress(RuntimeError):  # the server has just stopped
            self._loop.call_soon_threadsafe(call, value)

    def _send(self, text: str) -> None:
        """It does not wait for the phone, which may be asleep."""
        if self._connection.transport.get_write_buffer_size() > _MOST_UNREAD:
            self._connection.transport.abort()
        else:
            broadcast([self._connection], text)

    def _send_away(self, reason: Reason) -> None:
        self._send(refusal(reason))
        self._closing = self._loop.create_task(self._connection.close())
        self._connection.drop_soon()
