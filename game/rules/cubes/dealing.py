"""A fresh grid and fresh cards."""

from random import Random

from game.rules.cubes.board import HouseRules
from game.rules.cubes.grid import CHARACTERS, FACES, SEATS, SLOTS, Cube, Placed, alike
from game.rules.cubes.match import Cards, Match

MOST_ALIKE_IN_A_LINE = 2
PAIRS_OFFERED = 3

Offers = tuple[tuple[Cards, ...], tuple[Cards, ...]]
"""By seat, the pairs of cards that a player chooses from."""


def deal(rng: Random, starter: int, house: HouseRules) -> Match:
    """Face 0 of every cube looks at seat 0."""
    grid = None
    while grid is None:
        grid = _lay_out(_make_cubes(rng), rng)
    a, b, c, d = rng.sample(CHARACTERS, 4)
    return Match(grid, cards=((a, b), (c, d)), starter=starter, turn=starter, house=house)


def offer_cards(rng: Random) -> Offers:
    """No character is in two of the six pairs."""
    drawn = iter(rng.sample(CHARACTERS, len(SEATS) * PAIRS_OFFERED * 2))
    first, second = (tuple((next(drawn), next(drawn)) for _ in range(PAIRS_OFFERED)) for _ in SEATS)
    return first, second


def _make_cubes(rng: Random) -> list[Cube]:
    """25 different cubes, with each character on ten of them."""
    while True:
        used = [0] * len(CHARACTERS)
        cubes = []
        for _ in SLOTS:
            # Taking the least used characters keeps the counts level, so they all end at ten.
            cube = sorted(CHARACTERS, key=lambda character: used[character] + rng.random())[: len(FACES)]
            for character in cube:
                used[character] += 1
            cubes.append(tuple(sorted(cube)))
        if len(set(cubes)) == len(cubes):
            rng.shuffle(cubes)
            return cubes


def _lay_out(cubes: list[Cube], rng: Random) -> tuple[Placed, ...] | None:
    """Turn each cube so that no line starts with three alike; None if one cannot be turned so."""
    sides: list[list[int | None]] = [[None] * len(SLOTS) for _ in SEATS]
    grid = []
    for slot, cube in enumerate(cubes):
        faces = rng.sample(cube, len(cube))
        for seat in SEATS:
            side = tuple(sides[seat])
            fits = (
                face for face in FACES[seat:] if max(alike(side, slot, faces[face])) <= MOST_ALIKE_IN_A_LINE
            )
            if (face := next(fits, None)) is None:
                return None
            faces[seat], faces[face] = faces[face], faces[seat]
            sides[seat][slot] = faces[seat]
        grid.append(Placed(tuple(faces)))
    return tuple(grid)
