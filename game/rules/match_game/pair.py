"""The Pair game: two people, with one score."""

STARS_AT = (30, 70, 100)
WINNING_SCORE = 100


def stars(score: int) -> int:
    return sum(score >= needed for needed in STARS_AT)
