"""How to play The Match Game."""

from game.engine.input.actions import CROSS, Button
from game.engine.wording import Wording
from game.match_game.flow import AnswerBy, Mode, Options
from game.match_game.voice_lines import CLICK_ANSWER, Call
from game.party.players import PHONE_PICTURE
from game.rules.match_game.panel import MEDALS_AT
from game.rules.match_game.scoring import FULL_GAME, SHORT_GAME
from game.shell.playing.how_to_play import Page

_ANSWERING = {
    AnswerBy.PICK: Page(
        "Arrow, then button",
        ("1️⃣", CROSS, "2️⃣", Button.SOUTH, "✋"),
        Wording(
            "Find your answer. Press the arrow of its box, then the button on its picture.",
            CLICK_ANSWER,
            Call.ON_PHONE,
        ),
    ),
    AnswerBy.WRITE: Page(
        "Write in turn",
        ("✏️", "🙈", "🔤"),
        "Write anything you like while the others look away. Spelling does not matter.",
    ),
    AnswerBy.PAPER: Page(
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
_ONE_PRESS = Page(
    "One press",
    ("🍎", Button.WEST, "🍌", Button.EAST),
    Wording("Press the button that your answer shows. Nobody sees which.", CLICK_ANSWER, Call.ON_PHONE),
)
_ON_A_PHONE = Page(
    "On your phone",
    (PHONE_PICTURE, "👆", "✏️", "✋"),
    "Your phone shows the question. Answer there, while the others answer too.",
)
_SHOW_PAGES = (
    Page(
        "Play together",
        ("🦖", "🍎", "💖", "🍎", "🚀"),
        "You are all one team. The host tells you how each round scores.",
    ),
    _ONE_PRESS,
    Page("Win stars", ("⭐", "➡️", "❤️"), "Points win stars. Each star is one more heart for The Big Match."),
    Page(
        "The Big Match",
        ("💡", "💡", "💡", "🏆"),
        "A match lights a lamp, and a miss costs a heart. Light every lamp to win!",
    ),
)
_PANEL_PAGES = (
    Page(
        "Match the panel",
        ("🦖", "🍎", "💖", "🍎", "🤖"),
        "Score a point for each panellist who picks what you pick.",
    ),
    _ONE_PRESS,
    Page(
        "Mind their tastes",
        ("🦉", "❤️", "🐕", "🎲"),
        "Each desk shows what its panellist loves to pick. A dice means they might pick anything.",
    ),
    Page(
        "Win a medal",
        ("🥉", "🥈", "🥇"),
        "Medals come at {}, {} and {} points. The last two questions count double.".format(*MEDALS_AT),
    ),
)
ALL_PAGES = (
    *_SHOW_PAGES,
    *_PANEL_PAGES,
    _GOAL,
    *_ANSWERING.values(),
    _ON_A_PHONE,
    _SECRET,
    *_TEAM_SCORING.values(),
    _SINGLES_SCORING,
)


def pages_for(options: Options) -> tuple[Page, ...]:
    """The second page says how to answer. Phones have their own, beside it or in its place."""
    printed = (_GOAL, _ANSWERING[options.answer_by], _SECRET)
    goal, answering, *rest = {
        Mode.SHOW: _SHOW_PAGES,
        Mode.PANEL: _PANEL_PAGES,
        Mode.TEAM: (*printed, _TEAM_SCORING.get(options.target, _TEAM_SCORING[FULL_GAME])),
        Mode.SINGLES: (*printed, _SINGLES_SCORING),
    }[options.mode]
    phones = [seat.own_board for seat in options.seats if not seat.computer]
    if not any(phones):
        return goal, answering, *rest
    return (goal, _ON_A_PHONE, *rest) if all(phones) else (goal, answering, _ON_A_PHONE, *rest)
