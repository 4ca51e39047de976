"""Two sides, on which team-mates take turns.

A line-up is everybody who plays. Its places go to the left side and the right side by turns, and each side
pushes in that order. Two players are a line-up too.
"""

from collections.abc import Sequence
from itertools import chain, combinations, zip_longest
from statistics import mean

from game.cubes import flow
from game.engine.input.actions import Device, is_phone
from game.party.family import Family
from game.party.players import Member
from game.rules.awards import Feat
from game.rules.cubes.grid import SEATS


def side(line_up: Sequence[Member], seat: int) -> list[Member]:
    return list(line_up[seat :: len(SEATS)])


def lined_up(left: Sequence[Member], right: Sequence[Member]) -> list[Member]:
    """`left` has as many players as `right`, or one more. On each side a little one goes first."""
    ordered = (sorted(each, key=lambda member: not member.player.little_one) for each in (left, right))
    return [member for member in chain(*zip_longest(*ordered)) if member]


def line_ups(people: Sequence[Member], family: Family) -> list[list[Member]]:
    """Lists each way to split these people, the fairest first. Strength is the lines that each has made."""
    lines = {member: family.of(member.player.id).feats.get(Feat.LINE, 0) for member in people}
    strength = {member: (not member.player.little_one, lines[member]) for member in people}
    strongest = {member for member in people if strength[member] == max(strength.values())}

    def unfairness(line_up: Sequence[Member]) -> tuple[float, ...]:
        sides = [side(line_up, seat) for seat in SEATS]
        little = [sum(member.player.little_one for member in each) for each in sides]
        left, right = (mean(lines[member] for member in each) for each in sides)
        pads_on_both = set.intersection(*({member.device for member in each} for each in sides))
        with_strongest = any(
            count and strongest.intersection(each) for count, each in zip(little, sides, strict=True)
        )
        return not with_strongest, abs(little[0] - little[1]), len(pads_on_both), abs(left - right)

    # Of two even sides, either could be called the left.
    lefts = (
        left for left in combinations(people, -(-len(people) // 2)) if len(people) % 2 or people[0] in left
    )
    splits = (lined_up(left, [member for member in people if member not in left]) for left in lefts)
    return sorted(splits, key=unfairness)


def together(people: Sequence[Member], computer: Member) -> list[Member]:
    """One or two people face a computer player."""
    return lined_up(people, [computer])


class Sides:
    """`seats` holds whoever is next on each side. It is one list for the whole game, so it can be shared."""

    def __init__(self, line_up: Sequence[Member]) -> None:
        self.line_up = list(line_up)
        self.seats = self.line_up[: len(SEATS)]
        self._holders: dict[Device | None, Member] = {}

    def follow(self, state: flow.State) -> None:
        self.seats[:] = [self.next_up(state, seat) for seat in SEATS]

    def next_up(self, state: flow.State, seat: int) -> Member:
        return self.line_up[flow.next_up(state, seat)]

    def of(self, seat: int) -> list[Member]:
        return side(self.line_up, seat)

    def queue(self, seat: int) -> list[Member]:
        """Lists those who wait behind the seat, in the order of their turns."""
        members = self.of(seat)
        at = members.index(self.seats[seat])
        return [*members[at + 1 :], *members[:at]]

    def seats_with(self, device: Device) -> list[int]:
        """Lists the sides on which somebody has this device."""
        return [seat for seat in SEATS if any(member.device == device for member in self.of(seat))]

    def is_shared(self, device: Device | None) -> bool:
        return bool(device) and sum(member.device == device for member in self.line_up) > 1

    def hand_over(self, seat: int) -> Member | None:
        """Notes that this seat's player has their pad. Returns whoever must pass it to them, if anybody."""
        member = self.seats[seat]
        if not self.is_shared(member.device):
            return None
        sharers = [each for each in self.line_up if each.device == member.device]
        holder, self._holders[member.device] = self._holders.get(member.device), member
        if holder not in sharers:  # at first, any of them may have it
            holder = next(each for each in sharers if each is not member)
        return None if holder is member else holder

    def seats_played_by(self, device: Device, state: flow.State) -> list[int]:
        """A side that is waited for is played by whoever is next on it. Otherwise any team-mate will do.

        Both sides choose their cards at once, so then no pad is free.
        """

        def plays(seat: int) -> bool:
            member = self.next_up(state, seat)
            if seat == state.to_act:
                return device == member.device or self._is_free_for(member, seat, device)
            return device == member.device if seat in state.to_choose else seat in self.seats_with(device)

        return [seat for seat in SEATS if plays(seat)]

    def _is_free_for(self, member: Member, seat: int, device: Device) -> bool:
        """Only somebody with no pad of their own borrows one: any shared pad, or a team-mate's.

        A phone may hold secrets, so it is never lent and its player needs no other device.
        """
        if not member.device or is_phone(member.device) or is_phone(device):
            return False
        return self.is_shared(member.device) and (self.is_shared(device) or seat in self.seats_with(device))
