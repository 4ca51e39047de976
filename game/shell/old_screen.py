"""The base of the screens that do not list offers yet. It goes when the last of them does."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame.typing import Point, RectLike

from game.engine.input.actions import MOUSE, Action, Button, Device, Via, is_phone
from game.engine.input.targets import Reply, Targets
from game.offers.heading import Heading
from game.party.players import Member
from game.phones.view import Choice, Group, PhoneView, Style, buttons
from game.shell.couch import Couch, Role
from game.shell.idle import IdleLine
from game.shell.phone_views import cross, prompt_buttons
from game.shell.screen import Screen
from game.shell.seated import came_too_late
from game.ui.painter import Painter
from game.ui.prompts import BAR, Prompt, draw_prompts


class OldScreen(Screen):
    wheel: tuple[Button, Button] | None = None

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        self._prompts_shown: list[Prompt] = []
        self._opened_by_pointer = self.pointer.in_use
        self._plain_bars: dict[int, bool] = {}

    @property
    def title_lines(self) -> tuple[str, ...]:
        return ()

    @property
    def heading(self) -> Heading:
        return Heading("Look at the TV", "📺", says=self.title_lines)

    @property
    def focus_lines(self) -> tuple[str, ...]:
        return ()

    @property
    def idle_line(self) -> IdleLine | None:
        return None

    def handle(self, action: Action) -> None:
        pass

    def add_targets(self, targets: Targets) -> None:
        pass

    def draw(self, screen: pygame.Surface) -> None:
        self.pointer.targets.clear()
        self._prompts_shown = []
        self.paint(Painter(screen, self.settings, self.pointer.targets if self.on_top else None))

    def clickable(self, rect: RectLike, on_click: Reply, on_hover: Reply | None = None) -> None:
        """Call it while painting. What is added later lies on top. A finger never hovers."""
        if self.on_top:
            self.pointer.targets.add(rect, on_click, on_hover)

    def press(self, button: Button) -> None:
        """A click that does what this button does."""
        self.handle(Action(MOUSE, button, layout=self.controls.layout(MOUSE)))

    def press_on(self, device: Device, button: Button) -> None:
        """A tap on a phone that does what this button does."""
        self.handle(Action(device, button))

    def phone_view(self, device: Device) -> PhoneView:
        """What that phone shows. Unless a screen does better, it is a pad with the TV's prompts."""
        press = partial(self.press_on, device)
        groups = [cross(press), prompt_buttons(self._prompts_shown, press)]
        return PhoneView("Look at the TV", "📺", groups=groups)

    def buttons_view(
        self, device: Device, title: str, picture: str, *rows: Sequence[Prompt], note: str = ""
    ) -> PhoneView:
        """A phone's view that has only buttons, which press what these prompts name."""
        press = partial(self.press_on, device)
        return PhoneView(title, picture, note, groups=[prompt_buttons(row, press) for row in rows if row])

    def not_me(self, device: Device) -> list[Group]:
        """For a phone that has taken the wrong seat."""

        def give_up(member: Member) -> None:
            self.party.leave(member) if came_too_late(self.couch, device) else self.party.give_up_seat(member)
            self.audio.play("leave")

        member = self.party.holder(device)
        return (
            [Group(Style.ROWS, [Choice("That's not me", "🙅", partial(give_up, member))])] if member else []
        )

    def pads_only_view(self) -> PhoneView:
        return PhoneView(
            "This is for pads and keys", "🎮", groups=[buttons(Choice("Back", "↩️", self.go_back))]
        )

    def scroll(self, by: int) -> None:
        if self.wheel:
            self.press(self.wheel[by > 0])

    def click_presses(self, rect: RectLike, button: Button) -> None:
        self.clickable(rect, partial(self.press, button))

    @property
    def by_mouse(self) -> bool:
        return self.pointer.in_use and self.couch.audience().via is Via.POINTER

    def layouts(self, devices: Sequence[Device] | None = None) -> tuple[str, ...]:
        return self.couch.audience(devices or ()).button_layouts

    def on_phones(self, devices: Sequence[Device] | None = None) -> bool:
        return all(map(is_phone, devices or self.couch._devices_in_use))

    def paint_press(
        self, paint: Painter, button: Button, devices: Sequence[Device] | None, centre: Point, scale: float
    ) -> None:
        self.couch.audience(devices or ()).paint_press(paint, button, centre, scale)

    def show_prompts(
        self,
        paint: Painter,
        prompts: Sequence[Prompt],
        devices: Sequence[Device] | None = None,
        bar: pygame.Rect = BAR,
    ) -> None:
        self._prompts_shown += prompts
        covered = self.couch.idle.shown and bar.colliderect(BAR)
        unneeded = self.on_phones(devices) and not self.pointer.in_use  # a phone has its own buttons
        if self.on_top and not covered and not unneeded:  # under an overlay these buttons do not work
            pointer = self.pointer.position if self.pointer.in_use else None
            # The buttons must not move from under a finger that has just come down on one.
            was_plain = self._plain_bars.get(bar.top, self._opened_by_pointer)
            arriving = not was_plain and self.pointer.over(bar.inflate(0, 24))
            plain = self._plain_bars[bar.top] = self.by_mouse and not arriving
            layouts = self.layouts([MOUSE] if plain else devices)
            for button, place in draw_prompts(paint, prompts, layouts, bar, pointer):
                self.click_presses(place, button)

    def is_newcomer(self, action: Action) -> bool:
        """Whether the press came from a pad that nobody holds. If so, it has been welcomed."""
        if self.role is Role.ASIDE:
            self.role = Role.BETWEEN_GAMES
        return self.couch.takes_newcomer(action)
