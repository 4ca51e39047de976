"""What every screen shares, and the base class that hands it to them."""

import random
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import Any, TypeVar

import pygame
from pygame.typing import Point, RectLike

from game.engine.app import App
from game.engine.input.actions import MOUSE, Action, Button, Device, is_keyboard, is_phone
from game.engine.input.keyboard import KEYS
from game.engine.input.targets import Reply
from game.engine.stack import Scene
from game.party.party import Party
from game.party.players import PHONE_PICTURE, Member
from game.party.profiles import Profiles
from game.party.saved_games import Position, SavedGame, SavedGames
from game.phones.hosting import Phones
from game.phones.view import Choice, Group, PhoneView, Style, buttons
from game.registration import Game
from game.resources.pictures import Character
from game.shell.idle import TAP_TO_GO_ON, IdleLine, IdleReminder
from game.shell.phone_views import cross, prompt_buttons
from game.shell.toast import Toasts
from game.shell.voice_lines import FOR_MOUSE, FOR_PHONES
from game.storage.choices import Choices
from game.storage.store import Store
from game.ui.gradual import GradualPainter
from game.ui.menu import Item
from game.ui.painter import Painter
from game.ui.palette import CREAM, Colour
from game.ui.prompts import BAR, Prompt, draw_prompts, glyph, layouts_of

Shared = TypeVar("Shared")


class _Hud(Scene):
    """What goes on whichever screen is on top."""

    def __init__(self, couch: "Couch") -> None:
        self._couch = couch
        self._stack = couch.app.stack
        self._toasts = couch.toasts
        self._screen: Screen | None = None
        self._focus: tuple[str, ...] = ()

    def update(self, dt: float) -> None:
        for chore in self._couch.each_frame:
            chore(dt)
        self._speak(dt)
        if not self._toasts_wait:
            self._toasts.update(dt)

    def draw(self, screen: pygame.Surface) -> None:
        if not self._toasts_wait:
            self._toasts.draw(screen)
        idle, top = self._couch.idle, self._screen
        if top and (line := idle.shown):
            idle.paint(
                Painter(screen, top.settings),
                line.prompt,
                top.layouts([MOUSE] if top.by_mouse else line.devices),
            )

    def _speak(self, dt: float) -> None:
        """Says what a new screen is, then whatever has the focus, and in the end what to press."""
        couch = self._couch
        top = self._stack.top if self._stack and isinstance(self._stack.top, Screen) else None
        focus = top.focus_lines if top else ()
        if top is not self._screen:
            couch.app.audio.voice.mention(*(top.title_lines if top else ()), *focus)
            couch.idle.restart()
        elif focus != self._focus:
            same_row = focus[:1] == self._focus[:1]  # then only its value is news
            couch.app.audio.voice.mention(*focus[same_row:])
        self._screen, self._focus = top, focus
        # Nobody has joined on the title screen or in a demo.
        wanted = top and couch.party.people and not top.shows_secret
        line = top.idle_line if top and wanted else None
        if top and line and line.prompt.buttons and top.on_phones(line.devices):
            line = TAP_TO_GO_ON
        couch.idle.update(dt, line)

    @property
    def _toasts_wait(self) -> bool:
        """A toast would call the room back to the screen."""
        return bool(self._stack) and self._stack.top.shows_secret


@dataclass(frozen=True)
class PhotoGame:
    """How a game shows the family's photographs."""

    characters: Callable[[Sequence[str]], Sequence[Character]]  # these pictures, and its own for the rest
    setup: Callable[["Couch"], "Screen"]  # with the photographs switched on


@dataclass(frozen=True)
class GameScreens:
    """The part of a game's registration that needs a display."""

    paint_cover: Callable[[Painter, pygame.Rect, float], None]  # given the seconds that it has been chosen
    setup: Callable[["Couch"], "Screen"]
    # Given the seats, any MC, the position and the saved game's key. The last screen goes on top.
    resume: Callable[["Couch", list[Member], Member | None, Any, str], Sequence["Screen"]]
    # Given the position, the seats, the one that is being taken and the device that takes it.
    # It returns the sentence that says which secrets would be shown, or "" if none would.
    secrets_shown: Callable[[Any, Sequence[Member], Member, Device], str] = lambda *asked: ""
    demo: Callable[["Couch", str], "Screen"] | None = None  # given one of the game's `demos`
    attract: Callable[["Couch"], "Screen"] | None = None  # shown when the title screen is left alone
    start: Callable[["Couch"], object] = lambda couch: None  # once, before any of its screens
    photos: PhotoGame | None = None
    read_ahead: Callable[[], object] = lambda: None  # slow loading, in the background
    more: Callable[["Couch"], Sequence[Item]] = lambda couch: ()  # rows for the title's More menu


class Couch:
    def __init__(self, app: App, store: Store, games: Sequence[Game[GameScreens]], seed: int | None) -> None:
        self.app = app
        self.store = store
        self.games = games
        self.party = Party(Profiles(store))
        self.choices = Choices(store, {game.key: game.choices for game in games})
        self.saves = SavedGames(store, {game.key: game.position for game in games})
        self.phones = Phones()
        self.toasts = Toasts(app.settings)
        self.each_frame: list[Callable[[float], object]] = [self._play_music]
        self.idle = IdleReminder(app)
        self.mouse_lines = dict(FOR_MOUSE)  # each game adds its own
        self.phone_lines = dict(FOR_PHONES)
        self.tapping: Device | None = None  # the phone whose tap is being answered
        app.hud = _Hud(self)
        app.audio.voice.reword = self._for_whoever_plays
        # Called for a press on a pad that nobody holds.
        self.on_new_pad: Callable[[Device], object] = lambda device: None
        self.continue_game: Callable[[str, SavedGame], object] = lambda key, game: None
        self.start_games: Callable[[], object] = lambda: None  # returns once every game is ready to play
        self._shared: dict[object, Any] = {}
        self._chance = random.Random(seed)

    def shared(self, make: Callable[[Store], Shared]) -> Shared:
        """The one such thing that a game's screens share. It is made when it is first asked for."""
        if make not in self._shared:
            self._shared[make] = make(self.store)
        made: Shared = self._shared[make]
        return made

    def screens_of(self, game: Game[GameScreens]) -> GameScreens:
        self.start_games()
        return game.screens()

    def game_of(self, position: Position) -> Game[GameScreens]:
        return next(game for game in self.games if game.key == position.game)

    def new_seed(self) -> int:
        return self._chance.getrandbits(32)

    @property
    def lost_devices(self) -> list[Device]:
        return [device for device in self.party.devices if not self.app.controls.connected(device)]

    @property
    def screens(self) -> list["Screen"]:
        """Bottom first."""
        return [scene for scene in self.app.stack if isinstance(scene, Screen)]

    def waiting_view(self, device: Device) -> PhoneView | None:
        """For a phone that came too late for the game in play."""
        return next(filter(None, (screen.waiting_view(device) for screen in self.screens)), None)

    def _for_whoever_plays(self, line: str) -> str:
        for top in self.screens[-1:]:
            if line in self.phone_lines and top.on_phones(top.spoken_to):
                return self.phone_lines[line]
            if top.by_mouse:
                return self.mouse_lines.get(line, line)
        return line

    def _play_music(self, dt: float) -> None:
        self.app.audio.set_music(next((each.music for each in reversed(self.screens) if each.music), "menu"))

    def greet(self, member: Member, words: str) -> None:
        """Somebody has joined, or has a pad again."""
        self.toasts.show(f"{member.player.name} {words}", member.player.avatar)
        self.app.audio.play("join")
        self.app.controls.rumble(member.device, 0.5, 0.15)
        self.party_changed()

    def party_changed(self) -> None:
        for screen in self.screens:
            screen.party_changed()


class Screen(Scene):
    """A scene of this program. Subclasses write `paint`, and `handle` and `update` as they need."""

    rests = True
    hub = False  # where "choose a game" returns to
    gathers = False  # where the party is made up
    is_game = False
    open_to_any_phone = False  # a phone needs no seat to use it, or the screens that it opens
    invites_phones = False  # a phone may be on its way, so the port stays open and no seat counts as lost
    holds_many_pictures = False  # which must be given back when it closes
    wheel: tuple[Button, Button] | None = None  # what a notch up, and a notch down, presses
    music: str | None = None  # with none, that of the screen below plays on

    def __init__(self, couch: Couch) -> None:
        self.couch = couch
        self.party = couch.party
        self.stack = couch.app.stack
        self.controls = couch.app.controls
        self.pointer = couch.app.pointer
        self.audio = couch.app.audio
        self.settings = couch.app.settings
        self.seconds = 0.0  # spent on top, for idle motion
        self._prompts_shown: list[Prompt] = []
        self._opened_by_pointer = self.pointer.in_use
        self._plain_bars: dict[int, bool] = {}  # by its top, whether a row of prompts is drawn for clicking
        self._seen_arriving: set[Hashable] = set()

    @property
    def phase(self) -> str:
        """A name for what is on screen. The demo names its screenshots by it."""
        return type(self).__name__.lower()

    @property
    def position(self) -> Position | None:
        """Of the game that this screen plays, or is about to continue."""
        return None

    @property
    def seated(self) -> Sequence[Member]:
        """Who has each seat of that game."""
        return ()

    @property
    def title_lines(self) -> tuple[str, ...]:
        """Spoken each time this screen comes to the top, once any announcement is over."""
        return ()

    @property
    def focus_lines(self) -> tuple[str, ...]:
        """Spoken after the title, and whenever they change."""
        return ()

    @property
    def spoken_to(self) -> Sequence[Device]:
        """Whose devices the voice has in mind. With none, everybody's."""
        return ()

    @property
    def idle_line(self) -> IdleLine | None:
        """What to tell a player who presses nothing. None while nobody is waited for."""
        return None

    def update(self, dt: float) -> None:
        self.seconds += dt

    def draw(self, screen: pygame.Surface) -> None:
        self.pointer.targets.clear()
        self._prompts_shown = []
        targets = self.pointer.targets if self._on_top else None
        if self.arriving:
            self.paint(GradualPainter(screen, self.settings, targets, seen=self._seen_arriving))
        else:
            self._seen_arriving.clear()
            self.paint(Painter(screen, self.settings, targets))

    @property
    def arriving(self) -> bool:
        """While true, new words and pictures may come a frame or two late."""
        return self.couch.app.sliding

    def paint(self, paint: Painter) -> None:
        raise NotImplementedError

    @property
    def _on_top(self) -> bool:
        return bool(self.stack) and self.stack.top is self

    def clickable(self, rect: RectLike, on_click: Reply, on_hover: Reply | None = None) -> None:
        """Call it while painting. What is added later lies on top. A finger never hovers."""
        if self._on_top:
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

    def waiting_view(self, device: Device) -> PhoneView | None:
        """For a phone that came too late for the game on this screen."""
        return None

    def colour_of(self, member: Member) -> Colour | None:
        """Theirs on the TV, for their phone to wear. With none, that of the screen below holds."""
        return None

    def buttons_view(
        self, device: Device, title: str, picture: str, *rows: Sequence[Prompt], note: str = ""
    ) -> PhoneView:
        """A phone's view that has only buttons, which press what these prompts name."""
        press = partial(self.press_on, device)
        return PhoneView(title, picture, note, groups=[prompt_buttons(row, press) for row in rows if row])

    def not_me(self, device: Device) -> list[Group]:
        """For a phone that has taken the wrong seat."""

        def give_up(member: Member) -> None:
            self.party.leave(member) if self.couch.waiting_view(device) else self.party.give_up_seat(member)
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
        """Whether to speak of clicks. Not where somebody else is waited for, with a pad in their hands."""
        people = self.party.people
        company = len(people) > 1 and any(member.device != MOUSE for member in people)
        shared = self.gathers or any(screen.is_game for screen in self.couch.screens)
        return self.pointer.in_use and not (company and shared)

    def layouts(self, devices: Sequence[Device] | None = None) -> tuple[str, ...]:
        """The button layouts of these devices, or of everybody's."""
        return layouts_of(devices or self._devices_in_use, self.controls)

    def on_phones(self, devices: Sequence[Device] | None = None) -> bool:
        """Whether these devices, or everybody's, are all phones. The TV then speaks of no buttons."""
        return all(map(is_phone, devices or self._devices_in_use))

    def paint_press(
        self, paint: Painter, button: Button, devices: Sequence[Device] | None, centre: Point, scale: float
    ) -> None:
        """The button that these devices are to press, or a phone if that is all they are."""
        if self.on_phones(devices):
            paint.disc(centre, 60, CREAM, scale / 2)
            paint.picture(PHONE_PICTURE, centre, 84, scale / 2)
        else:
            paint.sprite(glyph(button, self.layouts(devices)), centre, scale)

    @property
    def _devices_in_use(self) -> list[Device]:
        """Before anybody has joined: whatever there is. An editor follows whoever is at the keyboard."""
        if self.controls.devices.editor_keys and is_keyboard(self.controls.last_used):
            return list(KEYS)
        return list(filter(self.controls.connected, self.party.devices)) or self.controls.pads or list(KEYS)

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
        if self._on_top and not covered and not unneeded:  # under an overlay these buttons do not work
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
        # Back must work on any pad, even when the couch is full.
        if self.party.holder(action.device) or action.button is Button.EAST:
            return False
        # A parent who taps a key in a menu does not mean to become a player.
        if action.device not in self.controls.pads:
            return False
        if not action.repeat:
            self.couch.on_new_pad(action.device)
        return True

    def party_changed(self) -> None:
        """Somebody has joined, or a seat has passed to another device or to the computer."""

    def go_back(self) -> None:
        self.audio.play("back")
        self.stack.pop()

    def go_to_hub(self) -> None:
        self.stack.pop_until(lambda scene: isinstance(scene, Screen) and scene.hub)

    def back_out(self) -> None:
        """The party is going back to the lobby, from this screen or from one above it."""

    def go_to_lobby(self) -> None:
        for screen in takewhile(lambda screen: not screen.gathers, reversed(self.couch.screens)):
            screen.back_out()
        self.stack.pop_until(lambda scene: isinstance(scene, Screen) and scene.gathers)
