"""Getting past the results' ceremony, and albums to begin from."""

from game.rules.stickers.pages import PAGES
from game.shell.playing.results import Results


def see_results(rig):
    """Waits until they ask what next."""
    rig.until(lambda: isinstance(rig.top, Results) and rig.top.asks_what_next, 600)
    return rig.top


def page(key):
    return next(each for each in PAGES if each.key == key)


def win_earlier(couch, stickers):
    """They are kept as on an earlier evening, so no results show them."""
    couch.stickers.keep(stickers)


def win_tonight(couch, stickers):
    couch.tonight.add_winnings(couch.stickers.keep(stickers))
