"""Which line of a side is the best, and whether it wears the shield."""

from game.rules.cubes.grid import LINES, SEATS, Run, Side, mirror, runs_on

PUSHES_BEFORE_SHIELDED_THREES = 15

Shield = tuple[int, ...] | None
"""The five slots that it covers, as one of LINES."""

# Rows, columns and diagonals in the order in which each seat sees them.
_ORDER = tuple(
    {tuple(sorted(mirror(slot, seat) for slot in line)): place for place, line in enumerate(LINES)}
    for seat in SEATS
)


def best_run(side: Side, seat: int, shield: Shield = None) -> Run | None:
    """Finds the most alike, from three up. A tie goes to the shielded line, or else to the first."""
    return min(
        runs_on(side),
        key=lambda run: (-len(run.slots), run.line != shield, _ORDER[seat][run.line]),
        default=None,
    )


def shield_on(side: Side, seat: int, before: Shield, pushes: int) -> Shield:
    """Returns where the shield is once `pushes` have been made."""
    run = best_run(side, seat, before)
    return (
        run.line if run and len(run.slots) >= (3 if pushes >= PUSHES_BEFORE_SHIELDED_THREES else 4) else None
    )
