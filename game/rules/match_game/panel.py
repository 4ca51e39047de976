"""The Panel game: one player or two rivals, who score for each panellist whom they match."""

from collections.abc import Sequence

PANELLISTS = 6
TILES = 8
QUESTIONS = 8
DOUBLED = 2  # the last questions, which count double
PANELLISTS_FOR_A_STICKER = 3
MEDALS_AT = (8, 12, 16)  # bronze, silver and gold


def panellists_matched(answer: object, panel: Sequence[object]) -> int:
    return 0 if answer is None else list(panel).count(answer)


def medal(score: int) -> int:
    """It is 0 for none, and 3 for gold."""
    return sum(score >= needed for needed in MEDALS_AT)


def winners(scores: Sequence[int]) -> tuple[int, ...]:
    """Rivals who are level share the win. Alone, it takes a medal."""
    if len(scores) == 1 and not medal(scores[0]):
        return ()
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))
