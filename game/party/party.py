"""Who is on the couch, and on which device."""

from collections.abc import Iterable
from dataclasses import replace

from game.engine.input.actions import PHONE, Device, is_phone
from game.party.avatars import can_be_shown, free_avatars, name_for
from game.party.family import MOST_REMEMBERED, Family
from game.party.players import COMPUTERS, MOST_PEOPLE, MOST_PLAYERS, Member, Player, new_id
from game.party.stickers import Stickers


class Party:
    def __init__(self, family: Family, stickers: Stickers) -> None:
        self.family = family
        self._stickers = stickers
        self.members: list[Member] = []
        self._chosen_mc: Member | None = None
        self._old_seats: dict[Device, Member] = {}  # of the phones that lost theirs while they slept
        family.add_follower(self)

    @property
    def people(self) -> list[Member]:
        """Everybody who is not a computer player: sharers and the MC too."""
        return [member for member in self.members if not member.player.computer]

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

    def add_computer(self) -> Member | None:
        if len(self.players) + len(self.computers) >= MOST_PLAYERS:
            return None
        self.members.append(Member(self._unused(COMPUTERS)[0]))
        return self.members[-1]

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

    # Who they are.

    @property
    def absent(self) -> list[Player]:
        """These are the remembered players who are not on the couch."""
        here = {member.player.id for member in self.members}
        return [player for player in self.family.players if player.id not in here]

    def new_player(self, avatar: str = "", guest: bool = False) -> Player:
        """Makes somebody who looks like nobody else. In a full family they can only be a guest."""
        avatar = avatar or self.free_avatars()[0]
        id = new_id(guest or not self.can_remember_another)
        return Player(name_for(avatar, self._names_but(None)), avatar, id=id)

    @property
    def can_remember_another(self) -> bool:
        coming = {person.player.id for person in self.people if not person.player.guest}
        return len(self.family) + sum(id not in self.family for id in coming) < MOST_REMEMBERED

    def free_avatars(self, member: Member | None = None) -> list[str]:
        """Lists the pictures that nobody but this member has. Theirs is always among them."""
        own_id = member and member.player.id
        others = (*self.family.players, *(each.player for each in self.members))
        earned = (sticker.picture for sticker in self._stickers.earned.avatars)
        free = free_avatars({player.avatar for player in others if player.id != own_id}, earned)
        own = [self.family.of(member.player.id).avatar, member.player.avatar] if member else []
        return list(dict.fromkeys((*free, *filter(can_be_shown, own))))

    def change_avatar(self, member: Member, by: int) -> None:
        """Like the badge and the hat, it is only tried on until `keep_look`."""
        free, avatar = self.free_avatars(member), member.player.avatar
        avatar = free[(free.index(avatar) + by) % len(free)] if avatar in free else free[0]
        member.player = replace(member.player, avatar=avatar)
        if not (member.named or member.player.id in self.family):
            self.rename(member, "")

    def toggle_little_one(self, member: Member) -> None:
        member.player = replace(member.player, little_one=not member.player.little_one)

    def hats_of(self, member: Member) -> tuple[str, ...]:
        """They have the hats of their own medals, and those that the sticker album has earned for all."""
        return tuple(dict.fromkeys((*self.family.of(member.player.id).hats, *self._stickers.earned.hats)))

    def change_hat(self, member: Member, by: int) -> None:
        """Goes round the hats that they can wear, and none."""
        hats, worn = ("", *self.hats_of(member)), member.player.hat
        hat = hats[(hats.index(worn) + by) % len(hats)] if worn in hats else ""
        member.player = replace(member.player, hat=hat)

    def keep_look(self, member: Member) -> None:
        if member.player.id in self.family:
            self.family.remember(member.player)

    def restore_look(self, member: Member) -> None:
        if member.player.id in self.family:
            member.player = replace(self.family.player(member.player.id), computer=member.player.computer)

    def rename(self, member: Member, name: str) -> None:
        """Only a newcomer can, so that nobody renames a player by picking their face.

        With no name, they are called after their picture.
        """
        if member.newcomer:
            member.named = bool(name)
            name = name or name_for(member.player.avatar, self._names_but(member))
            member.player = replace(member.player, name=name)
            if member.player.id in self.family:
                self.family.rename(member.player.id, name)

    def give_medal(self, member: Member, key: str, hat: str) -> None:
        """Its hat goes on at once."""
        member.player = replace(member.player, hat=hat)
        self.remember([member])
        self.family.give_medal(member.player.id, key, hat)

    def remember(self, members: Iterable[Member]) -> None:
        """The people among these are in the family from now on, as the ones who played last."""
        people = [member.player for member in members if member.device or member.lost_device]
        for player in people:
            self.family.remember(player)
        self.family.note_playing(player.id for player in people)

    def replace_lost_pictures(self) -> None:
        """Whoever had a photograph that has been removed gets another picture."""
        self.family.replace_lost_pictures([member.player.avatar for member in self.members])
        for member in self.members:
            if not can_be_shown(member.player.avatar):
                avatar = self.family.of(member.player.id).avatar or self.free_avatars()[0]
                member.player = replace(member.player, avatar=avatar)

    def follow(self, family: Family) -> None:
        """Nobody loses their seat. One who was removed, or is on the couch already, stays as a guest."""
        for member in self.members:
            player = member.player
            if (now := family.successor(player.id)) == player.id:
                member.player = replace(player, name=family.player(now).name) if now in family else player
            elif now and all(each.player.id != now for each in self.members):
                member.player, member.newcomer = replace(family.player(now), computer=player.computer), False
            else:
                member.player, member.newcomer = replace(player, id=new_id(guest=True)), True

    def _names_but(self, member: Member | None) -> set[str]:
        everybody = (*self.family.players, *(each.player for each in self.members))
        return {player.name for player in everybody if not (member and member.player.id == player.id)}

    # Their seats.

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

    def _unused(self, players: tuple[Player, ...]) -> list[Player]:
        taken = {member.player.id for member in self.members}
        return [player for player in players if player.id not in taken]
