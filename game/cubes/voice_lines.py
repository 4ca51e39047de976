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
