"""Why a game of The Match Game cannot be set up, or an action is refused."""

from game.rules.errors import IllegalMove


class BadSetUp(ValueError):
    """No game can be played with these options or this deck."""


class WrongPhase(IllegalMove):
    """The action belongs to another part of the question."""


class NotAPerson(IllegalMove):
    """No person sits in that seat."""


class BadTick(IllegalMove):
    """Time only goes forwards, by a finite amount."""


class NotYourTurn(IllegalMove):
    """That seat cannot answer in that way just now."""


class AlreadyPicked(IllegalMove):
    """On one-press tiles the first press stands, until it is taken back."""


class BadAnswer(IllegalMove):
    """The text is too long for a board."""


class BadQuestion(IllegalMove):
    """It has too few answers for a game that is played only by picking."""


class CannotJoin(IllegalMove):
    """An empty board or a barred answer matches nobody."""


class CannotPart(IllegalMove):
    """Identical answers stay together."""
