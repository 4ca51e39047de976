"""The root of every refusal by the rules."""


class IllegalMove(ValueError):
    """The rules do not allow this now. Nothing has changed."""
