"""What each board is taken to say, before any two are compared."""

from game.match_game.flow.state import Asking
from game.match_game.words.picture_names import EMOJI_STYLE, picture_for
from game.rules.judge.unfinished import finished


def as_read(current: Asking) -> list[str | None]:
    """A lone emoji, or a word that was cut short, becomes an answer that is listed, barred or on a board."""
    question, written = current.question, sorted(filter(None, current.boards))

    def read(text: str, sent: bool) -> str:
        if text.isascii():
            return (
                text if sent else finished(text, [*question.known, *current.barred, *written], question.known)
            )
        listed = [each.text for each in question.answers if _shows(each.picture, text)]
        if len(listed) == 1:
            return listed[0]
        return next((word for word in (*current.barred, *written) if _shows(picture_for(word), text)), text)

    return [text and read(text, sent) for text, sent in zip(current.boards, current.hands, strict=True)]


def _shows(picture: str | None, text: str) -> bool:
    return picture is not None and picture.replace(EMOJI_STYLE, "") == text.replace(EMOJI_STYLE, "")
