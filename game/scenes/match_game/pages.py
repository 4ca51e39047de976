"""How to play The Match Game."""

from game.engine.actions import Button
from game.flow.match_game import Mode, Options, Way
from game.scenes.how_to_play import Page
from game.ui.prompts import CROSS

_WAYS = {
    Way.PICK: Page(
        "Arrow, then button",
        ("1️⃣", CROSS, "2️⃣", Button.SOUTH, "✋"),
        "Find your answer. Press the arrow of its box, then the button on its picture.",
    ),
    Way.WRITE: Page(
        "Write in turn",
        ("✏️", "🙈", "🔤"),
        "Write anything you like while the others look away. Spelling does not matter.",
    ),
    Way.PAPER: Page(
        "Write on paper",
        ("📝", "✋", "🔗"),
        "Write in secret. Show your papers together, then mark who matched.",
    ),
}


def pages_for(options: Options) -> tuple[Page, ...]:
    if options.mode is Mode.TEAM:
        words = f"Two alike on your team score 10. All three score 20. First to {options.target} wins."
        scoring = Page("Match your team", ("🍎", "🍎", "🍌", "➡️", "🔟"), words)
    else:
        words = "The biggest match collects. Everyone else pays each of them a chip. Most chips wins."
        scoring = Page("Win chips", ("🍎", "🍎", "🍌", "➡️", "💰"), words)
    return (
        Page(
            "Think alike",
            ("🦖", "🍎", "💖", "🍎", "🚀"),
            "Pick the answer that you think the others will pick.",
        ),
        _WAYS[options.way],
        Page(
            "It's a secret",
            ("🤫", "✋", "⏰"),
            "Nobody sees your answer until the boards turn. Get your hand up before Time's Up!",
        ),
        scoring,
    )
