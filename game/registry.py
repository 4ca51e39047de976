"""The games, in the order that they are offered. No other file names them all."""

from game.cubes.registration import CUBES
from game.match_game.registration import MATCH_GAME

GAMES = [CUBES, MATCH_GAME]
