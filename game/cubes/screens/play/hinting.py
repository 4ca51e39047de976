"""A hint as a player gets it: a spotlight on its reason, and a question for them to answer."""

from game.cubes.computer import Hint, Reason
from game.cubes.screens.table.marks import HINT
from game.cubes.screens.table.spotlight import Spotlight
from game.cubes.stages import Stage
from game.engine.wording import Calls, word


class HintCall(Calls):
    ONE = "Start a line! Where does this one go?"
    TWO = "Two alike! Where does this one go?"
    THREE = "Three alike! Where does this one go?"
    FOUR = "Four alike! Where does this one go?"
    BLOCK = "They have four! Where can you stop them?"
    SNATCH = "It's on your card! Finish it, and snatch it."
    NOTHING_BETTER = "Nothing matches! Try the light bulb."
    HERE = "Try pushing here!"
    ON_PHONE = "There's a hint on your phone."
    NONE_LEFT = "No hints left. You can do it!"
    HOW = (
        "For a hint, press the top button.",
        "For a hint, click the light bulb.",
        "For a hint, tap the light bulb.",
    )


_BY_CUBES_ALIKE = {1: HintCall.ONE, 2: HintCall.TWO, 3: HintCall.THREE, 4: HintCall.FOUR}
_OTHER_REASONS = {
    Reason.BLOCK: HintCall.BLOCK,
    Reason.SNATCH: HintCall.SNATCH,
    Reason.NOTHING_BETTER: HintCall.NOTHING_BETTER,
}


def spotlight_for(hint: Hint) -> Spotlight:
    words = _OTHER_REASONS.get(hint.reason) or _BY_CUBES_ALIKE[len(hint.run.slots)]
    return Spotlight(hint.side, hint.run, hint.slot, HINT, words)


def hint_lines(hint: Spotlight, stage: Stage) -> list[str]:
    """The character's name is a clip of its own, so that the reasons need few."""
    name = stage.characters[hint.run.character].name
    return [word(name), hint.words] if name and hint.words != HintCall.NOTHING_BETTER else [hint.words]
