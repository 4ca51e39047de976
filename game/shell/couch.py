"""What every screen shares."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Protocol, TypeVar

import pygame

from game.engine.app import App
from game.engine.input.actions import MOUSE, Action, Device, Via, is_keyboard, is_phone
from game.engine.input.keyboard import KEYS
from game.engine.stack import Scene
from game.offers.offer import Offer
from game.offers.taking import Taking
from game.party.family import Family, Follower
from game.party.party import Party
from game.party.players import Member
from game.party.saved_games import Position, SavedGame, SavedGames
from game.party.stickers import Stickers
from game.party.tonight import Tonight
from game.phones.hosting import Phones
from game.registration import Game
from game.resources.pictures import Character
from game.rules.stickers.page import Reward, RewardKind
from game.shell.audience import Audience
from game.shell.idle import IdleReminder
from game.shell.toast import Toasts
from game.storage.choices import Choices
from game.storage.store import Store
from game.ui.painter import Painter
from game.ui.prompts import layouts_of

LAST_GAME_PICTURE = "🌙"

Shared = TypeVar("Shared")
Kind = TypeVar("Kind", bound=Scene)


class Role(Enum):
    """Says where a screen stands on the way from the title to a game."""

    TITLE = auto()
    LOBBY = auto()  # where the party is made up
    HUB = auto()  # where "choose a game" returns to
    BETWEEN_GAMES = auto()  # a set-up screen or the results, where a new pad can still join
    GAME = auto()
    GROWN_UPS = auto()
    ASIDE = auto()


class CouchScene(Scene):
    """This is all that the couch knows of a `Screen`."""

    role = Role.ASIDE
    music = "menu"  # only a game chooses its own

    def party_changed(self) -> None:
        """Somebody has joined, or a seat has passed to another device or to the computer."""


@dataclass(frozen=True)
class PhotoGame:
    """Says how a game shows the family's photographs."""

    characters: Callable[[Sequence[str]], Sequence[Character]]  # these pictures, and its own for the rest
    setup: Callable[["Couch"], Scene]  # with the photographs switched on


@dataclass(frozen=True)
class GameScreens:
    """This is the part of a game's registration that needs a display."""

    paint_cover: Callable[[Painter, pygame.Rect, float], None]  # given the seconds that it has been chosen
    setup: Callable[["Couch"], Scene]
    # Given the seats, any MC, the position and the saved game's key. The last screen goes on top.
    resume: Callable[["Couch", list[Member], Member | None, Any, str], Sequence[Scene]]
    # Given the position, the seats, the one that is being taken and the device that takes it.
    # It returns the sentence that says which secrets would be shown, or "" if none would.
    secrets_shown: Callable[[Any, Sequence[Member], Member, Device], str] = lambda *asked: ""
    demo: Callable[["Couch", str], Scene] | None = None  # given one of the game's `demos`
    attract: Callable[["Couch"], Scene] | None = None  # shown when the title screen is left alone
    start: Callable[["Couch"], object] = lambda couch: None  # once, before any of its screens
    photos: PhotoGame | None = None
    # For each kind of reward that is played with in this game. It is given the seconds so far.
    paint_reward: Mapping[RewardKind, Callable[[Painter, Reward, pygame.Rect, float], None]] = field(
        default_factory=dict
    )
    read_ahead: Callable[[], object] = lambda: None  # slow loading, in the background
    for_grown_ups: Callable[["Couch"], Sequence[Offer]] = lambda couch: ()  # its tiles there


class TitleMenus(Protocol):
    """Opens the screens that the title leads to, which load behind it."""

    def open_lobby(self, joining: Device | None) -> None: ...
    def add_phones(self) -> None: ...
    def open_stickers(self) -> None: ...
    def show_games_off(self, turn: int) -> None: ...
    def continue_game(self, key: str, game: SavedGame) -> None: ...


class Couch:
    def __init__(self, app: App, store: Store, games: Sequence[Game[GameScreens]], seed: int | None) -> None:
        self.app = app
        self.store = store
        self.games = games
        self.stickers = Stickers(store)
        self.party = Party(Family(store), self.stickers)
        self.choices = Choices(store, {game.key: game.choices for game in games})
        self.saves = SavedGames(store, self.party.family, {game.key: game.position for game in games})
        self.phones = Phones(app.settings.phone_address)
        self.toasts = Toasts()
        self.tonight = Tonight()
        self.last_game = False  # the next results say goodnight; it is not kept between starts
        self.asleep = False  # the last game is over, and only a grown-up can allow another
        self.each_frame: list[Callable[[float], object]] = []
        self.idle = IdleReminder(app)
        self.taking = Taking(app)
        # It is given each press first, and returns True if that was a newcomer's, which it has dealt with.
        self.takes_newcomer: Callable[[Action], bool] = lambda action: False
        self.title_menus: Callable[[], TitleMenus]  # `build_app` gives it; it waits for them to load
        self.open_grown_ups: Callable[[], object] = lambda: None  # only `AskForGrownUp` calls it
        self.start_games: Callable[[], object] = lambda: None  # returns once every game is ready to play
        self._shared: dict[object, Any] = {}
        self._chance = random.Random(seed)

    def shared(self, make: Callable[[Store], Shared]) -> Shared:
        """Returns the one such thing that a game's screens share, making it the first time."""
        if make not in self._shared:
            self._shared[make] = make(self.store)
            if isinstance(self._shared[make], Follower):
                self.party.family.add_follower(self._shared[make])
        made: Shared = self._shared[make]
        return made

    def continue_game(self, key: str, game: SavedGame) -> None:
        self.title_menus().continue_game(key, game)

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
    def screens(self) -> list[CouchScene]:
        return self.opened(CouchScene)

    def opened(self, kind: type[Kind]) -> list[Kind]:
        """Lists the open screens of this kind, bottom first."""
        return [scene for scene in self.app.stack if isinstance(scene, kind)]

    def has_open(self, role: Role) -> bool:
        return any(screen.role is role for screen in self.screens)

    def go_to_title(self) -> None:
        self._go_back_to(Role.TITLE)

    def go_to_hub(self) -> None:
        self._go_back_to(Role.HUB)

    def go_to_lobby(self) -> None:
        self._go_back_to(Role.LOBBY)

    def _go_back_to(self, role: Role) -> None:
        self.app.stack.pop_until(lambda scene: isinstance(scene, CouchScene) and scene.role is role)

    def audience(self, devices: Sequence[Device] = ()) -> Audience:
        """It is made up of those who hold these devices, or else of everybody."""
        devices = devices or self._devices_in_use
        if self._pointer_leads or list(devices) == [MOUSE]:
            via = Via.POINTER
        else:
            via = Via.PHONE if all(map(is_phone, devices)) else Via.BUTTONS
        return Audience(via, layouts_of(devices, self.app.controls))

    @property
    def _pointer_leads(self) -> bool:
        """The TV does not speak to the pointer while somebody with a pad may be waited for."""
        if not self.app.pointer.in_use:
            return False
        people = self.party.people
        company = len(people) > 1 and any(member.device != MOUSE for member in people)
        in_lobby = any(screen.role is Role.LOBBY for screen in self.screens[-1:])
        return not (company and (in_lobby or self.has_open(Role.GAME)))

    @property
    def _devices_in_use(self) -> list[Device]:
        """Until somebody joins, every device counts. An editor follows whoever is at the keyboard."""
        controls = self.app.controls
        if controls.devices.editor_keys and is_keyboard(controls.last_used):
            return list(KEYS)
        return list(filter(controls.connected, self.party.devices)) or controls.pads or list(KEYS)

    def greet(self, member: Member, sentence: str) -> None:
        """Tells the room that somebody has joined."""
        self.toasts.show(sentence, member.player.avatar)
        self.app.audio.play("join")
        self.app.controls.rumble(member.device, 0.5, 0.15)
        self.party_changed()

    def party_changed(self) -> None:
        for screen in self.screens:
            screen.party_changed()
