"""The six rivals who keep the gates of the journey, and what beating each earns."""

from dataclasses import dataclass
from random import Random

from game.cubes.computer import habits
from game.cubes.computer.by_habit import choose_by_habit
from game.cubes.flow import Options, State
from game.engine.wording import Calls
from game.party.players import COMPUTERS, Player
from game.registration import Medal
from game.rules.cubes.helping_hand import LITTLE_ONES_STEP, HelpingHand
from game.rules.cubes.match import Match
from game.rules.cubes.scoring import Outcome
from game.rules.cubes.view import View

TRAVELLER, RIVAL = 0, 1  # the seats


class RivalCall(Calls):
    PRIZES = "You win a medal, and a new hat!"
    ANOTHER_GO = "Would you like another go?"


@dataclass(frozen=True)
class Remark:
    face: str
    words: str


@dataclass(frozen=True)
class Sign:
    """A habit as a picture of the rack: the slots to watch, and an example of each side's pushes."""

    line: tuple[int, ...]
    theirs: tuple[int, ...]
    yours: tuple[int, ...]
    tool: str = ""  # what the travellers push with, if it is more than a cube


@dataclass(frozen=True)
class Rival:
    player: Player
    stage: str  # its key
    hat: str
    boast: str  # spoken after its name
    habit: habits.Habit
    slips: float  # the share of its pushes in which it thinks about one slot alone
    tip: str  # all that a child is told of the habit
    sign: Sign
    true_to_habit: Remark
    caught_out: Remark
    secret_sides: bool = False

    @property
    def medal(self) -> Medal:
        """Its key is the one that released files have."""
        return Medal(f"ladder/{self.player.id}", self.player.avatar, self.hat)

    def push(self, view: View, rng: Random) -> tuple[int, int]:
        return choose_by_habit(view, rng, self.habit, self.slips)

    def remark_on(self, before: Match, after: Match) -> Remark | None:
        """There is none for a push that ends the match."""
        if after.line or after.needs_remix:
            return None
        if before.turn == RIVAL:
            return self.true_to_habit if self.habit.is_shown_by(before.board, after.board) else None
        return self.caught_out if self.habit.is_used_by(before.board, after.board) else None

    @property
    def lines(self) -> tuple[str, ...]:
        return self.boast, self.tip, self.true_to_habit.words, self.caught_out.words

    def options(self, little_one: bool) -> Options:
        plain = Options(starter=TRAVELLER, little_ones=(little_one, False), secret_sides=self.secret_sides)
        return plain.helped(HelpingHand(TRAVELLER, LITTLE_ONES_STEP if little_one else 0))


def is_own_win(state: State) -> bool:
    """Whether the travellers won with a five that they pushed home themselves, or by a snatch."""
    if state.winners != (TRAVELLER,) or state.result is None:
        return False
    pushed_last = state.match.turn == RIVAL
    return pushed_last or state.result.outcome is Outcome.SNATCH


_NAMED = {player.name: player for player in COMPUTERS}
RIVALS = (
    Rival(
        _NAMED["Shelly"],
        "built-in/jungle",
        "🧢",
        "Slow and sleepy.",
        habits.KeepsToTheBottomRow(),
        slips=0.35,
        tip="Shelly keeps to the bottom row. Push there, and she hides in her shell!",
        sign=Sign(habits.BOTTOM_ROW, theirs=(20, 21, 22), yours=(24,)),
        true_to_habit=Remark("😌", "Plod, plod, along the bottom row."),
        caught_out=Remark("🫣", "Eek! Shelly hides in her shell!"),
    ),
    Rival(
        _NAMED["Bolt"],
        "built-in/space",
        "⛑️",
        "Keen, but a bit rusty.",
        habits.SparesSomeRuns(habits.is_a_column),
        slips=0.55,
        tip="Bolt never blocks a column. Build yours from top to bottom!",
        sign=Sign(habits.COLUMNS[1], theirs=(), yours=habits.COLUMNS[1]),
        true_to_habit=Remark("😎", "Beep! Bolt blocks all but columns."),
        caught_out=Remark("😵", "Creak! Bolt can't look up and down!"),
    ),
    Rival(
        _NAMED["Snowy"],
        "built-in/sweets",
        "👒",
        "As cool as ice.",
        habits.HoardsHammers(),
        slips=0.28,
        tip="Snowy hoards her hammers. Spend yours on her shield, and she starts to melt!",
        sign=Sign(habits.ROWS[2], theirs=(10, 11, 12, 13), yours=(11, 13), tool="🔨"),
        true_to_habit=Remark("🤗", "Snowy hugs her lovely hammers."),
        caught_out=Remark("🫠", "Drip, drip! Snowy is melting!"),
    ),
    Rival(
        _NAMED["Inky"],
        "built-in/ocean",
        "🎓",
        "Eight arms, and lots of tricks.",
        habits.LovesDiagonals(),
        slips=0.24,
        tip="Inky loves diagonals, and never spoils one. Build from corner to corner!",
        sign=Sign(habits.DIAGONALS[0] + habits.DIAGONALS[1], theirs=(0, 6), yours=habits.DIAGONALS[1]),
        true_to_habit=Remark("😍", "Ooh! Inky loves a diagonal."),
        caught_out=Remark("🥹", "So pretty! Inky can't spoil that!"),
    ),
    Rival(
        _NAMED["Pixel"],
        "built-in/space",
        "🎩",
        "Quick and clever.",
        habits.SparesSomeRuns(habits.has_no_three_touching),
        slips=0.12,
        tip="Pixel only spots three that touch. Leave a gap in the middle!",
        sign=Sign((10, 11, 13, 14), theirs=(), yours=(10, 11, 13, 14)),
        true_to_habit=Remark("😏", "Zap! Pixel saw three that touch."),
        caught_out=Remark("🤔", "A gap! Pixel can't see your line!"),
    ),
    Rival(
        _NAMED["Hoot"],
        "built-in/jungle",
        "👑",
        "The wisest of them all.",
        habits.PecksAtOneLine(),
        slips=0,
        tip="Hoot keeps pecking at one line. Watch where, and spoil it!",
        sign=Sign(habits.ROWS[1], theirs=(5, 8, 9), yours=(6,)),
        true_to_habit=Remark("🧐", "Peck, peck! Watch where Hoot pushes."),
        caught_out=Remark("😲", "Too-whoo! You found Hoot's line!"),
        secret_sides=True,
    ),
)
MEDALS = tuple(rival.medal for rival in RIVALS)
