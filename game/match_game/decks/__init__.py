"""Decks of questions for The Match Game, read into plain values with no display."""

from game.match_game.decks.adding import Dropped, add_deck, read_dropped, with_columns
from game.match_game.decks.confirmed import Confirmed, remember, remembered
from game.match_game.decks.deck import FORMAT_LINE, SUFFIXES, Columns, Deck, DeckError, Doubt, Role, Sample
from game.match_game.decks.library import built_in_decks, family_decks
from game.match_game.decks.reader import read_deck
from game.match_game.decks.template import write_template

__all__ = [
    "FORMAT_LINE",
    "SUFFIXES",
    "Columns",
    "Confirmed",
    "Deck",
    "DeckError",
    "Doubt",
    "Dropped",
    "Role",
    "Sample",
    "add_deck",
    "built_in_decks",
    "family_decks",
    "read_deck",
    "read_dropped",
    "remember",
    "remembered",
    "with_columns",
    "write_template",
]
