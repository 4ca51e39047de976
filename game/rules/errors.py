"""The root of every refusal by the rules."""


class IllegalMove(ValueError):
    """The rules do not allow this now. Nothing has changed."""


class BadState(ValueError):
    """Play cannot have led to this state."""


def require(sound: object, fault: str) -> None:
    """For checking a state that was loaded."""
    if not sound:
        raise BadState(fault)
