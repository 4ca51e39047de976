"""Every line that the game has a clip for."""

from game.content.decks import built_in_decks
from game.content.script import Call, but_not, often_barred, reading, winner, your_turn
from game.scenes.cubes.pages import PAGES
from game.scenes.cubes.tutorial import Step
from game.scenes.match_game.layout import TEAM_NAMES
from game.scenes.match_game.pages import ALL_PAGES
from game.scenes.party import COMPUTERS, PEOPLE


def all_lines() -> list[str]:
    questions = [question for deck in built_in_decks() for question in deck.questions]
    lines = {
        *map(str, Call),
        *(step.words for step in Step),
        *(page.words for page in (*PAGES, *ALL_PAGES)),
        *(winner(player.name) for player in (*PEOPLE, *COMPUTERS)),
        *(your_turn(player.name) for player in PEOPLE),
        *(winner(f"{team} team") for team in TEAM_NAMES),
        *map(reading, questions),
        *(but_not(word) for question in questions for word in often_barred(question)),
    }
    return sorted(lines)
