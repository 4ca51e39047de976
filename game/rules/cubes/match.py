"""One match, from the opening push to a line or a remix."""

from dataclasses import dataclass, replace

from game.rules.cubes.board import PUSHES_BEFORE_REMIX, Board, HouseRules, Lock
from game.rules.cubes.errors import NoSuchFace, NoSuchSlot, NotNow, NotYourTurn, SlotLocked
from game.rules.cubes.grid import (
    FACES,
    SIZE,
    SLOTS,
    Cube,
    Placed,
    Run,
    Side,
    as_seen_by,
    completes_line,
    mirror,
    opposite,
    other,
    runs_on,
)
from game.rules.cubes.shields import Shield

Cards = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Line:
    """Five alike on `seat`'s side. When one push makes several, `slots` holds them all."""

    seat: int
    character: int
    slots: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Match:
    grid: tuple[Placed | None, ...]
    cards: tuple[Cards, Cards]
    starter: int
    turn: int
    house: HouseRules
    held: Cube | None = None
    pushes: int = 0
    last_slots: tuple[int | None, int | None] = (None, None)
    line: Line | None = None
    shields: tuple[Shield, Shield] = (None, None)
    hammers_spent: tuple[int, int] = (0, 0)

    @property
    def corner(self) -> int:
        """It is the starter's own top left."""
        return mirror(0, self.starter)

    @property
    def board(self) -> Board:
        sides = (self.side(0), self.side(1))
        return Board(
            sides,
            self.held,
            self.turn,
            self.pushes,
            self.last_slots,
            self.house,
            self.shields,
            self.hammers_spent,
        )

    @property
    def needs_remix(self) -> bool:
        """At most seven slots are ever locked, so only its length can bring a match to a remix."""
        return self.house.remix and not self.line and self.pushes >= PUSHES_BEFORE_REMIX

    def side(self, seat: int) -> Side:
        """Returns `seat`'s side, by slot."""
        return tuple([placed.cube[placed.front ^ seat] if placed else None for placed in self.grid])

    def shows(self, seat: int) -> Side:
        """Returns `seat`'s side in reading order from that seat."""
        return as_seen_by(self.side(seat), seat)

    def runs(self, seat: int) -> tuple[Run, ...]:
        return runs_on(self.side(seat))

    def locks(self, seat: int, face: int | None = None) -> dict[int, Lock]:
        return self.board.locks(seat, face)

    def legal_pushes(self) -> list[tuple[int, int]]:
        return [] if self.line or self.needs_remix else self.board.legal_pushes()


def open_match(match: Match, seat: int) -> Match:
    """The starter pushes out their top left cube, and the other player picks it up."""
    corner = match.grid[match.corner]
    if corner is None or match.pushes:
        raise NotNow("The corner has been pushed out already.")
    if seat != match.starter:
        raise NotYourTurn("The other player starts.")
    return replace(match, grid=_put(match, match.corner, None), held=corner.cube, turn=other(seat))


def push(match: Match, seat: int, slot: int, face: int) -> Match:
    """Push the held cube into `slot` with `face` towards the pusher."""
    if match.held is None or match.line or match.needs_remix:
        raise NotNow("There is no cube to push now.")
    if seat != match.turn:
        raise NotYourTurn("The other player holds the cube.")
    if slot not in SLOTS:
        raise NoSuchSlot(f"The grid has no slot {slot!r}.")
    if face not in FACES:
        raise NoSuchFace(f"A cube has no face {face!r}.")
    board = match.board
    if lock := board.locks(seat, face).get(slot):
        raise SlotLocked(slot, lock)
    placed = Placed(match.held, opposite(face) if seat else face)
    fallen, after = match.grid[slot], board.after(slot, face)
    return replace(
        match,
        grid=_put(match, slot, placed),
        held=fallen.cube if fallen else None,
        turn=after.turn,
        pushes=after.pushes,
        last_slots=after.last_slots,
        shields=after.shields,
        hammers_spent=after.hammers_spent,
        line=_line_made(board, slot, placed),
    )


def _put(match: Match, slot: int, placed: Placed | None) -> tuple[Placed | None, ...]:
    return (*match.grid[:slot], placed, *match.grid[slot + 1 :])


def _line_made(before: Board, slot: int, placed: Placed) -> Line | None:
    # Every new line runs through the pushed cube, so lines on one side share a character and count once.
    # Lines of two characters can only lie on opposite sides, and then the pusher's counts.
    for seat in (before.turn, other(before.turn)):
        side, character = before.sides[seat], placed.shows(seat)
        if completes_line(side, slot, character):
            fives = runs_on((*side[:slot], character, *side[slot + 1 :]), at_least=SIZE)
            return Line(seat, character, tuple(sorted({each for run in fives for each in run.slots})))
    return None
