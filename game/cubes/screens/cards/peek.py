"""A look at your own cards: a warning, a countdown, and then the cards while a button is held."""

import math
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum

import pygame

from game.cubes.screens.table.table import Table
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button, Via
from game.engine.wording import word
from game.offers.advice import Advice
from game.offers.offer import Offer
from game.offers.taking import Press
from game.rules.cubes.grid import other
from game.shell.playing.play import PlayScene
from game.ui import cube_art
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, SAFE, SIDES, WHITE
from game.ui.prompts import glyph

COUNTDOWN = 3
_HOLD = pygame.Rect(520, 250, 880, 680)  # the cards, and the words under them
_GLIMPSE = 0.4
_WINDOW = 6.0  # after this the other player may be looking again, so the countdown must be repeated


class Step(Enum):
    ASK = "peek-ask"
    COUNT = "look-away"
    READY = "peek-ready"
    LOOK = "peek"
    SEEN = "peek-seen"


class Peek:
    def __init__(self, scene: PlayScene, table: Table, seat: int) -> None:
        self._scene = scene
        self._table = table
        self.seat = seat
        self.step = Step.ASK
        self.done = False
        self._seconds = 0.0
        self._press: Press | None = None  # the latest that asked to see the cards

    @property
    def _watched(self) -> bool:
        return bool(self._watchers)

    @property
    def _watchers(self) -> list[str]:
        """These are the names of the people on the other side."""
        return [
            each.player.name for each in self._table.sides.of(other(self.seat)) if not each.player.computer
        ]

    def begin(self) -> None:
        self._go(Step.COUNT if self._watched else Step.READY, "count")
        if self._watched:
            self._scene.audio.voice.say(*map(word, self._watchers), Call.LOOK_AWAY)

    def interrupt(self) -> None:
        """After a pause everybody is looking at the screen."""
        self.step = Step.ASK

    def offers(self) -> list[Offer]:
        """A phone shows its player's cards all the time, so these are for the TV alone."""
        if self.step is Step.SEEN:
            done = Offer("Got them", "👍", self._finish, button=Button.SOUTH, also=(Button.EAST,), via=Via.TV)
            again = Offer("Look again", "👀", self.begin, button=Button.WEST, via=Via.TV, sound="")
            return [replace(done, place=_HOLD, advice=(Advice.GO_ON,)), again]
        asking, hiding = self.step is Step.ASK, self.step is Step.LOOK and self._by_press
        must_hold = self.step is Step.READY and not self._by_press
        peek = Offer(
            "Hide them" if hiding else "Peek",
            "🙈" if hiding else "👀",
            self._ask_to_see,
            button=Button.SOUTH,
            place=_HOLD,
            via=Via.TV,
            prompt=asking or hiding,
            advice=(word(self._table.name(self.seat)), Call.HOLD_PEEK if must_hold else Call.PRESS_PEEK),
            sound="",
            held=not (asking or self._by_press),
        )
        label = "Not now" if asking else "Stop"
        return [peek, Offer(label, act=self._finish, button=Button.EAST, via=Via.TV, prompt=not hiding)]

    def _ask_to_see(self) -> None:
        self._press = self._scene.couch.taking.latest
        if self.step is Step.ASK:
            self.begin()
        elif self._by_press and self.step is Step.READY:
            self._look()
        elif self._by_press and self.step is Step.LOOK:
            self._stop_looking()

    def _finish(self) -> None:
        self._open_eyes()
        self.done = True

    @property
    def _by_press(self) -> bool:
        return self._scene.settings.press_for_hold

    def _look(self) -> None:
        self._go(Step.LOOK, "flip")

    def _stop_looking(self) -> None:
        if self._seconds < _GLIMPSE:  # a tap, by somebody who has not read "hold"
            self.step = Step.READY
            self._scene.audio.play("refuse")
            return
        self._open_eyes()
        self._go(Step.SEEN, "point")

    @property
    def eyes_are_shut(self) -> bool:
        return self._watched and self.step in (Step.COUNT, Step.READY, Step.LOOK)

    def _open_eyes(self) -> None:
        if self.eyes_are_shut:
            self._scene.audio.voice.say(Call.LOOK_NOW)
            self._scene.rumble(other(self.seat), 0.5, 0.2)

    def update(self, dt: float) -> None:
        before, self._seconds = self._seconds, self._seconds + dt
        held = self._press is not None and self._press.is_down()
        if self.step is Step.COUNT and int(self._seconds) > int(before):
            self._scene.audio.play("count")
            if self._seconds >= COUNTDOWN:
                self._go(Step.READY)
        elif self.step is Step.READY and held and not self._by_press:
            self._look()
        elif self.step is Step.READY and self._seconds > _WINDOW and self._watched:
            self._open_eyes()
            self._go(Step.ASK)
        elif self.step is Step.LOOK and not (held or self._by_press):
            self._stop_looking()

    def _go(self, step: Step, sound: str | None = None) -> None:
        self.step, self._seconds = step, 0.0
        if sound:
            self._scene.audio.play(sound)

    def paint(self, paint: Painter, cards: Sequence[int]) -> None:
        scene, table, step = self._scene, self._table, self.step
        table.scenery.paint_dimmed(paint)
        name, rival = table.name(self.seat), ", ".join(self._watchers)
        hiding = self.eyes_are_shut
        title = f"{rival}, look away!" if hiding else f"{name}'s secret cards"
        if step is Step.SEEN and self._watched:
            title = f"{rival}, you can look now"
        paint.text(title, (SAFE.left, SAFE.top + 10, SAFE.width, 160), 116, GOLD, outline=6)
        for seat, mark in ((self.seat, "👀"), (other(self.seat), "🙈" if hiding else None)):
            x = SAFE.right - 190 if seat else SAFE.left + 190
            paint.disc((x, 400), 112, SIDES[seat])
            paint.disc((x, 400), 98, CREAM)
            paint.picture(table.seats[seat].player.face, (x, 400), 150)
            if mark:
                paint.picture(mark, (x, 650), 220, angle=paint.sway(scene.seconds, 1.4, 6))
        showing = step is Step.LOOK and scene.on_top
        for index, character in enumerate(cards):
            face = cube_art.card(
                table.stage.characters[character] if showing else None, SIDES[self.seat], (340, 460)
            )
            paint.sprite(face, (SAFE.centerx + (index - 0.5) * 400, 490))
        self._paint_advice(paint)

    def _paint_advice(self, paint: Painter) -> None:
        scene, box = self._scene, pygame.Rect(520, 750, 880, 180)
        if self.step is Step.COUNT:
            paint.text(str(math.ceil(COUNTDOWN - self._seconds)), box, 150, WHITE, outline=6)
        elif self.step is Step.LOOK:
            paint.text("Line up one of these for 2 stars", box, 56, WHITE, outline=4)
        else:
            ready = "Press to peek" if self._by_press else "Hold to peek"
            words = {Step.ASK: "Ready to peek?", Step.READY: ready, Step.SEEN: "Got them?"}[self.step]
            place = paint.text(
                words, (box.left + 220, box.top, box.width - 220, box.height), 76, WHITE, outline=5
            )
            button = glyph(Button.SOUTH, scene.audience.button_layouts)
            paint.sprite(button, (place.left - 130, box.centery), 2 + paint.sway(scene.seconds, 0.9, 0.12))
