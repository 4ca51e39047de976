"""What is said aloud in the book."""

from collections.abc import Iterable, Iterator

from game.engine.wording import Calls, word
from game.registration import Game
from game.rules.stickers.pages import PAGES
from game.shell.award_cards import award_kinds


class BookCall(Calls):
    STILL_TO_FIND = "Still to find!"
    NEW = "That's new!"
    WON = "You've won that!"
    ONE_MORE = "One more sticker to win it!"
    TWO_MORE = "Two more stickers to win it!"
    THREE_MORE = "Three more stickers to win it!"
    MANY_MORE = "Fill the dots to win it!"
    FULL = "This page is full!"
    NO_EXTRAS = "Match a picture that is on no page, and it goes here!"
    NO_PLAYERS = "Finish a game, and your name goes here!"
    NO_PAIRS = "Play together, and your scores go here!"


def how_far(to_go: int) -> str:
    """Says how many stickers a reward still needs."""
    near = (BookCall.WON, BookCall.ONE_MORE, BookCall.TWO_MORE, BookCall.THREE_MORE)
    return near[max(0, to_go)] if to_go < len(near) else BookCall.MANY_MORE


def book_lines(games: Iterable[Game[object]]) -> Iterator[str]:
    """Yields what is said from data."""
    yield from (word(kind.title) for kind in award_kinds(games).values())
    for page in PAGES:
        yield from map(word, (page.title, *(sticker.name for sticker in page.stickers)))
