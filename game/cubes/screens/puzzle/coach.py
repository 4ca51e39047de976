"""Help with a puzzle: the lesson of a new idea, and the hints. Each points at the rack itself."""

from dataclasses import dataclass

from game.cubes.journey.voice_lines import PuzzleCall
from game.cubes.screens.table.marks import HINT, LOCK
from game.cubes.voice_lines import Call
from game.engine.input.actions import Button
from game.rules.cubes.grid import Run
from game.rules.puzzles.board import Board, Lock, Push
from game.rules.puzzles.ideas import Idea
from game.rules.puzzles.puzzle import SPARE_PUSHES, Attempt
from game.rules.puzzles.solver import Plan, quickest_plans

UNDO, TURN, STUCK = "↩️", "🔄", "🔩"
_LED_THROUGH = (Idea.PUSH, Idea.TURN, Idea.FAR_SIDE, Idea.FETCH)  # the later lessons show only the line


@dataclass(frozen=True)
class Tip:
    picture: str
    words: str  # they are spoken too
    plan: Plan | None = None  # its line is framed
    push: Push | None = None  # a finger points at its slot
    button: Button | None = None  # the one that it asks for


LOCK_TIPS = {Lock.JUST_PUSHED: Tip(LOCK, Call.JUST_PUSHED), Lock.STUCK: Tip(STUCK, PuzzleCall.IS_STUCK)}
_GO_BACK = Tip(UNDO, PuzzleCall.UNDO, button=Button.WEST)


@dataclass(frozen=True)
class Sight:
    """All is dark but these slots of each side, and perhaps the hand."""

    tip: Tip
    near: tuple[int, ...] = ()
    far: tuple[int, ...] = ()
    hand: bool = False
    wanted: Run | None = None  # its character comes and goes in the gaps of its line
    crossed_out: bool = False  # and there is no such cube


def lesson(idea: Idea, board: Board) -> list[Sight]:
    plan = quickest_plans(board)[0]
    first, run = (plan.pushes[0].slot,), board.longest_run
    match idea:
        case Idea.PUSH:
            return [Sight(Tip("🖐️", PuzzleCall.FIVE_ALIKE), plan.line, hand=True, wanted=run)]
        case Idea.TURN:
            return [Sight(Tip(TURN, PuzzleCall.TWO_PICTURES), hand=True)]
        case Idea.FAR_SIDE:
            return [
                Sight(Tip("🫴", PuzzleCall.FALLS_OUT), first, first, hand=True),
                Sight(Tip("👀", PuzzleCall.FAR_SIDE), plan.line, first),
            ]
        case Idea.FETCH:
            return [Sight(Tip("🤔", PuzzleCall.NOT_IN_HAND), plan.line, hand=True, wanted=run)]
        case Idea.TRAP:
            return [Sight(Tip("⚠️", PuzzleCall.TRAP), run.line if run else (), wanted=run, crossed_out=True)]
        case Idea.STUCK:
            return [Sight(Tip(STUCK, PuzzleCall.STUCK), board.stuck, board.stuck)]


class Coach:
    """A first hint shows the line. The push itself is shown only to players who have had a go.

    Those who have lost par are first asked to undo, and helped on from where they are if they will not.
    """

    def __init__(self, teaches: Idea | None) -> None:
        self._leads = teaches in _LED_THROUGH
        self._shows_line = teaches is not None
        self._sent_back_at: int | None = None  # the pushes tried by then, until par is in reach again
        self.tip: Tip | None = None

    def look(self, attempt: Attempt, face: int) -> None:
        """Call it whenever the rack changes, or the held cube is turned."""
        plan = quickest_plans(attempt.board)[0]
        astray = _is_astray(attempt, plan)
        if not astray:
            self._sent_back_at = None
        if astray and (self._leads or (self._shows_line and self._sent_back_at in (None, attempt.tried))):
            self.tip, self._sent_back_at = _GO_BACK, attempt.tried
        elif self._leads and plan.character == attempt.board.held[1 - face]:
            self.tip = Tip(TURN, PuzzleCall.TURN, plan, button=Button.EAST)
        elif self._leads:
            self.tip = _the_push(attempt.board, plan)
        elif attempt.tried >= attempt.puzzle.par + SPARE_PUSHES and not self._shows_line:
            self.tip = Tip(HINT, PuzzleCall.OFFER_HINT, button=Button.NORTH)
        else:
            self.tip = Tip(HINT, PuzzleCall.THIS_LINE, plan) if self._shows_line else None

    def hint(self, attempt: Attempt) -> Tip:
        plan = quickest_plans(attempt.board)[0]
        if _is_astray(attempt, plan) and self._sent_back_at is None:
            self.tip, self._sent_back_at = _GO_BACK, attempt.tried
        elif self._leads or (self._shows_line and attempt.earns_a_full_hint):
            self.tip = _the_push(attempt.board, plan)
        else:
            self.tip = Tip(HINT, PuzzleCall.HAVE_A_GO if self._shows_line else PuzzleCall.THIS_LINE, plan)
        self._shows_line = True
        return self.tip

    def turned(self, attempt: Attempt, face: int) -> None:
        """Only a lesson has anything new to say to that."""
        if self._leads:
            self.look(attempt, face)


def _is_astray(attempt: Attempt, plan: Plan) -> bool:
    return attempt.pushes + len(plan.pushes) > attempt.puzzle.par


def _the_push(board: Board, plan: Plan) -> Tip:
    push = plan.pushes[0]
    frees_one = plan.character in (board.near[push.slot], board.far[push.slot])
    if plan.character not in board.held:
        words = PuzzleCall.FETCH if frees_one else PuzzleCall.WAIT_OUT_LOCK
    elif push.slot not in plan.gaps:
        words = PuzzleCall.WAIT_OUT_LOCK
    else:
        words = PuzzleCall.PUSH_FOR_NEXT if frees_one and len(plan.gaps) > 1 else PuzzleCall.PUSH_HERE
    return Tip("👉", words, plan, push)
