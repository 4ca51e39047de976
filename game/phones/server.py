"""Serves the page and takes the phones' connections. It all runs on the `phones` queue."""

import asyncio
import logging
import socket
from concurrent.futures import Future
from functools import partial
from http import HTTPStatus
from typing import cast

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.http11 import Request, Response
from websockets.typing import Origin

from game.engine.input.actions import Device
from game.phones import limits, page
from game.phones.admission import Admission
from game.phones.connections import Connection, Connections
from game.phones.conversation import Conversation
from game.phones.link import Link

USUAL_PORT = 8642  # the same each time, so that a page that was left open finds the game again
_PING = 4.0  # seconds between two, and for the answer: a sleeping phone says no goodbye
_CLOSING = 2.0  # seconds, in which a file must also leave over slow Wi-Fi
_SOCKET = "/socket"

_QUIET = logging.Logger("phones")  # a stranger's bad request is not the player's concern
_QUIET.disabled = True
logging.getLogger("asyncio").setLevel(logging.ERROR)  # it warns of each write to a phone that has gone


def run(
    address: str, admission: Admission, links: dict[Device, Link], listening: Future[str], stop: Future[None]
) -> None:
    """`listening` is given the address and port. Raises OSError if the address cannot be used."""
    try:
        listener = socket.create_server((address, USUAL_PORT))
    except OSError:
        listener = socket.create_server((address, 0))
    with listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a view waits for the one before
        asyncio.run(_serve(listener, admission, links, listening, stop))


async def _serve(
    listener: socket.socket,
    admission: Admission,
    links: dict[Device, Link],
    listening: Future[str],
    stop: Future[None],
) -> None:
    address, port = listener.getsockname()
    host, connections = f"{address}:{port}", Connections()
    async with serve(
        lambda connection: Conversation(cast(Connection, connection), admission, links).run(),
        sock=listener,
        process_request=partial(_answer, host, page.page_files()),
        origins=[Origin(f"http://{host}")],
        create_connection=cast(type[Connection], partial(Connection, among=connections)),
        compression=None,
        max_size=limits.PHOTO_PIECE,
        open_timeout=limits.SECONDS_TO_SAY_HELLO,
        ping_interval=_PING,
        ping_timeout=_PING,
        close_timeout=_CLOSING,
        server_header=None,
        logger=_QUIET,
    ):
        listening.set_result(host)
        await asyncio.wrap_future(stop)
        connections.drop_all()


def _answer(
    host: str, files: dict[str, tuple[str, bytes]], connection: ServerConnection, request: Request
) -> Response | None:
    """None lets a phone's connection through. Another site's name for this address gets nothing."""
    if request.headers.get_all("Host") != [host]:
        return connection.respond(HTTPStatus.FORBIDDEN, "Use the address that is on the TV.\n")
    if request.method != "GET":
        return connection.respond(HTTPStatus.METHOD_NOT_ALLOWED, "Pages can only be fetched.\n")
    path = request.path.partition("?")[0]
    if path == _SOCKET:
        return None
    if path not in files:
        return connection.respond(HTTPStatus.NOT_FOUND, "There is no such page.\n")
    kind, content = files[path]
    return Response(HTTPStatus.OK, "OK", Headers(page.headers(host, kind, len(content))), content)
