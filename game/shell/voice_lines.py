"""What the host says aloud outside the games."""

from collections.abc import Iterable, Iterator, Sequence

from game.engine.wording import Calls, word
from game.offers.advice import TAP_PHONE
from game.party.avatars import PLAIN_NAMES, SPARE
from game.party.players import COMPUTERS, PEOPLE
from game.rules.stickers.pages import PAGES
from game.rules.stickers.rewards import Earned
from game.shell.spoken_names import NAMES
from game.ui.words import DAYS

ANSWER_ON_PHONE = "Answer on your phone."
_FIND_YOURSELF = "Who are you? Find your picture."


class Call(Calls):
    WELL_PLAYED = "Well played!"
    WHO = "Who's playing? Pick your picture!"
    CHOOSE = "Choose a game!"
    LITTLE_ONE = "Little one! You get extra help."
    UNPLUGGED = "Oh! A pad is unplugged."
    PLUG_IN = "Plug your pad back in."
    FIND_YOURSELF = _FIND_YOURSELF
    MOVE_THE_HAND = (
        "Press left or right to find your picture.",
        "Find your picture, and click it.",
        _FIND_YOURSELF,
    )
    ANYBODY_ELSE = "Is anybody else playing? Come and join in!"
    WELCOME_BACK = "Welcome back!"
    NEW_PAD = "A new pad!"
    YOUR_NAME = "What's your name?"
    YOUR_TURN = "It's your turn."
    TAKE_THE_PAD = ("Take the pad.", "Take the mouse.")
    TAKE_THE_PADS = "Take a pad each."
    WINNER = "You're the winner!"
    WINNERS = "You're the winners!"
    NEW_STICKER = "A new sticker!"
    NEW_STICKERS = "New stickers!"
    NEW_HAT = "You've won a hat to wear!"
    NEW_AVATAR = "You've won a new face to play as!"
    NEW_CUBES = "You've won new cubes to play with!"
    NEW_STUDIO = "You've won a new studio! Your next show is here."
    ONE_MORE_STICKER = "One more sticker wins a prize!"
    TWO_MORE_STICKERS = "Two more stickers win a prize!"
    TIME_TO_STOP = "That was the last game. Time to say goodnight."
    GOODNIGHT = "Goodnight! Your stickers will be here tomorrow."
    ASLEEP = "The game is asleep. See you tomorrow!"
    WHAT_NEXT = ("Press up or down to choose.", "What next?", "What next?")
    OOPS = "Oops! We tripped over. It was not your fault."
    OFFER_BADGE = (
        "Are you little? Press the top button to get the chick.",
        "Are you little? Click the chick.",
        "Are you little? Tap the chick.",
    )
    NOBODY_AGREED = "Nobody said yes, so nothing changes."
    IS_THAT_OK = (
        "Is that okay? For yes, press the bottom button. For no, press the right button.",
        "Is that okay? Click yes or no.",
        "Is that okay? Tap yes or no.",
    )
    HOLD_FOR_YES = (
        "For no, press the bottom button. For yes, hold the top button.",
        "For no, click the first row. For yes, press on the second row, and keep holding.",
        ANSWER_ON_PHONE,
    )
    WAIT_FOR_YES = (
        "For no, press the bottom button. For yes, press the top button and wait.",
        "For no, click the first row. For yes, click the second row and wait.",
        ANSWER_ON_PHONE,
    )
    LOOK_WHO = "Look who's on the cubes!"
    FRAME_IT = "Move the square onto the face."
    ASK_A_GROWN_UP = "Ask a grown-up first."
    LAST_GAME = "This is the last game!"
    SCAN = "Point your phone's camera at the square."
    WAKE_PHONE = "Wake up your phone."
    PRESS_READY = ("Press the bottom button when you're ready.", "Click ready when you're ready.", TAP_PHONE)
    PRESS_PLAY = ("Press the bottom button to play.", "Click to play.", TAP_PHONE)
    PRESS_CLAIM = (
        "Find your picture, then press the bottom button.",
        "Find your picture, and click it.",
        _FIND_YOURSELF,
    )


_NUMBERS = ("none", "one", "two", "three", "four", "five")
# Tonight's tally, by the leader's wins and then the other side's. A higher one is only shown.
TALLIES = {
    (most, fewest): (
        f"{_NUMBERS[most]} to {_NUMBERS[fewest]}!" if most > fewest else f"{_NUMBERS[most]} all!"
    ).capitalize()
    for most in range(1, len(_NUMBERS))
    for fewest in range(most + 1)
}


def your_turn(*names: str) -> tuple[str, ...]:
    """Each name is a line of its own, so the rest is still said where no voice can say it."""
    return *map(word, names), Call.YOUR_TURN


def you_win(names: Sequence[str]) -> tuple[str, ...]:
    return *map(word, names), Call.WINNER if len(names) == 1 else Call.WINNERS


def shell_lines(titles: Iterable[str]) -> Iterator[str]:
    """What is said from data, given the games' titles. `tools/voice/lines.py` finds the rest."""
    for title in titles:
        yield from (word(title), word(f"Continue {title}"))
    yield from (word(player.name) for player in (*PEOPLE, *COMPUTERS))
    yield from TALLIES.values()
    earned = Earned(tuple(reward for page in PAGES for reward in page.rewards)).avatars
    yield from map(word, (*NAMES, *PLAIN_NAMES, *SPARE.values(), *(each.name for each in earned), *DAYS))
