"""Who is on the couch, and on which device."""

from dataclasses import replace

from game.engine.input.actions import PHONE, Device, is_phone
from game.party.family import Family
from game.party.identities import Identities
from game.party.players import COMPUTERS, MOST_PEOPLE, MOST_PLAYERS, Member, Player
from game.party.stickers import Stickers


class Party(Identities):
    def __init__(self, family: Family, stickers: Stickers) -> None:
        super().__init__(family, stickers)
        self._chosen_mc: Member | None = None
        self._old_seats: dict[Device, Member] = {}  # of the phones that lost theirs while they slept

    @property
    def players(self) -> list[Member]:
        """The people who have a seat in The Match Game."""
        mc = self.mc
        return [person for person in self.people if person is not mc]

    @property
    def sharers(self) -> list[Member]:
        return [person for person in self.people if person.sharer]

    @property
    def computers(self) -> list[Member]:
        """These are the people for whom the computer plays."""
        return [member for member in self.members if member.player.computer]

    @property
    def away(self) -> list[Member]:
        """The people whose pad has gone, and for whom the computer plays. Their sharers went with them."""
        return [member for member in self.members if member.lost_device and not member.sharer]

    @property
    def devices(self) -> list[Device]:
        return list(dict.fromkeys(member.device for member in self.members if member.device))

    @property
    def possible_mcs(self) -> list[Member]:
        """The MC's buttons overrule everybody, so nobody else may be on that pad."""
        shared = {sharer.device for sharer in self.sharers}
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
        """Whose device this is. Sharers only borrow it."""
        return next((person for person in self.people if person.device == device and not person.sharer), None)

    def host_of(self, sharer: Member) -> Member | None:
        return self.holder(sharer.device) if sharer.device else None

    def sharers_of(self, host: Member) -> list[Member]:
        return [sharer for sharer in self.sharers if sharer.device == host.device and not host.sharer]

    def join(self, device: Device, player: Player | None = None) -> Member | None:
        """Seats this player, or a new one. It returns None if the couch is full, or they are on it."""
        self._old_seats.pop(device, None)
        return self._admit(device, player, sharer=False)

    def add_sharer(self, device: Device, player: Player | None = None) -> Member | None:
        """A person who shares this device. None if the couch is full, or would need an MC and have none."""
        host = self.holder(device)
        others = [person for person in self.possible_mcs if person is not host]
        if host is None or is_phone(device) or (len(self.people) == MOST_PLAYERS and not others):
            return None
        return self._admit(device, player, sharer=True)

    def give_pad(self, sharer: Member, device: Device) -> None:
        sharer.device, sharer.sharer = device, False

    def leave(self, member: Member) -> None:
        """A host's sharers go too."""
        sharers = self._went_with(member) if member in self.away else self.sharers_of(member)
        self.members = [each for each in self.members if each is not member and each not in sharers]

    def lose_pad(self, host: Member) -> None:
        """The host leaves, and each sharer passes to the least crowded pad, if there is another."""
        others = [p for p in self.people if not (p.sharer or p is host or is_phone(p.device))]
        mc = self.mc
        for sharer in self.sharers_of(host) if others else ():
            sharer.device = min(others, key=lambda other: (other is mc, len(self.sharers_of(other)))).device
        self.leave(host)

    def filled(self, seats: int) -> list[Member]:
        """Lists the players, those who are away, and as many computer players as make up the number."""
        seated = [*self.players, *self.computers][:MOST_PLAYERS]
        spare = [Member(player) for player in COMPUTERS]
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
        elif before and is_phone(before) and not member.sharer:
            self._old_seats[before] = member
        if member.lost_device:
            self.come_back(member, device)
        elif member.sharer:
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
        member.device = f"{PHONE}none/{member.player.id}"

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

    def _admit(self, device: Device, player: Player | None, sharer: bool) -> Member | None:
        player = player or self.new_player()
        if len(self.people) == MOST_PEOPLE or any(each.player.id == player.id for each in self.members):
            return None
        member = Member(player, device, sharer, newcomer=player.id not in self.family)
        self.members.insert(len(self.people), member)
        while self.computers and len(self.players) + len(self.computers) > MOST_PLAYERS:
            self.leave(self.computers[-1])
        return member
