"""The six rivals whom one person plays in turn, and what beating each earns."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random

from game.cubes.computer import choose, choose_gently
from game.cubes.flow import Options
from game.engine.wording import Calls
from game.party.players import COMPUTERS, Player
from game.registration import Medal
from game.rules.cubes.helping_hand import LITTLE_ONES_STEP, HelpingHand
from game.rules.cubes.view import View

TRAVELLER, RIVAL = 0, 1  # the seats
HINTS = 3


class RivalCall(Calls):
    WELCOME = "Climb the ladder! Beat each rival to win a medal and a hat."
    WHO_NEXT = "Here is your next rival!"
    CHAMPION = "You beat them all! You're the champion!"
    LOCKED = "Not yet! Beat this rival first."
    PRIZES = "You win a medal, and a new hat!"
    ANOTHER_GO = "Would you like another go?"
    CHANGE_HAT = (
        "To change your hat, press the top button.",
        "To change your hat, click on it.",
        "You can change your hat on your phone.",
    )


@dataclass(frozen=True)
class Rival:
    player: Player
    stage: str  # its key
    hat: str
    boast: str  # spoken after its name
    slips: float = 0  # the share of its pushes that are gentler than easy
    secret_sides: bool = False

    @property
    def medal(self) -> Medal:
        return Medal(f"ladder/{self.player.id}", self.player.avatar, self.hat)

    def push(self, view: View, rng: Random) -> tuple[int, int]:
        return choose_gently(view, rng) if rng.random() < self.slips else choose(view, rng, self.player.level)

    def options(self, little_one: bool) -> Options:
        """Secret sides has no hammers to give a little one, so there the cursor helps."""
        plain = Options(starter=TRAVELLER, little_ones=(little_one, False), hints=HINTS)
        if self.secret_sides:
            return replace(plain, secret_sides=True, guided=TRAVELLER if little_one else None)
        return replace(plain, hammers=HelpingHand(TRAVELLER, LITTLE_ONES_STEP if little_one else 0).hammers)


_NAMED = {player.name: player for player in COMPUTERS}
RIVALS = (
    Rival(_NAMED["Shelly"], "built-in/jungle", "🧢", "Slow and sleepy.", slips=1),
    Rival(_NAMED["Bolt"], "built-in/space", "⛑️", "Keen, but a bit rusty."),
    Rival(_NAMED["Snowy"], "built-in/sweets", "👒", "As cool as ice.", slips=0.58),
    Rival(_NAMED["Inky"], "built-in/ocean", "🎓", "Eight arms, and lots of tricks.", slips=0.38),
    Rival(_NAMED["Pixel"], "built-in/space", "🎩", "Quick and clever.", slips=0.3),
    Rival(_NAMED["Hoot"], "built-in/jungle", "👑", "The wisest of them all.", secret_sides=True),
)
MEDALS = tuple(rival.medal for rival in RIVALS)


def next_place(medals: Collection[str]) -> int:
    """Finds the first rival not yet beaten, or else the last. Nobody beyond that one can be played."""
    return next((place for place, medal in enumerate(MEDALS) if medal.key not in medals), len(RIVALS) - 1)
