"""How to play Top Trumps Match."""

from game.engine.input.actions import Button
from game.shell.playing.how_to_play import Page
from game.ui.prompts import CROSS

PAGES = (
    Page("Line up five", ["🦊"] * 5, "Get five alike on your side: across, down or corner to corner."),
    Page(
        "Turn, aim, push",
        [(Button.LB, Button.RB), "🔄", CROSS, "🎯", Button.SOUTH, "👉"],
        "Turn your cube to the picture you want. Choose a slot. Push it in!",
    ),
    Page(
        "Catch!",
        ["👉", "🎲", "🫴", "🔒"],
        "The old cube falls out for the other player. The cube that just went in is locked for a turn.",
    ),
    Page(
        "Snatch the Match",
        ["🦊", "🃏", "😮", "🏆"],
        "Made five? Call MATCH! But if your picture is on the other player's card, they snatch the win.",
    ),
    Page(
        "Tournament",
        [Button.WEST, "🙈", "🃏", "⭐", "⭐"],
        "Peek at your own cards. A line scores 1 star, or 2 if it is on your card. A snatch scores 2.",
    ),
    Page(
        "Sticky time",
        ["🍯", "🐸", "🐸", "🐸", "🐸", "🔒"],
        "After 20 pushes, four alike cannot be pushed out, and you cannot use the same slot twice running.",
    ),
)
