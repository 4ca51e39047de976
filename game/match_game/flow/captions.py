"""What a reveal may say that a board was taken for."""

from collections.abc import Sequence

from game.match_game.flow.as_read import as_read
from game.match_game.flow.state import Progress
from game.match_game.words.picture_names import picture_for
from game.resources.emoji import has_picture
from game.rules.judge import identical, meaning
from game.rules.match_game.cards import alike, spelling
from game.rules.match_game.scoring import Group
from game.rules.rude_words import is_rude


def taken_for(state: Progress, seat: int, matches: Sequence[Group]) -> str | None:
    """Why this board is in one of `matches` with a board that reads otherwise. None if it needs no reason.

    The reason is an answer that the question lists, or what one of those players wrote.
    """
    question, boards = state.current.question, as_read(state.current)
    text = boards[seat]
    matched = {other for group in matches if seat in group for other in group}
    written = [board for other, board in enumerate(boards) if board and other in matched]
    if text and text != state.current.boards[seat]:  # an emoji, or a word cut short
        return text if sum(alike(question, text, board) for board in written) > 1 else None
    if text is None or all(identical(text, board) for board in written):
        return None
    listed = spelling(question, text)
    well_spelt = (board for board in sorted(written) if identical(board, meaning(board, question.known)))
    reason = listed if listed in question.known else next(well_spelt, text)
    explains = not identical(text, reason) and any(
        alike(question, reason, board) for board in written if not identical(text, board)
    )
    return reason if explains and alike(question, text, reason) and not is_rude(reason) else None


def picture_on(state: Progress, seat: int, matches: Sequence[Group]) -> str | None:
    """Returns the picture of what this board says, or was taken for, if there is one."""
    if (text := state.current.boards[seat]) is None or has_picture(text):
        return text
    word = taken_for(state, seat, matches) or text
    listed = next((answer for answer in state.current.question.answers if identical(answer.text, word)), None)
    return listed.picture if listed else picture_for(word)
