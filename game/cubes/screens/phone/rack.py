"""A seat's own side, cube and cards as a phone shows them. Each is made from that seat's view alone."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from game.cubes.screens.table.marks import HAMMER, LOCK, SHIELD
from game.party.players import Member
from game.phones.view import Choice, Group, Style
from game.resources.pictures import Character
from game.rules.cubes.grid import FACES, SIZE, SLOTS, mirror, other
from game.rules.cubes.shields import best_run
from game.rules.cubes.view import View
from game.ui.cube_art import SECRET
from game.ui.palette import CREAM, NIGHT, SIDES

ALIKE, FINGER = "✨", "👇"

Characters = Sequence[Character]
Tap = Callable[[int], object]


def _pictured(
    character: Character, tap: Callable[[], object] | None = None, chosen: bool = False, badge: str = ""
) -> Choice:
    return Choice(character.name or "Picture", character.picture, tap, chosen, character.colour, badge)


def badges(seen: View, aimed: int | None = None, face: int | None = None) -> dict[int, str]:
    """A slot has one at most. It says why not, or what it costs, or else what it is part of.

    `face` is None unless this seat is pushing.
    """
    board, seat = seen.board, seen.seat
    shield, found = board.shields[seat], dict[int, str]()
    if best := best_run(board.sides[seat], seat, shield):
        found |= dict.fromkeys(best.slots, ALIKE)
        if len(best.slots) == SIZE:
            return dict.fromkeys(best.slots, "⭐")
    found |= dict.fromkeys(shield or (), SHIELD)
    if face is None:
        return found
    found |= {s: HAMMER for s in SLOTS if board.needs_hammer(seat, s, face if s == aimed else None)}
    locks = seen.locks
    if aimed is not None and (lock := board.locks(seat, face).get(aimed)):
        locks[aimed] = lock
    return found | dict.fromkeys(locks, LOCK)


def side(
    seen: View,
    characters: Characters,
    marks: Mapping[int, str],
    aimed: int | None,
    tap: Tap | None,
    look_at: int | None = None,
    lit: Collection[int] = (),
) -> Group:
    """It draws the eye to `look_at`, or else to the slot that was pushed last.

    If any slots are lit, only those can be tapped.
    """
    changed = seen.board.last_slots[other(seen.board.turn)] if look_at is None else look_at
    choices = []
    for slot in (mirror(place, seen.seat) for place in SLOTS):
        shown, badge = seen.board.sides[seen.seat][slot], marks.get(slot, "")
        here = partial(tap, slot) if tap and (slot in lit or not lit) else None
        if shown is None:
            choice = Choice("Gap", "", here, slot == aimed, NIGHT, badge)
        else:
            choice = _pictured(characters[shown], here, slot == aimed, badge)
        marked = slot == changed or slot in lit
        choices.append(replace(choice, changed=slot == changed, lit=slot in lit) if marked else choice)
    return Group(Style.GRID, choices)


def cube(seen: View, characters: Characters, face: int | None, tap: Tap | None) -> Group:
    """It is blank unless this seat holds it: in the other hand it would tell of the far side."""
    board = seen.board
    if face is None or board.held is None or board.turn != seen.seat:
        return Group(Style.STRIP, [_pictured(SECRET)] * len(FACES))
    faces = [
        _pictured(characters[shown], partial(tap, each) if tap else None, each == face)
        for each, shown in enumerate(board.held)
    ]
    return Group(Style.STRIP, faces)


def cards(seen: View, characters: Characters) -> list[Group]:
    """There are none while this seat does not know its own."""
    own = seen.cards[seen.seat]
    return [Group(Style.CARDS, [_pictured(characters[each]) for each in own], "Your cards")] if own else []


def tally(seen: View, seats: Sequence[Member]) -> list[Group]:
    """It counts both players' stars in a tournament, and this seat's hammers."""
    counts = [
        Choice(str(score), member.player.avatar, colour=colour, badge="⭐")
        for score, member, colour in zip(seen.scores, seats, SIDES, strict=True)
        if seen.target > 1
    ]
    if seen.board.house.hammers:
        counts.append(Choice(str(seen.board.hammers(seen.seat)), HAMMER, colour=CREAM))
    return [Group(Style.TALLY, counts)] if counts else []
