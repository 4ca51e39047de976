"""What a player's phone shows at each point of a game. Of the game it knows only that seat's view."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.cubes.flow import Phase, SeatView
from game.cubes.screens.phone import rack
from game.cubes.screens.table.aim import Aim
from game.cubes.screens.table.marks import HAMMER, HELPING_HAND, LOCK, lock_notice
from game.cubes.screens.table.spotlight import Spotlight
from game.cubes.screens.table.table import Table
from game.engine.input.actions import Via
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Act, Offer
from game.phones.view import Group
from game.rules.cubes.grid import other

_GOAL = "Line up five alike."


@dataclass(frozen=True)
class Page:
    title: str
    picture: str
    note: str = ""
    entries: Sequence[Entry] = ()
    waited_for: bool = False

    @property
    def heading(self) -> Heading:
        return Heading(self.title, self.picture, self.note, says=())


@dataclass(frozen=True)
class Taps:
    """What a tap on the rack does."""

    aim_at: Callable[[int], object]
    push: Act
    turn_to: Callable[[int], object] | None = None


def push_button(push: Act | None = None) -> Offer:
    """It keeps its place on the page even while it cannot be tapped."""
    return Offer("Push", "👉", push, via=Via.PHONE, sound="")


class Pages:
    def __init__(self, table: Table, aim: Aim) -> None:
        self._table = table
        self._characters = table.stage.characters
        self._aim = aim

    def during_a_push(self, seen: SeatView, pusher: int, slot: int) -> Page:
        title = "In it goes!" if pusher == seen.seat else f"{self._table.name(pusher)} pushes!"
        return Page(title, "👀", "Watch your cubes.", self.at_rest(seen, [push_button()], slot))

    def watching(self, seen: SeatView, offers: Sequence[Offer]) -> Page:
        if seen.to_choose:
            return Page("Look at the TV", "📺", entries=offers)
        return Page(
            "Look at the TV", "📺", "See what happens.", self.at_rest(seen, offers or [push_button()])
        )

    def during_a_peek(self, peeker: int, eyes_are_shut: bool) -> Page:
        note = f"{self._table.name(peeker)} peeks at their cards on the TV."
        return Page("Look away!", "🙈", note) if eyes_are_shut else Page("Wait a moment", "⏳", note)

    def choosing(self, seen: SeatView, offers: Sequence[Offer]) -> Page:
        tally = rack.tally(seen, self._table.seats)
        if seen.seat in seen.to_choose:
            side = rack.side(seen, self._characters, {}, None, None)
            entries: list[Entry] = [*([side] if self._table.edge_on else tally), *offers]  # or the TV has it
            return Page("Tap one pair", "🃏", "Keep your cards secret!", entries, waited_for=True)
        rival = self._table.name(other(seen.seat))
        return Page(f"Waiting for {rival}", "⏳", entries=[*tally, *rack.cards(seen, self._characters)])

    def resting(self, seen: SeatView) -> Page:
        """A team-mate has the turn."""
        name = self._table.name(seen.seat)
        title = f"{name} chooses your cards" if seen.to_choose else f"{name}'s turn"
        return Page(title, "⏳", "You are on the same side.", self.at_rest(seen, [push_button()]))

    def playing(self, seen: SeatView, offers: Sequence[Offer], taps: Taps) -> Page:
        if seen.seat != seen.to_act:
            rival, entries = self._table.name(other(seen.seat)), self.at_rest(seen, [push_button(), *offers])
            if seen.phase is Phase.CALLING:
                return Page(f"{rival} has five!", "⏳", "Now the cards decide.", entries)
            return Page(f"{rival}'s turn", "⏳", _GOAL, entries)
        if seen.phase is Phase.CALLING:
            return Page("Five in a line!", "⭐", "Tap MATCH!", self.at_rest(seen, offers), waited_for=True)
        return (
            self._opening(seen, offers, taps)
            if seen.phase is Phase.OPENING
            else self._pushing(seen, offers, taps)
        )

    def _opening(self, seen: SeatView, offers: Sequence[Offer], taps: Taps) -> Page:
        side = rack.side(seen, self._characters, {seen.corner: rack.FINGER}, seen.corner, None)
        side = replace(
            side, choices=[replace(each, tap=taps.push) if each.chosen else each for each in side.choices]
        )
        return Page("You start!", "👉", _GOAL, self._laid_out(seen, side, offers), waited_for=True)

    def _pushing(self, seen: SeatView, offers: Sequence[Offer], taps: Taps) -> Page:
        aim, aimed = self._aim, self._aimed(seen)
        if warning := aim.warning:
            side = rack.side(seen, self._characters, _marks(seen, warning), aimed, None)
            entries = self._laid_out(seen, side, offers, rack.cube(seen, self._characters, aim.face, None))
            return Page("Your push!", warning.emblem, warning.words, entries, waited_for=True)
        badges = rack.badges(seen, aimed, aim.face)
        push, notice = push_button(), aim.notice or self._advice()
        if aimed is not None:
            push = push_button(taps.push)
            if lock := seen.board.locks(seen.seat, aim.face).get(aimed):
                push, notice = push_button(), lock_notice(lock)
            elif badges.get(aimed) == HAMMER:
                last = seen.board.hammers(seen.seat) == 1
                push = replace(push, label="Hammer!", picture=HAMMER)
                notice = HAMMER, "This push uses your last hammer." if last else "This push uses a hammer."
        marks = _marks(seen, aim.hint) if aim.hint else {}
        if aimed is not None and badges.get(aimed) == HAMMER:
            marks[aimed] = HAMMER
        return Page("Your push!", *notice, self.aiming(seen, marks, [push, *offers], taps), waited_for=True)

    def _advice(self) -> tuple[str, str]:
        if hint := self._aim.hint:
            return hint.emblem, hint.words
        return (HELPING_HAND, "Tap a glowing cube.") if self._aim.lit else ("🎯", "Tap a cube, then push.")

    def at_rest(self, seen: SeatView, offers: Sequence[Offer], look_at: int | None = None) -> list[Entry]:
        """It is laid out as on this seat's turn, so that the rack stays where it is."""
        return self._laid_out(
            seen, rack.side(seen, self._characters, rack.badges(seen), None, None, look_at), offers
        )

    def aiming(
        self,
        seen: SeatView,
        marks: Mapping[int, str],
        offers: Sequence[Offer],
        taps: Taps,
        look_at: int | None = None,
    ) -> list[Entry]:
        """A first tap aims at a slot, and a second pushes."""
        aimed, face, lit = self._aimed(seen), self._aim.face, self._aim.lit
        tap = partial(_aim_or_push, taps, aimed)
        badges = rack.badges(seen, aimed, face)
        if lit:  # no other slot can be tapped, so none needs to say why not, or what it costs
            badges = {slot: it for slot, it in badges.items() if slot in lit or it not in (LOCK, HAMMER)}
        side = rack.side(seen, self._characters, {**badges, **marks}, aimed, tap, look_at, lit)
        return self._laid_out(seen, side, offers, rack.cube(seen, self._characters, face, taps.turn_to))

    def _aimed(self, seen: SeatView) -> int | None:
        return self._aim.slots[seen.seat] if self._aim.placed else None

    def _laid_out(
        self, seen: SeatView, side: Group, offers: Sequence[Offer], cube: Group | None = None
    ) -> list[Entry]:
        cube = cube or rack.cube(seen, self._characters, None, None)
        return [
            side,
            cube,
            *offers,
            *rack.tally(seen, self._table.seats),
            *rack.cards(seen, self._characters),
        ]


def _marks(seen: SeatView, spotlight: Spotlight) -> dict[int, str]:
    own = spotlight.run.slots if spotlight.side == seen.seat else ()
    return {**dict.fromkeys(own, rack.ALIKE), spotlight.slot: spotlight.emblem}


def _aim_or_push(taps: Taps, aimed: int | None, slot: int) -> None:
    taps.push() if slot == aimed else taps.aim_at(slot)
