"""Who is on the couch, and on which device."""

from dataclasses import replace

from game.engine.input.actions import PHONE, Device, is_phone
from game.party.players import COMPUTERS, LONGEST_NAME, MOST_PEOPLE, MOST_PLAYERS, Member, Player, people
from game.party.profiles import Profiles


class Party:
    def __init__(self, profiles: Profiles) -> None:
        self.profiles = profiles
        self.members: list[Member] = []
        self._chosen_mc: Member | None = None
        self._old_seats: dict[Device, Member] = {}  # of the phones that lost theirs while they slept

    @property
    def people(self) -> list[Member]:
        """Everybody who is not a computer player: guests and the MC too."""
        return [member for member in self.members if not member.player.computer]

    @property
    def players(self) -> list[Member]:
        """The people who have a seat in The Match Game."""
        mc = self.mc
        return [person for person in self.people if person is not mc]

    @property
    def guests(self) -> list[Member]:
        return [person for person in self.people if person.guest]

    @property
    def computers(self) -> list[Member]:
        return [member for member in self.members if member.player.computer]

    @property
    def away(self) -> list[Member]:
        """The people whose pad has gone, and for whom the computer plays. Their guests went with them."""
        return [member for member in self.members if member.lost_device and not member.guest]

    @property
    def devices(self) -> list[Device]:
        return list(dict.fromkeys(member.device for member in self.members if member.device))

    @property
    def possible_mcs(self) -> list[Member]:
        """The MC's buttons overrule everybody, so nobody else may be on that pad."""
        shared = {guest.device for guest in self.guests}
        return [person for person in self.people if person.device not in shared]

    @property
    def needs_mc(self) -> bool:
        return len(self.people) > MOST_PLAYERS

    @property
    def mc(self) -> Member | None:
        """Whoever was chosen. Failing that, when there are too few seats, the last to pick up a pad."""
        possible = self.possible_mcs
        if self._chosen_mc in possible:
            return self._chosen_mc
        return possible[-1] if self.needs_mc and possible else None

    @mc.setter
    def mc(self, person: Member | None) -> None:
        self._chosen_mc = person

    def holder(self, device: Device) -> Member | None:
        """Whose device this is. Guests only borrow it."""
        return next((person for person in self.people if person.device == device and not person.guest), None)

    def host_of(self, guest: Member) -> Member | None:
        return self.holder(guest.device) if guest.device else None

    def guests_of(self, host: Member) -> list[Member]:
        return [guest for guest in self.guests if guest.device == host.device and not host.guest]

    def join(self, device: Device) -> Member | None:
        """A new person, in a computer player's place if need be. None if the couch is full of people."""
        self._old_seats.pop(device, None)
        return self._admit(device, guest=False)

    def add_guest(self, device: Device) -> Member | None:
        """A person who shares this device. None if the couch is full, or would need an MC and have none."""
        host = self.holder(device)
        others = [person for person in self.possible_mcs if person is not host]
        if host is None or is_phone(device) or (len(self.people) == MOST_PLAYERS and not others):
            return None
        return self._admit(device, guest=True)

    def give_pad(self, guest: Member, device: Device) -> None:
        guest.device, guest.guest = device, False

    def add_computer(self) -> Member | None:
        if len(self.players) + len(self.computers) >= MOST_PLAYERS:
            return None
        self.members.append(Member(self._unused(COMPUTERS)[0]))
        return self.members[-1]

    def leave(self, member: Member) -> None:
        """A host's guests go too."""
        guests = self._went_with(member) if member in self.away else self.guests_of(member)
        self.members = [each for each in self.members if each is not member and each not in guests]

    def lose_pad(self, host: Member) -> None:
        """The host leaves, and each guest passes to the least crowded pad, if there is another."""
        others = [p for p in self.people if not (p.guest or p is host or is_phone(p.device))]
        mc = self.mc
        for guest in self.guests_of(host) if others else ():
            guest.device = min(others, key=lambda other: (other is mc, len(self.guests_of(other)))).device
        self.leave(host)

    def free_players(self) -> list[Player]:
        """Whoever somebody could still be, those who played last first."""
        free = sorted(self._unused(people()), key=lambda player: -self.profiles.of(player.avatar).seen)
        return [self.remembered(player) for player in free]

    def change_avatar(self, member: Member, by: int) -> None:
        taken = {other.player.avatar for other in self.members if other is not member}
        free = [player for player in people() if player.avatar not in taken]
        avatars = [player.avatar for player in free]
        # A photograph can be removed while somebody has it.
        here = avatars.index(member.player.avatar) if member.player.avatar in avatars else 0
        member.player = self.remembered(free[(here + by) % len(free)])

    def toggle_little_one(self, member: Member) -> None:
        member.player = replace(member.player, little_one=not member.player.little_one)
        self.profiles.change(member.player.avatar, little_one=member.player.little_one)

    def rename(self, member: Member, name: str, draft: bool = False) -> None:
        """With no name, the avatar's own comes back."""
        if draft:
            self.profiles.draft_name(member.player.avatar, name)
        else:
            self.profiles.change(member.player.avatar, name=name)
        own = (each for each in people() if each.avatar == member.player.avatar)
        member.player = self.remembered(next(own, member.player))

    def give_medal(self, member: Member, key: str, hat: str) -> None:
        """Its hat goes on at once."""
        profile = self.profiles.of(member.player.avatar)
        medals, hats = (
            tuple(dict.fromkeys((*profile.medals, key))),
            tuple(dict.fromkeys((*profile.hats, hat))),
        )
        self.profiles.change(member.player.avatar, medals=medals, hats=hats, hat=hat)
        self.put_on_hat(member)

    def change_hat(self, member: Member, by: int) -> None:
        """Round the hats that have been won, and none."""
        profile = self.profiles.of(member.player.avatar)
        hats = ("", *profile.hats)
        self.profiles.change(member.player.avatar, hat=hats[(hats.index(profile.hat) + by) % len(hats)])
        self.put_on_hat(member)

    def put_on_hat(self, member: Member) -> None:
        member.player = replace(member.player, hat=self.profiles.of(member.player.avatar).hat)

    def remembered(self, player: Player) -> Player:
        profile = self.profiles.of(player.avatar)
        name = profile.name[:LONGEST_NAME] or player.name
        return replace(player, name=name, little_one=profile.little_one, hat=profile.hat)

    def filled(self, seats: int) -> list[Member]:
        """The players, the invited computer players, and as many more of those as make up the number."""
        seated = [*self.players, *self.computers][:MOST_PLAYERS]
        spare = [Member(player) for player in self._unused(COMPUTERS)]
        return seated + spare[: max(0, seats - len(seated))]

    def old_seat_of(self, phone: Device) -> Member | None:
        """The seat that another device took while this phone slept."""
        member = self._old_seats.get(phone)
        return member if member in self.members else None

    def take_seat(self, member: Member, device: Device) -> None:
        """Somebody with no device of their own, or whose own has gone, has this one now."""
        before = member.device or member.lost_device
        if self._old_seats.pop(device, None) is member:
            self._old_seats = {phone: seat for phone, seat in self._old_seats.items() if seat is not member}
        elif before and is_phone(before) and not member.guest:
            self._old_seats[before] = member
        if member.lost_device:
            self.come_back(member, device)
        elif member.guest:
            self.give_pad(member, device)
        elif member.device:
            self.hand_over(member.device, device)

    def hand_over(self, lost: Device, new: Device) -> None:
        """The lost device's seats go to the new one. Whoever held the new one is left without."""
        for member in self.members:
            if member.device in (lost, new):
                member.device = new if member.device == lost else lost

    def give_up_seat(self, member: Member) -> None:
        """The seat waits for another phone. It stays a phone's seat, so that its secrets stay off the TV."""
        member.device = f"{PHONE}none/{member.player.avatar}"

    def stand_in(self, lost: Device) -> None:
        """The computer takes the lost device's seats, until `come_back`."""
        for member in self.people:
            if member.device == lost:
                member.player = replace(member.player, computer=True)
                member.device, member.lost_device = None, lost

    def come_back(self, host: Member, device: Device) -> None:
        for member in self._went_with(host):
            member.player = replace(member.player, computer=False)
            member.device, member.lost_device = device, None

    def _went_with(self, host: Member) -> list[Member]:
        return [member for member in self.members if member.lost_device == host.lost_device]

    def _admit(self, device: Device, guest: bool) -> Member | None:
        if len(self.people) == MOST_PEOPLE:
            return None
        member = Member(self.free_players()[0], device, guest)
        self.members.insert(len(self.people), member)
        while self.computers and len(self.players) + len(self.computers) > MOST_PLAYERS:
            self.leave(self.computers[-1])
        return member

    def _unused(self, players: tuple[Player, ...]) -> list[Player]:
        taken = {member.player.avatar for member in self.members}
        return [player for player in players if player.avatar not in taken]
