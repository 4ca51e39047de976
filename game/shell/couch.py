"""What every screen shares, and the base class that hands it to them."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from itertools import takewhile
from typing import Any, TypeVar

import pygame

from game.engine.app import App
from game.engine.input.actions import MOUSE, Action, Button, Device, Via, is_keyboard, is_phone
from game.engine.input.keyboard import KEYS
from game.engine.input.targets import Targets
from game.engine.stack import Scene
from game.engine.tween import Tween
from game.offers.focus import Focus
from game.offers.grid import Entry, Grid, Listing
from game.offers.heading import Heading
from game.offers.offer import Act, Offer, Stepper, back_offer
from game.offers.phone_page import phone_page
from game.offers.spread import spread
from game.offers.taking import Taking
from game.party.party import Party
from game.party.players import Member
from game.party.profiles import Profiles
from game.party.saved_games import Position, SavedGame, SavedGames
from game.phones.hosting import Phones
from game.phones.view import PhoneView
from game.registration import Game
from game.resources.pictures import Character
from game.shell.audience import Audience
from game.shell.idle import IdleLine, IdleReminder
from game.shell.prompt_bars import PromptBars, prompt_for
from game.shell.toast import Toasts
from game.storage.choices import Choices
from game.storage.store import Store
from game.ui.painter import Painter
from game.ui.palette import Colour
from game.ui.prompts import BAR, layouts_of
from game.ui.scroll_bar import paint_scroll_bar, rows_of

Shared = TypeVar("Shared")


class Role(Enum):
    """Where a screen stands on the way from the title to a game."""

    TITLE = auto()
    LOBBY = auto()  # where the party is made up
    HUB = auto()  # where "choose a game" returns to
    BETWEEN_GAMES = auto()  # a set-up screen or the results, where a new pad can still join
    GAME = auto()
    ASIDE = auto()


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
    more: Callable[["Couch"], Sequence[Offer]] = lambda couch: ()  # rows for the title's More menu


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
        self.each_frame: list[Callable[[float], object]] = []
        self.idle = IdleReminder(app)
        self.taking = Taking(app)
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

    def has_open(self, role: Role) -> bool:
        return any(screen.role is role for screen in self.screens)

    def audience(self, devices: Sequence[Device] = ()) -> Audience:
        """Those who hold these devices, or else everybody."""
        devices = devices or self._devices_in_use
        if self._pointer_leads or list(devices) == [MOUSE]:
            via = Via.POINTER
        else:
            via = Via.PHONE if all(map(is_phone, devices)) else Via.BUTTONS
        return Audience(via, layouts_of(devices, self.app.controls))

    @property
    def _pointer_leads(self) -> bool:
        """Not where somebody else is waited for, with a pad in their hands."""
        if not self.app.pointer.in_use:
            return False
        people = self.party.people
        company = len(people) > 1 and any(member.device != MOUSE for member in people)
        in_lobby = any(screen.role is Role.LOBBY for screen in self.screens[-1:])
        return not (company and (in_lobby or self.has_open(Role.GAME)))

    @property
    def _devices_in_use(self) -> list[Device]:
        """Before anybody has joined: whatever there is. An editor follows whoever is at the keyboard."""
        controls = self.app.controls
        if controls.devices.editor_keys and is_keyboard(controls.last_used):
            return list(KEYS)
        return list(filter(controls.connected, self.party.devices)) or controls.pads or list(KEYS)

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
    """A subclass says what it is about and what can be done, and paints itself. The rest follows."""

    rests = True
    role = Role.ASIDE
    open_to_any_phone = False  # a phone needs no seat to use it, or the screens that it opens
    invites_phones = False  # a phone may be on its way, so the port stays open and no seat counts as lost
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
        self.focus = Focus(self._focus_moved)
        self.hop = Tween(self.settings, 0.2)  # of whatever has just got the focus
        self._bars = PromptBars(couch.app, couch.taking)

    # What a screen says.

    @property
    def heading(self) -> Heading:
        return Heading("Look at the TV", "📺", says=())

    def offers(self, device: Device) -> list[Entry]:
        """All that whoever holds this device can do just now."""
        return []

    def paint(self, paint: Painter) -> None:
        raise NotImplementedError

    def update(self, dt: float) -> None:
        self.seconds += dt
        self.hop.update(dt)

    @property
    def spoken_to(self) -> Sequence[Device]:
        """Whose offers the prompts and the voice tell of. With none, everybody's."""
        return ()

    @property
    def pointer_device(self) -> Device:
        """Whose offers a click takes."""
        return MOUSE

    @property
    def bar(self) -> pygame.Rect:
        """Where its prompts go."""
        return BAR

    def stray_press(self, action: Action) -> None:
        """A button that no offer has."""

    def party_changed(self) -> None:
        """Somebody has joined, or a seat has passed to another device or to the computer."""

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

    def waiting_view(self, device: Device) -> PhoneView | None:
        """For a phone that came too late for the game on this screen."""
        return None

    def colour_of(self, member: Member) -> Colour | None:
        """Theirs on the TV, for their phone to wear. With none, that of the screen below holds."""
        return None

    def back_out(self) -> None:
        """The party is going back to the lobby, from this screen or from one above it."""

    # What it may use.

    @property
    def audience(self) -> Audience:
        return self.couch.audience(self.spoken_to)

    @property
    def on_top(self) -> bool:
        return bool(self.stack) and self.stack.top is self

    @property
    def back(self) -> Offer:
        return back_offer(self.stack.pop)

    def opens(self, screen: Callable[[Couch], "Screen"]) -> Act:
        return lambda: self.stack.push(screen(self.couch))

    def go_back(self) -> None:
        self.audio.play("back")
        self.stack.pop()

    def go_to_hub(self) -> None:
        self.stack.pop_until(lambda scene: isinstance(scene, Screen) and scene.role is Role.HUB)

    def go_to_lobby(self) -> None:
        for screen in takewhile(lambda screen: screen.role is not Role.LOBBY, reversed(self.couch.screens)):
            screen.back_out()
        self.stack.pop_until(lambda scene: isinstance(scene, Screen) and scene.role is Role.LOBBY)

    # What follows from its offers.

    def handle(self, action: Action) -> None:
        if self._is_newcomer(action):
            if not action.repeat:
                self.couch.on_new_pad(action.device)
        elif not self.couch.taking.by_button(self._with_focus(action.device), action):
            self.stray_press(action)

    def draw(self, screen: pygame.Surface) -> None:
        paint = Painter(screen, self.settings)
        prompted = self._prompted() if self.on_top else []  # under an overlay no button works
        self.paint(paint)
        if self.on_top:
            for grid in self._scrolling_grids():
                paint_scroll_bar(paint, grid)
            if self.couch.idle.shown:  # it covers the lowest row
                prompted = [offer for offer in prompted if not (offer.bar or self.bar).colliderect(BAR)]
            self._bars.paint(paint, prompted, self.audience, self.bar)

    def add_targets(self, targets: Targets) -> None:
        device, taking = self.pointer_device, self.couch.taking
        offers = [
            each for each in spread(self.offers(device), self.focus, Via.POINTER) if isinstance(each, Offer)
        ]
        own = {offer.label: offer for offer in self._with_focus(device)}
        prompted = [own.get(offer.label, replace(offer, via=Via.BUTTONS)) for offer in self._prompted()]
        targets.all = [target for offer in offers for target in taking.targets(device, offer)]
        targets.all += self._bars.targets(device, prompted, self.audience, self.bar)
        targets.rows = next(map(rows_of, self._scrolling_grids()), None)

    def scroll(self, by: int) -> None:
        """With no list to scroll, the wheel turns whatever has a pair of buttons."""
        for offer in self.offers(self.pointer_device):
            if isinstance(offer, Stepper) and offer.pair and Via.POINTER in offer.via:
                self.couch.taking.by_wheel(self.pointer_device, offer, 1 if by > 0 else -1)
                return

    def phone_view(self, device: Device) -> PhoneView:
        return self.phone_page(self.heading, self.offers(device), device)

    def phone_page(self, heading: Heading, entries: Sequence[Entry], device: Device) -> PhoneView:
        take = partial(self.couch.taking.by_tap, device)
        return phone_page(heading.on_phone, spread(entries, self.focus, Via.PHONE), take)

    @property
    def focus_lines(self) -> tuple[str, ...]:
        """Spoken after the heading, and whenever they change."""
        focused = self.focus.follow(self.offers(self._devices_told[0]))
        return focused.lines if focused else ()

    @property
    def idle_line(self) -> IdleLine | None:
        """What to tell a player who presses nothing: the advice of the first offer that has any."""
        for offer in self._prompted():
            if offer.advice:
                return IdleLine(offer.advice, prompt_for(offer, self.audience), tuple(self.spoken_to))
        return None

    @property
    def _devices_told(self) -> Sequence[Device]:
        return self.spoken_to or [self.pointer_device]

    def _with_focus(self, device: Device) -> list[Offer]:
        entries = self.offers(device)
        return [*self.focus.offers(entries), *(each for each in entries if isinstance(each, Offer))]

    def _prompted(self) -> list[Offer]:
        """Several devices may have the same offer."""
        offers = (offer for device in self._devices_told for offer in self._with_focus(device))
        return list(
            {(each.label, each.shown_buttons): each for each in offers if each.shown_buttons}.values()
        )

    def _scrolling_grids(self) -> list[Grid]:
        entries = self.offers(self.pointer_device)
        return [each.grid for each in entries if isinstance(each, Listing) and each.grid.scrolls]

    def _focus_moved(self) -> None:
        self.audio.play("move")
        self.hop.start()

    def _is_newcomer(self, action: Action) -> bool:
        """A pad that nobody holds is asked to join. A parent who taps a key does not mean to."""
        welcomed = self.role in (Role.HUB, Role.GAME) or (
            self.role is Role.BETWEEN_GAMES and self.party.people
        )
        # Back and Pause must work on any pad, even when the couch is full.
        way_out = action.button is (Button.START if self.role is Role.GAME else Button.EAST)
        spare = action.device in self.controls.pads and not self.party.holder(action.device)
        return bool(welcomed) and spare and not way_out
