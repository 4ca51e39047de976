"""The helping hand that each pair of players has, when another step is due, and each team-mate's own step."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from game.party.family import Family
from game.party.players import LITTLE_ONE, Member, is_guest
from game.rules.cubes.grid import SEATS, other
from game.rules.cubes.helping_hand import LITTLE_ONES_STEP, OWN_STEPS, STEPS, HelpingHand
from game.storage.store import Store, as_a

LOSSES_FOR_AN_OFFER = 2


@dataclass(frozen=True)
class Pair:
    """It knows each player by their id."""

    helped: str = ""
    step: Annotated[int, Meta(ge=0, le=STEPS[-1])] = 0
    loser: str = ""
    losses: Annotated[int, Meta(ge=0)] = 0  # running, since the last offer


def _key(seats: Sequence[Member]) -> str:
    """Taking or giving up the little one's badge makes a fresh start."""
    return " ".join(sorted(each.player.id + LITTLE_ONE * each.player.little_one for each in seats))


class Pairs:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._pairs = store.load("pairs", as_a(Pair))

    def hand(self, seats: Sequence[Member]) -> HelpingHand:
        pair = self._of(seats)
        return HelpingHand(int(bool(pair.step) and seats[1].player.id == pair.helped), pair.step)

    def set_hand(self, seats: Sequence[Member], hand: HelpingHand) -> None:
        self._keep(seats, Pair(seats[hand.seat].player.id, hand.step))

    def own_step(self, member: Member) -> int:
        """Returns the help that somebody has in a game with team-mates."""
        first = Pair(step=LITTLE_ONES_STEP if member.player.little_one else 0)
        return min(self._pairs.get(_key([member]), first).step, OWN_STEPS[-1])

    def set_own_step(self, member: Member, step: int) -> None:
        self._keep([member], Pair(member.player.id, step))

    def own_steps(self, line_up: Sequence[Member]) -> tuple[int, ...]:
        """Two players have none, since they have a helping hand between them."""
        return tuple(map(self.own_step, line_up)) if len(line_up) > len(SEATS) else ()

    def note_loss(self, seats: Sequence[Member], seat: int) -> None:
        pair, loser = self._of(seats), seats[seat].player.id
        self._keep(seats, replace(pair, loser=loser, losses=pair.losses * (pair.loser == loser) + 1))

    def offer(self, seats: Sequence[Member]) -> HelpingHand | None:
        """Returns a step in favour of whoever has lost twice running. The computer is never helped."""
        pair, hand = self._of(seats), self.hand(seats)
        offered = hand.towards(int(seats[1].player.id == pair.loser))
        for_a_computer = offered.step and seats[offered.seat].player.computer
        return None if pair.losses < LOSSES_FOR_AN_OFFER or offered == hand or for_a_computer else offered

    def follow(self, family: Family) -> None:
        """Where a merge leaves two entries for one pair, the larger step stands."""
        pairs: dict[str, Pair] = {}
        for key, pair in self._pairs.items():
            sides = [side.partition(LITTLE_ONE) for side in key.split()]
            now = {family.successor(id): badge for id, badge, _ in sides}
            if None not in now and len(now) == len(sides):
                key = " ".join(sorted(f"{id}{badge}" for id, badge in now.items()))
                helped, loser = (family.successor(id) or "" for id in (pair.helped, pair.loser))
                pair = replace(pair, helped=helped, loser=loser)
                pairs[key] = max(pairs.get(key, pair), pair, key=lambda each: (each.step, each.losses))
        if pairs != self._pairs:
            self._pairs = pairs
            self._save()

    def _of(self, seats: Sequence[Member]) -> Pair:
        little = (s for s in SEATS if seats[s].player.little_one and not seats[other(s)].player.little_one)
        first = next((Pair(seats[seat].player.id, LITTLE_ONES_STEP) for seat in little), Pair())
        return self._pairs.get(_key(seats), first)

    def _keep(self, seats: Sequence[Member], pair: Pair) -> None:
        self._pairs[_key(seats)] = pair
        self._save()

    def _save(self) -> None:
        lasting = {key: pair for key, pair in self._pairs.items() if not any(map(is_guest, key.split()))}
        self._store.save("pairs", lasting)
