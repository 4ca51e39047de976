"""Press a button to join, choose an avatar, add computer players."""

import pygame

from game.engine.actions import DIRECTIONS, Action, Button, Device
from game.engine.keyboard import KEYS
from game.engine.tween import Tween
from game.scenes.choose import Choose
from game.scenes.couch import Couch, Screen
from game.scenes.party import LITTLE_ONE, MOST_PLAYERS, Member
from game.ui.backdrop import menu_backdrop
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MIST, NIGHT, SAFE, SEATS, WHITE
from game.ui.prompts import Prompt, glyph

_LAST_CALL = 0.9  # seconds between the last "ready" and moving on, in which another child can still join


class Lobby(Screen):
    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        self.party.members.clear()
        self.ready: set[Member] = set()
        self._hops: dict[Member, Tween] = {}
        self._all_ready_for = 0.0

    def resume(self) -> None:
        self.ready.clear()

    def join(self, device: Device) -> None:
        self._react(self.party.join(device), "join")
        self.controls.rumble(device, 0.5, 0.15)

    def handle(self, action: Action) -> None:
        member, button = self.party.holder(action.device), action.button
        if member is None:
            if button is Button.EAST and not self.party.people:
                self.go_back()
            elif button not in DIRECTIONS and button is not Button.EAST:
                self.join(action.device)
        elif button in (Button.SOUTH, Button.START):
            self.ready.add(member)
            self._react(member, "select")
        elif button is Button.EAST:
            self._step_back(member)
        elif button in DIRECTIONS:
            self.ready.discard(member)
            self.party.change_avatar(member, sum(DIRECTIONS[button]))
            self._react(member, "turn")
        elif button is Button.NORTH:
            self.party.toggle_little_one(member)
            self._react(member, "hint")
        elif button is Button.WEST:
            self._react(self.party.add_computer(), "join")
        elif button is Button.LB and self.party.computers:
            self._leave(self.party.computers[-1])

    def update(self, dt: float) -> None:
        super().update(dt)
        for hop in self._hops.values():
            hop.update(dt)
        for member in self.party.people:
            if member.device and not self.controls.connected(member.device):
                self._leave(member)
        people = self.party.people
        self._all_ready_for = self._all_ready_for + dt if people and self.ready.issuperset(people) else 0.0
        if self._all_ready_for > _LAST_CALL:
            self.stack.push(Choose(self.couch))

    def _react(self, member: Member | None, sound: str) -> None:
        self.audio.play(sound if member else "refuse")
        if member:
            self._hops[member] = Tween(self.settings, 0.25)
            self._hops[member].start()
        else:
            self.couch.toasts.show("The couch is full", "🛋️")

    def _step_back(self, member: Member) -> None:
        if member in self.ready:
            self.ready.discard(member)
            self.audio.play("back")
            return
        self._leave(member)
        if not self.party.people:
            self.stack.pop()

    def _leave(self, member: Member) -> None:
        self.party.members.remove(member)
        self._hops.pop(member, None)
        self.audio.play("leave")

    def paint(self, paint: Painter) -> None:
        paint.surface.blit(menu_backdrop())
        paint.text("Who's playing?", (SAFE.left, SAFE.top, SAFE.width, 150), 108, GOLD, outline=6)
        pitch = (SAFE.width + 18) // MOST_PLAYERS
        for index in range(MOST_PLAYERS):
            card = pygame.Rect(SAFE.left + index * pitch, 270, pitch - 18, 580)
            if index < len(self.party.members):
                self._paint_member(paint, self.party.members[index], card, index)
            else:
                self._paint_empty(paint, card, index == len(self.party.members))
        prompts = [
            Prompt((Button.LEFT, Button.RIGHT), "Change"),
            Prompt(Button.SOUTH, "Ready", "👍"),
            Prompt(Button.NORTH, "Little one", LITTLE_ONE),
            Prompt(Button.WEST, "Add computer", "🤖"),
            *([Prompt(Button.LB, "Remove")] if self.party.computers else []),
            Prompt(Button.EAST, "Back"),
        ]
        self.show_prompts(paint, prompts)

    def _paint_member(self, paint: Painter, member: Member, card: pygame.Rect, index: int) -> None:
        hop = self._hops[member].hop(26) if member in self._hops else 0
        paint.panel(card, SEATS[index], 40, 12)
        centre = (card.centerx, card.top + 150)
        paint.disc(centre, 92, CREAM)
        paint.picture(
            member.player.avatar,
            (centre[0], centre[1] - hop),
            140,
            angle=paint.sway(self.seconds + index, 2, 5),
        )
        paint.text(member.player.name, (card.left + 10, card.top + 268, card.width - 20, 76), 52)
        if member.player.little_one:
            badge = pygame.Rect(card.left + 14, card.top - 30, card.width - 28, 68)
            paint.panel(badge, CREAM, 34, 5)
            paint.picture(LITTLE_ONE, (badge.left + 38, badge.centery - 3), 46)
            paint.text("Little one", (badge.left + 66, badge.top + 6, badge.width - 80, 52), 32)
        foot = pygame.Rect(card.left + 20, card.bottom - 210, card.width - 40, 176)
        paint.panel(foot, INK, 28, 0)
        mark, words = (foot.centerx, foot.top + 62), (foot.left + 6, foot.bottom - 64, foot.width - 12, 52)
        if member.device is None:
            paint.picture("💻", mark, 80)
            paint.text("Computer", words, 36, WHITE)
        elif member in self.ready:
            paint.picture("✅", mark, 84)
            paint.text("Ready!", words, 40, GOLD)
        else:
            for dx in (-1, 1):
                paint.arrow((card.centerx + dx * (card.width // 2 - 24), centre[1]), 34, (dx, 0), INK)
            paint.sprite(
                glyph(Button.SOUTH, self.layouts([member.device])),
                mark,
                1.4 + paint.sway(self.seconds, 1, 0.1),
            )
            paint.text("Ready?", words, 40, WHITE)

    def _paint_empty(self, paint: Painter, card: pygame.Rect, is_next: bool) -> None:
        paint.panel(card, NIGHT, 40, 12)
        paint.disc((card.centerx, card.top + 150), 76, CREAM if is_next else MIST)
        paint.picture("🎮", (card.centerx, card.top + 146), 110)
        if not is_next:
            return
        paint.text("Press to join", (card.left + 30, card.top + 236, card.width - 60, 116), 46, WHITE)
        paint.sprite(
            glyph(Button.SOUTH, ("pad",)),
            (card.centerx, card.top + 410),
            1.4 + paint.sway(self.seconds, 1, 0.1),
        )
        keys = [device for device in KEYS if not self.party.holder(device)]
        if keys:
            paint.picture("⌨️", (card.left + 62, card.bottom - 76), 56)
            paint.sprite(glyph(Button.SOUTH, self.layouts(keys)), (card.centerx + 34, card.bottom - 76))
