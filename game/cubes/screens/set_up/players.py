"""The set-up's rows about who plays: the sides, who starts, and who is helped."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.cubes.pairs import Pairs
from game.cubes.screens.table.marks import HELPING_HAND
from game.cubes.seating import candidates, youngest
from game.cubes.sides import line_ups, together
from game.cubes.stored import CubeChoices
from game.engine.wording import recorded, word
from game.offers.offer import Offer, field_stepper, stepper
from game.party.party import Party
from game.party.players import Member
from game.rules.cubes.grid import SEATS, other
from game.rules.cubes.helping_hand import HANDS, OWN_STEPS

_ABOUT_SEAT = "Choose who plays on this side: a person, or an easy, medium or hard computer player."
_ABOUT_SIDES = "Try other sides. The first way is the fairest, with a little one beside the strongest player."
_ABOUT_OWN_HELP = "Three slots glow. Step 1: one is the best. 2: they are the three best."
_ABOUT_HELP = f"{_ABOUT_OWN_HELP} 3: four hammers to none too."
_HANDS = [
    (hand, f"{('Left', 'Right')[hand.seat]} side, step {hand.step}" if hand.step else "None")
    for hand in HANDS
]
_OWN_STEPS = [(step, f"Step {step}" if step else "None") for step in OWN_STEPS]


def _label(member: Member) -> str:
    player = member.player
    return f"{player.name} ({player.level.value})" if player.computer else player.name


class Players:
    """Three or more people are split into sides. With fewer, or the Rulebook, each seat is chosen."""

    def __init__(self, party: Party, pairs: Pairs, choices: CubeChoices) -> None:
        self._people = party.people
        self._pairs = pairs
        self._choices = choices
        self._candidates = candidates(party)
        self._seats = self._candidates[: len(SEATS)]
        self._splits = line_ups(party.people, party.family) if len(party.people) > len(SEATS) else []
        self._split = 0
        self._teamed_up = False  # two people, against the computer
        self._starter: int | None = None

    @property
    def in_sides(self) -> bool:
        return bool(self._splits) and not self._choices.rulebook

    @property
    def _both_on_the_left(self) -> bool:
        return self._teamed_up and not self._choices.rulebook

    @property
    def line_up(self) -> list[Member]:
        if self.in_sides:
            return self._splits[self._split]
        return together(self._people, self._seats[1]) if self._both_on_the_left else self._seats

    @property
    def starter(self) -> int:
        return youngest(self.line_up) if self._starter is None else self._starter

    def rows(self) -> list[Offer]:
        if not self.in_sides:
            left = [self._seat_row(0, "Left side")] if len(self._people) > 1 else []
            return [*left, self._seat_row(1, "Right side")]
        ways = [(index, f"{index + 1} of {len(self._splits)}") for index in range(len(self._splits))]
        row = field_stepper("Sides", "🤝", self, "_split", ways, _ABOUT_SIDES)
        return [replace(row, says=(word("Sides"),))]

    def _seat_row(self, seat: int, label: str) -> Offer:
        """In place of a member, None is both people."""
        both = self._both_on_the_left
        taken = self._people if both and seat else [self._seats[other(seat)]]
        names: list[tuple[Member | None, str]] = [
            (member, _label(member)) for member in self._candidates if member not in taken
        ]
        if not seat and len(self._people) == len(SEATS) and not self._choices.rulebook:
            names.insert(1, (None, recorded("Both of us")))
        now = None if both and not seat else self._seats[seat]
        return stepper(
            label, now.player.avatar if now else "🤝", names, now, partial(self._sit, seat), _ABOUT_SEAT
        )

    def _sit(self, seat: int, member: Member | None) -> None:
        if member:
            self._seats[seat] = member
            self._teamed_up = self._both_on_the_left and seat == 1
            return
        rival = next(each for each in (self._seats[1], *self._candidates) if each.player.computer)
        self._seats, self._teamed_up = [self._people[0], rival], True

    def starter_row(self) -> Offer:
        names = [(seat, self.line_up[seat].player.name) for seat in SEATS]
        choose = partial(setattr, self, "_starter")
        return stepper("Who is youngest?", "🎂", names, self.starter, choose, "The youngest player starts.")

    def help_rows(self) -> Iterator[Offer]:
        pairs, line_up = self._pairs, self.line_up
        if len(line_up) == len(SEATS):
            hand, set_hand = pairs.hand(line_up), partial(pairs.set_hand, line_up)
            yield stepper("Helping hand", HELPING_HAND, _HANDS, hand, set_hand, _ABOUT_HELP)
            return
        for member in self._people:
            name, step, set_step = (
                member.player.name,
                pairs.own_step(member),
                partial(pairs.set_own_step, member),
            )
            row = stepper(f"Help {name}", HELPING_HAND, _OWN_STEPS, step, set_step, _ABOUT_OWN_HELP)
            yield replace(row, says=(word(name), word("Helping hand"), word(row.value)))
