"""What the host says aloud at the cubes."""

from enum import StrEnum


class Call(StrEnum):
    MATCH = "Match!"
    SNATCH = "Snatch! Snatch the match!"
    STICKY = "Sticky time! Four alike are stuck fast."
    REMIX = "Remix! Nobody made five. Here come new cubes!"
    CORNER = "Push out the corner cube. Then line up five alike!"
    SAFE = "Safe! No snatch this time."
    LOOK_AWAY = "Look away! Shut your eyes."
    LOOK_NOW = "You can look now."
    UNDO = "Somebody would like to take a push back."
    PRESS_CORNER = "Press the bottom button to push out the corner cube."
    PRESS_PUSH = "Press the bottom button to push. For a hint, press the top button."
    PRESS_MATCH = "Press the bottom button to call match!"
    PRESS_PEEK = "Press the bottom button to see your cards."
    HOLD_PEEK = "Hold the bottom button to see your cards."


MENU_WORDS = (
    *("Learn to play", "Game", "Single game", "Open cards", "Left side", "Right side", "Who is youngest?"),
    *("Choose a stage", "Rulebook", "Play here!", "Copy this stage", "Copied!", "No copy was made"),
    *("Stages to mend", "Your stage needs mending"),
)
