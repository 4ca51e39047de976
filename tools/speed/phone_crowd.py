"""Seven phones that type and one that floods, in a process of their own.

It is given the game's port and secret on its first line of input, and plays until that input ends. It then
prints when each tap was sent.
"""

import asyncio
import json
import random
import sys
import time
from contextlib import suppress
from itertools import count, cycle
from typing import Any

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException
from websockets.frames import Frame, Opcode
from websockets.typing import Origin

TYPISTS = 7
_IN_THE_LOBBY = 25.0  # seconds
_BETWEEN_LETTERS = (0.1, 0.15)  # the page sends at most ten drafts a second
_WORDS = ("dog", "pizza", "elefant", "blue", "banan", "car", "rainbow")
_NEXT_BUTTONS = ("Ready", "The Match Game", "Start!", "That's right", "Next", "Play again")


def _connect(port: int) -> connect:
    host = f"127.0.0.1:{port}"
    return connect(f"ws://{host}/socket", origin=Origin(f"http://{host}"), proxy=None, close_timeout=0)


class Typist:
    """It writes whenever it has a box, and taps after each word."""

    def __init__(self, seed: int) -> None:
        self.token = ""
        self.sent_at: dict[int, float] = {}  # each tap and each Send, by its number
        self.view: dict[str, Any] = {"you": None, "box": None, "groups": []}
        self._numbers = count(1)
        self._chance = random.Random(seed)

    async def play(self, port: int, secret: str) -> None:
        async with _connect(port) as self._socket:
            await self._socket.send(json.dumps({"type": "hello", "secret": secret}))
            await asyncio.gather(self._read(), self._act())

    async def _read(self) -> None:
        async for text in self._socket:
            message = json.loads(text)
            self.token = message.get("token", self.token)
            self.view = message if message["type"] == "view" else self.view

    async def _act(self) -> None:
        leaves_lobby = time.monotonic() + _IN_THE_LOBBY
        while True:
            await asyncio.sleep(self._chance.uniform(0.2, 0.4))
            keys = {each["label"]: each["key"] for group in self.view["groups"] for each in group["choices"]}
            onward = [keys[label] for label in _NEXT_BUTTONS if keys.get(label)]
            if not self.view["you"] and keys:
                await self._send("tap", key=next(iter(keys.values())))
            elif onward and time.monotonic() > leaves_lobby:
                await asyncio.sleep(1)
                await self._send("tap", key=onward[0])
            else:
                await self._write(keys.get("Right"))

    async def _write(self, next_picture: str | None) -> None:
        """A phone with no box, such as the MC's, types all the same."""
        word, box = self._chance.choice(_WORDS), (self.view["box"] or {}).get("key", "")
        for letters in range(1, len(word) + 1):
            await self._send("write", box=box, text=word[:letters], done=False)
            await asyncio.sleep(self._chance.uniform(*_BETWEEN_LETTERS))
        if next_picture:
            await self._send("tap", key=next_picture)
        else:
            await self._send("write", box=box, text=word, done=True)

    async def _send(self, kind: str, **fields: object) -> None:
        number = next(self._numbers)
        if fields.get("done", True):
            self.sent_at[number] = time.monotonic()
        await self._socket.send(json.dumps({"type": kind, "number": number, **fields}))


def _frames(opcode: Opcode, texts: list[str]) -> bytes:
    return b"".join(Frame(opcode, text.encode()).serialize(mask=True) for text in texts)


async def _flood(port: int, secret: str, typists: list[Typist]) -> None:
    """It has the secret. It sends thousands of messages at once, and comes back as soon as it is dropped."""
    numbers = range(1, 5000)
    floods = (
        _frames(Opcode.TEXT, [json.dumps({"type": "tap", "number": n, "key": "pause"}) for n in numbers]),
        _frames(Opcode.PING, ["" for _ in numbers]),
        _frames(Opcode.TEXT, ["nonsense" * 10 for _ in numbers]),
    )
    while not all(typist.view["you"] for typist in typists):
        await asyncio.sleep(0.1)
    for flood in cycle(floods):
        with suppress(OSError, WebSocketException):
            async with _connect(port) as socket:
                await socket.send(json.dumps({"type": "hello", "secret": secret}))
                await socket.recv()
                socket.transport.write(flood)
                await asyncio.wait_for(socket.wait_closed(), 0.05)
        await asyncio.sleep(0.01)


async def _main() -> None:
    port, secret = sys.stdin.readline().split()
    typists = [Typist(seed) for seed in range(TYPISTS)]
    jobs = [_flood(int(port), secret, typists), *(each.play(int(port), secret) for each in typists)]
    tasks = [asyncio.create_task(job) for job in (*jobs, asyncio.to_thread(sys.stdin.read))]
    done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in done:
        task.result()  # raises if a phone was dropped
    print(json.dumps({typist.token: typist.sent_at for typist in typists}), flush=True)


if __name__ == "__main__":
    asyncio.run(_main())
