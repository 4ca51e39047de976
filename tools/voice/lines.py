"""Every line that the game has a clip for."""

from game.cubes.screens.pages import PAGES
from game.cubes.screens.tutorial import Step
from game.match_game.decks import built_in_decks
from game.match_game.screens.layout import TEAM_NAMES
from game.match_game.screens.pages import ALL_PAGES
from game.match_game.voice_lines import but_not, often_barred, reading
from game.party.players import COMPUTERS, PEOPLE
from game.shell.voice_lines import Call, winner, your_turn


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
