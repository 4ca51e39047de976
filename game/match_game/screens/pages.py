"""How to play The Match Game."""

from game.engine.input.actions import Button
from game.match_game.flow import Mode, Options, Way
from game.rules.match_game import FULL_GAME, SHORT_GAME
from game.shell.playing.how_to_play import Page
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
_TEAM_SCORING = {
    target: Page(
        "Match your team",
        ("🍎", "🍎", "🍌", "➡️", "🔟"),
        f"Two alike on your team score 10. All three score 20. First to {target} wins.",
    )
    for target in (FULL_GAME, SHORT_GAME)
}
_SINGLES_SCORING = Page(
    "Win chips",
    ("🍎", "🍎", "🍌", "➡️", "💰"),
    "The biggest match collects. Everyone else pays each of them a chip. Most chips wins.",
)
_GOAL = Page(
    "Think alike", ("🦖", "🍎", "💖", "🍎", "🚀"), "Pick the answer that you think the others will pick."
)
_SECRET = Page(
    "It's a secret",
    ("🤫", "✋", "⏰"),
    "Nobody sees your answer until the boards turn. Get your hand up before Time's Up!",
)
ALL_PAGES = (_GOAL, *_WAYS.values(), _SECRET, *_TEAM_SCORING.values(), _SINGLES_SCORING)


def pages_for(options: Options) -> tuple[Page, ...]:
    team = _TEAM_SCORING.get(options.target, _TEAM_SCORING[FULL_GAME])
    return _GOAL, _WAYS[options.way], _SECRET, team if options.mode is Mode.TEAM else _SINGLES_SCORING
