"""The game at its real pace, for the phones of `phone_crowd`."""

import json
import math
import subprocess
import sys
import time
from collections.abc import Callable
from unittest.mock import patch

import pygame

from game.engine.pacing import Pacer
from game.match_game.flow import AnswerBy
from game.match_game.screens.scene import MatchScene
from game.match_game.stored import MatchChoices
from game.phones.admission import device_of
from game.shell.phones.serving import Serving
from game.shell.title.title import Title
from tools.speed.evening import Evening
from tools.speed.stopwatch import Stopwatch

_PHONES = 7
_IN_THE_GAME = 90  # seconds


class PhoneEvening(Evening):
    def __init__(self, seed: int, clock: Callable[[], float]) -> None:
        super().__init__(seed, 1 / 60)
        self.watch = Stopwatch(self.app, clock)
        self.play_frame = self._paced_frame
        self._pacer = Pacer(60)
        self._shown_at: dict[str, float] = {}  # by phone and message: the end of the frame that acted on it

    def _paced_frame(self, dt: float) -> None:
        self._acted_on: list[str] = []
        self.watch.frame(dt)
        self._shown_at |= dict.fromkeys(self._acted_on, self.watch.shown_at)
        self._pacer.tick()

    def play(self) -> list[float]:
        """The seconds from each tap to its frame, shortest first. One that was lost takes for ever."""
        act = Serving._act

        def noted(serving, device, message):
            self._acted_on.append(f"{device} {message.number}")
            act(serving, device, message)

        command = [sys.executable, "-m", "tools.speed.phone_crowd"]
        with (
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as crowd,
            patch.object(Serving, "_act", noted),
        ):
            self._host(crowd.stdin)
            ended = time.monotonic()
            self.wait(1)
            sent = json.loads(crowd.communicate()[0])
        return sorted(
            self._shown_at.get(f"{device_of(token)} {number}", math.inf) - sent_at
            for token, taps in sent.items()
            for number, sent_at in taps.items()
            if sent_at < ended
        )

    def _host(self, crowd) -> None:
        """From the title, by the keyboard, and then it is all up to the phones."""
        couch = self.couch
        self.stack.push(Title(couch))
        self.wait(2)
        couch.phones.switch_on()
        self.key(pygame.KSCAN_Q)
        self.until(lambda: couch.phones.listening)
        print(couch.phones.host.partition(":")[2], couch.phones.admission.secret, file=crowd, flush=True)
        self.until(lambda: len(couch.party.people) == _PHONES)
        self.wait(3)
        self.key(pygame.KSCAN_ESCAPE)
        couch.choices.keep(MatchChoices(answer_by=AnswerBy.WRITE))
        self.until(lambda: isinstance(self.top, MatchScene))
        self.wait(_IN_THE_GAME)
