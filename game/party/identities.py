"""Who the people on the couch are: their pictures, names, badges and hats."""

from collections.abc import Iterable
from dataclasses import replace

from game.party.avatars import can_be_shown, free_avatars, name_for
from game.party.family import MOST_REMEMBERED, Family
from game.party.players import Member, Player, new_id
from game.party.stickers import Stickers


class Identities:
    """This is the part of the `Party` that knows nothing of devices and seats."""

    def __init__(self, family: Family, stickers: Stickers) -> None:
        self.family = family
        self.members: list[Member] = []
        self._stickers = stickers
        family.add_follower(self)

    @property
    def people(self) -> list[Member]:
        """Everybody who is not a computer player: sharers and the MC too."""
        return [member for member in self.members if not member.player.computer]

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
        if not (member.written_name or member.draft_name or member.player.id in self.family):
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

    def toggle_guest(self, member: Member) -> None:
        """It is for somebody who is not remembered yet."""
        member.player = replace(member.player, id=new_id(guest=not member.player.guest))

    def draft_name(self, member: Member, name: str) -> None:
        """It is shown, and saved nowhere until `keep_look`."""
        if member.newcomer:
            member.draft_name = name
            member.player = replace(member.player, name=name or self.name_from_picture(member))

    def keep_look(self, member: Member) -> None:
        if member.draft_name is not None:
            self.rename(member, member.draft_name)
        if member.player.id in self.family:
            self.family.remember(member.player)

    def restore_look(self, member: Member) -> None:
        """Drops a draft name, and all that a remembered player has tried on."""
        member.draft_name = None
        if member.player.id in self.family:
            member.player = self.family.player(member.player.id)
        else:
            self.rename(member, member.written_name)

    def rename(self, member: Member, name: str) -> None:
        """It does nothing to anybody but a newcomer, since anybody can pick a remembered player's face.

        With no name, they are called after their picture.
        """
        if member.newcomer:
            member.written_name, member.draft_name = name, None
            name = name or self.name_from_picture(member)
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

    def name_from_picture(self, member: Member) -> str:
        return name_for(member.player.avatar, self._names_but(member))

    def _names_but(self, member: Member | None) -> set[str]:
        everybody = (*self.family.players, *(each.player for each in self.members))
        return {player.name for player in everybody if not (member and member.player.id == player.id)}
