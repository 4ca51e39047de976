"""A puzzle on a phone: the near side, with each cube's far picture on its corner."""

from functools import partial

from game.cubes.screens.puzzle.coach import LOCK_TIPS
from game.cubes.screens.puzzle.show import NEAR, PuzzleShow
from game.cubes.screens.puzzle.stars import STAR
from game.cubes.screens.puzzle.turn import PuzzleTurn
from game.cubes.screens.table.aim import Aim
from game.cubes.screens.table.table import Table
from game.engine.input.actions import Via
from game.engine.wording import worded_for
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.phones.view import Choice, Group, Style
from game.rules.cubes.grid import SLOTS
from game.rules.puzzles.board import FACES


def page(
    table: Table, aim: Aim, show: PuzzleShow, turn: PuzzleTurn, active: bool
) -> tuple[Heading, list[Entry]]:
    """Only the `active` phone's rack can be tapped. A hint lights its slot, or else the gaps in its line."""
    board, characters, tip = show.attempt.board, table.stage.characters, turn.tip if active else None
    aimed = aim.slots[NEAR] if active and aim.placed else None
    lit = () if not (tip and tip.plan) else (tip.push.slot,) if tip.push else tip.plan.gaps

    def cube(slot: int) -> Choice:
        near, lock = characters[board.near[slot]], board.lock(slot)
        badge = LOCK_TIPS[lock].picture if lock else characters[board.far[slot]].picture
        tap = partial(turn.aim_or_push, slot) if active else None
        return Choice(
            near.name or "Picture", near.picture, tap, slot == aimed, near.colour, badge, lit=slot in lit
        )

    def held(face: int) -> Choice:
        shown, tap = characters[board.held[face]], partial(turn.turn_to, face) if active else None
        return Choice(shown.name or "Picture", shown.picture, tap, face == aim.face, shown.colour)

    rack: list[Entry] = [Group(Style.GRID, [*map(cube, SLOTS)]), Group(Style.STRIP, [*map(held, FACES)])]
    if not (turn.attempt.board.five or show.timeline.skippable):
        rack.append(Offer("Push", "👉", None if aimed is None else turn.push, via=Via.PHONE, sound=""))
    if board.five:
        return Heading("Solved!", STAR, STAR * show.attempt.stars, says=()), rack
    if not active:
        pusher = table.name(turn.pusher_in(show.attempt))
        return Heading(f"{pusher}'s push", "👀", "Look at the TV.", says=()), rack
    picture, note = (
        (tip.picture, worded_for(Via.PHONE, tip.words)) if tip else ("🎯", "Tap a cube, then push.")
    )
    return Heading("Your push!", picture, note, says=()), rack
