"""The helping hand that each pair of players has, and when another step is due."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from game.party.players import LITTLE_ONE, Member
from game.rules.cubes.grid import SEATS, other
from game.rules.cubes.helping_hand import LITTLE_ONES_STEP, STEPS, HelpingHand
from game.storage.store import Store, as_a

LOSSES_FOR_AN_OFFER = 2


@dataclass(frozen=True)
class Pair:
    """A player is known by their avatar."""

    helped: str = ""
    step: Annotated[int, Meta(ge=0, le=STEPS[-1])] = 0
    loser: str = ""
    losses: Annotated[int, Meta(ge=0)] = 0  # running, since the last offer


def _key(seats: Sequence[Member]) -> str:
    """Taking or giving up the little one's badge makes a fresh start."""
    return " ".join(sorted(each.player.avatar + LITTLE_ONE * each.player.little_one for each in seats))


class Pairs:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._pairs = store.load("pairs", as_a(Pair))

    def hand(self, seats: Sequence[Member]) -> HelpingHand:
        pair = self._of(seats)
        return HelpingHand(int(bool(pair.step) and seats[1].player.avatar == pair.helped), pair.step)

    def set_hand(self, seats: Sequence[Member], hand: HelpingHand) -> None:
        self._keep(seats, Pair(seats[hand.seat].player.avatar, hand.step))

    def note_loss(self, seats: Sequence[Member], seat: int) -> None:
        pair, loser = self._of(seats), seats[seat].player.avatar
        self._keep(seats, replace(pair, loser=loser, losses=pair.losses * (pair.loser == loser) + 1))

    def offer(self, seats: Sequence[Member]) -> HelpingHand | None:
        """Returns a step in favour of whoever has lost twice running. The computer is never helped."""
        pair, hand = self._of(seats), self.hand(seats)
        offered = hand.towards(int(seats[1].player.avatar == pair.loser))
        for_a_computer = offered.step and seats[offered.seat].player.computer
        return None if pair.losses < LOSSES_FOR_AN_OFFER or offered == hand or for_a_computer else offered

    def _of(self, seats: Sequence[Member]) -> Pair:
        little = (s for s in SEATS if seats[s].player.little_one and not seats[other(s)].player.little_one)
        first = next((Pair(seats[seat].player.avatar, LITTLE_ONES_STEP) for seat in little), Pair())
        return self._pairs.get(_key(seats), first)

    def _keep(self, seats: Sequence[Member], pair: Pair) -> None:
        self._pairs[_key(seats)] = pair
        self._store.save("pairs", self._pairs)
