"""Who is on the couch. A player is somebody; a member is a player with the device they hold."""

from dataclasses import dataclass, replace

from game.computer.cubes import Level
from game.engine.actions import Device
from game.storage.players import Profiles

MOST_PLAYERS = 6


@dataclass(frozen=True)
class Player:
    name: str
    avatar: str  # an emoji
    computer: bool = False
    little_one: bool = False
    level: Level = Level.EASY  # a computer player's, at the cubes


@dataclass(eq=False)
class Member:
    """A game's seats are a list of these. A seat outlives its device, which can be swapped."""

    player: Player
    device: Device | None = None


PEOPLE = tuple(
    Player(name, avatar)
    for name, avatar in (
        ("Dino", "🦖"),
        ("Rocket", "🚀"),
        ("Unicorn", "🦄"),
        ("Dragon", "🐲"),
        ("Penguin", "🐧"),
        ("Ghost", "👻"),
        ("Fairy", "🧚"),
        ("Racer", "🏎️"),
        ("Wizard", "🧙"),
        ("Kitty", "😺"),
        ("Alien", "👽"),
        ("Rainbow", "🌈"),
    )
)
COMPUTERS = tuple(
    Player(name, avatar, computer=True, level=level)
    for name, avatar, level in (
        ("Bolt", "🤖", Level.EASY),
        ("Hoot", "🦉", Level.HARD),
        ("Inky", "🐙", Level.MEDIUM),
        ("Shelly", "🐢", Level.EASY),
        ("Pixel", "👾", Level.HARD),
        ("Snowy", "⛄", Level.MEDIUM),
    )
)
LITTLE_ONE = "🐣"


class Party:
    def __init__(self, profiles: Profiles) -> None:
        self.profiles = profiles
        self.members: list[Member] = []

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members if not member.player.computer]

    @property
    def computers(self) -> list[Member]:
        return [member for member in self.members if member.player.computer]

    @property
    def devices(self) -> list[Device]:
        return [member.device for member in self.members if member.device]

    def holder(self, device: Device) -> Member | None:
        return next((member for member in self.members if member.device == device), None)

    def join(self, device: Device) -> Member | None:
        """A new person, in a computer player's place if need be. None if the couch is full of people."""
        if len(self.people) == MOST_PLAYERS:
            return None
        if len(self.members) == MOST_PLAYERS:
            self.members.remove(self.computers[-1])
        member = Member(self._remembered(self._unused(PEOPLE)[0]), device)
        self.members.insert(len(self.people), member)
        return member

    def add_computer(self) -> Member | None:
        if len(self.members) == MOST_PLAYERS:
            return None
        self.members.append(Member(self._unused(COMPUTERS)[0]))
        return self.members[-1]

    def change_avatar(self, member: Member, by: int) -> None:
        taken = {other.player.avatar for other in self.members if other is not member}
        free = [player for player in PEOPLE if player.avatar not in taken]
        here = [player.avatar for player in free].index(member.player.avatar)
        member.player = self._remembered(free[(here + by) % len(free)])

    def toggle_little_one(self, member: Member) -> None:
        member.player = replace(member.player, little_one=not member.player.little_one)
        self.profiles.change(member.player.avatar, little_one=member.player.little_one)

    def filled(self, seats: int) -> list[Member]:
        """The members, people first, and then as many more computer players as make up the number."""
        spare = [Member(player) for player in self._unused(COMPUTERS)]
        return self.members + spare[: max(0, seats - len(self.members))]

    def hand_over(self, lost: Device, new: Device) -> None:
        """The lost device's seats go to the new one. Whoever held the new one is left without."""
        for member in self.members:
            if member.device in (lost, new):
                member.device = new if member.device == lost else lost

    def _remembered(self, player: Player) -> Player:
        return replace(player, little_one=self.profiles.of(player.avatar).little_one)

    def _unused(self, players: tuple[Player, ...]) -> list[Player]:
        taken = {member.player.avatar for member in self.members}
        return [player for player in players if player.avatar not in taken]
